"""Rewrites the tables of the docs and the README from the figures in results/. It prints those that no page has."""

import json
import re
import statistics
from collections.abc import Iterable, Sequence
from typing import Any

from benchmarks.workspace import RESULTS, ROOT

DOCS = ROOT / "docs"
NAMES = {"genai": "OpenVINO GenAI", "optimum": "optimum-intel", "llama": "llama.cpp", "ours": "monet-ov"}
HEADLINE_SPEED = "speed-bf16"
KINDS = {
    "amx": "with AMX",
    "bf16": "with AVX-512 and bfloat16",
    "vnni": "with AVX-512 and VNNI",
    "avx512": "with AVX-512",
    "avx2": "without AVX-512",
}
SHAPES = {
    "smolvlm": "SmolVLM-256M",
    "3b": "Qwen2.5-VL-3B's shape",
    "3b-quarter": "Qwen2.5-VL-3B's widths at a quarter of its depth",
    "qwen3.5-0.8b": "Qwen3.5-0.8B's shape",
    "qwen3.5-4b": "Qwen3.5-4B's shape",
    "gemma4-e2b": "Gemma 4 E2B's shape",
    "glm-ocr": "GLM-OCR's shape",
}
# Title, work, figure and unit.
ROWS = [
    ("First token, 1920x1080", "1920x1080", "first_token_seconds", "s"),
    ("First token, 1288x728", "1288x728", "first_token_seconds", "s"),
    ("First token, 448x448", "448x448", "first_token_seconds", "s"),
    ("Decoding, per token", "448x448", "token_seconds", "s"),
    ("Agent step", "agent", "first_token_seconds", "s"),
    ("Peak resident memory, 1920x1080", "1920x1080", "resident_gb", "GB"),
    ("Peak resident memory, 448x448", "448x448", "resident_gb", "GB"),
    ("Process start to first token", "start", "start_seconds", "s"),
]
INT4_ROWS = [
    ("First token, 1288x728", "1288x728", "first_token_seconds", "s"),
    ("First token, 448x448", "448x448", "first_token_seconds", "s"),
    ("Decoding, per token", "448x448", "token_seconds", "s"),
    ("Peak resident memory, 448x448", "448x448", "resident_gb", "GB"),
]
Figures = dict[str, Any]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def amount(value: float, unit: str) -> str:
    return f"{float(f'{value:.3g}'):,g} {unit}"  # three digits, and no exponent


def median(figures: Figures, work: str, name: str, key: str) -> float:
    return statistics.median(run[key] for run in figures[work][name])


def label(contender: str) -> str:
    tool, _, kind = contender.partition("-")
    return f"{NAMES[tool]}, {kind.upper()}" if kind else NAMES[tool]


def comparison(
    figures: Figures, names: Sequence[str], works: Iterable[tuple[str, str, str, str]], title: str = "Work"
) -> str:
    """The last of `names` is ours, and the ratio is to the one before it."""
    *_, peer, ours = names
    rows = []
    for row, work, key, unit in works:
        values = {name: median(figures, work, name, key) for name in names if name in figures[work]}
        cells = [amount(values[name], unit) if name in values else "not run" for name in names]
        rows.append((row, *cells, f"{values[peer] / values[ours]:.2f}x"))
    return table((title, *map(label, names), f"Gain over {NAMES[peer.partition('-')[0]]}"), rows)


def share_of_limit(figures: Figures, work: str, name: str, key: str = "token_seconds") -> str:
    weights, limit = figures["weights_gb"][name], median(figures, work, "memory", "gb_per_second")
    share = weights / limit / median(figures, work, name, key)
    recipes = figures.get("recipes", {}).get(name, {})
    sentences = [f"The {part} has {recipe}." for part, recipe in recipes.items()]
    reading = f"Our decoder reads {weights:.3g} GB a token, at {share:.0%} of the memory's limit of {limit:.0f} GB/s."
    return " ".join([*sentences, reading])


def speed(figures: Figures) -> dict[str, str]:
    shape, smallest = SHAPES[figures["shape"]], figures["448x448"]
    four_bits = [name for name in ("llama-Q4_0", "llama-Q4_K_M") if name in smallest]
    faster_llama = sorted(four_bits, key=lambda each: median(figures, "448x448", each, "token_seconds"))[:1]

    def compared(names: list[str], rows: list[tuple[str, str, str, str]], bits: int) -> str:
        were_run = [row for row in rows if names[-1] in figures.get(row[1], {})]
        body = comparison(figures, [name for name in names if name in smallest], were_run, f"{shape}, {bits} bits")
        return f"{body}\n\n{share_of_limit(figures, '448x448', names[-1])}"

    return {
        figures["name"]: compared(["llama", "genai", "ours"], ROWS, 8),
        f"int4-{figures['kind']}": compared([*faster_llama, "genai-int4", "ours-int4"], INT4_ROWS, 4),
    }


def export(figures: Figures) -> dict[str, str]:
    rows = [
        (tool, amount(cost["seconds"], "s"), f"{cost['anonymous_gb']:.1f} GB")
        for tool, cost in figures["exports"].items()
    ]
    return {"export": table((f"{SHAPES[figures['shape']]}, to INT8", "Time", "Peak anonymous memory"), rows)}


def growth(figures: Figures) -> dict[str, str]:
    small, large = figures["pixels"].values()
    near, far = figures["context"].values()
    rows = [
        ("First token, by pixels", small["first_token_seconds"], large["first_token_seconds"], "s"),
        ("Peak resident memory, by pixels", small["resident_gb"], large["resident_gb"], "GB"),
        ("Time per token, by context", near * 1e3, far * 1e3, "ms"),
    ]
    cells = [(title, amount(one, unit), amount(ten, unit), f"{ten / one:.1f}x") for title, one, ten, unit in rows]
    latent = f"A latent step took {figures['latent_seconds'] * 1e3:.3g} ms at the shorter context."
    return {"growth": f"{table(('Cost', '1x', '10x', 'Growth'), cells)}\n\n{latent}"}


def large(figures: Figures) -> dict[str, str]:
    export, answer = figures["export"], figures["answer"]
    steps = [("Export", export), (f"An answer about a {figures['size']} image", answer)]
    steps += [("`verify`", figures["verify"])] if "verify" in figures else []
    rows = [(title, f"{run['anonymous_gb']:.1f} GB", f"{run['resident_gb']:.1f} GB") for title, run in steps]
    title = figures["name"].replace("-", ", ").upper()
    return {figures["name"]: table((title, "Peak anonymous memory", "Peak resident memory"), rows)}


def quality(figures: Figures) -> dict[str, str]:
    exports = figures["exports"]
    shown = {"tokens": ",", "agreement": ".1%", "kl": ".4f", "feature_error": ".3f", "worst_feature_error": ".3f"}
    shown |= {"worst_logit_error": ".3f", "megabytes": ".0f", "decoder_megabytes": ".0f"}
    header = (
        "Export",
        "Tokens",
        "Top-1 agreement",
        "KL",
        "Error of image features",
        "Worst tile",
        "Worst logits",
        "MB",
        "Decoder's MB",
    )
    rows = [
        (name, *(format(row[key], form) if key in row else "" for key, form in shown.items()))
        for name, row in exports.items()
    ]
    checks = [
        (
            name,
            *check["recipes"].values(),
            *(f"{with_vnni:.0%} ({without:.0%})" for without, with_vnni in check["integer_shares"].values()),
            f"{check['feature_error']:.3f}",
            f"{check['kl']:.4f}",
        )
        for name, row in exports.items()
        if (check := row.get("calibration"))
    ]
    checks_header = ("Export", "Tower", "Decoder", "Tower in integers", "Decoder in integers")
    return {
        "quality": table(header, rows),
        "recipes": table((*checks_header, "Error of image features", "KL"), checks),
    }


def lookup(figures: Figures) -> dict[str, str]:
    rows = [
        (name, f"{row['off']:.1f}", f"{row['on']:.1f}", f"{row['on'] / row['off']:.2f}x", f"{row['tokens_a_call']:.1f}")
        for name, row in figures["lookup"].items()
    ]
    return {"lookup": table(("Reply", "Tokens a second, no drafts", "With drafts", "Gain", "Tokens a call"), rows)}


def family(figures: Figures) -> dict[str, str]:
    measured = figures["runs"]["ours"][0]
    rows = [
        (f"First token, {figures['size']}", "first_token_seconds", "s"),
        ("Decoding, per token", "token_seconds", "s"),
        ("Decoding, from the third reply on", "later_token_seconds", "s"),
        ("First token of a second turn", "second_turn_seconds", "s"),
        ("Peak resident memory", "resident_gb", "GB"),
    ]
    works = [(title, "runs", key, unit) for title, key, unit in rows if key in measured]
    names = [name for name in dict.fromkeys(["llama", figures["peer"], "ours"]) if name in figures["runs"]]
    decoding = "later_token_seconds" if "later_token_seconds" in measured else "token_seconds"
    limit = share_of_limit(figures, "runs", "ours", decoding)
    return {figures["name"]: f"{comparison(figures, names, works)}\n\n{limit}"}


def warm(figures: Figures) -> dict[str, str]:
    def gains(runs: Figures, key: str) -> str:
        ratios = [theirs[key] / ours[key] for theirs, ours in zip(runs["genai"], runs["ours"], strict=True)]
        return f"{statistics.median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"

    rows = [
        (
            f"{SHAPES[shape]}, {'x'.join(map(str, each['size']))}",
            gains(each["runs"], "first_token_seconds"),
            gains(each["runs"], "token_seconds"),
        )
        for shape, each in figures["shapes"].items()
    ]
    return {
        "warm": table((f"Gain over {NAMES['genai']}: the median turn, and the range", "First token", "Decoding"), rows)
    }


def throughput(figures: Figures) -> dict[str, str]:
    rows = []
    for title, work in [("One request", "one"), ("Eight at once", "eight")]:
        theirs, ours = (statistics.median(figures["tokens_per_second"][name][work]) for name in ("genai", "ours"))
        rows.append((title, f"{theirs:.1f}", f"{ours:.1f}", f"{ours / theirs:.2f}x"))
    header = ("Tokens a second", NAMES["genai"], NAMES["ours"], "Ratio")
    return {"throughput": table(header, rows)}


def draft_heads(figures: Figures) -> dict[str, str]:
    shown = {"step_of_eight": "A call of eight positions, in time", "tokens_a_call": "Tokens a call"}
    shown |= {"speed_at_published_acceptance": "Decoding speed", "first_token_time": "Time to the first token"}
    shown |= {"speed_at_no_acceptance": "Decoding speed, if no draft is accepted"}
    shapes = {SHAPES[name]: each for name, each in figures["draft_heads"].items() if name in SHAPES}
    rows = [
        (title, *(f"{each[key]:.2f}{'' if key == 'tokens_a_call' else 'x'}" for each in shapes.values()))
        for key, title in shown.items()
    ]
    return {"draft-heads": table(("With a head, over without", *shapes), rows)}


def headline(results: dict[str, Figures]) -> str:
    """The README's table of first tokens, with published weights first."""
    rows = []
    for name in ("smolvlm", "qwen3.5-0.8b", "gemma4-e2b", "glm-ocr", HEADLINE_SPEED):
        if figures := results.get(name):
            size, peer = figures.get("size", "1288x728"), figures.get("peer", "genai")
            work = "runs" if "runs" in figures else size
            theirs, ours = (median(figures, work, each, "first_token_seconds") for each in (peer, "ours"))
            model = f"{SHAPES[figures.get('shape', name)]}, {'published' if name == 'smolvlm' else 'random'} weights"
            rows.append((model, size, f"{ours:.1f} s", f"{theirs:.1f} s ({NAMES[peer]})", f"{theirs / ours:.1f}x"))
    header = ("Time to the first token, in 8 bits", "Picture", "monet-ov", "Another tool", "Gain")
    return f"{table(header, rows)}\n\n{machine_note(results[HEADLINE_SPEED])}"


def machine_note(figures: Figures) -> str:
    cpu = f"{figures['cpu']} {KINDS[figures['kind']]}"
    return f"<sub>{figures['cores']} cores of an {cpu}; OpenVINO {figures['openvino']}.</sub>"


def main() -> None:
    renderers = {
        **{f"speed-{kind}": speed for kind in KINDS},
        "export": export,
        "growth": growth,
        "7b-int8": large,
        "7b-int4": large,
        "quality": quality,
        "lookup": lookup,
        "throughput": throughput,
        "warm": warm,
        "draft-heads": draft_heads,
        **dict.fromkeys(["smolvlm", "qwen3-2b", "qwen3.5-0.8b", "gemma4-e2b", "glm-ocr"], family),
    }
    paths = {name: RESULTS / f"{name}.json" for name in renderers}
    results = {name: json.loads(path.read_text()) | {"name": name} for name, path in paths.items() if path.exists()}
    blocks = {"headline": headline(results)}
    for name, figures in results.items():
        blocks |= {key: f"{text}\n\n{machine_note(figures)}" for key, text in renderers[name](figures).items()}
    shown = set()
    for page in [ROOT / "README.md", *DOCS.glob("*.md")]:
        text = page.read_text("utf-8")
        shown |= set(re.findall(r"<!-- (\S+) -->", text))
        for key, block in blocks.items():
            text = re.sub(rf"(?s)(?<=<!-- {key} -->\n).*?(?=<!-- end -->)", f"{block}\n", text, count=1)
        page.write_text(text, "utf-8")
    print(*(block for key, block in blocks.items() if key not in shown), sep="\n\n")


if __name__ == "__main__":
    main()
