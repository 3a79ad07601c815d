"""Opening a PDF, and the rules of PDF/X-1a that apply to the file as a whole."""

import io
import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pypdf import PdfReader

from wordgen.preflight.resources import entry
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.solver import Fault

_LARGEST_STREAM = 4 * limits.IMAGE_PIXELS + 1
_IDENTITY = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
_BANNED_FILTERS = ("/LZWDecode", "/JBIG2Decode", "/JPXDecode")
_BANNED_PARTS = {
    "/AA": "actions",
    "/AcroForm": "a form",
    "/OCProperties": "layers",
    "/JavaScript": "JavaScript",
    "/EmbeddedFiles": "attached files",
}


class _Complaints(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise ValueError(record.getMessage())


@contextmanager
def reading(source: str) -> Iterator[None]:
    """Whatever pypdf would repair or skip is an error here: a printer's software may not."""
    logger, handler = logging.getLogger("pypdf"), _Complaints(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    except (WordgenError, MemoryError):
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)[:100]
        raise WordgenError(
            "unreadable-pdf",
            "not a readable PDF ({cause}). Make it again from its run file.",
            source=source,
            cause=cause or type(error).__name__,
        ) from None
    finally:
        logger.removeHandler(handler)


def open_pdf(data: bytes) -> Any:
    """pypdf's reader. Call this, and use what it gives, within `reading`."""
    reader = PdfReader(io.BytesIO(data))  # `strict` would refuse a sound linearised file
    if reader.is_encrypted:
        raise ValueError("it is encrypted")
    return reader


def check_streams(reader: Any) -> None:
    """Raises if compressed data fails its checksum, which pypdf and viewers pass over."""
    for item in _objects(reader):
        if entry(item, "/Filter") in ("/FlateDecode", ["/FlateDecode"]) and hasattr(item, "_data"):
            unpacker = zlib.decompressobj()
            unpacker.decompress(item._data, _LARGEST_STREAM)
            if not unpacker.eof:
                raise ValueError("compressed data is cut short or too large")


def _objects(reader: Any) -> Iterator[Any]:
    objects = map(reader.get_object, list(reader.xref.get(0, ())))
    return (item for item in objects if isinstance(item, dict))


def information(reader: Any) -> Any:
    """The dictionary that holds the title, the dates and the like."""
    return entry(reader.trailer, "/Info", {})


def is_for_press(reader: Any) -> bool:
    """Any one sign is enough, so that a press file which has lost the others is still judged."""
    return (
        "/OutputIntents" in reader.root_object
        or not _IDENTITY.keys().isdisjoint(information(reader))
        or any("/BleedBox" in page and "/TrimBox" in page for page in reader.pages[:1])
    )


def page_setup_faults(page: Any) -> Iterator[Fault]:
    """Settings that would make a page print otherwise than it is drawn."""
    if entry(page, "/Rotate", 0) % 360 or entry(page, "/UserUnit", 1) != 1:
        yield Fault("boxes", "the page is set to be turned or scaled")
    if any(entry(note.get_object(), "/Subtype") != "/Link" for note in entry(page, "/Annots", ())):
        yield Fault("annotation", "it has a comment or stamp, which may print over the page")


def pdfx_faults(reader: Any, condition: str) -> Iterator[Fault]:
    """`condition` is the name that the OutputIntent should have, or "" for any."""
    root, info = reader.root_object, information(reader)
    version = max(reader.pdf_header[5:8], entry(root, "/Version", "/")[1:])
    if version > "1.3":
        yield Fault("pdfx", f"it is PDF {version}; PDF/X-1a:2001 is PDF 1.3")
    for key, value in _IDENTITY.items():
        if entry(info, key) != value:
            yield Fault("document-keys", f"{key[1:]} is not {value}")
    for key in ("/Title", "/CreationDate", "/ModDate"):
        if not entry(info, key):
            yield Fault("document-keys", f"there is no {key[1:]}")
    if entry(info, "/Trapped") not in ("/True", "/False"):
        yield Fault("document-keys", "Trapped is neither True nor False")
    if not entry(reader.trailer, "/ID"):
        yield Fault("document-keys", "there is no document ID")
    yield from _intent_faults(root, condition)
    parts = {*root, *entry(root, "/Names", {}), *(key for page in reader.pages for key in page)}
    if "/S" in entry(root, "/OpenAction", {}):
        parts.add("/AA")
    for key in sorted(_BANNED_PARTS.keys() & parts):
        yield Fault("pdfx", f"it has {_BANNED_PARTS[key]}")
    if any(entry(page, "/Annots") for page in reader.pages):
        yield Fault("pdfx", "it has links or other annotations")
    for name in sorted(_filters(reader).intersection(_BANNED_FILTERS)):
        yield Fault("pdfx", f"it uses {name[1:]} compression")


def _intent_faults(root: Any, condition: str) -> Iterator[Fault]:
    intents = [intent.get_object() for intent in entry(root, "/OutputIntents", ())]
    intents = [intent for intent in intents if entry(intent, "/S") == "/GTS_PDFX"]
    if len(intents) != 1:
        yield Fault("output-intent", f"it has {len(intents)} PDF/X OutputIntents, and needs one")
    elif not (named := entry(intents[0], "/OutputConditionIdentifier")):
        yield Fault("output-intent", "the OutputIntent names no print condition")
    elif condition and named != condition:
        yield Fault("output-intent", f"the print condition is {named}; the run's is {condition}")
    elif not {"/RegistryName", "/DestOutputProfile"} & intents[0].keys():
        yield Fault("output-intent", "the OutputIntent has neither a registry nor a profile")


def _filters(reader: Any) -> set[str]:
    found: set[str] = set()
    for item in _objects(reader):
        names = entry(item, "/Filter", [])
        found.update(names if isinstance(names, list) else [names])
    return found
