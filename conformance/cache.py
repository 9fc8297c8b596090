"""Fetches and builds outside software, once for all checkouts and concurrent runs."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import CHECKOUT
from .case import Failure, expect

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ferry"


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keeps out every other thread and process that uses this name."""
    (CACHE / "locks").mkdir(parents=True, exist_ok=True)
    with (CACHE / "locks" / name.replace("/", "-")).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def command(*words: str | Path, cwd: Path | None = None) -> None:
    """Runs a step of a build. If it fails, its output is kept in a file."""
    ran = subprocess.run(
        words, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if ran.returncode != 0:
        with tempfile.NamedTemporaryFile(prefix="ferry-build-", suffix=".log", delete=False) as log:
            log.write(os.fsencode(" ".join(map(str, words))) + b"\n" + ran.stdout)
        raise Failure(f"{Path(words[0]).name} failed (see {log.name})")


def need_packages(*packages: str) -> None:
    """Installs the Debian packages that are missing."""
    ran = subprocess.run([CHECKOUT / "scripts/need-packages", *packages], check=False)
    expect(ran.returncode == 0, f"it needs the packages {' '.join(packages)}")


def built(name: str, build: Callable[[Path], None]) -> Path:
    """A folder of the cache, which `build` fills on first use. A changed recipe needs a new name."""
    folder = CACHE / name
    with locked(name):
        if not (folder / ".ready").exists():
            print(f"Preparing {folder}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / ".ready").touch()
    return folder


def python_environment(name: str, *requirements: str) -> Path:
    """A virtual environment with these wheels and no others."""

    def build(folder: Path) -> None:
        need_packages("python3-venv")
        command(sys.executable, "-m", "venv", folder)
        command(folder / "bin/pip", "install", "--no-deps", "--only-binary", ":all:", *requirements)

    return built(name, build)


def from_debian(package: str) -> Callable[[Path], None]:
    """Fetches a source package's tarballs, and leaves the system's apt configuration alone."""

    def fetch(folder: Path) -> None:
        for part in ("sources", "lists/partial", "cache"):
            (folder / part).mkdir(parents=True)
        for path in (*Path("/etc/apt").glob("sources.list"), *Path("/etc/apt/sources.list.d").glob("debian.*")):
            sources = re.sub(r"(?m)^(Types: )?deb(?=\s)", r"\1deb-src", path.read_text())
            (folder / "sources" / path.name).write_text(sources)
        places = {"Etc::SourceList": "none", "Etc::SourceParts": "sources", "State::Lists": "lists", "Cache": "cache"}
        options = [f"-oDir::{key}={folder / place}" for key, place in places.items()]
        command("apt-get", *options, "update")
        command("apt-get", *options, "source", "--download-only", "--only-source", package, cwd=folder)

    return fetch


@dataclass(frozen=True)
class Tarball:
    """Sources that a package registry holds."""

    file: str
    sha256: str
    fetch: Callable[[Path], None]
    """Puts the file into an empty folder."""

    def unpack(self, folder: Path, *members: str) -> None:
        """Unpacks all of it, or the given members."""
        path = CACHE / "downloads" / self.file
        with locked(self.file):
            if not path.exists():
                path.parent.mkdir(exist_ok=True)
                with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                    self.fetch(Path(scratch))
                    expect((Path(scratch) / self.file).exists(), f"the registry does not offer {self.file}")
                    (Path(scratch) / self.file).rename(path)
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        expect(digest == self.sha256, f"{path} has the wrong checksum; delete it to fetch it again")
        command("tar", "--no-same-owner", "-C", folder, "-xf", path, *members)
