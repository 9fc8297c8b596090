"""The command line."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from conformance import CHECKOUT
from conformance.case import selects
from conformance.trial import isolated

from . import SOURCES, report
from .contenders import environment
from .race import Race
from .suites import SUITES

_ABOUT = """Times Ferry beside MPICH, Open MPI and Intel MPI. It needs an idle machine.

A case's ratio is the best peer configuration's figure over Ferry's, with Ferry on its defaults:
above 1, Ferry wins. docs/performance.md has the method."""


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=_ABOUT,
        epilog=f"suites: {', '.join(SUITES)}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="a suite or a job, with wildcards if you like (default: yardstick)")
    add("--groups", nargs="+", default=[], metavar="GROUP", help="short for yardstick/GROUP")
    add("--prefix", type=Path, help="the installation to time (default: build one in target/install)")
    add("--rounds", type=int, default=5, help="the runs of each job on each contender (default: 5)")
    add("--scale", type=float, default=1, help="multiplies sizes and depths")
    add("--json", type=Path, help="also write the table and the scores here")
    add("--plot", type=Path, metavar="SVG", help="draw the latency and bandwidth of the jobs sweep/*/curve here")
    add("--list", action="store_true", help="only print the jobs' names")
    add("--inside", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_intermixed_args()


def _main(options: argparse.Namespace, scratch: Path) -> None:
    patterns = [*options.names, *(f"yardstick/{group}" for group in options.groups)] or ["yardstick"]
    race = Race((options.prefix or CHECKOUT / "target/install").resolve(), scratch, options.rounds, options.scale)
    suites = [suite for name, suite in SUITES.items() if any(selects(it.split("/")[0], name) for it in patterns)]
    heats = [heat for suite in suites for heat in suite(race) if any(selects(it, heat.name) for it in patterns)]
    for pattern in patterns:
        if not any(selects(pattern, heat.name) for heat in heats):
            sys.exit(f"no job is named {pattern}; --list prints a suite's jobs, and --help the suites")
    if options.list:
        return print(*(heat.name for heat in heats), sep="\n")
    # Making the heats has fetched what they need, so the network can go.
    painter = str(environment("plots", "matplotlib==3.10.*") / "bin/python") if options.plot else ""
    if not options.inside:
        if options.prefix is None:
            subprocess.run([CHECKOUT / "scripts/install", race.prefix], check=True)
        sys.exit(subprocess.run(isolated([sys.executable, "-m", "bench", *sys.argv[1:], "--inside"])).returncode)

    table = []
    print(report.HEADING)
    for heat in heats:
        rows = race.run(heat)
        table += rows
        print("".join(f"{report.line(row)}\n" for row in rows), end="", flush=True)
    if not table:
        sys.exit("no peer finished, so there is nothing to compare")
    scores = report.scores(table)
    print("  ".join(f"{name} {score:.2f}" for name, score in scores.items()))
    results = json.dumps({"rows": [vars(row) for row in table], "scores": scores}, indent=1)
    if options.json:
        options.json.write_text(results)
    if options.plot:
        subprocess.run([painter, SOURCES / "plot.py", options.plot], input=results, text=True, check=True)


if __name__ == "__main__":
    # Debian keeps `ip` where only root's path looks.
    os.environ["PATH"] += ":/usr/sbin"
    with tempfile.TemporaryDirectory() as folder:
        _main(_arguments(), Path(folder))
