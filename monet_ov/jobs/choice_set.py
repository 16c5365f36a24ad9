"""Asks and grades a multiple-choice set."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from monet_ov.errors import MonetError
from monet_ov.inputs.batch_rows import Job, Row, Source, digest_of, key_of
from monet_ov.jobs.grading import choice_in, choice_of
from monet_ov.jobs.questions import Question, read_questions
from monet_ov.jobs.results import Results
from monet_ov.jobs.worker import Worker


class ChoiceSet:
    def __init__(self, source: Source, worker: Worker, limit: int | None) -> None:
        self._source = source
        self._limit = limit
        self._questions = _checked_questions(source, limit)
        self.worker = worker

    def jobs(self) -> Iterator[Job]:
        ask_for_box = self.worker.options.get("preset") != "monet"  # Its system prompt asks already.
        for each in islice(read_questions(self._source), self._limit):
            files = [str(self._source.folder / path) for path in each.image_paths]
            yield Job(
                id=each.index,
                digest=digest_of([each.hint, each.text, each.choices, each.images, each.image_paths]),
                request={"prompt": each.prompt(ask_for_box), "images": [*each.images, *files]},
                files=files,
            )

    def check_earlier_rows(self, results: Results) -> None:
        """Also for rows of the first release, which have no provenance."""
        asked = {key_of(index): (each.text, each.choices) for index, each in self._questions.items()}
        for row in results:
            stored = row.get("question"), row.get("choices")
            if asked.get(key_of(row["id"]), stored) != stored:
                raise MonetError(f"{results} holds the results of another set. Choose another --output.")

    def graded(self, row: Row) -> Row:
        question = self._questions[row["id"]]
        expected = choice_in(question.answer, question.choices)
        predicted = choice_of(row.get("answer"), row.get("text", ""), question.choices)
        return row | {
            "question": question.text,
            "choices": question.choices,
            "category": question.category,
            "expected": expected,
            "predicted": predicted,
            "correct": predicted == expected,
        }


def _checked_questions(source: Source, limit: int | None) -> dict[str, Question]:
    """Without their pictures."""
    questions = [replace(each, images=[]) for each in islice(read_questions(source, share_pictures=False), limit)]
    if not questions:
        raise MonetError(f"{source} has no questions.")
    [(index, count)] = Counter(question.index for question in questions).most_common(1)
    if count > 1:
        raise MonetError(f"{source} has a duplicate index, {index}. Give each row its own.")
    for question in questions:
        if not question.text:
            raise MonetError(f"Row {question.index} of {source} has an empty question.")
        if choice_in(question.answer, question.choices) is None:
            raise MonetError(
                f"The answer of row {question.index} in {source}, {question.answer!r:.40}, is none of its choices."
            )
    return {question.index: question for question in questions}
