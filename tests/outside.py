"""A shop's own servers, real and on loopback: one plain, and one that speaks MCP."""

import json
import socket
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, EmbeddedResource, TextResourceContents

from tests.processes import wait_until


@contextmanager
def http_server():
    """It echoes, but for /redirect, /huge and /broken."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
            requests.append((self.command, self.path, json.loads(body or "null"), self.headers))
            route = self.path.partition("?")[0]
            self.send_response({"/redirect": 302, "/broken": 500}.get(route, 200))
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            answer = {
                "points": 740,
                "key": self.headers["Authorization"],
                "pad": "x" * 2_000_000 * (route == "/huge"),
            }
            with suppress(ConnectionError):
                self.wfile.write(json.dumps(answer).encode())

        do_GET = do_POST = answer

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", requests
        yield server
        server.shutdown()


@contextmanager
def mcp_server():
    app, calls = MCPServer("crm"), []

    @app.tool()
    def tier(customer_id: str) -> str:
        """The customer's loyalty tier."""
        calls.append(("tier", customer_id))
        return "Gold"

    @app.tool()
    def unsubscribe(customer_id: str, topic: str) -> str:
        """Stop a newsletter."""
        calls.append(("unsubscribe", customer_id, topic))
        return "Stopped"

    @app.tool()
    def points() -> CallToolResult:
        """The customer's points, with no text."""
        terms = TextResourceContents(uri="file:///terms", text="They last a year. crm-key")
        resource = EmbeddedResource(type="resource", resource=terms)
        return CallToolResult(content=[resource], structured_content={"points": 120})

    @app.tool()
    def wipe() -> str:
        """Never allowed."""
        calls.append(("wipe",))
        return "Wiped"

    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(uvicorn.Config(app.streamable_http_app(), log_config=None, ws="none"))
        (thread := Thread(target=server.run, args=[[listening]], daemon=True)).start()
        wait_until(lambda: server.started)
        server.url, server.calls = f"http://127.0.0.1:{listening.getsockname()[1]}/mcp", calls
        yield server
        server.should_exit = True
        thread.join(10)
