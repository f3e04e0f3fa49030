"""The link's requests about the board's games, decks, settings and network."""

import json

from yardline_board._follow.teams import with_team_by_code
from yardline_board._storage.parts import WITH_WIFI
from yardline_board._storage.pins import CANNOT_FOLLOW
from yardline_board._storage.settings import NAMES as SETTINGS
from yardline_rules._football.errors import BadData
from yardline_rules._football.plain import between, member

from .values import AT_A_TIME, LARGE, base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._console.console import Console

    from .values import Body

_DECK_BYTES = 384
_MAX_NETWORKS = 16
_NAMES_BYTES = 1200  # of JSON, in which one byte of a name may take six


class Upkeep:
    def __init__(self, console: "Console") -> None:
        self._console, self._store = console, console.store

    def _do_games(self, body: "Body") -> "Body":
        journal, after = self._store.journal, between(body, "after", 0, LARGE, 0)
        games = [game for game in journal.games if game > after][:AT_A_TIME]
        return {"games": [[game, journal.settled_length(game)] for game in games]}

    def _do_deck(self, body: "Body") -> "Body":
        with open(self._store.shelf.path(int(member(body, "id", str), 16), ".deck"), "rb") as file:
            file.seek(between(body, "from", 0, LARGE, 0))
            return {"data": base64(file.read(_DECK_BYTES))}

    def _do_decks(self, body: "Body") -> "Body":
        shelf, after = self._store.shelf, member(body, "after", str, "")
        names = [name for name in shelf.names() if name > after][:AT_A_TIME]
        return {"decks": [[name, f"{shelf.id_of(name):08x}"] for name in names]}

    def _do_settings(self, body: "Body") -> "Body":
        if "set" in body or "reset" in body:
            self._configure(member(body, "set", dict, {}), member(body, "reset", list, []))
        settings = self._store.settings
        self._console.outputs.sounds.enabled = settings.sound
        return {name: getattr(settings, name) for name in SETTINGS if name != "wifi_password"}

    def _do_networks(self, body: "Body") -> "Body":
        self._check_can_follow()
        networks: list[tuple[str, int, bool]] = []
        if WITH_WIFI:
            web, names = self._console.web, [""]  # a hidden network has no name
            for network in sorted(web.networks() if web else (), key=lambda seen: -seen[1]):
                name = network[0]
                is_new = name not in names and min(name) >= " "
                if is_new and len(json.dumps(names + [name])) <= _NAMES_BYTES:
                    names.append(name)
                    networks.append(network)
        return {"networks": networks[:_MAX_NETWORKS]}

    def _do_feed(self, body: "Body") -> "Body":
        self._check_can_follow()
        state, text = "off", "No team is chosen"
        if WITH_WIFI:
            follower = self._console.follower
            if self._store.settings.team:
                state, text = "trying", "Asking the feed"
                if follower and follower.has_reached is not None:
                    state, text = "reached" if follower.has_reached else "failed", follower.news
        return {"state": state, "text": text}

    def _configure(self, changes: "Body", resets: list[str]) -> None:
        if changes.get("team"):
            self._check_can_follow()
        if WITH_WIFI:
            changes = with_team_by_code(changes, resets, self._store.settings)
        self._store.configure(changes, resets)
        if WITH_WIFI:
            follower = self._console.follower
            if follower and changes.get("team"):
                follower.resume()

    def _check_can_follow(self) -> None:
        board = self._store.settings.board
        if board in CANNOT_FOLLOW:
            raise BadData(CANNOT_FOLLOW[board] + ". Use `yardline follow` on a computer instead")
