"""The Fortran directories of MPICH's test suite, built with Debian's MPICH and its modules."""

from collections.abc import Iterator
from pathlib import Path

from .. import CHECKOUT
from ..cache import built, command, need_packages
from ..case import Case
from .mpich import SOURCES, TESTS, cases_in

_LANGUAGES = ("f77", "f90", "f08")
_CONFIGURE = (
    "MPICC=mpicc.mpich",
    "MPIF77=mpifort.mpich",
    "MPIFC=mpifort.mpich",
    "MPIEXEC=/bin/false",
    "CFLAGS=-w",
    *(f"{flags}=-w -fallow-argument-mismatch" for flags in ("FFLAGS", "FCFLAGS")),
    "--enable-fortran=all",
    *(f"--disable-{it}" for it in ("cxx", "shared", "dependency-tracking", "perftest", "ft-tests", "collalgo-tests")),
)


def _configure(folder: Path) -> None:
    SOURCES.unpack(folder, TESTS)
    # Outside a build of MPICH itself, the script leaves f08 out.
    script = folder / TESTS / "configure"
    script.write_bytes(script.read_bytes().replace(b'f08dir="#"', b"f08dir=f08"))
    command(script, *_CONFIGURE, cwd=folder / TESTS)
    for library in ("dtpools", "util"):
        command("make", "-C", folder / TESTS / library)


def cases() -> Iterator[Case]:
    """A case for each entry."""
    need_packages("mpich", "libmpich-dev", "gfortran", "xz-utils")
    root = built("mpich-4.0.2-fortran-tests", _configure) / TESTS
    directories = [root / language for language in _LANGUAGES]
    return cases_in("mpich_fortran", root, directories, CHECKOUT / "conformance/mpich-fortran-exceptions.txt")
