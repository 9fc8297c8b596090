"""The suites. Each is a function that fetches what it needs and gives its cases."""

from collections.abc import Callable, Iterable

from ..case import Case
from . import mpich

SUITES: dict[str, Callable[[], Iterable[Case]]] = {
    "mpich": mpich.cases,
}
