"""mpi4py's own tests, on its unmodified wheel."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..cache import Tarball, built, command, python_environment
from ..case import Case, expect
from ..trial import Trial

_VERSION = "4.1.2"
_NOT_ON_OPEN_MPI = (
    # Of an MPI that calls itself 3.1, it expects that there are no large-count calls.
    "testContiguousBigMPI",
)


def interpreter() -> Path:
    """A Python that has the wheel."""
    return python_environment(f"mpi4py-{_VERSION}", f"mpi4py=={_VERSION}", "numpy==2.4.6") / "bin/python"


def _fetch(folder: Path) -> None:
    command(
        interpreter(), "-m", "pip", "download", "--no-deps", "--no-binary=mpi4py", f"mpi4py=={_VERSION}", cwd=folder
    )


_SOURCES = Tarball(
    f"mpi4py-{_VERSION}.tar.gz", "56860286dc45f20e8821e93cb06669e30462348bf866f685553fa4b712d58d02", _fetch
)


def _check(ranks: int, words: list[str | Path], reporters: int, least: int, trial: Trial) -> None:
    """So many ranks must each report success, for at least so many tests."""
    output = trial.run(ranks, *words, seconds=1800)
    counts = [int(count) for count in re.findall(r"Ran (\d+) tests", output)]
    expect(len(counts) == reporters and min(counts) >= least, f"the ranks ran {counts} tests, not {least} or more")
    successes = len(re.findall(r"(?m)^OK\b", output))
    expect(successes == reporters, f"{successes} of {reporters} ranks report success")


def cases() -> Iterator[Case]:
    """The futures either spawn their workers, or take the job's other ranks."""
    python = interpreter()
    sources = built(f"mpi4py-{_VERSION}-sources", _SOURCES.unpack) / f"mpi4py-{_VERSION}"
    for ranks in (1, 2, 5):
        suite: list[str | Path] = [python, sources / "test/main.py", "-q"]
        yield Case(f"mpi4py/suite/{ranks}", partial(_check, ranks, suite, ranks, 2000), slow=True)
    for ranks in (2, 4):
        # The variable makes the wheel load its module for Open MPI.
        suite = ["env", "MPI4PY_MPIABI=openmpi", python, sources / "test/main.py", "-q"]
        suite += [f"-x{test}" for test in _NOT_ON_OPEN_MPI]
        yield Case(f"mpi4py/openmpi/{ranks}", partial(_check, ranks, suite, ranks, 2000), slow=True)
    futures = sources / "demo/futures/test_futures.py"
    yield Case("mpi4py/futures/spawned", partial(_check, 1, [python, futures], 1, 100), slow=True)
    yield Case(
        "mpi4py/futures/shared", partial(_check, 3, [python, "-m", "mpi4py.futures", futures], 1, 100), slow=True
    )
