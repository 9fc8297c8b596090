"""The cases by which Ferry's speed is scored."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import SOURCES
from ..contenders import CORES, Contender, peers
from ..race import Heat, Job, Race, Sample, tabbed

_RANKS = dict.fromkeys(["pair", "collectives", "rma", "threads", "net", "flood", "idle", "hello"], 2)
_RANKS |= {"crowd": 4 * CORES, "hello32": 32}


def _command(race: Race, group: str, who: Contender) -> list[str | Path]:
    return [who.compile(SOURCES / "yardstick.c", race.scratch), group.rstrip("0123456789"), str(race.scale)]


def _with_whole_job(ranks: int, job: Job) -> list[Sample]:
    samples = [*tabbed(job), Sample("resources/whole_job", job.seconds * 1e3, "ms")]
    return [replace(it, case=f"{it.case}_{ranks}") for it in samples]


def heats(race: Race) -> Iterator[Heat]:
    """In the crowd, MPICH's collectives would spin through whole time slices."""
    for group, ranks in _RANKS.items():
        tcp, copying, waiting = group == "net", group in ("pair", "collectives", "crowd"), group in ("idle", "crowd")
        entries = peers(ranks, tcp, copying=copying, waiting=waiting, mpich=group != "crowd")
        samples = partial(_with_whole_job, ranks) if group.startswith("hello") else tabbed
        yield Heat(f"yardstick/{group}", ranks, entries, partial(_command, race, group), samples, tcp)
