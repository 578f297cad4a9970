"""The host shares from Invite, and a friend plays through a real ssh tunnel and a real TLS proxy."""

from playwright.sync_api import expect

from tests.browser.page import dialog, say, story, tab, tap
from tests.browser.tunnel_service import service  # noqa: F401  A fixture.

OUTSIDE = {"ignore_https_errors": True}


def test_a_friend_plays_through_the_tunnel_and_follows_it_to_a_new_address(
    service,  # noqa: F811
    programs,
    new_server,
    visit,
    tmp_path,
):
    server = new_server(programs=programs.folder)
    keeper = server.found()
    host = visit(server.host_link)
    tap(host, "Open The Lantern Club")
    tap(host, "Invite")
    tap(host, "Share over the internet…")
    expect(dialog(host)).to_contain_text("localhost.run carries the traffic")
    assert server.registry.tunnel.status.state == "off"
    tap(host, "Share through localhost.run")
    link = host.get_by_label("Link", exact=True)
    first, second = (keeper.invite_link.replace(server.url, address) for address in service.addresses)
    expect(link).to_have_value(first)
    expect(dialog(host)).to_contain_text("The shared link is up.")
    tap(host, "Close")

    ann = visit(first, phone=True, **OUTSIDE)
    ann.get_by_label("Your name").fill("Ann")
    tap(ann, "Join the table")
    tap(ann, "Play Ada Marsh")
    tab(ann, "Story")
    say(ann, "Can you hear me?")
    expect(story(host)).to_contain_text("Can you hear me?")
    assert [cookie["secure"] for cookie in ann.context.cookies()] == [True]

    # A backup that is more than the proxy takes in one request. SQLite ignores what follows its last page.
    backup = server.as_host("GET", f"/internal/tables/{keeper.table}/backup").content
    (tmp_path / "large.lanthorn").write_bytes(backup.ljust(50 * 2**20, b"\0"))
    away = visit(server.host_link.replace(server.url, service.addresses[0]), **OUTSIDE)
    away.locator("input[type=file]").set_input_files(tmp_path / "large.lanthorn")
    expect(dialog(away)).to_contain_text("(restored)” is among your tables")

    service.hand_out(service.addresses[1])
    service.drop()
    expect(host.get_by_text("The table’s address has changed.")).to_be_visible()
    tap(host, "Show the link")
    expect(link).to_have_value(second)
    ann = visit(second, phone=True, **OUTSIDE)
    tap(ann, "Ann")
    tap(dialog(host), "Admit Ann")
    expect(story(ann)).to_contain_text("Can you hear me?")

    tap(host, "Stop sharing")
    expect(link).to_have_value(keeper.invite_link)
    expect(ann.get_by_text("Reconnecting…")).to_be_visible()
