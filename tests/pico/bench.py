"""`make bench`: timing and memory on the emulated Pico. docs/measurements.md gives the method."""

import json
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.pico.feed import feed_ticks
from tests.pico.presses import latencies, play, resume, taps_in_a_save
from tests.support import sitting

LIMITS = {
    "press_to_light_ms": 15,
    "press_to_play_ms": 30,
    "press_in_save_ms": 60,
    "taps_lost": 0,
    "frame_alloc_bytes": 0,
    "longest_tick_ms": 12,
    "gc_ms": 25,
    "resume_ms": 700,
    "undo_ms": 150,
    "small_heap_key_ms": 80,
    "small_heap_menu_ms": 300,
    "small_heap_start_ms": 1200,
    "feed_tick_ms": 15,
}
LEAST = {"free_heap_kb": 100, "small_heap_free_kb": 10}
WIRE_MS = 4.6  # from sending a frame until it is latched


def sit(uf2, root, pieces, script, *arguments):
    """Plays a script of tests/support/sitting.py, in the whole heap or in `pieces` of it."""
    rehearsal = script(root, "rp2", *arguments)
    return play(uf2, rehearsal, sitting.program(pieces))


SMALL = sitting.ESP32_HEAP
JOBS = {  # the longest first
    "small three": (sit, SMALL, sitting.all_three, 3),
    "small bigten": (sit, SMALL, sitting.whole_big_ten),
    "whole coach": (sit, None, sitting.one_game, "coach", 0, 999),
    "small coach": (sit, SMALL, sitting.one_game, "coach", 0, 25),
    "whole radio": (sit, None, sitting.one_game, "radio", 200, 30),
    "small radio": (sit, SMALL, sitting.one_game, "radio", 200, 15),
    "whole bigten": (sit, None, sitting.one_game, "bigten", 0, 20),
    "whole real cards": (sit, None, sitting.real_cards, "YA-LO", 60),
    "whole spots": (sit, None, sitting.radio_by_spots, 30),
    "whole real dice": (sit, None, sitting.real_cards, "Big Ten", 30),
    "small real cards": (sit, SMALL, sitting.real_cards, "YA-LO", 60),
    "small real dice": (sit, SMALL, sitting.real_cards, "Big Ten", 30),
    "walled presses": (latencies, "yalo", 12, SMALL),
    "feed": (feed_ticks,),
    "presses yalo": (latencies, "yalo", 16),
    "presses bigten": (latencies, "bigten", 6),
    "presses radio": (latencies, "radio", 8),
    "save of two blocks": (taps_in_a_save, 0),
    "save of one block": (taps_in_a_save, 1),
    "radio at 2000": (sit, None, sitting.one_game, "radio", 2000, 3),
    "resume radio": (resume, "radio", 200),
    "resume coach": (resume, "coach", 20),
    "resume with settings": (resume, "coach", 20, {"brightness": 50, "home_short": "OU"}),
    "resume at 2000": (resume, "radio", 2000),
}


def _run(name, uf2):
    work, *arguments = JOBS[name]
    with tempfile.TemporaryDirectory() as root:
        result = work(uf2, Path(root), *arguments)
    print(name, "->", result, file=sys.stderr, flush=True)
    return result


def figures_of(results):
    def named(start):
        return [result for name, result in results.items() if name.startswith(start)]

    def longest_ms(kind, heap="whole"):
        return max(run[kind] for run in named(heap)) / 1000

    cards = results["whole coach"]
    answers, plays = zip(*(pair for times in named("presses") for pair in times), strict=True)
    taps = [time for save in named("save") for time in save["times"]]
    return {
        "press_to_light_ms": max(answers),
        "usual_press_to_light_ms": statistics.median(answers),
        "press_to_play_ms": max(plays),
        "usual_press_to_play_ms": statistics.median(plays),
        "press_in_save_ms": max(filter(None, taps)),
        "taps_lost": taps.count(None),
        "taps": len(taps),
        "frame_ms": cards["frame"] / 1000,
        "naive_frame_ms": cards["naive"] / 1000,
        "frame_alloc_bytes": cards["allocated"],
        "longest_tick_ms": longest_ms("tick"),
        "longest_load_ms": longest_ms("menu"),
        "longest_answer_ms": longest_ms("answer"),
        "gc_ms": longest_ms("gc"),
        "undo_ms": longest_ms("undo"),
        "free_heap_kb": min(run["free"] for run in named("whole")) / 1024,
        "small_heap_free_kb": min(run["least_free"] for run in named("small")) / 1024,
        "small_heap_key_ms": max(
            longest_ms("key", "small") + WIRE_MS, *(play for _, play in results["walled presses"])
        ),
        "small_heap_key_to_display_ms": longest_ms("key_drawn", "small"),
        "small_heap_menu_ms": longest_ms("menu_drawn", "small"),
        "small_heap_start_ms": longest_ms("start_drawn", "small"),
        "small_heap_undo_ms": longest_ms("undo", "small"),
        "small_heap_answer_ms": longest_ms("answer", "small"),
        "feed_tick_ms": results["feed"]["reading"] / 1000,
        "feed_store_ms": results["feed"]["storing"] / 1000,
        "feed_start_ms": results["feed"]["starting"] / 1000,
        "resume_ms": max(named("resume")),
        "plays": sum(run["plays"] for run in named("whole")),
        "resume_ms_at_2000": results["resume at 2000"],
        "free_heap_kb_at_2000": results["radio at 2000"]["free"] / 1024,
    }


def main(uf2, *wanted):
    """With `wanted`, runs only the jobs whose names begin so, and checks no limit."""
    names = [name for name in JOBS if name.startswith(wanted or "")]
    with ProcessPoolExecutor() as pool:
        results = dict(zip(names, pool.map(_run, names, [uf2] * len(names)), strict=True))
    if wanted:
        return 0
    figures = figures_of(results)
    missed = [name for name, limit in LIMITS.items() if figures[name] > limit]
    missed += [name for name, least in LEAST.items() if figures[name] < least]
    if figures["frame_ms"] > figures["naive_frame_ms"] / 10:
        missed.append("frame_ms")
    if missed:
        print("Missed:", *missed, file=sys.stderr, flush=True)
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
