"""The psm2 transport on the real libpsm2, over that library's device for one node."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import CHECKOUT
from ..cache import need_packages
from ..case import Case
from ..rust_tests import run_tests, test_binary
from ..trial import Trial
from . import hpl, large, openmpi

_RIG = str(CHECKOUT / "scripts/psm2-shm")
_FAMILIES = ("p2p", "coll", "rma")
_BORROWED = ("hpl/2x2", "openmpi/cp2k/2", "openmpi/cp2k/4", "large/message")


class _InRig(Trial):
    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        return [_RIG, *map(str, words)]


def _contract(trial: Trial) -> None:
    plugin = f"TEST_PLUGIN={trial.ferry.prefix}/lib/ferry/libferry_psm2.so"
    # The ranks are threads. Only the first format of endpoint ids tells those of one process apart.
    variables = ["env", plugin, "PSM2_MULTI_EP=1", "PSM2_ADDR_FMT=1"]
    run_tests(trial, [_RIG, *variables, test_binary("ferry-netmod-suite", "contract"), "--ignored", "--test-threads=1"])


def _programs(family: str, trial: Trial) -> None:
    variables = ["env", f"TEST_PREFIX={trial.ferry.prefix}", "TEST_TRANSPORT=psm2"]
    tests = [test_binary("ferry-c-tests", "programs"), "--test-threads=1", "--skip=FERRY_TCP_", f"{family}_"]
    run_tests(trial, [_RIG, *variables, *tests])


def _absent_peers(trial: Trial) -> None:
    run_tests(trial, ["env", f"TEST_PREFIX={trial.ferry.prefix}", test_binary("ferry-c-tests", "psm2"), "--ignored"])


def _borrowed(case: Case, trial: Trial) -> None:
    case.check(_InRig(trial.ferry, "psm2", trial.folder, trial.log, trial.max_seconds))


def cases() -> Iterator[Case]:
    """Each runs once, as one of the cases for a network. The library exists only for x86-64."""
    if os.uname().machine != "x86_64":
        return
    need_packages("libpsm2-2")
    once = partial(Case, only_over="tcp")
    yield once("psm2/contract", _contract, slow=True)
    for family in _FAMILIES:
        yield once(f"psm2/{family}", partial(_programs, family))
    for case in (*hpl.cases(), *openmpi.cases(), *large.cases()):
        if case.name in _BORROWED:
            name = "psm2/" + case.name.removeprefix("openmpi/")
            yield replace(case, name=name, check=partial(_borrowed, case), only_over="tcp")
    yield once("psm2/absent-peers", _absent_peers, slow=True)
