"""The README's first commands, each as the only one, from a clean clone on a Debian that has only Rust added."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..case import Case, expect
from ..machine import fresh_debian, machine, readme_blocks
from ..trial import Trial

# What each script prints once it has done its work.
_PROOFS = {
    "demo": r"(?m)^4 ranks on Ferry MPI",
    "test": r"(?m)^test result: ok\. [1-9]\d* passed",
    "conformance": r"(?m)^[1-9]\d* passed, 0 failed",
}


def _check(name: str, line: str, trial: Trial) -> None:
    with machine(trial, fresh_debian()) as fresh:
        fresh.clone()
        status, advice = fresh.attempt(f"cd checkout; {line}")
        remedy = re.search(r"(?m)^  sudo apt-get .*", advice)
        expect(status != 0 and remedy, "a user who may not install packages is not told the command that does")
        output = fresh.run(f"chown -R root: .; cd checkout; {line}", root=True, seconds=3 * 3600)
        expect(re.search(_PROOFS[name], output), f"it printed nothing like {_PROOFS[name]}")


def cases() -> Iterator[Case]:
    """Each builds Ferry from nothing."""
    for line in readme_blocks()[0].splitlines():
        name = Path(line.split()[0]).name
        expect(name in _PROOFS, f"nothing is known of what this line of README.md prints: {line}")
        yield Case(f"fresh/{name}", partial(_check, name, line), gigabytes=4, slow=True, only_over="shm")
