"""`demo`, `serve` and `create_api_key`, as their users run them."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.orders import COMPLAINT, ago, order_data
from tests.processes import Server, is_running, run, wait_until


def complain(server):
    conversation = server.api("POST", "conversations", {"customer": "c-1001"})
    server.api("POST", f"conversations/{conversation['id']}/messages", {"text": COMPLAINT})
    wait_until(lambda: server.api("GET", "refunds?status=paid")["results"], "the payout")


def query(home, statement, *values):
    with closing(sqlite3.connect(home / "makegood.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()


def test_serve_on_an_empty_database_refunds_and_leaves_no_worker_behind(tmp_path):
    with Server("serve", MAKEGOOD_HOME=tmp_path) as server:
        assert server.address.startswith("http://127.0.0.1:")
        assert "built-in brain" in server.printed["Brain"]
        assert (
            server.request("GET", server.printed["Set-up"].split()[0].removeprefix(server.address))[0] == 200
        )
        assert "demo" not in server.request("GET", "/")[1].lower()
        assert "URLconf" not in server.request("GET", "/nothing")[1]
        server.key = run("create_api_key", "shop", MAKEGOOD_HOME=tmp_path).stdout.splitlines()[-1]
        server.api("PUT", "orders/48213", order_data())
        complain(server)
        workers = server.descendants()
        assert server.stop(signal.SIGINT) == 0
    assert workers
    assert not any(map(is_running, workers))
    assert "Traceback" not in server.output
    assert run("audit", MAKEGOOD_HOME=tmp_path).returncode == 0

    refused = run("demo", "--port", 0, "--reset", MAKEGOOD_HOME=tmp_path)
    assert (refused.returncode, "did not create this database" in refused.stderr) == (1, True)
    assert query(tmp_path, "SELECT amount FROM refunds_refund") == [(2850,)]


def test_the_demo_keeps_its_data_for_a_day_or_until_it_is_reset(tmp_path):
    def refunds_on_start(*arguments):
        with Server("demo", "--no-history", *arguments, MAKEGOOD_HOME=tmp_path) as server:
            count = len(server.api("GET", "refunds")["results"])
            complain(server)
            workers = server.descendants()
            assert server.stop(signal.SIGTERM) == 0
        assert not any(map(is_running, workers))
        return count

    assert [refunds_on_start(), refunds_on_start(), refunds_on_start("--reset")] == [0, 1, 0]
    query(tmp_path, "UPDATE makegood_demo SET loaded_at = ?", ago(hours=25).isoformat())
    assert refunds_on_start() == 0
    assert "the demo's database" in run("serve", "--port", 0, MAKEGOOD_HOME=tmp_path).stderr


@pytest.mark.parametrize("command", ["demo", "serve"])
def test_a_busy_port_is_a_clear_error(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(command, "--port", port, MAKEGOOD_HOME=tmp_path)
    assert (result.returncode, f"Port {port} is already in use" in result.stderr) == (1, True)


def test_start_up_reports_a_refused_key_and_a_model_that_cannot_be_downloaded(tmp_path, llm):
    offline = {"HF_HOME": tmp_path / "hub", "HF_HUB_CACHE": tmp_path / "hub", "HF_HUB_OFFLINE": 1}
    variables = llm.variables | offline | {"OPENAI_API_KEY": "sk-wrong", "MAKEGOOD_EMBEDDING_MODEL": ""}
    with Server("demo", "--no-history", MAKEGOOD_HOME=tmp_path, **variables) as server:
        assert "refused OPENAI_API_KEY" in server.printed["Brain"]
        assert "Until the embedding model is there" in server.printed["Warning"]
        complain(server)
    assert "sk-wrong" not in server.output
    assert len(query(tmp_path, "SELECT * FROM refunds_notice")) == 2


def test_a_worker_that_dies_is_replaced_and_none_outlives_a_killed_server(tmp_path):
    with Server("demo", "--no-history", MAKEGOOD_HOME=tmp_path) as server:
        for pid in wait_until(server.descendants):
            os.kill(pid, signal.SIGKILL)
        complain(server)
        workers = server.descendants()
        server.kill()
    wait_until(lambda: not any(map(is_running, workers)), "the worker to stop")


def test_the_worker_and_the_importer_load_neither_brain():
    script = (
        "import sys, django; django.setup();"
        "import support_ui.management.commands.worker, refunds.management.commands.import_orders;"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert loaded & {"refunds.tasks", "openai", "onnxruntime", "numpy"} == {"refunds.tasks"}
