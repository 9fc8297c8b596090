"""Runs one job on every contender, in shuffled rounds, and compares like with like."""

import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from . import SOURCES
from .contenders import FERRY, Contender, ferry

_LEAST_TCP_BYTES = 1000
# Each contender's figures, by case, unit and placement. Ferry is contender 0.
_Values = defaultdict[tuple[str, str, str], defaultdict[int, list[float]]]


@dataclass(frozen=True)
class Sample:
    """One figure of one job. Lower is better."""

    case: str
    value: float
    unit: str = "us"
    placement: str = "any"


@dataclass(frozen=True)
class Job:
    """What a job that succeeded has left."""

    output: str
    seconds: float


@dataclass(frozen=True)
class Heat:
    """A job, and who runs it beside Ferry."""

    name: str
    ranks: int
    peers: Sequence[Contender]
    command: Callable[[Contender], Sequence[str | Path]]
    samples: Callable[[Job], Iterable[Sample]]
    tcp: bool = False
    env: dict[str, str] = field(default_factory=dict)
    seconds: int = 120
    probed: bool = False
    """The program does not tell the cores' placement, so that is looked at before and after it."""
    peers_may_fail: bool = False
    overtime: Sequence[Sample] = ()
    """What a peer is credited with if it runs out of time."""


@dataclass(frozen=True)
class Row:
    """One case in one placement: each column's best median."""

    case: str
    unit: str
    placement: str
    figures: dict[str, float]

    def ratio(self) -> float:
        """The best peer's figure over Ferry's."""
        best = min(figure for column, figure in self.figures.items() if column != FERRY)
        return best / max(self.figures[FERRY], 1e-9)


class FailedError(Exception):
    """A job gave no figures."""


class SilentError(FailedError):
    """A job succeeded, but skipped all its cases."""


class OvertimeError(FailedError):
    """A job ran out of time."""


def tabbed(job: Job) -> list[Sample]:
    """The lines that timing.h prints."""
    lines = (fields for line in job.output.splitlines() if len(fields := line.split("\t")) == 4)
    return [Sample(case, float(value), unit, placement) for case, value, unit, placement in lines]


def _loopback_bytes() -> int:
    return next(int(text.split()[1]) for text in Path("/proc/net/dev").read_text().splitlines() if "lo:" in text)


@dataclass(frozen=True)
class Race:
    """What all heats share."""

    prefix: Path
    scratch: Path
    rounds: int
    scale: float

    def _launch(self, who: Contender, ranks: int, words: Sequence[str | Path], env: dict[str, str], limit: int) -> Job:
        line = self.scratch / "line"
        line.write_bytes(b"")
        launcher: list[str | Path] = ["timeout", "-k", "5", str(limit), who.tool("mpiexec"), *who.flags]
        start = time.perf_counter()
        ran = subprocess.run(
            [*launcher, "-n", str(ranks), *words],
            env=who.environment() | env | {"YARDSTICK_LINE": str(line)},
            cwd=self.scratch,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        if ran.returncode and time.perf_counter() - start >= limit:
            raise OvertimeError(f"it took more than {limit} s")
        if ran.returncode:
            raise FailedError(f"status {ran.returncode}: {ran.stderr[-300:].strip()}")
        return Job(ran.stdout, time.perf_counter() - start)

    def _placement(self) -> str:
        who = ferry(self.prefix, tcp=False)
        return self._launch(who, 2, [who.compile(SOURCES / "placement.c", self.scratch)], {}, 60).output.strip()

    def _samples(self, heat: Heat, who: Contender) -> list[Sample]:
        words, sent = heat.command(who), _loopback_bytes()
        before = self._placement() if heat.probed else None
        try:
            samples = list(heat.samples(self._launch(who, heat.ranks, words, heat.env, heat.seconds)))
        except OvertimeError:
            if who.column == FERRY or not heat.overtime:
                raise
            return list(heat.overtime)
        if not samples:
            raise SilentError("it printed no figures")
        if heat.tcp and _loopback_bytes() - sent < _LEAST_TCP_BYTES:
            raise FailedError("it did not use tcp")
        if before is None:
            return samples
        placement = before if before == self._placement() else "moved"
        return [replace(sample, placement=placement) for sample in samples]

    def _rows(self, values: _Values, entries: dict[int, Contender]) -> tuple[list[Row], set[str]]:
        """The rows that have enough samples, and all cases that Ferry and a peer have run. IMB skips slow sizes."""
        runners: defaultdict[str, set[int]] = defaultdict(set)
        for (case, _, _), samples in values.items():
            runners[case] |= {index for index in entries if samples[index]}
        wanted = {case for case, indices in runners.items() if 0 in indices and len(indices) > 1}
        rows = [
            _row(case, unit, placement, {index: samples[index] for index in runners[case]}, entries)
            for (case, unit, placement), samples in values.items()
            if case in wanted and placement != "moved"
            if all(2 * len(samples[index]) >= self.rounds for index in runners[case])
        ]
        return rows, wanted

    def run(self, heat: Heat) -> list[Row]:
        """Runs rounds until every case has enough samples from every contender in some one placement."""
        entries = dict(enumerate([ferry(self.prefix, heat.tcp), *heat.peers]))
        values: _Values = defaultdict(lambda: defaultdict(list))
        for done in range(1, 4 * self.rounds + 5):
            for index, who in random.sample(list(entries.items()), len(entries)):
                try:
                    for it in self._samples(heat, who):
                        values[it.case, it.unit, it.placement][index].append(it.value)
                except FailedError as failure:
                    if not heat.peers_may_fail or (who.column == FERRY and not isinstance(failure, SilentError)):
                        sys.exit(f"{heat.name}: {who.column} failed: {failure}")
                    print(f"{heat.name}: {who.column} is left out: {str(failure)[:80]!r}", file=sys.stderr)
                    del entries[index]
            rows, wanted = self._rows(values, entries)
            if not wanted or (done >= self.rounds and {row.case for row in rows} == wanted):
                return rows
        print(f"{heat.name}: the cores kept moving, so some cases are left out", file=sys.stderr)
        return rows


def _row(case: str, unit: str, placement: str, samples: dict[int, list[float]], who: dict[int, Contender]) -> Row:
    medians = sorted(((statistics.median(taken), who[index].column) for index, taken in samples.items()), reverse=True)
    return Row(case, unit, placement, {column: best for best, column in medians})
