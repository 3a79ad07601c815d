"""What each language writes with."""

from typing import NamedTuple


class Alphabet(NamedTuple):
    name: str
    script: str
    letters: str  # capitals that count as letters of their own
    accented: str  # capitals that it writes, but whose accents its puzzles usually drop
    vowels: str  # without accents: an accented vowel is a vowel too
    code_pages: tuple[str, ...]  # the Windows one first


_WESTERN = ("cp1252", "mac_roman", "cp850")
_CENTRAL = ("cp1250", "iso8859_2", "cp852", "mac_latin2")
_BALTIC = ("cp1257", "iso8859_4", "cp775")
_TURKISH = ("cp1254", "cp857", "mac_turkish")
_GREEK = ("cp1253", "iso8859_7", "cp737", "mac_greek")
_CYRILLIC = ("cp1251", "koi8_u", "cp866", "iso8859_5", "mac_cyrillic")


def _latin(
    name: str,
    own: str = "",
    accented: str = "",
    code_pages: tuple[str, ...] = _WESTERN,
    vowels: str = "AEIOU",
) -> Alphabet:
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + own
    return Alphabet(name, "Latin", letters, accented, vowels, code_pages)


def _cyrillic(name: str, letters: str, vowels: str, accented: str = "") -> Alphabet:
    return Alphabet(name, "Cyrillic", letters, accented, vowels, _CYRILLIC)


_WITH_Y = "AEIOUY"
_VIETNAMESE_TONES = "ÀÁẢÃẠẰẮẲẴẶẦẤẨẪẬÈÉẺẼẸỀẾỂỄỆÌÍỈĨỊÒÓỎÕỌỒỐỔỖỘỜỚỞỠỢÙÚỦŨỤỪỨỬỮỰỲÝỶỸỴ"

ALPHABETS = {
    "bg": _cyrillic("Bulgarian", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "АЕИОУЪЮЯ", "Ѝ"),
    "ca": _latin("Catalan", "Ç", "ÀÈÉÍÏÒÓÚÜ"),
    "cs": _latin("Czech", "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ", "", _CENTRAL, _WITH_Y),
    "da": _latin("Danish", "ÆØÅ", "É", vowels="AEIOUYÆØ"),
    "de": _latin("German", "ÄÖÜ"),
    "el": Alphabet("Greek", "Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΆΈΉΊΌΎΏΪΫ", "ΑΕΗΙΟΥΩ", _GREEK),
    "en": _latin("English"),
    "es": _latin("Spanish", "Ñ", "ÁÉÍÓÚÜ"),
    "fi": _latin("Finnish", "ÅÄÖ", "ŠŽ", vowels=_WITH_Y),
    "fil": _latin("Filipino", "Ñ"),
    "fr": _latin("French", "", "ÀÂÇÈÉÊËÎÏÔÙÛÜŸŒÆ", (*_WESTERN, "iso8859_15"), "AEIOUYŒÆ"),
    "hu": _latin("Hungarian", "ÁÉÍÓÖŐÚÜŰ", "", _CENTRAL),
    "id": _latin("Indonesian"),
    "is": _latin("Icelandic", "ÁÐÉÍÓÚÝÞÆÖ", vowels="AEIOUYÆ"),
    "it": _latin("Italian", "", "ÀÈÉÌÒÓÙ"),
    "lt": _latin("Lithuanian", "ĄČĘĖĮŠŲŪŽ", "", _BALTIC, _WITH_Y),
    "lv": _latin("Latvian", "ĀČĒĢĪĶĻŅŠŪŽ", "", _BALTIC),
    "mk": _cyrillic("Macedonian", "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ", "АЕИОУ", "ЀЍ"),
    "ms": _latin("Malay"),
    "nb": _latin("Norwegian", "ÆØÅ", "ÉÈÊÓÒÔ", vowels="AEIOUYÆØ"),
    "nl": _latin("Dutch", "", "ÁÄÈÉÊËÍÏÓÖÚÜ"),
    "pl": _latin("Polish", "ĄĆĘŁŃÓŚŹŻ", "", _CENTRAL, _WITH_Y),
    "pt": _latin("Portuguese", "Ç", "ÀÁÂÃÉÊÍÓÔÕÚÜ"),
    "ro": _latin("Romanian", "ĂÂÎȘȚ", "", (*_CENTRAL, "iso8859_16")),
    "ru": _cyrillic("Russian", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕИОУЫЭЮЯ"),
    "sh": _latin("Serbo-Croatian", "ČĆĐŠŽ", "", _CENTRAL),
    "sk": _latin("Slovak", "ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ", "", _CENTRAL, _WITH_Y),
    "sl": _latin("Slovenian", "ČŠŽ", "", _CENTRAL),
    "sr": _cyrillic("Serbian", "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", "АЕИОУ"),
    "sv": _latin("Swedish", "ÅÄÖ", "É", vowels=_WITH_Y),
    "tr": _latin("Turkish", "ÇĞİÖŞÜ", "ÂÎÛ", _TURKISH),
    "uk": _cyrillic("Ukrainian", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІОУЮЯ"),
    "vi": _latin("Vietnamese", "ĂÂĐÊÔƠƯ", _VIETNAMESE_TONES, ("cp1258",), _WITH_Y),
}

ALIASES = {"no": "nb", "nn": "nb", "hr": "sh", "bs": "sh", "hbs": "sh", "tl": "fil"} | {
    "croatian": "sh",
    "bosnian": "sh",
    "tagalog": "fil",
}

# Languages that people will ask for, and that a row of separate letters cannot spell.
UNSUPPORTED = {
    "ar": "Arabic is written from right to left",
    "fa": "Persian is written from right to left",
    "he": "Hebrew is written from right to left",
    "ur": "Urdu is written from right to left",
    "yi": "Yiddish is written from right to left",
    "bn": "Bengali joins its letters into syllables",
    "hi": "Hindi joins its letters into syllables",
    "ko": "Korean joins its letters into syllables",
    "ta": "Tamil joins its letters into syllables",
    "th": "Thai joins its letters into syllables",
    "ja": "Japanese is not written with an alphabet",
    "zh": "Chinese is not written with an alphabet",
}
