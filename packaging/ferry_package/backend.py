"""The hooks by which pip builds Ferry from a checkout or a git URL (PEP 517)."""

from __future__ import annotations

import tempfile
from pathlib import Path

from . import CHECKOUT, wheel
from .tools import output
from .tree import Tree


def build_wheel(
    wheel_directory: str, config_settings: dict[str, str] | None = None, metadata_directory: str | None = None
) -> str:
    """The settings are options of scripts/install, as in: pip install --config-settings abis=mpich ."""
    with tempfile.TemporaryDirectory() as prefix:
        return wheel.make(Tree.build(Path(prefix), config_settings or {}), Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    """Packs the last commit."""
    package = output("cargo", "pkgid", "--manifest-path", CHECKOUT / "src/tools/Cargo.toml")
    version = package.rpartition("@")[2]
    sdist = Path(sdist_directory).resolve() / f"{wheel.stem(version)}.tar.gz"
    with tempfile.TemporaryDirectory() as scratch:
        about = Path(scratch, "PKG-INFO")
        about.write_text(wheel.metadata(version))
        options = [f"--prefix={wheel.stem(version)}/", f"--add-file={about}", f"--output={sdist}"]
        output("git", "-C", CHECKOUT, "archive", *options, "HEAD")
    return sdist.name
