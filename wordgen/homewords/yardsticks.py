"""What counts as a good game. The published rules set no measure, so these are wordgen's own."""

FAIR_EDGE = 0.05  # either side of an even share
LONG_TURNS = 300
MANY_DRAWS = 0.05
MANY_VOWEL_ENDINGS = 0.5
MANY_PASSES = 0.15
DOMINANT_SHARE = 0.25  # of the wins by a word, for one word
DEAD_SHARE = 0.02  # of the wins by a word, for one letter
STRONG_FORTRESS = 0.65  # its share of wins against the same player without the habit
SECONDS_A_TURN = 6
