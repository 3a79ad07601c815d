"""An SVG, drawn by resvg with only the fonts inside it, looks as the PDF does in PDFium."""

import base64
import io
import re
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image as Picture
from PIL import ImageChops, ImageFilter

from wordgen.render import shapes as s
from wordgen.render.colours import BLACK, Colour
from wordgen.render.png import write_png
from wordgen.render.svg import write_svg
from wordgen.render.text import along_circle

RED, BLUE = Colour.parse("#c02020"), Colour.parse("#2040c0")
FILLED, STROKED = s.Style(RED, BLUE, 3), s.Style(None, BLACK, 9)
SQUARE = [(20, 20), (180, 20), (180, 100), (20, 100)]
HOLE = [(60, 40), (120, 40), (120, 80), (60, 80)]
FLAG = [s.Rect(0, 0, 70, 25, FILLED), s.Text(5, 50, "Flag", 22)]
# Of 255, after a slight blur. The two smooth edges differently; a letter out of place gives 200.
ALIKE = 90


def corner_picture():
    picture = Picture.new("RGB", (80, 80), "gold")
    picture.paste("navy", (0, 0, 30, 30))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


SHAPES = {
    "line": s.Line([(20, 20), (90, 100), (180, 30)], STROKED),
    "dashes": s.Line([(20, 60), (180, 60)], s.Style(None, BLACK, 8, (20, 14), "butt")),
    "square ends": s.Line([(20, 20), (90, 90), (180, 30)], s.Style(None, BLACK, 14, cap="square")),
    "hole": s.Path([SQUARE, HOLE], FILLED),
    "non-zero": s.Path([SQUARE, HOLE], s.Style(RED, nonzero=True)),
    "curve": s.Path([[(20, 100), (20, 0, 120, 0, 180, 100)]], FILLED),
    "rectangle": s.Rect(20, 30, 120, 60, FILLED, 15),
    "circle": s.Circle(70, 50, 40, FILLED),
    "capsules": s.Capsules([(30, 30, 60, 60), (170, 30, -50, 0)], 14, s.Style(None, BLUE, 4)),
    "image": s.Image(20, 20, 150, 60, corner_picture()),
    "turned": s.Group(FLAG, 80, 15, 30, 1.3),
    "box clip": s.Group(FLAG, 50, 30, -10, clip=(10, 5, 30, 60)),
    "path clip": s.Group([s.Circle(80, 50, 60, FILLED)], clip=s.Path([SQUARE, HOLE], s.Style())),
    "reused": s.Group(s.Reused(FLAG), 50, 30),
    "left": s.Text(100, 60, "Left", 30, "bold", RED),
    "centre": s.Text(100, 60, "Centre", 30, "italic", align="centre"),
    "right": s.Text(100, 60, "Right", 30, "heavy", align="right"),
    "tracked": s.Text(190, 60, "WIDE ő", 26, "narrow", align="right", tracking=9),
    "kerned": s.Text(100, 60, "AVA fish", 34, "school", align="centre"),
    "fallback": s.Text(195, 60, "H₂O → 王小明", 26, align="right"),
    "arabic": s.Text(195, 60, "لا قطة (12) كبيرة!", 24, "bold", align="right"),
    "hebrew": s.Text(100, 60, "שָׁלוֹם abc עולם.", 24, align="centre"),
    "hindi": s.Text(10, 60, "किताब क्षत्रिय", 32, "bold"),
    "letters": s.Letters(10, 5, 36, ["AB C", "DŐFG"], 24),
    "cells": s.Letters(10, 5, 40, [("NG", "क्ष्मी", " ", "ع"), "猫한אね"], 27),
    "top arc": s.Group([along_circle("OVER THE TOP", 80, 20, "heavy")], 100, 105),
    "bottom arc": s.Group([along_circle("تحت البحر 7", 80, 24, "bold", True)], 100, 15),
}


def drawn(svg, size, folder):
    files = []
    for number, data in enumerate(re.findall(rb"font/ttf;base64,([^)]*)", svg)):
        files.append(folder / f"{number}.ttf")
        files[-1].write_bytes(base64.b64decode(data))
    png = resvg_py.svg_to_bytes(
        svg_string=svg.decode(),
        width=size[0],
        dpi=96,
        skip_system_fonts=True,
        font_files=list(map(str, files)),
    )
    return Picture.open(io.BytesIO(bytes(png)))


def difference(svg, png, folder):
    wanted = Picture.open(io.BytesIO(png))
    assert wanted.convert("L").getextrema()[0] < 128, "nothing was drawn"
    found = drawn(svg, wanted.size, folder).convert("RGB").crop((0, 0, *wanted.size))
    soft = (picture.filter(ImageFilter.GaussianBlur(1.3)) for picture in (wanted, found))
    inner = ImageChops.difference(*soft).crop((5, 5, wanted.width - 5, wanted.height - 5))
    return max(most for _, most in inner.getextrema())


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("outlined", [False, True])
def test_each_shape(name, outlined, tmp_path):
    page = s.Page(200, 120, [SHAPES[name]])
    svg = write_svg(page, "", outlined=outlined)
    assert difference(svg, write_png(page, 144), tmp_path) < ALIKE
    assert not (outlined and b"<text" in svg)


@pytest.mark.parametrize(
    "command",
    [
        "sheets --theme ocean --difficulty hard",
        "sheets قطة كلب حصان --lang ar --title حيوانات",
        "cards --count 1 --template junior",
    ],
)
def test_real_pages(make, command, tmp_path):
    out = make(*command.split(), "--svg", "--png", "--dpi", 144).out
    pairs = list(zip(sorted(out.rglob("*.svg")), sorted(out.rglob("*.png")), strict=True))
    assert pairs
    for svg, png in pairs:
        assert difference(svg.read_bytes(), png.read_bytes(), tmp_path) < ALIKE, svg.name


def test_transparent_pictures(tmp_path):
    page = s.Page(200, 120, [SHAPES["circle"]])
    png = Picture.open(io.BytesIO(write_png(page, 72, transparent=True)))
    for picture in (png, drawn(write_svg(page, "", transparent=True), png.size, tmp_path)):
        assert picture.getpixel((190, 10))[3] == 0
        assert picture.getpixel((70, 50)) == (0xC0, 0x20, 0x20, 255)


def test_text_stays_text():
    page = s.Page(200, 120, [s.Text(0, 20, "</text>&", 9), s.Text(0, 40, "<b>猫&", 9)])
    root = ElementTree.fromstring(write_svg(page, "<x>\0"))
    said = ["".join(node.itertext()) for node in root if node.tag.endswith(("text", "title"))]
    assert said == ["<x> ", "</text>&", "<b>猫&"]
