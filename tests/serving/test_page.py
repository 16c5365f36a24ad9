"""The page, driven in headless Chromium. Screenshots stay in each test's temporary folder."""

import base64
import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import CASES, encoded, image_and_question
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from servers import eventually

from monet_ov import Piece, Progress

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed.")
OFFLINE = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
HAND_OVER = """([kind, name, type, base64]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name, { type }));
    const settings = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, settings));
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def page(browser, client, tmp_path):
    """The page, past its question for the key."""
    page, home, problems = browser.new_page(viewport={"width": 900, "height": 760}), str(client.base_url.join("/")), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: request.url.startswith((home, "data:")) or problems.append(request.url))
    page.goto(home)
    for prompt, key in [("needs its API key", "wrong"), ("That key is wrong", "key")]:
        page.get_by_label(prompt).and_(page.locator("input:visible")).fill(key)
        page.keyboard.press("Enter")
    expect(page.locator("#model")).to_have_text("org/tiny")
    yield page
    page.screenshot(path=tmp_path / "page.png")
    page.close()
    assert problems == []


def hand_over(page, kind, content, name="picture.png", mime="image/png"):
    page.evaluate(HAND_OVER, [kind, name, mime, base64.b64encode(content).decode()])


def send(page, text):
    """By keyboard alone: the question has the focus."""
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def ask(page, text):
    number = page.locator(".reply").count()
    send(page, text)
    reply = page.locator(".reply").nth(number)
    expect(reply).to_have_attribute("aria-busy", "false")
    return reply


def test_a_dropped_picture_and_a_follow_up(page):
    first, answer, second = CASES["follow-up-1"]["messages"]
    hand_over(page, "drop", Path(first["content"][0]["image"]).read_bytes())
    expect(ask(page, first["content"][1]["text"]).locator(".text")).to_have_text(answer["content"])
    expect(ask(page, second["content"]).locator(".text")).to_have_text(CASES["follow-up-1"]["text"])


def test_a_pasted_picture_and_its_latent_span_on_a_narrow_screen(page):
    page.set_viewport_size({"width": 340, "height": 640})
    path, question = image_and_question("latent-1")
    hand_over(page, "paste", Path(path).read_bytes())
    [span] = CASES["latent-1"]["latents"]
    expect(ask(page, question).locator(".latent")).to_have_text(f"latent: {len(span)} steps")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)


def test_boxes_are_drawn_on_a_page_that_the_browser_cannot_show(page, monet):
    path, question = image_and_question("locate-1")
    pdf = encoded(Image.open(path).convert("RGB"), "PDF", quality=100, subsampling=0)
    page.locator("#picker").set_input_files({"name": "scan.pdf", "mimeType": "application/pdf", "buffer": pdf})
    drawing = ask(page, question).locator(".drawing")

    reply = monet.generate(question, [pdf])
    shown = Image.open(io.BytesIO(base64.b64decode(drawing.get_attribute("src").partition(",")[2])))
    assert ",".join(map(str, reply.boxes[0].xyxy)) in drawing.get_attribute("alt")
    marked, plain = (np.asarray(each, float) for each in (reply.draw(), Image.open(path).convert("RGB")))
    on_marks = np.abs(marked - plain).max(axis=2) > 100
    assert np.abs(shown - marked)[on_marks].mean() < np.abs(shown - plain)[on_marks].mean() / 2
    expect(page.locator(".question .file")).to_have_text("scan.pdf")


def test_progress_text_as_text_and_the_stop_button(page, monet, monkeypatch, tmp_path):
    markup, cancels = "<img src=x onerror=alert(1)><b>bold</b> &amp;", []

    def stalling(messages, cancel, progress, **_options):
        cancels.append(cancel)
        progress(Progress(stage="vision", done=1, total=4))
        if len(messages) > 1:
            yield Piece(markup)
        cancel.wait(60)
        yield Piece("too late")

    monkeypatch.setattr(monet, "stream", stalling)
    send(page, markup)
    expect(page.get_by_role("progressbar", name="Looking at the picture")).to_have_attribute("value", "1")
    page.screenshot(path=tmp_path / "progress.png")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Stopped.")).to_have_count(1)
    send(page, "Again")
    expect(page.locator(".text").last).to_have_text(markup)
    page.get_by_role("button", name="Stop").click()

    expect(page.get_by_text("Stopped.")).to_have_count(2)
    expect(page.locator("main img, main b")).to_have_count(0)
    assert eventually(lambda: [cancel.is_set() for cancel in cancels] == [True, True])


def test_a_question_that_fails_comes_back_to_the_form(page):
    hand_over(page, "drop", b"no picture", "notes.png")
    send(page, "What is this?")
    expect(page.get_by_role("alert")).to_contain_text("none of the formats")
    expect(page.get_by_label("Question")).to_have_value("What is this?")
    page.get_by_role("button", name="Remove notes.png").click()
    expect(ask(page, "")).to_be_visible()
