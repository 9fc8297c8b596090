"""HPL, from the sources of HPC Challenge, built unmodified with our mpicc."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import INPUTS
from ..cache import Tarball, built, from_debian, need_packages
from ..case import Case, expect
from ..trial import PLAIN, Route, Trial

_SOURCES = Tarball(
    "hpcc_1.5.0.orig.tar.gz", "0a6fef7ab9f3347e549fed65ebb98234feea9ee18aea0c8f59baefbe3cf7ffb8", from_debian("hpcc")
)
# Six broadcasts, with and without look-ahead.
_SOLVES = 12


def sources() -> Path:
    """HPL's folder."""
    need_packages("libopenblas-serial-dev")
    return built("hpcc-1.5.0", _SOURCES.unpack) / "hpcc-1.5.0/hpl"


def build_arguments(hpl: Path, inputs: Path = INPUTS) -> list[str | Path]:
    """What a compiler wrapper needs to build it."""
    files = [*sorted(hpl.glob("src/*/*.c")), *sorted(hpl.glob("testing/*/*.c")), inputs / "xhpl_main.c"]
    return ["-O2", "-w", "-DHPL_CALL_CBLAS", f"-I{hpl}/include", *files, "-lopenblas", "-lm"]


def solve(program: Path, rows: int, columns: int, trial: Trial, route: Route = PLAIN) -> None:
    """Fails unless every solve passes on this grid."""
    (trial.folder / "hpccinf.txt").write_text((INPUTS / "HPL.dat").read_text().format(rows=rows, columns=columns))
    trial.run(rows * columns, program, route=route)

    report = (trial.folder / "hpccoutf.txt").read_text()
    grids = re.findall(r"(?m)^W[RC]\S+ +\d+ +\d+ +(\d+) +(\d+) ", report)
    expect(grids == [(str(rows), str(columns))] * _SOLVES, f"{len(grids)} solves ran, on the grids {set(grids)}")
    passed = len(re.findall(r"(?m)\.\.\. PASSED$", report))
    expect(passed == _SOLVES, f"{passed} of {_SOLVES} solves passed; see work/hpccoutf.txt")


def _check(hpl: Path, standard_abi: bool, rows: int, columns: int, trial: Trial) -> None:
    flags = ["-mpi-abi", "-include", str(INPUTS / "mpi1_names.h")] if standard_abi else []
    program = trial.ferry.compile("xhpl_abi" if standard_abi else "xhpl", *flags, *build_arguments(hpl))
    solve(program, rows, columns, trial)


def cases() -> Iterator[Case]:
    """Broadcasts travel along a row, so only the 1x4 grid tells their variants apart."""
    hpl = sources()
    for rows, columns in ((1, 2), (2, 2), (1, 4)):
        yield Case(f"hpl/{rows}x{columns}", partial(_check, hpl, False, rows, columns))
    for rows, columns in ((1, 2), (2, 2)):
        yield Case(f"hpl/standard-abi/{rows}x{columns}", partial(_check, hpl, True, rows, columns))
