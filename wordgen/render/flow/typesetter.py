"""Setting blocks in a look, as one figure or as pages."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordgen.render.bidi import direction
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow import blocks as b
from wordgen.render.flow.lines import Run, break_lines, draw_line, line_width
from wordgen.render.flow.strips import Strip, indented, paginate, stack
from wordgen.render.flow.tables import table_strips
from wordgen.render.fonts import text_width
from wordgen.render.look import Look
from wordgen.render.shapes import Circle, Group, Line, Rect, Shape, Style
from wordgen.render.text import LEADING, centred

_HEADING_SIZES = 1.9, 1.35, 1.12  # by level, in sizes of the body text


class Typesetter(Struct, frozen=True):
    """Sets a measure `width` wide, with body text of `size` and none smaller than `smallest`.

    It works from the left; a right-to-left page is mirrored afterwards.
    """

    look: Look
    width: float
    size: float = 10
    smallest: float = 0
    ground: Colour = WHITE  # what the text lies on

    def figure(self, blocks: Iterable[b.Block]) -> b.Figure:
        """The blocks in one piece, however tall."""
        whole = stack(self.strips(blocks))
        return b.Figure(whole.shapes, whole.height)

    def pages(
        self,
        blocks: Iterable[b.Block],
        height: float,
        head: Sequence[b.Block] = (),
        columns: int = 1,
        gutter: float = 18,
    ) -> list[list[Shape]]:
        """The shapes of each page, drawn from (0, 0). `head` is repeated across the top of each."""
        top = self.figure(head)
        y = top.height + self.size * bool(head)
        width = (self.width - gutter * (columns - 1)) / columns
        pages: list[list[Shape]] = []
        place = 0
        for column in paginate(self.within(width).strips(blocks), width, height - y):
            if place % columns == 0 or column[0].new_page:
                pages.append(list(top.shapes))
                place = 0
            pages[-1].append(Group(stack(column).shapes, place * (width + gutter), y))
            place += 1
        return pages

    def strips(self, blocks: Iterable[b.Block]) -> list[Strip]:
        strips: list[Strip] = []
        space, new_page = 0.0, False
        for block in blocks:
            if isinstance(block, b.Space):
                space += block.height
            elif isinstance(block, b.PageBreak):
                new_page = True
            elif made := self._strips(block):
                made[0].gap += space
                made[0].new_page |= new_page
                strips += made
                space, new_page = 0, False
        return strips

    def within(self, width: float) -> "Typesetter":
        return replace(self, width=max(width, self.size))

    def rule(self, y: float, colour: Colour | None = None, weight: float = 0.5) -> Line:
        ends = [(weight / 2, y), (self.width - weight / 2, y)]
        return Line(ends, Style(None, colour or self.look.colours.rule, weight))

    def runs(self, text: b.RichText, font: str | None, colour: Colour | None) -> list[Run]:
        fonts, runs = self.look.fonts, []
        for part in [text] if isinstance(text, str) else text or [""]:
            span = b.Span(part) if isinstance(part, str) else part
            styled = (fonts.body, fonts.bold, fonts.italic, fonts.bold_italic)
            face = styled[span.bold + 2 * span.italic]
            if font and (font != fonts.body or face == fonts.body):
                face = font
            ink = span.colour or colour or self.look.text_on(self.ground)
            runs.append(Run(span.text, face, ink))
        return runs

    def _strips(self, block: b.Block) -> list[Strip]:
        match block:
            case b.Paragraph():
                return self._paragraph(block)
            case b.Heading():
                return self._heading(block)
            case b.Items():
                return self._items(block)
            case b.Table():
                return table_strips(self, block)
            case b.Figure():
                return self._figure(block)
            case b.Picture():
                width, height = block.art.size_in(self.width, block.height or 0.6 * self.width)
                placed = block.art.place((0, 0, width, height), self.ground)
                return self._figure(b.Figure([placed], height, width, block.caption))
            case b.Section():
                strips = self.strips(block.blocks)
                for strip in strips[:-1]:
                    strip.keep_with_next |= block.together
                return strips
            case b.Panel():
                return self._panel(block)
            case b.Beside():
                return [self._beside(block)]
        return [Strip([self.rule(0.3 * self.size)], 0.6 * self.size, 0.6 * self.size)]

    def _paragraph(self, block: b.Paragraph) -> list[Strip]:
        if not block.text:
            return []
        size, width = max(block.size or self.size, self.smallest), self.width
        runs = self.runs(block.text, block.font, block.colour)
        lines = break_lines(runs, width, size)
        if block.balanced:
            words = [run._replace(text=word) for run in runs for word in run.text.split()]
            longest = max((line_width([word], size) for word in words), default=width)
            while len(lines) > 1 and (width := width - size / 2) > longest:
                if len(narrower := break_lines(runs, width, size)) > len(lines):
                    break
                lines = narrower
        height = size * (block.leading or LEADING)
        baseline = height / 2 + 0.325 * size
        rtl = direction("".join(run.text for run in runs)) == "rtl"
        strips = [
            Strip([draw_line(line, self.width, baseline, size, block.align, rtl)], height)
            for line in lines
        ]
        strips[0].gap = 0.5 * self.size if block.gap is None else block.gap
        for strip in strips[:-1][:1] + strips[-2:-1]:  # no first or last line alone on a page
            strip.keep_with_next = True
        strips[-1].keep_with_next = block.keep_with_next
        return strips

    def _heading(self, block: b.Heading) -> list[Strip]:
        look, level = self.look, min(block.level, len(_HEADING_SIZES))
        size = self.size * _HEADING_SIZES[level - 1]
        font = look.fonts.title if level == 1 else look.fonts.heading
        colour = look.heading_colour
        if self.ground != WHITE:
            colour = look.text_on(self.ground, colour)
        strips = self._paragraph(
            b.Paragraph(block.text, size, font, colour, block.align, 0.9 * size, 1.2)
        )
        if level == 1:
            strips.append(Strip([self.rule(0.2 * size, look.colours.accent, 1.5)], 0.4 * size))
        return [replace(strip, keep_with_next=True) for strip in strips]

    def _items(self, block: b.Items) -> list[Strip]:
        look, size, strips = self.look, self.size, []
        numbers = [str(n) for n, _ in enumerate(block.items, block.start or 0)]
        if block.start is None:
            indent = 1.3 * size
        else:
            widest = text_width(max(numbers, key=len, default="") + ".", size, look.fonts.bold)
            indent = 2.1 * size if block.badges else widest + 0.6 * size
        inner, middle = self.within(self.width - indent), size * LEADING / 2
        for number, item in zip(numbers, block.items, strict=True):
            mark: list[Shape]
            ink, room = look.text_on(self.ground, look.colours.primary), indent - 0.6 * size
            if block.start is None:
                mark = [Circle(room / 2, middle, 0.17 * size, Style(ink))]
            elif block.badges:
                disc, small = look.colours.primary, size * (0.95 if len(number) == 1 else 0.8)
                small, ink = max(small, self.smallest), look.text_on(disc, WHITE)
                mark = [
                    Circle(room / 2, middle, 0.72 * size, Style(disc)),
                    centred(room / 2, middle, number, small, look.fonts.heading, ink),
                ]
            else:
                label = [Run(number + ".", look.fonts.bold, ink)]
                mark = [draw_line(label, room, middle + 0.325 * size, size, "right")]
            lines = inner.strips([b.Paragraph(item) if isinstance(item, str) else item])
            lines = [indented(line, indent) for line in lines or [Strip([], 2 * middle)]]
            lines[0].shapes = [*mark, *lines[0].shapes]
            lines[0].gap = (0.55 if block.badges else 0.3) * size
            strips += lines
        return strips

    def _figure(self, block: b.Figure) -> list[Strip]:
        shapes, scale = block.shapes, 1.0
        if block.width:
            scale = min(1, self.width / block.width)
            shapes = [Group(shapes, (self.width - scale * block.width) / 2, scale=scale)]
        gap = 0.8 * self.size if block.gap is None else block.gap
        colour = self.look.text_on(self.ground, self.look.colours.muted)
        caption = b.Paragraph(block.caption, 0.88 * self.size, None, colour, "centre")
        figure = Strip(shapes, scale * block.height, gap)
        return [stack([figure, *self._paragraph(caption)]) if block.caption else figure]

    def _panel(self, block: b.Panel) -> list[Strip]:
        """Each strip carries its own piece of the ground, so that a panel can cross pages."""
        pad, ground = 0.8 * self.size, self.look.colours.panel
        inner = replace(self.within(self.width - 2 * pad), ground=ground)
        strips = [indented(strip, pad) for strip in inner.strips(block.blocks)]
        for index, strip in enumerate(strips):
            above, last = strip.gap if index else pad, index == len(strips) - 1
            height = above + strip.height + pad * last
            # It reaches under the next piece, or a viewer would show a seam.
            back = Rect(0, 0, self.width, height + 0.5 * (not last), Style(ground))
            strip.shapes = [back, Group(strip.shapes, 0, above)]
            strip.height, strip.gap = height, 0 if index else pad
        return strips

    def _beside(self, block: b.Beside) -> Strip:
        widths = [*block.widths, *[None] * (len(block.blocks) - len(block.widths))]
        spare = self.width - block.gutter * (len(widths) - 1) - sum(filter(None, widths))
        shapes, start, height = [], 0.0, 0.0
        for part, given in zip(block.blocks, widths, strict=True):
            width = spare / widths.count(None) if given is None else given
            figure = self.within(width).figure([part])
            shapes.append(Group(figure.shapes, start))
            start, height = start + width + block.gutter, max(height, figure.height)
        return Strip(shapes, height, 0.8 * self.size)
