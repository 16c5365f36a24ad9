"""Builds an OpenVINO Loop from a function that builds one of its steps, and the arithmetic that counts the steps."""

from collections.abc import Callable, Sequence
from typing import Any

import openvino as ov
import openvino.opset13 as ops

STEPS = 1  # the axis
ALONG_STEPS = (0, 1, 1, -1, STEPS)  # one slice at a time: the start, stride, size, end and axis


def build_loop(
    step: Callable[..., list[Any]],
    steps: Any,
    sliced: Sequence[Any],
    whole: Sequence[Any] = (),
    carried: Sequence[Any] = (),
) -> list[Any]:
    """Build a Loop of `steps` steps, and return its output, followed by the last value of each node of `carried`.

    `step` builds the body. It takes a slice along axis 1 of each node of `sliced`, then the nodes of `whole`, then the
    current values of `carried`. It returns a slice of the output, followed by the next values of `carried`.
    """
    slices = [_parameter_like(node, is_slice=True) for node in sliced]
    fixed, current = ([_parameter_like(node, is_slice=False) for node in nodes] for nodes in (whole, carried))
    parameters = [*slices, *fixed, *current]
    output, *following = (node.output(0) for node in step(*parameters))
    loop = ops.loop(steps, ops.constant(True))
    loop.set_function(ov.Model([ops.constant([True]).output(0), output, *following], parameters))
    loop.set_special_body_ports([-1, 0])  # The body takes no step's number, and its first result is the condition.
    for parameter, node in zip(slices, sliced, strict=True):
        loop.set_sliced_input(parameter, node.output(0), *ALONG_STEPS)
    for parameter, node in zip(fixed, whole, strict=True):
        loop.set_invariant_input(parameter, node.output(0))
    for parameter, node, after in zip(current, carried, following, strict=True):
        loop.set_merged_input(parameter, node.output(0), after)
    return [loop.get_concatenated_slices(output, *ALONG_STEPS), *(loop.get_iter_value(it, -1) for it in following)]


def _parameter_like(node: Any, is_slice: bool) -> Any:
    """Return a parameter with the type and the shape of the output of `node`, or of one step's slice of it."""
    shape = list(node.get_output_partial_shape(0))
    if is_slice:
        shape[STEPS] = ov.Dimension(1)
    return ops.parameter(ov.PartialShape(shape), node.get_element_type())


def divided_up(number: Any, divisor: Any) -> Any:
    """Build the division of two positive whole numbers, rounded up."""
    return ops.add(ops.divide(ops.subtract(number, 1), divisor), 1)


def count_to(stop: Any) -> Any:
    """Build the whole numbers from zero to just below `stop`, which is a vector of one number."""
    return ops.range(0, ops.squeeze(stop, 0), 1, "i64")


def length_of(rows: Any, axis: int) -> Any:
    """Build the length of an axis, as a vector of one number. It is a constant if the length is static."""
    length = rows.get_output_partial_shape(0)[axis]
    return ops.constant([length.get_length()]) if length.is_static else ops.gather(ops.shape_of(rows), [axis], 0)
