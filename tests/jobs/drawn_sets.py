"""Benchmark sets of drawn scenes, whose answers are known by construction."""

import base64
import csv
import json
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


def drawn_screens(folder, count):
    """Screens at twice the size that the sample sees, each with an instruction and its target's box."""
    rng = random.Random(1)
    folder.mkdir(parents=True)
    for index in range(count):
        shapes = scenes.place_shapes(rng, (448, 252), 2)
        target = rng.choice(shapes)
        scenes.draw(rng, (448, 252), shapes, 2, window=True).save(folder / f"{index}.png")
        yield f"{index}.png", f"Click the {target.name}.", [2 * edge for edge in target.box]


def write_screenspot(folder, count, form="pro"):
    """A set as it is published. Returns each item's box; every fourth is put in a wrong place."""
    images = {"v1": "screenspot_imgs", "v2": "screenspotv2_image"}.get(form, "images")
    files, boxes = {}, []
    for index, (name, instruction, box) in enumerate(drawn_screens(folder / images, count)):
        if index % 4 == 3:
            box = [896 - box[2], 504 - box[3], 896 - box[0], 504 - box[1]]
        left, top, right, bottom = box
        kind, is_first_half = ["text", "icon"][index % 2], index < count / 2
        item = {"img_filename": name, "instruction": instruction}
        if form == "pro":
            file = f"annotations/{'editor' if is_first_half else 'viewer'}.json"
            item |= {"id": f"app_{index}", "bbox": box, "img_size": [896, 504], "ui_type": kind}
            item["group"] = "Dev" if is_first_half else "Office"
        else:
            file = f"screenspot_{'desktop' if is_first_half else 'web'}{'_v2' * (form == 'v2')}.json"
            item |= {"bbox": [left, top, right - left, bottom - top], "data_type": kind}
            item["data_source"] = "macos" if is_first_half else "shop"
        if form == "hub":
            item |= {"file_name": item.pop("img_filename"), "bbox": [left / 896, top / 504, right / 896, bottom / 504]}
        files.setdefault(folder / file, []).append(item)
        boxes.append(box)
    for path, items in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(items, indent=1))
    return boxes
