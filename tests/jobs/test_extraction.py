import codecs
import csv
import re
import shlex
import shutil
from pathlib import Path

import pytest
from drawn_documents import write_invoices, write_schema
from helpers import ROOT, read_rows
from in_process import command
from pydantic import BaseModel, Field

from monet_ov import MonetError
from monet_ov.jobs.fields import prompt_for, read_fields
from monet_ov.jobs.table import Table
from monet_ov.jobs.worker import Worker


def read_table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_manuals_example_on_smolvlm(smolvlm_export, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    expected = write_invoices(tmp_path / "scans")
    manual = (ROOT / "docs" / "jobs.md").read_text("utf-8")
    Path("invoice.json").write_text(re.search(r"(?s)```json\n(.*?)```", manual)[1])
    _, name, _, *arguments = shlex.split(re.search(r"(?m)^monet-ov extract .*", manual)[0])
    command(name, smolvlm_export, *arguments, status=3)
    *rows, torn = read_table("invoices.csv")

    assert [
        (Path(row["file"]), int(row["page"]), row["invoice_number"], row["date"], row["error"]) for row in rows
    ] == [(Path("scans", file), page, fields["invoice_number"], fields["date"], "") for file, page, fields in expected]
    assert all(0 < float(row["date.confidence"]) <= 1 for row in rows)
    assert (Path(torn["file"]), torn["date"]) == (Path("scans/torn.pdf"), "")
    assert "damaged" in torn["error"]


@pytest.fixture
def extract(exported, tmp_path, monkeypatch):
    """On the sample model, which cannot read. `extract.asked` lists the (file, page) that the latest call asked."""
    monkeypatch.chdir(tmp_path)
    write_invoices(tmp_path / "scans")
    write_schema(tmp_path / "schema.json", {"colour": {"enum": ["red", "blue"]}})
    answer = Worker.answer

    def run(*more, output="table.csv", paths=("scans",), status=0):
        run.asked = []
        settings = ["--json-schema", "schema.json", "--output", output, "--max-pixels", 12544, "--exact"]
        command("extract", exported(), *paths, *settings, *more, status=status)
        return read_table(output) if output.endswith(".csv") else read_rows(Path(output))

    monkeypatch.setattr(Worker, "answer", lambda *given: run.asked.append(tuple(given[2].id)) or answer(*given))
    return run


def test_a_row_for_each_file_as_json_lines(extract, caplog):
    Path("scans/notes.docx").touch()
    Path("scans/.DS_Store").touch()
    rows = extract(output="table.jsonl", paths=["scans", Path("scans/march.pdf").absolute()], status=3)
    assert [list(row) for row in rows] == [["file", "page", "colour", "colour.confidence", "error"]] * 4
    assert [(row["page"], row["colour"] in ("red", "blue")) for row in rows] == [(None, True)] * 3 + [(None, False)]
    assert re.search(r"skipped \(1\): notes\.docx", caplog.text)


def test_resuming_asks_only_what_is_missing_and_mends_the_table(extract):
    extract("--per-page", "--pages", 2, paths=["scans/scan.tiff", "scans/torn.pdf"], status=3)
    assert sorted(extract.asked) == [("scans/scan.tiff", 2), ("scans/torn.pdf", "unreadable")]
    Path("table.csv").write_bytes(Path("table.csv").read_bytes()[:-9])
    shutil.copy("scans/2024/café.png", "scans/torn.pdf")
    rows = extract("--per-page")
    assert len(extract.asked) == 5
    assert [(Path(row["file"]).name, row["page"], row["error"]) for row in rows] == [
        (name, page, "")
        for name, pages in [("café.png", "1"), ("march.pdf", "12"), ("scan.tiff", "12"), ("torn.pdf", "1")]
        for page in pages
    ]


def test_a_cut_off_reply_is_an_error_that_more_tokens_mend(extract):
    with pytest.raises(MonetError, match=r"Every row failed.*cut off"):
        extract("--max-tokens", 2, paths=["scans/2024"])
    assert extract(paths=["scans/2024"])[0]["error"] == ""


def test_no_table_is_mixed_or_overwritten(extract):
    extract(paths=["scans/2024"])
    made = Path("table.csv").read_bytes()
    for more, message in [(["--per-page"], "without --per-page"), (["--prompt", "Be exact."], "another prompt")]:
        with pytest.raises(MonetError, match=message):
            extract(*more)
    Path("table.csv").write_bytes(edited := re.sub(b"red|blue", b"mine", made))
    with pytest.raises(MonetError, match="was edited"):
        extract()
    Path("table.csv").rename("other.csv")
    with pytest.raises(MonetError, match="does not come from this job"):
        extract(output="other.csv")
    assert Path("other.csv").read_bytes() == edited

    extract(paths=["scans/2024"])  # The replies outlive their table,
    assert (extract.asked, Path("table.csv").read_bytes()) == ([], made)
    Path("table.csv").unlink()  # but without it they stand in nobody's way.
    assert len(extract("--per-page", paths=["scans/march.pdf"])) == 2


class Item(BaseModel):
    name: str
    parts: list["Item"]


class Party(BaseModel):
    name: str = Field(description="As printed.")


class Order(BaseModel):
    buyer: Party | None
    items: list[Item] = Field(description="Each line")
    page: int


def test_nested_fields_are_dotted_and_lists_are_json(tmp_path):
    fields = read_fields(Order.model_json_schema())
    assert prompt_for(fields, "Be exact.") == (
        "Be exact.\nExtract buyer.name (As printed), items (Each line; a list of name, parts), page "
        "from this document. Answer in JSON."
    )
    data = {"buyer": None, "items": [{"name": "é", "parts": []}], "page": 7}
    confidence = {"/buyer": 0.9, "/items/0/name": 0.8, "/items/0/parts": 0.25, "/page": 1.0}
    Table(tmp_path / "t.csv", fields).write([{"file": "a", "page": 1, "data": data, "confidence": confidence}])
    assert read_table(tmp_path / "t.csv") == [
        {"file": "a", "page": "1", "buyer.name": "", "buyer.name.confidence": "0.9"}
        | {"items": '[{"name": "é", "parts": []}]', "items.confidence": "0.25"}
        | {"data.page": "7", "data.page.confidence": "1.0", "error": ""}
    ]


@pytest.mark.parametrize(
    "schema", [[], {"type": "array"}, {"$ref": "#"}, {"properties": {"a": {}, "a.confidence": {}}}]
)
def test_a_schema_that_makes_no_table_is_refused(schema):
    with pytest.raises(MonetError, match="The schema"):
        read_fields(schema)


def test_excel_gets_its_mark_and_no_formula(tmp_path):
    formulas = ["=1+1", "+49 30", "-2+A1", "@SUM(A1)", " =1", "\t1", "\r=1", "\uff1d1"]
    plain = ["-5.00", 'Zoë, "Z"\nand =1', "a@b"]
    table = Table(tmp_path / "t.csv", read_fields({"properties": {"=a": {}}}))
    rows = [{"file": value, "data": {"=a": value}, "error": value} for value in formulas + plain]
    table.write(rows)
    table.check_unedited(rows)
    assert (tmp_path / "t.csv").read_bytes().startswith(codecs.BOM_UTF8)
    assert [(row["file"], row["'=a"], row["error"]) for row in read_table(tmp_path / "t.csv")] == [
        (value,) * 3 for value in [*(f"'{formula}" for formula in formulas), *plain]
    ]
