import json
import shutil
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase

import pytest
from drawn_documents import write_invoices
from in_process import command
from pdfs import with_text
from tokenizers import Tokenizer

import monet_ov
from monet_ov import Model, MonetError
from monet_ov.presets import page_reader

SMALL = {"max_pixels": 12544, "max_tokens": 3}
FLAGS = ["--max-pixels", 12544, "--max-tokens", 3]


@pytest.fixture
def scripted(monkeypatch, tmp_path):
    """The sample cannot read, so its reply is replaced: by the page's name, or by what `script` has for that."""
    monkeypatch.chdir(tmp_path)
    write_invoices(tmp_path / "scans")
    generate = Model.generate

    def answer(model, prompt, pictures, **options):
        name = Path(pictures[0].name).name
        answer.asked.append((name, options))
        scripted = answer.script[name].pop(0) if answer.script.get(name) else (f"Text of {name}", "stop")
        if isinstance(scripted, BaseException):
            raise scripted
        text, finish_reason = scripted
        return replace(generate(model, prompt, pictures, **options), text=text, finish_reason=finish_reason)

    answer.asked, answer.script = [], {}
    monkeypatch.setattr(Model, "generate", answer)
    return answer


@pytest.fixture
def convert(exported, scripted):
    def run(*more, output="out", **settings):
        scripted.asked.clear()
        return command("convert", exported(), *more, "--output", output, *FLAGS, **settings)

    return run


def written(folder="out", pattern="*.md"):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in Path(folder).rglob(pattern)}


def test_a_folder_is_mirrored_and_a_bad_file_or_page_stops_nothing(convert, scripted):
    shutil.copy("scans/2024/café.png", "scans/MARCH.png")
    scripted.script["scan.tiff, page 1"] = [MonetError("It is <torn>.")]
    result = convert("scans", status=3)
    assert written() == {
        "2024/café.md": "Text of café.png\n",
        "MARCH.png.md": "Text of MARCH.png\n",
        "march.pdf.md": "Text of march.pdf, page 1\n\nText of march.pdf, page 2\n",
        "scan.md": "> **Page 1 is missing. It is &lt;torn&gt;.**\n\nText of scan.tiff, page 2\n",
    }
    assert "7 pages in out: 2 failed" in result.stderr

    Path("scans/torn.pdf").unlink()
    convert("scans")
    assert [name for name, _ in scripted.asked] == ["scan.tiff, page 1"]
    assert "missing" not in written()["scan.md"]


def test_a_stopped_job_resumes_and_another_format_asks_nothing(convert, scripted):
    scripted.script["march.pdf, page 2"] = [KeyboardInterrupt()]
    convert("scans/2024", "scans/march.pdf", "--parallel", 1, status=130)
    assert list(written()) == ["café.md"]
    convert("scans/2024", "scans/march.pdf")
    assert [name for name, _ in scripted.asked] == ["march.pdf, page 2"]
    for format in ("html", "json"):
        convert("scans/march.pdf", "--format", format, "--pages", 2)
        assert scripted.asked == []
    assert "<p>Text of march.pdf, page 2</p>" in Path("out/march.html").read_text()
    stored = json.loads(Path("out/march.json").read_text())
    assert (list(stored["pages"]), stored["texts"][0]["text"]) == (["2"], "Text of march.pdf, page 2")


def test_a_changed_document_is_converted_again_and_no_text_of_the_users_is_lost(convert, scripted, caplog):
    convert("scans/march.pdf")
    shutil.copy("scans/scan.tiff", "scans/march.pdf")
    convert("scans/march.pdf")
    assert len(scripted.asked) == 2
    for name in ("march.md", "scan.md"):
        Path("out", name).write_text("mine")
    convert("scans/march.pdf", "scans/scan.tiff", "scans/2024", status=3)
    assert written() == {"march.md": "mine", "scan.md": "mine", "café.md": "Text of café.png\n"}
    assert "march.md was edited" in caplog.text
    assert "scan.md does not come from this job" in caplog.text
    with pytest.raises(MonetError, match="would both become"):
        convert("scans/march.pdf", shutil.copy("scans/march.pdf", "."))


def test_a_loop_is_tried_once_more_and_then_marked(convert, scripted):
    scripted.script = {
        "march.pdf, page 1": [("Loop", "repetition"), ("Whole", "stop")],
        "march.pdf, page 2": [("The longer", "repetition"), ("Short", "repetition")],
        "café.png": [("Cut", "length")],
    }
    result = convert("scans/march.pdf", "scans/2024", output="-", status=3)
    assert result.stdout.startswith(
        "Whole\n\nThe longer\n\n> **Page 2 is incomplete: the model began to repeat itself.**\n"
    )
    assert "Cut\n\n> **Page 1 is incomplete: its reply was cut off" in result.stdout
    assert "3 pages: 0 failed, 1 cut off, 2 incomplete." in result.stderr
    first, second = (options for name, options in scripted.asked if name == "march.pdf, page 1")
    assert (first["stop_repetition"], first["temperature"], second["temperature"] > 0) == (True, 0, True)


def test_figures_beside_the_documents_are_not_taken_for_documents(convert, scripted):
    scripted.script["café.png"] = [("<picture><loc_1><loc_1><loc_99><loc_99></picture>", "stop")]
    for _ in range(2):
        convert("scans/2024", "--preset", "granite-docling", output="scans/2024")
    assert written("scans/2024") == {"café.md": "![Figure](caf%C3%A9_figures/page-1-1.png)\n"}
    assert Path("scans/2024/café_figures/page-1-1.png").is_file()


def test_in_python(monet, scripted):
    scripted.script["march.pdf, page 2"] = [("Cut", "length")]
    document = monet.convert("scans/march.pdf", **SMALL)
    assert isinstance(document, monet_ov.Document)
    assert [page.markdown[:8] for page in document.pages] == ["Text of ", "Cut\n\n> *"]
    assert document.markdown.startswith("Text of march.pdf, page 1\n\nCut")
    assert "<p>Cut</p>" in document.html
    assert document.notices == [document.pages[1].problem]
    assert document.pages[0].reply.draw().size == document.pages[0].draw().size
    assert [page.number for page in monet.convert("scans/scan.tiff", pages=2, **SMALL).pages] == [2]
    with pytest.raises(MonetError, match="damaged"):
        monet.convert("scans/torn.pdf")


def test_a_second_try_and_words_that_the_text_layer_lacks_get_a_notice(monet, scripted):
    printed, invented = (" ".join(stem + letter for letter in ascii_lowercase) for stem in ("true", "false"))
    Path("a.pdf").write_bytes(with_text(f"({printed}) Tj", size=(2000, 1000)))
    scripted.script["a.pdf, page 1"] = [(printed, "stop"), ("Loop", "repetition"), (invented, "stop")]
    assert monet.convert("a.pdf", **SMALL).notices == []
    loop, words = monet.convert("a.pdf", **SMALL).notices
    assert ("began to loop" in loop, "not in its text layer" in words) == (True, True)


def test_the_text_layer_is_only_a_draft(monet):
    def reply(text, **options):
        return (
            monet.convert(with_text(f"3 Tr ({text}) Tj"), max_tokens=24, **options).pages[0].reply
        )  # in invisible ink

    plain = reply("", prompt_lookup=False)
    true, false = reply(plain.text.replace("\\", "\\\\")), reply("Nothing of the kind is on this page.")
    assert true.token_ids == false.token_ids == plain.token_ids
    assert true.stats.decoder_calls < plain.stats.decoder_calls


def test_the_preset_is_found_from_the_checkpoint(exported):
    tokenizer = Tokenizer.from_file(str(exported() / "tokenizer.json"))
    assert page_reader({}, tokenizer)[0].format == "markdown"
    tokenizer.add_special_tokens(["<doctag>"])
    reader, options = page_reader({"max_tokens": 5}, tokenizer)
    assert (reader.prompt, options) == ("Convert this page to docling.", {"preset": "granite-docling", "max_tokens": 5})
