"""A delta net's two operations as OpenVINO nodes, in the only forms that its plugins fuse.

The forms are those of OpenVINO's fuse_gated_delta_net.cpp and paged_causal_conv1d_fusion.cpp.
"""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.frontend import ConversionExtension

from monet_ov.patchers.delta_net import CAUSAL_CONVOLUTION, DELTA_RULE, UNIT_NORM_EPSILON

TIME = 2  # the axis, inside both
END = np.iinfo(np.int64).max


def _convolution(context: Any) -> list[Any]:
    inputs, weight, recent, kernel = map(context.get_input, range(4))
    last = ops.reshape(ops.negative(ops.convert(kernel, np.int64)), [1], special_zero=False)
    joined = ops.concat([recent, ops.transpose(inputs, [0, 2, 1])], -1)
    grouped = ops.unsqueeze(weight, 1)  # [channels, 1, 1, kernel]
    convolved = ops.group_convolution(joined, grouped, strides=[1], pads_begin=[0], pads_end=[0], dilations=[1])
    outputs = ops.transpose(ops.slice(convolved, [1], [END], [1], [TIME]), [0, 2, 1])
    return [outputs.output(0), ops.slice(joined, last, [END], [1], [TIME]).output(0)]


def _delta_rule(context: Any) -> list[Any]:
    query, key, value, log_decay, beta, state = map(context.get_input, range(6))
    query, key, value = (ops.transpose(each, [0, 2, 1, 3]) for each in (_unit_norm(query), _unit_norm(key), value))
    log_decay, beta = (ops.transpose(each, [0, 2, 1]) for each in (log_decay, beta))
    # The fusion does not match a constant scale.
    key_size = ops.convert(ops.gather(ops.shape_of(key), 3, 0), np.float32)
    query = ops.divide(query, ops.power(key_size, np.float32(0.5)))
    value_shape = ops.shape_of(value)

    body = _one_step()
    _, *sliced, state_in, outputs_in = body.get_parameters()
    _, state_out, outputs_out = (result.input_value(0) for result in body.get_results())
    loop = ops.loop(ops.convert(ops.gather(value_shape, TIME, 0), np.int32), ops.constant(True))
    loop.set_function(body)
    for parameter, whole in zip(sliced, (query, key, value, log_decay, beta), strict=True):
        loop.set_sliced_input(parameter, whole.output(0), 0, 1, 1, -1, TIME)
    loop.set_merged_input(state_in, state, state_out)
    loop.set_merged_input(outputs_in, ops.broadcast(np.float32(0), value_shape).output(0), outputs_out)
    loop.set_special_body_ports([0, 0])  # the step's number, and the condition
    outputs, last_state = loop.get_iter_value(outputs_out, -1), loop.get_iter_value(state_out, -1)
    return [ops.transpose(outputs, [0, 2, 1, 3]).output(0), last_state]


def _one_step() -> Any:
    step = ops.parameter([], np.int32)
    query, key, value = (ops.parameter([-1, -1, 1, -1], np.float32) for _ in range(3))  # [batch, heads, 1, size]
    log_decay, beta = (ops.parameter([-1, -1, 1], np.float32) for _ in range(2))
    state, outputs = (ops.parameter([-1] * 4, np.float32) for _ in range(2))

    def column(row: Any) -> Any:
        return ops.unsqueeze(ops.squeeze(row, TIME), -1)

    key_column = column(key)
    decayed = ops.multiply(state, ops.unsqueeze(ops.exp(log_decay), -1))
    recalled = ops.reduce_sum(ops.multiply(decayed, key_column), -2, keep_dims=False)
    correction = ops.multiply(ops.subtract(ops.squeeze(value, TIME), recalled), beta)
    updated = ops.add(decayed, ops.multiply(key_column, ops.unsqueeze(correction, -2)))
    output = ops.reduce_sum(ops.multiply(updated, column(query)), -2, keep_dims=True)
    written = ops.scatter_update(outputs, ops.unsqueeze(step, 0), output, TIME)
    parameters = [step, query, key, value, log_decay, beta, state, outputs]
    return ov.Model([ops.constant([True]), updated, written], parameters)


def _unit_norm(vectors: Any) -> Any:
    squared = ops.reduce_sum(ops.multiply(vectors, vectors), -1, keep_dims=True)
    return ops.multiply(vectors, ops.divide(np.float32(1), ops.sqrt(ops.add(squared, np.float32(UNIT_NORM_EPSILON)))))


CONVERSIONS = (ConversionExtension(CAUSAL_CONVOLUTION, _convolution), ConversionExtension(DELTA_RULE, _delta_rule))
