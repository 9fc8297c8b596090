"""The suites. Each is a function that fetches what it needs and gives its cases."""

from collections.abc import Callable, Iterable

from ..case import Case
from . import (
    cp2k_conda,
    faults,
    fresh,
    hdf5,
    hosts,
    hpl,
    imb,
    large,
    launchers,
    mpi4py,
    mpich,
    mpich_fortran,
    netpipe,
    nwchem,
    openmpi,
    packages,
    psm2,
    scalapack,
    scale,
    soak,
    tcp,
    valgrind,
    verbs,
)

SUITES: dict[str, Callable[[], Iterable[Case]]] = {
    suite.__name__.rpartition(".")[2]: suite.cases
    for suite in (
        hpl,
        netpipe,
        scalapack,
        openmpi,
        nwchem,
        cp2k_conda,
        imb,
        hdf5,
        large,
        hosts,
        mpi4py,
        mpich,
        mpich_fortran,
        tcp,
        valgrind,
        verbs,
        psm2,
        launchers,
        packages,
        fresh,
        faults,
        scale,
        soak,
    )
}
