"""Debian's NetPIPE for MPICH, in the mode that checks each message's bytes."""

from collections.abc import Iterator
from functools import partial

from ..cache import need_packages
from ..case import Case, expect
from ..trial import Route, Trial, routes

_SIZES = 36


def _check(route: Route, trial: Trial) -> None:
    output = trial.run(2, "NPmpich2", "-i", "-u", "1048576", "-n", "20", route=route)
    passed = output.count("Integrity check passed")
    expect(passed == _SIZES, f"{passed} of {_SIZES} sizes passed")


def cases() -> Iterator[Case]:
    """A case for each way to swap the library."""
    need_packages("netpipe-mpich2", "mpich")
    for route in routes("libmpich.so.12"):
        yield Case(f"netpipe/{route.name}", partial(_check, route))
