import pytest

from wordgen.words.blocklist import load_blocklist
from wordgen.words.language import get_language, language_codes

ENGLISH = get_language("en")


def test_english_has_inflections_and_no_innocent_words():
    blocked = load_blocklist(ENGLISH)
    assert {"ASS", "SHIT", "SHITS", "FUCK", "BITCH"} <= blocked
    assert blocked.isdisjoint({"GRAPE", "CLASS", "CAT"})


@pytest.mark.parametrize("code", language_codes())
def test_entries_are_answers_and_latin_scripts_get_english(code):
    language = get_language(code)
    blocked = load_blocklist(language)
    assert all(len(word) >= 3 and word.isalnum() and word == word.upper() for word in blocked)
    assert (load_blocklist(ENGLISH) <= blocked) == (language.script == "Latin")
    assert blocked


def test_turkish_blocks_english_with_either_i():
    assert {"SHIT", "SHİT"} <= load_blocklist(get_language("tr"))


def test_block_and_allow():
    blocked = load_blocklist(ENGLISH, block=["Home work", "ox"], allow=["Ass"])
    assert blocked ^ load_blocklist(ENGLISH) == {"HOMEWORK", "ASS"}


def test_spellings_without_accents_are_blocked_too():
    german = get_language("de")
    assert load_blocklist(german, ["Rübe"]) - load_blocklist(german) == {"RÜBE", "RUBE", "RUEBE"}
    assert "ЕЛКА" in load_blocklist(get_language("ru"), ["ёлка"])
