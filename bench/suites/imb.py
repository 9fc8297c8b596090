"""The Intel MPI Benchmarks, as Intel builds them. Those binaries do not run on Open MPI."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance.suites import imb

from ..contenders import CORES, Contender, tuned_peers
from ..race import Heat, Job, Race, Sample
from .sweep import LAYOUTS

_BENCHMARKS = {
    "MPI1": "PingPong PingPing Sendrecv Exchange Allreduce Reduce Reduce_local Reduce_scatter Reduce_scatter_block "
    "Allgather Allgatherv Gather Gatherv Scatter Scatterv Alltoall Alltoallv Bcast Barrier",
    "NBC": "Ibcast Iallgather Iallgatherv Igather Igatherv Iscatter Iscatterv Ialltoall Ialltoallv Ireduce "
    "Ireduce_scatter Iallreduce Ibarrier",
    "RMA": "Unidir_put Bidir_put Unidir_get Bidir_get Put_local Put_all_local One_put_all All_put_all One_get_all "
    "All_get_all Exchange_put Exchange_get Accumulate Get_accumulate Fetch_and_op Compare_and_swap Truly_passive_put",
    "P2P": "PingPong PingPing Unirandom Birandom Corandom SendRecv_Replace",
    "MT": "PingPongMT PingPingMT SendRecvMT ExchangeMT UniBandMT BiBandMT BarrierMT BcastMT ReduceMT AllReduceMT",
}
_SIZES = [0, *(4**power for power in range(1, 14))]
# Where a table has several times, this is the order of preference.
_TIMES = ("t_pure[usec]", "t_max[usec]", "t[usec]", "t_avg[usec]")
# Above this, a run on many ranks or threads needs more memory than a laptop has.
_CROWDED_BYTES = 4 << 20


def _arguments(race: Race, program: str, ranks: int) -> list[str]:
    most = _SIZES[-1] if ranks <= CORES and program != "MT" else _CROWDED_BYTES
    sizes = [str(4 * round(size * race.scale / 4)) for size in _SIZES if size <= most]
    if program == "MT":
        counts = ",".join(str(int(size) // 4) for size in sizes[1:-2])
        return ["-thread_level", "multiple", "-count", counts, "-repeat", "500"]
    lengths = race.scratch / f"lengths-{most}"
    lengths.write_text("\n".join(sizes) + "\n")
    if program == "P2P":
        return ["-msglen", str(lengths), "-pause", "0", "-iter", "1000,20"]
    # Without -msglog, sizes above 4 MiB are silently cut to that.
    limits = ["-msglog", "0:27", "-time", "1"] if ranks <= CORES else ["-time", "0.05"]
    return [*limits, "-msglen", str(lengths), "-npmin", str(ranks), "-iter", "1000,20", "-mem", "2"]


def _samples(title: str, job: Job) -> Iterator[Sample]:
    for table in job.output.split("# Benchmarking")[1:]:
        mode = re.search(r"MODE: (\S+)", table)
        heading, *lines = (line.split() for line in table.splitlines() if re.match(r" +(#[br]|\d)", line))
        place = next(heading.index(name) for name in _TIMES if name in heading)
        for words in lines:
            if len(words) == len(heading) and re.fullmatch(r"[\d.]+", words[place]):
                parts = [title, *([mode[1].lower()] if mode else []), *words[: heading[0] == "#bytes"]]
                # The tables show hundredths of a microsecond.
                yield Sample("/".join(parts), max(float(words[place]), 0.01))


def _command(words: list[str | Path], _: Contender) -> list[str | Path]:
    return words


def heats(race: Race) -> Iterator[Heat]:
    """Each benchmark is a job, so that the cores seldom move within one."""
    intel = imb.installation()
    for transport, ranks in LAYOUTS:
        tcp = transport == "tcp"
        entries = [
            replace(it, env={"LD_LIBRARY_PATH": f"{it.prefix}/lib"} | it.env)
            for it in tuned_peers(ranks, tcp)
            if it.column != "openmpi" and not it.suffix
        ]
        for program, names in _BENCHMARKS.items():
            env = {"LD_PRELOAD": str(intel / "lib/libiomp5.so"), "OMP_NUM_THREADS": "2"} if program == "MT" else {}
            seconds = 90 if program == "MT" else 30
            for name in names.split():
                title = f"{transport}-{ranks}/{program}/{name}"
                command = partial(_command, [intel / f"bin/IMB-{program}", *_arguments(race, program, ranks), name])
                heat = Heat(f"imb/{title}", ranks, entries, command, partial(_samples, title), tcp, env, seconds)
                yield replace(heat, probed=ranks == CORES == 2 and program != "MT", peers_may_fail=True)
