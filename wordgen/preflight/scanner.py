"""Reading a printed barcode."""

from wordgen.preflight.printed import Area, Printed

_DARK = 0.5


def is_dark(area: Area | None) -> bool:
    return bool(area and area.fill and area.fill.lightness < _DARK)


def scanned(page: Printed, corners: tuple[complex, complex]) -> str:
    """An EAN-13's 95 modules, read along the middle of its box; "" if nothing there is dark."""
    (low, high), steps = corners, 1200
    start, step = complex(low.real, (low + high).imag / 2), (high - low).real / steps
    line = "".join("01"[is_dark(page.top_fill(start + (n + 0.5) * step))] for n in range(steps))
    bars = line.strip("0")
    return "".join(bars[int((n + 0.5) * len(bars) / 95)] for n in range(95)) if bars else ""
