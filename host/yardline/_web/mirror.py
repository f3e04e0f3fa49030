"""Shows a real board in the page, which is served from a thread of its own."""

import base64
import contextlib
import functools
import time
from collections.abc import Callable, Iterator

import click
from anyio.from_thread import start_blocking_portal

from yardline._link.client import Board
from yardline._logs.transcript import Transcript
from yardline._logs.wording import renamed, tell_play
from yardline._web import Parts
from yardline._web.server import F, PageServer, browser_options, lan_option
from yardline._web.view.play_by_play import game_part
from yardline._web.view.sentences import score_sentence, situation_sentence
from yardline._web.view.speech import Announcer
from yardline._web.view.strip import strip_colours

_REST_S = 0.02
_DEMO = " DEMO "  # stands between the names, on the top row


def watch_options(command: F) -> F:
    """Gives a command the parameters of `watching`."""
    watch = click.option("--watch", is_flag=True, help="Also mirror the board in a browser.")
    return watch(lan_option(browser_options(command)))


@contextlib.contextmanager
def watching(
    watch: bool, lan: bool, http_port: int | None, no_browser: bool
) -> Iterator["Mirror | None"]:
    """Serves a mirror for the length of the block, if --watch was given."""
    if not watch:
        if lan:
            raise click.UsageError("--lan shares the page of --watch; give both")
        yield None
        return
    page = PageServer()
    page.show({"keys": [], "status": "", "offer": None})
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(page.serving(http_port, not no_browser, lan)),
    ):
        yield Mirror(functools.partial(portal.call, page.show))


class Mirror:
    def __init__(self, show: Callable[[Parts], object]) -> None:
        self._show = show
        self._seen = None
        self._announcer = Announcer()
        self._told: tuple[Transcript, int, bool] | None = None
        self._descriptions: dict[int, dict[int, str]] = {}  # by game, and then by record

    def reflect(self, board: Board, transcript: Transcript, length_s: float) -> None:
        """Copies the strip and the screen once, and then as often as it can for so long."""
        deadline = time.monotonic() + length_s
        self._copy(board, transcript)
        while (left_s := deadline - time.monotonic()) > 0:
            time.sleep(min(left_s, _REST_S))
            self._copy(board, transcript)

    def describe(self, game: int, number: int, text: str) -> None:
        """Gives a record's line in the play list a source's own words."""
        self._descriptions = {game: self._descriptions.get(game, {}) | {number: text}}
        self._told = None

    def set_status(self, text: str) -> None:
        self._show({"status": text})

    def lose_board(self) -> None:
        self._told = None
        self._show({"notice": "The board is not connected. Waiting for it…"})

    def _copy(self, board: Board, transcript: Transcript) -> None:
        reply = board.ask("mirror", {"seen": self._seen})
        parts: Parts = {"screen": {"rows": reply["rows"], "double": reply["double"]}}
        self._seen = reply["seen"]
        if "frame" in reply:
            field = base64.b64decode(reply["frame"])
            parts["strip"] = strip_colours(field, reply["order"], reply["reversed"])
        in_demo = _DEMO in reply["rows"][0]
        if self._told != (transcript, len(transcript.lines), in_demo):
            self._told = (transcript, len(transcript.lines), in_demo)
            parts["notice"] = ""
            if in_demo:
                parts["game"] = None
                self._announcer.aside("The board is playing a demonstration.")
            else:
                parts |= game_part(transcript, self._described(board), {})
                self._speak(transcript)
        self._show(parts | self._announcer.part)

    def _speak(self, transcript: Transcript) -> None:
        """A board sends one page of its display at a time, so the words come from its log."""
        story = transcript.story
        if story and story.last:
            teams, position = story.teams, story.last.after
            in_play = story.last.line["awaiting"] == "play"
            names = (teams[0].name, teams[1].name)
            last = story.last
            text = renamed(last.line, position, last.names, names)
            self._announcer.report(
                last,
                tell_play(last.line, last.play, names) if last.play else text,
                score_sentence(position, names),
                situation_sentence(position, names) if in_play else "",
                "",
            )

    def _described(self, board: Board) -> dict[int, str]:
        if not self._descriptions:
            return {}
        return self._descriptions.get(board.ask("status")["game"], {})
