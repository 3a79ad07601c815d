"""Following a page's drawing operators, to learn where every letter and path lands."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from pypdf.generic import ContentStream

from wordgen.preflight.printed import Area, Glyph, Ink, Printed
from wordgen.preflight.resources import Resources, colour_space, entry
from wordgen.preflight.state import Frame, State
from wordgen.render.bidi import PARTNERS

_DEVICE_COLOURS = {"g": "Gray", "rg": "RGB", "k": "CMYK"}
_VALUES = {"Gray": 1, "RGB": 3, "CMYK": 4}
_PAINTS = frozenset(("S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n"))
_TEXT_SETTINGS = {"Tc": "spacing", "Tw": "word_spacing", "Tz": "stretch", "TL": "leading"}
_TEXT_SETTINGS |= {"Ts": "rise", "Tr": "mode"}
_FARTHEST = 1e6  # points
_MOST_FORMS = 10_000  # on one page


def read_page(page: Any, known: Resources) -> Printed:
    """What one of pypdf's pages prints. Raises, in any of many ways, if it is damaged."""
    left, bottom, right, top = map(float, page.mediabox)
    if right <= left or top <= bottom:
        raise ValueError("its MediaBox is empty")
    frame = Frame(complex(-left, top), 1, -1j)
    boxes = {}
    for name in ("MediaBox", "CropBox", "BleedBox", "TrimBox", "ArtBox"):
        if box := entry(page, f"/{name}"):
            xs, ys = sorted(map(float, box[::2])), sorted(map(float, box[1::2]))
            boxes[name] = frame.at(xs[0], ys[1]), frame.at(xs[1], ys[0])
    printed = Printed(right - left, top - bottom, boxes)
    reader = _Reader(printed, known, State(frame, Ink("Gray"), Ink("Gray")), page.pdf)
    reader.note_group(page)
    if "/Contents" in page:
        operations = ContentStream(page["/Contents"], page.pdf, "bytes").operations
        reader.follow(operations, entry(page, "/Resources", {}))
    return printed


class _Reader:
    def __init__(self, printed: Printed, known: Resources, state: State, pdf: Any) -> None:
        self.printed, self.known, self.state, self.pdf = printed, known, state, pdf
        self.contours: list[list[tuple[float, ...]]] = []
        self.clip = ""
        self.line = self.cursor = state.frame
        self.order = self.forms = 0
        self.marked: list[tuple[str, int]] = []  # each open tag, and the glyphs before it

    def follow(self, operations: Sequence[Any], resources: Any) -> None:
        saved: list[State] = []
        for values, code in operations:
            operator, state = code.decode("latin-1"), self.state
            self.order += 1
            if operator in ("m", "l", "c", "v", "y", "re"):
                self.extend_path(operator, values)
            elif operator == "q":
                saved.append(copy(state))
            elif operator == "Q":
                self.state = saved.pop() if saved else state
            elif operator == "cm":
                state.frame = state.frame.times(values)
            elif operator in _PAINTS:
                self.paint(operator)
            elif operator in ("W", "W*"):
                self.clip = operator
            elif operator.lower() in ("g", "rg", "k", "cs", "sc", "scn"):
                self.set_colour(operator, values, resources)
            elif operator == "gs":
                self.set_state(resources["/ExtGState"][values[0]])
            elif operator == "Do":
                self.place(resources["/XObject"][values[0]], resources)
            elif operator == "INLINE IMAGE":
                space = values["settings"].get("/CS") or values["settings"].get("/ColorSpace")
                self.picture(colour_space(space, resources) if space else state.fill)
            elif operator in ("BMC", "BDC", "EMC"):
                self.mark(operator, values)
            elif operator == "sh":
                self.printed.forbidden["a gradient, whose inks are not measured"] = None
            else:
                self.text(operator, values, resources)

    def mark(self, operator: str, values: Sequence[Any]) -> None:
        glyphs = self.printed.glyphs
        if operator != "EMC":
            self.marked.append((values[0], len(glyphs)))
        elif self.marked:
            tag, start = self.marked.pop()
            if tag == "/ReversedChars":
                glyphs[start:] = [
                    glyph._replace(text=glyph.text.translate(PARTNERS), rtl=True)
                    for glyph in reversed(glyphs[start:])
                ]

    def extend_path(self, operator: str, values: Sequence[float]) -> None:
        if operator == "re":
            x, y, width, height = values
            self.extend_path("m", (x, y))
            for corner in ((x + width, y), (x + width, y + height), (x, y + height)):
                self.extend_path("l", corner)
            return
        step: tuple[float, ...] = ()
        for point in map(self.state.frame.at, values[::2], values[1::2]):
            if not abs(point) < _FARTHEST:
                raise ValueError("a path runs far beyond any page")
            step += (point.real, point.imag)
        if len(step) != {"c": 6, "v": 4, "y": 4}.get(operator, 2):
            raise ValueError(f"`{operator}` has {len(values)} numbers")
        if operator == "m":
            self.contours.append([])
        elif operator == "v":
            step = self.contours[-1][-1][-2:] + step
        elif operator == "y":
            step += step[-2:]
        self.contours[-1].append(step)

    def paint(self, operator: str) -> None:
        state, contours, self.contours = self.state, self.contours, []
        fill = state.fill if operator[0] in "fFBb" else None
        stroke = state.stroke if operator[0] in "SsBb" else None
        if contours and (fill or stroke):
            area = Area(list(contours), self.order, fill, stroke, "*" in operator)
            self.printed.areas.append(area)
        if contours and self.clip:
            state.clips += (Area(list(contours), even_odd="*" in self.clip),)
        self.clip = ""

    def set_colour(self, operator: str, values: Sequence[Any], resources: Any) -> None:
        side, kind = "fill" if operator.islower() else "stroke", operator.lower()
        old = ink = getattr(self.state, side)
        if kind == "cs":
            ink = colour_space(values[0], resources)
        else:
            ink = Ink(_DEVICE_COLOURS[kind]) if kind in _DEVICE_COLOURS else ink
            numbers = tuple(float(value) for value in values if not isinstance(value, str))
            if len(numbers) != _VALUES.get(ink.space, len(numbers)):
                raise ValueError(f"`{operator}` has {len(numbers)} numbers")
            ink = ink._replace(values=numbers or ink.values)
        setattr(self.state, side, ink._replace(overprint=old.overprint))

    def set_state(self, settings: Any) -> None:
        state, notes = self.state, self.printed
        if "/OP" in settings:
            state.stroke = state.stroke._replace(overprint=settings["/OP"].value)
        if (overprint := entry(settings, "/op", entry(settings, "/OP"))) is not None:
            state.fill = state.fill._replace(overprint=overprint.value)
        if min(entry(settings, "/ca", 1), entry(settings, "/CA", 1)) < 1:
            notes.transparency["an opacity below 100%"] = None
        if entry(settings, "/SMask", "/None") != "/None":
            notes.transparency["a soft mask"] = None
        if entry(settings, "/BM", "/Normal") not in ("/Normal", "/Compatible"):
            notes.transparency["a blend mode"] = None
        if "/TR" in settings or entry(settings, "/TR2", "/Default") != "/Default":
            notes.forbidden["a transfer curve"] = None

    def note_group(self, holder: Any) -> None:
        if entry(entry(holder, "/Group", {}), "/S") == "/Transparency":
            self.printed.transparency["a transparency group"] = None

    def place(self, item: Any, resources: Any) -> None:
        if item["/Subtype"] == "/Image":
            if "/SMask" in item:
                self.printed.transparency["a picture with a soft mask"] = None
            self.picture(self.known.picture_ink(item, resources))
        elif item["/Subtype"] == "/Form":
            self.forms += 1
            if self.forms > _MOST_FORMS:
                raise ValueError("its forms draw each other without end")
            self.note_group(item)
            outer, self.state = self.state, copy(self.state)
            self.state.frame = outer.frame.times(entry(item, "/Matrix", (1, 0, 0, 1, 0, 0)))
            left, bottom, right, top = item["/BBox"]
            self.extend_path("re", (left, bottom, right - left, top - bottom))
            self.clip = "W"
            self.paint("n")
            self.follow(self.known.operations(item, self.pdf), entry(item, "/Resources", resources))
            self.state = outer
        else:
            self.printed.forbidden["embedded PostScript"] = None

    def picture(self, ink: Ink) -> None:
        self.extend_path("re", (0, 0, 1, 1))
        self.printed.areas.append(Area([self.contours.pop()], self.order, ink, picture=True))

    def text(self, operator: str, values: Sequence[Any], resources: Any) -> None:
        """The text matrices are kept already multiplied by the page's."""
        state = self.state
        if operator in _TEXT_SETTINGS:
            setattr(state, _TEXT_SETTINGS[operator], float(values[0]))
        elif operator == "Tf":
            state.font = self.known.font(resources["/Font"][values[0]])
            state.size = float(values[1])
        elif operator in ("BT", "Tm"):
            self.line = self.cursor = state.frame.times(values or (1, 0, 0, 1, 0, 0))
        elif operator in ("Td", "TD"):
            self.line = self.cursor = self.line.moved(*values)
            state.leading = -values[1] if operator == "TD" else state.leading
        elif operator in ("T*", "'", '"'):
            self.line = self.cursor = self.line.moved(0, -state.leading)
            if operator == '"':
                state.word_spacing, state.spacing = values[:2]
        if operator in ("Tj", "TJ", "'", '"'):
            for piece in values[0] if operator == "TJ" else values[-1:]:
                if isinstance(piece, bytes):
                    self.show(piece)
                else:
                    self.cursor = self.cursor.moved(-piece * state.size * state.stretch / 1e5, 0)

    def show(self, data: bytes) -> None:
        state, stretch = self.state, self.state.stretch / 100
        if not state.font:
            raise ValueError("it has text in no font")
        ink = {0: state.fill, 1: state.stroke, 2: state.fill, 3: None}[int(state.mode) % 4]
        along, up = self.cursor.x * state.size * stretch, self.cursor.y * state.size
        for text, advance, outline, problem, usual in state.font.read(data):
            if problem:
                self.printed.font_problems[problem] = None
            if text.strip():
                origin = self.cursor.at(0, state.rise)
                self.printed.glyphs.append(
                    Glyph(
                        text,
                        origin,
                        along,
                        up,
                        advance,
                        outline,
                        ink,
                        self.order,
                        state.clips,
                        usual,
                    )
                )
            spacing = state.spacing + (state.word_spacing if text == " " else 0)
            self.cursor = self.cursor.moved((advance * state.size + spacing) * stretch, 0)
