import pytest

from tests.words.samples import workbook
from wordgen.support.errors import WordgenError
from wordgen.words.reader import ReadOptions, read_pupils

CLASS = ["Ann Lee", "Zoë Ng", "Ann Lee"]


def names_in(source, options):
    return [pupil.name for pupil in read_pupils(source, options)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Ann Lee\nZoë Ng\nAnn Lee\n"),
        ("a.txt", "Ann Lee, Zoë Ng, Ann Lee"),
        ("a.txt", "Class 3B:\n1. Ann Lee\n2. Zoë Ng\n3. Ann Lee"),
        ("a.txt", "Name\nAnn Lee\nZoë Ng\nAnn Lee".encode("cp1252")),
        ("a.txt", "Ann\tLee\nZoë\tNg\nAnn\tLee"),
        ("a.csv", "Year 4;\nSurname;First name;Age\nLee;Ann;8\nNg;Zoë;9\nLee;Ann;8"),
        ("a.csv", "Nom,Prénom\nLee,Ann\nNg,Zoë\nLee,Ann"),
        ("a.csv", "1,Ann,Lee,3B\n2,Zoë,Ng,3B\n3,Ann,Lee,3B"),
        ("a.csv", "ID,Student name\n1,Ann Lee\n2,Zoë Ng\n3,Ann Lee"),
        ("a.yaml", "pupils: [Ann Lee, Zoë Ng, Ann Lee]"),
        ("a.json", '[{"name": "Ann Lee"}, {"name": "Zoë Ng"}, {"name": "Ann Lee"}]'),
        ("a.xlsx", workbook(S=[["First", "Last"], *(name.split() for name in CLASS)])),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_registers(save, name, content):
    assert names_in(save(content, name), ReadOptions()) == CLASS


@pytest.mark.parametrize(
    "names", [["Lee, Ann", "Ng, Zoë"], ["A. Oak", "B. Ash"], ["李明", "Оля", "J. Oak", "K. Ash"]]
)
def test_lines_are_kept_as_typed(save, names):
    assert names_in(save("\n".join(names)), ReadOptions()) == names


def test_no_names(save):
    with pytest.raises(WordgenError, match="no names"):
        names_in(save("Name\n"), ReadOptions())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Name,Level\n王小明,easy\nمريم,hard"),
        ("a.csv", "Group;Pupil;Age\neasy;王小明;8\nhard;مريم;9"),
        ("a.txt", "王小明, easy\nمريم, hard"),
        ("a.txt", "王小明 - easy\nمريم - hard"),
        ("a.yaml", "- {name: 王小明, level: easy}\n- {name: مريم, level: hard}"),
    ],
)
def test_levels(save, name, text):
    pupils = read_pupils(save(text, name), ReadOptions())
    assert [pupil[:2] for pupil in pupils] == [("王小明", "easy"), ("مريم", "hard")]


@pytest.mark.parametrize(
    ("name", "content", "first"),
    [
        ("a.csv", "Ann,Lee,Oak\nZoë,Ng,Elm", ["Ann Lee", "Zoë Ng"]),
        ("a.xlsx", workbook(Oak=[["Ann"], ["Bo"]], Elm=[["Cy"]]), ["Ann", "Bo"]),
    ],
    ids=["columns", "tabs"],
)
def test_an_unclear_register_is_asked_about(save, name, content, first):
    file, options = save(content, name), ReadOptions(column="9")  # which is the word list's
    with pytest.raises(WordgenError) as caught:
        read_pupils(file, options)
    changes = caught.value.message.remedies[0].changes
    assert list(changes) == ["read_as"]
    assert names_in(file, options.changed(changes)) == first
