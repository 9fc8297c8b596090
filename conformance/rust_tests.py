"""Runs this checkout's Rust tests as a case, which may put them in a rig."""

import json
import re
import shlex
import subprocess
from collections.abc import Sequence

from . import CHECKOUT
from .case import expect
from .trial import Trial


def test_binary(package: str, test: str) -> str:
    """Builds one of a package's integration tests, and gives its path."""
    words = ["cargo", "test", "--quiet", "--no-run", "--message-format=json", "-p", package, "--test", test]
    built = subprocess.run(words, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=False)
    expect(built.returncode == 0, f"the tests of {package} do not build")
    artifacts = (json.loads(line) for line in built.stdout.splitlines())
    return str([it["executable"] for it in artifacts if it.get("executable")][-1])


def run_tests(trial: Trial, words: Sequence[str]) -> str:
    """Runs a binary of Rust tests, of which some must pass and none fail, and gives its output."""
    trial.log.write_text(f"$ {shlex.join(words)}\n")
    with trial.log.open("a") as log:
        status = subprocess.run(words, cwd=CHECKOUT, stdout=log, stderr=log, check=False).returncode
    output = trial.log.read_text()
    expect(status == 0 and re.search(r"ok\. [1-9]\d* passed", output), "the tests did not pass")
    return output
