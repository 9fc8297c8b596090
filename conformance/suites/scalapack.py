"""Debian's tester of ScaLAPACK's LU solver, built for MPICH."""

import re
import shutil
import sysconfig
from collections.abc import Iterator
from functools import partial

from ..cache import need_packages
from ..case import Case, expect
from ..trial import Route, Trial, routes

_TESTER = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/scalapack/mpich-tests/xdlu"


def _check(route: Route, trial: Trial) -> None:
    shutil.copy("/usr/share/scalapack/LU.dat", trial.folder)
    output = trial.run(4, _TESTER, route=route)
    # With fewer than four ranks, it skips the larger grids.
    counts = re.findall(r"(\d+) tests (?:completed and )?(passed|failed|skipped)", output)
    expect(counts == [("240", "passed"), ("0", "failed"), ("0", "skipped")], f"it reports {counts}, of 240 tests")


def cases() -> Iterator[Case]:
    """A case for each way to swap the library."""
    need_packages("scalapack-mpi-test", "mpich")
    for route in routes("libmpich.so.12"):
        yield Case(f"scalapack/{route.name}", partial(_check, route))
