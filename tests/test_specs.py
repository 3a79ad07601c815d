"""Over every spec: each option is described, can be stored, and takes effect or is named."""

import io
import json
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from wordgen.cli.voice import COMMAND_LINE, flag
from wordgen.products.job import Job
from wordgen.products.making import produce
from wordgen.products.product import PRODUCTS, find_product
from wordgen.products.puzzles import reprint
from wordgen.products.runfile import Run, RunKind, decode_run, encode_run
from wordgen.support.errors import WordgenError
from wordgen.support.resources import TEMPLATES
from wordgen.support.sources import Folder, Source

V1 = Path(__file__).parent / "fixtures" / "v1"


USED = json.loads((V1 / "cards.json").read_bytes())["puzzles"][0]["words"][0]["text"]


DICTIONARY = "cat dog hen owl fox ant yak bird lynx quiz gnu XML Rome crap rôle café cafe ice-cream"


def picture():
    Image.new("RGB", (900, 900), "navy").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


FILES = Folder(
    {
        "list.csv": f"Word,Clue\ncafé,Bar\nfox,Hunter\nthe gnu,Runner\n{USED},Known\n".encode(),
        "other.txt": "fox\nfig\nplum\ncafé\nthe gnu\n".encode(),
        "dictionary.txt": DICTIONARY.replace(" ", "\n").encode(),
        "matter.md": b"# Welcome",
        "grid.txt": "PLUMS\nFÓXES\nICAFE\nGNUIJ\nKLMNO\n".encode(),
        "grid2.txt": b"PLUMS\nABCDE\nFIGHI\nJKLMN\nOPQRS\n",
        "tiles.yaml": (V1.with_name("v2") / "homewords-tiles-welsh.yaml").read_bytes(),
        "names.txt": b"Ann\nBo\n",
        "logo.png": picture(),
        "font.ttf": (TEMPLATES / "fonts" / "Andika-Regular.ttf").read_bytes(),
        "cards.json": (V1 / "cards.json").read_bytes(),
    }
)

# A small order of each product. SMALL is for any that has the option.
SMALL = {"seed": 1, "games": 2, "steps": 20, "players": "greedy", "dictionary": "dictionary.txt"}
BASE = {
    "cards": {"count": 2, "words": "list.csv"},
    "sheets": {"words": "list.csv"},
    "book": {"words": "list.csv"},
    "kit": {"games": None},  # which would imply a press
    "solve": {"grid": "grid.txt", "words": "list.csv"},
    "homewords compare": {"designs": ["default", "compact"]},
}

# A value for each option whose kind suggests none.
SAMPLES = {
    "words": "other.txt",
    "block": "fox",
    "allow": "fox",
    "avoid": "cards.json",
    "accents": "keep",
    "encoding": "cp1251",
    "column": "2",
    "shape": "star",
    "safe_zone": "6 mm",
    "answers_per_page": 1,
    "theme": "space",
    "names": "names.txt",
    "logo": "logo.png",
    "font": "font.ttf",
    "deck": "cards.json",
    "lang": "fr",
    "size": "9x8",
    "directions": "NW",
    "paper": "letter",
    "template": "junior",
    "back_offset": "1,2",
    "colours": {"accents": ["#FFEE00"]},
    "page_lang": "fr",
    "levels": "hard",
    "clue_column": "none",
    "list_column": "2",
    "fact_column": "2",
    "picture_column": "2",
    "separator": "none",
    "word_separator": "t",
    "header_row": 0,
    "lines": "2-3",
    "tab": "2",
    "read_as": "absent.csv: column=2",
    "markers": 10,
    "isbn": "9780306406157",
    "front_matter": "matter.md",
    "back_matter": "matter.md",
    "leave_out": "title",
    "chapters": "1: Trees",
    "trim": "8x10",
    "barcode": "4006381333931",
    "spelling_list": "other.txt",
    "tile_count": 9,
    "spine": "9 mm",
    "grid": "grid2.txt",
    "dictionary": "other.txt",
    "children": "other.txt",
    "designs": ["compact", "default"],
    "tiles": "compact",
    "games": 4,
    "players": "random",
    "steps": 200,
    "keep": "quiz",
    "vowels": "AEI",
    "space": "20 mm",
    "png_dpi": 30,
    "dpi": 31,
}


OWN_SAMPLES = {
    "solve": {"block": "plum", "allow": "plum", "lang": "ru"},
    "homewords clean": {"tiles": "tiles.yaml", "header_row": 1, "separator": "-"},
}
# What an option acts through, for each product that has it.
BESIDE = {
    "block": {"familiar": True},
    "allow": {"block": "fox,plum", "familiar": True},
    "children": {"familiar": True},
    "lang": {"familiar": True},
    "markers": {"theme": "ocean", "words": None, "proof": True},
}


def sample(product, name, option):
    kind = option.kind
    if kind.control == "flag":
        return not option.default
    if name in (samples := SAMPLES | OWN_SAMPLES.get(product, {})):
        return samples[name]
    if kind.choices:
        stored = kind.store(option.default, {}) if option.default else None
        return next(value for value in reversed(kind.choices) if value != stored)
    if kind.control == "number":
        return max(kind.least, 2) + (option.default == 2)
    return {"TEXT": "Zebra", "WORD": "zebra", "LENGTH": "0.5 mm"}[kind.metavar]


def printed(made, job):
    """All that the user gets, except a run file, which would differ for any option."""
    is_run = isinstance(made.run, Run)
    files = {ending: data for ending, data in made.files if ending != ".json" or not is_run}
    summary = made.product.summary(made.run)
    said = [*summary.made, *summary.advice, *job.warnings]
    named = made.product.named_files(made.run)
    return files, named, list(map(str, said)), is_run and made.run.puzzles


def spec_of(name, **changes):
    spec = find_product(name).spec()
    small = {key: value for key, value in SMALL.items() if key in spec.options}
    return spec.changed(small | BASE.get(name, {}) | changes, FILES)


@cache
def plain(name, changes="{}"):
    made = produce(find_product(name), spec_of(name, **json.loads(changes)), job := Job())
    return made.run, printed(made, job)


def check_takes_effect(key, before, make):
    job = Job()
    try:
        if printed(make(job), job) != before:
            return
    except WordgenError as error:
        assert error.message.code not in ("bad-value", "no-file"), "add a value to SAMPLES"
        return
    said = job.notes + job.warnings
    assert any(one.field == key or flag(key) in one.worded(COMMAND_LINE) for one in said)


def every_option():
    """How a file is read is tried once for each reader, and not for each product."""
    for name in PRODUCTS:
        for key, option in find_product(name).spec.options.items():
            if option.group != "Reading a list" or name in ("sheets", "homewords clean"):
                yield name, key


def beside(name, key, option):
    """What must be on for the option to matter."""
    wanted = {option.under: True} if option.under else BESIDE.get(key, {})
    return {one: wanted[one] for one in wanted if one in find_product(name).spec.options}


@pytest.mark.parametrize(("name", "key"), list(every_option()))
def test_an_option_takes_effect_or_is_named(name, key):
    product = find_product(name)
    option = product.spec.options[key]
    assert option.help.endswith(".")
    spec = spec_of(name, **beside(name, key, option), **{key: sample(name, key, option)})
    before = plain(name, json.dumps(beside(name, key, option)))[1]
    check_takes_effect(key, before, lambda job: produce(product, spec, job))


@pytest.mark.parametrize(
    ("name", "key"),
    [(name, key) for name in get_args(RunKind) for key in find_product(name).layout.options],
)
def test_a_rendered_option_takes_effect_or_is_named_and_is_kept(name, key):
    option = find_product(name).layout.options[key]
    run, _ = plain(name, json.dumps(beside(name, key, option)))
    before = printed(reprint(run, {}, FILES, job := Job()), job)
    changes = {key: sample(name, key, option)}

    def make(job):
        made = reprint(run, changes, FILES, job)
        stored = encode_run(made.run)
        assert encode_run(decode_run(Source("run.json", stored))) == stored
        return made

    check_takes_effect(key, before, make)
