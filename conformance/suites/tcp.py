"""The tcp transport's own tests that wait out its real time limits, or need much memory."""

import subprocess
from collections.abc import Iterator
from functools import partial

from .. import CHECKOUT
from ..case import Case, expect
from ..trial import Trial

_CARGO = ["cargo", "test", "--quiet", "-p", "ferry-netmod-tcp", "--features", "slow-tests", "--"]
# Each case's test, and the gigabytes that it needs.
_TESTS = {
    "cut": ("a_cut_link_is_lost_at_a_busy_end_and_at_an_idle_one", 0),
    "outage": ("an_outage_of_ten_seconds_loses_nothing", 0),
    "busy-peer": ("a_peer_that_neither_reads_nor_accepts_for_long_is_not_lost", 0),
    "silent-stranger": ("a_silent_stranger_at_the_only_address_ends_in_an_error", 0),
    "large": ("a_transfer_may_exceed_four_gibibytes", 4.6),
}


def _check(test: str, trial: Trial) -> None:
    with trial.log.open("w") as log:
        words = [*_CARGO, "--exact", f"tests::slow::{test}"]
        status = subprocess.run(words, cwd=CHECKOUT, stdout=log, stderr=log, check=False).returncode
    expect(status == 0 and " 1 passed" in trial.log.read_text(), "the test did not pass")


def cases() -> Iterator[Case]:
    """A case for each test."""
    for name, (test, gigabytes) in _TESTS.items():
        yield Case(f"tcp/{name}", partial(_check, test), gigabytes, slow=True, only_over="tcp")
