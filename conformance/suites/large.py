"""Our own programs that need too much memory for the quick tests."""

from collections.abc import Iterator
from functools import partial

from .. import CHECKOUT, INPUTS
from ..case import Case, expect
from ..trial import Trial

_GIGABYTES = {"message": 9.0, "file": 4.6}


def _check(name: str, trial: Trial) -> None:
    flags = ["-O2", "-Wall", "-Werror", f"-I{CHECKOUT}/c-tests"]
    output = trial.run(2, trial.ferry.compile(f"large_{name}", *flags, INPUTS / f"large_{name}.c"), seconds=600)
    expect(output == "ok on 2 ranks", f"it printed {output[:160]!r}")


def cases() -> Iterator[Case]:
    """A case for each program."""
    for name, gigabytes in _GIGABYTES.items():
        yield Case(f"large/{name}", partial(_check, name), gigabytes)
