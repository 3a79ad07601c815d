"""Reading a playable page back, and picking its letters in a browser."""

import json
import re

PHONE, BOARD = {"width": 375, "height": 667}, {"width": 1920, "height": 1080}
SMALL = {"width": 800, "height": 450}  # for long games, as it is quick to paint


def data_of(path):
    page = path.read_text(encoding="utf-8")
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def spelled(puzzle, cells):
    letters = [letter for row in puzzle["rows"] for letter in row]
    return "".join(letters[cell] for cell in cells)


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def middle(page, number):
    box = cell(page, number).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_ends(page, cells):
    for number in cells[0], cells[-1]:
        page.mouse.click(*middle(page, number))


def type_ends(page, puzzle, cells):
    """Pick a line with the arrow keys and Enter, from the cell that has the focus."""
    width = len(puzzle["rows"][0])
    for number in cells[0], cells[-1]:
        row, column = divmod(number, width)
        for _ in range(4 * width):
            at_row, at_column = divmod(int(page.get_attribute(":focus", "data-cell")), width)
            if at_row != row:
                page.keyboard.press("ArrowDown" if at_row < row else "ArrowUp")
            elif at_column != column:
                page.keyboard.press("ArrowRight" if at_column < column else "ArrowLeft")
            else:
                break
        page.keyboard.press("Enter")


def spills_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
