"""The options of the pages that players see."""

from typing import ClassVar

from wordgen.products.homewords.pages.edition import LOGO_ROOM, TOPIC, Edition
from wordgen.products.job import Job
from wordgen.products.options import OnPaper
from wordgen.render.branded import Branded
from wordgen.render.phrases import is_translated
from wordgen.support.kinds import Text
from wordgen.support.spec import option
from wordgen.words.language import get_language


class ForPlayers(OnPaper, Branded, group="Page"):
    page_lang: str = option(
        Text("CODE"), "", "The language of the rules and headings.", otherwise="the tile set's"
    )

    font_roles: ClassVar[tuple[str, ...]] = ("letters", "words")

    def edition(self, lang: str, job: Job) -> Edition:
        """`lang` is the game's."""
        language, look = get_language(self.page_lang or lang), self.look()
        code = language.code
        if not is_translated(code, TOPIC) and all(one.lang != code for one in look.rewordings):
            job.note(
                "english-text",
                "there is no fixed text in {name}, so it is in English. Choose another language "
                "with {@page_lang}, or give your own text in a {@brand}.",
                name=language.name,
            )
            code = "en"
        if logo := look.logo_for(look.colours.panel):
            job.warnings += logo.warnings(*LOGO_ROOM)
        # A brand's heading font may be too fanciful for a letter that stands alone.
        letters = look.fonts.bold if "fonts.title" in look.chosen else look.fonts.heading
        fonts = {"letters": letters, "words": look.fonts.body}
        return Edition(look.with_defaults(fonts=fonts), self.paper, code)
