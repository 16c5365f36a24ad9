"""Scores a model on a multiple-choice set."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from monet_ov.errors import MonetError
from monet_ov.jobs.questions import Question, read_questions
from monet_ov.jobs.runner import Job, Row, Worker, key_of, read_rows, run_jobs


def choice_in(answer: str | None, choices: Mapping[str, str]) -> str | None:
    """The letter that `A`, `(A) red`, `a.`, `\\text{A}` or `red` picks, if it picks one."""
    text = re.sub(r"\\[a-z]+|[{}*$\\]", "", answer or "").strip()
    text = re.sub(r"(?i)^(the )?(correct )?(answer|option|choice)( is)?[:\s]+", "", text)
    by_text = [letter for letter, choice in choices.items() if _plain(choice) == _plain(text)]
    if len(by_text) == 1 and text not in choices:
        return by_text[0]
    # In "A red car", "A" is a word; in "A red" with the choice red, it is the letter.
    match = re.fullmatch(r"(?s)[(\[]?([A-Za-z])(?:([.:)\]]+)\s*|\s+|$)(.*)", text)
    if not match or (letter := match[1].upper()) not in choices:
        return None
    rest = _plain(match[3])
    names_another = re.search(r"\([A-Z]\)", match[3]) and rest != _plain(choices[letter])
    return letter if rest in ("", _plain(choices[letter])) or (match[2] and not names_another) else None


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).strip(".:()- ") if not re.match(r"-\d", text) else text.rstrip(".")


def evaluate(worker: Worker, dataset: Path, output: Path, limit: int | None) -> dict[str, Any]:
    questions = _checked_questions(dataset, limit)
    _check_earlier_rows(output, questions)
    answer = worker.load()
    ask_for_box = worker.options.get("preset") != "monet"  # Its system prompt asks already.

    def answer_all(jobs: Iterator[Job]) -> Iterator[Row]:
        return (_graded(answer(job), questions[job.id]) for job in jobs)

    jobs = (
        Job(each.index, {"prompt": each.prompt(ask_for_box), "images": each.images})
        for each in islice(read_questions(dataset), limit)
    )
    # Graded afresh, since the set's answers may have been corrected after a row was written.
    rows = [_graded(row, questions[row["id"]]) for row in run_jobs(list(questions), jobs, answer_all, output)]
    replies = [row for row in rows if "error" not in row]
    return _score(rows) | {
        "unparsed": sum(row["predicted"] is None for row in replies),
        "failed": len(rows) - len(replies),
        "cut_off": sum(row["finish_reason"] == "length" for row in replies),
        "latent_share": sum(bool(row["latent_steps"]) for row in replies) / max(1, len(replies)),
        "categories": {
            category: _score([row for row in rows if row["category"] == category])
            for category in sorted({row["category"] for row in rows})
        },
    }


def _checked_questions(dataset: Path, limit: int | None) -> dict[str, Question]:
    """Without their pictures."""
    questions = [replace(each, images=[]) for each in islice(read_questions(dataset, share_pictures=False), limit)]
    if not questions:
        raise MonetError(f"{dataset} has no questions.")
    [(index, count)] = Counter(question.index for question in questions).most_common(1)
    if count > 1:
        raise MonetError(f"{dataset} has a duplicate index, {index}. Give each row its own.")
    for question in questions:
        if not question.text:
            raise MonetError(f"Row {question.index} of {dataset} has an empty question.")
        if choice_in(question.answer, question.choices) is None:
            raise MonetError(
                f"The answer of row {question.index} in {dataset}, {question.answer!r:.40}, is none of its choices."
            )
    return {question.index: question for question in questions}


def _check_earlier_rows(output: Path, questions: dict[str, Question]) -> None:
    texts = {key_of(index): question.text for index, question in questions.items()}
    for row in read_rows(output):
        if key_of(row["id"]) in texts and row.get("question") != texts[key_of(row["id"])]:
            raise MonetError(f"{output} holds the results of another set. Choose another --output.")


def _graded(row: Row, question: Question) -> Row:
    expected = choice_in(question.answer, question.choices)
    predicted = choice_in(row.get("answer") or row.get("text"), question.choices)
    return row | {
        "question": question.text,
        "choices": question.choices,
        "category": question.category,
        "expected": expected,
        "predicted": predicted,
        "correct": predicted == expected,
    }


def _score(rows: list[Row]) -> dict[str, Any]:
    correct = sum(row["correct"] for row in rows)
    return {"total": len(rows), "correct": correct, "accuracy": correct / len(rows)}
