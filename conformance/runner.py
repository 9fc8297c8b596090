"""Runs cases side by side, and reports how they end."""

import re
import shutil
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from .cache import locked
from .case import Case, Failure, Skip
from .trial import Installation, Trial

# Cases that need this much run one at a time on the machine, so that free memory stays as they found it.
_HEAVY_GIGABYTES = 2


def _free_gigabytes() -> float:
    (kibibytes,) = re.findall(r"MemAvailable: *(\d+)", Path("/proc/meminfo").read_text())
    return int(kibibytes) * 1024 / 1e9


@dataclass(frozen=True)
class Runner:
    """How to run cases."""

    ferry: Installation
    results: Path
    jobs: int
    max_seconds: int | None
    verbose: bool

    def run(self, cases: Sequence[Case], transports: Sequence[str]) -> Counter[str]:
        """Counts the trials that passed, failed and were skipped."""
        pool = ThreadPoolExecutor(self.jobs)
        try:
            pairs = [(case, each) for case in cases for each in transports if case.only_over in (None, each)]
            trials = [pool.submit(self._try, case, transport) for case, transport in pairs]
            tally: Counter[str] = Counter()
            for trial in as_completed(trials):
                outcome, line = trial.result()
                tally[outcome] += 1
                if outcome != "passed" or self.verbose:
                    print(line, flush=True)
            return tally
        finally:
            pool.shutdown(cancel_futures=True)

    def _try(self, case: Case, transport: str) -> tuple[str, str]:
        folder = self.results / transport / case.name
        shutil.rmtree(folder, ignore_errors=True)
        trial = Trial(self.ferry, transport, folder / "work", folder / "log", self.max_seconds)
        trial.folder.mkdir(parents=True)
        trial.log.touch()
        title, began = f"{case.name} over {transport}", time.monotonic()
        try:
            _check(case, trial)
        except Skip as reason:
            return "skipped", f"skip {title}: {reason}"
        except (Failure, OSError) as reason:
            return "failed", f"FAIL {title}: {reason} [{trial.log}]"
        shutil.rmtree(trial.folder)
        return "passed", f"pass {title} ({time.monotonic() - began:.1f} s)"


def _check(case: Case, trial: Trial) -> None:
    with locked("memory") if case.gigabytes >= _HEAVY_GIGABYTES else nullcontext():
        free = _free_gigabytes()
        if case.gigabytes > free:
            raise Skip(f"it needs {case.gigabytes} GB of memory, and {free:.1f} GB are free")
        case.check(trial)
