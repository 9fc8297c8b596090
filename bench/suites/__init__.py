"""The suites. Each is a function that fetches what it needs and gives its heats."""

from collections.abc import Callable, Iterable

from ..race import Heat, Race
from . import bindings, imb, programs, sweep, yardstick

SUITES: dict[str, Callable[[Race], Iterable[Heat]]] = {
    suite.__name__.rpartition(".")[2]: suite.heats for suite in (yardstick, imb, sweep, bindings, programs)
}
