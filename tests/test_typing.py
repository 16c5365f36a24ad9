"""A type checker accepts the manual's examples, and catches a user's slips."""

import re

from helpers import ROOT
from mypy import api

SLIPS = """import monet_ov
model = monet_ov.load("folder")
model.generate("Hi", max_new_tokens=5)
model.generate("Hi", temperature="hot")
model.stream("Hi", images=[5])
model.chat().send("Hi").txet
model.generate("Hi", ["a.png", b""], max_tokens=5).stats.compile_seconds + 1
"""
# The exporter's libraries are no part of the API, and are slow to read.
CONFIG = f"""[mypy]
mypy_path = {ROOT}
follow_imports = silent
ignore_missing_imports = true
[mypy-torch.*,transformers.*,nncf.*,optimum.*,openvino.*,openai.*,huggingface_hub.*,IPython.*,matplotlib.*]
follow_imports = skip
follow_imports_for_stubs = true
"""


def test_only_the_slips_are_reported(tmp_path):
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        code = "\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", page.read_text("utf-8")))
        (tmp_path / f"page_{page.stem.replace('-', '_')}.py").write_text(code, "utf-8")
    (tmp_path / "slips.py").write_text(SLIPS)
    (tmp_path / "mypy.ini").write_text(CONFIG)
    flags = ["--config-file", tmp_path / "mypy.ini", "--cache-dir", tmp_path / "cache"]
    report, errors, _ = api.run([str(each) for each in [*flags, *tmp_path.glob("*.py")]])
    assert re.findall(r"(\w+\.py:\d+): error", report) == [f"slips.py:{line}" for line in (3, 4, 5, 6)], report + errors
