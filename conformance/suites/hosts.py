"""Our mpiexec across hosts: real programs, failures of every part, a faulty network, and Slurm."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from .. import CHECKOUT, INPUTS
from ..cache import need_packages
from ..case import Case, expect
from ..cluster import Cluster, OnCluster, address, cluster, wait_for
from ..trial import Job, Trial
from . import hpl, openmpi

_UNEVEN = "node1:2,node0,node2"
_DAEMONS = {"cat", "sshd", "munged", "slurmctld", "slurmscriptd", "slurmd"}
# The transport knows its peer by address, and mpiexec adds where the rank that gave up ran.
_BOTH_ENDS = f"(?s){address(2)} broke.* on node1 |{address(1)} broke.* on node2 "


class _Spread(OnCluster):
    """Runs another suite's case on three hosts, as a PBS job script would."""

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        nodes = self.hosts.folder / "nodes"
        nodes.write_text("node1\nnode1\nnode0\nnode2\n")
        return super().enclose([f"PBS_NODEFILE={nodes}", *words])

    def expect_ferry(self, job: Job) -> None:
        banner = rf"ferry: {job.ranks} ranks on 3 nodes, .* using shm, tcp"
        expect(re.search(banner, job.output), f"no job of {job.ranks} ranks used shm and tcp on 3 hosts")


@contextmanager
def _with_ssh(count: int = 3) -> Iterator[Cluster]:
    with cluster(count) as hosts:
        hosts.start_ssh()
        yield hosts


def _borrowed(suite: Callable[[], Iterator[Case]], name: str, trial: Trial) -> None:
    (case,) = (case for case in suite() if case.name == name)
    with _with_ssh() as hosts:
        case.check(_Spread.of(trial, hosts))


def _compile(source: Path, trial: Trial) -> Path:
    return trial.ferry.compile(source.stem, "-O1", "-pthread", f"-I{CHECKOUT}/c-tests", source, "-lm")


def _own_program(name: str, ranks: int, arguments: Sequence[str], trial: Trial) -> None:
    program = _compile(CHECKOUT / f"c-tests/programs/{name}.c", trial)
    with _with_ssh() as hosts:
        output = _Spread.of(trial, hosts).run(ranks, program, *arguments)
    expect(output == f"ok on {ranks} ranks", f"it printed {output[:200]!r}")


def _deadlocks(trial: Trial) -> None:
    """Each C program of the gallery that deadlocks gives the same report as on one host."""
    sources = [path for path in (CHECKOUT / "c-tests/broken").glob("*.c") if "says: deadlock" in path.read_text()]
    expect(len(sources) >= 12, f"the gallery has only {len(sources)} deadlocks")
    with _with_ssh() as hosts:
        for source in sorted(sources):
            text = source.read_text()
            ranks, *settings = re.findall(r"// run: (.*)", text)[0].split()
            program = trial.ferry.compile(source.stem, "-g", "-pthread", f"-I{CHECKOUT}/c-tests", source)
            words = ["-hosts", "node1,node2,node0", "env", *settings, str(program)]
            job = _Spread.of(trial, hosts).launch(int(ranks), *words, seconds=30, deadlocks=True)
            report = re.sub(r" on node\d:", ":", job.output)
            line = text[: text.find(" // HERE")].count("\n") + 1
            for said in re.findall(r"// says: (.*)", text.replace("HERE)", f"{source.name}:{line})")):
                expect(said in report, f"{source.name}: the report lacks {said!r}")


class _Running:
    """An all-to-all that has been started on node0."""

    def __init__(self, trial: Trial, hosts: Cluster, *options: str, endless: bool = True, under: str = "") -> None:
        self.trial, self.hosts = trial, hosts
        launcher = [*under.split(), str(trial.ferry.prefix / "bin/mpiexec"), *options]
        words = hosts.on(0, *launcher, _compile(INPUTS / "alltoall.c", trial), *["stop"] * endless)
        with trial.log.open("w") as log:
            self.process = subprocess.Popen(words, cwd=trial.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        if endless:
            self.expect_rounds(2)

    def expect_rounds(self, more: int) -> None:
        def rounds() -> int:
            expect(self.process.poll() is None, f"the job ended early, with status {self.process.returncode}")
            return self.trial.log.read_text().count("round ")

        goal = rounds() + more
        wait_for(lambda: rounds() >= goal, 180, "the job makes no progress")

    def pids(self, rank: int) -> list[int]:
        """The rank's process, and the two of mpiexec above it."""
        own, node = map(int, (self.trial.folder / f"pid-{rank}").read_text().split())
        (front,) = re.findall(r"PPid:\s*(\d+)", Path(f"/proc/{node}/status").read_text())
        return [own, node, int(front)]

    def expect_end(self, seconds: float, status: int, words: str) -> None:
        """No process is left on any host within this time, and the output has the words."""

        def is_over() -> bool:
            return self.process.poll() is not None and set(self.hosts.processes().values()) <= _DAEMONS

        wait_for(is_over, seconds, f"processes are left after {seconds} s")
        expect(self.process.returncode == status, f"its status is {self.process.returncode}, not {status}")
        expect(re.search(words, self.trial.log.read_text()), f"it did not say {words!r}")

    def stop(self, ranks: int) -> None:
        (self.trial.folder / "stop").touch()
        self.expect_end(120, 0, f"ok on {ranks} ranks")
        expect("ferry:" not in self.trial.log.read_text(), "Ferry had something to say about a healthy job")


def _transports(trial: Trial) -> None:
    with _with_ssh() as hosts:
        job = _Running(trial, hosts, "-hosts", _UNEVEN)
        sockets = [line for line in hosts.output(1, "ss", "-Htnp").splitlines() if '"alltoall"' in line]
        peers = {line.split()[4].rpartition(":")[0].strip("[]").removeprefix("::ffff:") for line in sockets}
        expect(peers == {address(0), address(2)}, f"node1's ranks are connected to {peers}")
        job.stop(4)


def _killed(rank: int, generation: int, status: int, words: str, trial: Trial) -> None:
    with _with_ssh() as hosts:
        job = _Running(trial, hosts, "-branch-count", "1", "-hosts", _UNEVEN)
        os.kill(job.pids(rank)[generation], signal.SIGKILL)
        job.expect_end(5, status, words)


def _cut(ends: Sequence[int], seconds: int, words: str, trial: Trial) -> None:
    with _with_ssh() as hosts:
        job = _Running(trial, hosts, "-hosts", _UNEVEN)
        hosts.drop(100, *ends)
        job.expect_end(seconds, 1, words)


def _faulty(percent: int, ends: Sequence[int], trial: Trial) -> None:
    with _with_ssh() as hosts:
        job = _Running(trial, hosts, "-hosts", _UNEVEN)
        hosts.drop(percent, *ends)
        time.sleep(10)
        if percent == 100:
            hosts.mend()
        job.expect_rounds(6)
        job.stop(4)
    rounds = re.findall(r"round (\d+)", trial.log.read_text())
    expect(rounds == [str(number + 1) for number in range(len(rounds))], "some of the output is missing")


def _refused(host: str, words: str, trial: Trial) -> None:
    with _with_ssh() as hosts:
        hosts.drop(100, 2)
        _Running(trial, hosts, "-hosts", f"node0,node1,{host}", endless=False).expect_end(20, 1, words)


def _slurm(trial: Trial) -> None:
    with cluster(4) as hosts:
        hosts.start_slurm()
        allocation = "salloc --quiet --nodes=3 --ntasks=5"
        job = _Running(trial, hosts, under=allocation)
        names = {Path(f"/proc/{job.pids(rank)[0]}/ns/uts").readlink() for rank in range(5)}
        expect(len(names) == 3, f"the ranks are on {len(names)} hosts")
        job.stop(5)

        (trial.folder / "stop").unlink()
        job = _Running(trial, hosts, under=allocation)
        os.kill(job.pids(4)[0], signal.SIGKILL)
        job.expect_end(15, 137, r"rank 4 \(\S+\) on node3 was killed")

        (trial.folder / "in").write_bytes(data := bytes(range(256)) * 4000)
        script = f"'{trial.ferry.prefix}/bin/mpiexec' -hosts node2,node1 cat <in >out"
        batch = ["sbatch", "--wait", "--nodes=2", "--ntasks-per-node=2", f"--output={trial.log}", f"--wrap={script}"]
        subprocess.run(hosts.on(0, "timeout", "120", *batch), cwd=trial.folder, capture_output=True, check=False)
        expect((trial.folder / "out").read_bytes() == data, "a batch job's input did not come back whole")


def _many(trial: Trial) -> None:
    with _with_ssh(64) as hosts:
        job = _Running(trial, hosts, "-hosts", ",".join(hosts.names), endless=False)
        job.expect_end(300, 0, "ok on 64 ranks")


def _many_timed(trial: Trial) -> None:
    """Prints how long the same program takes, from start to end, under our mpiexec and under Hydra."""
    need_packages("mpich")
    program = _compile(INPUTS / "alltoall.c", trial)
    with _with_ssh(64) as hosts:
        hydra = ["mpiexec.mpich", "-launcher-exec", f"{hosts.folder}/ssh", "-iface", "eth0"]
        for name, launcher in [("Ferry", [f"{trial.ferry.prefix}/bin/mpiexec"]), ("Hydra", hydra)] * 3:
            words = hosts.on(0, "timeout", "300", *launcher, "-hosts", ",".join(hosts.names), "-n", "64", program)
            began = time.monotonic()
            ran = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
            expect(ran.stdout == "ok on 64 ranks\n", f"under {name}'s mpiexec: {ran.stderr[:200]}")
            print(f"64 hosts under {name}'s mpiexec: {time.monotonic() - began:.2f} s", flush=True)


_QUICK: dict[str, Callable[[Trial], None]] = {
    "transports": _transports,
    "hpl": partial(_borrowed, hpl.cases, "hpl/2x2"),
    "killed/rank": partial(_killed, 3, 0, 137, r"rank 3 \(\S+\) on node2 was killed by signal 9"),
    "killed/node": partial(_killed, 0, 1, 1, "node0 has lost Ferry's helper on node1"),
    "killed/helper": partial(_killed, 3, 2, 137, "on node2: Ferry's helper was killed"),
    "killed/mpiexec": partial(_killed, 2, 2, -signal.SIGKILL, ""),
    "refused/login": partial(_refused, "nobody@node1", "cannot reach nobody@node1 .*Permission denied"),
    "refused/unreachable": partial(_refused, "node2", r"cannot reach node2 from node0 \(ssh: connect"),
    "programs/coll_corners": partial(_own_program, "coll_corners", 5, []),
    "programs/coll_model": partial(_own_program, "coll_model", 6, []),
    "programs/coll_operations": partial(_own_program, "coll_operations", 4, []),
    "programs/rma_contention": partial(_own_program, "rma_contention", 4, ["1"]),
    "programs/rma_model": partial(_own_program, "rma_model", 4, []),
    "programs/spawn": partial(_own_program, "spawn", 4, []),
}
_SLOW: dict[str, Callable[[Trial], None]] = {
    "cp2k": partial(_borrowed, openmpi.cases, "openmpi/cp2k/4"),
    "network/cut-host": partial(_cut, [2], 40, "node0 has heard nothing from node2"),
    "network/cut-between": partial(_cut, [1, 2], 80, _BOTH_ENDS),
    "network/outage": partial(_faulty, 100, [2]),
    # All ranks wait and mpiexec hears them all, so only the messages in flight tell this from a deadlock.
    "network/outage-between": partial(_faulty, 100, [1, 2]),
    "network/loss": partial(_faulty, 5, [2]),
    "deadlocks": _deadlocks,
    "slurm": _slurm,
    "64": _many,
    "64-timed": _many_timed,
}


def cases() -> Iterator[Case]:
    """All run with no settings, so with shm on a host and tcp between hosts."""
    for name, check in (_QUICK | _SLOW).items():
        yield Case(f"hosts/{name}", check, slow=name in _SLOW, only_over="shm")
