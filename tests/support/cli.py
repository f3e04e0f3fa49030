"""Runs `yardline` as a user would: in a process of its own, unless that is too slow."""

import json
import subprocess
import sys

from click.testing import CliRunner

from yardline._cli import cli

YARDLINE = [sys.executable, "-m", "yardline"]


def yardline(*arguments, stdin="", **options):
    line = [*YARDLINE, *map(str, arguments)]
    return subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8", **options)


def output(*arguments, **options):
    """What a command that must succeed prints."""
    done = yardline(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(*arguments, **options):
    """The message of a command that must fail cleanly, with exit status 1."""
    done = yardline(*arguments, **options)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def in_this_process(*arguments, stdin=""):
    """Spares starting Python, and linking the firmware again. Any exception fails the test."""
    return CliRunner().invoke(cli, list(map(str, arguments)), stdin, catch_exceptions=False)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
