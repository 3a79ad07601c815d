"""Colours as PDF operators, and the colour spaces that those operators name."""

import re
from functools import lru_cache

from wordgen.render.colours import BLACK, Colour
from wordgen.render.shapes import Style

Spots = dict[str, tuple[float, ...]]  # each spot ink's name, and its look in CMYK when solid
_CAPS = {"butt": "0 J 0 j", "square": "2 J 0 j"}
_OVERPRINT = " /Overprint gs"


def spots_in(press: bool, *colours: Colour | None) -> Spots:
    """The spot inks that painting in these colours needs the file to declare."""
    return {one.spot: one.solid for one in colours if one and one.spot} if press else {}


@lru_cache(maxsize=256)
def text_ink(colour: Colour, press: bool) -> str:
    """The operators that set the colour of text. On a press, black text overprints."""
    black = colour.overprint is None and colour.cmyk == BLACK.cmyk and not colour.spot
    return _ink(colour, press) + _OVERPRINT * (press and black)


@lru_cache(maxsize=256)
def painting(style: Style, press: bool) -> tuple[str, str]:
    """The operators that set up a style, and the one that paints in it."""
    state = []
    if fill := style.fill:
        state.append(_ink(fill, press))
    if stroke := style.stroke:
        state.append(f"{_ink(stroke, press, stroke=True)} {style.width:.3f} w")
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
    spaces = "".join(f"{_name(name)}{_separation(name, cmyk)}" for name, cmyk in spots.items())
    return (
        f"/ExtGState<</Overprint<</Type/ExtGState/OP true/op true/OPM 1>>>>/ColorSpace<<{spaces}>>"
    )


def _ink(colour: Colour, press: bool, stroke: bool = False) -> str:
    """The operators that set a fill or stroke colour; the latter are in capitals."""
    case = str.upper if stroke else str.lower
    if not press:
        if len(set(colour.rgb)) == 1:  # grey, so that a colour printer uses black ink alone
            return case(f"{colour.rgb[0]:.3f} g")
        return case(" ".join(f"{value:.3f}" for value in colour.rgb) + " rg")
    if colour.spot:
        ink = _name(colour.spot) + case(f" cs {round(colour.strength, 3):g} scn")
    else:
        ink = case(" ".join(f"{ink:.3f}" for ink in colour.cmyk) + " k")
    return ink + _OVERPRINT * bool(colour.overprint)


def _name(ink: str) -> str:
    """An ink's name in PDF's syntax, where a space is #20."""
    return "/" + re.sub(rb"\W", lambda byte: b"#%02X" % ord(byte[0]), ink.encode()).decode()


def _separation(name: str, cmyk: tuple[float, ...]) -> str:
    solid = " ".join(f"{ink:.4f}" for ink in cmyk)
    tint = f"/FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[{solid}]"
    return f"[/Separation{_name(name)}/DeviceCMYK<<{tint}>>]"
