"""How the page behaves. It is the same front end in both ways of running, so one is enough."""

import re

import pytest
from playwright.sync_api import expect

from tests.readback import read_pdf
from tests.studio.driving import (
    ROOT,
    WORDS,
    command_shown,
    downloaded,
    png_file,
    previewed,
    serious_findings,
    settled,
    visit,
)

pytestmark = pytest.mark.xdist_group("studio screens")

UNCLEAR = "cat,chat\ndog,chien\nhorse,cheval\ncow,vache\nbird,oiseau"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", {dataTransfer, bubbles: true});
  document.querySelector(".desk").dispatchEvent(drop);
}"""


def test_the_table_shows_warnings_and_pictures_and_edits_the_list(page):
    page.get_by_label("Your words").fill("cat\nelephnat\nrocket: <svg onload=x>\nsnail")
    expect(page.get_by_role("img", name="cat", exact=True)).to_be_visible()
    expect(page.get_by_label("Clue for rocket")).to_have_value("<svg onload=x>")
    page.get_by_role("button", name="Use elephant").click()
    expect(page.get_by_label("Word: elephant")).to_be_visible()
    page.get_by_label("Clue for cat").fill('says "meow", loudly')
    page.get_by_label("Remove snail").click()
    page.get_by_label("Word list shows").select_option("both")
    assert re.search('cat.*says"meow",loudly.*elephant.*rocket', previewed(page))
    assert "snail" not in previewed(page)
    assert not serious_findings(page)


def test_a_dropped_file_that_is_unclear_shows_its_readings(page):
    settled(page).evaluate(DROP, ["pets.csv", UNCLEAR])
    readings = page.get_by_role("button", name="Read it this way")
    expect(readings.nth(1)).to_be_visible()
    assert readings.nth(0).bounding_box()["y"] == readings.nth(1).bounding_box()["y"]
    assert not serious_findings(page)
    readings.filter(has_text=re.compile("^CHAT")).first.click()
    assert "cheval" in previewed(page) and "horse" not in previewed(page)
    page.evaluate(DROP, ["next.txt", WORDS])  # to which that reading must not apply
    expect(page.get_by_label("Word: kingfisher")).to_be_visible()


def test_a_themes_language_is_not_forced_on_the_next_list(page):
    page.get_by_role("button", name="Theme", exact=True).click()
    page.get_by_label("Language of the themes").select_option("fr")
    page.locator(".theme").first.click()
    assert "--lang fr" in command_shown(page)
    page.get_by_label("Remove").nth(1).click()  # the first word, which makes the list one's own
    assert "--words -" in command_shown(page) and "--lang fr" in command_shown(page)
    page.get_by_label("Your words").fill(WORDS)
    assert "--lang" not in command_shown(page)


def test_a_list_comes_with_the_pictures_that_it_names(page):
    rows = b"Word,Picture\nbadge,art/badge.png\nrope,\nsail,"
    page.get_by_role("button", name="File", exact=True).click()
    files = [{"name": "mine.csv", "mimeType": "", "buffer": rows}, png_file("badge.png")]
    page.set_input_files("#upload-words", files)
    expect(page.get_by_role("img", name="badge.png")).to_be_visible()
    assert "%3Cimage" in settled(page).get_attribute("img.page", "src")


def test_a_brand_asks_for_the_files_that_it_names(page):
    brand = ROOT / "tests/fixtures/v2/brand"
    visit(page, "Cards").get_by_label("How many").fill("1")
    page.set_input_files("#upload-brand", brand / "brand.yaml")
    page.set_input_files("#upload-missing", [p for p in brand.rglob("*.*") if p.stem != "brand"])
    expect(page.locator(".stage.stale")).to_have_count(0)
    assert "--brand brand.yaml" in command_shown(page)


def test_an_error_is_by_its_field_and_loses_nothing(page):
    page.get_by_label("Your words").fill("photosynthesis\ncell")
    page.locator("summary", has_text="Puzzle").click()
    size = page.get_by_label("Grid size")
    size.fill("6")
    expect(size).to_have_accessible_description(re.compile("photosynthesis.* 14 letters"))
    expect(size).to_have_value("6")
    assert not serious_findings(page)
    page.get_by_role("button", name="Set “Grid size” to").click()
    assert "photosynthesis" in previewed(page)
    expect(size).to_have_value("14")
    expect(page.locator(".message.error")).to_have_count(0)


def test_a_late_reply_never_replaces_a_newer_one(page):
    held = []
    settled(page).route("**/api", lambda route: held.append((route, route.fetch())), times=1)
    page.get_by_label("Title").fill("Older")
    while not held:
        page.wait_for_timeout(50)
    page.get_by_label("Title").fill("Newer")
    assert "Newer" in previewed(page)
    held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(300)
    assert "Newer" in previewed(page)


def test_work_survives_a_reload_and_a_lost_server_until_it_is_cleared(page):
    page.get_by_label("Your words").fill(WORDS)
    page.get_by_label("Heart").check()
    first = previewed(page)
    page.get_by_role("button", name="Another grid").click()
    assert (before := previewed(page)) != first
    page.route("**/api", lambda route: route.abort(), times=1)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    assert previewed(page) == before
    page.get_by_role("button", name="Clear my work").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Clear everything").click()
    assert "hedgehog" in previewed(page)
    expect(page.get_by_label("Your words")).to_be_empty()


def test_a_run_file_opens_on_its_own_screen_and_takes_another_layout(page, make, tmp_path):
    made = make("book", "--count", 2, "--title", "Old")
    settled(page).set_input_files("#open-run", made.out / "book.json")
    page.wait_for_url("**/book")
    expect(page.locator("#option-title")).to_have_attribute("placeholder", "Old")
    page.locator("#option-title").fill("New")
    assert command_shown(page) == "wordgen render book.json --title New"
    sides = read_pdf(downloaded(page, "Download PDF", tmp_path))
    assert sides[0].says("New") and any(side.says(made.puzzles[1]["title"]) for side in sides)
    page.set_input_files("#open-run", ROOT / "README.md")
    expect(page.get_by_role("dialog")).to_contain_text("Not a run file")


def test_a_themed_sheet_by_keyboard_alone(page):
    def tab_to(name, key="Tab"):
        target = page.get_by_role("button", name=name, exact=True)
        for _ in range(40):
            if target.evaluate("one => one === document.activeElement"):
                return
            page.keyboard.press(key)
        pytest.fail(f"Tab does not reach {name}")

    settled(page)
    tab_to("Theme", "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Search themes")).to_be_focused()
    page.keyboard.type("space")
    assert not serious_findings(page)
    tab_to("Space")
    page.keyboard.press("Enter")
    assert "Space" in previewed(page)
    expect(page.get_by_role("button", name="Theme", exact=True)).to_be_focused()
    page.wait_for_selector(".rows")
    tab_to("Skip the table")
    page.keyboard.press("Enter")
    tab_to("Download PDF")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert read_pdf(started.value.path())[0].says("Space")


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1920, 1080)])
def test_every_screen_fits_and_has_no_serious_finding(open_page, server, width, height):
    size = {"viewport": {"width": width, "height": height}, "has_touch": True}
    with open_page(server, **size) as page:
        every = "Worksheets", "Cards", "Book", "Game kit", "More", "HomeWords"
        for screen in every if width < 768 else every[:1]:
            visit(page, screen)
            page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert not serious_findings(page), screen
        visit(page, "Worksheets")
        expect(page.get_by_role("button", name="Download PDF")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="All files").click()
        expect(page.get_by_role("button", name="sheets.json")).to_be_visible()
        assert not serious_findings(page)
