"""The words that people put above a list, in the commonest languages."""

import re
from functools import lru_cache

from wordgen.words.spelling import spell


def key(text: str) -> str:
    """A heading without its case, accents, spaces or punctuation."""
    return spell(text, "en", "auto")


def _keys(names: str) -> frozenset[str]:
    return frozenset(map(key, names.split()))


WORD = _keys(
    "word words wordlist term terms vocabulary vocab spelling spellings keyword keywords headword "
    "lemma palabra palabras término vocabulario mot mots terme vocabulaire wort wörter begriff "
    "vokabel vokabeln szó szavak kifejezés parola parole palavra palavras woord woorden ord sana "
    "sanat słowo słowa wyraz slovo slova cuvânt cuvinte kelime sözcük λέξη λέξεις слово слова "
    "дума думи riječ reč реч"
)
# These head the words only in a table where nothing above does.
MAYBE_WORD = _keys("answer answers entry entries text name item phrase solution front")
CLUE = _keys(
    "clue clues definition definitions meaning meanings hint hints description translation "
    "question explanation gloss back pista definición significado indice définition hinweis "
    "bedeutung erklärung meghatározás jelentés definizione dica definição betekenis definicja "
    "znaczenie anlam ipucu ορισμός подсказка определение значение визначення"
)
OTHER = _keys(
    "no nr num number id index n rank week unit lesson level grade category theme topic type class "
    "pos partofspeech note notes comment comments example sentence frequency count length letters "
    "date difficulty page score points sorszám número nummer номер"
)
_TITLE_WORDS = WORD | _keys(
    "week unit lesson chapter list class grade year homework wordsearch puzzle topic theme semana "
    "unidad lección lista semaine leçon liste woche lektion klasse hét lecke osztály неделя урок "
    "список класс εβδομάδα μάθημα"
)
_SURE_TITLE_WORDS = _keys("words wordlist vocabulary vocab spellings wordsearch")


@lru_cache(maxsize=1024)
def role(heading: str) -> str | None:
    """What a column so headed holds: word, maybe (a word), clue or other."""
    if len(heading) > 40:
        return None
    if heading in ("#", "№"):
        return "other"
    whole = key(re.sub(r"\(.*\)|\d+$", "", heading))
    for name, names in (("word", WORD), ("clue", CLUE), ("maybe", MAYBE_WORD), ("other", OTHER)):
        if whole in names:
            return name
    parts = [key(part) for part in re.split(r"[\s_/-]+", heading)]
    if len(parts) > 3:
        return None
    if CLUE.intersection(parts):
        return "clue"
    if parts[-1] in OTHER:  # word count, example sentence
        return "other"
    return "maybe" if WORD.intersection(parts) else None


def reads_like_title(text: str) -> bool:
    """True for "Week 12" and "Animal words", but not for "leap year" or "word order"."""
    parts = [key(part) for part in re.findall(r"[^\W\d]+|\d+", text)]
    if len(parts) < 2 or (text[0].islower() and not any(map(str.isdigit, parts))):
        return False
    if any(map(str.isdigit, parts)):
        return not _TITLE_WORDS.isdisjoint(parts)
    return not _SURE_TITLE_WORDS.isdisjoint(parts) or (parts[-1] == "LIST" and parts[-2] in WORD)
