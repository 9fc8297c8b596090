"""Our own benchmarks of what the yardstick and Intel's leave out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from .. import SOURCES
from ..contenders import Contender, tuned_peers
from ..race import Heat, Job, Race, Sample, tabbed

_GROUPS = ("messages", "types", "collectives", "objects", "files", "threads", "curve")
LAYOUTS = list(product(("shm", "tcp"), (2, 3, 8)))


def _command(race: Race, group: str, who: Contender) -> list[str | Path]:
    return [who.compile(SOURCES / "sweep.c", race.scratch), group, str(race.scale)]


def _samples(layout: str, job: Job) -> list[Sample]:
    return [replace(it, case=f"{layout}/{it.case}") for it in tabbed(job)]


def heats(race: Race) -> Iterator[Heat]:
    """A peer that cannot run a group, or takes too long over it, is left out of that group."""
    for (transport, ranks), group in product(LAYOUTS, _GROUPS):
        tcp, layout = transport == "tcp", f"{transport}-{ranks}"
        if group == "curve" and ranks > 2:
            continue
        command, samples = partial(_command, race, group), partial(_samples, layout)
        entries = tuned_peers(ranks, tcp)
        yield Heat(f"sweep/{layout}/{group}", ranks, entries, command, samples, tcp, seconds=30, peers_may_fail=True)
