"""Colours as PDF operators, and the colour spaces that those operators name."""

from functools import lru_cache

from wordgen.render.colours import BLACK, KNOCKOUT, Colour
from wordgen.render.shapes import Style

Spots = dict[str, tuple[float, ...]]  # each spot ink's name, and its look in CMYK
_CAPS = {"butt": "0 J 0 j", "square": "2 J 0 j"}


def spots_in(press: bool, *colours: Colour | None) -> Spots:
    """The spot inks that painting in these colours needs the file to declare."""
    return {one.spot: one.cmyk for one in colours if one and one.spot} if press else {}


@lru_cache(maxsize=256)
def text_ink(colour: Colour, press: bool) -> str:
    """The operators that set the colour of text. On a press, black text overprints."""
    overprint = press and colour.cmyk == BLACK.cmyk and colour is not KNOCKOUT
    return _ink(colour, press) + (" /Overprint gs" if overprint else "")


@lru_cache(maxsize=256)
def painting(style: Style, press: bool) -> tuple[str, str]:
    """The operators that set up a style, and the one that paints in it."""
    state = []
    if fill := style.fill:
        spot = press and fill.spot
        state.append(f"/Overprint gs /{spot} cs 1 scn" if spot else _ink(fill, press))
    if stroke := style.stroke:
        spot = press and stroke.spot
        state.append(f"/Overprint gs /{spot} CS 1 SCN" if spot else _ink(stroke, press).upper())
        state.append(f"{style.width:.2f} w")
    if style.dash:
        state.append(f"[{' '.join(f'{length:.2f}' for length in style.dash)}] 0 d")
    if style.cap != "round":
        state.append(_CAPS[style.cap])
    rule = "" if style.nonzero else "*"
    return " ".join(state), ("B" if stroke else "f") + rule if fill else "S" if stroke else "n"


def ink_resources(spots: Spots, press: bool) -> str:
    """The entries of a file's resource dictionary that the operators above rely on."""
    if not press:
        return ""
    spaces = "".join(f"/{name}{_separation(name, cmyk)}" for name, cmyk in spots.items())
    return (
        f"/ExtGState<</Overprint<</Type/ExtGState/OP true/op true/OPM 1>>>>/ColorSpace<<{spaces}>>"
    )


def _ink(colour: Colour, press: bool) -> str:
    """The operators that set a fill colour; in capitals, most set a stroke colour."""
    if press:
        return " ".join(f"{ink:.3f}" for ink in colour.cmyk) + " k"
    if len(set(colour.rgb)) == 1:  # grey, so that a colour printer uses black ink alone
        return f"{colour.rgb[0]:.3f} g"
    return " ".join(f"{value:.3f}" for value in colour.rgb) + " rg"


def _separation(name: str, cmyk: tuple[float, ...]) -> str:
    tint = f"/FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[{' '.join(map(str, cmyk))}]"
    return f"[/Separation/{name}/DeviceCMYK<<{tint}>>]"
