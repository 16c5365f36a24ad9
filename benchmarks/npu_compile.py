"""Puts every graph meant for the NPU through Intel's real compiler, with no NPU present.

Linux only: the compiler ships in OpenVINO's Windows wheel, which npu_compiler_env.sh runs under Wine.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from safetensors.torch import load_file, save_file
from workspace import HERE, Workspace

import monet_ov
from monet_ov import samples
from monet_ov.runtime import npu
from monet_ov.runtime.compiler import Variant
from monet_ov.runtime.devices import core

PLATFORMS = ("3720", "4000")
COMPILE = "import json, sys, openvino; openvino.Core().compile_model(sys.argv[1], 'NPU', json.load(open(sys.argv[2])))"


def two_layers(source: Path, folder: Path) -> Path:
    """The real 3B widths, with two decoder layers, one windowed vision block and one full."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("model*"), dirs_exist_ok=True)
    config = json.loads((source / "config.json").read_text())
    config["num_hidden_layers"] = 2
    config["vision_config"] |= {"depth": 2, "fullatt_block_indexes": [1]}
    (folder / "config.json").write_text(json.dumps(config))
    tensors = {name: tensor for shard in source.glob("*.safetensors") for name, tensor in load_file(shard).items()}
    kept = {name: tensor for name, tensor in tensors.items() if not re.search(r"(layers|blocks)\.([2-9]|\d\d)", name)}
    save_file(kept, folder / "model.safetensors")
    return folder


def compiles(wine: str, stored: Path, variant: Variant, platform: str, scratch: Path) -> bool:
    import openvino

    model = core().read_model(stored)
    variant.edit(model)
    openvino.save_model(model, scratch / "graph.xml", compress_to_fp16=False)
    # NPUW_DEVICES rules out the pipeline's own fallback to the CPU.
    pipeline = {**variant.properties, "NPUW_DEVICES": "NPU"} if variant.properties else {}
    (scratch / "settings.json").write_text(
        json.dumps({"NPU_PLATFORM": platform, "NPU_COMPILER_TYPE": "PLUGIN", **pipeline})
    )
    return subprocess.run([wine, "-c", COMPILE, "graph.xml", "settings.json"], cwd=scratch).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    space = Workspace(parser.parse_args().workspace)
    setup = ["bash", HERE / "npu_compiler_env.sh", space.folder / "npu", version("openvino")]
    wine, scratch = subprocess.check_output(setup, text=True).strip(), space.folder / "npu-graphs"
    head = ("head", Variant())
    whole = [("decoder", npu.decoder_variant(length, npu.REPLY_ROOM)) for length in npu.PROMPT_BUCKETS]
    whole += [*(("vision", npu.vision_variant(rows)) for rows in npu.WINDOW_BUCKETS), head]
    wide, decoder = (
        two_layers(space.checkpoint("3b-quarter"), scratch / "3b-width"),
        ("decoder", npu.decoder_variant(128, 64)),
    )
    jobs = [(wide, "int8", [decoder, ("vision", npu.vision_variant(16)), head]), (wide, "int4", [decoder])]
    jobs += [(samples.checkpoint(name), "int8", whole) for name in samples.NAMES]
    failures = 0
    for checkpoint, weight_format, graphs in jobs:
        folder = monet_ov.export(checkpoint, scratch / "export", weight_format=weight_format, overwrite=True)
        for (part, variant), platform in [(graph, platform) for graph in graphs for platform in PLATFORMS]:
            passed = compiles(wine, folder / f"{part}.xml", variant, platform, scratch)
            failures += not passed
            print(
                "PASS" if passed else "FAIL", checkpoint.name, weight_format, part, variant.name, platform, flush=True
            )
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
