IDA = "Ida Quill, age 52\nSTR 40 CON 50 SIZ 60 DEX 56 POW 70 EDU 90".encode("utf-16")


def preview(seat, data, role="investigator"):
    return seat.post("import", under="internal", content=data, params={"role": role})


def test_a_preview_converts_investigators_alone_and_changes_nothing(server):
    keeper = server.found("hack")
    before = keeper.view
    investigator, npc = (preview(keeper, IDA, role).json()["characters"][0] for role in ("investigator", "npc"))
    assert (investigator["summary"]["characteristics"]["Education"], len(investigator["notes"])) == (45, 1)
    assert (npc["summary"]["characteristics"]["EDU"], npc["notes"]) == (90, [])
    assert keeper.view == before


def test_a_preview_takes_a_seat_and_names_what_is_wrong_with_a_file(server):
    keeper = server.found()
    assert server.request("POST", f"/internal/tables/{keeper.table}/import", content=IDA).status_code == 401
    refused = preview(keeper, b"\x89PNG\r\n\x1a\n")
    assert refused.status_code == 400
    assert "a picture" in refused.json()["error"]
