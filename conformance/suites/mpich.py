"""MPICH's test suite.

The programs are built against Debian's MPICH, each on first use, and then run on Ferry. That tests
binary compatibility too, and a change to Ferry needs no rebuild.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from .. import CHECKOUT
from ..cache import Tarball, built, command, from_debian, locked, need_packages
from ..case import Case, Skip, expect, selects
from ..trial import Installation, Job, Trial

SOURCES = Tarball(
    "mpich_4.0.2.orig.tar.xz", "b27039f964afeb6b8a3e009c56b441cbe368c26d6d6476ad3bb7190996875860", from_debian("mpich")
)
TESTS = "mpich-4.0.2/test/mpi"
_EXCEPTIONS = CHECKOUT / "conformance/mpich-exceptions.txt"

# Strict mode stays off: it would empty the tests of neighbourhood collectives and others that are standard.
_CONFIGURE = (
    "MPICC=mpicc.mpich",
    "MPIEXEC=/bin/false",
    "CFLAGS=-O1 -w",
    *(f"--disable-{it}" for it in ("fortran", "cxx", "shared", "dependency-tracking", "perftest", "ft-tests")),
    "--disable-collalgo-tests",
    *(f"--enable-{it}" for it in ("threads=multiple", "large-tests", "comm-overlap-tests")),
)

# These hold the library to what mpi.h says of its version or extensions, so our mpicc builds them.
_NEED_OUR_HEADER = ("init/version", "comm/cmsplit_type")


@dataclass(frozen=True)
class _Entry:
    """A line of a test list. Entries are equal if they run the same job."""

    program: str
    """Its path in the suite."""
    ranks: int
    arguments: tuple[str, ...]
    variables: tuple[tuple[str, str], ...]
    result_test: str | None
    seconds: int = field(compare=False)
    gigabytes: float = field(compare=False)
    generated: bool = field(compare=False)


def _configure(folder: Path) -> None:
    SOURCES.unpack(folder, TESTS)
    command("./configure", *_CONFIGURE, cwd=folder / TESTS)
    for library in ("dtpools", "util"):
        command("make", "-C", folder / TESTS / library)


def _parse(program: str, words: list[str], generated: bool) -> _Entry:
    options: defaultdict[str, list[str]] = defaultdict(list)
    for key, _, value in (word.partition("=") for word in words[1:]):
        options[key].append(value)
    # MPICH's tuning variables mean nothing to Ferry. Its xfail and strict marks do not excuse Ferry either.
    variables = [value.partition("=")[::2] for value in options["env"] if not value.startswith("MPIR_CVAR_")]
    return _Entry(
        program,
        ranks=int(words[0]),
        arguments=tuple(options["arg"]),
        variables=tuple(variables),
        result_test=next(iter(options["resultTest"]), None),
        seconds=max(map(int, options["timeLimit"]), default=180),
        gigabytes=max(map(float, options["mem"]), default=0),
        generated=generated,
    )


def _entries(root: Path, directory: Path) -> Iterator[_Entry]:
    for listing in (directory / "testlist", *directory.glob("testlist.dtp")):
        for line in listing.read_text().splitlines():
            match line.partition("#")[0].split():
                case [] | ["impls"]:
                    pass
                case [name] if (directory / name).is_dir():
                    yield from _entries(root, directory / name)
                case [name, *words]:
                    yield _parse(str((directory / name).relative_to(root)), words or ["2"], listing.suffix == ".dtp")


def _with_our_header(root: Path, program: str, ferry: Installation) -> Path:
    includes = [f"-I{root}/include", f"-I{root}/dtpools/include"]
    libraries = [root / "util/.libs/libmtest_single.a", root / "dtpools/src/.libs/libdtpools.a"]
    return ferry.compile(Path(program).name, *includes, root / f"{program}.c", *libraries)


def _executable(root: Path, program: str) -> Path:
    """Builds a program. It moves to bin/ once it is whole, so that finding it needs no lock."""
    source, target = root / program, root / "bin" / program
    if not target.exists():
        with locked(f"mpich/{Path(program).parent}"):
            if not target.exists():
                command("make", "-C", source.parent, source.name)
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
    return target


def _judge(entry: _Entry, job: Job) -> None:
    if entry.result_test is None:
        expect(job.status == 0, job.complaint())
    else:
        expect(job.status != 0, "the job should have failed, but its status is 0")
    if entry.result_test in (None, "TestStatusNoErrors"):
        others = [line for line in job.lines if not re.fullmatch(r"\s*(No [Ee]rrors|Test Passed)\s*", line)]
        expect(not others, f"it printed: {''.join(others[:1]).strip()[:160]}")
        expect("no errors" in job.output.lower(), "it did not print 'No Errors'")


def _check(root: Path, entry: _Entry, excuse: str | None, trial: Trial) -> None:
    if excuse:
        raise Skip(excuse)
    if entry.program in _NEED_OUR_HEADER:
        executable = _with_our_header(root, entry.program, trial.ferry)
    else:
        executable = _executable(root, entry.program)
    # Tests spawn themselves by this relative name.
    (trial.folder / executable.name).symlink_to(executable)
    # This one never ends, and expects the launcher to end it.
    options = ["--timeout", "3"] if entry.program == "init/timeout" else []
    words = [*options, f"./{executable.name}", *entry.arguments]
    job = trial.launch(entry.ranks, *words, env=dict(entry.variables), seconds=entry.seconds)
    _judge(entry, job)
    trial.expect_ferry(job)


def _exceptions(listing: Path, programs: list[str]) -> dict[str, str]:
    """The reason for each program that is not run."""
    reasons = {}
    for line in listing.read_text().splitlines():
        if words := line.partition("#")[0].split(maxsplit=1):
            expect(len(words) == 2, f"{listing.name} gives no reason for {words[0]}")
            matches = [program for program in programs if selects(words[0], program)]
            expect(matches, f"{listing.name} names {words[0]}, which is not a test")
            reasons.update(dict.fromkeys(matches, words[1].strip()))
    return reasons


def cases() -> Iterator[Case]:
    """The tests in C."""
    need_packages("mpich", "libmpich-dev", "xz-utils")
    root = built("mpich-4.0.2-tests", _configure) / TESTS
    return cases_in("mpich", root, [root], _EXCEPTIONS)


def cases_in(suite: str, root: Path, directories: list[Path], excused: Path) -> Iterator[Case]:
    """A case for each entry. Where a program has several, their names end in a number."""
    programs: defaultdict[str, list[_Entry]] = defaultdict(list)
    for entry in dict.fromkeys(entry for directory in directories for entry in _entries(root, directory)):
        programs[entry.program].append(entry)
    exceptions = _exceptions(excused, list(programs))
    for program, entries in programs.items():
        for number, entry in enumerate(entries, 1):
            name = f"{suite}/{program}" + (f"/{number}" if len(entries) > 1 else "")
            yield Case(name, partial(_check, root, entry, exceptions.get(program)), entry.gigabytes, entry.generated)
