"""Follows the team in the settings all season, and gives way to the hands at the keys."""

from binascii import crc32

from yardline_board._storage.journal import KEPT_GAMES
from yardline_board._storage.session import Ending, stored_setup
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.letters import plain_letters
from yardline_rules._football.play import KICK
from yardline_rules._football.position import AWAY, HOME
from yardline_rules._football.setup import AWAY_WON_TOSS, RADIO, RULE_SETS, Setup
from yardline_rules._football.state import FINAL

from .delay import DelayLine
from .fixture import OVER, SCHEDULED, teams_in_colours
from .notices import (
    DRIFT_MS,
    Notice,
    as_card,
    between_games,
    feed_is_down,
    game_notice,
    waiting_out,
)
from .panel import FollowingPanel, countdown
from .plays import in_flight
from .poller import Poller
from .recorder import Recorder
from .season import FINAL_SHOWN, HAND_BACK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yardline_board._console.console import Console

    from .fixture import Fixture
    from .situation import Situation
    from .web import WebDriver

_FINDING = "Catching up"
_LETTERS_A_TICK = 32
_MOST_HELD = 150  # readings, which an hour's delay does not come to


class Follower:
    """It asks for nothing unless it `is_following`. Call `tick` as time passes.

    `described` is the game, the record and the feed's words for the newest play.
    """

    def __init__(self, console: "Console", web: "WebDriver", is_at_boot: bool) -> None:
        self.is_following = False
        self.described: tuple[int, int, str] | None = None
        self._console, self._web, self._store = console, web, console.store
        self._presses, self._still_ms = console.presses, 0
        self._left_at: object = None  # the journal's end, if the keys took over only for the menu
        self._restart()
        games = console.games
        if is_at_boot and games.desk and games.desk.state.stage != FINAL:
            self._was_cut_off = games.desk.session.setup.thin
            if games.kind and games.kind.is_table:
                return  # the players had the board when the power went
        self.resume()

    def _restart(self) -> None:
        settings = self._settings = self._store.settings
        self._wanted = self._choices()
        self._poller = Poller(self._web, settings, self._hold)
        self._polling = self._poller.run()
        self._line = DelayLine(settings.delay_s)
        self._panel = FollowingPanel(self._console, self.give_way, self._line, self._poller)
        self._newest: Situation | None = None
        self._shown: Situation | None = None
        self._recorder: Recorder | None = None
        self._storing: Iterator[bool] | None = None
        self._was_cut_off = False  # the game on the board is one that a power cut interrupted
        self._ended_ms: int | None = None  # when the board showed the game end

    @property
    def news(self) -> str:
        return self._panel.notice.words

    @property
    def has_reached(self) -> "bool | None":
        """Whether the feed answered the last request, or None before the first."""
        return self._poller.has_reached

    def tick(self, elapsed_ms: int) -> bool:
        """Does one small piece of work. Returns False, having allocated nothing, if none is due."""
        console, poller = self._console, self._poller
        poller.advance(elapsed_ms)
        if console.presses != self._presses or self._store.settings is not self._settings:
            self._notice_changes()
            return True
        if not self.is_following:
            self._wait_for_hands(elapsed_ms)
        elif console.panels.top is not self._panel:
            self.give_way()
        elif self._storing:
            self._store_more(self._storing)
        elif feed := self._line.release(poller.now_ms):
            self._storing = self._show(feed)
        elif poller.has_news:
            self._post()
        else:
            return next(self._polling)
        return self.is_following

    def resume(self) -> None:
        """Takes the board, and goes back to the game if one is under way."""
        console = self._console
        if self._settings.team and not self.is_following:
            console.games.stop_demo()
            console.outputs.warn("")  # of a host that has gone
            self._open_panel()
            self.is_following, self._polling = True, self._poller.run()
            self._presses, self._poller.has_reached = console.presses, None
            self._storing = self._show(self._shown) if self._shown else None
            self._post()

    def give_way(self, is_for_menu: bool = False) -> None:
        """Leaves the board to its keys, or to a host, until they have been still for a while."""
        console, journal = self._console, self._store.journal
        self._still_ms, self._left_at = 0, None
        if self.is_following:
            if is_for_menu and not self._panel.notice.card:
                self._left_at = (journal.game, journal.length)
            self._web.close()
            self._was_cut_off = False
            self.is_following, self._storing, self._recorder = False, None, None
            self._panel.show_live(None)
            console.outputs.follow(None)
            if console.panels.top is self._panel:
                console.panels.back()

    def _choices(self) -> "tuple[object, ...]":
        chosen = self._store.settings
        network = (chosen.feed, chosen.poll_ms, chosen.wifi_name, chosen.wifi_password)
        return (chosen.team, chosen.league) + network

    def _notice_changes(self) -> None:
        console, self._settings = self._console, self._store.settings
        self._line.delay_s = self._settings.delay_s
        if console.presses != self._presses:
            self._presses, self._still_ms = console.presses, 0
            if self.is_following and self._panel.took_press != console.presses:
                self.give_way()
        self._poller.has_news = True
        if self._choices() != self._wanted:
            takes_board = self.is_following or self._choices()[:2] != self._wanted[:2]
            self.give_way()
            self._restart()
            if takes_board:
                self.resume()

    def _wait_for_hands(self, elapsed_ms: int) -> None:
        console, journal = self._console, self._store.journal
        self._still_ms = 0 if console.outputs.screen.fixed else self._still_ms + elapsed_ms
        if self._still_ms >= HAND_BACK_MS or console.panels.top is self._panel:
            self._still_ms = 0
            self.resume()
        elif self._left_at and not console.panels.top:
            is_untouched = self._left_at == (journal.game, journal.length)
            self._left_at = None
            if is_untouched and not console.games.in_demo:
                self.resume()

    def _hold(self, feed: "Situation") -> None:
        """Puts a reading into the delay line. One with only a new clock may be passed over."""
        line, before, self._newest = self._line, self._newest, feed
        if before and before.game.id != feed.game.id:
            before = None
        if before and before.news == feed.news and (line.held or feed.game.is_over):
            return
        if len(line.held) == _MOST_HELD:
            line.held.pop()
        is_play = bool(before and before.play_id != feed.play_id and feed.call is not None)
        must_wait = feed.has_begun and (before or not feed.game.is_over)
        line.add(self._poller.now_ms, 0 if must_wait else None, is_play, feed)

    def _store_more(self, storing: "Iterator[bool]") -> None:
        try:
            if next(storing, False):
                return
        except (BadData, IllegalMove) as error:
            self._panel.story = str(error)
        self._storing, self._poller.has_news = None, True

    def _show(self, feed: "Situation") -> "Iterator[bool]":
        before, self._shown = self._shown, feed
        if not (before and before.game.id == feed.game.id):
            before, self._recorder, self._ended_ms, self._panel.story = None, None, None, ""
        if feed.has_begun and not self._recorder:
            yield from self._open_game(feed)
        if not (feed.has_begun and self._recorder):
            return
        recorder, session, outputs = self._recorder, self._recorder.session, self._console.outputs
        head = session.head
        yield from recorder.take(feed)
        yield True
        if feed.text and (feed.text, feed.play_id) != (before and (before.text, before.play_id)):
            story, text = "", feed.text.replace("\n", " ").strip()
            for at in range(0, len(text), _LETTERS_A_TICK):
                story += plain_letters(text[at : at + _LETTERS_A_TICK])
                yield True
            self._panel.story = story
        if session.head != head:
            self._ended_ms = self._poller.now_ms if session.state.stage == FINAL else None
            outputs.lights.show(session.state)
            outputs.moved()
        if recorder.play:
            self.described = (self._store.journal.game, recorder.play_at, self._panel.story)
            outputs.lights.animate(in_flight(recorder.play), session.state)
            outputs.sounds.announce(recorder.play)
        self._panel.show_live(feed, recorder.play)

    def _open_game(self, feed: "Situation") -> "Iterator[bool]":
        """Goes on with the game if it is stored, unless it has ended just as the feed says."""
        console, journal, game = self._console, self._store.journal, feed.game
        setup = _setup_for(feed)
        for number in journal.games[-KEPT_GAMES:][::-1]:
            yield True
            try:
                if stored_setup(journal, number).seed != setup.seed:
                    continue
                state = Ending(self._store, number).step.state
            except BadData:
                continue
            if (state.stage, game.stage, state.position.score) == (FINAL, OVER, game.score):
                return
            console.games.reopen(number, number != journal.game)
            break
        else:
            teams = teams_in_colours(game.kit(HOME), game.kit(AWAY))
            yield True
            console.games.start(setup, teams, True)
        assert console.games.desk
        self._recorder = Recorder(console.games.desk.session)
        self._open_panel()
        self._panel.notice = Notice()
        yield True

    def _open_panel(self) -> None:
        self._console.panels.close_all()
        self._console.panels.open(self._panel)

    def _post(self) -> None:
        poller = self._poller
        poller.has_news = False
        self._panel.post(self._notice(), poller.now_ms // DRIFT_MS)

    def _notice(self) -> Notice:
        poller, shown, recorder = self._poller, self._shown, self._recorder
        game = self._newest.game if self._newest and self._line.held else poller.game
        if shown and recorder and self._ended_ms is not None:
            if 0 <= poller.now_ms - self._ended_ms < FINAL_SHOWN * self._settings.poll_ms:
                return game_notice(shown.game, self._when, True, False)
        elif shown and game and game.id == shown.game.id and not shown.game.is_over:
            if recorder and not poller.fault:
                lacks_plays = not recorder.has_plays and shown.game.score != (0, 0)
                return game_notice(shown.game, self._when, True, lacks_plays)
            if recorder and not poller.is_long_down:
                return feed_is_down(poller.fault)
            if not poller.fault:
                return as_card(game, game_notice(shown.game, self._when, False, False))
        elif self._was_cut_off and not shown and not poller.is_long_down:
            is_unread = poller.season.has_game_this_week is None
            if is_unread or (game and game.stage != SCHEDULED):
                return feed_is_down(poller.fault) if poller.fault else Notice(_FINDING, _FINDING)
        if game and self._line.held:  # the result must not be given away
            return as_card(game, waiting_out(self._line.delay_s))
        return between_games(poller.season, self._when, poller.fault)

    def _when(self, game: "Fixture") -> list[str]:
        return countdown(game, self._poller.now)


def _setup_for(feed: "Situation") -> Setup:
    """A radio game deals nothing, so its seed is free to say which real game it is."""
    game = feed.game
    setup = Setup(RADIO, crc32(game.id.encode()))
    setup.rule_set, setup.season, setup.thin = RULE_SETS.index(game.league), game.season, True
    if (feed.call, feed.side) == (KICK, AWAY):
        setup.toss = AWAY_WON_TOSS
    return setup
