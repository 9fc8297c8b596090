"""Runs one case's jobs, and makes sure that they ran on Ferry."""

import os
import re
import shlex
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .cache import command
from .case import expect

TRANSPORTS = ("shm", "tcp")

# With FERRY_DEBUG=1, rank 0 of each job prints this line as MPI starts.
_BANNER = re.compile(r"ferry: (\d+) ranks? on .* allowed: (?:using (.*)|no transport is needed)")
# Before it come the settings that were given.
_SETTING = re.compile(r"ferry: FERRY_\w+=\S+(, from \S+)?$")
_BROKEN = re.compile(r"symbol lookup error: .*|error while loading shared libraries: .*|panicked at .*")
_DEADLOCK = re.compile(r"ferry: deadlock: .*")


def isolated(words: Sequence[str | Path]) -> list[str]:
    """The command, with a network of its own that has only loopback."""
    user = ["--map-root-user"] if os.geteuid() != 0 else []
    return ["unshare", *user, "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", *map(str, words)]


@dataclass(frozen=True)
class Route:
    """A way to start a program on Ferry."""

    name: str
    launcher: str | None = None
    """The command of another launcher, in place of ours."""
    variable: str | None = None
    """The loader's variable that names our library, for the ranks alone."""
    target: str = ""
    """Its value, below the prefix."""


PLAIN = Route("plain")


def routes(soname: str) -> list[Route]:
    """The ways to swap Ferry in under a program that was linked with this library."""
    return [
        Route(f"{name}-{way}", launcher, variable, target)
        for name, launcher in (("mpiexec", None), ("hydra", "mpiexec.mpich"))
        for way, variable, target in (("preload", "LD_PRELOAD", f"lib/{soname}"), ("path", "LD_LIBRARY_PATH", "lib"))
    ]


@dataclass
class Installation:
    """The Ferry under test."""

    prefix: Path
    programs: Path
    """The folder for what its mpicc builds."""
    _built: set[str] = field(default_factory=set)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def compile(self, name: str, *arguments: str | Path) -> Path:
        """Builds a program with our mpicc, once in a run."""
        with self._lock:
            if name not in self._built:
                self.programs.mkdir(parents=True, exist_ok=True)
                command(self.prefix / "bin/mpicc", *arguments, "-o", self.programs / name)
                self._built.add(name)
        return self.programs / name


@dataclass(frozen=True)
class Job:
    """A job that has ended."""

    ranks: int
    status: int
    output: str
    """Both streams."""

    @property
    def lines(self) -> list[str]:
        """What the program itself printed."""
        return [line for line in self.output.splitlines() if not line.startswith("ferry: ")]

    def complaint(self) -> str:
        """The status, and the line that most likely explains it."""
        lines = [line for line in self.output.splitlines() if line.strip() and not _BANNER.search(line)]
        lines = [line for line in lines if not _SETTING.match(line)]
        return f"status {self.status}" + "".join(f": {line.strip()[:160]}" for line in lines[:1])


@dataclass(frozen=True)
class Trial:
    """One case over one transport."""

    ferry: Installation
    transport: str
    folder: Path
    """The jobs' working folder, which starts empty."""
    log: Path
    max_seconds: int | None

    def run(
        self,
        ranks: int,
        *words: str | Path,
        route: Route = PLAIN,
        env: Mapping[str, str] | None = None,
        seconds: int = 180,
    ) -> str:
        """Runs a job that must succeed, on Ferry and with so many ranks. Gives the program's output."""
        job = self.launch(ranks, *words, route=route, env=env, seconds=seconds)
        expect(job.status == 0, job.complaint())
        self.expect_ferry(job)
        return "\n".join(job.lines)

    def launch(
        self,
        ranks: int,
        *words: str | Path,
        route: Route = PLAIN,
        env: Mapping[str, str] | None = None,
        seconds: int = 180,
        deadlocks: bool = False,
    ) -> Job:
        """Runs a job that must load, end in time, and be reported as deadlocked only if it is.

        Its status is the caller's to judge.
        """
        seconds = min(seconds, self.max_seconds or seconds)
        # Shared memory is what a job with no settings gets.
        transports = "" if self.transport == "shm" else self.transport
        variables = {"FERRY_DEBUG": "1", "FERRY_TRANSPORTS": transports, "OMP_NUM_THREADS": "1", **(env or {})}
        launcher = shlex.split(route.launcher) if route.launcher else [str(self.ferry.prefix / "bin/mpiexec")]
        launcher += ["-n", str(ranks)]
        if route.variable:
            # Our mpiexec sets the library path itself, which would hide a route that does not work.
            launcher += ["env", "-u", "LD_LIBRARY_PATH", f"{route.variable}={self.ferry.prefix / route.target}"]
        whole = ["env", *(f"{name}={value}" for name, value in variables.items()), *launcher, *map(str, words)]

        with self.log.open("a+", errors="replace") as log:
            print(f"$ cd {shlex.quote(str(self.folder))} && {shlex.join(whole)}", file=log, flush=True)
            start, began = log.tell(), time.monotonic()
            limited = self.enclose(["timeout", "--foreground", "-k", "5", str(seconds), *whole])
            ran = subprocess.run(
                limited, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=False
            )
            log.seek(start)
            job = Job(ranks, ran.returncode, log.read())

        expect(time.monotonic() - began < seconds, f"still running after {seconds} s")
        broken = _BROKEN.search(job.output)
        expect(not broken, broken[0] if broken else "")
        report = _DEADLOCK.search(job.output)
        expect(bool(report) == deadlocks, report[0] if report else "no deadlock was reported")
        return job

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        """The command, in the network where this trial's jobs run."""
        return isolated(words)

    def expect_ferry(self, job: Job) -> None:
        """Fails unless the job started on Ferry, with all of its ranks and over this transport."""
        banners = [banner for banner in _BANNER.finditer(job.output) if int(banner[1]) == job.ranks]
        expect(banners, f"no job of {job.ranks} ranks started on Ferry")
        used = banners[0][2] or "none"
        expect(job.ranks == 1 or self.transport in used.split(", "), f"the transports in use were: {used}")
