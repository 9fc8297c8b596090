"""Jobs whose ranks are killed, starved of memory or descriptors, or forbidden a system call."""

import random
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from .. import INPUTS
from ..case import Case, expect
from ..trial import Job, Trial, isolated
from .soak import FLAGS, SOAK

_RANKS = 4
_SECONDS_TO_END = 5

# The shell is the first process of its namespace, so whatever else is there after the job has outlived it.
_SEARCH_AFTERWARDS = r"""
mount -t tmpfs none /dev/shm || exit
HOME=$PWD TMPDIR=$PWD XDG_RUNTIME_DIR=$PWD "$@"
status=$?
for process in /proc/[0-9]*; do [ "$process" = /proc/1 ] || echo "left: $process"; done
find . /dev/shm -mindepth 1 -printf 'left: %p\n'
ss --no-header --all --tcp --udp --unix exclude time-wait | sed 's/^/left: /'
exit $status
"""

# What the one who reads it must learn.
_CAUSES = {
    "files": re.compile(r"ferry: .*(open files|descriptor)"),
    "memory": re.compile(r"ferry: .*(memory|failed to map)|memory allocation of \d+ bytes failed"),
}


class _Searched(Trial):
    """A trial that lists what each job leaves behind."""

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        return isolated(["unshare", "--pid", "--fork", "--mount-proc", "sh", "-c", _SEARCH_AFTERWARDS, "sh", *words])


def _endure(trial: Trial, source: Path, hardship: str, *arguments: str) -> Job:
    program = trial.ferry.compile(f"hard_{source.stem}", *FLAGS, source, INPUTS / "hardship.c")
    job = _Searched(**vars(trial)).launch(_RANKS, program, *arguments, env={"HARDSHIP": hardship}, seconds=60)
    left = [line for line in job.lines if line.startswith("left: ")]
    expect(not left, f"{hardship}: {left}")
    return job


def _expect_success(trial: Trial, hardship: str, job: Job) -> None:
    expect(job.status == 0 and f"ok on {_RANKS} ranks" in job.lines, f"{hardship}: {job.complaint()}")
    trial.expect_ferry(job)


def _note(trial: Trial, text: str) -> None:
    with trial.log.open("a") as log:
        print(text, file=log)


def _kill(runs: int, trial: Trial) -> None:
    """Delays are spread over their orders of magnitude, so that they fall within each stage on any machine."""
    stages: Counter[str] = Counter()
    slowest = 0.0
    for seed in range(runs):
        draw = random.Random(seed)
        moment, digits, seconds = [("load", 4.7, "30"), ("started", 5.5, "30"), ("finalize", 4, "0")][seed % 3]
        victim = draw.randrange(_RANKS)
        hardship = f"kill {moment} {victim} {int(10 ** draw.uniform(digits - 3, digits))}"
        job = _endure(trial, SOAK, hardship, seconds, str(seed))
        deaths = re.findall(r"^dies at (\d+)$", job.output, re.MULTILINE)
        expect(deaths and job.status != 0, f"{hardship}: {job.complaint()}")
        took = time.monotonic() - int(deaths[0]) / 1e6
        expect(took < _SECONDS_TO_END, f"{hardship}: the job took {took:.1f} s to end")
        expect(re.search(rf"ferry: .*rank {victim}\b", job.output), f"{hardship}: the rank is not named")
        stages[re.findall(r"^reached (\w+)$", job.output, re.MULTILINE)[-1]] += 1
        slowest = max(slowest, took)
    _note(trial, f"{runs} jobs ended within {slowest:.2f} s; the last moments that were reached: {dict(stages)}")


def _starve(kind: str, amounts: Sequence[int], trial: Trial) -> None:
    """The first amount is too little, and the last is enough."""
    failures = 0
    for moment, victim in [("load", -1), ("started", 0), ("started", _RANKS - 1)]:
        for amount in amounts:
            hardship = f"{kind} {moment} {victim} {amount}"
            job = _endure(trial, INPUTS / "frugal.c", hardship)
            if job.status == 0 or amount == amounts[-1]:
                _expect_success(trial, hardship, job)
            else:
                expect(_CAUSES[kind].search(job.output), f"{hardship}: status {job.status}, without the cause")
                failures += 1
    expect(failures, "no job ran out")
    _note(trial, f"of {3 * len(amounts)} jobs, {failures} ended with the cause, and the others succeeded")


def _forbid(call: str, trial: Trial) -> None:
    for moment, victim in [("load", -1), ("started", 1)]:
        hardship = f"{call} {moment} {victim} 0"
        _expect_success(trial, hardship, _endure(trial, SOAK, hardship, "0.3", "1"))


def cases() -> Iterator[Case]:
    """The short cases are those that --quick keeps. A log ends with its case's figures."""
    yield Case("faults/kill/6", partial(_kill, 6))
    yield Case("faults/kill/200", partial(_kill, 200), slow=True)
    yield Case("faults/files/few", partial(_starve, "files", [0, 32]))
    yield Case("faults/files/each", partial(_starve, "files", [*range(16), 32]), slow=True)
    yield Case("faults/memory/few", partial(_starve, "memory", [0, 1 << 18]))
    yield Case("faults/memory/each", partial(_starve, "memory", [0, *(1 << n for n in range(6, 19))]), slow=True)
    for call in ("attach", "membarrier", "fence"):
        yield Case(f"faults/forbidden/{call}", partial(_forbid, call), only_over="shm")
