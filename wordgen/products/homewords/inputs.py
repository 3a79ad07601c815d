"""The options that every HomeWords product shares, and reading the game that they describe."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from wordgen.homewords import limits as game_limits
from wordgen.homewords.cleaning import FAULTS, cleaned
from wordgen.homewords.language_check import likelier_language
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.match import DRAW_AFTER, Match
from wordgen.homewords.players import PLAYERS
from wordgen.homewords.simulation import Trial
from wordgen.homewords.tilefile import bundled_tile_sets, load_tile_set
from wordgen.homewords.tiles import TileSet, usual_vowels
from wordgen.products.job import Job
from wordgen.products.options import SEED, Blocking, Seeded
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import File, Flag, NameOrFile, Parsed, Whole
from wordgen.support.messages import Message
from wordgen.support.sources import Source
from wordgen.support.spec import Spec, no_effect, option
from wordgen.words.blocklist import offensive_words
from wordgen.words.dictionary import Dictionary, read_dictionary
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions

TILE_SET = NameOrFile(bundled_tile_sets(), limits.YAML_BYTES)
_FOR_LISTS = ("clue_column", "list_column", "fact_column", "picture_column", "lists_by", "articles")


class Inputs(Blocking, ReadOptions, group="The game"):
    dictionary: Source | None = option(
        File(limits.DICTIONARY_BYTES),
        None,
        "A word list, plain or gzipped, or a Hunspell .dic.",
        otherwise="SCOWL, English",
    )
    tiles: str | Source = option(TILE_SET, "default", "A bundled tile set, or your own in YAML.")
    extended: bool = option(Flag(), False, "The Extended game: words of 4 letters or more.")
    clean: bool = option(
        Flag(), False, "Leave out names, abbreviations, and vowelless and offensive words."
    )
    familiar: bool = option(Flag(), False, "Use only the words that a child would probably know.")
    children: Source | None = option(File(), None, "Your own list of the words that children know.")

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        for name in vars(self):
            if name in _FOR_LISTS:
                yield no_effect(name, "on a dictionary")
            elif self.options[name].group == "Reading a list" and not self.dictionary:
                yield no_effect(name, Message("", "without {@dictionary}"))

    @property
    def tiles_name(self) -> str:
        return self.tiles if isinstance(self.tiles, str) else self.tiles.name

    def read(self, job: Job, any_alphabet: bool = False) -> Lexicon:
        """The game, cleaned as asked. The bundled dictionary always is."""
        return self.cleaned(self.read_as_written(job, any_alphabet))

    def read_as_written(self, job: Job, any_alphabet: bool = False) -> Lexicon:
        """With `any_alphabet`, a bundled tile set takes its language from the dictionary."""
        tile_set = load_tile_set(self.tiles, self.lang, self.accents)
        borrow = any_alphabet and isinstance(self.tiles, str)
        dictionary = self._dictionary(tile_set, self.lang if borrow else tile_set.lang, job)
        language = get_language(dictionary.lang, tile_set.accents)
        if borrow or (self.dictionary and language.code != tile_set.lang):
            tile_set = replace(tile_set, lang=language.code)
        if borrow:
            tile_set = replace(tile_set, vowels=usual_vowels(language))
        block, allow = self.blocked_and_allowed(language.code)
        children = None
        if self.children:
            plain = ReadOptions(lang=language.code, accents=tile_set.accents)
            known = read_dictionary(self.children, plain, tile_set.longest_text, job.progress)
            children = frozenset(entry.answer for entry in known.entries)
        blocklist = offensive_words(language, block, allow)
        allowed = frozenset(map(language.answer, allow))
        return Lexicon(tile_set, dictionary, self.extended, blocklist, allowed, children)

    def _dictionary(self, tile_set: TileSet, lang: str | None, job: Job) -> Dictionary:
        """One that is plainly in another language is read as that, if the tiles are bundled."""

        def read(code: str | None) -> Dictionary:
            reading = ReadOptions.of(self).with_values(lang=code, accents=tile_set.accents)
            return read_dictionary(self.dictionary, reading, tile_set.longest_text, job.progress)

        dictionary = read(lang)
        if not (self.dictionary and (likelier := likelier_language(dictionary))):
            return dictionary
        message = Message(
            "other-language",
            "it looks like {found}, not {name}.",
            field="lang",
            source=self.dictionary.name,
            remedies=[{"lang": likelier}],
            found=get_language(likelier).name,
            name=get_language(dictionary.lang).name,
        )
        if self.lang:
            dictionary.notes.append(message)
            return dictionary
        if not isinstance(self.tiles, str):
            raise WordgenError(message)
        del dictionary  # a vast one should not be held twice
        dictionary = read(likelier)
        dictionary.notes.append(
            Message(
                "guessed-language",
                "{seen} It was read as such; {@lang} overrules that.",
                seen=message.offering(()),
            )
        )
        return dictionary

    def cleaned(self, lexicon: Lexicon, faults: Collection[str] = FAULTS) -> Lexicon:
        """Without the words that `clean` and `familiar` leave out."""
        reasons = ["unfamiliar"] if self.familiar else []
        if self.clean:
            return cleaned(lexicon, [*faults, *reasons])
        if not self.dictionary:
            # By English vowels, so that the bundled words are the same for every tile set.
            english = cleaned(replace(lexicon, tile_set=load_tile_set()), [*faults, *reasons])
            return replace(english, tile_set=lexicon.tile_set)
        return cleaned(lexicon, reasons) if reasons else lexicon


def _read_players(text: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) > 2 or not PLAYERS.keys() >= set(names):
        raise ValueError(f"name one or two of {', '.join(PLAYERS)}, such as expert,search")
    return names[0], names[-1]


def players_option(default: str) -> tuple[str, str]:
    return option(
        Parsed("A[,B]", _read_players, ",".join, list(PLAYERS)),
        (default, default),
        f"The programs that play: {', '.join(PLAYERS)}. A moves first; one name plays both sides.",
    )


class Playing(Seeded, group="Play"):
    players: tuple[str, str] = players_option("expert")
    max_turns: int = option(
        Whole(1, game_limits.TURNS), DRAW_AFTER, "Call a draw after so many turns, both players'."
    )

    def trial(self, games: int, job: Job, paired: bool = False) -> Trial:
        match = Match(self.players, self.max_turns, paired)
        return Trial(games, self.seed or 0, match, job.jobs, job.progress)

    def unplayed(self) -> Iterator[Message]:
        """What has no effect when no games are asked for."""
        for name in ("players", "max_turns"):
            if name in vars(self):
                yield no_effect(name, "when no games are played")


class Unseeded(Spec):
    """So that a script may give every command the same seed."""

    seed: int | None = option(SEED, None, "Nothing here is random.", hidden=True)

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if self.seed is not None:
            yield no_effect("seed", "here, as nothing is random")
