"""`wordgen templates`"""

from wordgen.cli import console
from wordgen.cli.commands import HERE, Command, Saving, Values, filled
from wordgen.products.cards.template import bundled_template, template_names, template_path
from wordgen.support.kinds import NameOrFile
from wordgen.support.output import save
from wordgen.support.sources import Source
from wordgen.support.spec import option


class _Copying(Saving):
    copy: str | Source = option(
        NameOrFile(template_names()), "", "Write a copy of this template, for you to change."
    )


def _templates(values: Values) -> None:
    """List the card templates, or copy one."""
    asked = filled(_Copying, values)
    if asked.copy:
        source = asked.copy
        if isinstance(source, str):
            source = HERE.open(str(template_path(source)))
        (path,) = save(asked.folder, "template", [(".yaml", source.data)], asked.force)
        console.say(f"Change {path}, then try it: wordgen calibrate --template {path}")
        return
    for name in template_names():
        keys = bundled_template(name).keys
        console.say(f"{name:<10} {keys['diameter']:>7}  {keys['description']}")
    console.say("None is measured from the retail game. To fit it, enter your own measurements.")


command = Command("templates", _templates, [_Copying], ["--copy default"])
