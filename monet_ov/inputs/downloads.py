"""Fetches an http(s) URL within limits on size and time."""

import ssl
import time
from contextlib import closing

import httpx

MAX_DOWNLOAD_BYTES = 200_000_000
TIMEOUT_SECONDS = 30  # of silence
DEADLINE_SECONDS = 300  # for a whole download


def download(url: str) -> bytes:
    client = httpx.Client(
        headers={"User-Agent": "monet-ov", "Accept-Encoding": "identity"},  # so that the limit counts what is kept
        timeout=TIMEOUT_SECONDS,
        verify=ssl.create_default_context(),  # the system's certificates, which include a company's own
    )
    deadline = time.monotonic() + DEADLINE_SECONDS
    try:
        with client:
            request = client.build_request("GET", url)
            # httpx's own `follow_redirects` reads the body of each redirect, however long.
            for _ in range(client.max_redirects):
                with closing(client.send(request, stream=True)) as response:
                    if response.next_request is None:
                        return _read_within_limits(response, deadline)
                    request = response.next_request
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise OSError(f"the download failed: {error}") from error
    raise OSError("it redirects too often")


def _read_within_limits(response: httpx.Response, deadline: float) -> bytes:
    if not response.is_success:
        raise OSError(f"the server answered {response.status_code} {response.reason_phrase}")
    content = bytearray()
    announced = int(response.headers.get("Content-Length", 0))
    for piece in response.iter_raw():
        content += piece
        if max(announced, len(content)) > MAX_DOWNLOAD_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_DOWNLOAD_BYTES // 10**6} MB for downloads")
        if time.monotonic() > deadline:
            raise TimeoutError(f"the download took more than {DEADLINE_SECONDS} seconds")
    return bytes(content)
