"""Asks the checks of a build in a terminal. Each drives the self-test, and needs no other part."""

import contextlib
import json
import sys
import time

import click

from yardline._errors import UserError
from yardline._link.client import Board
from yardline._link.ports import NoBoard
from yardline._terminal import note

from .finding import Finding
from .questions import Question, Verdict, missing_display, next_step

_POLL_S = 0.05


def display_answers(board: Board) -> Finding:
    if board.facts["display"] == "missing":
        return _finding("display", missing_display(board.ask("settings")))
    return Finding("Display", board.facts["display"])


def run_check(name: str, board: Board) -> Finding:
    """Gives the board back to its game afterwards, even after Ctrl-C."""
    settings, stage = board.ask("settings"), ""
    answers: list[str] = []
    try:
        while isinstance(step := next_step(name, settings, board.facts, answers), Question):
            if step.stage != stage:
                stage = step.stage
                board.ask("selftest", {"stage": stage})
            if step.answers:
                answers.append(_ask(step.text, *step.answers))
            else:
                note(step.text)
                answers.append(_next_key(board, sum(map(bool, answers)), step.patience_s))
    finally:
        with contextlib.suppress(NoBoard):
            board.ask("selftest", {"stage": "end"})
    return _finding(name, step)


def _finding(name: str, verdict: Verdict) -> Finding:
    typed = [
        f"{setting}=" + json.dumps(value, separators=(",", "=")).strip('"[]')
        for setting, value in verdict.changes.items()
    ]
    command = f"Run `yardline config {' '.join(typed)}`" if typed else ""
    return Finding(name.title(), verdict.found, ". ".join(filter(None, (verdict.advice, command))))


def _next_key(board: Board, known: int, patience_s: float) -> str:
    """Gives the name of the key pressed after the first `known`, or "" if none comes."""
    deadline = time.monotonic() + patience_s
    while len(keys := board.ask("selftest")["keys"]) <= known:
        if time.monotonic() >= deadline:
            return ""
        time.sleep(_POLL_S)
    return str(keys[known])


def _ask(question: str, *answers: str) -> str:
    if sys.stdin is None:
        raise UserError("this check asks what you see, but standard input is closed")
    return str(click.prompt(question, type=click.Choice(answers, case_sensitive=False), err=True))
