"""`wordgen themes`"""

import click

from wordgen.cli import console, options
from wordgen.words.language import get_language
from wordgen.words.themes import load_theme, theme_names


@click.command("themes")
@options.lang
def command(lang: str | None) -> None:
    """List the bundled themes.

    \b
    Example:
      wordgen themes --lang hu
    """
    language = get_language(lang or "en")
    for name in theme_names(language.code):
        theme = load_theme(name, language)
        sample = ", ".join(entry.text for entry in theme.entries[::14][:3])
        console.say(f"{name:<16} {theme.title:<19} {len(theme.entries)} words: {sample}, ...")
