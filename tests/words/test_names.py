import pytest

from tests.words.samples import workbook
from wordgen.support.errors import WordgenError
from wordgen.words.reader import ReadOptions, read_names

CLASS = ["Ann Lee", "Zoë Ng", "Ann Lee"]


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
    assert read_names(save(content, name), ReadOptions()) == CLASS


@pytest.mark.parametrize("names", [["Lee, Ann", "Ng, Zoë"], ["李明", "Оля", "J. Oak", "K. Ash"]])
def test_lines_are_kept_as_typed(save, names):
    assert read_names(save("\n".join(names)), ReadOptions()) == names


def test_no_names(save):
    with pytest.raises(WordgenError, match="no names"):
        read_names(save("Name\n"), ReadOptions())
