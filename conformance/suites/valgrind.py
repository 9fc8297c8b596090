"""The C programs of the quick tests, under Valgrind's memcheck. An error or a definite leak fails them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import CHECKOUT
from ..cache import need_packages
from ..case import Case, expect
from ..trial import Trial

_TESTS = CHECKOUT / "c-tests"
_LEAKS = ("--leak-check=full", "--show-leak-kinds=definite")
# Any report spoils the expected output. A forked child would report what its parent's other threads hold.
_MEMCHECK = ("valgrind", "--quiet", "--child-silent-after-fork=yes", "--vgdb=no", "--fair-sched=yes", *_LEAKS)
# Each rank takes a second to start, and more ranks reach no other code.
_MOST_RANKS = 7


def _check(source: Path, ranks: int, words: list[str], trial: Trial) -> None:
    flags = ["-O1", "-g", "-pthread", f"-I{_TESTS}"]
    program = trial.ferry.compile(f"valgrind_{source.stem}", *flags, source, "-lm", "-ldl")
    settings = dict(word.split("=", 1) for word in words if "=" in word)
    arguments = [word for word in words if "=" not in word]
    output = trial.run(ranks, *_MEMCHECK, program, *arguments, env=settings, seconds=900)
    expect(output == f"ok on {ranks} ranks", f"it printed {output[:160]!r}")


def cases() -> Iterator[Case]:
    """A case for each `// run:` line that is meant to succeed."""
    need_packages("valgrind")
    for source in sorted((_TESTS / "programs").glob("*.c")):
        for line in source.read_text().splitlines():
            if line.startswith("// run: ") and "|" not in line:
                ranks, *words = line.split()[2:]
                if int(ranks) <= _MOST_RANKS:
                    name = "_".join([ranks, *words])
                    yield Case(f"valgrind/{source.stem}/{name}", partial(_check, source, int(ranks), words))
