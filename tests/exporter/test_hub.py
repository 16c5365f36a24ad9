"""Hugging Face ids, against a stand-in for the hub on loopback."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import CASES, ask
from huggingface_hub import constants, file_download
from typer.testing import CliRunner

import monet_ov
from monet_ov import MonetError, samples
from monet_ov.cli.app import app

COMMIT = "c0ffee" + "0" * 34
REFUSALS = {"gated": (401, "GatedRepo"), "missing": (404, "RepoNotFound")}


class Hub(BaseHTTPRequestHandler):
    """Serves tiny-monet at /owner/NAME/resolve/REVISION/FILE."""

    def do_HEAD(self):
        _, _, name, _, revision, file = f"{self.path}/////".split("/")[:6]
        path = samples.checkpoint() / file
        status, code = REFUSALS.get(name, (200, ""))
        if status == 200 and revision not in ("main", COMMIT):
            status, code = 404, "RevisionNotFound"
        elif status == 200 and not path.is_file():
            status, code = 404, "EntryNotFound"
        content = path.read_bytes() if status == 200 else b""
        self.send_response(status)
        self.send_header("X-Error-Code", code)
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", hashlib.sha1(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def go_offline(tmp_path, monkeypatch):
    """Starts the hub, with empty caches, and gives the function that stops it."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "downloads"))
    monkeypatch.setattr(constants, "ENDPOINT", url)
    for module in (constants, file_download):
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(module, "HUGGINGFACE_CO_URL_TEMPLATE", template, raising=False)

    def stop():
        server.shutdown()
        server.server_close()

    yield stop
    stop()


def test_an_id_is_exported_once_and_then_works_offline(go_offline, caplog, tmp_path):
    case = CASES["count-1"]
    assert ask(monet_ov.load("owner/monet", "CPU"), case).text == case["text"]
    assert "Downloading 3.62MB" in caplog.text
    go_offline()
    caplog.clear()
    assert ask(monet_ov.load("owner/monet", "CPU"), case).text == case["text"]
    assert not caplog.text
    assert monet_ov.verify("owner/monet", device="CPU").passed
    again = monet_ov.export("owner/monet", tmp_path / "again")
    assert json.loads((again / "monet_ov.json").read_text())["source"]["commit"] == COMMIT

    assert "owner/monet" in CliRunner().invoke(app, ["cache"]).output
    assert CliRunner().invoke(app, ["cache", "--clear"]).exit_code == 0
    assert "Nothing is cached" in CliRunner().invoke(app, ["cache"]).output


@pytest.mark.parametrize(
    ("name", "revision", "message"),
    [("gated", None, "is gated"), ("missing", None, "no such repository"), ("monet", "v9", "no revision 'v9'")],
)
def test_each_refusal_has_its_own_cause(go_offline, tmp_path, name, revision, message):
    with pytest.raises(MonetError, match=message):
        monet_ov.export(f"owner/{name}", tmp_path / "out", revision=revision)


def test_offline_with_nothing_cached(go_offline, tmp_path):
    go_offline()
    with pytest.raises(MonetError, match="Check your connection") as raised:
        monet_ov.export("owner/monet", tmp_path / "out")
    assert "client has been closed" not in str(raised.value)


def test_a_mistyped_folder_is_not_looked_for_on_the_hub(go_offline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "owner").mkdir()
    with pytest.raises(MonetError, match=r"There is no folder owner.monet"):
        monet_ov.load("owner/monet")
