"""URLs, against a server on this machine."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from monet_ov import MonetError
from monet_ov.inputs import sources

CONTENT = bytes(range(256)) * 4


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            match unquote(self.path):
                case "/é b.png":
                    self.answer(200, CONTENT, {"Content-Length": len(CONTENT)})
                case "/moved":
                    self.answer(302, headers={"Location": "/%C3%A9%20b.png"})
                case "/moved-endlessly":
                    self.answer(302, headers={"Location": "/%C3%A9%20b.png"})
                    self.flood()
                case "/loop":
                    self.answer(302, headers={"Location": "/loop"})
                case "/cut-off":
                    self.answer(200, CONTENT, {"Content-Length": 2 * len(CONTENT)})
                case "/announced":
                    self.answer(200, CONTENT, {"Content-Length": 10**12})
                case "/endless":
                    self.answer(200)
                    self.flood()
                case "/dripping":
                    self.answer(200)
                    self.flood(b"x", pause=0.01)
                case _:
                    self.answer(404)

    def answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def flood(self, piece=CONTENT, pause=0):
        for _ in range(100_000):
            self.wfile.write(piece)
            time.sleep(pause)
        Handler.was_read_to_the_end = True

    was_read_to_the_end = False


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("path", ["/é b.png", "/%C3%A9%20b.png", "/moved", "/moved-endlessly"])
def test_a_url_is_fetched(site, path):
    assert sources.locate(site + path, "image") == CONTENT
    assert not Handler.was_read_to_the_end


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/missing", "404 Not Found"),
        ("/loop", "redirects"),
        ("/cut-off", "the download failed"),
        ("/announced", "larger than the limit of 1 MB"),
        ("/endless", "larger than the limit of 1 MB"),
        ("/dripping", "took more than"),
        ("/\x00", "the download failed"),
    ],
)
def test_a_failed_download_is_named_with_its_cause(site, monkeypatch, path, cause):
    monkeypatch.setattr(sources, "MAX_DOWNLOAD_BYTES", 10**6)
    if path == "/dripping":
        monkeypatch.setattr(sources, "DEADLINE_SECONDS", 0.1)
    with pytest.raises(MonetError, match=f"{path}: .*{cause}"):
        sources.locate(site + path, "image")
