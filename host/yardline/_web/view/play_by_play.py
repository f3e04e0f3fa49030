"""The page's part "game": the play-by-play, and the last cards or dice."""

from yardline._decks.headings import PACKS, PAIRS, ROWS
from yardline._decks.words import foul_in_words, mark_in_words
from yardline._logs.lines import team_to_plain
from yardline._logs.transcript import Transcript
from yardline._logs.wording import renamed, tell_play
from yardline_board._games.kinds import GAMES, KINDS

from .plays import CALL_WORDS, beside_its_call, tell
from .sentences import score_sentence, situation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._logs.lines import Line
    from yardline._logs.story import Moment, Story
    from yardline._virtual import VirtualBoard
    from yardline._web import Parts
    from yardline_rules._table.deck import Deck

    Rows = dict[tuple[int, str, str], list[dict[str, str]]]  # by record and the teams' names

_MAX_ROWS = 400
_BLANK = "Nothing to add"


class PlayByPlay:
    """Keeps up with a virtual board's journal."""

    def __init__(self, board: "VirtualBoard") -> None:
        self._board = board
        self._game: object = None  # the number and the first record of the one in the transcript
        self._described: object = None  # the follower's newest description
        self._told: object = None  # what the part was last made from
        self._catch_up()

    def describe(self, game: int, number: int, text: str) -> None:
        """Gives a record's line a source's own words."""
        self._catch_up()
        if game == self._board.console.store.journal.game:
            self._descriptions[number] = text
            self._told = None

    def changes(self) -> "Parts":
        """Gives the part "game" if it may have changed."""
        console = self._board.console
        journal, games, follower = console.store.journal, console.games, console.follower
        if follower and follower.described and follower.described != self._described:
            self._described = follower.described
            self.describe(*follower.described)
        told = (journal.game, journal.length, games.desk)
        if told == self._told:
            return {}
        self._told = told
        if games.in_demo or not games.desk:
            return {"game": None}
        self._catch_up()
        return game_part(self._transcript, self._descriptions, self._rows)

    def _catch_up(self) -> None:
        """A deleted game's number may be given to another, so the number alone does not tell."""
        journal = self._board.console.store.journal
        game = (journal.game, journal.read(journal.game, 0))
        if game != self._game:
            self._game, self._transcript = game, Transcript(self._board.deck)
            self._descriptions: dict[int, str] = {}
            self._rows: Rows = {}
        for number in range(len(self._transcript.lines), journal.length):
            self._transcript.add(journal.read(journal.game, number))


def game_part(transcript: Transcript, descriptions: dict[int, str], made: "Rows") -> "Parts":
    """`descriptions` has a source's own words for some records, by their numbers.

    `made` keeps the game's rows from one call to the next, which a phone is slow to make.
    """
    story = transcript.story
    if not story or not story.last:
        return {"game": None}
    standing = story.standing()
    teams = [team_to_plain(team) for team in story.teams]
    colours = {"home": teams[0]["colour"], "away": teams[1]["colour"], "": ""}
    plays = []
    for moment in standing[-_MAX_ROWS:]:
        source = descriptions.get(moment.line["n"], "")
        key = (moment.line["n"], teams[0]["name"], teams[1]["name"])
        if key not in made:
            made[key] = [dict(row, **_in_full(story, moment, row)) for row in story.rows(moment)]
        for row in made[key]:
            plays.append(dict(row, colour=colours[row["side"]], source=source))
            source = ""  # Any further row is the whistle that followed.
    deck, header, game = transcript.deck, story.header, GAMES.index(story.header["game"])
    return {
        "game": {
            "kind": header["game"],
            "seed": header["seed"],
            "title": "Following" if header.get("thin") else game_title(game, header["deck"]),
            "is_followed": bool(header.get("thin")),
            "pieces": KINDS[deck.game].noun if deck else "",
            "ends": teams if story.last.line["left"] == "home" else teams[::-1],
            "plays": plays,
            "turned": _turned(standing, deck) if deck else _last_words(plays),
        }
    }


def game_title(game: int, deck_name: str) -> str:
    """Names a game as the menu does, and its deck or dice if they are not the built-in ones."""
    kind = KINDS[game]
    return f"{kind.label}: {deck_name}" if deck_name and deck_name != kind.name else kind.label


def _in_full(story: "Story", moment: "Moment", row: dict[str, str]) -> dict[str, str]:
    """Gives those of a row's cells that the log has in the display's words and short names."""
    names, line, play = (story.teams[0].name, story.teams[1].name), moment.line, moment.play
    score = score_sentence(moment.after, names)[:-1]
    if row["kind"] == "whistle":
        return {"text": row["text"].split(":")[0] + f": {score}."}
    cells = {"score": score if row["score"] else ""}
    if not play:
        cells["text"] = renamed(line, moment.after, moment.names, names)
        if cells["text"].startswith("Set to "):
            holder = names[moment.after.ball]
            cells["text"] = f"Set to {situation(moment.after, names)}, {holder} ball."
        return cells
    cells.update(team=names[play.side], situation=situation(moment.before, names))
    cells["call"] = CALL_WORDS[play.call].replace("flag", "")
    is_heard = line.get("keyed") or line.get("sourced") or line.get("thin")
    foul = line["play"].get("foul", "Foul")
    text = tell_play(line, play, names) if is_heard else tell(play, names, foul)
    cells["text"] = beside_its_call(play, text)
    return cells


def _last_words(plays: list[dict[str, str]]) -> "list[Parts]":
    """A game with no cards shows its newest line in their place."""
    return [
        {"heading": play["situation"], "words": play["source"] or play["text"]}
        for play in plays[-1:]
    ]


def _turned(standing: "list[Moment]", deck: "Deck") -> "list[Parts]":
    """Gives the last two cards or dice."""
    drawn = [moment for moment in standing if "marks" in moment.line.get("play", {})]
    if not drawn:
        return []
    last = drawn[-1]
    assert last.play
    return _PIECES[KINDS[deck.game].noun](last.line, last.play.call, deck)


def _dice(line: "Line", call: int, deck: "Deck") -> "list[Parts]":
    """Each has its record's number, so that the same faces again are still thrown again."""
    return [{"die": PAIRS[call], "face": face, "n": line["n"]} for face in line["play"]["marks"]]


def _cards(line: "Line", call: int, deck: "Deck") -> "list[Parts]":
    play = line["play"]
    if "drawn" not in play:  # Of a real card, the board is told only the row that was called.
        return [
            {"pack": PACKS[pack], "rows": [[ROWS[call], mark]], "called": 0}
            for pack, mark in enumerate(play["marks"])
        ]
    return [_card(deck, pack, place - 1, call) for pack, place in enumerate(play["drawn"])]


def _card(deck: "Deck", pack: int, card: int, called: int) -> "Parts":
    mark, note = deck.mark(pack, card, called), deck.note(pack, card)
    return {
        "pack": PACKS[pack],
        "rows": [[name, str(deck.mark(pack, card, call))] for call, name in enumerate(ROWS)],
        "called": called,
        "meaning": mark_in_words(mark, called) or ("A foul" if mark.penalty else _BLANK),
        "note": foul_in_words(note) if note else "",
    }


_PIECES = {"cards": _cards, "dice": _dice}  # by the noun of a kind of game
