"""What a suite consists of, and the ways in which a case can end."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .trial import Trial


class Failure(Exception):
    """A case went wrong, or what it needs could not be fetched or built."""


class Skip(Exception):
    """A case cannot run here, or is not meant to."""


@dataclass(frozen=True)
class Case:
    """One check, which runs once over each transport."""

    name: str
    """A path that begins with the suite's name."""
    check: Callable[["Trial"], None]
    gigabytes: float = 0
    """The memory that it needs, where that is much."""
    slow: bool = False
    """Whether --quick leaves it out."""
    only_over: str | None = None
    """The one transport that it concerns, if not each."""


def selects(pattern: str, name: str) -> bool:
    """Whether a path, which may have wildcards, is the name or a folder above it."""
    wanted, parts = pattern.strip("/").split("/"), name.split("/")
    return len(wanted) <= len(parts) and all(map(fnmatchcase, parts, wanted))


def expect(condition: object, complaint: str) -> None:
    """Fails the case unless the condition holds."""
    if not condition:
        raise Failure(complaint)
