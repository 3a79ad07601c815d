"""Tile sets as YAML files. What is merely a bad set is read, and left to `check_tiles`."""

import re
import unicodedata
from functools import cache
from pathlib import PurePath
from typing import Any, Literal

import msgspec
import yaml

from wordgen.homewords import limits
from wordgen.homewords.board import BOARDS, MAX_HEIGHT, Board
from wordgen.homewords.tiles import DIE, TILE_COUNT, Rules, Stacking, Tile, TileSet, usual_vowels
from wordgen.support.decoding import decode
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict, convert
from wordgen.support.sources import Source
from wordgen.support.wording import tidy
from wordgen.support.yamlfile import parse_yaml
from wordgen.words.guessing import guess_language
from wordgen.words.language import Language, get_language

VERSION = 1
_SEPARATORS = re.compile(r"[\s,;\u200b\ufeff]+")


class _RulesFile(Strict, frozen=True):
    stacking: Stacking = "free"
    home_row_stack: int = MAX_HEIGHT


class _TileFile(Strict, frozen=True):
    tiles: dict[str, str | list[str]]
    version: int = VERSION
    name: str = ""
    lang: str = ""
    accents: Literal["auto", "keep", "drop"] | None = None
    board: str | list[str] = "default"
    vowels: str | list[str] | None = None
    tile_count: int = TILE_COUNT
    rules: _RulesFile = msgspec.field(default_factory=_RulesFile)


@cache
def bundled_tile_sets() -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / "tiles").glob("*.yaml"))


def load_tile_set(
    given: str | Source = "default", lang: str | None = None, accents: str = "auto"
) -> TileSet:
    """A bundled set by name, or a file. `lang` and `accents`, if given, override the set's own."""
    if isinstance(given, str):
        given = Source(given, (TEMPLATES / "tiles" / f"{given}.yaml").read_bytes())
    return parse_tile_set(decode(given), given.name, lang, accents)


def parse_tile_set(
    text: str, source: str, lang: str | None = None, accents: str = "auto"
) -> TileSet:
    # Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
    return _Reader(text.replace("\xa0", " "), source).tile_set(lang, accents)


def tile_set_yaml(tile_set: TileSet, comment: str) -> str:
    head: dict[str, Any] = {"version": VERSION, "name": tile_set.name, "lang": tile_set.lang}
    if tile_set.accents != "auto":
        head["accents"] = tile_set.accents
    head |= {"board": list(tile_set.board.rows), "vowels": tile_set.vowels}
    if tile_set.tile_count != TILE_COUNT:
        head["tile_count"] = tile_set.tile_count
    head["rules"] = vars(tile_set.rules)
    # In a string, Welsh D and D would read back as DD.
    listed = tile_set.digraphs or tile_set.language.alphabet.digraphs
    tiles = {"tiles": tile_set.hands() if listed else tile_set.by_number()}
    return (
        f"# {comment}\n"
        + yaml.safe_dump(head, allow_unicode=True, sort_keys=False, default_flow_style=None)
        + yaml.safe_dump(tiles, allow_unicode=True, default_flow_style=None if listed else False)
    )


class _Reader:
    def __init__(self, text: str, source: str) -> None:
        self.text, self.source = text, source

    def tile_set(self, lang: str | None, accents: str) -> TileSet:
        file = self.file()
        code = get_language(lang).code if lang else self.language(file)
        # Letters are taken as they are written: É on a tile is never quietly an E.
        written = get_language(code, "keep")
        tiles = self.tiles(file.tiles, written)
        asked = file.accents if accents == "auto" else accents
        folded = get_language(code, asked or "auto")
        accented = [tile.letter for tile in tiles if folded.answer(tile.letter) != tile.letter]
        if accented and asked:
            problem = Message(
                "", "no word could use the tile {tile}. Write `accents: keep`.", tile=accented[0]
            )
            raise self.error("accents", problem)
        language = written if accented else folded
        if file.vowels is None:
            vowels = usual_vowels(language)
        else:
            vowels = "".join(dict.fromkeys("".join(self.letters("vowels", file.vowels, written))))
        name = tidy(file.name)
        if len(name) > (most := limits.NAME_CHARACTERS):
            raise self.error("name", Message("", "over {most:letter}. Shorten it.", most=most))
        if not 1 <= file.rules.home_row_stack <= MAX_HEIGHT:
            raise self.error("home_row_stack", "a stack holds 1, 2 or 3 tiles. Write one of those.")
        if not len(DIE) <= file.tile_count <= limits.TILES:
            problem = Message("", "write a number from 6 to {most}.", most=limits.TILES)
            raise self.error("tile_count", problem)
        return TileSet(
            name or PurePath(self.source).stem[: limits.NAME_CHARACTERS],
            code,
            tiles,
            vowels,
            self.board(file.board),
            Rules(file.rules.stacking, file.rules.home_row_stack),
            language.accents,
            file.tile_count,
        )

    def file(self) -> _TileFile:
        data = parse_yaml(self.text, self.source)
        if not isinstance(data, dict):
            raise WordgenError(
                "bad-tile-set",
                "not a tile set. It needs a `tiles:` key, with lines under it such as `1: ABHNV`.",
                source=f"{self.source}, line 1",
            )
        if data.get("version", "") not in ("", str(VERSION)):
            problem = Message(
                "", "this wordgen reads version {known} only. Upgrade it.", known=VERSION
            )
            raise self.error("version", problem)
        try:
            # A key left blank is a key not given.
            return convert(
                {key: value for key, value in data.items() if value != ""}, _TileFile, ""
            )
        except WordgenError as error:
            key = re.search(r"`(?:\w+\.)?([^`\[]*)", str(error))
            raise WordgenError(error.message.about(self.where(key[1] if key else ""))) from None

    def language(self, file: _TileFile) -> str:
        letters = "".join("".join(given) for given in file.tiles.values())
        try:
            return get_language(file.lang or guess_language(letters)).code
        except WordgenError as error:
            raise self.error("lang", error.message.offering(())) from None

    def tiles(self, given: dict[str, str | list[str]], language: Language) -> tuple[Tile, ...]:
        tiles = []
        for key, letters in given.items():
            if not re.fullmatch(r"[-+]?\d{1,6}", key.strip()):
                raise self.error(key, "not a die number. Write each line as `1: ABHNV`.")
            tiles += [Tile(letter, int(key)) for letter in self.letters(key, letters, language)]
            if len(tiles) > limits.TILES:
                problem = Message("", "more than {most:tile}. Use fewer.", most=limits.TILES)
                raise self.error(key, problem)
        return tuple(sorted(tiles, key=lambda tile: tile.number))

    def letters(self, key: str, given: str | list[str], language: Language) -> list[str]:
        """A list gives a tile an item. A string gives one for each letter of the language."""
        tiles: list[str] = []
        for item in [given] if isinstance(given, str) else given:
            parts = _SEPARATORS.split(unicodedata.normalize("NFC", item))
            for character in "".join(parts) or " " * (item is not given):
                answer = language.answer(character)
                if not (character.isalpha() and answer.isalpha()):
                    problem = Message("", "{text!r} is not a letter. Remove it.", text=character)
                    raise self.error(key, problem)
                if len(answer) > 1 and item is given:
                    problem = Message(
                        "",
                        "'{text}' spells {answer}. For such a tile, use a list: [{answer}, A].",
                        text=character,
                        answer=answer,
                    )
                    raise self.error(key, problem)
            answers = language.answers(parts)
            if item is given:
                tiles += (letter for answer in answers for letter in language.cells(answer))
            elif (
                len(answer := "".join(answers)) <= limits.TILE_LETTERS
                and sum(map(bool, parts)) == 1
            ):
                tiles.append(answer)
            else:
                problem = Message(
                    "",
                    "'{text}' is not one tile, which has up to {most:letter}. Add commas.",
                    text=item[:20],
                    most=limits.TILE_LETTERS,
                )
                raise self.error(key, problem)
        return tiles

    def board(self, given: str | list[str]) -> Board:
        if isinstance(given, str) and given.strip().lower() in BOARDS:
            return BOARDS[given.strip().lower()]
        rows = _SEPARATORS.split(given.strip()) if isinstance(given, str) else given
        if not rows or not all(re.fullmatch(r"\d{1,6}", row.strip()) for row in rows):
            raise self.error(
                "board",
                "not a board. Write default or compact, "
                "or the spaces in each row, such as [4, 5, 6, 7, 6, 5, 4].",
            )
        sizes = tuple(map(int, rows))
        if len(sizes) > limits.BOARD_ROWS or min(sizes) < 1 or max(sizes) > limits.ROW_SPACES:
            problem = Message(
                "",
                "past the limit. Use up to {rows:row} of 1 to {spaces:space}.",
                rows=limits.BOARD_ROWS,
                spaces=limits.ROW_SPACES,
            )
            raise self.error("board", problem)
        return Board(sizes)

    def where(self, key: str) -> str:
        """The file and the key's line, or line 1 for a key that is missing."""
        pattern = re.compile(rf"""(^|[\s{{,"']){re.escape(key[:200])}["']?\s*:""")
        lines = enumerate(self.text.splitlines(), 1)
        found = (number for number, line in lines if pattern.search(line.partition("#")[0]))
        return f"{self.source}, line {next(found, 1)}"

    def error(self, key: str, problem: Message | str) -> WordgenError:
        return WordgenError(
            "bad-tile-set",
            "`{key}`: {problem}",
            source=self.where(key),
            key=key[:40],
            problem=problem,
        )
