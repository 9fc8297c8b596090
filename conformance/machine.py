"""A throwaway machine: a root folder under an overlay, in mount and process namespaces of its own.

Nothing that is done on it reaches this machine, except in the home folder of its ordinary user.
"""

import os
import platform
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import CHECKOUT
from .cache import built, command, need_packages
from .case import Skip, expect
from .trial import Trial

_USER = "newcomer"
_TRUSTED = Path("/etc/ssl/certs/ca-certificates.crt")
_TRUSTED_COPY = "/etc/registries.crt"
# What a site sets so that apt, cargo and pip reach their registries.
_NETWORK_FILES = ("/etc/resolv.conf", "/etc/hosts", "/etc/pip.conf")
_NETWORK_VARIABLE = re.compile(r"(?i)(https?|no)_proxy|pip_index_url")

_BOOT = """
    lower=$1 layers=$2 home=$3 rust=$4 root=$2/root
    shift 4
    attach() { mkdir -p "$root$3"; mount "$1" "$2" "$root$3"; }
    mount -t tmpfs layers "$layers"
    mkdir "$layers/upper" "$layers/work" "$root"
    mount -t overlay -o "lowerdir=$lower,upperdir=$layers/upper,workdir=$layers/work" root "$root"
    for hidden in /tmp "$@"; do attach -ttmpfs empty "$hidden"; done
    attach -tproc proc /proc
    attach --rbind /dev /dev
    attach --rbind /sys /sys
    attach --bind "$home" "$home"
    attach -obind,ro "$rust" /opt/rust
    cd "$root"
    pivot_root . mnt
    umount --lazy /mnt
    echo
    cat
    exit
"""


@dataclass
class Machine:
    """The machine, and the log of what has been run on it."""

    holder: int
    home: Path
    """It has the same path on both machines."""
    log: Path
    variables: dict[str, str]

    def enter(self, words: Sequence[str | Path], *, root: bool = False, folder: Path | None = None) -> list[str]:
        """The command, as run there."""
        spaces = [f"--mount=/proc/{self.holder}/ns/mnt", f"--pid=/proc/{self.holder}/ns/pid_for_children"]
        variables = {**self.variables, "HOME": str(self.home)}
        if root:
            variables["PATH"] += ":/usr/sbin:/sbin"
        user = [] if root else ["setpriv", f"--reuid={_USER}", f"--regid={_USER}", "--init-groups"]
        env = ["env", "-i", "-C", str(folder or self.home), *(f"{name}={value}" for name, value in variables.items())]
        return ["nsenter", *spaces, *user, *env, *map(str, words)]

    def attempt(self, script: str, *, root: bool = False, seconds: int = 1800) -> tuple[int, str]:
        """Runs a bash script in the home folder, and gives its status and all that it printed."""
        words = self.enter(["timeout", str(seconds), "bash", "-eo", "pipefail", "-c", script], root=root)
        with self.log.open("a+", errors="replace") as log:
            print("#" if root else "$", script, file=log, flush=True)
            start = log.tell()
            status = subprocess.run(words, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=False).returncode
            log.seek(start)
            return status, log.read().strip()

    def run(self, script: str, *, root: bool = False, seconds: int = 1800) -> str:
        """Likewise, for a script that must succeed."""
        status, output = self.attempt(script, root=root, seconds=seconds)
        expect(status == 0, f"status {status} from: {script.strip()[:80]}")
        return output

    def bring(self, source: Path, name: str) -> None:
        """Copies a file or a folder into the home folder."""
        (self.home / name).parent.mkdir(exist_ok=True)
        command("cp", "-r", source, self.home / name)
        self.run(f"chown -R {_USER}: {shlex.quote(Path(name).parts[0])}", root=True)

    def clone(self) -> None:
        """Gives the user the checkout's last commit in ~/checkout, and this machine's Rust."""
        with tempfile.TemporaryDirectory() as clone:
            command("git", "clone", CHECKOUT, clone)
            self.bring(Path(clone), "checkout")
        for settings in Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo").glob("config.toml"):
            self.bring(settings, ".cargo/config.toml")
        self.variables["PATH"] = f"/opt/rust/bin:{self.variables['PATH']}"

    def set_up(self) -> None:
        """Adds the user, and the means to reach the registries."""
        root = f"/proc/{self.holder}/root"
        for source, copy in [*((name, name) for name in _NETWORK_FILES), (str(_TRUSTED), _TRUSTED_COPY)]:
            if Path(source).exists():
                Path(root + copy).unlink(missing_ok=True)
                shutil.copy(source, root + copy)
        self.run(f'useradd --user-group --home-dir "$HOME" {_USER}; chown {_USER}: .', root=True)


def _need_root() -> None:
    if os.geteuid() != 0:
        raise Skip("only root can make a machine with another user")


def fresh_debian() -> Path:
    """The root folder of the smallest system of this machine's release."""
    _need_root()
    system = platform.freedesktop_os_release()
    if system["ID"] != "debian":
        raise Skip("this machine is not Debian")
    need_packages("debootstrap")
    release = system["VERSION_CODENAME"]
    return built(f"debian-{release}", partial(command, "unshare", "-m", "debootstrap", "--variant=minbase", release))


@contextmanager
def machine(trial: Trial, root: Path = Path("/")) -> Iterator[Machine]:
    """Neither the checkout, nor its build folder, nor the installation under test is on it."""
    _need_root()
    rust = subprocess.run(["rustc", "--print", "sysroot"], stdout=subprocess.PIPE, text=True, check=True).stdout.strip()
    hidden = {CHECKOUT, trial.ferry.prefix, (CHECKOUT / os.environ.get("CARGO_TARGET_DIR", "target")).resolve()}
    variables = {name: value for name, value in os.environ.items() if _NETWORK_VARIABLE.fullmatch(name)}
    variables |= {"PATH": "/usr/bin:/bin", "CARGO_HTTP_CAINFO": _TRUSTED_COPY, "PIP_CERT": _TRUSTED_COPY}
    with tempfile.TemporaryDirectory() as layers, tempfile.TemporaryDirectory() as home:
        words = ["unshare", "--mount", "--pid", "--fork", "sh", "-ec", _BOOT, "sh", root, layers, home, rust, *hidden]
        # Its first process, and so every other, ends with its input.
        with subprocess.Popen(list(map(str, words)), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            expect(holder.stdout and holder.stdout.readline(), "the machine's namespaces could not be set up")
            booted = Machine(holder.pid, Path(home), trial.log, variables)
            booted.set_up()
            yield booted


def readme_blocks() -> list[str]:
    """The shell commands that README.md shows."""
    return re.findall(r"(?ms)^```sh\n(.*?)^```", (CHECKOUT / "README.md").read_text())
