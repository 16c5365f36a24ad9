"""Tells the CPU plugin which of its kernels to use for an operation."""

from functools import cache
from typing import Any

from monet_ov.runtime.devices import core

VNNI_MATMUL = "cpu:brgemm_avx512"
_PRIORITY = "primitives_priority_0"
_CARRIER = """<net version="11"><layers>
<layer id="0" name="carrier" type="Parameter" version="opset1"><data shape="" element_type="f32"/>
<rt_info><attribute name="primitives_priority" version="0" value="{kernel}"/></rt_info>
<output><port id="0" precision="FP32"/></output></layer>
</layers></net>"""


def prefer_kernel(node: Any, kernel: str) -> None:
    node.set_rt_info(_priority(kernel), _PRIORITY)


@cache
def _priority(kernel: str) -> Any:
    """Python has no constructor for this attribute, so it is read from a graph that has it."""
    [carrier] = core().read_model(_CARRIER.format(kernel=kernel).encode()).get_parameters()
    return carrier.get_rt_info()[_PRIORITY]
