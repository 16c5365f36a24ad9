"""What each weight format costs in accuracy, on the published SmolVLM-256M with real photos and rendered invoices."""

import argparse
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import report
import torch
from invoices import invoice
from optimum.intel.utils.import_utils import is_transformers_version
from PIL import Image
from skimage import data
from transformers import AutoModelForImageTextToText, AutoProcessor
from workspace import SMOLVLM, Workspace, record

import monet_ov
from monet_ov.inputs.messages import read_turns
from monet_ov.manifest import read_manifest

PHOTOS = ["astronaut", "brick", "camera", "chelsea", "clock", "coffee", "coins", "grass", "hubble_deep_field"]
PHOTOS += ["gravel", "immunohistochemistry", "moon", "page", "retina", "rocket", "text"]
INVOICES = 16
DESCRIBE, READ = "Describe this picture in detail.", "Write out all the text in this document."
OPTIONS: dict[str, Any] = {"max_pixels": 512 * 512, "max_tokens": 200}  # one tile
VERIFY_STEPS = 32


@dataclass
class Sample:
    image: Image.Image
    prompt: str
    fields: list[str]  # what is written on it
    reply_ids: list[int]  # in float32; every contender is fed this reply


@dataclass
class Outcome:
    features: np.ndarray  # [tokens, hidden]
    logits: np.ndarray  # [reply tokens, vocabulary]
    text: str = ""  # the contender's own reply, for a sample with fields


def make_samples(fp32: Path) -> list[Sample]:
    samples = [Sample(Image.fromarray(getattr(data, name)()).convert("RGB"), DESCRIBE, [], []) for name in PHOTOS]
    for image, fields in map(invoice, range(INVOICES)):
        samples.append(Sample(image, READ, [str(value) for value in fields.values()], []))
    with monet_ov.load(fp32, "CPU", exact=True) as model, ThreadPoolExecutor(8) as threads:
        replies = threads.map(lambda sample: model.generate(sample.prompt, [sample.image], **OPTIONS), samples)
        for sample, reply in zip(samples, replies, strict=True):
            sample.reply_ids = reply.token_ids
    return samples


def ours(folder: Path, samples: list[Sample]) -> Iterator[Outcome]:
    activations = "int8" if read_manifest(folder).calibration else "auto"  # as a full-size decoder has by default
    with monet_ov.load(folder, "CPU", activations=activations) as model, ThreadPoolExecutor(8) as threads:
        engine = model._engine

        def run(sample: Sample) -> Outcome:
            text = model.generate(sample.prompt, [sample.image], **OPTIONS).text if sample.fields else ""
            given = engine.build_input(read_turns(sample.prompt, [sample.image]), engine.options(OPTIONS))
            for token in sample.reply_ids[:-1]:
                given.append(token)
            logits = engine.runtime.logits(engine.hidden_states(given, last=len(sample.reply_ids)))
            return Outcome(engine.features(given.visuals[0]), logits, text)

        yield from threads.map(run, samples)


@torch.no_grad()
def theirs(model: Any, samples: list[Sample], is_source: bool = False) -> Iterator[Outcome]:
    """Stock transformers, or optimum-intel, which has the same interface."""
    processor = AutoProcessor.from_pretrained(SMOLVLM, use_fast=False)
    for sample in samples:
        message = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": sample.prompt}]}
        prompt = processor.apply_chat_template([message], add_generation_prompt=True)
        inputs = processor(text=[prompt], images=[sample.image], do_image_splitting=False, return_tensors="pt")
        ids = torch.cat([inputs.input_ids, torch.tensor([sample.reply_ids[:-1]], dtype=torch.long)], 1)
        whole = {**inputs, "input_ids": ids, "attention_mask": torch.ones_like(ids)}
        reply_ids = sample.reply_ids
        if is_source:
            output = model(**whole)
            features, logits = output.image_hidden_states[0].numpy(), output.logits
        else:
            embeddings, *_ = model.get_multimodal_embeddings(**whole)
            features = np.asarray(embeddings[ids == processor.image_token_id])
            positions = torch.arange(ids.shape[1])[None]
            logits = model.language_model(None, whole["attention_mask"], None, positions, embeddings).logits
            if sample.fields:
                output = model.generate(**inputs, max_new_tokens=OPTIONS["max_tokens"], do_sample=False)
                reply_ids = output[0, inputs.input_ids.shape[1] :]
        yield Outcome(features, logits[0, -len(sample.reply_ids) :].numpy().copy(), processor.decode(reply_ids))


def load_peer(folder: Path) -> Any:
    """Under transformers 4.55 and later, optimum-intel looks the tower's positions up one row off. Spare it that."""
    from optimum.intel.openvino import modeling_visual_language as modeling

    modeling.is_transformers_version = lambda *test: test == ("<", "4.55") or is_transformers_version(*test)
    return modeling.OVModelForVisualCausalLM.from_pretrained(folder)


def distances(rows: np.ndarray, source: np.ndarray) -> np.ndarray:
    return np.linalg.norm(rows - source, axis=1) / np.linalg.norm(source, axis=1)


def compare(samples: list[Sample], outcomes: Iterator[Outcome], sources: list[Outcome]) -> dict[str, float]:
    agreements, divergences, feature_errors, logit_errors, fields_read = [], [], [], [], []
    for sample, outcome, source in zip(samples, outcomes, sources, strict=True):
        log_probs, source_log_probs = (torch.from_numpy(each.logits).log_softmax(-1) for each in (outcome, source))
        agreements += (log_probs.argmax(-1) == source_log_probs.argmax(-1)).tolist()
        divergences += (source_log_probs.exp() * (source_log_probs - log_probs)).sum(-1).tolist()
        feature_errors.append(distances(outcome.features, source.features).mean())
        fields_read += [field in outcome.text for field in sample.fields]
        # What `verify` would report for a reply of any length up to its own.
        centred = (each.logits - each.logits.mean(1, keepdims=True) for each in (outcome, source))
        steps = distances(*centred)[:VERIFY_STEPS]
        logit_errors.append((steps.cumsum() / np.arange(1, len(steps) + 1)).max())
    return {
        "agreement": float(np.mean(agreements)),
        "kl": float(np.mean(divergences)),
        "feature_error": float(np.mean(feature_errors)),
        "worst_feature_error": float(np.max(feature_errors)),
        "worst_logit_error": float(np.max(logit_errors)),
        "fields_read": sum(fields_read),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    space = Workspace(parser.parse_args().workspace)
    folders = {name: space.export("smolvlm", name) for name in ("int8", "int4", "fp16", "fp32")}
    samples = make_samples(folders["fp32"])
    stock = AutoModelForImageTextToText.from_pretrained(SMOLVLM, dtype=torch.float32)
    sources = list(theirs(stock, samples, is_source=True))
    formats = {"transformers, float32": compare(samples, iter(sources), sources)}
    for name, folder in folders.items():
        formats[f"monet-ov {name}"] = compare(samples, ours(folder, samples), sources)
        print(name, formats[f"monet-ov {name}"], flush=True)
        if name.startswith("int"):
            peer = load_peer(space.peer_export("smolvlm", name))
            formats[f"optimum-intel {name}"] = compare(samples, theirs(peer, samples), sources)
    totals = {
        "tokens": sum(len(sample.reply_ids) for sample in samples),
        "fields": sum(len(sample.fields) for sample in samples),
    }
    record("quality", totals | {"formats": formats})
    report.main()


if __name__ == "__main__":
    main()
