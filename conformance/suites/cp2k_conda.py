"""conda-forge's CP2K for MPICH, which mixes `mpi_f08`, `use mpi` and C in one process."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import INPUTS
from ..cache import built, command
from ..case import Case, Skip
from ..trial import Trial
from .openmpi import check_water

_SONAMES = ("libmpi.so.12", "libmpifort.so.12", "libmpicxx.so.12")


def _fetch(folder: Path) -> None:
    create = ("micromamba", "create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix")
    # A later libxc has a functional that CP2K refuses as a duplicate.
    command(*create, folder / "cp2k", "cp2k=2026.1=mpi_mpich*", "libxc-c=7.0")
    # It needs a newer C library than Debian 12 has.
    command(*create, folder / "glibc", "--no-deps", "sysroot_linux-64=2.39=he3f20f0_6")


def _check(ranks: int, trial: Trial) -> None:
    if not shutil.which("micromamba"):
        raise Skip("it needs micromamba")
    folder = built("cp2k-2026.1-conda", _fetch)
    glibc = folder / "glibc/x86_64-conda-linux-gnu/sysroot/lib64"
    preload = ":".join(str(trial.ferry.prefix / "lib" / soname) for soname in _SONAMES)
    loader = (glibc / "ld-linux-x86-64.so.2", "--library-path", glibc, "--preload", preload)
    program = (folder / "cp2k/bin/cp2k.psmp", "-i", INPUTS / "water.inp")
    check_water(ranks, trial.run(ranks, *loader, *program, env={"OPENBLAS_NUM_THREADS": "1"}, seconds=600))


def cases() -> Iterator[Case]:
    """The first run downloads 2.8 GB."""
    for ranks in (2, 4):
        yield Case(f"cp2k_conda/{ranks}", partial(_check, ranks), slow=True)
