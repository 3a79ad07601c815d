"""Lines of text as SVG elements, and the subsets of the fonts that they need."""

import base64
import math
import re
import unicodedata
import zlib
from collections import Counter
from functools import cache, lru_cache
from html import escape

from wordgen.render.bidi import RIGHT_TO_LEFT_MARK, direction, has_right_to_left
from wordgen.render.face import Face
from wordgen.render.families import first_face
from wordgen.render.shapes import Text
from wordgen.render.shaping import TextRun
from wordgen.render.text import placed_runs

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


class SvgText:
    """Sets the text of one picture. Runs are placed here, and the viewer shapes each."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.characters: dict[Face, set[str]] = {}
        self.identifiers: Counter[int] = Counter()

    def identifier(self, element: str) -> str:
        """A name for the element, which will not mean another if pictures share a web page."""
        mark = zlib.crc32(element.encode())
        self.identifiers[mark] += 1
        return f"e{mark:08x}-{self.identifiers[mark]}"

    def line(self, line: Text) -> str:
        common = f'font-size="{line.size:.2f}" fill="{line.colour.hex}" xml:space="preserve"'
        face = first_face(line.font)
        if face.plain.issuperset(line.text) and not line.bend and not line.tracking:
            self.characters.setdefault(face, set()).update(line.text)
            place = f'x="{line.x:.2f}" y="{line.y:.2f}" text-anchor="{_ANCHORS[line.align]}"'
            return f"<text {place} {_font(face)} {common}>{escape(line.text)}</text>"
        runs, left = placed_runs(line, self.lang)
        starts = [left + run.clusters[0][1] * line.size for run in runs]
        if line.bend:
            return self._bent(line, runs, starts, common)
        if len(runs) == 1:
            place = f'x="{starts[0]:.2f}" y="{line.y:.2f}"'
            return f"<text {place} {common} {self._run(runs[0], line)}</text>"
        spans = (
            f'<tspan x="{x:.2f}" {self._run(run, line)}</tspan>'
            for run, x in zip(runs, starts, strict=True)
        )
        return f'<text y="{line.y:.2f}" {common}>{"".join(spans)}</text>'

    def _bent(self, line: Text, runs: list[TextRun], starts: list[float], common: str) -> str:
        # A whole circle, which starts opposite the text's own point and passes through it.
        radius, far = abs(line.bend), f"{line.x:.3f} {line.y + 2 * line.bend:.3f}"
        arc = f"A{radius:.3f} {radius:.3f} 0 0 {int(line.bend > 0)}"
        circle = f"M{far}{arc} {line.x:.3f} {line.y:.3f}{arc} {far}"
        name, offset = self.identifier(circle), math.pi * radius - line.x
        spans = (
            f'<text {common}><textPath href="#{name}" startOffset="{offset + x:.2f}" '
            f"{self._run(run, line)}</textPath></text>"
            for run, x in zip(runs, starts, strict=True)
        )
        return f'<path id="{name}" d="{circle}" fill="none"/>{"".join(spans)}'

    def _run(self, run: TextRun, line: Text) -> str:
        """An element's last attributes, and its content."""
        self.characters.setdefault(run.face, set()).update(
            run.text, unicodedata.normalize("NFC", run.text)
        )
        text, attributes = run.text, _font(run.face)
        if run.rtl:  # a space or a stop at either end would otherwise run the other way
            before, after = (
                RIGHT_TO_LEFT_MARK * (not direction(end)) for end in (text[0], text[-1])
            )
            text = before + text + after
        if run.tracking:
            attributes += f' letter-spacing="{run.tracking * line.size:.3f}"'
        return f"{attributes}>{escape(text)}"

    def style(self) -> str:
        """The style sheet that holds the fonts."""
        return "".join(_font_face(face, frozenset(used)) for face, used in self.characters.items())


@cache
def _font(face: Face) -> str:
    """The subset's name, then that of the family in case the viewer has it but ignores subsets."""
    family = re.sub(r"[^A-Za-z0-9 ]", "", face.file.get_name(16) or face.file.get_name(1) or "")
    weight, slope = _weight_and_slope(face)
    slanted = f' font-style="{slope}"' if slope != "normal" else ""
    return (
        f"font-family=\"'{face.name}', '{family}', sans-serif\" font-weight=\"{weight}\"{slanted}"
    )


def _weight_and_slope(face: Face) -> tuple[int, str]:
    weight = int.from_bytes(face.table("OS/2")[4:6]) or 400
    return min(max(round(weight, -2), 100), 900), "italic" if "Italic" in face.name else "normal"


@lru_cache(maxsize=64)
def _font_face(face: Face, characters: frozenset[str]) -> str:
    # Shaping may join or part a letter and its accent, and sets a stray mark on a dotted circle.
    text = "".join(characters) + " \u25cc"
    subset = face.subset(text + unicodedata.normalize("NFD", text), has_right_to_left(text))
    data = base64.b64encode(subset).decode()
    weight, slope = _weight_and_slope(face)
    names = f'font-family:"{face.name}";font-weight:{weight};font-style:{slope}'
    return f"@font-face{{{names};src:url(data:font/ttf;base64,{data})}}"
