"""A stand-in for a model's server, on loopback."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

KEY = "sk-a-secret-for-the-tests"


def completion(content, finish="stop", **more):
    return 200, {
        "choices": [{"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **more}}]
    }


def refusal(status, message):
    return status, {"error": {"message": message}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(
            request | {"key": self.headers["Authorization"], "headers": str(self.headers), "path": self.path}
        )
        if not server.answers:
            server.is_over.wait()
            return
        status, body, *headers = server.answers[min(len(server.requests), len(server.answers)) - 1]
        self.send_response(status)
        self.send_header(*(("Location", body) if 300 <= status < 400 else ("Content-Type", "application/json")))
        for header in dict(*headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def listening():
    """It gives its `answers` in turn, and the last one from then on. Without any, it keeps the client waiting."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.requests, server.is_over = [], [], Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.is_over.set()
        server.shutdown()


@contextmanager
def model_server(monkeypatch, tmp_path):
    """One that the environment names."""
    with listening() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
        yield server
