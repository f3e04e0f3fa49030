"""`os` with a `urandom` that counts, so that a test's games are dealt alike in every run."""

import sys
from os import *  # noqa: F403

draws = [0]  # the first is the boot's id, which must differ from the last boot's


def urandom(size):
    draws.append(len(draws))
    return draws[-2].to_bytes(size, "big")


def install(boot):
    draws[0] = 1000 + boot
    sys.modules["os"] = sys.modules[__name__]
