import pytest

from wordgen.support.errors import WordgenError
from wordgen.words.blocklist import load_blocklist
from wordgen.words.dictionary import bundled_words
from wordgen.words.frequency import theme_familiarity, zipf
from wordgen.words.language import ACCENTS, get_language
from wordgen.words.themes import load_theme, read_theme, theme_languages, theme_names

FEWEST_THEMES = {"de": 20, "en": 40, "es": 20, "fr": 20, "hu": 20}
every_language = pytest.mark.parametrize("code", FEWEST_THEMES)


def themes(code, accents="auto"):
    return [load_theme(name, get_language(code, accents)) for name in theme_names(code)]


def words(code):
    return {word for name in theme_names(code) for word in read_theme(code, name)[1]}


def test_every_language_with_themes_is_tested():
    assert theme_languages() == list(FEWEST_THEMES)


@every_language
def test_enough_themes_of_enough_different_words(code):
    assert len({theme.title for theme in themes(code)}) == len(themes(code)) >= FEWEST_THEMES[code]
    for name, theme in zip(theme_names(code), themes(code), strict=True):
        assert len(theme.entries) == len(read_theme(code, name)[1]) >= 45, name


def test_english_is_spelt_as_in_the_bundled_dictionary():
    answer = get_language("en").answer
    known = set(map(answer, bundled_words()))
    parts = {part for word in words("en") for part in word.replace("-", " ").split()}
    assert {part for part in parts if answer(part) not in known} == set()


@every_language
@pytest.mark.parametrize("accents", ACCENTS)
def test_no_theme_word_is_blocklisted(code, accents):
    blocked = load_blocklist(get_language(code, accents))
    listed = [entry for theme in themes(code, accents) for entry in theme.entries]
    assert [e.text for e in listed if e.answer in blocked or e.answer[::-1] in blocked] == []


@every_language
def test_the_familiarity_table_is_complete(code):
    remedy = "run: python scripts/build_frequency.py themes"
    assert set(theme_familiarity(code)) == words(code), remedy
    for entry in themes(code)[0].entries:
        assert entry.familiarity == pytest.approx(zipf(entry.text, code), abs=0.051)


@every_language
def test_themes_are_found_by_slug_or_title_in_any_case(code):
    language = get_language(code)
    for name, theme in zip(theme_names(code), themes(code), strict=True):
        assert load_theme(name.upper(), language) == theme
        assert load_theme(theme.title.upper(), language) == theme


def test_an_unknown_theme_gets_a_suggestion():
    name = max(theme_names("en"), key=len)
    with pytest.raises(WordgenError, match=f"Did you mean {name}"):
        load_theme(name[:2] + name[3:], get_language("en"))
    with pytest.raises(WordgenError, match="no English theme"):
        load_theme("../../dictionary/scowl-50", get_language("en"))


def test_a_language_without_themes():
    with pytest.raises(WordgenError, match=r"no themes in Polish.*--words"):
        theme_names("pl")
