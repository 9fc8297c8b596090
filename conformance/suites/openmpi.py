"""Binaries that were built for Open MPI, under a plain `mpiexec -n N program`."""

import os
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from functools import partial

from .. import INPUTS
from ..cache import need_packages
from ..case import Case, expect
from ..trial import Trial, isolated

_XDLU = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/scalapack/openmpi-tests/xdlu"
_ENERGY = -17.2191037439257


def _hpcc(ranks: int, trial: Trial) -> None:
    need_packages("hpcc")
    (trial.folder / "hpccinf.txt").write_text((INPUTS / "HPL.dat").read_text().format(rows=ranks // 2, columns=2))
    trial.run(ranks, "hpcc", seconds=600)
    report = (trial.folder / "hpccoutf.txt").read_text().splitlines()
    for line in ("Success=1", f"CommWorldProcs={ranks}", "MPIRandomAccess_Errors=0", "PTRANS_residual=0"):
        expect(line in report, f"work/hpccoutf.txt lacks {line}")


def _scalapack(ranks: int, trial: Trial) -> None:
    need_packages("scalapack-mpi-test")
    shutil.copy("/usr/share/scalapack/LU.dat", trial.folder)
    counts = re.findall(r"(\d+) tests (?:completed and )?(?:passed|failed|skipped)", trial.run(ranks, _XDLU))
    # Three of the grids need four ranks.
    expected = ["240", "0", "0"] if ranks == 4 else ["60", "0", "3"]
    expect(counts == expected, f"it passed, failed and skipped {counts}, not {expected}")


def _thermodynamics(output: str) -> list[list[str]]:
    return [line.split() for line in re.findall(r"(?m)^ *\d+(?: +-?[\d.]+){4} *$", output)]


def _lammps(ranks: int, trial: Trial) -> None:
    need_packages("lammps", "openmpi-bin")
    program = ["lmp", "-in", str(INPUTS / "melt.in"), "-log", "none"]
    output = trial.run(ranks, *program)
    expect(f" on {ranks} procs for 100 steps" in output, f"it did not finish on {ranks} ranks")
    launcher = ["timeout", "180", "mpiexec.openmpi", "--allow-run-as-root", "--oversubscribe", "-n", str(ranks)]
    reference = subprocess.run(
        isolated([*launcher, *program]),
        env={**os.environ, "OMP_NUM_THREADS": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    ours, theirs = _thermodynamics(output), _thermodynamics(reference.stdout)
    expect(len(ours) == 6 and ours == theirs, f"its output is {ours}, but on Open MPI {theirs}")


def _cp2k(ranks: int, trial: Trial) -> None:
    need_packages("cp2k")
    check_water(ranks, trial.run(ranks, "cp2k.psmp", "-i", INPUTS / "water.inp", seconds=600))


def check_water(ranks: int, output: str) -> None:
    """Checks what any build of CP2K prints for water.inp."""
    counts = re.findall(r"Total number of message passing processes\s+(\d+)", output)
    expect(counts == [str(ranks)], f"it counts {counts} processes")
    energies = re.findall(r"ENERGY\| Total FORCE_EVAL.*\s(\S+)", output)
    expect(len(energies) == 1 and abs(float(energies[0]) - _ENERGY) < 1e-10, f"its energy is {energies}")


def cases() -> Iterator[Case]:
    """Each case installs its own package."""
    for name, check in {"hpcc": _hpcc, "scalapack": _scalapack, "lammps": _lammps, "cp2k": _cp2k}.items():
        for ranks in (2, 4):
            yield Case(f"openmpi/{name}/{ranks}", partial(check, ranks))
