"""Rebuild the fonts and drawings in templates/looks.

    pip install skia-pathops
    python scripts/build_looks.py FOLDER

The folder is searched for the static TrueType files of Grandstander, Literata and Exo 2 (Google
Fonts; npm's @expo-google-fonts packages have them). They are cut down to Latin and Cyrillic.
"""

import math
import random
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

TARGET = Path(__file__).parent.parent / "templates" / "looks"
UNICODES = "20-7E,A0-17F,218-21B,2BC,400-45F,490-491,1E9E,2010-203A,20AC,2116,2122,2212"
# The drawings' other colours take their inks from the look's own.
LINE_BLUE = 'stroke="#2E2870 device-cmyk(0.9, 0.88, 0.08, 0.15)" stroke-width="2"'
LINE_GREEN = 'stroke="#3F6B57 device-cmyk(0.7, 0.3, 0.62, 0.28)" stroke-width="2"'
FONTS = {
    "Grandstander_900Black.ttf": "storybook/Grandstander-Black.ttf",
    "Literata_400Regular.ttf": "heritage/Literata-Regular.ttf",
    "Literata_400Regular_Italic.ttf": "heritage/Literata-Italic.ttf",
    "Literata_700Bold.ttf": "heritage/Literata-Bold.ttf",
    "Exo2_500Medium.ttf": "arcade/Exo2-Medium.ttf",
    "Exo2_700Bold.ttf": "arcade/Exo2-Bold.ttf",
    "Exo2_900Black_Italic.ttf": "arcade/Exo2-BlackItalic.ttf",
}


def cut_down(source: Path, target: Path) -> None:
    options = ["--layout-features=kern,locl", "--no-hinting", "--name-IDs=0,1,2,3,4,5,6,13,14"]
    subset.main([str(source), f"--output-file={target}", f"--unicodes={UNICODES}", *options])
    font = TTFont(target, recalcTimestamp=False)
    removeOverlaps(font)  # a laser would engrave overlapping strokes as holes
    font.save(target)


def star(x: float, y: float, radius: float, fill: str, points: int = 5, waist: float = 0.5) -> str:
    corners = ((radius * (waist if n % 2 else 1), math.pi * n / points) for n in range(2 * points))
    path = " ".join(f"{x + r * math.sin(a):.1f},{y - r * math.cos(a):.1f}" for r, a in corners)
    return f'<polygon points="{path}" fill="{fill}"/>'


def scattered(rng: random.Random, step: int) -> list[tuple[float, float]]:
    """Points that are evenly spread, but not in rows."""
    places = range(0, 1200 + step, step)
    return [
        (x + step * (row % 2 / 2 + rng.uniform(-0.2, 0.2)), y + step * rng.uniform(-0.25, 0.25))
        for row, y in enumerate(places)
        for x in places
    ]


def confetti() -> list[str]:
    rng, parts = random.Random(1), ['<rect width="1200" height="1200" fill="#FFD23F"/>']
    for x, y in scattered(rng, 92):
        colour = rng.choice(["#FF8552", "#5CC8F2", "#FFFFFF", "#7ED67E", "#FF9EC7"])
        mark = rng.choice(
            [
                star(0, 0, 23, colour),
                f'<circle r="13" fill="{colour}"/>',
                f'<path d="M-24 0q8-16 16 0t16 0t16 0" fill="none" stroke="{colour}" '
                'stroke-width="8" stroke-linecap="round"/>',
            ]
        )
        place = f"translate({x:.0f} {y:.0f}) rotate({rng.randrange(180)})"
        parts.append(f'<g transform="{place}">{mark}</g>')
    return parts


def lattice() -> list[str]:
    lines = "".join(f"M{x} 0l1200 1200M{x + 1200} 0l-1200 1200" for x in range(-1200, 1201, 100))
    parts = [
        '<rect width="1200" height="1200" fill="#1F4436"/>',
        f'<path d="{lines}" fill="none" {LINE_GREEN}/>',
    ]
    for row in range(25):
        for x in range(50 * (1 - row % 2), 1201, 100):
            parts.append(star(x, 50 * row, 7 if row % 2 else 13, "#C9A24B", 4, 0.35))
    return parts


def pixels() -> list[str]:
    rng, parts = random.Random(2), ['<rect width="1200" height="1200" fill="#16123A"/>']
    lines = "".join(f"M{at} 0v1200M0 {at}h1200" for at in range(0, 1201, 40))
    parts.append(f'<path d="{lines}" fill="none" {LINE_BLUE}/>')
    sprites = ["010 111 010", "00100 00100 11011 00100 00100", "01010 11111 11111 01110 00100", "1"]
    for x, y in scattered(rng, 150):
        colour = rng.choice(["#19D3E6", "#E0218A", "#6A3DE8", "#C6F432"])
        squares = "".join(
            f"M{x // 40 * 40 + 10 * col:.0f} {y // 40 * 40 + 10 * row:.0f}h10v10h-10z"
            for row, line in enumerate(rng.choice(sprites).split())
            for col, mark in enumerate(line)
            if mark == "1"
        )
        parts.append(f'<path d="{squares}" fill="{colour}"/>')
    return parts


def write_svg(name: str, side: int, parts: list[str]) -> None:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
    (TARGET / name).write_text("\n".join([head, *parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    for source, target in FONTS.items():
        cut_down(next(Path(sys.argv[1]).rglob(source)), TARGET / target)
    write_svg("storybook/confetti.svg", 1200, confetti())
    write_svg("heritage/lattice.svg", 1200, lattice())
    write_svg("arcade/pixels.svg", 1200, pixels())
