"""Our own random traffic for a long time, with every byte checked and memory watched."""

from collections.abc import Iterator
from functools import partial

from .. import CHECKOUT
from ..case import Case, expect
from ..trial import Trial

SOAK = CHECKOUT / "c-tests/programs/soak.c"
FLAGS = ("-O2", "-g", "-Wall", "-Werror", "-pthread", f"-I{CHECKOUT}/c-tests")
_RANKS, _SEED = 4, 1
_SECONDS = {"minute": 60, "half-hour": 1800}


def _check(seconds: int, trial: Trial) -> None:
    program = trial.ferry.compile("soak", *FLAGS, SOAK)
    output = trial.run(_RANKS, program, str(seconds), str(_SEED), seconds=seconds + 120)
    expect(output.endswith(f"ok on {_RANKS} ranks"), f"it printed {output[:160]!r}")


def cases() -> Iterator[Case]:
    """A case for each duration. Its log has the figures."""
    for name, seconds in _SECONDS.items():
        yield Case(f"soak/{name}", partial(_check, seconds), slow=True)
