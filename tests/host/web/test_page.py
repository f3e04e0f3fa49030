"""The Keypad face, in real Chromium."""

import random
import re
import signal
import time

import pytest
from playwright.sync_api import expect

from tests.support.boards import installed_board
from tests.support.browser import PHONE, click, rows
from tests.support.player import prompted_key
from tests.support.running import Running, Sim, press
from tests.support.unix_board import wait_until
from yardline._link.client import connect
from yardline._live.log_and_mirror import LogAndMirror

pytestmark = pytest.mark.slow


def test_ya_lo_is_played_by_mouse_from_the_prompts_alone(visit):
    with Sim(seed=3) as sim:
        page, draw = visit(sim.url, keypad=True), random.Random(1)
        click(page, "OK OK")
        expect(page.locator("#screen")).to_contain_text("won toss")
        while page.locator("#plays li").count() < 12:
            click(page, prompted_key(before := rows(page), draw))
            wait_until(lambda: rows(page) != before)
        expect(page.locator(".card .called")).to_have_count(2)


def test_keyboard_plays_big_ten_and_a_restart_keeps_the_game_and_the_focus(visit):
    with Sim() as sim:
        page = visit(sim.url, keypad=True)
        for key in ["ArrowDown", "Enter", "Enter", "Enter", "Enter", "k", "l"]:
            page.keyboard.press(key)
        expect(page.locator("#screen")).to_contain_text("H1 9:5")
        page.keyboard.press("Enter")
        expect(page.locator("#screen")).to_contain_text("Paused")
        expect(page.locator(".die small")).to_have_text(["Line Play"] * 2)
        before = rows(page)[:4]
        page.reload()
        expect(page.locator("#plays li")).to_have_count(6)
        page.focus('[data-key="PASS"]')
        assert sim.stop(signal.SIGTERM) == 0
        expect(page.locator("#notice")).to_contain_text("stopped")
    with Sim(http_port=sim.url.rstrip("/").rpartition(":")[2]):
        expect(page.locator("#notice")).to_be_hidden()
        assert rows(page)[:4] == before
        page.keyboard.press("Enter")
        expect(page.locator(".die small")).to_have_text(["Pass"] * 2)


def test_phone_has_all_the_keys_in_reach_and_one_tap_is_one_press(visit):
    with Sim() as sim:
        page = visit(sim.url, keypad=True, **PHONE)
        for name in ["-1", "-1", "OK", "OK", "KICK", "LINE", "+5", "+1", "OK"]:
            page.tap(f'[data-key="{name}"]')
        expect(page.locator("#plays li").first).to_contain_text("Gain of 6.")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        keys = page.locator(".key").all()
        assert len(keys) == 16 and all(key.bounding_box()["height"] >= 44 for key in keys)
        assert all(key.evaluate("key => key.scrollWidth <= key.clientWidth") for key in keys)


def test_keys_and_the_keyboards_numbers_are_digits_only_while_the_form_is_open(visit):
    with Sim() as sim:
        page = visit(sim.url, keypad=True)
        click(page, "-1 -1 OK END")
        expect(page.locator(".digit span")).to_have_text(list("1234567890"))
        page.get_by_role("button", name="3", exact=True).click()
        page.keyboard.type("15102207134")
        expect(page.locator(".digit")).to_have_count(0)
        assert rows(page)[1:4] == ["15    10", "", "2nd&7 HOM 34   <"]
        page.keyboard.type("l51")
        expect(page.locator("#screen")).to_contain_text("3rd&1 HOM 28")


BRIGHTEST_YARD = """() => {
  const canvas = document.getElementById("field"), pen = canvas.getContext("2d");
  const light = (yard) => {
    const x = (canvas.width * (yard + 11.5)) / 123;
    return Math.min(...pen.getImageData(x, canvas.height / 2, 1, 1).data);
  };
  return [...Array(100).keys()].reduce((a, b) => (light(b) > light(a) ? b : a));
}"""


@pytest.mark.parametrize("wiring", [{}, {"reversed": True, "colour_order": "BGR", "first_led": 9}])
def test_ball_glows_on_its_yard_however_the_strip_is_wired(visit, wiring):
    with Sim() as sim:
        with connect(sim.port) as board:
            board.ask("settings", {"set": wiring})
            board.ask("restart")
        page = visit(sim.url, keypad=True)
        click(page, "-1 -1 OK OK KICK +1 +1 OK")
        wait_until(lambda: page.evaluate(BRIGHTEST_YARD) == 63, "the ball at the visitors' 37")


def test_names_stay_text(visit):
    with Sim() as sim, connect(sim.port) as board:
        board.ask("new", {"home": {"name": "<img src=x>", "short": "<b>"}})
        page = visit(sim.url, keypad=True)
        click(page, "KICK OK")
        expect(page.locator("#plays li").first).to_contain_text(
            "<img src=x> Kick-off from <img src=x> 35"
        )
        assert rows(page)[0].startswith("<b>") and page.locator("img").count() == 0


def test_watch_mirrors_the_firmware(visit, tmp_path):
    with installed_board(tmp_path) as board:
        press(board.port, "-1 -1 OK OK KICK +1 +1 OK")
        options = ["--port", board.port, "--dir", tmp_path, "--no-browser", "--http-port", 0]
        with Running("log", "--watch", *options) as logger:
            page = visit(logger.expect(r"(http://\S+)\n")[1])
            expect(page.locator("#screen")).to_contain_text("1st&10 VIS 37")
            expect(page.locator("#plays li")).to_have_count(2)
            expect(page.locator("#keypad")).to_be_hidden()
            wait_until(lambda: page.evaluate(BRIGHTEST_YARD) == 63)
            expect(page.locator("#spoken")).to_contain_text("1st and 10 at Visitors 37")
            board.unplug()
            expect(page.locator("#notice")).to_contain_text("not connected")
            board.plug_in()
            expect(page.locator("#notice")).to_be_hidden()
            assert logger.stop() == 0


def test_swipe_that_starts_on_a_key_or_the_field_scrolls_and_presses_nothing(visit):
    with Sim() as sim:
        press(sim.port, "-1 -1 OK OK KICK OK LINE +5")
        page = visit(sim.url, keypad=True, **PHONE)
        before, touch = rows(page)[:4], page.context.new_cdp_session(page)
        for target in ['[data-key="PUNT"]', '[data-key="UNDO"]', '[data-key="+5"]', "#field"]:
            page.evaluate("scrollTo(0, 0)")
            box = page.locator(target).bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            for kind, moved in [("Start", 0), ("Move", 20), ("Move", 60), ("Move", 60), ("End", 0)]:
                points = [] if kind == "End" else [{"x": x, "y": y - moved}]
                event = {"type": f"touch{kind}", "touchPoints": points}
                touch.send("Input.dispatchTouchEvent", event)
            wait_until(lambda: page.evaluate("scrollY") > 20)
        press(sim.port, "MENU")
        expect(page.locator("#screen")).to_contain_text("OK pick")
        assert rows(page)[:4] == before


def test_held_step_key_repeats_and_a_click_on_the_field_puts_the_ball(visit):
    with Sim() as sim:
        press(sim.port, "-1 -1 OK OK KICK OK LINE")
        page = visit(sim.url, keypad=True)
        page.hover('[data-key="+1"]')
        page.mouse.down()
        wait_until(lambda: re.search(r"VIS (39|4\d)", rows(page)[3]))
        page.mouse.up()
        box = page.locator("#field").bounding_box()
        page.mouse.click(box["x"] + box["width"] * (22 + 11.5) / 123, box["y"] + 20)
        expect(page.locator("#screen")).to_contain_text("1st&10 HOM 22")


def test_sound_is_one_switch_that_outlasts_a_reload(visit):
    with Sim() as sim:
        page = visit(sim.url, keypad=True)
        button = page.locator("#sound")
        page.click("#open-menu")
        expect(button).to_have_attribute("aria-pressed", "true")
        button.click()
        page.reload()
        expect(button).to_have_attribute("aria-pressed", "false")
        while ">Sound: off" not in (before := rows(page)):
            click(page, "-1")
            wait_until(lambda: rows(page) != before)
        click(page, "OK")
        expect(button).to_have_attribute("aria-pressed", "true")


def test_narrator_reaches_the_simulators_page_until_it_hangs_up(visit):
    with Sim() as sim:
        page = visit(sim.url, keypad=True)
        with connect(sim.port) as board:
            begun, narrator = board.ask("new"), LogAndMirror()
            narrator.describe(board, begun["game"], begun["n"], "<i>Zoë</i> kicks " + '"é' * 600)
            narrator.set_status(board, "Replay paused")
            expect(page.locator("#plays .source")).to_contain_text("<i>Zoë</i> kicks")
            expect(page.locator("#status")).to_have_text("Replay paused")
        expect(page.locator("#status")).to_be_empty()


def test_simulators_clock_stands_with_no_page_open_and_under_the_help(visit):
    def clock_over_a_second():
        with connect(sim.port) as board:
            before = board.ask("mirror")["rows"][0]
            time.sleep(1.3)
            return {before, board.ask("mirror")["rows"][0]}

    with Sim() as sim:
        press(sim.port, "-1 OK OK OK OK KICK")
        (row,) = clock_over_a_second()
        assert "10:00" in row
        page = visit(sim.url)
        expect(page.locator("#time")).to_contain_text("9:")
        page.get_by_role("button", name="Help").click()
        wait_until(lambda: len(clock_over_a_second()) == 1, "the clock to stand", 10)
        page.keyboard.press("Escape")
        wait_until(lambda: len(clock_over_a_second()) == 2, "the clock to run", 10)
        page.close()
        wait_until(lambda: len(clock_over_a_second()) == 1, "the clock to stand", 10)
