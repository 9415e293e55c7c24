import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hangup(Exception):
    """Close the connection without an answer."""


class _Roomy(ThreadingHTTPServer):
    request_queue_size = 512


class FakeServer:
    """An HTTP server on loopback. Subclasses answer with a status, a body and any headers."""

    def respond(self, method, path, headers, body):
        raise NotImplementedError

    def __enter__(self):
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(length := int(self.headers.get("Content-Length") or 0))
                if len(body) < length:
                    return
                with suppress(Hangup, ConnectionError):
                    status, answer, *headers = fake.respond(self.command, self.path, self.headers, body)
                    data = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
                    self.send_response(status)
                    self.send_header(
                        "Content-Type", "text/html" if isinstance(answer, str) else "application/json"
                    )
                    self.send_header("Content-Length", str(len(data)))
                    for name, value in headers or [("Retry-After-Ms", "1")]:
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(data)

            do_GET = do_POST = do_PUT = answer

            def log_message(self, *arguments):
                pass

        self.closing = threading.Event()
        self._server = _Roomy(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
