"""Colours, each with its value for a screen or desk printer and its inks for a press."""

import re

INK_LIMIT = 2.4  # the four inks together, where 1 is solid
_WRITTEN = re.compile(r"(?:#([0-9a-f]{6}))?\s*(?:cmyk\(([\d\s.,%]+)\))?")


class Colour:
    """Made by `parse` or `grey`. A spot colour has a name, and overprints."""

    __slots__ = ("cmyk", "rgb", "spot")

    def __init__(self, rgb: tuple[float, ...], cmyk: tuple[float, ...], spot: str = "") -> None:
        self.rgb, self.cmyk, self.spot = rgb, cmyk, spot

    @classmethod
    def parse(cls, text: str) -> "Colour":
        """From "#1B8A5A", "cmyk(85, 15, 80, 5)", or both, the second then being for the press."""
        match = _WRITTEN.fullmatch(text.strip().lower())
        if not match or not any(match.groups()):
            raise ValueError(
                f"'{text}' is not a colour; write \"#1B8A5A\" in quotes, or cmyk(85, 15, 80, 5)"
            )
        rgb = tuple(value / 255 for value in bytes.fromhex(match[1] or ""))
        if not match[2]:
            return cls(rgb, _separate(rgb))
        cmyk = tuple(float(part) / 100 for part in re.findall(r"\d+(?:\.\d+)?", match[2]))
        if len(cmyk) != 4 or max(cmyk) > 1 or sum(cmyk) > INK_LIMIT + 1e-9:
            raise ValueError(f"'{text}' needs four inks of 0 to 100 that add up to 240 or less")
        return cls(rgb or tuple((1 - ink) * (1 - cmyk[3]) for ink in cmyk[:3]), cmyk)

    def tint(self, strength: float) -> "Colour":
        """Thinned towards white: 1 is the colour itself, 0 the paper."""
        rgb = tuple(1 - (1 - value) * strength for value in self.rgb)
        return Colour(rgb, tuple(ink * strength for ink in self.cmyk))

    @property
    def contrast_with_black(self) -> float:
        """As WCAG reckons it, from 1 to 21."""
        linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in self.rgb)
        red, green, blue = map(float, linear)
        return 1 + 20 * (0.2126 * red + 0.7152 * green + 0.0722 * blue)

    @property
    def hex(self) -> str:
        return "#" + bytes(round(value * 255) for value in self.rgb).hex()


def grey(ink: float) -> Colour:
    """A tint of black ink alone, from 0 (white) to 1 (black)."""
    return Colour((1 - ink,) * 3, (0, 0, 0, ink))


def _separate(rgb: tuple[float, ...]) -> tuple[float, ...]:
    """Inks by the plain formula, with no press profile."""
    brightest = max(rgb)
    inks = [1 - value / brightest if brightest else 0 for value in rgb]
    black = 1 - brightest
    scale = min(1, (INK_LIMIT - 0.01 - black) / (sum(inks) or 1))
    return (*(ink * scale for ink in inks), black)


BLACK = grey(1)
KNOCKOUT = grey(1)  # black text that replaces the inks under it, where BLACK would overprint
WHITE = grey(0)
DIE_LINE = Colour((0.93, 0, 0.55), (0, 1, 0, 0), "Dieline")
REGISTRATION = Colour((0, 0, 0), (1, 1, 1, 1), "All")  # prints on every plate
