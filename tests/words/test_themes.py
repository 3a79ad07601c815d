from itertools import combinations
from pathlib import Path

import pytest

from wordgen.render.colours import BLACK, Colour
from wordgen.support.errors import WordgenError
from wordgen.words import themes as bundled
from wordgen.words.blocklist import load_blocklist
from wordgen.words.dictionary import bundled_words
from wordgen.words.frequency import theme_familiarity, zipf
from wordgen.words.language import ACCENTS, get_language
from wordgen.words.pictures import is_picture
from wordgen.words.themes import all_themes, get_theme, load_theme, theme_languages, theme_names

FEWEST_THEMES = {"de": 24, "en": 125, "es": 24, "fr": 24, "hu": 24}
BEYOND_DICTIONARY = Path(__file__).with_name("theme_words_beyond_dictionary.txt")
every_language = pytest.mark.parametrize("code", FEWEST_THEMES)


def themes(code, accents="auto"):
    return [load_theme(name, get_language(code, accents)) for name in theme_names(code)]


def words(code):
    return {word for theme in all_themes(code) for word in theme.words}


def test_every_language_with_themes_is_tested():
    assert theme_languages() == list(FEWEST_THEMES)


@every_language
def test_enough_themes_of_enough_different_words(code):
    assert len({theme.title for theme in themes(code)}) == len(themes(code)) >= FEWEST_THEMES[code]
    for name, theme in zip(theme_names(code), themes(code), strict=True):
        assert len(theme.entries) == len(get_theme(name, code).words) >= 45, name


def test_english_is_spelt_as_in_the_bundled_dictionary():
    answer = get_language("en").answer
    _, listed = BEYOND_DICTIONARY.read_text(encoding="utf-8").split("\n", 1)
    assert set(listed.split()) <= words("en")
    known = set(map(answer, [*bundled_words(), *listed.split()]))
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
    remedy = "run: python scripts/build_frequency.py"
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
    with pytest.raises(WordgenError, match=r"no themes in Polish.*`words`"):
        theme_names("pl")


def test_a_loaded_theme_leads_back_to_its_pictures_and_colours():
    loaded = load_theme("FAIRY TALES", get_language("en"))
    assert "castle" in get_theme(loaded.theme, loaded.lang).pictures
    assert get_theme("", "en") is get_theme("../de/sport", "en") is get_theme("art", "pl") is None


@every_language
def test_each_theme_has_pictures_and_a_readable_palette_of_its_own(code):
    for theme in all_themes(code):
        assert len(set(theme.pictures)) >= 4, theme.name
        assert [name for name in theme.pictures if not is_picture(name)] == []
        dark, bright, pale = (Colour.parse(text).contrast(BLACK) for text in theme.palette)
        assert pale / dark >= 4.5, theme.name
        assert bright >= 7, theme.name
    assert len({theme.palette for theme in all_themes(code)}) == len(theme_names(code))


def test_loading_a_theme_reads_no_other():
    bundled._read.cache_clear()
    load_theme(theme_names("en")[0], get_language("en"))
    assert bundled._read.cache_info().currsize == 1


@pytest.mark.parametrize(
    ("code", "titles"),
    [
        ("en", "Christmas, Easter, Halloween, Diwali, Eid, Hanukkah, Lunar New Year"),
        ("en", "Spring, Summer, Autumn, Winter, The Romans, Ancient Egypt, The Water Cycle"),
        ("de", "Frühling, Sommer, Herbst, Winter"),
        ("es", "La primavera, El verano, El otoño, El invierno"),
        ("fr", "Le printemps, L’été, L’automne, L’hiver"),
        ("hu", "Tavasz, Nyár, Ősz, Tél"),
    ],
)
def test_festivals_seasons_and_school_topics_are_there(code, titles):
    assert set(titles.split(", ")) <= {theme.title for theme in all_themes(code)}


def test_english_themes_have_short_and_long_words_for_cards_and_differ_from_each_other():
    for theme in themes("en"):
        assert sum(3 <= entry.length <= 5 for entry in theme.entries) >= 20, theme.title
        assert sum(8 <= entry.length <= 10 for entry in theme.entries) >= 6, theme.title
        assert all(3 <= entry.length <= 10 for entry in theme.entries), theme.title
    for one, other in combinations(all_themes("en"), 2):
        assert len(set(one.words) & set(other.words)) <= 12, (one.name, other.name)


@every_language
def test_every_theme_has_the_mix_of_lengths_that_a_wheel_draws(code):
    for theme in themes(code):
        assert sum(3 <= entry.length <= 5 for entry in theme.entries) >= 16, theme.title
        assert sum(7 <= entry.length <= 9 for entry in theme.entries) >= 8, theme.title
