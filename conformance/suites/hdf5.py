"""Debian's parallel HDF5 for MPICH: interleaved collective writes, plain and compressed, read back."""

from collections.abc import Iterator
from functools import partial

from .. import INPUTS
from ..cache import command, need_packages
from ..case import Case, expect
from ..trial import Trial


def _check(ranks: int, trial: Trial) -> None:
    command("h5pcc.mpich", "-shlib", "-Wall", "-Werror", INPUTS / "h5write.c", "-o", "h5write", cwd=trial.folder)
    output = trial.run(ranks, "./h5write")
    expect(output == f"{ranks} ranks, 0 wrong values", f"it printed {output[:160]!r}")


def cases() -> Iterator[Case]:
    """Three ranks do not divide a chunk evenly."""
    need_packages("libhdf5-mpich-dev")
    for ranks in (2, 3):
        yield Case(f"hdf5/{ranks}", partial(_check, ranks))
