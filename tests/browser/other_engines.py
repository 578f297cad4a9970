"""WebKit and Firefox, as Debian builds them. Playwright drives only its own builds, so this speaks WebDriver."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx
import pytest
from websockets.sync.client import connect

from tests.serving import PATIENCE

FIND = """(selector, text) => new Promise((found, failed) => {
  const deadline = Date.now() + PATIENCE * 1000;
  (function look(before) {
    const hit = [...document.querySelectorAll(selector)].findLast((each) =>
      (each.ariaLabel ?? "").concat(each.textContent).includes(text) && !each.closest("[inert]") && each.offsetWidth
    );
    hit?.scrollIntoView({ block: "nearest" });
    const box = hit?.getBoundingClientRect(), middle = box && [box.x + box.width / 2, box.y + box.height / 2];
    const still = hit && `${middle}` === `${before}`;
    if (still && hit.contains(document.elementFromPoint(...middle))) found(middle.map(Math.round));
    else if (Date.now() > deadline) failed(new Error(`No ${selector} says ${text}: ${document.body.innerText}`));
    else requestAnimationFrame(() => look(middle));
  })();
})""".replace("PATIENCE", str(PATIENCE))


class Window:
    """Clicks and keys go through the browser's own input, as a person's do."""

    def see(self, text, selector="[role=log] *"):
        """Wait until something that says this is in sight, uncovered and still, and give its middle."""
        return self.evaluate(FIND, selector, text)

    def tap(self, text, selector="button"):
        x, y = self.see(text, selector)
        moves = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": each, "button": 0} for each in ("pointerDown", "pointerUp")),
        ]
        self.perform({"type": "pointer", "id": "mouse", "actions": moves})

    def type(self, text):
        keys = text.replace("\n", "\ue007")
        presses = [{"type": each, "value": key} for key in keys for each in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keys", "actions": presses})


class WebKitWindow(Window):
    def __init__(self, running, folder):
        reading, writing = os.pipe()
        running.enter_context(_started(["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp"], pass_fds=[writing]))
        os.close(writing)
        with os.fdopen(reading) as told:
            display = told.readline().strip()
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        plainly = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": f":{display}"} | plainly
        running.enter_context(_started(["WebKitWebDriver", f"--port={port}"], env=environment))
        until_it_listens = httpx.HTTPTransport(retries=6)
        self._http = running.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=until_it_listens, timeout=2 * PATIENCE)
        )
        self._http.base_url = self._http.base_url.join(
            f"session/{self._post('session', capabilities={})['sessionId']}/"
        )

    def open(self, link):
        self._post("url", url=link)

    def reload(self):
        self._post("refresh")

    def evaluate(self, function, *arguments):
        return self._post("execute/sync", script=f"return ({function})(...arguments)", args=arguments)

    def perform(self, source):
        self._post("actions", actions=[source])

    def _post(self, path, **body):
        response = self._http.post(path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]


class FirefoxWindow(Window):
    OFFLINE = {
        "network.proxy.type": 1,  # To a port where nothing listens, so that it calls nobody. Loopback is exempt.
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
    }

    def __init__(self, running, folder):
        (folder / "user.js").write_text(
            "".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in self.OFFLINE.items())
        )
        name = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
        command = [name, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        process = running.enter_context(
            _started(command, stderr=subprocess.PIPE, env=os.environ | {"HOME": str(folder)})
        )
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://127\.0\.0\.1:\d+", line)))
        self._socket, self._ids = (
            running.enter_context(connect(f"{address}/session", proxy=None, max_size=None)),
            count(),
        )
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, link):
        self._call("browsingContext.navigate", context=self._context, url=link, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._context, wait="complete")

    def evaluate(self, function, *arguments):
        script = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        outcome = self._call("script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", context=self._context, actions=[source])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(3 * PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def _started(command, **options):
    """In a process group of its own, so that its helpers end with it."""
    if not shutil.which(command[0]):
        if os.environ.get("CI"):
            pytest.fail(f"{command[0]} is not on PATH.")
        pytest.skip(f"{command[0]} is not on PATH.")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture(params=[WebKitWindow, FirefoxWindow], ids=["WebKit", "Firefox"])
def window(request, tmp_path):
    (folder := tmp_path / "profile").mkdir()
    with ExitStack() as running:
        yield request.param(running, folder)
