"""What the published rules fix, beside what wordgen had to assume."""

from typing import NamedTuple

from wordgen.homewords import yardsticks
from wordgen.homewords.lexicon import Lexicon


class Assumption(NamedTuple):
    topic: str
    rule: str
    assumed: str


def assumptions(lexicon: Lexicon, max_turns: int, text: dict[str, str]) -> list[Assumption]:
    tile_set, rules = lexicon.tile_set, lexicon.tile_set.rules
    familiar = "english" if lexicon.dictionary.lang == "en" else "common"
    values = {
        "rows": " ".join(map(str, tile_set.board.rows)),
        "name": tile_set.name,
        "tiles": len(tile_set.tiles),
        "accents": text[f"accents_{tile_set.accents}"].format(language=tile_set.language.name),
        "digraphs": text["digraphs"] if tile_set.digraphs else "",
        "stacking": text[f"stacking_{rules.stacking}"],
        "home": text[f"home_row_stack_{rules.home_row_stack}"],
        "least": lexicon.lengths.start,
        "vowels": tile_set.vowels or text["none"],
        "turns": f"{max_turns:,}",
        "familiar": text[f"familiar_{familiar if lexicon.children is None else 'own'}"],
        "edge": f"{yardsticks.FAIR_EDGE * 100:.0f}",
        "long": yardsticks.LONG_TURNS,
        "draws": f"{yardsticks.MANY_DRAWS:.0%}",
        "seconds": yardsticks.SECONDS_A_TURN,
    }
    topics = [key.removeprefix("topic_") for key in text if key.startswith("topic_")]
    return [
        Assumption(
            *(text[f"{part}_{topic}"].format(**values).strip() for part in Assumption._fields)
        )
        for topic in topics
    ]
