"""A source's entries as a game's events: the score, the warnings, and each play's sequel."""

from dataclasses import replace

import pytest

from tests.support.plays import runs_from
from yardline._logs.particulars import LISTED_TWICE, NO_TRY, NOT_COUNTED, PLAYS_MISSING, SCORE_SET
from yardline._real.facts.chronicle import chronicle, last_score
from yardline._real.facts.entry import Entry
from yardline._real.facts.game import NO_SIDE, Notice, Situation, Snap, TimeOut
from yardline._real.facts.sides import Sides
from yardline._real.facts.snaps import SnapReader
from yardline_rules._football.position import AWAY, HOME, KICKOFF, SCRIMMAGE, TRY
from yardline_rules._football.setup import NFL

RUN, TOUCHDOWN = runs_from(60, [4, 36])
GOOD_TRY = Entry("try", 1, None, "G.Foot extra point is GOOD.", Situation(TRY, HOME))
KICK = Entry("kick", 1, None, "G.Foot kicks 65 yards, Touchback.", Situation(KICKOFF, HOME, 35))


def events_of(*items, final=None):
    return chronicle(list(items), SnapReader(Sides(["SEA"], ["LAR"], True), NFL, 2024), final)


def notices(events):
    return [(event.kind, event.where) for event in events if isinstance(event, Notice)]


def test_plays_keep_the_score_and_a_try_is_given_its_spot():
    events = events_of(RUN, TOUCHDOWN, GOOD_TRY, KICK)
    assert [event.score for event in events] == [(0, 0), (6, 0), (7, 0), (7, 0)]
    assert events[2].before == events[1].after == Situation(TRY, HOME, 85)


@pytest.mark.parametrize(("final", "score"), [(None, (6, 0)), ((7, 0), (7, 0)), ((8, 0), (8, 0))])
def test_missing_try_has_points_only_if_the_official_score_shows_them(final, score):
    events = events_of(RUN, TOUCHDOWN, KICK, final=final)
    assert (notices(events), last_score(events)) == ([(NO_TRY, "kick")], score)


def test_missing_try_is_reckoned_though_a_later_try_names_no_side():
    stray = replace(GOOD_TRY, before=Situation(TRY, NO_SIDE, 85), period=2)
    assert notices(events_of(RUN, TOUCHDOWN, KICK, stray, final=(7, 0))) == [(NO_TRY, "kick")]


def test_touchdown_that_would_pass_the_official_score_is_left_out_with_its_try():
    events = events_of(RUN, TOUCHDOWN, GOOD_TRY, final=(3, 0))
    assert [type(event) for event in events] == [Snap, Notice]
    assert (notices(events), last_score(events)) == ([(NOT_COUNTED, "row 2")], (0, 0))


def test_touchdown_listed_twice_counts_once_and_says_so():
    events = events_of(RUN, TOUCHDOWN, TOUCHDOWN, GOOD_TRY)
    assert (notices(events), last_score(events)) == ([(LISTED_TWICE, "row 2")], (7, 0))


def test_official_score_of_a_play_outranks_the_sum():
    events = events_of(RUN, replace(TOUCHDOWN, score=(6, 3)))
    assert (notices(events), last_score(events)) == ([(SCORE_SET, "row 2")], (6, 3))


def test_next_row_moves_the_ball_a_yard_without_a_warning():
    before = Situation(SCRIMMAGE, HOME, 65, 2, 5)
    events = events_of(RUN, replace(RUN, before=before))
    assert (events[0].gain, events[0].after, notices(events)) == (4, before, [])


def test_next_row_that_is_far_off_shows_that_plays_are_missing():
    drive = runs_from(20, [4, 4, 4, 4])
    events = events_of(drive[0], drive[3])
    assert (events[0].after, notices(events)) == (drive[1].before, [(PLAYS_MISSING, "row 4")])


def test_second_half_opens_afresh_and_periods_never_go_back():
    events = events_of(RUN, replace(KICK, period=3), TimeOut(AWAY, 2, None, ""))
    assert ([event.period for event in events], notices(events)) == ([1, 3, 3], [])


def test_foul_on_a_touchdown_moves_the_kick_off_after_the_try():
    foul = " PENALTY on LA-E.End, Taunting, 15 yards, enforced between downs."
    events = events_of(RUN, replace(TOUCHDOWN, text=TOUCHDOWN.text + foul), GOOD_TRY)
    assert events[-1].after == Situation(KICKOFF, HOME, 50)
