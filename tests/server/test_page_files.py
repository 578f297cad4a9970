import re


def test_the_first_load_is_small_and_the_rest_can_be_kept_for_good(server):
    first = [server.http.get(path) for path in re.findall(r'"(/page/[^"]+)"', server.http.get("/").text)]
    assert sum(file.raise_for_status().num_bytes_downloaded for file in first) < 100_000
    main = server.http.get("/page/main.js")
    assert main.headers["cache-control"] == "no-cache"
    later = re.findall(r'import\("\./([^"]+)"\)', main.text)
    assert later
    for name in later:
        assert "immutable" in server.http.get(f"/page/{name}").headers["cache-control"]
    assert server.http.get("/page/ModulePane-AAAAAAAA.js").status_code == 404
