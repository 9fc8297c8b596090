"""Hosts made of namespaces, with a real sshd or a real Slurm on each.

They share a file system and a bridge, and have no route to anything else. As on many real clusters, each has a
decoy bridge with the same address, and a name that does not resolve; only ssh's and Slurm's settings know it.
"""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .cache import command, need_packages
from .case import Skip, expect
from .trial import Trial

_WAYS = (("iif", "oif"), ("oif", "iif"))


def wait_for(condition: Callable[[], object], seconds: float, complaint: str) -> None:
    """Fails the case unless the condition comes true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        expect(time.monotonic() < deadline, complaint)
        time.sleep(0.05)


def address(host: int) -> str:
    """From the range that is reserved for test networks."""
    return f"198.18.0.{host + 1}"


class Cluster:
    """The hosts node0, node1 and so on."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: list[str] = []
        self.variables = {"PATH": f"{folder}:{os.environ['PATH']}"}
        """What a user of the cluster has in the environment."""
        self._holders: list[subprocess.Popen[bytes]] = []
        self._daemons: list[subprocess.Popen[bytes]] = []

    def on(self, host: int, *words: str | Path) -> list[str]:
        """The command, as run on a host. Host -1 is the switch."""
        variables = (f"{name}={value}" for name, value in self.variables.items())
        return ["nsenter", "-t", str(self._holders[host + 1].pid), "-n", "-u", "env", *variables, *map(str, words)]

    def output(self, host: int, *words: str | Path) -> str:
        """What a command prints there."""
        return subprocess.run(self.on(host, *words), capture_output=True, text=True, check=False).stdout

    def _hold(self, script: str) -> None:
        words = ["unshare", "--net", "--uts", "sh", "-ec", f"ip link set lo up; {script}; echo; exec cat"]
        holder = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        expect(holder.stdout and holder.stdout.readline(), "a host's namespaces could not be set up")
        self._holders.append(holder)

    def build(self, count: int) -> None:
        """Makes the switch and the hosts."""
        self._hold("ip link add switch type bridge; ip link set switch up")
        for host in range(count):
            self.names.append(f"node{host}")
            self._hold(f"""hostname node{host}
                ip link add docker0 type bridge; ip address add 172.17.0.1/16 dev docker0; ip link set docker0 up
                ip link add veth0 master docker0 up type veth peer name veth1; ip link set veth1 up
                ip link add eth0 up type veth peer name port{host} netns {self._holders[0].pid}
                ip address add {address(host)}/24 dev eth0""")
            command(*self.on(-1, "ip", "link", "set", f"port{host}", "master", "switch", "up"))

    def _serve(self, host: int, *words: str | Path) -> None:
        with (self.folder / "daemons.log").open("a") as log:
            self._daemons.append(
                subprocess.Popen(self.on(host, *words), stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            )

    def start_ssh(self) -> None:
        """Lets every host log in to every other."""
        need_packages("openssh-server")
        Path("/run/sshd").mkdir(exist_ok=True)
        key = self.folder / "key"
        command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
        (self.folder / "known").write_text(f"* {key.with_suffix('.pub').read_text()}")
        (self.folder / "sshd_config").write_text(
            f"HostKey {key}\nAuthorizedKeysFile {key}.pub\nStrictModes no\nPidFile none\nPasswordAuthentication no\n"
            # The user's own login scripts may be slow.
            f"SetEnv HOME={self.folder}\n"
        )
        # The default key exchange takes a tenth of a second, and all hosts share this machine's processors.
        settings = [f"IdentityFile {key}", f"UserKnownHostsFile {self.folder}/known", "KexAlgorithms curve25519-sha256"]
        settings += [f"Host {name}\nHostName {address(host)}" for host, name in enumerate(self.names)]
        (self.folder / "ssh_config").write_text("\n".join(settings) + "\n")
        (self.folder / "ssh").write_text(f'#!/bin/sh\nexec /usr/bin/ssh -F {self.folder}/ssh_config "$@"\n')
        (self.folder / "ssh").chmod(0o755)
        for host in range(len(self.names)):
            self._serve(host, "/usr/sbin/sshd", "-D", "-e", "-f", self.folder / "sshd_config")
        log = self.folder / "daemons.log"
        wait_for(lambda: log.read_text().count("listening on 0.0.0.0") == len(self.names), 120, "sshd did not start")

    def start_slurm(self) -> None:
        """Makes node0 the controller, and the others its nodes, with four processors each."""
        need_packages("slurm-wlm", "munge")
        folder, nodes = self.folder, range(1, len(self.names))
        folder.chmod(0o755)
        settings = f"""ClusterName=test SlurmctldHost=node0({address(0)}) AuthInfo=socket={folder}/munge
            StateSaveLocation={folder} SlurmctldPidFile={folder}/pid SlurmdPidFile={folder}/%n.pid
            SlurmdSpoolDir={folder}/%n ProctrackType=proctrack/linuxproc SlurmdParameters=config_overrides
            SelectType=select/cons_tres SelectTypeParameters=CR_CPU TmpFS={folder}""".split()
        settings += [f"NodeName=node{node} NodeAddr={address(node)} CPUs=4" for node in nodes]
        (folder / "slurm.conf").write_text("\n".join([*settings, "PartitionName=all Nodes=ALL Default=YES\n"]))
        self.variables["SLURM_CONF"] = str(folder / "slurm.conf")
        command("mungekey", "-c", "-k", folder / "munge.key")
        files = (f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed"))
        self._serve(0, "munged", "-F", "-S", folder / "munge", *files)
        wait_for((folder / "munge").exists, 60, "munged did not start")
        self._serve(0, "slurmctld", "-D")
        for node in nodes:
            self._serve(node, "slurmd", "-D", "-N", f"node{node}")
        wait_for(lambda: self.output(0, "sinfo", "-ho", "%t").split() == ["idle"], 120, "Slurm did not start")

    def drop(self, percent: int, *ends: int) -> None:
        """Has the switch silently drop this share of one host's packets, or of those between two hosts."""
        need_packages("nftables")
        ways = [" ".join(f'{way} "port{end}"' for way, end in zip(ways, ends, strict=False)) for ways in _WAYS]
        rules = "".join(f"{way} numgen random mod 100 <= {percent - 1} drop; " for way in ways)
        table = f"table bridge faults {{ chain lossy {{ type filter hook forward priority 0; {rules} }}; }}"
        command(*self.on(-1, "nft", table))

    def mend(self) -> None:
        """Has it forward everything again."""
        command(*self.on(-1, "nft", "delete table bridge faults"))

    def processes(self) -> dict[int, str]:
        """The name of each live process on the hosts."""
        networks = {Path(f"/proc/{holder.pid}/ns/net").readlink() for holder in self._holders}
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "ns/net").readlink() in networks:
                    found[int(process.name)] = (process / "comm").read_text().strip()
        return found

    def demolish(self) -> None:
        """Ends everything that runs in our namespaces."""
        for pid in self.processes():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        for process in (*self._daemons, *self._holders):
            process.communicate()


@dataclass(frozen=True)
class OnCluster(Trial):
    """A trial whose jobs are started on node0."""

    hosts: Cluster

    @classmethod
    def of(cls, trial: Trial, hosts: Cluster) -> Self:
        """The same trial, on these hosts."""
        return cls(trial.ferry, trial.transport, trial.folder, trial.log, trial.max_seconds, hosts)

    def enclose(self, words: Sequence[str | Path]) -> list[str]:
        """The command, as run on node0."""
        return self.hosts.on(0, *words)


@contextmanager
def cluster(count: int) -> Iterator[Cluster]:
    """So many hosts, on which nothing runs yet."""
    if os.geteuid() != 0:
        raise Skip("sshd and Slurm need root")
    with tempfile.TemporaryDirectory(prefix="ferry-hosts-") as folder:
        hosts = Cluster(Path(folder))
        try:
            hosts.build(count)
            yield hosts
        finally:
            hosts.demolish()
