"""The Intel MPI Benchmarks, as Intel builds them. They show that calls complete, and check no data."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..cache import need_packages, python_environment
from ..case import Case, expect
from ..trial import PLAIN, Route, Trial, routes

_SHORT = ("-msglog", "0:16", "-iter", "20")
# Each program's arguments, and the number of tables that it prints on two ranks.
_PROGRAMS = {
    "P2P": ((*_SHORT, "-pause", "0"), 6),
    "MPI1": (_SHORT, 19),
    "NBC": (_SHORT, 13),
    "RMA": (_SHORT, 26),
    "MT": (("-thread_level", "multiple", "-count", "1,1024", "-repeat", "20"), 10),
}


def _check(intel: Path, name: str, route: Route, trial: Trial) -> None:
    arguments, tables = _PROGRAMS[name]
    # Intel's library folder holds its MPI too, so only the OpenMP runtime is taken from it.
    threads = {"LD_PRELOAD": str(intel / "lib/libiomp5.so"), "OMP_NUM_THREADS": "2"} if name == "MT" else {}
    output = trial.run(2, intel / f"bin/IMB-{name}", *arguments, route=route, env=threads)
    printed = output.count("# Benchmarking")
    expect(printed == tables, f"it printed {printed} of {tables} tables")
    expect(re.search(r"#processes = 2\b", output), "no table is for two ranks")


def installation() -> Path:
    """The prefix that holds the programs, and the OpenMP runtime of IMB-MT."""
    return python_environment("imb-2021.18.1", "impi-rt==2021.18.1", "intel-openmp==2025.2.1")


def cases() -> Iterator[Case]:
    """IMB-P2P also runs in each way to swap the library."""
    need_packages("mpich")
    intel = installation()
    for name in _PROGRAMS:
        for route in routes("libmpi.so.12") if name == "P2P" else [PLAIN]:
            yield Case(f"imb/{name}/{route.name}", partial(_check, intel, name, route))
