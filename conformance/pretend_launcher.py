"""Starts a few ranks of a job of any size, and serves them PMI-1 as if the others were there.

Usage: python -m conformance.pretend_launcher SIZE MAPPING RANK,RANK,... PROGRAM [ARGUMENT ...]

It passes on one line of each rank's output, and then closes their input.
"""

import os
import socket
import subprocess
import sys
import threading


def _serve(connection: socket.socket, size: str, values: dict[str, str], fence: threading.Barrier) -> None:
    fixed = {
        "init": "response_to_init pmi_version=1 pmi_subversion=1 rc=0",
        "get_maxes": "maxes kvsname_max=256 keylen_max=64 vallen_max=1024",
        "get_my_kvsname": "my_kvsname kvsname=pretend",
        "get_appnum": "appnum appnum=0",
        "get_universe_size": f"universe_size size={size}",
        "put": "put_result rc=0",
        "get": "get_result rc=-1",
        "barrier_in": "barrier_out",
    }
    for line in connection.makefile():
        fields = dict(field.split("=", 1) for field in line.split())
        reply = fixed[fields["cmd"]]
        if fields["cmd"] == "put":
            values[fields["key"]] = fields["value"]
        elif fields["cmd"] == "get" and fields["key"] in values:
            reply = f"get_result rc=0 value={values[fields['key']]}"
        elif fields["cmd"] == "barrier_in":
            fence.wait()
        connection.sendall(f"cmd={reply}\n".encode())


def _main(size: str, mapping: str, listed: str, *program: str) -> int:
    ranks, processes = listed.split(","), []
    values, fence = {"PMI_process_mapping": mapping}, threading.Barrier(len(ranks))
    for rank in ranks:
        ours, theirs = socket.socketpair()
        env = {**os.environ, "PMI_FD": str(theirs.fileno()), "PMI_RANK": rank, "PMI_SIZE": size}
        pipe = subprocess.PIPE
        with theirs:
            processes.append(subprocess.Popen(program, env=env, pass_fds=[theirs.fileno()], stdin=pipe, stdout=pipe))
        threading.Thread(target=_serve, args=(ours, size, values, fence), daemon=True).start()
    for process in processes:
        assert process.stdout
        sys.stdout.buffer.write(process.stdout.readline())
    for process in processes:
        process.communicate()
    return int(any(process.returncode for process in processes))


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
