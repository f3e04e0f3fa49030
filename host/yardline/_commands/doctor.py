"""`yardline doctor`: what is on the port, and what to do about it."""

from collections.abc import Iterator
from dataclasses import asdict

import click

from yardline._doctor.finding import INSTALL, Finding
from yardline._doctor.questions import CHECKS
from yardline._doctor.stages import display_answers, run_check
from yardline._doctor.stored import examine_stored
from yardline._errors import UserError
from yardline._install import bundle
from yardline._install.installer import check_supported
from yardline._install.remote import stopped
from yardline._link.client import Board, Silent, connect
from yardline._link.ports import find_port, is_simulator, port_option
from yardline._terminal import json_option, print_json, print_table
from yardline._text import printable
from yardline_rules import __version__

_LOW_KB = 32
_ROOM = "Save your games with `yardline log`, and make room with `yardline deck remove`"
_DISK = "Make room on the disk that holds the simulator's folder; nothing has been deleted"


@click.command("doctor")
@port_option
@click.option(
    "--check",
    "stage",
    type=click.Choice(["board", *CHECKS], case_sensitive=False),
    help="Check one stage of a build. The other parts may be missing.",
)
@click.option("--mend", is_flag=True, help="Restore damaged records, or mark them as lost.")
@click.option("--forget-crash", is_flag=True, help="Delete the record of the last crash.")
@json_option
def command(
    port: str | None, stage: str | None, mend: bool, forget_crash: bool, as_json: bool
) -> None:
    """Say what is on the port, what is wrong with it, and what to do.

    It reads every stored game, deck and coach for damage. The exit status is 1 if anything
    needs doing.

    \b
    Examples:
      yardline doctor
      yardline doctor --check keypad
      yardline doctor --mend
      yardline doctor --forget-crash
    """
    if stage in CHECKS and (mend or forget_crash):
        raise click.UsageError(f"--check {stage} does not go with --mend or --forget-crash")
    findings: list[Finding] = []
    try:
        for finding in _examine(port, stage, mend, forget_crash):
            findings.append(finding)
    except UserError as error:
        findings.append(Finding("Board", "not usable", error.message))
    if as_json:
        print_json({"findings": [asdict(finding) for finding in findings]})
    else:
        rows = [(f.check, f.found.rpartition("\n")[2], f.advice or "ok") for f in findings]
        print_table("Yardline doctor", ("Check", "Found", "What to do"), rows)
        for trace in (finding.found for finding in findings if "\n" in finding.found):
            click.echo("\n".join(map(printable, trace.splitlines())))
    if problems := [finding for finding in findings if finding.advice]:
        raise UserError(f"{problems[0].check}: {problems[0].advice}")


def _examine(
    port: str | None, stage: str | None, mend: bool, forget_crash: bool
) -> Iterator[Finding]:
    port = find_port(port)
    answered = False
    try:
        with connect(port) as board:
            answered = True
            yield Finding("Port", port)
            yield from _running(board, stage, mend, forget_crash)
    except Silent:
        if answered:
            raise
        yield Finding("Port", port)
        yield from _silent(port)


def _running(board: Board, stage: str | None, mend: bool, forget_crash: bool) -> Iterator[Finding]:
    facts = board.facts
    yield Finding("Board", f"{facts['board']} {facts['id']}")
    yield Finding("MicroPython", facts["micropython"] or "none: this is the simulator")
    yield _firmware(board)
    can_check = "can" in facts  # the checks came with it, after release 0.2.0
    if stage in CHECKS:
        if can_check:
            yield run_check(stage, board)
        return
    health = board.ask("health", {"forget_crash": forget_crash})
    room = _DISK if is_simulator(board.port) else _ROOM
    free_kb = health["free_kb"]
    yield Finding("Free flash", f"{free_kb:,} KB", room if free_kb < _LOW_KB else "")
    saving = board.ask("status")["saving"]
    yield Finding("Journal", "saving" if saving else "NOT being saved", "" if saving else room)
    if stage is None:
        yield display_answers(board)
        yield from _following(board)
    yield from _reported(facts["faults"], can_check)
    if can_check:
        yield from examine_stored(board, mend)
    crash = health["crash"].strip()
    if " build " in crash:  # linking takes seconds, and is of use only if the crash names a build
        crash = bundle.trace_in_source(crash)
    advice = "Please report it; then clear it with --forget-crash"
    yield Finding("Last crash", crash or "none", advice if crash and not forget_crash else "")


def _firmware(board: Board) -> Finding:
    version, build = board.facts["firmware"], board.facts.get("build")
    if version != __version__:
        return Finding("Firmware", version, f"{INSTALL} for {__version__}")
    platform = bundle.PLATFORMS.get(board.facts["board"], bundle.PLATFORMS["pico"])
    if is_simulator(board.port) or build == bundle.linked(platform).hash:
        return Finding("Firmware", version)
    return Finding("Firmware", f"{version}, build {build}", f"{INSTALL}: this computer has another")


def _following(board: Board) -> Iterator[Finding]:
    if "wifi" in board.facts.get("can", ()) and (feed := board.ask("feed"))["state"] != "off":
        advice = "It keeps trying. If this lasts, check the network and feed in `yardline config`"
        yield Finding("Following", feed["text"], advice if feed["state"] == "failed" else "")


def _reported(faults: list[str], can_check: bool) -> Iterator[Finding]:
    """Gives what the board has told its owner, less the damage that the doctor looks for itself."""
    for fault in faults:
        found = fault.partition(". Run yardline")[0].partition(". Set them")[0]
        if fault.startswith("settings"):
            advice = "The defaults are in use. Set yours again with `yardline config`"
            yield Finding("At boot", found, advice)
        elif "newer" in fault or not can_check:
            yield Finding("At boot", found, f"Update Yardline on this computer. {INSTALL}")
        elif not any(word in fault for word in ("damaged", "missing")):
            yield Finding("At boot", found, "Start a new game, and restart the board")


def _silent(port: str) -> Iterator[Finding]:
    with stopped(port) as (remote, board):
        yield Finding("MicroPython", f"{'.'.join(map(str, board.version))} on {board.machine}")
        check_supported(board)
        yield Finding("Free flash", f"{board.free_bytes // 1024:,} KB")
        if remote.differing(bundle.firmware(board.build)):
            yield Finding("Firmware", f"missing, damaged, or not {__version__}", INSTALL)
        else:
            yield Finding("Firmware", "stopped", "It has been restarted; run the doctor again")
