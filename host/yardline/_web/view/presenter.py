"""Stands between a virtual board and the page: messages come in, and parts go out."""

import json

from yardline._web import requests
from yardline_board._games.table.rows import TableView
from yardline_board._ui.keys import DIGIT_KEYS, NAMES, OK
from yardline_rules._football.errors import BadData
from yardline_rules._football.letters import plain_letters
from yardline_rules._football.position import END_ZONE, GOAL_LINE, SCRIMMAGE, SIDES
from yardline_rules._football.state import PLAYING

from .choices import Choices, enter_name, enter_number, type_letter
from .hints import reason_for_hint
from .pace import ATTENTIONS, PACES, Pace
from .play_by_play import PlayByPlay
from .scoreboard import Ball, scoreboard
from .sentences import advice_of, prompt_of, sentence, story_of
from .speech import Voices
from .strip import strip_colours
from .typed_marks import type_mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._virtual import VirtualBoard
    from yardline._web import Parts
    from yardline_board._ui.screen import Screen
    from yardline_board._ui.view import Names, View

_LONGEST_TICK_MS = 1000  # A computer that slept has not been playing.
_STOP_THE_DEMONSTRATION = "Stop the demonstration"
_SKIP = "Skip the drive"
_DIGITS = tuple("0123456789")


class Presenter:
    def __init__(self, board: "VirtualBoard") -> None:
        self._board, self._console = board, board.console
        self._console.keeps_final = True
        self._pace = Pace(board.console)
        self._ball = Ball()
        self.play_by_play = PlayByPlay(board)
        self._voices = Voices(board.console)
        self._shown: Parts = {}
        self._viewed = -1  # the console's count of changes when the view was last put in words
        self._drawn: object = None  # what the parts that follow the view were last made from
        self._has_new_frame = True  # one that was made between two advances
        self._skipped_to: object = None  # the step that a skip ended at
        self._skipped_plays = 0
        self._put_in_words()

    def hear(self, message: str) -> "Parts | None":
        """Takes a key's name, an attention, or a JSON object. Only a request has a reply."""
        try:
            body = json.loads(message)
        except ValueError:
            body = None
        if message in NAMES:
            self._console.press(NAMES.index(message))
        elif message in ATTENTIONS:
            self._pace.attention = message
        elif not isinstance(body, dict):
            return None
        elif "ask" in body:
            return {"reply": requests.reply_to(self._board, body)}
        elif isinstance(body.get("typed"), str):
            self._type(body["typed"], body.get("key"))
        elif isinstance(body.get("choose"), str):
            self.choose(body["choose"])
        elif isinstance(body.get("name"), str):
            enter_name(self._console, body["name"])
        elif type(body.get("number")) is int:
            enter_number(self._console, body["number"])
        elif body.get("yard") in range(-END_ZONE, GOAL_LINE + END_ZONE + 1):
            self._console.place_ball(int(body["yard"]))
        elif isinstance(body.get("sound"), bool):
            self._switch_sound(body["sound"])
        elif body.get("pace") in PACES:
            self._pace.pace = body["pace"]
        return None

    def view(self) -> "Parts":
        """Gives the console's view in words."""
        self._console.pass_time(0)
        self._has_new_frame = True
        self._put_in_words()
        return self._words

    def choose(self, label: str) -> bool:
        """Returns False, having done nothing, if no choice has this label just now."""
        words, games = self.view(), self._console.games
        if label not in words["choices"] + words["more"]:
            return False
        if games.in_demo:
            self._console.press(OK)
        elif words["asks"] == "hosted":
            self._console.take_from_host()
        elif label == _SKIP and games.desk and self._pace.can_hurry:
            self._skipped_plays = self._pace.skip_drive()
            self._skipped_to = games.desk.session.step
        else:
            self._pace.take(lambda: self._choices.take(label))
        return True

    def advance(self, elapsed_ms: int) -> "Parts":
        """Lets time pass, and gives the parts that have changed."""
        console, outputs = self._console, self._console.outputs
        lights, screen = outputs.lights, outputs.screen
        if elapsed_ms > _LONGEST_TICK_MS:  # A real game has gone on meanwhile.
            console.read_feed(elapsed_ms - _LONGEST_TICK_MS)
            elapsed_ms = _LONGEST_TICK_MS
        self._pace.advance(elapsed_ms)
        parts: Parts = {}
        if console.pass_time(elapsed_ms) or self._has_new_frame:
            self._has_new_frame = False
            wiring = lights.settings
            parts["strip"] = strip_colours(lights.field(), wiring.colour_order, wiring.reversed)
        parts["screen"] = {"rows": list(screen.rows), "double": screen.double}
        parts["tone"] = outputs.sounds.tone_hz
        self._put_in_words()
        # A clock runs on the display's top row, and changing a setting makes new settings.
        drawn = (
            self._viewed,
            screen.rows[0],
            screen.flashed,
            console.presses,
            console.store.settings,
        )
        if drawn != self._drawn:
            self._drawn = drawn
            parts.update(self._view_parts())
            parts.update(self._voices.parts(self._words, self._choices, self._names))
        parts.update(self.play_by_play.changes())
        fresh = {name: part for name, part in parts.items() if self._shown.get(name, ()) != part}
        self._shown.update(fresh)
        if "touch_speech" in fresh:
            self._pace.note_speech(fresh["touch_speech"][1])
        return fresh

    def _type(self, typed: str, key: object) -> None:
        """`key` is the one that `typed` stands for when neither a name nor a number is wanted."""
        console = self._console
        view = console.view()
        if type_mark(console, typed):
            return
        if view.asks == "name" and typed == "Backspace":
            type_letter(console, "\b")
        elif view.asks == "name" and len(typed) == 1 and typed != " ":
            type_letter(console, plain_letters(typed)[:1])
        elif view.takes_digits and typed in _DIGITS:
            console.press(DIGIT_KEYS[int(typed)])
        elif isinstance(key, str) and key in NAMES:
            is_digit = view.takes_digits and NAMES.index(key) in DIGIT_KEYS
            if not (is_digit and typed.startswith("Arrow")):  # Nobody means 7 by the up arrow.
                console.press(NAMES.index(key))

    def _switch_sound(self, on: bool) -> None:
        """The page's button and the menu's item are one switch: the board's setting."""
        outputs = self._console.outputs
        try:
            self._console.store.configure({"sound": on})
        except BadData as error:
            outputs.refuse(str(error))
            return
        outputs.sounds.enabled = on
        outputs.sounds.play(())
        outputs.redraw()

    def _put_in_words(self) -> None:
        console, view = self._console, self._console.shown
        if console.changes == self._viewed:
            return
        self._viewed = console.changes
        home, away = view.teams or console.games.teams
        self._names = names = (home.name, away.name)
        self._choices = choices = Choices(console, view, names)
        can_skip = isinstance(view, TableView) and self._pace.can_hurry and _is_board_drive(view)
        is_following = console.follower and console.follower.is_following
        self._words: Parts = {
            "serial": self._viewed,  # so that the same words again are drawn again
            "asks": view.asks,
            "side": None if view.side is None else SIDES[view.side],
            "story": self._story(view, names),
            "prompt": prompt_of(view, names),
            "choices": choices.labels + ([_SKIP] if can_skip else []),
            "more": choices.more,
            "advised": choices.advised,
            "repeatable": choices.repeatable,
            "wanted": _wanted(view),
        }
        if console.games.in_demo:
            self._words.update(asks="demonstration", prompt="The board is playing a demonstration.")
            self._words.update(choices=[_STOP_THE_DEMONSTRATION], more=[])
        elif console.outputs.screen.fixed and not is_following:
            self._words.update(_hosted(console.outputs.screen, self._words["story"], names))

    def _story(self, view: "View", names: "Names") -> str:
        if not isinstance(view, TableView):
            return story_of(view, names)
        if view.advice is not None:
            reason = reason_for_hint(view, names[view.state.to_move], self._console.store.shelf)
            return f"{advice_of(view)} {reason}"
        step, count = self._skipped_to, self._skipped_plays
        opening = f"{count} plays later. " if step is view.step and count > 1 else ""
        return opening + story_of(view, names)

    def _view_parts(self) -> "Parts":
        console, view, desk = self._console, self._console.shown, self._console.games.desk
        captions = {} if console.games.in_demo else self._choices.captions()
        offer = self._choices.by_key.get("END") if view.asks == "item" else None
        digits = enumerate(DIGIT_KEYS if view.takes_digits else ())
        return {
            "view": self._words,
            "scoreboard": desk and scoreboard(desk),
            "ball": desk and self._ball.part(desk, view),
            "keys": NAMES,
            "placing": view.takes_ball,
            "letters": view.asks == "name",
            "digits": {NAMES[key]: str(digit) for digit, key in digits},
            "captions": {key: label.split(": ")[0] for key, label in captions.items()},
            "offer": offer and {"label": offer, "key": "END"},
            "sound": console.store.settings.sound,
            "following": console.store.settings.team,
        }


def _hosted(screen: "Screen", story: str, names: "Names") -> "Parts":
    """A host that replays or follows a game has put rows of its own on the display."""
    rows = sentence(" ".join(row.strip() for row in screen.fixed or () if row), names)
    return {
        "asks": "hosted",
        "story": rows if screen.is_covered else story,
        "prompt": "" if screen.is_covered else rows,
        "choices": [],
        "more": ["Use the board"],
    }


def _is_board_drive(view: TableView) -> bool:
    """A drive is under way, and nobody has to turn cards for it."""
    state = view.state
    return (
        state.stage == PLAYING
        and state.position.phase == SCRIMMAGE
        and not view.game.setup.uses_real_cards
    )


def _wanted(view: "View") -> "Parts | None":
    """Says what is to be typed, if anything is."""
    least, most = view.limits
    if view.asks == "number":
        return {"kind": "number", "value": view.value, "least": least, "most": most}
    if view.asks == "name":
        return {"kind": "name", "value": view.typed.strip()}
    if view.asks == "mark":
        return {"kind": "mark", "typed": view.typed}
    wants_digits = view.takes_digits and view.asks != "flag"  # whose digits only pick a choice
    return {"kind": "digits", "typed": view.typed} if wants_digits else None
