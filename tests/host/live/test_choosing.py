"""Which game a name means."""

import json

import pytest

from tests.support.following import PaperFeed, contest_of, event_of, game_at, with_status
from yardline._errors import UserError
from yardline._live.choosing import NamedTeam, find_game, named_teams
from yardline_board._follow.fixture import Fixture
from yardline_board._follow.notices import pairing

NFL = ["WSH Washington/Commanders", "LAR Los Angeles/Rams", "JAX Jacksonville/Jaguars"]
NFL += ["ARI Arizona/Cardinals", "BAL Baltimore/Ravens", "CLE Cleveland/Browns"]
NFL += ["HOU Houston/Texans", "NYG New York/Giants"]
FBS = ["ISU Iowa State/Cyclones", "KSU Kansas State/Wildcats", "BAY Baylor/Bears"]
FBS += ["UK Kentucky/Wildcats", "BUF Buffalo/Bulls", "HOU Houston/Cougars"]
FBS += ["SJSU San José State/Spartans", "OHIO Ohio/Bobcats"]
FCS = ["MONT Montana/Grizzlies", "TXSO Texas Southern/Tigers"]


def games_of(teams, prefix):
    for at in range(0, len(teams), 2):
        game = game_at(1, f"{prefix}{at}")
        for side, text in zip(contest_of(game)["competitors"], teams[at : at + 2], strict=True):
            code, _, whole = text.partition(" ")
            place, name = whole.split("/")
            side["team"] = {"abbreviation": code, "location": place, "name": name}
            side["team"]["displayName"] = f"{place} {name}"
        yield event_of(game)


class Saturday(PaperFeed):
    def get(self, league, page, query):
        group = query.get("groups", "1")
        teams = {"1": NFL, "80": FBS, "81": FCS}[group]
        return json.dumps({"events": list(games_of(teams, group))}).encode()


def title_of(*names, league=None):
    return pairing(find_game(Saturday(), named_teams(names, league)).name)


@pytest.mark.parametrize(
    ("name", "team"),
    [
        ("WAS", "Commanders"),
        ("LA", "Rams"),
        ("JAC", "Jaguars"),
        ("arz", "Cardinals"),
        ("BLT", "Ravens"),
        ("CLV", "Browns"),
        ("HST", "Texans"),
        ("HOU", "Texans"),
        ("iowa  state", "Cyclones"),
        ("Baylor Bears", "Baylor"),
        ("San Jose State", "Spartans"),
        ("Montana", "Grizzlies"),
        ("802", "Baylor"),
    ],
)
def test_team_is_found_by_any_whole_name_and_a_game_by_its_id(name, team):
    assert team in title_of(name)


@pytest.mark.parametrize(("name", "team"), [("Bears", "Baylor"), ("HOU", "Cougars")])
def test_nfl_name_means_a_college_only_when_that_is_asked(name, team):
    assert team in title_of(name, league="college")


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (["Iowa"], "no game of 'Iowa'.*If you meant \"Iowa State Cyclones\""),
        (["Kansas"], "no game of 'Kansas'.*If you meant \"Kansas State Wildcats\""),
        (["Kentuky"], 'If you meant "Kentucky Wildcats"'),
        (["Bears"], "no game of 'Bears'.*CHI.*--league college"),
        (["BUF"], "no game of 'BUF'"),
        (["Wildcats"], "several teams: Kansas State Wildcats.*Kentucky Wildcats"),
        (["Houston"], "several teams: Houston Texans.*Houston Cougars"),
        (["New York"], "NYG or NYJ"),
        (["Ohio", "State"], 'quotes, as "Ohio State"'),
        (["Texas", "Southern"], 'quotes, as "Texas Southern"'),
        (["KC", "Notre", "Dame"], 'quotes, as "Notre Dame"'),
        (["?"], "not a team"),
    ],
)
def test_team_that_is_not_playing_never_becomes_another(names, told):
    with pytest.raises(UserError, match=told):
        title_of(*names)


def test_of_several_teams_the_first_that_is_playing_is_taken():
    assert "Montana" in title_of("Bears", "Montana", "Ravens")


def test_game_under_way_is_preferred_to_one_to_come_and_that_to_one_that_is_over():
    feed = PaperFeed(game_at(None, "1"), game_at(0, "2"), with_status(game_at(9, "3"), "HALFTIME"))
    for wanted in "321":
        assert find_game(feed, named_teams(["SEA"], None)).id == wanted
        del feed.games[wanted]


def test_nickname_keeps_to_the_team_that_it_first_fitted():
    def week(*teams):
        return [Fixture(event, "college") for event in games_of(teams, "")]

    team = NamedTeam("Wildcats", None)
    assert team.games(week(*FBS[:2])) and not team.games(week(*FBS[2:4]))
