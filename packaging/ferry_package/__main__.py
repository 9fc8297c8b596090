"""The command line."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from . import CHECKOUT, deb, tarball, wheel
from .tree import Tree

_KINDS = {"tarball": tarball.make, "deb": deb.make, "wheel": wheel.make}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/package", description="Makes packages, and prints their paths.")
    add = parser.add_argument
    add("kinds", nargs="*", type=str.lower, metavar="KIND", help="tarball, deb or wheel (default: all that it can)")
    add("--prefix", type=Path, help="pack this tree from scripts/install (default: build one)")
    add("-o", "--output", type=Path, default=CHECKOUT / "target/packages", help="the folder (default: target/packages)")
    arguments = parser.parse_intermixed_args()

    possible = [kind for kind in _KINDS if kind != "deb" or shutil.which("dpkg-deb")]
    arguments.kinds = arguments.kinds or possible
    for kind in arguments.kinds:
        if kind not in possible:
            parser.error(f"{kind!r} is not among the kinds that this machine can make: {', '.join(possible)}")
    if arguments.prefix and not (arguments.prefix / "share/ferry/env.sh").exists():
        parser.error(f"{arguments.prefix} is not an installation of Ferry; scripts/install makes one")
    return arguments


def _main(arguments: argparse.Namespace) -> None:
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.output) as name:
        scratch = Path(name).resolve()
        tree = Tree(arguments.prefix.resolve()) if arguments.prefix else Tree.build(scratch / "tree", {})
        if tree.prefix in scratch.parents:
            sys.exit(f"ferry: {arguments.output} is inside the tree that is packed; choose another --output")
        for kind in dict.fromkeys(arguments.kinds):
            (scratch / kind).mkdir()
            package = _KINDS[kind](tree, scratch / kind)
            print(package.replace(arguments.output / package.name), flush=True)


if __name__ == "__main__":
    try:
        _main(_arguments())
    except OSError as error:
        sys.exit(f"ferry: {error}; --output chooses the folder to write to")
