"""`wordgen themes`"""

from wordgen.cli import console
from wordgen.cli.commands import Command, Values, filled
from wordgen.support.kinds import Text
from wordgen.support.spec import Spec, option
from wordgen.words.language import get_language
from wordgen.words.themes import all_themes


class _Asked(Spec):
    lang: str = option(Text("CODE"), "en", "Language, such as en, es, fr, de or hu.")


def _themes(values: Values) -> None:
    """List the bundled themes."""
    for theme in all_themes(get_language(filled(_Asked, values).lang).code):
        sample = ", ".join(theme.words[::14][:3])
        console.say(f"{theme.name:<16} {theme.title:<19} {len(theme.words)} words: {sample}, ...")


command = Command("themes", _themes, [_Asked], ["--lang hu"])
