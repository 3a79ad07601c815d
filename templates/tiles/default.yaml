# The published rules give no letters, numbers or board size: all of this is wordgen's assumption.
# A to Z without Q, the letter in the fewest short words. Each vowel and Y has a number of its own.
version: 1
name: Default
lang: en
board: [5, 6, 7, 8, 9, 8, 7, 6, 5]
vowels: AEIOUY
rules: {stacking: free, home_row_stack: 3}
tiles:
  1: ABHNV
  2: ECJP
  3: IDKR
  4: OFLS
  5: UGMT
  6: YWXZ
