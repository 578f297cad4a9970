"""The page's weight, and the work of drawing one more roll as the log grows, on a slowed-down phone.

uv run python benchmarks/serving/page.py
"""

import re
import shutil

from playwright.sync_api import expect, sync_playwright
from servers import Lanthorn

SLOWDOWN = 4
ROLLS = 40


def weight(server):
    files = ("/", *re.findall(r'"(/page/[^"]+)"', server.http.get("/").text))
    return sum(server.http.get(file).raise_for_status().num_bytes_downloaded for file in files)


def catalogue_weight(server, code):
    return server.http.get(f"/internal/catalogue?lang={code}").raise_for_status().num_bytes_downloaded


def drawing(server, browser):
    table, tokens = server.found()
    page = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True, reduced_motion="reduce")
    page.goto(f"http://{server.address}/t/{table}#seat={tokens[1]}")
    page.get_by_role("navigation").get_by_role("button", name="Story").click()
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def say(text):
        server.post(f"/api/tables/{table}/commands", tokens[2], type="say", text=text)

    def busy():
        return next(
            it["value"] for it in tools.send("Performance.getMetrics")["metrics"] if it["name"] == "TaskDuration"
        )

    for hundreds in (0, 50):
        for _ in range(hundreds):
            say(".ra 100#Dodge")
        say(f"Ready {hundreds}.")
        expect(page.get_by_role("log")).to_contain_text(f"Ready {hundreds}.", timeout=60_000)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        before = busy()
        for _ in range(ROLLS):
            say(".ra Dodge")
            page.wait_for_timeout(100)
        print(f"After {hundreds * 100:,} rolls: {(busy() - before) / ROLLS * 1000:.0f} ms to draw another")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


if __name__ == "__main__":
    with Lanthorn() as server, sync_playwright() as playwright:
        print(f"The page: {weight(server) / 1000:.0f} kB as it is sent")
        sizes = [
            catalogue_weight(server, code) for code in server.http.get("/internal/languages").json() if code != "en"
        ]
        print(f"A catalogue: {min(sizes) / 1000:.0f} to {max(sizes) / 1000:.0f} kB more")
        chromium = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        drawing(server, playwright.chromium.launch(executable_path=chromium))
