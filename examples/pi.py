"""Integrates 4 / (1 + x * x) from 0 to 1. The ranks take turns at the strips.

mpiexec -n 4 python pi.py
"""

from mpi4py import MPI

STRIPS = 1_000_000

world = MPI.COMM_WORLD
middles = ((strip + 0.5) / STRIPS for strip in range(world.rank, STRIPS, world.size))
area = world.allreduce(sum(4 / (1 + x * x) for x in middles)) / STRIPS
if world.rank == 0:
    print(f"pi is {area:.10f}")
    print(f"{world.size} ranks on {MPI.Get_library_version()}")
