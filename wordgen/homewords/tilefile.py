"""Tile sets as YAML files. What is merely a bad set is read, and left to `check_tiles`."""

import re
import unicodedata
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml

from wordgen.homewords import limits
from wordgen.homewords.board import BOARDS, MAX_HEIGHT, Board
from wordgen.homewords.tiles import Rules, Tile, TileSet, usual_vowels
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import read_text
from wordgen.support.limits import YAML_BYTES
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict, convert
from wordgen.support.wording import tidy
from wordgen.support.yamlfile import parse_yaml
from wordgen.words.guessing import guess_language
from wordgen.words.language import Language, get_language

VERSION = 1
_SEPARATORS = re.compile(r"[\s,;\u200b\ufeff]+")


class _RulesFile(Strict, frozen=True):
    stacking: Literal["free", "weaker"] = "free"
    home_row_stack: int = MAX_HEIGHT


class _TileFile(Strict, frozen=True):
    tiles: dict[str, str | list[str]]
    version: int = VERSION
    name: str = ""
    lang: str = ""
    accents: Literal["auto", "keep", "drop"] | None = None
    board: str | list[str] = "default"
    vowels: str | list[str] | None = None
    rules: _RulesFile = msgspec.field(default_factory=_RulesFile)


def bundled_tile_sets() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "tiles").glob("*.yaml"))}


def load_tile_set(name: str = "default", lang: str | None = None, accents: str = "auto") -> TileSet:
    """A bundled set by name, or a file. `lang` and `accents`, if given, override the set's own."""
    path = bundled_tile_sets().get(name) or Path(name)
    return parse_tile_set(read_text(path, YAML_BYTES), str(path), lang, accents)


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
    head["rules"] = vars(tile_set.rules)
    return (
        f"# {comment}\n"
        + yaml.safe_dump(head, allow_unicode=True, sort_keys=False, default_flow_style=None)
        + yaml.safe_dump({"tiles": tile_set.by_number()}, allow_unicode=True)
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
            raise self.error(
                "accents", f"no word could use the tile {accented[0]}. Write `accents: keep`."
            )
        language = written if accented else folded
        if file.vowels is None:
            vowels = usual_vowels(language)
        else:
            vowels = "".join(dict.fromkeys(self.letters("vowels", file.vowels, written)))
        name = tidy(file.name)
        if len(name) > limits.NAME_CHARACTERS:
            raise self.error("name", f"longer than {limits.NAME_CHARACTERS} letters. Shorten it.")
        if not 1 <= file.rules.home_row_stack <= MAX_HEIGHT:
            raise self.error("home_row_stack", "a stack holds 1, 2 or 3 tiles. Write one of those.")
        return TileSet(
            name or Path(self.source).stem[: limits.NAME_CHARACTERS],
            code,
            tiles,
            vowels,
            self.board(file.board),
            Rules(file.rules.stacking, file.rules.home_row_stack),
            language.accents,
        )

    def file(self) -> _TileFile:
        data = parse_yaml(self.text, self.source)
        if not isinstance(data, dict):
            raise WordgenError(
                f"{self.source}, line 1: not a tile set. "
                "It needs a `tiles:` key, with lines under it such as `1: ABHNV`."
            )
        if data.get("version", "") not in ("", str(VERSION)):
            raise self.error("version", f"this wordgen reads version {VERSION} only. Upgrade it.")
        try:
            # A key left blank is a key not given.
            given = {key: value for key, value in data.items() if value != ""}
            return convert(given, _TileFile, self.source)
        except WordgenError as error:
            problem = str(error).removeprefix(f"{self.source}: ")
            key = re.search(r"`(?:\w+\.)?([^`\[]*)", problem)
            raise WordgenError(f"{self.where(key[1] if key else '')}: {problem}") from None

    def language(self, file: _TileFile) -> str:
        letters = "".join("".join(given) for given in file.tiles.values())
        try:
            return get_language(file.lang or guess_language(letters)).code
        except WordgenError as error:
            raise self.error("lang", str(error)) from None

    def tiles(self, given: dict[str, str | list[str]], language: Language) -> tuple[Tile, ...]:
        tiles = []
        for key, letters in given.items():
            if not re.fullmatch(r"[-+]?\d{1,6}", key.strip()):
                raise self.error(key, "not a die number. Write each line as `1: ABHNV`.")
            tiles += [Tile(letter, int(key)) for letter in self.letters(key, letters, language)]
            if len(tiles) > limits.TILES:
                raise self.error(key, f"more than {limits.TILES} tiles. A player has 25.")
        return tuple(sorted(tiles, key=lambda tile: tile.number))

    def letters(self, key: str, given: str | list[str], language: Language) -> list[str]:
        def plain(text: str) -> str:
            return _SEPARATORS.sub("", unicodedata.normalize("NFC", text))

        items = list(plain(given)) if isinstance(given, str) else [plain(item) for item in given]
        for item in items:
            answer = language.answer(item)
            if item.isalpha() and len(answer) > 1:
                raise self.error(
                    key, f"'{item[:20]}' spells {answer[:20]}. Give each tile one letter."
                )
            if not (item.isalpha() and answer.isalpha()):
                raise self.error(key, f"{item[:20]!r} is not a letter. Remove it.")
        return [language.answer(item) for item in items]

    def board(self, given: str | list[str]) -> Board:
        if isinstance(given, str) and given.strip().lower() in BOARDS:
            return BOARDS[given.strip().lower()]
        rows = _SEPARATORS.split(given.strip()) if isinstance(given, str) else given
        if not rows or not all(re.fullmatch(r"\d{1,6}", row.strip()) for row in rows):
            raise self.error(
                "board",
                f"not a board. Write {' or '.join(BOARDS)}, "
                "or the spaces in each row, such as [4, 5, 6, 7, 6, 5, 4].",
            )
        sizes = tuple(map(int, rows))
        if len(sizes) > limits.BOARD_ROWS or min(sizes) < 1 or max(sizes) > limits.ROW_SPACES:
            raise self.error(
                "board",
                f"past the limit. Use up to {limits.BOARD_ROWS} rows "
                f"of 1 to {limits.ROW_SPACES} spaces.",
            )
        return Board(sizes)

    def where(self, key: str) -> str:
        """The file and the key's line, or line 1 for a key that is missing."""
        pattern = re.compile(rf"""(^|[\s{{,"']){re.escape(key[:200])}["']?\s*:""")
        lines = enumerate(self.text.splitlines(), 1)
        found = (number for number, line in lines if pattern.search(line.partition("#")[0]))
        return f"{self.source}, line {next(found, 1)}"

    def error(self, key: str, message: str) -> WordgenError:
        return WordgenError(f"{self.where(key)}: `{key[:40]}`: {message}")
