"""Tunnels, through stand-ins that behave as the real programs are documented to."""

import sys

import pytest
import segno

from lanthorn.cli.serve import serve
from lanthorn.cli.sharing import choose, search_path
from lanthorn.refusal import Refusal
from lanthorn.server.sharing import tunnel
from lanthorn.server.sharing.services import Cloudflare, install_line
from tests.serving import ProcessServer, done, refusal

FIRST, SECOND = "https://quiet-lamp.trycloudflare.com", "https://loud-ghoul.trycloudflare.com"


@pytest.fixture
def server(new_server, programs, monkeypatch):
    monkeypatch.setattr(tunnel, "POLL_SECONDS", 0.02)
    return new_server(programs=programs.folder)


def share(server, via):
    return server.as_host("POST", "/internal/sharing", json={"via": via})


def options(server):
    return done(server.as_host("GET", "/internal/sharing"))


def news(socket):
    status = socket.next("tunnel")["status"]
    return status["state"], status["address"], status["moved"]


def invite(keeper):
    return done(keeper.get("invite", under="internal"))


def test_a_tunnel_comes_up_drops_is_started_again_at_a_new_address_and_is_stopped(server, programs):
    programs.install("cloudflared")
    keeper = server.found()
    socket, anns = keeper.socket(), keeper.seat("Ann").socket()
    socket.next("whole")
    done(share(server, "cloudflare"))
    done(share(server, "cloudflare"))  # A second tap.
    first = programs.started()
    assert first.arguments[:2] == ["tunnel", "--no-autoupdate"] and first.arguments[-2:] == ["--url", server.url]
    assert news(socket) == ("starting", None, False)

    first.order(say='ERR Post "https://api.trycloudflare.com/tunnel": timeout')
    first.order(say=f"INF |  {FIRST}  |")
    assert invite(keeper)["local"]  # It is printed before it works.
    first.order(ready=True)
    assert news(socket) == ("up", FIRST, False) == news(keeper.socket())
    link = invite(keeper)
    assert link["url"] == f"{FIRST}/t/{keeper.table}#invite={keeper.invite}" and not link["local"]
    assert link["qr"] == segno.make(link["url"], micro=False).svg_data_uri(light="#fff", omitsize=True)
    assert keeper.socket(origin=FIRST).next()["type"] == "whole"

    first.order(ready=False)
    assert news(socket) == ("down", FIRST, False)
    first.order(ready=True)
    assert news(socket) == ("up", FIRST, False)

    first.order(say="\x1b[31mERR\x1b[0m the edge went away")
    first.end()
    assert news(socket) == ("down", FIRST, False)
    assert options(server)["last_words"].endswith("\nERR the edge went away")
    second = programs.started()
    second.order(hostname=SECOND.removeprefix("https://"), ready=True)
    assert news(socket) == ("up", SECOND, True) and invite(keeper)["url"].startswith(SECOND)

    done(share(server, None))
    assert second.has_ended() and news(socket) == ("off", None, False) and invite(keeper)["local"]
    anns.do({"type": "say", "text": "Anything for me?"})
    assert "trycloudflare" not in "".join(map(str, anns.received))


def test_a_program_that_never_connects_is_ended_and_tried_over_tcp(server, programs, monkeypatch):
    programs.install("cloudflared")
    done(share(server, "cloudflare"))
    first = programs.started()
    first.order(hostname="quiet-lamp.trycloudflare.com")
    first.end()
    assert "--protocol" not in first.arguments and "http2" in programs.started().arguments

    done(share(server, None))
    monkeypatch.setattr(Cloudflare, "patience", 0)
    socket = server.found().socket()
    socket.next("whole")
    done(share(server, "cloudflare"))
    assert [news(socket)[0], news(socket)[0]] == ["starting", "down"]


def test_an_ssh_service_renames_the_tunnel_in_mid_game(server, programs):
    programs.install("ssh")
    socket = server.found().socket()
    socket.next("whole")
    done(share(server, "ssh"))
    ssh = programs.started()
    assert ssh.arguments[-3:] == ["-R", f"80:127.0.0.1:{server.port}", "nokey@localhost.run"]
    ssh.order(say="To manage domains go to https://admin.localhost.run/")
    for name in ("a1", "b2"):
        ssh.order(say=f"\x1b[1m{name}.lhr.life tunneled with tls termination, https://{name}.lhr.life\x1b[0m\r")
    assert [news(socket) for _ in range(3)][1:] == [
        ("up", "https://a1.lhr.life", False),
        ("up", "https://b2.lhr.life", True),
    ]


def test_tailscale_waits_for_the_hosts_approval_which_no_keeper_sees(server, programs):
    programs.install("tailscale")
    socket = server.found().socket()
    socket.next("whole")
    done(share(server, "tailscale"))
    funnel, approval = programs.started(), "https://login.tailscale.com/f/funnel?node=n1"
    assert funnel.arguments == ["funnel", str(server.port)]
    funnel.order(say=f"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n         {approval}")
    assert news(socket) == news(socket) and options(server)["approval"] == approval
    funnel.order(say="Available on the internet:\n\nhttps://study.tail12.ts.net/\n|-- proxy http://127.0.0.1:1926")
    assert news(socket) == ("up", "https://study.tail12.ts.net", False) and not options(server)["approval"]
    assert approval not in "".join(map(str, socket.received))
    server.stop()
    assert funnel.has_ended()


def test_the_host_is_offered_only_what_is_installed(server, programs):
    assert (options(server)["services"], options(server)["install"]) == ([], install_line())
    assert refusal(share(server, "cloudflare")) == (400, "refused")
    assert refusal(share(server, "/bin/sh")) == (400, "bad-input")
    programs.install("tailscale", "cloudflared")
    assert [each["via"] for each in options(server)["services"]] == ["cloudflare", "tailscale"]
    assert options(server)["install"] is None


def test_a_server_in_a_test_finds_no_program_of_this_machine(new_server):
    assert search_path() == "" and options(new_server())["services"] == tunnel.installed(search_path()) == []


@pytest.mark.parametrize(
    ("platform", "line"), [("win32", "winget install"), ("darwin", "brew install"), ("linux", "cloudflared-linux-")]
)
def test_with_no_program_the_install_line_is_given_and_nothing_is_made(monkeypatch, tmp_path, platform, line):
    with monkeypatch.context() as system:
        system.setattr(sys, "platform", platform)
        assert line in install_line()
    with pytest.raises(Refusal) as refused:
        serve(data=tmp_path / "data", share=True)
    assert str(refused.value).endswith(install_line()) and not (tmp_path / "data").exists()


def test_without_cloudflared_another_is_offered_and_never_assumed(programs, monkeypatch, capsys):
    monkeypatch.setenv("LANTHORN_TUNNEL_PATH", str(programs.folder))
    programs.install("ssh", "tailscale")
    with pytest.raises(Refusal, match=r"(?s)--via ssh. localhost.run carries.*--via tailscale"):
        choose(None)
    assert choose("SSH") == "ssh"
    with pytest.raises(Refusal, match="one of cloudflare, ssh, tailscale"):
        choose("pigeon")

    answers = iter("ny")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda question: print(question) or next(answers) == "y")
    assert choose(None) == "tailscale" and "Tailscale carries the traffic" in capsys.readouterr().out
    programs.install("cloudflared")
    assert choose(None) == "cloudflare"


def test_the_command_says_who_carries_the_traffic_and_leaves_no_process_even_if_killed(programs, monkeypatch, tmp_path):
    monkeypatch.setenv("LANTHORN_TUNNEL_PATH", str(programs.folder))
    programs.install("cloudflared")
    server = ProcessServer(tmp_path / "data", "--share")
    try:
        assert any("Cloudflare carries the traffic" in line for line in server.process.stdout)
        cloudflared = programs.started()
        cloudflared.order(hostname="quiet-lamp.trycloudflare.com", ready=True, stubborn=True)
        assert FIRST in next(server.process.stdout)
        server.kill()
        assert cloudflared.has_ended()
    finally:
        server.stop()
