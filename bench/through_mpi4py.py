"""Times common calls through mpi4py on two ranks, and prints them as timing.h does."""

import statistics
import sys
from collections.abc import Callable
from functools import partial

from mpi4py import MPI

WORLD = MPI.COMM_WORLD
PEER = 1 - WORLD.rank


def _seconds(step: Callable[[], object], repeats: int) -> float:
    WORLD.Barrier()
    start = MPI.Wtime()
    for _ in range(repeats):
        step()
    return float(WORLD.allreduce(MPI.Wtime() - start, MPI.MAX))


def _measure(name: str, step: Callable[[], object]) -> None:
    repeats = 1
    while _seconds(step, repeats) < 0.005:
        repeats *= 2
    seconds = statistics.median(_seconds(step, repeats) for _ in range(5)) / repeats
    if WORLD.rank == 0:
        print(f"mpi4py/{name}\t{seconds * 1e6:.4g}\tus\tany")


def _round_trip(send: Callable[[], object], receive: Callable[[], object]) -> None:
    for call in (send, receive) if WORLD.rank == 0 else (receive, send):
        call()


def _main(scale: float) -> None:
    for size in (8, 8 << 10, 8 << 20):
        length = 8 * max(1, round(size * scale / 8))
        sent, received = bytearray(b"\1" * length), bytearray(length)
        buffers = partial(WORLD.Send, sent, PEER), partial(WORLD.Recv, received, PEER)
        _measure(f"buffers/{size}", partial(_round_trip, *buffers))
        if received != sent:
            WORLD.Abort(1)
        pickles = partial(WORLD.send, sent, PEER), partial(WORLD.recv, None, PEER)
        _measure(f"pickles/{size}", partial(_round_trip, *pickles))
        _measure(f"Allreduce/{size}", partial(WORLD.Allreduce, [sent, MPI.INT64_T], [received, MPI.INT64_T]))
        if received != b"\2" * length:
            WORLD.Abort(1)
        _measure(f"allgather/{size}", partial(WORLD.allgather, sent))


if __name__ == "__main__":
    _main(float(sys.argv[1]))
