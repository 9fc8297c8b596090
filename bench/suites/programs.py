"""Real programs, as the same binary on Ferry and on the MPI that it was built for. The figure is the whole job."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance import INPUTS
from conformance.cache import command, need_packages
from conformance.suites import hpl

from ..contenders import CORES, Contender, debian
from ..race import FailedError, Heat, Job, Race, Sample

_Words = list[str | Path]
# Without the last, NWChem aborts on Debian's MPICH.
_VARIABLES = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "ARMCI_USE_WIN_ALLOCATE": "0"}
# Several times what any of them needs.
_SECONDS = 75


def _edited(name: str, folder: Path, changes: dict[str, str], new_name: str | None = None) -> Path:
    """An input of the conformance suites, made larger."""
    text = (INPUTS / name).read_text()
    for pattern, replacement in changes.items():
        text, count = re.subn(f"(?m){pattern}", replacement, text)
        assert count, f"{name} lacks {pattern}"
    path = folder / (new_name or name)
    path.write_text(text)
    return path


def _linpack_input(folder: Path, ranks: int, order: int) -> None:
    (folder / "hpccoutf.txt").unlink(missing_ok=True)
    rows = 1 if ranks < 4 else 2
    changes = {"^1000": str(order), "^64(?= +NBs)": "192", "{rows}": str(rows), "{columns}": str(ranks // rows)}
    one_solve = {"^6(?= +number)": "1", "^0 1 2 3 4 5": "1", "^2(?= +number of look)": "1", "^0 1(?= +DEPTHs)": "1"}
    _edited("HPL.dat", folder, changes | one_solve, "hpccinf.txt")


def _hpl(folder: Path, ranks: int) -> _Words:
    _linpack_input(folder, ranks, 10000)
    if not (folder / "xhpl").exists():
        command("mpicc.mpich", *hpl.build_arguments(hpl.sources()), "-o", folder / "xhpl")
    return [folder / "xhpl"]


def _hpcc(folder: Path, ranks: int) -> _Words:
    _linpack_input(folder, ranks, 4200)
    return ["hpcc"]


def _cp2k(folder: Path, _: int) -> _Words:
    return ["cp2k.psmp", "-i", _edited("water.inp", folder, {"CUTOFF 200": "CUTOFF 600", "6.0 6.0 6.0": "8 8 8"})]


def _nwchem(folder: Path, _: int) -> _Words:
    larger_basis = {r"library \S+": "library cc-pV5Z", "^basis": "basis spherical"}
    return ["nwchem.mpich", _edited("water.nw", folder, larger_basis)]


def _lammps(folder: Path, _: int) -> _Words:
    return ["lmp", "-log", "none", "-in", _edited("melt.in", folder, {"0 8": "0 16", "^run 100": "run 3000"})]


# Each program's MPI, its command, and what it prints when all is well on so many ranks.
_PROGRAMS: dict[str, tuple[str, Callable[[Path, int], _Words], str]] = {
    "hpl": ("mpich", _hpl, r"\.\.\. PASSED"),
    "hpcc": ("openmpi", _hpcc, r"(?s)Success=1.*CommWorldProcs={ranks}\n"),
    "cp2k": ("openmpi", _cp2k, r"(?s)passing processes +{ranks}\n.*FORCE_EVAL.* -17\.2\d+\n"),
    "nwchem": ("mpich", _nwchem, r"(?s)nproc += +{ranks}\n.*Total SCF energy = +-76\.06\d+"),
    "lammps": ("openmpi", _lammps, r"on {ranks} procs for 3000 steps"),
}


def _command(prepare: Callable[[Path, int], _Words], folder: Path, ranks: int, _: Contender) -> _Words:
    return prepare(folder, ranks)


def _samples(case: str, pattern: str, folder: Path, job: Job) -> list[Sample]:
    report = folder / "hpccoutf.txt"
    text = job.output + (report.read_text() if report.exists() else "")
    if not re.search(pattern, text) or "FAILED" in text:
        raise FailedError(f"its output does not match {pattern}")
    return [Sample(case, job.seconds, "s")]


def heats(race: Race) -> Iterator[Heat]:
    """With a core for each rank, and with four ranks on each core."""
    need_packages("hpcc", "cp2k", "nwchem-mpich", "lammps", "openmpi-bin", "mpich", "libmpich-dev")
    hpl.sources()
    for ranks in (CORES, 4 * CORES):
        for name, (family, prepare, pattern) in _PROGRAMS.items():
            case = f"{ranks}-ranks/{name}"
            words = partial(_command, prepare, race.scratch, ranks)
            samples = partial(_samples, case, pattern.format(ranks=ranks), race.scratch)
            heat = Heat(f"programs/{case}", ranks, [debian(family, ranks)], words, samples, env=_VARIABLES)
            yield replace(heat, seconds=_SECONDS, overtime=[Sample(case, _SECONDS, "s")])
