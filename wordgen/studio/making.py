"""The actions that make a product: its preview, one more page, its files, and a redrawn game."""

import io
import zipfile
from collections.abc import Iterable
from contextlib import nullcontext
from itertools import islice
from typing import Any

from msgspec import field

from wordgen.products.job import Job
from wordgen.products.making import Made, checking_remedies, produce, with_seed
from wordgen.products.product import Pages
from wordgen.products.puzzles import RUN_FILE, PuzzleProduct, faults_of, reprint
from wordgen.products.runfile import Run, decode_run, encode_run
from wordgen.render.svg import write_svg
from wordgen.studio.forms import Form, Value, changes_for, command_line, saved_name
from wordgen.studio.voice import all_shown, sentence
from wordgen.support.errors import WordgenError
from wordgen.support.sources import Source
from wordgen.support.spec import Spec
from wordgen.words.frequency import has_frequencies

_MOST_PAGES_AT_ONCE = 80  # of each document, where there is no run file to draw the others from
_MOST_BYTES = 150 * 2**20  # of files in one reply


class Order(Form, kw_only=True):
    """With a run file, its puzzles are kept and `values` change only their layout."""

    run: bytes = b""
    document: int = 0
    page: int = 0
    with_pages: bool = False  # files come with their preview, as when making takes minutes
    zipped: bool = False  # all the files come as one
    edit: dict[str, Value | list[Value]] = field(default_factory=dict)


def preview(request: Order, job: Job) -> dict[str, Any]:
    """What would be made, with the page that was asked for. No file is drawn."""
    made, spec, command = _make(request, job)
    with checking_remedies(made.product, spec) if spec else nullcontext():
        shown = _pages(made, request, job)
    return shown | _remarks(made, job) | {"command": command}


def page(request: Order, job: Job) -> dict[str, Any]:
    """Another page of a preview, drawn from the run file that came with it."""
    run = _opened(request)
    options = run.layout.options
    values = {k: v for k, v in request.values.items() if k in options and not options[k].stored}
    made = reprint(run, changes_for(run.layout, values), request.folder, job)
    return {"pages": _one_page(list(made.product.pages(made.run)), request)}


def files(request: Order, job: Job) -> dict[str, Any]:
    """Every file that the command would write. A folder of them comes as a ZIP file."""
    made, _, command = _make(request, job)
    stem, named, size = made.product.stem, {}, 0
    for option, content in made.product.named_files(made.run).items():
        named[saved_name(request.values[option])] = content
    for suffix, content in made.files:
        named[stem + suffix] = content
        if (size := size + len(content)) > _MOST_BYTES:
            text = "the files pass {size} MB, the studio's limit. Ask for fewer at once."
            raise WordgenError("too-much-work", text, size=_MOST_BYTES // 2**20)
    if request.run:
        named.setdefault(stem + RUN_FILE, request.run)
    packed = {f"{stem}.zip": _zip(named.items())} if request.zipped else _folders_zipped(named)
    shown = _pages(made, request, job) if request.with_pages else {}
    listed = [{"name": name, "data": data} for name, data in packed.items()]
    return shown | _remarks(made, job) | {"command": command, "files": listed}


def redraw(request: Order, job: Job) -> dict[str, Any]:
    """The run file with one game changed, as `edit` says."""
    from wordgen.products.redraw import Edit, apply_edit

    run = _opened(request)
    edit = with_seed(Edit().changed(request.edit, request.folder))
    changes = apply_edit(run, edit, job)
    _refuse_faults(run, job)
    return {"run": encode_run(run), "changes": changes, "warnings": all_shown(job.warnings)}


def open_run(request: Order, job: Job) -> dict[str, Any]:
    """Which product a run file belongs to."""
    return {"product": _opened(request).kind}


def _make(request: Order, job: Job) -> tuple[Made, Spec | None, str]:
    if request.run:
        run = _opened(request)
        _refuse_faults(run, job)
        made = reprint(run, changes_for(run.layout, request.values), request.folder, job)
        return made, None, command_line(["render", run.kind + RUN_FILE], request.values)
    product, spec, values = request.maker(), with_seed(request.spec()), request.typed()
    if "seed" in spec.options and not spec.options["seed"].hidden:
        values["seed"] = vars(spec).get("seed")
    command = command_line(request.product.split(), values, product.argument)
    if "dictionary" in values and not has_frequencies("en"):
        text = "telling common words from rare ones needs the installed version of wordgen."
        job.note("needs-installing", text)
    return produce(product, spec, job), spec, command


def _opened(request: Order) -> Run[Any]:
    return decode_run(Source("", request.run))


def _refuse_faults(run: Run[Any], job: Job) -> None:
    if faults := list(islice(faults_of(run, job), 3)):
        text = "this run file has faults, such as {faults}. Open an undamaged copy."
        raise WordgenError("faulty-run", text, faults=faults)


def _pages(made: Made, request: Order, job: Job) -> dict[str, Any]:
    documents = [one for one in made.product.pages(made.run) if one.length]
    if isinstance(made.product, PuzzleProduct):
        shown = {"pages": _one_page(documents, request)} | _puzzles(made.run)
    else:
        documents = [one._replace(length=min(one.length, _MOST_PAGES_AT_ONCE)) for one in documents]
        places = [(at, index) for at, one in enumerate(documents) for index in range(one.length)]
        drawing = job.progress(places, len(places), "Drawing pages")
        shown = {"pages": [_drawn(documents, *place) for place in drawing]}
    return shown | {"documents": [{"title": one.title, "length": one.length} for one in documents]}


def _one_page(documents: list[Pages], request: Order) -> list[dict[str, Any]]:
    """The page asked for, or the nearest that there is."""
    at = max(0, min(request.document, len(documents) - 1))
    return [_drawn(documents, at, max(0, min(request.page, documents[at].length - 1)))]


def _drawn(documents: list[Pages], at: int, index: int) -> dict[str, Any]:
    svg = write_svg(documents[at].draw(index), documents[at].title).decode()
    return {"document": at, "page": index, "svg": svg}


def _puzzles(run: Run[Any]) -> dict[str, Any]:
    stored = run.layout.stored({})
    return {
        "run": encode_run(run),
        "layout": {k: v if isinstance(v, str | int | float) else "" for k, v in stored.items()},
        "puzzles": [
            {"title": puzzle.title, "words": [word.text for word in puzzle.words]}
            for puzzle in run.puzzles
        ],
    }


def _remarks(made: Made, job: Job) -> dict[str, Any]:
    summary = made.product.summary(made.run)
    return {
        "made": list(map(sentence, summary.made)),
        "advice": list(map(sentence, summary.advice)),
        "failed": summary.failed,
        "notes": all_shown(job.notes),
        "warnings": all_shown(job.warnings),
    }


def _folders_zipped(named: dict[str, bytes]) -> dict[str, bytes]:
    packed = {name: data for name, data in named.items() if "/" not in name}
    for folder in dict.fromkeys(name.partition("/")[0] for name in named if "/" in name):
        packed[f"{folder}.zip"] = _zip(f for f in named.items() if f[0].startswith(f"{folder}/"))
    return packed


def _zip(members: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members:
            archive.writestr(name, data)
    return buffer.getvalue()
