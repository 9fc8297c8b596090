"""The tarball, which works wherever it is unpacked."""

from pathlib import Path

from .tools import output
from .tree import Tree, open_to_all


def make(tree: Tree, scratch: Path) -> Path:
    """Writes it into an empty folder."""
    top = f"ferry-{tree.version}"
    open_to_all(tree.copy(scratch / top).prefix)
    tarball = scratch / f"{top}-linux-{tree.processor}.tar.gz"
    output("tar", "--sort=name", "--owner=root:0", "--group=root:0", "-C", scratch, "-czf", tarball, top)
    return tarball
