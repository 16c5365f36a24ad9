"""Which format each weight is stored in."""

import openvino as ov
from torch import nn

from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.quantization.rounding import INT4_GROUPS
from monet_ov.manifest import WeightFormat

TYPES = {"int4": ov.Type.i4, "int8": ov.Type.i8, "fp16": ov.Type.f16, "fp32": ov.Type.f32}


def format_of(checkpoint: Checkpoint, name: str, chosen: WeightFormat) -> WeightFormat:
    """Only matrices are compressed, and only those of the decoder's layers go down to INT4."""
    shape = checkpoint.skeleton.get_parameter(name).shape
    module = checkpoint.skeleton.get_submodule(name.rpartition(".")[0])
    is_position_table = isinstance(module, nn.Embedding) and name != checkpoint.embeddings_name
    if len(shape) != 2 or is_position_table:
        return "fp32"
    takes_int4 = name.startswith(f"{checkpoint.model.decoder_path}.layers.") and shape[1] % INT4_GROUPS[-1] == 0
    return "int8" if chosen == "int4" and not takes_int4 else chosen


def stored_bytes(checkpoint: Checkpoint, chosen: WeightFormat) -> int:
    weights = checkpoint.skeleton.named_parameters()
    return int(sum(each.numel() * TYPES[format_of(checkpoint, name, chosen)].bitwidth for name, each in weights) // 8)
