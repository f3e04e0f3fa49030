"""The Touch face on the static site. A test that takes `engine` runs in Chromium and in WebKit."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.event_feed import Server, made_up_game
from tests.support.unix_board import wait_until
from yardline._site.build import index_page

pytestmark = pytest.mark.slow

HELPERS = Path(__file__).with_name("touch.js").read_text()
SAMPLES = Path(__file__).parents[2] / "samples" / "3" / "site"
SMALLEST = (320, 454)
SIZES = [SMALLEST, (390, 664), (568, 320), (844, 390), (768, 1024), (1024, 768), (1280, 720)]
PHONE = {"viewport": {"width": 320, "height": 454}, "has_touch": True, "is_mobile": True}
FILL_IN = """(values) => {
  for (const [name, value] of Object.entries(values)) {
    document.querySelector(`[name=${name}]`)[value === true ? "checked" : "value"] = value;
  }
}"""
LONG_NAMES = {"name0": "Washington Commanders", "name1": "Southern California"}
COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
WAIT_FOR_TAPS = """() => {
  const pace = Object.assign(document.getElementById("pace"), { value: "tap" });
  pace.dispatchEvent(new Event("change"));
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def first_visit(engine, host, seed=107):
    engine.open(f"{host.url}?seed={seed}")
    engine.resize(*SMALLEST)
    engine.run(HELPERS)
    engine.run(WAIT_FOR_TAPS)


def set_up(engine, way_in, values):
    engine.tap(way_in)
    engine.find("Start")
    engine.run(FILL_IN, values)
    engine.tap("Start")
    wait_until(lambda: not engine.run("() => document.querySelector('dialog').open"))


def assert_fits(engine, find_faults="() => faults()"):
    for size in [*SIZES, SMALLEST]:
        engine.resize(*size)
        assert engine.run(find_faults) == [], size


def count_plays(engine):
    return engine.run("() => document.querySelectorAll('#plays li').length")


def test_whole_game_fits_the_smallest_phone_from_the_welcome_to_a_rematch(engine, host):
    first_visit(engine, host, seed=3)
    assert_fits(engine)
    engine.tap("Play", "Kick off", "Go on", "Kick off")
    engine.wait_for("#story", "Kicked")
    assert_fits(engine)
    assert engine.run("() => play(400)") == []
    assert engine.text("#prompt").startswith("Final:") and count_plays(engine) > 60
    assert_fits(engine)
    engine.tap("Rematch")
    engine.wait_for("#story", "You are Home")
    assert engine.text("#time") == "15 plays left"


@pytest.mark.parametrize("deck", ["yalo", "bigten"])
def test_cards_and_dice_in_motion_neither_scroll_the_page_nor_take_a_tap(engine, host, deck):
    first_visit(engine, host)
    set_up(engine, "Set up a game", {"deck": deck, "against": "human"})
    while not engine.run("() => document.querySelector('.card, .die')?.offsetHeight"):
        engine.run("() => play(1)")
    assert_fits(engine, "() => faultsInMotion()")
    engine.tap("Keypad")
    assert_fits(engine, "() => faultsInMotion()")


def test_keypad_face_leaves_the_field_in_view(engine, host):
    first_visit(engine, host)
    engine.tap("Two players", "Keypad")
    assert_fits(engine)


def test_real_cards_and_long_names_fit(engine, host):
    first_visit(engine, host)
    set_up(engine, "Set up a game", LONG_NAMES | {"against": "human", "real_cards": True})
    assert engine.run("() => play(31)") == []
    while "card show?" not in engine.text("#prompt"):
        engine.run("() => play(1)")
    assert_fits(engine)


def test_radio_game_is_kept_by_the_pad_the_field_and_a_flags_name(engine, host):
    first_visit(engine, host)
    set_up(engine, "Keep a radio game", LONG_NAMES)
    engine.tap("Kick off", "2")
    assert_fits(engine)
    engine.tap("5", "Pass")
    engine.wait_for("#prompt", "Pass to which yard line?")
    box = engine.run("() => document.getElementById('field').getBoundingClientRect().toJSON()")
    engine.click(round(box["x"] + box["width"] * (60 + 11.5) / 123), round(box["y"] + 20))
    engine.wait_for("#situation", "1st and 10 at Southern California 40")
    assert_fits(engine)
    engine.tap("Flag")
    assert_fits(engine)
    engine.tap("Offside")
    engine.wait_for("#situation", "1st and 5 at Southern California 45")


def test_double_tap_plays_one_down_and_the_keyboard_plays_the_next(engine, host):
    first_visit(engine, host, seed=1)
    engine.tap("Two players", "Receive", "Defend the left", "Kick off")
    spot, before = engine.find("Line play"), count_plays(engine)
    tap_twice = """([x, y]) => { for (const _ of "12") document.elementFromPoint(x, y).click(); }"""
    engine.run(tap_twice, spot)
    assert count_plays(engine) == before + 1
    engine.tap("Help", "Close")
    wait_until(lambda: engine.run("() => document.activeElement.id") == "prompt")
    for key in ["Enter", "ArrowDown", "Enter"]:
        engine.press(key)
    engine.wait_for("#story", "end run")
    assert not engine.run("() => document.querySelector('dialog').open")


def test_play_takes_the_first_tap_after_loading(visit, host):
    tap_at_once = """new MutationObserver((_, observer) => {
      if (!document.getElementById("play")?.offsetParent) return;
      observer.disconnect();
      document.getElementById("play").click();
    }).observe(document, { attributes: true, subtree: true });"""
    expect(visit(host.url, script=tap_at_once).locator("#scoreboard")).to_contain_text("The fan")


def test_what_earlier_releases_stored_still_opens(visit, host):
    stored = json.loads((SAMPLES / "stored-by-0.3.0.json").read_text())
    stored["yardline /games/yardline/ page"] = (SAMPLES / "page.json").read_text()
    page = visit(host.url, script=f"Object.assign(localStorage, {json.dumps(stored)})")
    expect(page.locator("#keypad")).to_be_visible()
    expect(page.locator("#pace")).to_have_value("quick")
    page.get_by_role("button", name="Keypad").click()
    page.get_by_role("group", name="Choices").get_by_role("button", name="Accept").click()
    expect(page.locator("#situation")).to_have_text("1st and 10 at Home 48")


def test_axe_finds_nothing_and_names_stay_text(axe, visit, host):
    page = visit(host.url + "?seed=107", reduced_motion="reduce", **PHONE)
    page.evaluate(axe)
    page.evaluate(WAIT_FOR_TAPS)

    def tap_and_check(*names):
        for name in names:
            page.get_by_role("button", name=name).last.tap()
        found = page.evaluate("axe.run()")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []

    tap_and_check()
    tap_and_check("Set up a game")
    page.get_by_role("textbox", name="Home team", exact=True).fill("<img src=x>")
    tap_and_check("Start", "Go on", "Defend the left", "Kick off")
    expect(page.locator("#spoken")).to_contain_text("<img src=x>, kick-off: Kicked 42 yards")
    assert page.locator("img").count() == 0
    tap_and_check("Menu")


def test_team_is_followed_once_chosen_and_only_while_the_page_is_in_view(visit, host):
    game = made_up_game()
    with Server(game[2]) as server:
        (host.folder / "index.html").write_bytes(index_page(server.url))
        page = visit(host.url, script=COUNT_WAKE_LOCKS, feed=server.url, service_workers="block")
        page.get_by_role("button", name="Follow a team").click()
        page.get_by_role("searchbox", name="Team").fill("seat")
        assert server.feed.requests == [] and page.evaluate("locks") == 0
        page.get_by_role("button", name="Seattle Seahawks").click()
        expect(page.locator("#scoreboard")).to_contain_text("Seahawks")
        assert page.evaluate("locks") == 1
        page.get_by_role("button", name="Help").click()
        shown = page.get_by_role("dialog").inner_text()
        assert "tap “I hear a snap” as you hear one" in shown and "kind of play" not in shown
        page.get_by_role("button", name="Close").click()
        page.evaluate(SET_HIDDEN, True)
        wait_until(lambda: page.evaluate("locks") == 0)
        page.close()

        hidden, options = f"({SET_HIDDEN})(true)", {"feed": server.url, "service_workers": "block"}
        page, asked = visit(host.url + "?team=sea", script=hidden, **options), []
        page.on("request", lambda request: server.url in request.url and asked.append(request))
        expect(page.locator("#story")).to_contain_text("Looking for")
        assert asked == []
        page.evaluate(SET_HIDDEN, False)
        expect(page.locator("#scoreboard")).to_contain_text("Seahawks")
        assert asked

        server.feed.put(game[-1])
        expect(page.locator("#story")).to_contain_text("The game is over", timeout=120_000)
        page.get_by_role("button", name="Help").click()
        shown = page.get_by_role("dialog").inner_text()
        assert "it waits for the next" in shown and "kind of play" not in shown
        keyed_game = ["New game", "Keep a radio game", "Start", "Kick off", "Touchback", "Menu"]
        for name in ["Close", *keyed_game, "The board's menu", "End of game"]:
            page.get_by_role("button", name=name).filter(visible=True).first.click()
        expect(page.locator("#story")).to_contain_text("The game is over")
        page.get_by_role("button", name="Help").click()
        shown = page.get_by_role("dialog").inner_text()
        assert "kind of play" in shown and "it waits for the next" not in shown
        page.goto(host.url + "?team=Cheifs")
        expect(page.get_by_role("dialog")).to_contain_text("Did you mean Kansas City Chiefs")
