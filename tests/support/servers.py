"""What stands between a host and a hosted database, on loopback: PgBouncer, and a Postgres with TLS."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from bot.storage.embedded.account import Account
from bot.storage.embedded.binaries import find_binaries
from tests.support.processes import free_port

_PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
_NEW_KEY = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2"]


@contextmanager
def pgbouncer(postgres, database_url, user="debertz", **settings):
    """Yields the address of that database through a new PgBouncer."""
    assert _PGBOUNCER, "these tests need the pgbouncer package"
    name, port = database_url.partition("?")[0].rpartition("/")[2], free_port()
    with _server_folder() as (folder, as_owner):
        (folder / "users").write_text(f'"{user}" ""\n')
        settings = {
            "listen_addr": "127.0.0.1",
            "listen_port": port,
            "unix_socket_dir": "",
            "auth_type": "trust",
            "auth_file": folder / "users",
        } | settings
        lines = ["[databases]", f"{name} = host={postgres.cluster.socket_dir} port=5432", "[pgbouncer]"]
        lines += [f"{key} = {value}" for key, value in settings.items()]
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        with _running([_PGBOUNCER, "--quiet", "pgbouncer.ini"], as_owner, lambda: _is_listening(port)):
            yield f"postgresql://{user}@127.0.0.1:{port}/{name}"


@contextmanager
def tls_postgres():
    """Yields its port and its folder, where `ca.crt` has signed for 127.0.0.1 and `other-ca.crt` for nobody.

    It takes only TLS, and from the role `carded` only with `carded.crt`.
    """
    port = free_port()
    with _server_folder() as (folder, as_owner):

        def run(*command):
            subprocess.run(command, check=True, capture_output=True, **as_owner)

        def certify(name, *more):
            files = ["-keyout", f"{name}.key", "-out", f"{name}.crt"]
            run("openssl", "req", "-x509", *_NEW_KEY, "-subj", f"/CN={name}", *files, *more)

        signed = ["-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE"]
        for authority in ("ca", "other-ca"):
            certify(authority, "-addext", "keyUsage=keyCertSign")
        certify("server", *signed, "-addext", "subjectAltName=IP:127.0.0.1")
        certify("carded", *signed)

        binaries = find_binaries(Account.for_cluster(folder), None)
        run(binaries / "initdb", "--no-sync", "--username=debertz", "--encoding=UTF8", "--locale=C", "data")
        rules = "hostssl all carded 127.0.0.1/32 cert\nhostssl all all 127.0.0.1/32 trust\n"
        (folder / "data" / "pg_hba.conf").write_text(rules)
        command = [binaries / "postgres", "-D", "data", "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += ["--ssl=on", "--ssl_ca_file=../ca.crt"]
        command += ["--ssl_cert_file=../server.crt", "--ssl_key_file=../server.key"]
        pid_file = folder / "data" / "postmaster.pid"
        with _running(command, as_owner, lambda: pid_file.exists() and "ready" in pid_file.read_text()):
            yield port, folder


@contextmanager
def _server_folder():
    """Neither server runs as root. Yields the folder, and the arguments that run a program as its owner."""
    with tempfile.TemporaryDirectory(prefix="debertz-test-") as name:
        account = Account.for_cluster(Path(name))
        account.make_private_folder(Path(name))
        borrowed = {"user": account.uid, "group": account.gid} if account.is_borrowed else {}
        yield Path(name), {"cwd": name, **borrowed}


@contextmanager
def _running(command, as_owner, is_ready):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **as_owner) as server:
        try:
            while not is_ready():
                assert server.poll() is None, f"{command[0]} did not start"
                time.sleep(0.01)
            yield
        finally:
            server.send_signal(signal.SIGQUIT)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
