"""The verbs transport on Soft-RoCE. Each case builds on the host, and boots one emulated guest."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .. import CHECKOUT
from ..case import Case, expect
from ..rust_tests import run_tests, test_binary
from ..trial import PLAIN, Route, Trial
from . import hpl

# The connections that a rank may make. With two, one goes to its first peer and one to a busy one.
_MODES = {"connections": 256, "datagrams": 0, "mix": 2}
_FAMILIES = ("p2p", "coll", "rma")
# Runs that concern tcp alone, or that move more than an emulated device can in their time.
_SKIPS = ("--skip=FERRY_TCP_", "--skip=flood", "--skip=verbs 18")
# The tests of c-tests/tests/verbs.rs that scripts/test leaves out.
_OWN_TESTS = {
    "fallbacks": "each_fallback_gives_its_reason_and_remedy",
    "surroundings": "verbs_chooses_itself_and_fits_its_surroundings",
    "absent-peers": "a_busy_peer_is_waited_for_and_a_dead_one_is_named",
}
_SECONDS = 1800
_COUNTER = "/sys/class/infiniband/rxe0/ports/1/hw_counters/rdma_recvs"


def _in_guest(mode: str, words: Sequence[str | Path], then: str = ":") -> list[str]:
    """The command in a guest, followed by a line of shell and by the device's count of messages."""
    script = f'"$@"; status=$?; {then}; echo "rxe0 received $(cat {_COUNTER})"; exit $status'
    rig = ["env", f"SOFT_ROCE_TIMEOUT={_SECONDS}", str(CHECKOUT / "scripts/soft-roce")]
    return [*rig, "env", f"FERRY_VERBS_CONNECTIONS={_MODES[mode]}", "sh", "-c", script, "sh", *map(str, words)]


def _expect_traffic(output: str) -> None:
    received = re.search(r"rxe0 received (\d+)", output)
    expect(received and int(received[1]) > 1000, "the device has counted no traffic")


def _contract(mode: str, trial: Trial) -> None:
    plugin = f"TEST_PLUGIN={trial.ferry.prefix}/lib/ferry/libferry_verbs.so"
    words = ["env", plugin, test_binary("ferry-netmod-suite", "contract"), "--ignored", "--test-threads=1", "named"]
    _expect_traffic(run_tests(trial, _in_guest(mode, words)))


def _programs(mode: str, family: str, trial: Trial) -> None:
    variables = ["env", f"TEST_PREFIX={trial.ferry.prefix}", "TEST_TRANSPORT=verbs"]
    tests = [test_binary("ferry-c-tests", "programs"), "--test-threads=1", *_SKIPS, f"{family}_"]
    run_tests(trial, [*variables, f"TEST_BUILD_INTO={trial.folder}", *tests])
    _expect_traffic(run_tests(trial, _in_guest(mode, [*variables, f"TEST_BUILT_IN={trial.folder}", *tests])))


@dataclass(frozen=True)
class _Solver(Trial):
    """Runs HPL's case in a guest, and brings its report out."""

    mode: str

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        return _in_guest(self.mode, words, then="cat hpccoutf.txt")

    def run(
        self,
        ranks: int,
        *words: str | Path,
        route: Route = PLAIN,
        env: Mapping[str, str] | None = None,
        seconds: int = _SECONDS,
    ) -> str:
        # The guest's arithmetic is emulated too.
        problem = self.folder / "hpccinf.txt"
        problem.write_text(re.sub(r"(?m)^\d+( +NBs)", r"8\1", re.sub(r"(?m)^\d+( +Ns)", r"160\1", problem.read_text())))
        output = super().run(ranks, *words, route=route, env=env, seconds=seconds)
        (self.folder / "hpccoutf.txt").write_text(output)
        _expect_traffic(output)
        tallies = re.findall(r"sent (\d+) frames on connections and (\d+) as datagrams", self.log.read_text())
        connected, datagrams = (sum(int(tally[column]) for tally in tallies) for column in (0, 1))
        used = (connected > 100, datagrams > 100)
        wanted = (self.mode != "datagrams", self.mode != "connections")
        expect(used == wanted, f"{connected} frames went on connections, and {datagrams} as datagrams")
        return output


def _hpl(mode: str, trial: Trial) -> None:
    (case,) = (case for case in hpl.cases() if case.name == "hpl/1x4")
    case.check(_Solver(trial.ferry, "verbs", trial.folder, trial.log, trial.max_seconds, mode))


def _own_test(test: str, trial: Trial) -> None:
    binary = test_binary("ferry-c-tests", "verbs")
    run_tests(trial, ["env", f"TEST_PREFIX={trial.ferry.prefix}", binary, "--ignored", "--exact", test])


def cases() -> Iterator[Case]:
    """Each runs once, as one of the cases for a network. The guest needs the host's programs to be for x86-64."""
    if os.uname().machine != "x86_64":
        return
    case = partial(Case, slow=True, only_over="tcp")
    for mode in _MODES:
        yield case(f"verbs/{mode}/contract", partial(_contract, mode))
        for family in _FAMILIES:
            yield case(f"verbs/{mode}/{family}", partial(_programs, mode, family))
        yield case(f"verbs/{mode}/hpl", partial(_hpl, mode))
    for name, test in _OWN_TESTS.items():
        yield case(f"verbs/{name}", partial(_own_test, test))
