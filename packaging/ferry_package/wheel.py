"""The Python wheel. pip unpacks the tree into the environment's own folder, where mpi4py looks first."""

import base64
import csv
import hashlib
import io
import stat
import zipfile
from pathlib import Path

from . import LICENCE, NAME, SUMMARY
from .tree import Tree


def stem(version: str) -> str:
    """How the names of the wheel and of the source distribution begin."""
    return f"{NAME.replace('-', '_')}-{version}"


def metadata(version: str) -> str:
    """What both say of themselves."""
    return (
        f"Metadata-Version: 2.4\nName: {NAME}\nVersion: {version}\nSummary: {SUMMARY}\nLicense-Expression: {LICENCE}\n"
    )


def _tag(tree: Tree) -> str:
    platform = f"manylinux_2_{tree.glibc}" if tree.is_self_contained else "linux"
    return f"py3-none-{platform}_{tree.processor}"


def _contents(path: Path) -> bytes:
    """A wheel holds no links, so they become copies. But a process could load both copies of a library, so the
    linker's name for one becomes a script for the linker."""
    if path.is_symlink() and path.match("lib/lib*.so"):
        return f"INPUT({path.readlink()})\n".encode()
    return path.read_bytes()


def _record(members: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    for name, contents in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={digest}", len(contents)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()


def make(tree: Tree, folder: Path) -> Path:
    """Writes it into a folder."""
    name, tag = stem(tree.version), _tag(tree)
    paths = {f"{name}.data/data/{path.relative_to(tree.prefix)}": path for path in tree.files()}
    members = {member: _contents(path) for member, path in paths.items()}
    about = f"{name}.dist-info"
    members[f"{about}/METADATA"] = metadata(tree.version).encode()
    members[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: {NAME}\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    members[f"{about}/RECORD"] = _record(members, f"{about}/RECORD")

    wheel = folder / f"{name}-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for member, contents in members.items():
            entry = zipfile.ZipInfo(member)
            is_program = member in paths and paths[member].stat().st_mode & stat.S_IXUSR
            entry.external_attr = (stat.S_IFREG | (0o755 if is_program else 0o644)) << 16
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return wheel
