"""The list of winning words for the table, as a product."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.homewords.cleaning import FAULTS
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.check_dictionary import unrated_finding
from wordgen.products.homewords.edition_options import ForPlayers
from wordgen.products.homewords.inputs import Inputs, Unseeded
from wordgen.products.homewords.outputs import lines_file, pdf_file
from wordgen.products.homewords.pages.wordlist import word_pages
from wordgen.products.job import Job
from wordgen.products.product import Pages, Product, Summary
from wordgen.render.shapes import Page
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Flag
from wordgen.support.messages import Message
from wordgen.support.output import File
from wordgen.support.spec import option


class WordsSpec(Inputs, ForPlayers, Unseeded, group="The list"):
    include_offensive: bool = option(Flag(), False, "Print blocklisted words too.")
    text: bool = option(Flag(), False, "Also write a .txt list, to edit and use as a dictionary.")
    large_print: bool = option(Flag(), False, "Set the words at 16 points, not 9.")


class WinningWords(NamedTuple):
    spec: WordsSpec
    lexicon: Lexicon
    words: list[str]
    pages: list[Page]


class Words(Product[WordsSpec, WinningWords]):
    """Print the words that can win, to settle arguments at the table.

    Writes homewords-words.pdf, leaving out offensive words.
    """

    spec, stem = WordsSpec, "homewords-words"
    examples = ("", "--familiar --large-print --text")

    def make(self, spec: WordsSpec, job: Job) -> WinningWords:
        lexicon = spec.cleaned(spec.read_as_written(job), set(FAULTS) - {"offensive"})
        job.notes += lexicon.dictionary.notes
        words = [
            w for w in lexicon.playable if spec.include_offensive or w not in lexicon.blocklist
        ]
        if not words:
            raise WordgenError(
                "no-playable-word",
                "no {kind} word can win with these tiles, so there is nothing to print. "
                "Validate the game to see why.",
                source=lexicon.dictionary.name,
                kind="familiar" if spec.familiar else "inoffensive",
            )
        if not lexicon.rated:
            job.notes.append(unrated_finding(lexicon).with_remedy())
        size = 16 if spec.large_print else 9
        pages = word_pages(spec.edition(lexicon.tile_set.lang, job), lexicon, words, size)
        return WinningWords(spec, lexicon, words, pages)

    def pages(self, run: WinningWords) -> Sequence[Pages]:
        return [Pages("HomeWords: winning words", len(run.pages), run.pages.__getitem__)]

    def files(self, run: WinningWords, job: Job) -> Iterator[File]:
        yield ".pdf", pdf_file(self.pages(run), run.pages[0].lang)
        if run.spec.text:
            yield ".txt", lines_file(run.words)

    def summary(self, run: WinningWords) -> Summary:
        hidden = len(run.lexicon.playable) - len(run.words)
        made = Message(
            "",
            "{words:word} on {pages:page}; {hidden:offensive word} left out."
            if hidden
            else "{words:word} on {pages:page}.",
            words=len(run.words),
            pages=len(run.pages),
            hidden=hidden,
        )
        return Summary([made])


PRODUCT = Words()
