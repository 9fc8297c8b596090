"""Runs other programs."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path


def output(*words: str | Path) -> str:
    """What a command prints. If it fails, it has said why, and this program ends."""
    try:
        ran = subprocess.run(words, stdout=subprocess.PIPE, env={**os.environ, "LC_ALL": "C"}, check=False)
    except OSError as error:
        raise SystemExit(f"ferry: cannot run {words[0]}: {error.strerror}; install it, and try again") from None
    if ran.returncode != 0:
        raise SystemExit(f"ferry: {words[0]} failed; the lines above say why")
    return os.fsdecode(ran.stdout).strip()
