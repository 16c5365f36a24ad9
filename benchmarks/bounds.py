"""Where the time to the first token goes, and how near the products and decoding come to this machine's limits."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import report
from workspace import Workspace, machine, record

import monet_ov
from monet_ov.measuring import noise
from monet_ov.runtime import compiler
from monet_ov.runtime.devices import core

# By the CPU plugin's name for the operation. It fuses the tower's attention into a Subgraph.
KINDS = {
    "FullyConnected": "products",
    "FullyConnectedCompressed": "products",
    "Subgraph": "attention",
    "PagedAttentionExtension": "attention",
}
PRODUCT = (2048, 1280, 3840)  # rows, inputs and outputs: the tower's queries, keys and values
ROUNDS = 15


def shares(part: Any) -> dict[str, float]:
    [graph] = part.graphs.values()
    seconds: Counter[str] = Counter()
    for operation in graph.request.profiling_info:
        seconds[KINDS.get(operation.node_type, "rest")] += operation.real_time.total_seconds()
    return {kind: seconds[kind] / seconds.total() for kind in ("products", "attention", "rest")}


def profile(folder: Path) -> dict[str, Any]:
    with patch.dict(compiler.PROPERTIES["CPU"], PERF_COUNT=True), monet_ov.load(folder, "CPU") as model:
        model.generate("Describe this screen.", [noise((1920, 1080), 1)], max_tokens=1)
        network = model._engine.network
        return {"tower": shares(network.vision._chosen), "prefill": shares(network._decoder)}


def seconds_for(work: Callable[[], object]) -> float:
    time.sleep(0.3)  # Lets the other library's threads stop spinning.
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def product_rates() -> dict[str, float]:
    """GFLOP/s, taken in alternation, since the machine's speed drifts."""
    import openvino as ov  # Late, so that telemetry is off by now.
    import openvino.opset13 as ops

    (rows, inputs, outputs), rng = PRODUCT, np.random.default_rng(0)
    codes, scales = rng.integers(-127, 128, (outputs, inputs), np.int8), np.full((outputs, 1), 1e-3, np.float32)
    values, weights = rng.standard_normal((rows, inputs), np.float32), codes * scales

    def in_openvino(constant: Any) -> Callable[[], object]:
        given = ops.parameter([-1, inputs], np.float32)
        compiled = core().compile_model(ov.Model([ops.matmul(given, constant, False, True)], [given]), "CPU")
        return lambda: compiled(values, share_outputs=True)

    result = np.empty((rows, outputs), np.float32)
    works = {
        "int8": in_openvino(ops.multiply(ops.convert(ops.constant(codes), np.float32), scales)),
        "float32": in_openvino(ops.constant(weights)),
        "blas": lambda: np.matmul(values, weights.T, out=result),
    }
    rounds = [{name: seconds_for(work) for name, work in works.items()} for _ in range(ROUNDS)]
    return {name: 2 * np.prod(PRODUCT) / 1e9 / statistics.median(each[name] for each in rounds) for name in works}


def reading_rates(folder: Path) -> dict[str, float]:
    """GB/s: of weights while decoding, and of a matrix as large in BLAS's product with a vector."""
    size = sum((folder / f"{part}.bin").stat().st_size for part in ("decoder", "head"))
    matrix = np.ones((size // 4 // 2048, 2048), np.float32)
    decoding, blas = [], []
    with monet_ov.load(folder, "CPU") as model:
        for _ in range(ROUNDS):
            blas.append(1 / seconds_for(lambda: matrix @ matrix[0]))
            time.sleep(0.3)
            decoding.append(
                model.generate("Hi", max_tokens=9, temperature=0, prompt_lookup=False).stats.tokens_per_second
            )
    return {"decoding": statistics.median(decoding) * size / 1e9, "blas": statistics.median(blas) * size / 1e9}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    folder, _ = Workspace(parser.parse_args().workspace).export("3b-quarter")
    record(
        f"bounds-{machine()['kind']}",
        {"shares": profile(folder), "products": product_rates(), "reading": reading_rates(folder)},
    )
    report.main()


if __name__ == "__main__":
    main()
