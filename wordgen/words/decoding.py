"""From a file's bytes to clean text."""

import codecs
import re
import unicodedata
from collections import Counter
from contextlib import suppress

from wordgen.support.errors import WordgenError
from wordgen.words.alphabets import ALPHABETS
from wordgen.words.guessing import SAMPLE, fit
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_ENDS = "[\r\v\f\x1c-\x1e\x85\u2028\u2029]"
_CONTROL = "[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]"
_INVISIBLE = (
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufffc]"
)
_SPACES = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
# In log likelihood: the lead that Windows code pages start with, and Western Europe's over those.
_WINDOWS_LEAD = 5.0
_WESTERN_LEAD = 4.0
_ODD_CASE = 6.0


def decode(data: bytes, source: str, options: ReadOptions, notes: list[str]) -> str:
    """Try a byte-order mark, --encoding, UTF-8, then the code page that fits the language."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or options.encoding or _wide_encoding(data)
    if encoding:
        text = _decode_as(data, encoding, source)
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _decode_legacy(data, source, options.lang, notes)
    if not text.isascii() and not options.encoding:
        text = _undo_double_encoding(text, source, notes)
    return clean(text.rstrip("\x1a\0"), source)


def clean(text: str, source: str) -> str:
    """Plain line ends and spaces, composed accents, and nothing invisible."""
    text = text.replace("\r\n", "\n")
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    text = re.sub(_LINE_ENDS, "\n", text)
    if found := re.search(_CONTROL, text):
        raise WordgenError(
            f"{_where(source, text, found.start())}: holds a control character "
            f"(U+{ord(found[0]):04X}), so it is not plain text. Save it as UTF-8 text, or name "
            "its encoding with --encoding."
        )
    if (lost := text.find("\ufffd")) >= 0:
        raise WordgenError(
            f"{_where(source, text, lost)}: a letter was lost when this was saved (U+FFFD stands "
            "in its place). Type it again and save as UTF-8."
        )
    return unicodedata.normalize("NFC", re.sub(_SPACES, " ", re.sub(_INVISIBLE, "", text)))


def _where(source: str, text: str, position: int) -> str:
    line = text.count("\n", 0, position) + 1
    return f"{source}, line {line}" if "\n" in text else source


def _decode_as(data: bytes, encoding: str, source: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WordgenError(
            f"{source}, line {line}: not valid {encoding.removesuffix('-sig')} text. "
            "Save the file again as UTF-8, or name its encoding with --encoding."
        ) from None
    except (LookupError, ValueError):
        raise WordgenError(
            f"--encoding {encoding!r} is not known. Use a name such as utf-8, cp1252 or mac-roman."
        ) from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark: in our scripts, the high bytes are all but zero."""
    head = data[:4096]
    if len(head) < 4 or min(head) > 4:
        return None
    for encoding, high_bytes in (
        ("utf-32-le", head[2::4] + head[3::4]),
        ("utf-32-be", head[0::4] + head[1::4]),
        ("utf-16-le", head[1::2]),
        ("utf-16-be", head[0::2]),
    ):
        if sum(byte <= 4 for byte in high_bytes) >= 0.75 * len(high_bytes):
            return encoding
    return None


def _decode_legacy(data: bytes, source: str, lang: str | None, notes: list[str]) -> str:
    lenient = data[: 2**20].decode(errors="replace")
    broken = lenient.count("\ufffd")
    if len(re.findall("[\xc0-\u017f\u0386-\u045f‘’]", lenient)) >= broken > 0:
        return _decode_as(data, "utf-8", source)  # UTF-8 but for a few bytes: say where

    # Judge by the lines that have accents: a long file may start with none.
    start = re.search(b"[\x80-\xff]", data)
    sample = data[max(0, start.start() - 200) if start else 0 :][:SAMPLE]
    codes = [get_language(lang).code] if lang else list(ALPHABETS)
    if codes in (["sr"], ["sh"]):
        codes = ["sr", "sh"]
    scores: dict[str, float] = {}
    for encoding in dict.fromkeys(page for code in codes for page in ALPHABETS[code].code_pages):
        with suppress(UnicodeDecodeError):
            users = [code for code in codes if encoding in ALPHABETS[code].code_pages]
            scores[encoding] = _score(sample.decode(encoding), encoding, users)
    encoding = max(scores, key=scores.__getitem__, default="utf-8")
    text = _decode_as(data, encoding, source)
    shown = clean(text.rstrip("\x1a\0"), source)[:SAMPLE].split()
    example = next((f", which gives {word[:40]!r}" for word in shown if not word.isascii()), "")
    remedy = "--encoding" if lang else "--lang or --encoding"
    notes.append(f"{source}: not UTF-8, so read as {encoding}{example}. If wrong, give {remedy}.")
    return text


def _score(text: str, encoding: str, codes: list[str]) -> float:
    text = unicodedata.normalize("NFC", text)
    chars = Counter(text)
    score = max(fit(chars, code) for code in codes)
    # A wrong code page puts capitals, quotation marks and bullets inside words.
    for before, char, after in zip(text, text[1:], text[2:] + " ", strict=False):
        if not (before.isascii() and char.isascii()) and before.isalpha():
            odd_capital = before.islower() and char.isupper()
            odd_mark = char in "‘“”„«»•…€£°¿¡" and after.isalpha()
            score -= _ODD_CASE * (odd_capital or odd_mark)
    if encoding.startswith("cp125"):
        score += _WINDOWS_LEAD + _WESTERN_LEAD * (encoding == "cp1252")
    return score


def _undo_double_encoding(text: str, source: str, notes: list[str]) -> str:
    """Repair UTF-8 that a spreadsheet opened as Windows-1252 and saved again (cafÃ©)."""
    if not re.search("[ÂÃÄÅÎÏÐÑâï][^\0-\x7f\xc0-\xff]", text[:SAMPLE]):
        return text
    try:
        raw = b"".join(char.encode("latin-1" if char <= "\xff" else "cp1252") for char in text)
        repaired = raw.decode()
    except UnicodeError:
        return text
    notes.append(
        f"{source}: its accents were garbled by an earlier save (such as Ã© for é) and have been "
        "repaired. To read it as it stands, give --encoding utf-8."
    )
    return repaired
