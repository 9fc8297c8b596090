"""Each way in: the same binary on Ferry and on the MPI that it was built for, and mpi4py's wheel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from conformance.cache import need_packages
from conformance.suites import mpi4py

from .. import SOURCES
from ..contenders import Contender, debian, peers
from ..race import Heat, Job, Race, Sample, tabbed

_PINGPONGS = {"C": "pingpong.c", "mpif.h": "mpif.f90", "mpi": "use_mpi.f90", "mpi_f08": "use_mpi_f08.f90"}


def _pingpong(race: Race, builder: Contender, source: str, _: Contender) -> list[Path]:
    return [builder.compile(SOURCES / "pingpong" / source, race.scratch, "mpicc" if source[-1] == "c" else "mpifort")]


def _nanoseconds(case: str, job: Job) -> list[Sample]:
    return [Sample(case, float(job.output), "ns")]


def _python(race: Race, python: Path, _: Contender) -> list[str | Path]:
    return [python, SOURCES / "through_mpi4py.py", str(race.scale)]


def heats(race: Race) -> Iterator[Heat]:
    """The wheel loads whichever library the loader finds first."""
    need_packages("gfortran", "libmpich-dev", "mpich", "libopenmpi-dev", "openmpi-bin")
    for family, (binding, source) in product(("mpich", "openmpi"), _PINGPONGS.items()):
        builder, case = debian(family, 2), f"{family}-abi/{binding}"
        command, samples = partial(_pingpong, race, builder, source), partial(_nanoseconds, case)
        yield Heat(f"bindings/{case}", 2, [builder], command, samples, probed=True)
    wheels = [it for it in peers(2, tcp=False) if not it.suffix]
    entries = [replace(it, env=it.env | {"LD_LIBRARY_PATH": f"{it.prefix}/lib"}) for it in wheels]
    yield Heat("bindings/mpi4py", 2, entries, partial(_python, race, mpi4py.interpreter()), tabbed, probed=True)
