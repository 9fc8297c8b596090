"""The Debian package. The tree has a folder of its own, and Debian's alternatives lead into it."""

import gzip
import os
import re
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from . import CHECKOUT, NAME, SUMMARY
from .tools import output
from .tree import Tree, open_to_all

# Below MPICH's 40 and Open MPI's 50, so Ferry is the default only where it is chosen, or alone.
_PRIORITY = 10
_WRAPPERS = ("mpicxx", "mpic++", "mpiCC", "mpifort", "mpif90", "mpif77")


@dataclass(frozen=True)
class _Link:
    """One name that the alternatives manage. The other MPIs' packages fix its name and its path."""

    name: str
    path: Path
    target: Path

    def __str__(self) -> str:
        return f"{self.path} {self.name} {self.target}"


def _manuals(program: str) -> dict[str, Path]:
    """A program's page and completions, below a prefix."""
    return {
        f"{program}.1.gz": Path(f"share/man/man1/{program}.1.gz"),
        f"{program}.bash": Path(f"share/bash-completion/completions/{program}"),
        f"{program}.zsh": Path(f"share/zsh/vendor-completions/_{program}"),
        f"{program}.fish": Path(f"share/fish/vendor_completions.d/{program}.fish"),
    }


def _alternatives(home: Path, triplet: str) -> list[list[_Link]]:
    """Debian's three groups, each with its leader first."""

    def program(name: str, alternative: str = "") -> _Link:
        return _Link(alternative or name, Path("/usr/bin", name), Path(f"/usr/bin/{name}.ferry"))

    def library(path: str) -> _Link:
        return _Link(f"{Path(path).name}-{triplet}", Path("/usr/lib", triplet, path), home / "lib" / path)

    manuals = {**_manuals("mpirun"), **_manuals("mpiexec")}
    # The soname is there for programs that were linked with a bare -lmpi.
    libraries = ["libmpi.so", "libmpi.so.12", *(f"pkgconfig/mpi{suffix}.pc" for suffix in ("", "-c", "-cxx", "-fort"))]
    return [
        [program("mpicc", "mpi"), *map(program, _WRAPPERS)],
        [program("mpirun"), program("mpiexec"), *(_Link(name, "/usr" / at, home / at) for name, at in manuals.items())],
        [_Link(f"mpi-{triplet}", Path("/usr/include", triplet, "mpi"), home / "include"), *map(library, libraries)],
    ]


def _script(action: str, commands: list[str]) -> str:
    body = "".join(f"    update-alternatives {command}\n" for command in commands)
    return f'#!/bin/sh\nset -e\n\nif [ "$1" = {action} ]; then\n{body}fi\n'


def _write_scripts(control: Path, groups: list[list[_Link]]) -> None:
    add = [" \\\n        --slave ".join([f"--install {first} {_PRIORITY}", *map(str, rest)]) for first, *rest in groups]
    remove = [f"--remove {first.name} {first.target}" for first, *_ in groups]
    for name, script in ("postinst", _script("configure", add)), ("prerm", _script("remove", remove)):
        (control / name).write_text(script)
        (control / name).chmod(0o755)


def _control(tree: Tree, architecture: str) -> str:
    return f"""\
Package: {NAME}
Version: {tree.version}
Architecture: {architecture}
Maintainer: The Ferry authors
Installed-Size: {sum(path.lstat().st_size for path in tree.files()) // 1024}
Depends: libc6 (>= 2.{tree.glibc}), libgcc-s1
Recommends: gcc, libc6-dev, g++, gfortran
Suggests: openssh-client
Section: devel
Priority: optional
Description: {SUMMARY}
 Its commands are ferry, mpiexec.ferry, mpicc.ferry and mpifort.ferry. An MPI
 that is already installed stays the default until update-alternatives chooses
 Ferry.
"""


def _follow_debian_habits(tree: Tree, home: Path) -> None:
    # pkg-config does not follow an alternative's link before it works out where a file is.
    for package in tree.prefix.glob("lib/pkgconfig/*.pc"):
        package.write_text(re.sub(r"(?m)^prefix=.*", f"prefix={home}", package.read_text()))
    for page in list(tree.prefix.glob("share/man/man1/*.1")):
        page.with_suffix(".1.gz").write_bytes(gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()
    (tree.prefix / "share/zsh/site-functions").rename(tree.prefix / "share/zsh/vendor-completions")


def _own_links(tree: Tree, home: Path, triplet: str) -> dict[str, Path]:
    """The names below /usr that no other MPI wants."""
    pages = [page.relative_to(tree.prefix) for page in tree.prefix.glob("share/man/man1/ferry-*")]
    return {
        **{f"bin/{name}.ferry": home / "bin" / name for name in ("mpicc", *_WRAPPERS, "mpiexec", "mpirun")},
        **{str(path): home / path for path in (Path("bin/ferry"), *_manuals("ferry").values(), *pages)},
        "share/man/man1/mpiexec.ferry.1.gz": home / "share/man/man1/mpiexec.1.gz",
        f"share/doc/{NAME}/manual": home / "share/doc/ferry",
        f"lib/{triplet}/pkgconfig/ferry.pc": home / "lib/pkgconfig/ferry.pc",
    }


def make(tree: Tree, scratch: Path) -> Path:
    """Writes it into an empty folder."""
    architecture, triplet = output("dpkg", "--print-architecture"), output("cc", "-print-multiarch")
    root, home = scratch / "root", Path("/usr/lib", triplet, "ferry")
    tree = tree.copy(root / home.relative_to("/"))
    _follow_debian_habits(tree, home)
    for name, target in _own_links(tree, home, triplet).items():
        link = root / "usr" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(os.path.relpath(target, Path("/usr", name).parent))
    (root / "usr/share/doc" / NAME / "copyright").write_text((CHECKOUT / "LICENSE").read_text())

    groups = _alternatives(home, triplet)
    # update-alternatives makes no folders.
    for managed in chain(*groups):
        (root / managed.path.parent.relative_to("/")).mkdir(parents=True, exist_ok=True)

    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(_control(tree, architecture))
    _write_scripts(root / "DEBIAN", groups)
    open_to_all(root)
    package = scratch / f"{NAME}_{tree.version}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zgzip", "--build", root, package)
    return package
