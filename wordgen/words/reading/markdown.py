"""Markdown as rows: a row for each line, list item and table row."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wordgen.words.reading.table import Row, rows_of


def markdown_rows(text: str) -> list[Row]:
    text = re.sub(r"\A---\n(\w+:.*\n)+---", lambda front: "\n" * front[0].count("\n"), text)
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    rows: list[Row] = []
    line, cells = 0, []
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        if token.type == "inline" and tokens[at - 1].tag in ("th", "td"):
            cells.append(_plain(token))
        elif token.type == "tr_close":
            rows += rows_of(line, cells)
            cells = []
        elif token.type in ("inline", "fence", "code_block"):
            listed = tokens[at - 2].type == "list_item_open"
            items = [t for t in tokens[at : at + 9] if t.tag == "li" and t.level > token.level - 1]
            bold = not listed and re.fullmatch(r"\*\*[^*]+\*\*:?", token.content)
            heading = bool(bold or (listed and items[2:]) or tokens[at - 1].type == "heading_open")
            text = _plain(token)
            if listed and (term := re.match(r"\*\*([^*:]+)\*\* \w[^:]*$", token.content)):
                text = text.replace(term[1], term[1] + ":", 1)  # the rest is its clue
            lines = ("• " * (listed and not heading) + text).split("\n")
            rows += (row for n, one in enumerate(lines, line) for row in rows_of(n, [one], heading))
    return rows


def _plain(token: Token) -> str:
    """Without formatting, pictures, links' addresses or what is struck out."""
    text, struck = "", False
    for part in token.children or [token]:
        struck = part.type == "s_open" or (struck and part.type != "s_close")
        if part.type.endswith("break") or part.content.startswith("<br"):
            text += "\n"
        elif not struck and part.type not in ("image", "html_inline"):
            text += part.content
    return text.replace("\xa0", " ")
