"""A page's requests about stored games, made of a virtual board with no browser between."""

import base64
import contextlib
import json
import random
import zlib

from tests.support.games import stocked
from tests.support.player import Player
from yardline._logs.marks import marks_with_figures
from yardline._web.afterwards.requests import answer
from yardline_board._games.kinds import GAMES
from yardline_rules._football import state as s
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import FOUL, PEEKING
from yardline_rules._football.setup import Setup, Team
from yardline_rules._table.column import Column
from yardline_rules._table.spelt import FIRST_SPELT, spell_card


def teams(home, away):
    return Team(home, home[:3].upper(), 0xBB0000), Team(away, away[:3].upper(), 0x00274C)


def fragment(packed):
    """The end of a link, as `link.js` writes it."""
    deflated = zlib.compress(base64.b64decode(packed))
    return f"#game=1.{base64.urlsafe_b64encode(deflated).decode().rstrip('=')}Z"


def packed_in(link):
    text = link.strip().partition("#game=1.")[2].removesuffix("Z")
    return base64.b64encode(zlib.decompress(base64.urlsafe_b64decode(text + "=="))).decode()


def distinct_cards(game, pack, call):
    return [card for card in Column(game, pack, call).cards(None) if card < FIRST_SPELT]


def real_card(game, pack, call, draw):
    """One of the deck's, or for real cards as often one with any marks that the rules allow."""
    if game.deck.game == GAMES.index("bigten") or draw.random() < 0.5:
        return draw.choice(distinct_cards(game, pack, call))
    figures = [draw.randrange(1, 20), draw.randrange(1, 20)]
    return spell_card(draw.choice(marks_with_figures(game.allowed(pack, call), figures)), 0, None)


class Device(Player):
    def __init__(self, root, *decks, seed=1):
        super().__init__(stocked(root), *decks, seed=seed)

    @property
    def session(self):
        return self.console.games.desk.session

    @property
    def files(self):
        self.console.saver.save()
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def ask(self, request, /, **body):
        return json.loads(json.dumps(answer(self.board, request, body)))

    def link(self, form=0, **game):
        return self.ask("link", **game)["forms"][form]["packed"]

    def take(self, **game):
        """Adds a game as the page does, and gives the verdict."""
        added = self.ask("add", **game)
        if added.get("replaces"):
            self.ask("delete", id=added["replaces"], successor=added["id"])
        self.ask("play", id=added["id"]) if added["id"].isdigit() else None
        return added["verdict"]

    def listed(self, key):
        return [game[key] for game in self.ask("list")["games"]]

    def begin(self, game="yalo", names=("Ohio", "Iowa"), **options):
        setup = Setup(GAMES.index(game), 0)
        setup.deck_name, setup.deck_id = game, self.console.store.shelf.id_of(game)
        vars(setup).update(options)
        self.console.games.start(setup, teams(*names))
        return self

    def play(self, moves=5000, seed=0, oddities=0.05, tenths=(20, 150)):
        """Makes moves at random. `oddities` is the share of take-backs, new names and fouls."""
        draw, session = random.Random(seed), self.session
        for _ in range(moves):
            if session.state.stage == s.FINAL:
                break
            with contextlib.suppress(IllegalMove):
                self._move(draw, draw.random() < oddities, draw.randrange(*tenths))
        self.console.games.reopen(self.console.store.journal.game)
        return self

    def _move(self, draw, is_odd, tenths):
        session = self.session
        game, state = session.game, session.state
        clock = state.clock_ds if state.clock_ds == s.NO_CLOCK else max(state.clock_ds - tenths, 0)
        luck = draw.random() if is_odd else 1
        if luck < 0.6:
            session.undo(True)
        elif luck < 0.7:
            session.rename(teams(draw.choice(["Yale", "Zoë 🏈"]), session.teams[1].name))
        elif options := game.options(state):
            session.make((s.CHOOSE, draw.choice(options)), clock_ds=state.clock_ds)
        elif luck < 1:
            foul = draw.choice([FOUL, PEEKING])
            session.make((s.IMPOSE_FOUL, draw.randrange(2), foul, 5), clock_ds=state.clock_ds)
        elif clock == 0 and state.position.phase != 2:
            session.make((s.TIME_UP,), clock_ds=0)
        else:
            call = draw.choice(game.calls(state))
            move = (s.CALL, call)
            if game.setup.uses_real_cards:
                cards = (real_card(game, pack, call, draw) for pack in (0, 1))
                move = (s.CALL_REAL_CARDS, call, *cards)
            session.make(move, clock_ds=clock)
