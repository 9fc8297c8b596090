"""Each package, as an ordinary user meets it on a machine that has no checkout and no build folder."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import CHECKOUT, INPUTS
from ..cache import command, need_packages
from ..case import Case, expect
from ..machine import Machine, fresh_debian, machine, readme_blocks
from ..trial import Route, Trial, isolated
from . import hpl

_BY_PATH = Route("path", launcher="mpiexec")
_PI = "pi is 3.1415926536"
# Each step scales the sine wave by cos(pi / 402) squared.
_HEAT = "the rod has cooled to 88.4991 degrees"
_ALTERNATIVES = "cat /var/lib/dpkg/alternatives/mpi*; find /etc/alternatives /usr/bin -type l -printf '%p %l\n' | sort"


@dataclass(frozen=True)
class _OnMachine(Trial):
    """Runs its jobs as the machine's user."""

    machine: Machine

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        return isolated(self.machine.enter(words))


def _as_user(trial: Trial, there: Machine) -> Trial:
    return _OnMachine(trial.ferry, trial.transport, there.home, trial.log, trial.max_seconds, there)


def _deliver(kind: str, trial: Trial, there: Machine) -> None:
    """Puts a package into the user's folder `download`."""
    command(CHECKOUT / "scripts/package", kind, "--prefix", trial.ferry.prefix, "--output", trial.folder / kind)
    (package,) = (trial.folder / kind).iterdir()
    there.bring(package, f"download/{package.name}")


def _expect(there: Machine, script: str, words: str) -> None:
    expect(words in there.run(script), f"{words!r} is not in the output of: {script}")


def _build_and_run(trial: Trial, there: Machine, prefix: Path) -> None:
    """Uses the wrappers and the launcher that are first in the user's PATH, which must be those of this prefix."""
    there.run(f"cp -r {shlex.quote(str(prefix))}/share/doc/ferry/examples .")
    there.bring(hpl.sources(), "hpl")
    there.bring(INPUTS, "inputs")
    there.run("mpicc examples/mandelbrot.c -o mandelbrot; mpifort examples/heat.f90 -o heat")
    arguments = hpl.build_arguments(there.home / "hpl", there.home / "inputs")
    there.run(f"mpicc {shlex.join(map(str, arguments))} -O0 -o xhpl")
    _expect(there, "ldd mandelbrot", f"libmpi.so.12 => {prefix}/lib/libmpi.so.12")
    _expect(there, "./heat", f"{_HEAT}\n1 ranks on Ferry MPI")

    user = _as_user(trial, there)
    picture = user.run(4, "./mandelbrot", route=_BY_PATH)
    expect(picture.count(" rank ") == 25 and "4 ranks on Ferry MPI" in picture, "the C example drew no picture")
    expect(_HEAT in user.run(3, "./heat", route=_BY_PATH), "the Fortran example is wrong")
    hpl.solve(there.home / "xhpl", 2, 2, user, _BY_PATH)


def _check_manuals(there: Machine) -> None:
    """The pages are found, and each shell completes an option and a command."""
    _expect(there, "man mpiexec", "-bind-to")
    _expect(there, "man mpirun", "FERRY_TRANSPORTS")
    _expect(there, "man ferry", "ferry-run(1)")
    _expect(there, "man ferry-run", "PROGRAM")
    there.bring(INPUTS / "complete", "complete")
    for shell in ("bash", "zsh", "fish"):
        _expect(there, f"./complete {shell} 'mpiexec -n 4 -bind-'", "-bind-to")
        _expect(there, f"./complete {shell} 'mpirun -wdir downl'", "download")
        _expect(there, f"./complete {shell} 'ferry inf'", "info")


def _tarball(trial: Trial) -> None:
    with machine(trial) as there:
        _deliver("tarball", trial, there)
        there.run("tar xf download/*.tar.gz; mv ferry-* 'my ferry'; chmod -R a-w 'my ferry'")
        prefix = there.home / "my ferry"
        for setup in (
            "zsh -c '. my\\ ferry/share/ferry/env.sh; printenv {}'",
            ". /etc/profile.d/modules.sh; module use ~/my\\ ferry/share/modulefiles; module load ferry; printenv {}",
        ):
            _expect(there, setup.format("PATH"), f"{prefix}/bin:/usr/bin")
            _expect(there, setup.format("LD_LIBRARY_PATH"), f"{prefix}/lib")
        for name in ("PATH", "XDG_DATA_DIRS"):
            there.variables[name] = there.run(f". 'my ferry/share/ferry/env.sh'; printenv {name}")
        there.variables["FPATH"] = there.run("zsh -c 'echo ~/\"my ferry/share/zsh/site-functions:$FPATH\"'")
        _build_and_run(trial, there, prefix)
        _check_manuals(there)


def _deb(trial: Trial) -> None:
    need_packages("libmpich-dev", "libopenmpi-dev", "pkg-config")
    with machine(trial) as there:
        _deliver("deb", trial, there)
        before, selections = there.run(_ALTERNATIVES), there.run("update-alternatives --get-selections")
        there.run("dpkg -i download/*.deb", root=True)
        expect(there.run("update-alternatives --get-selections") == selections, "it took an alternative over")
        _expect(there, "mpiexec.ferry --version", "Ferry MPI")

        triplet = there.run("cc -print-multiarch")
        prefix = Path("/usr/lib", triplet, "ferry")
        choices = {
            "mpi": "/usr/bin/mpicc.ferry",
            "mpirun": "/usr/bin/mpirun.ferry",
            f"mpi-{triplet}": prefix / "include",
        }
        for group, choice in choices.items():
            there.run(f"update-alternatives --set {group} {choice}", root=True)
        # An upgrade keeps the choice.
        there.run("dpkg -i download/*.deb", root=True)
        _build_and_run(trial, there, prefix)
        _check_manuals(there)
        for flags in ("$(pkg-config --cflags --libs mpi-c)", f"-I/usr/include/{triplet}/mpi -lmpi"):
            _expect(there, f"cc examples/mandelbrot.c {flags}; mpiexec.mpich -n 2 ./a.out", "2 ranks on Ferry MPI")

        there.run(f"dpkg --remove ferry-mpi; test ! -e {prefix}", root=True)
        expect(there.run(_ALTERNATIVES) == before, "its removal left the alternatives changed")


def _use_environment(trial: Trial, there: Machine, prefix: Path) -> None:
    """Checks a Python environment that has Ferry and mpi4py, and then removes Ferry from it."""
    there.variables["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
    _build_and_run(trial, there, prefix)
    _expect(there, "python examples/pi.py", f"{_PI}\n1 ranks on Ferry MPI")
    user = _as_user(trial, there)
    expect(_PI in user.run(4, "python", "examples/pi.py", route=_BY_PATH), "the Python example is wrong")
    # Through its module for Open MPI, mpi4py would find only MPI 3.1.
    version = user.run(1, "python", "-c", "from mpi4py import MPI; print(MPI.Get_version())", route=_BY_PATH)
    expect(version == "(5, 0)", f"mpi4py finds MPI {version}")
    pool = "from mpi4py.futures import MPIPoolExecutor as Pool; print(sum(Pool(2).map(abs, range(-9, 0))))"
    expect(user.run(1, "python", "-c", pool, route=_BY_PATH) == "45", "spawned workers gave a wrong sum")
    there.run("pip uninstall --yes ferry-mpi")
    expect(not [*prefix.glob("bin/mpi*"), *prefix.glob("lib/libmpi*")], "pip left some of it behind")


def _wheel(trial: Trial) -> None:
    with machine(trial) as there:
        _deliver("wheel", trial, there)
        there.run("python3 -m venv python; python/bin/pip install download/*.whl mpi4py==4.1.2")
        _use_environment(trial, there, there.home / "python")


def _bare(trial: Trial) -> None:
    """With no compiler and no other MPI, the wheel is enough for Python, and the Debian package is the default."""
    with machine(trial, fresh_debian()) as there:
        _deliver("wheel", trial, there)
        there.run("apt-get update; apt-get install -y --no-install-recommends python3-venv", root=True)
        there.run("python3 -m venv python; python/bin/pip install download/*.whl mpi4py==4.1.2")
        job = "mpiexec -n 2 python/bin/python python/share/doc/ferry/examples/pi.py"
        _expect(there, f"python/bin/{job}", f"{_PI}\n2 ranks on Ferry MPI")
        _expect(there, "! python/bin/mpicc a.c", "apt-get install build-essential")

        _deliver("deb", trial, there)
        there.run("apt-get install -y --no-install-recommends ./download/*.deb", root=True)
        _expect(there, job, f"{_PI}\n2 ranks on Ferry MPI")
        there.run("apt-get remove -y ferry-mpi; test ! -L /usr/bin/mpiexec", root=True)


def _git(trial: Trial) -> None:
    """The README's commands for pip, which build the last commit."""
    blocks = [block for block in readme_blocks() if "pip install" in block]
    expect(len(blocks) == 1, "README.md does not have one block of commands with pip install")
    with machine(trial) as there:
        there.clone()
        output = there.run(f'cd checkout\n{blocks[0]}echo "$VIRTUAL_ENV"', seconds=3600)
        expect(_PI in output, "the README's commands did not run the Python example")
        there.run("rm -rf checkout .cargo .cache")
        _use_environment(trial, there, Path(output.splitlines()[-1]))


def cases() -> Iterator[Case]:
    """All but the last pack the installation under test."""
    shells = ("bash-completion", "environment-modules", "fish", "zsh")
    need_packages("gfortran", "git", "man-db", "python3-venv", *shells)
    for check in (_tarball, _deb, _wheel, _bare, _git):
        yield Case(f"packages/{check.__name__[1:]}", check, slow=check in (_bare, _git), only_over="shm")
