"""The command line."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from . import CHECKOUT
from .case import Case, Failure, expect, selects
from .runner import Runner
from .suites import SUITES
from .trial import TRANSPORTS, Installation, isolated

_EXAMPLES = f"""suites: {", ".join(SUITES)}

examples:
  scripts/conformance hpl
  scripts/conformance --prefix target/stage --quick -t shm mpich/rma mpich/errors/rma
  scripts/conformance --prefix target/stage -v mpich/pt2pt/sendrecv1/3 'mpich/coll/p_*'
"""


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/conformance",
        description="Runs other projects' test suites and real programs on Ferry.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "names", nargs="*", metavar="NAME", help="a suite, directory or test, with wildcards if you like (default: all)"
    )
    add("--prefix", type=Path, help="the installation to test (default: build one in target/install)")
    add("-t", "--transport", action="append", choices=TRANSPORTS, help="only this transport (default: each)")
    add("-j", "--jobs", type=_positive, default=max(1, len(os.sched_getaffinity(0)) // 2), help="jobs at a time")
    add("--quick", action="store_true", help="leave out the slow cases and those that need much memory")
    add("--max-seconds", type=_positive, metavar="N", help="cut each job's time limit to this")
    add("--list", action="store_true", help="only print the cases' names")
    add("-v", "--verbose", action="store_true", help="print the cases that pass, too")
    return parser.parse_intermixed_args()


def _select(patterns: Sequence[str]) -> tuple[list[Case], int]:
    """The chosen cases, and the number of suites that could not be prepared."""
    cases: list[Case] = []
    broken = []
    for name, suite in SUITES.items():
        if any(selects(pattern.split("/")[0], name) for pattern in patterns):
            try:
                cases += [case for case in suite() if any(selects(pattern, case.name) for pattern in patterns)]
            except Failure as reason:
                print(f"FAIL {name}: {reason}", flush=True)
                broken.append(name)
    for pattern in patterns:
        known = any(selects(pattern, case.name) for case in cases)
        expect(known or broken, f"no case is named {pattern}; --list prints the names, and --help the suites")
    return cases, len(broken)


def _prefix(prefix: Path | None) -> Path:
    if prefix is None:
        prefix = CHECKOUT / "target/install"
        print(f"Building Ferry into {prefix}", file=sys.stderr)
        status = subprocess.run([CHECKOUT / "scripts/install", prefix], check=False).returncode
        expect(status == 0, "Ferry did not build")
    expect((prefix / "lib/ferry").is_dir(), f"{prefix} is not an installation of Ferry; scripts/install makes one")
    return prefix.resolve()


def _main(arguments: argparse.Namespace) -> int:
    # Debian keeps `ip` where only root's path looks.
    os.environ["PATH"] += ":/usr/sbin"
    cases, broken = _select(arguments.names or ["*"])
    if arguments.quick:
        cases = [case for case in cases if not case.slow and not case.gigabytes]
    if arguments.list:
        print(*(case.name for case in cases), sep="\n")
        return int(broken > 0)

    tally = Counter(failed=broken)
    if cases:
        status = subprocess.run(isolated(["true"]), check=False).returncode
        expect(status == 0, "jobs run in network namespaces, which this user may not make; run as root")
        results = CHECKOUT / "target/conformance"
        ferry = Installation(_prefix(arguments.prefix), results / "programs")
        runner = Runner(ferry, results, arguments.jobs, arguments.max_seconds, arguments.verbose)
        tally.update(runner.run(cases, list(dict.fromkeys(arguments.transport or TRANSPORTS))))
    print(f"{tally['passed']} passed, {tally['failed']} failed, {tally['skipped']} skipped")
    return int(tally["failed"] > 0 or tally["passed"] == 0)


if __name__ == "__main__":
    try:
        sys.exit(_main(_arguments()))
    except Failure as failure:
        print(f"conformance: {failure}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
