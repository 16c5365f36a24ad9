"""The fastest way that each kind of CPU has to multiply in integers. docs/performance.md has the measurements."""

from dataclasses import replace
from functools import cache

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from monet_ov.runtime.devices import core, has_amx, has_avx512
from monet_ov.runtime.integers import (
    Bfloat16MatMuls,
    Convolutions,
    IntegerForm,
    MatMuls,
    VnniMatMuls,
    multiply_in_integers,
)

# Idle cores take work from busy ones. Past a few hundred tokens, a run must then be whole tiles, or it can take double.
WORK_STEALING = {"TBB_PARTITIONER": "AUTO"}

AMX_TOWER = IntegerForm(Bfloat16MatMuls, top_code=127, properties=WORK_STEALING)
# For a single token, AMX's kernel reads the weights far more slowly than VNNI's. Both would need two copies.
AMX_DECODER = IntegerForm(VnniMatMuls, top_code=127, tile=64, properties=WORK_STEALING)
WITH_VNNI = IntegerForm(MatMuls, top_code=127)
# Without VNNI, pairs of products are summed in 16 bits, where 8-bit codes would saturate.
# AVX-512's convolutions are no faster, and pack the weights again for some numbers of tokens.
PLAIN_AVX512 = IntegerForm(MatMuls, top_code=63, tile=64)
PLAIN_AVX2 = IntegerForm(Convolutions, top_code=63)  # Its MatMul is no faster than float.


@cache
def fastest_form(part: str) -> IntegerForm:
    if has_amx():
        return AMX_DECODER if part == "decoder" else AMX_TOWER
    if _has_vnni():
        return WITH_VNNI
    return PLAIN_AVX512 if has_avx512() else PLAIN_AVX2


@cache
def _has_vnni() -> bool:
    """OpenVINO does not report VNNI, so try the largest codes: without it, their sum saturates."""
    width = 64
    codes = ops.constant(np.full((width, width), 127, np.int8), name="probe")
    weight = ops.multiply(ops.convert(codes, np.float16), np.ones((width, 1), np.float16))
    given = ops.parameter([1, width], np.float32)
    model = ov.Model([ops.matmul(given, ops.convert(weight, np.float32), False, True)], [given])
    row_sums = {"probe": np.full(width, 127 * width)}
    multiply_in_integers(model, row_sums, replace(PLAIN_AVX2, top_code=WITH_VNNI.top_code))
    compiled = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    result = compiled(np.ones((1, width), np.float32))[0]
    return bool(np.allclose(result, 127 * width, rtol=1e-3))
