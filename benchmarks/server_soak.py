"""64 clients, a quarter of them hanging up, send 1,000 requests to a server: server_soak.py TINY_MONET_EXPORT.

Each answer must be the one that its request gets alone, and the server's memory must stay level.
"""

import base64
import json
import shutil
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openai
import psutil
from workspace import HERE, record

from monet_ov.media import rewrite_media

CASES = HERE.parent / "tests" / "data" / "cases"
CLIENTS, REQUESTS = 64, 1000
MAX_GROWTH_MB = 20  # over the second half


def as_data_url(name):
    return "data:application/octet-stream;base64," + base64.b64encode((CASES / name).read_bytes()).decode()


def read_requests():
    """The recorded cases, with their pictures, videos and latents, each greedy and sampled."""
    cases = [json.loads(line) for line in (CASES / "cases.jsonl").read_text().splitlines()]
    return [
        dict(model="any", messages=rewrite_media(case["messages"], as_data_url), max_tokens=60, **sampling)
        for case in cases
        if case["fixture"] == "tiny-monet"
        for sampling in ({"temperature": 0}, {"temperature": 1.5, "seed": 1})
    ]


def soak(client, server):
    requests, resident_mb = read_requests(), []
    alone = [client.chat.completions.create(**request).choices[0].message.content for request in requests]

    def ask(number):
        which, text = number * 7 % len(requests), ""
        hangs_up = number % CLIENTS < CLIENTS // 4
        with client.chat.completions.create(**requests[which], stream=True) as chunks:
            for position, chunk in enumerate(chunks):
                text += chunk.choices[0].delta.content or ""
                if hangs_up and position == number % 3:  # while it waits, or early in its reply
                    return "hung up" if alone[which].startswith(text) else "wrong"
        resident_mb.append(server.memory_info().rss / 1e6)
        return "same" if text == alone[which] else "wrong"

    with ThreadPoolExecutor(CLIENTS) as threads:
        outcomes = Counter(threads.map(ask, range(REQUESTS)))
    by_quarter = [resident_mb[len(resident_mb) * quarter // 4 - 1] for quarter in (1, 2, 3, 4)]
    return {"outcomes": outcomes, "resident_mb": by_quarter}


command = [shutil.which("monet-ov", path=Path(sys.executable).parent), "serve", sys.argv[1], "--exact", "--port", "0"]
with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
    try:
        url = process.stderr.readline().split()[-1]
        threading.Thread(target=process.stderr.read, daemon=True).start()  # A full pipe would stall its log.
        direct = openai.DefaultHttpxClient(trust_env=False)
        figures = soak(openai.OpenAI(base_url=url, api_key="unused", max_retries=0, http_client=direct), process)
    finally:
        process.terminate()
print(figures)
record("server-soak", figures)
sys.exit(figures["outcomes"]["wrong"] > 0 or figures["resident_mb"][3] - figures["resident_mb"][1] > MAX_GROWTH_MB)
