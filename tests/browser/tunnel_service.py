"""A tunnel service on loopback: a real sshd takes the forwarded port, and Caddy puts TLS in front of it."""

import getpass
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
MANUALS_SITE = re.search(r"```caddy\n(.*?)```", HOSTING, re.S)[1]

CADDY = """{
    admin off
    auto_https off
    skip_install_trust
    ocsp_stapling off
    servers {
        protocols h1 h2
    }
}
"""
"""So that it asks nobody for a certificate, and changes nothing on this machine."""
CADDY_SITE = """
    bind 127.0.0.1
    tls {folder}/tls.crt {folder}/tls.key
    request_body {{
        max_size 49MiB
    }}
"""
SSHD = """
ListenAddress 127.0.0.1:{sshd}
HostKey {folder}/key
AuthorizedKeysFile {folder}/key.pub
PidFile none
StrictModes no
AuthenticationMethods publickey
AllowTcpForwarding remote
PermitListen 127.0.0.1:{forwarded}
ForceCommand cat {folder}/banner -
"""
SSH = """
for word; do
  shift
  case $word in
    80:*) word=127.0.0.1:{forwarded}:${{word#80:}} ;;
    *@*) word={user}@127.0.0.1 ;;
  esac
  set -- "$@" "$word"
done
echo $$ > {folder}/ssh.pid
exec {ssh} -F none -o HostName=127.0.0.1 -p {sshd} -i {folder}/key -o IdentityAgent=none \\
  -o UserKnownHostsFile={folder}/known_hosts "$@"
"""
"""The real ssh with Lanthorn's own options, but only ever to our sshd, and for a port that anybody may open."""


class TunnelService:
    def __init__(self, folder, programs, running):
        self._folder, self._running = folder, running
        sshd, forwarded, *sites = _free_ports(4)
        self.addresses = [f"https://localhost:{port}" for port in sites]
        values = {"folder": folder, "sshd": sshd, "forwarded": forwarded, "user": getpass.getuser()}
        self._run("ssh-keygen", "-q -t ed25519 -f key -N", "")
        self._run(
            "openssl",
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout tls.key -out tls.crt "
            "-subj /CN=localhost -addext subjectAltName=DNS:localhost",
        )
        site = MANUALS_SITE.replace("{", "{" + CADDY_SITE.format(**values), 1).replace(":1926", f":{forwarded}")
        (folder / "Caddyfile").write_text(CADDY + site.replace("table.example.org", ", ".join(self.addresses)))
        (folder / "sshd_config").write_text(SSHD.format(**values))
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # It insists, and only its own service would make it.
        self._start("caddy", "run", ready="serving initial configuration")
        self._start("sshd", "-D", "-e", "-f", folder / "sshd_config", ready="Server listening")
        programs.write("ssh", SSH.format(ssh=_found("ssh"), **values))
        self.hand_out(self.addresses[0])

    def hand_out(self, address):
        """To the next tunnel."""
        (self._folder / "banner").write_text(f"localhost tunneled with tls termination, {address}\n")

    def drop(self):
        os.kill(int((self._folder / "ssh.pid").read_text()), signal.SIGTERM)

    def _run(self, program, words, *more):
        subprocess.run([_found(program), *words.split(), *more], cwd=self._folder, check=True, capture_output=True)

    def _start(self, program, *words, ready):
        options = {"cwd": self._folder, "env": {"HOME": self._folder}, "stderr": subprocess.PIPE, "text": True}
        process = self._running.enter_context(subprocess.Popen([_found(program), *words], **options))
        self._running.callback(process.kill)
        said = ""
        while ready not in said:
            said += (line := process.stderr.readline())
            assert line, said


def _found(program):
    if path := shutil.which(program) or shutil.which(program, path="/usr/sbin"):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not on PATH.")


def _free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@pytest.fixture
def service(tmp_path, programs):
    (tmp_path / "service").mkdir()
    with ExitStack() as running:
        yield TunnelService(tmp_path / "service", programs, running)
