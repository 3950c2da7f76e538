"""Nobody else gets in to the running page, and it leaves nothing behind."""

import http.client
import mimetypes
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from interrupting import interrupt

from printgen.web.app import create_app


def send(server, path="", method="GET", headers=None, body=None, secret=None):
    parts = urlsplit(server.address)
    with closing(http.client.HTTPConnection(parts.hostname, parts.port, timeout=20)) as connection:
        connection.request(method, (secret or parts.path) + path, body, headers or {})
        answer = connection.getresponse()
        return answer.status, answer.read()


def test_only_the_page_itself_is_let_in(shared_server):
    parts = urlsplit(shared_server.address)
    assert parts.hostname == "127.0.0.1"
    assert send(shared_server)[0] == 200
    assert send(shared_server, headers={"Origin": f"http://{parts.netloc}"})[0] == 200
    for headers in ({"Host": f"example.org:{parts.port}"}, {"Origin": "http://example.org"}, {"Origin": "null"}):
        assert send(shared_server, headers=headers)[0] == 403
    for secret in ("/", "/static/page.js", parts.path[:-2] + "/", "/%C3%A6/"):
        assert send(shared_server, secret=secret)[0] == 403


def test_it_listens_on_loopback_only(monkeypatch):
    from printgen.web.server.serving import serving

    with serving(0) as page:
        assert page.server.socket.getsockname()[0] == "127.0.0.1"
        page.server.close()


def draft_at(server):
    """Begin a draft, and return its address."""
    return re.search(r"occasion/\w+/", send(server, "paper/diploma")[1].decode())[0]


def test_an_upload_past_the_limit_is_refused(shared_server):
    address = f"{draft_at(shared_server)}field-file?field=font&name=a.ttf"
    assert send(shared_server, address, "POST", {"Content-Length": "100000002"})[0] == 413  # none is sent
    assert send(shared_server, address, "POST", body=b"x" * 50_000_001)[0] == 413


@pytest.mark.parametrize("name", ["CTRL_C_EVENT"] if os.name == "nt" else ["SIGINT", "SIGTERM", "SIGHUP"])
def test_drafts_go_when_it_stops(opened, name):
    draft_at(opened)
    assert len(list(opened.temporary.glob("*/drafts/*/job.yaml"))) == 1
    interrupt(opened.process, getattr(signal, name))
    assert opened.process.wait(20) == 0
    assert list(opened.temporary.iterdir()) == []


@pytest.mark.skipif(os.name != "nt", reason="other systems send SIGHUP when a window is closed")
def test_drafts_go_when_windows_closes_the_window(folder):
    script = """
import ctypes, os, pathlib
from printgen.web.server.serving import serving
with serving(0):
    print(len(list(pathlib.Path().iterdir())), flush=True)
    ctypes.windll.kernel32.CtrlRoutine(2)  # as Windows does
    os._exit(0)
"""
    environment = os.environ | {"TMPDIR": str(folder)}
    assert subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True).stdout.strip() == b"1"
    assert list(folder.iterdir()) == []


def test_a_taken_port_gets_a_way_out(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = run(f"open --no-browser --port {taken.getsockname()[1]}")
    assert said.exit_code == 1
    assert "leave out --port" in said.stderr
    assert "Unknown error" not in said.stderr and "while attempting" not in said.stderr


def test_scripts_are_sent_as_scripts_whatever_the_system_calls_them(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with create_app(tmp_path).test_client().get("/static/page.js") as answer:
        assert answer.mimetype == "text/javascript"
