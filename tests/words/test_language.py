import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.samples import answers, noted
from wordgen.support.errors import WordgenError
from wordgen.words.frequency import zipf
from wordgen.words.language import ACCENTS, get_language, language_codes


@pytest.mark.parametrize(
    ("code", "text", "auto", "keep", "drop"),
    [
        ("en", "crème-brûlée", "CREMEBRULEE", "CRÈMEBRÛLÉE", "CREMEBRULEE"),
        ("en", "H₂O ﬁlter™", "H2OFILTER", "H2OFILTER", "H2OFILTER"),
        ("es", "¡cigüen\u0303a!", "CIGUEÑA", "CIGÜEÑA", "CIGUENA"),
        ("fr", "l’œuf à ça", "LOEUFACA", "LŒUFÀÇA", "LOEUFACA"),
        ("de", "Größe", "GRÖSSE", "GRÖSSE", "GROESSE"),
        ("hu", "szőlő", "SZŐLŐ", "SZŐLŐ", "SZOLO"),
        ("tr", "kâğıt iş", "KAĞITİŞ", "KÂĞITİŞ", "KAGITİS"),
        ("ro", "ţară", "ȚARĂ", "ȚARĂ", "TARA"),
        ("pl", "łódź", "ŁÓDŹ", "ŁÓDŹ", "LODZ"),
        ("nl", "ĳs", "IJS", "IJS", "IJS"),
        ("ca", "col·legi", "COLLEGI", "COLLEGI", "COLLEGI"),
        ("vi", "Việt đỏ", "VIÊTĐO", "VIỆTĐỎ", "VIETDO"),
        ("el", "ταΐζω φως", "ΤΑΙΖΩΦΩΣ", "ΤΑΪΖΩΦΩΣ", "ΤΑΙΖΩΦΩΣ"),
        ("ru", "ёлочны\u0301й", "ЁЛОЧНЫЙ", "ЁЛОЧНЫЙ", "ЕЛОЧНЫЙ"),
        ("uk", "мʼяч її", "МЯЧЇЇ", "МЯЧЇЇ", "МЯЧЇЇ"),
    ],
)
def test_answers(code, text, auto, keep, drop):
    assert [get_language(code, accents).answer(text) for accents in ACCENTS] == [auto, keep, drop]


def test_capitals_for_display():
    assert get_language("tr").upper("iyi, ılık") == "İYİ, ILIK"
    assert get_language("el").upper("τσάι, νερό") == "ΤΣΑΪ, ΝΕΡΟ"
    assert get_language("fr").upper("l'été") == "L'ÉTÉ"


def test_small_letters():
    assert get_language("tr").lower("İKI") == "ikı"
    assert get_language("el").lower("ΦΩΣ") == "φωσ"


@pytest.mark.parametrize("accents", ACCENTS)
@pytest.mark.parametrize("code", language_codes())
def test_filler_letters_are_cells_of_the_language(code, accents):
    language = get_language(code, accents)
    letters = "".join(language.letters)
    assert language.answer(letters) == language.answer(language.lower(letters)) == letters
    assert sum(language.letters.values()) == pytest.approx(1)
    assert 0.3 < sum(language.letters[vowel] for vowel in language.vowels) < 0.56
    assert pickle.loads(pickle.dumps(language)) == language


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(language_codes()),
    st.sampled_from(ACCENTS),
    st.lists(st.text(st.characters(max_codepoint=0x52F), max_size=12), max_size=4),
)
def test_any_text_spells_whole_cells(code, accents, texts):
    language = get_language(code, accents)
    spelled = [language.answer(text) for text in texts]
    assert language.answers(texts) == spelled
    for answer in spelled:
        assert answer == "" or answer.isalnum()
        assert len(language.lower(answer)) == len(answer)


def test_every_wordfreq_language_in_our_scripts_is_covered():
    import wordfreq
    from wordfreq.language_info import get_language_info

    for code in wordfreq.available_languages():
        if get_language_info(code)["script"] in ("Latn", "Grek", "Cyrl"):
            assert get_language(code).code == code
        else:
            with pytest.raises(WordgenError, match="cannot be printed properly"):
                get_language(code)


def test_other_ways_to_name_a_language():
    names = ["en-GB", "pt_BR.UTF-8", "NO", "hr", "sr", "sr-Latn", "German"]
    assert [get_language(name).code for name in names] == ["en", "pt", "nb", "sh", "sr", "sh", "de"]
    with pytest.raises(WordgenError, match="Use one of bg"):
        get_language("xx")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("βουνό", "el"),
        ("дом\nкот", "ru"),
        ("їжак\nкіт", "uk"),
        ("ђак\nкућа", "sr"),
        ("ѕвезда\nкуќа", "mk"),
        ("ъгъл\nкъща\nпът\nмъж\nвълк", "bg"),
    ],
)
def test_the_script_decides_when_no_language_is_given(read, text, code):
    assert read(text).lang == code


def test_serbian_follows_the_script_of_the_list(read):
    assert read("kuća", lang="sr").lang == "sh"
    assert read("кућа", lang="hr").lang == "sr"
    assert zipf("кућа", "sr") == zipf("kuća", "hr") > 4


def test_foreign_accents_are_never_dropped_silently(read):
    assert noted(read("piña"), "PINA", "--lang", "--accents")
    assert noted(read("piña", lang="fr"), "PINA")
    assert read("limón", lang="es").notes == []
    assert answers(read("piña", accents="keep")) == ["PIÑA"]
    assert noted(read("дом", lang="de"), "Cyrillic")


@pytest.mark.parametrize(
    ("word", "message"), [("שלום", "right to left"), ("قط", "right to left"), ("猫", "Chinese")]
)
def test_other_scripts_are_refused(read, word, message):
    with pytest.raises(WordgenError, match=f"line 2: .*{message}"):
        read(f"cat\n{word}\n")


def test_common_paths_load_no_heavy_library(save):
    code = (
        "import sys; from wordgen.words import reader, themes, blocklist, language as l;"
        "reader.read_lists(sys.argv[1:], reader.ReadOptions()); hu = l.get_language('hu');"
        "blocklist.load_blocklist(hu); themes.load_theme(themes.theme_names('hu')[0], hu);"
        "print({'wordfreq', 'openpyxl', 'yaml'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, save("1. cat: purrs\n2. dog")]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "set()\n"
