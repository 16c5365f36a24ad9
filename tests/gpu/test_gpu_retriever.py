"""Retrievers on OpenVINO's GPU plugin, which must return every position for late interaction. See test_gpu.py."""

import pytest
import random_retrievers
import torch
from helpers import copy_of, relative_error
from laptop import present
from safetensors.torch import load_file, save_file
from stock import noise

import monet_ov
from monet_ov import samples

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not present("GPU"), reason="no Intel GPU; see `make test-gpu`")]
FLOAT16_ERROR = 0.02  # of the worst token's vector, against float32 with the same weights


def test_each_tokens_vector_is_as_on_the_cpu(tmp_path, request, caplog):
    """It is tiny-monet with a projection, so that it shares the other tests' kernels."""
    source = copy_of("tiny-monet", tmp_path)
    projection = {"custom_text_proj.weight": torch.randn(128, 128, generator=torch.Generator().manual_seed(0))}
    save_file(load_file(source / "model.safetensors") | projection, source / "model.safetensors")
    export = monet_ov.export(source, tmp_path / "export")
    cpu = monet_ov.load(export, "CPU", exact=True)
    gpu = monet_ov.load(export, "GPU", cache_dir=request.config.cache.mkdir("gpu-kernels"))
    for prompt in [dict(prompt="", images=[samples.picture()]), dict(prompt="Which shape is red?", role="query")]:
        vectors = gpu.embed(**prompt)
        assert vectors.shape == (gpu.count_tokens(**prompt), 128)
        assert relative_error(vectors, cpu.embed(**prompt)) < FLOAT16_ERROR
    assert [gpu._engine.runtime.devices[part][:3] for part in ("vision", "decoder")] == ["GPU", "GPU"]
    assert "on CPU" not in caplog.text


@pytest.mark.parametrize("make", [random_retrievers.qwen3_embedding, random_retrievers.qwen3_reranker])
def test_qwen3s_scores_are_those_of_its_reference(tmp_path, request, make):
    published, query, documents = make(tmp_path / "source"), "Which shape is red?", [noise(160, 112), "A red circle."]
    export = monet_ov.export(published.folder, tmp_path / "export", weight_format="fp16")
    gpu = monet_ov.load(export, "GPU", cache_dir=request.config.cache.mkdir("gpu-kernels"))
    expected = [published.score(query, document) for document in documents]
    assert gpu.rank(query, documents) == pytest.approx(expected, abs=FLOAT16_ERROR)
    assert [gpu._engine.runtime.devices[part][:3] for part in ("vision", "decoder")] == ["GPU", "GPU"]
