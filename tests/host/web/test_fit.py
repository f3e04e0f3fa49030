"""The Keypad face at every size, and for a screen reader, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import click
from tests.support.running import Sim, press
from yardline._link.client import connect

pytestmark = pytest.mark.usefixtures("axe")  # fetched before the browser's event loop starts

PHONES = [(320, 568), (360, 640), (390, 844), (568, 320), (667, 375), (844, 390)]
LARGER = [(600, 600), (768, 1024), (1024, 768), (960, 540), (1280, 720), (1920, 1080)]
NAMES = {"home": {"name": "Washington Commanders"}, "away": {"name": "Massachusetts"}}

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left, top, right, bottom, spills: element.scrollWidth > element.clientWidth };
})"""
SMALLEST_TEXT = """(selector) => Math.min(...[...document.querySelectorAll(selector)].map(
  (element) => parseFloat(getComputedStyle(element).fontSize)))"""
NOTE_PAINTED_TEXT = """
  window.painted = {};
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, squeezed) {
    const half = this.measureText(text).width / 2;
    const middle = this.getTransform().transformPoint({ x, y }).x;
    const whole = !squeezed && middle - half >= 0 && middle + half <= this.canvas.width;
    painted[text] = whole ? parseFloat(this.font.replace("bold", "")) : 0;
    fillText.apply(this, arguments);
  };"""


@pytest.fixture
def sim():
    """A YA-LO game with a flag down, between teams with long names."""
    with Sim(seed=107) as sim:
        press(sim.port, "OK OK OK OK KICK END")
        with connect(sim.port) as board:
            board.ask("teams", NAMES)
        yield sim


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.slow
def test_field_display_keys_and_names_are_in_view_at_every_size(visit, sim):
    page = visit(sim.url, keypad=True, script=NOTE_PAINTED_TEXT, reduced_motion="reduce")
    for width, height in PHONES + LARGER:
        page.evaluate("painted = {}")
        resize(page, width, height)
        boxes = page.evaluate(BOXES, "#field, #screen, .key, #open-help, .card .called")
        assert len(boxes) == 21
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
            assert 0 <= box["top"] < box["bottom"] <= height and not box["spills"], (width, box)
        assert all(key["bottom"] - key["top"] >= 40 for key in page.evaluate(BOXES, ".key"))
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(SMALLEST_TEXT, "#screen div") >= 16
        painted = page.evaluate("painted")
        sizes = [size for text, size in painted.items() if text[0].isalpha()]
        assert len(sizes) == 2 and min(sizes) >= 9, (width, painted)


@pytest.mark.slow
def test_television_is_legible_and_nothing_on_it_shifts(visit, sim):
    page = visit(sim.url, keypad=True, viewport={"width": 1920, "height": 1080})
    frames = "header, #field, #screen, #keypad, #turned, .programme, #plays"
    before = page.evaluate(BOXES, frames)
    assert page.evaluate(SMALLEST_TEXT, ".card *, #plays li *") >= 24
    assert page.evaluate(BOXES, "#plays li")[2]["bottom"] < 1080
    with connect(sim.port) as board:
        board.ask("new")
    expect(page.locator(".card")).to_have_count(0)
    assert page.evaluate(BOXES, frames) == before
    sim.stop()
    expect(page.locator("#notice")).to_be_visible()
    assert page.evaluate(SMALLEST_TEXT, "#notice-text") >= 28
    assert page.evaluate(BOXES, frames) == before


@pytest.mark.slow
def test_axe_finds_nothing_in_the_game_or_its_help(visit, sim, axe):
    page = visit(sim.url, keypad=True, reduced_motion="reduce")
    page.evaluate(axe)

    def violations():
        found = page.evaluate("axe.run()")["violations"]
        return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]

    assert violations() == []
    page.get_by_role("list", name="Plays").focus()
    assert page.evaluate("getComputedStyle(document.activeElement).outline").startswith(
        "rgb(42, 33, 24) solid 3px"
    )
    resize(page, 320, 568)
    page.get_by_role("button", name="Help").click()
    assert violations() == []


@pytest.mark.slow
def test_help_is_about_the_game_in_hand_and_takes_no_keys_from_it(visit, sim):
    page = visit(sim.url, keypad=True)
    page.keyboard.press("?")
    shown = page.get_by_role("dialog").inner_text()
    assert "Sixty plays" in shown and "line to gain" in shown and "six pairs of dice" not in shown
    lamps = page.evaluate(BOXES, ".lamp")
    assert len({round(lamp["bottom"] - lamp["top"]) for lamp in lamps}) == 1
    page.keyboard.press("u")
    page.keyboard.press("Escape")
    click(page, "-1")
    expect(page.locator("#plays li").first).to_contain_text("declined")
