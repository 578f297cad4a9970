"""Stands in for cloudflared, ssh or tailscale, and contacts nothing but the test that installed it.

It sends the test its arguments, and then does as each line from the test says. As cloudflared does, it answers
`/quicktunnel` and `/ready` on any `--metrics` address.
"""

import json
import signal
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

state = {"hostname": "", "ready": False}


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if self.path == "/ready" and not state["ready"] else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": state["hostname"]}).encode())

    def log_message(self, *arguments):
        pass


def main(port, *arguments):
    if "--metrics" in arguments:
        host, _, metrics = arguments[arguments.index("--metrics") + 1].partition(":")
        threading.Thread(target=HTTPServer((host, int(metrics)), Metrics).serve_forever, daemon=True).start()
    with socket.create_connection(("127.0.0.1", int(port))) as test, test.makefile("rw") as lines:
        print(json.dumps(arguments), file=lines, flush=True)
        for order in map(json.loads, lines):
            state.update(order)
            if order.get("stubborn"):
                signal.signal(signal.SIGTERM, signal.SIG_IGN)
            if "say" in order:
                print(order["say"], file=sys.stderr, flush=True)
            print(file=lines, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
