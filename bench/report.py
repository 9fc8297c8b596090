"""Tables and scores."""

import statistics
from collections import defaultdict
from collections.abc import Iterable

from .contenders import COLUMNS
from .race import Row

_RATIO_CAP = 4

HEADING = f"{'case':48}{'unit':5}{'cores':6}" + "".join(f"{column:>10}" for column in [*COLUMNS, "ratio"])


def line(row: Row) -> str:
    """A row, under HEADING."""
    figures = "".join(f"{row.figures[it]:10.4g}" if it in row.figures else f"{'-':>10}" for it in COLUMNS)
    return f"{row.case:48}{row.unit:5}{row.placement:6}{figures}{row.ratio():10.2f}"


def scores(table: Iterable[Row]) -> dict[str, float]:
    """Geometric means of the ratios, each capped so that no one case carries a score, and the worst ratio."""
    by_case, by_family = defaultdict(list), defaultdict(list)
    for row in table:
        by_case[row.case].append(row.ratio())
    for case, ratios in by_case.items():
        for family in ("all", case.partition("/")[0]):
            by_family[family].append(statistics.geometric_mean(min(ratio, _RATIO_CAP) for ratio in ratios))
    means = {family: statistics.geometric_mean(ratios) for family, ratios in by_family.items()}
    return means | {"worst": min(map(min, by_case.values()))}
