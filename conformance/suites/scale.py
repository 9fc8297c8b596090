"""What a rank costs in a large job: simulated, pretended, and with many real ranks on this machine."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from .. import CHECKOUT, INPUTS
from ..case import Case, expect
from ..rust_tests import run_tests, test_binary
from ..trial import Trial, isolated
from .soak import FLAGS

_MILLION = 1_000_000
# Each placement's mapping, and its real ranks. The ranks of a node start together, so those at the ends are small.
_PLACEMENTS = {
    "blocks": ("(vector,(0,1,2),(1,7812,128),(7813,1,60),(7814,1,2))", [0, 1, _MILLION - 2, _MILLION - 1]),
    "scattered": (f"(vector,(0,{_MILLION},1))", [0, _MILLION - 1]),
}
_MILLISECONDS_TO_START, _KIBIBYTES_TO_START, _KIBIBYTES_IN_A_CROWD = 50, 16 << 10, 4 << 10


def _output(trial: Trial, words: Sequence[str | Path]) -> str:
    with trial.log.open("w") as log:
        status = subprocess.run(words, cwd=CHECKOUT, stdout=log, stderr=log, check=False).returncode
    expect(status == 0, f"status {status}")
    return trial.log.read_text()


def _footprint(trial: Trial) -> Path:
    return trial.ferry.compile("footprint", *FLAGS, INPUTS / "footprint.c")


def _simulated(test: str, trial: Trial) -> None:
    binary = test_binary("ferry-mpi", "simulated")
    run_tests(trial, [binary, "--ignored", "--nocapture", "--exact", f"collectives::{test}"])


def _million(placement: str, timed: bool, trial: Trial) -> None:
    mapping, ranks = _PLACEMENTS[placement]
    launcher = [sys.executable, "-m", "conformance.pretend_launcher", str(_MILLION), mapping, ",".join(map(str, ranks))]
    output = _output(trial, isolated(["timeout", "60", *launcher, _footprint(trial), "ends"]))
    figures = re.findall(rf"rank (\d+) of {_MILLION}: (\S+) ms to start, (\S+) ms to plan, (\d+) KiB", output)
    expect([int(rank) for rank, *_ in figures] == ranks, "not every rank has reported")
    for rank, start, plan, memory in figures:
        expect(int(memory) < _KIBIBYTES_TO_START, f"rank {rank} takes {memory} KiB")
        expect(not timed or float(start) + float(plan) < _MILLISECONDS_TO_START, f"rank {rank}: {start} + {plan} ms")


def _crowd(ranks: int, block: int, trial: Trial) -> None:
    output = trial.run(ranks, _footprint(trial), "alltoall", str(block), seconds=600)
    most = re.findall(r"most (\d+) KiB", output)
    expect(most and output.endswith(f"ok on {ranks} ranks"), f"it printed {output[:160]!r}")
    expect(int(most[0]) < _KIBIBYTES_IN_A_CROWD, f"a rank takes {most[0]} KiB")


def cases() -> Iterator[Case]:
    """The short cases are those that --quick keeps. A log has its case's figures."""
    for name, test in [("alltoall", "alltoall_at_10_000_ranks"), ("short-calls", "short_calls_at_100_000_ranks")]:
        yield Case(f"scale/simulated/{name}", partial(_simulated, test), gigabytes=8, only_over="shm")
    for placement in _PLACEMENTS:
        yield Case(f"scale/million/{placement}/memory", partial(_million, placement, False), only_over="tcp")
        yield Case(f"scale/million/{placement}/time", partial(_million, placement, True), slow=True, only_over="tcp")
    yield Case("scale/crowd/64/8", partial(_crowd, 64, 8), only_over="shm")
    yield Case("scale/crowd/512/8", partial(_crowd, 512, 8), gigabytes=3)
    yield Case("scale/crowd/512/1024", partial(_crowd, 512, 1024), gigabytes=3, only_over="shm")
