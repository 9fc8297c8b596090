"""Debian's NWChem for MPICH, which mixes `mpif.h` with much one-sided communication from C."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from .. import INPUTS
from ..cache import need_packages
from ..case import Case, expect
from ..trial import Trial

_ENERGY = -76.009840768082


def _check(ranks: int, variables: Mapping[str, str], trial: Trial) -> None:
    output = trial.run(ranks, "nwchem.mpich", INPUTS / "water.nw", env={"OPENBLAS_NUM_THREADS": "1", **variables})
    counts = re.findall(r"nproc\s+=\s+(\d+)", output)
    expect(counts == [str(ranks)], f"it counts {counts} processes")
    energies = re.findall(r"Total SCF energy =\s+(\S+)", output)
    expect(len(energies) == 1 and abs(float(energies[0]) - _ENERGY) < 1e-9, f"its energy is {energies}")


def cases() -> Iterator[Case]:
    """Its windows come from MPI_Win_allocate, or with the variable from MPI_Win_create."""
    need_packages("nwchem-mpich")
    for name, variables in (("allocate", {}), ("create", {"ARMCI_USE_WIN_ALLOCATE": "0"})):
        for ranks in (2, 4):
            yield Case(f"nwchem/{name}/{ranks}", partial(_check, ranks, variables))
