"""Turns an installed tree into packages. It needs only Python 3.9, since pip runs it on users' machines."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
NAME = "ferry-mpi"
SUMMARY = "MPI library that also runs programs built for MPICH, Intel MPI and Open MPI"
LICENCE = "MIT OR Apache-2.0"
