"""Draws the ping-pong curves in the results on standard input: plot.py FILE."""

import json
import sys
from collections import Counter
from typing import Any

from matplotlib import pyplot
from matplotlib.axes import Axes

_NAMES = {"ferry": "Ferry", "mpich": "MPICH", "openmpi": "Open MPI", "intel": "Intel MPI"}
_LATENCY_BYTES = 16 << 10


def _draw(rows: list[dict[str, Any]], transport: str, latency: Axes, bandwidth: Axes) -> None:
    rows = [row for row in rows if row["case"].startswith(f"{transport}-2/pingpong/")]
    if not rows:
        sys.exit(f"the plot needs the job sweep/{transport}-2/curve")
    ((placement, _),) = Counter(row["placement"] for row in rows).most_common(1)
    points = sorted(
        (int(row["case"].rpartition("/")[2]), row["figures"]) for row in rows if row["placement"] == placement
    )
    for column, name in _NAMES.items():
        one_way = {size: figures[column] / 2 for size, figures in points if column in figures}
        style = {"label": name, "linewidth": 2.5 if column == "ferry" else 1.2}
        short = {size: time for size, time in one_way.items() if size <= _LATENCY_BYTES}
        latency.plot(list(short), list(short.values()), **style)
        bandwidth.plot(list(one_way), [size / time / 1e3 for size, time in one_way.items()], **style)
    for axes, label in ((latency, "One way, µs"), (bandwidth, "GB/s")):
        axes.set_xscale("log", base=2)
        axes.set(title=f"{transport}, cores {placement}", xlabel="Bytes", ylabel=label, ylim=0)
        axes.grid(alpha=0.3)
    latency.legend()


def _main() -> None:
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ferry"})
    figure, grid = pyplot.subplots(2, 2, figsize=(10, 7), layout="constrained")
    rows = json.load(sys.stdin)["rows"]
    for transport, (latency, bandwidth) in zip(("shm", "tcp"), grid, strict=True):
        _draw(rows, transport, latency, bandwidth)
    figure.savefig(sys.argv[1], metadata={"Date": None})


if __name__ == "__main__":
    _main()
