"""Benchmark sets of drawn scenes, whose answers are known by construction."""

import base64
import csv
import random

import scenes
from helpers import encoded

HEADER = ["index", "question", *"ABCDEF", "answer", "category", "image"]


def drawn_rows(count):
    rng = random.Random(0)
    for index in range(count):
        shapes = scenes.place_shapes(rng, (224, 168), 2)
        question, _, target = scenes.latent_question(rng, shapes)
        image = base64.b64encode(encoded(scenes.draw(rng, (224, 168), shapes))).decode()
        answer = "ABCDEF"[list(scenes.COLORS).index(target.color)]
        yield [index, question.partition(" Put")[0], *scenes.COLORS, answer, ["côté", "other"][index % 2], image]


def write_table(path, rows, header=HEADER, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **{"delimiter": "\t", "lineterminator": "\n"} | dialect).writerows([header, *rows])
    return path
