"""Callbacks, threads and processes that could leave a request hanging, or the program unable to exit."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from monet_ov import MonetError
from monet_ov.runtime.runtime import VisionTower

OPENING = """
import os, sys, threading, time
from PIL import Image
import monet_ov
model = monet_ov.load(sys.argv[1], "CPU")
model.generate("Hi", [Image.new("RGB", (56, 56))], max_tokens=1)
"""
FORK = """
if os.fork() == 0:
    try:
        model.generate("Hi", max_tokens=1)
    except monet_ov.MonetError as error:
        print(error)
else:
    sys.exit(os.wait()[1] != 0)
"""
DAEMONS = """
def encode(first):
    for red in range(first, 256, 3):
        model.generate("Hi", [Image.new("RGB", (1400, 1400), (red, 0, 0))], progress=lambda _: began.set())

began = threading.Event()
for first in range(3):
    threading.Thread(target=encode, args=[first], daemon=True).start()
began.wait()
time.sleep(0.3)
"""


def run(script, folder):
    return subprocess.run([sys.executable, "-c", OPENING + script, folder], capture_output=True, text=True, timeout=120)


def picture(shade):
    return Image.new("L", (112, 112), shade)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows cannot fork")
def test_a_forked_child_is_told_to_spawn(exported):
    result = run(FORK, exported())
    assert (result.returncode, "spawn" in result.stdout) == (0, True)


def test_a_program_exits_while_daemon_threads_encode(exported):
    result = run(DAEMONS, exported())
    assert result.returncode == 0, result.stderr


def test_a_progress_callback_that_runs_the_model_raises_and_spoils_nothing(fresh, caplog):
    def nested(progress):
        if progress.stage == "vision":
            fresh.generate("Hi", [picture(1)], max_tokens=1)

    with pytest.raises(MonetError, match="progress callback"):
        fresh.generate("Hi", [picture(0)], progress=nested)
    assert fresh.generate("Hi", [picture(0)], max_tokens=1).stats.encoded_images == 1
    assert not caplog.text


@pytest.mark.parametrize("kind", ["images", "videos"])
def test_a_picture_waits_for_no_long_request(fresh, monkeypatch, kind):
    long = {"images": [picture(shade) for shade in range(5)], "videos": [[picture(shade) for shade in range(10)]]}
    order, encode, queue = [], VisionTower.__call__, lambda: fresh._engine.loaded().encoder._queue.tickets

    def recording(*given):
        order.append(threading.current_thread() is threading.main_thread())
        while len(order) == 1 and len(queue()) < 2:
            time.sleep(0.005)
        return encode(*given)

    monkeypatch.setattr(VisionTower, "__call__", recording)
    with ThreadPoolExecutor(1) as thread:
        many = thread.submit(fresh.embed, "Hi", **{kind: long[kind]})
        while not order and not many.done():
            time.sleep(0.005)
        fresh.encode_image(picture(255))
    assert order == [False, True, False, False, False, False]
