"""The words that people put above a column or a list, in the commonest languages."""

import re
import unicodedata
from functools import cache, lru_cache

from wordgen.words.language import get_language, language_codes


def key(text: str) -> str:
    """A heading without its case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).upper()))


_HEADINGS = {
    "word": "word words wordlist term terms vocabulary vocab spelling spellings keyword keywords "
    "headword lemma palabra palabras término vocabulario mot mots terme vocabulaire wort wörter "
    "begriff vokabel vokabeln szó szavak kifejezés parola parole palavra palavras woord woorden "
    "ord sana sanat słowo słowa wyraz slovo slova cuvânt cuvinte kelime sözcük λέξη λέξεις слово "
    "слова дума думи riječ reč реч gair geiriau מילה מילים كلمة الكلمة शब्द 単語 词语 单词 단어",
    # These head the words only in a table where nothing above does.
    "maybe": "answer answers entry entries text name item phrase solution front idiom",
    "clue": "clue clues definition definitions meaning meanings hint hints description translation "
    "question explanation gloss back pista definición significado indice définition hinweis "
    "bedeutung erklärung meghatározás jelentés definizione dica definição betekenis definicja "
    "znaczenie anlam ipucu ορισμός подсказка определение значение визначення traducción traduction "
    "übersetzung הגדרה معنى المعنى अर्थ 意味 意思 뜻",
    "list": "theme themes title puzzle list week deck tema thème thema titre título titel",
    # These name each row's list only if they come first, or their lists are long.
    "group": "topic category categories subject unit lesson set group categoría "
    "catégorie kategorie",
    "chapter": "chapter section part capítulo chapitre kapitel",
    "fact": "fact facts funfact trivia didyouknow",
    "picture": "picture pictures image images emoji photo icon imagen bild",
    "other": "no nr num number id index n rank level grade type class pos partofspeech note notes "
    "comment comments example sentence frequency count length letters date difficulty page score "
    "points tags gender sorszám número nummer номер",
}
_ROLES = {key(name): role for role, names in _HEADINGS.items() for name in names.split()}
_NATIVE = "es:español fr:français de:deutsch it:italiano pt:português nl:nederlands hu:magyar "
_NATIVE += "pl:polski ru:русский cy:cymraeg en:inglés en:anglais en:englisch en:inglese en:angol"
_NUMBERED = (
    "WEEK|UNIT|LESSON|CHAPTER|LIST|CLASS|GRADE|YEAR|HOMEWORK|WORDSEARCH|PUZZLE|TOPIC|THEME|SET|TERM"
    "|GROUP|SEMANA|UNIDAD|LECCION|LISTA|SEMAINE|LECON|LISTE|WOCHE|LEKTION|KLASSE|HET|LECKE|OSZTALY"
    "|НЕДЕЛЯ|УРОК|СПИСОК|КЛАСС|ΕΒΔΟΜΑΔΑ|ΜΑΘΗΜΑ|WORDS?|SPELLINGS?|VOCAB(ULARY)?"
)


@lru_cache(maxsize=1024)
def role(heading: str) -> str | None:
    """What a column so headed holds: a key of `_HEADINGS`, or "language"."""
    if not 0 < len(heading) <= 40:
        return None
    if heading in ("#", "№"):
        return "other"
    if found := _ROLES.get(key(re.sub(r"\(.*\)|\d+$", "", heading))):
        return "other" if found in ("list", "group", "chapter") and heading[-1].isdigit() else found
    if language_named(heading):
        return "language"
    roles = [_ROLES.get(key(part)) for part in re.split(r"[\s_/-]+", heading)]
    if len(roles) > 3:
        return None
    if "clue" in roles:
        return "clue"
    if roles[-1] in ("other", "list", "fact", "picture"):  # word count, puzzle title
        return roles[-1]
    if {"list", "group", "picture"} & {roles[0]} and roles[-1] == "maybe":  # theme name
        return roles[0]
    return "maybe" if "word" in roles else None


def language_named(heading: str) -> str | None:
    """The code for "French", "français" or "French word"."""
    return _languages().get(key(re.sub(r"(?i)[ _](word|term|translation)s?$", "", heading)))


@cache
def _languages() -> dict[str, str]:
    native = {key(pair[3:]): pair[:2] for pair in _NATIVE.split()}
    return native | {key(get_language(code).name): code for code in language_codes()}


def reads_like_title(text: str) -> bool:
    """True for "Week 12" and "Animal words", but not for "leap year" or "word order"."""
    if text.isalpha() or not 0 < len(text) <= 80 or re.search(r"( .*){3}[.!?]$", text):
        return False
    numbered = re.search(r"\d", text)
    if not numbered and text[0].islower():
        return False
    parts = " ".join(map(key, re.findall(r"[^\W\d]+|\d+", text)))
    sure = r"\b(WORDS|WORD ?LIST|WORD ?SEARCH|WORD BANK|VOCAB(ULARY)?|SPELLINGS|SPELLING LIST)\b"
    return bool(re.search(rf"\b({_NUMBERED})\b" if numbered else sure, parts))
