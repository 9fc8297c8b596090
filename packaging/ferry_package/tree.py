"""An installed tree, and what it needs of the machine that runs it."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from . import CHECKOUT
from .tools import output

_C_RUNTIME = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s)\.so\.\d+|ld-linux.*")


@dataclass(frozen=True)
class Tree:
    """What scripts/install makes."""

    prefix: Path

    @classmethod
    def build(cls, prefix: Path, options: dict[str, str]) -> Tree:
        """Installs this checkout, with these options of scripts/install."""
        words = [word for name, value in options.items() for word in (f"--{name}", value)]
        output(CHECKOUT / "scripts/install", prefix, *words)
        return cls(prefix)

    @cached_property
    def version(self) -> str:
        """Such as 0.1.0."""
        return output(self.prefix / "bin/ferry", "--version").split()[-1]

    @property
    def processor(self) -> str:
        """Such as x86_64. Ferry is not cross-compiled."""
        return os.uname().machine

    def files(self) -> Iterator[Path]:
        """Files and links, in a fixed order."""
        return (path for path in sorted(self.prefix.rglob("*")) if not path.is_dir())

    @cached_property
    def _headers(self) -> str:
        binaries = [path for path in self.files() if path.read_bytes().startswith(b"\x7fELF")]
        return output("objdump", "--private-headers", *binaries)

    @property
    def glibc(self) -> int:
        """The N of the oldest glibc 2.N that loads every binary."""
        minors = [int(minor) for minor in re.findall(r"(?m) GLIBC_2\.(\d+)[.\d]*$", self._headers)]
        if "GLIBC_ABI_DT_RELR" in self._headers:
            minors.append(36)
        return max(minors)

    @property
    def is_self_contained(self) -> bool:
        """Whether its binaries need only each other and the C runtime."""
        needed = re.findall(r"(?m)^ +NEEDED +(\S+)$", self._headers)
        return all(_C_RUNTIME.fullmatch(name) or (self.prefix / "lib" / name).exists() for name in needed)

    def copy(self, prefix: Path) -> Tree:
        """The same tree elsewhere."""
        shutil.copytree(self.prefix, prefix, symlinks=True)
        return Tree(prefix)


def open_to_all(folder: Path) -> None:
    """Gives what is in a package the usual modes, whatever the packager's umask."""
    output("chmod", "-R", "a=rX,u+w,a-s", folder)
