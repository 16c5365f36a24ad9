"""Reads which choice a reply picks."""

import re
from collections.abc import Mapping

from monet_ov.replies.reply import LATENT_MARK

STYLED = re.compile(r"\\(?:text\w{0,2}|math(?:rm|bf|it|sf)|boxed|mbox)\s*+\{([^{}]*+)\}")
LAYOUT = re.compile(r"\\(?:left|right|displaystyle|q?quad)\b|\\[,;:! ]|\\[()\[\]]|\*\*|[$`]")
LEAD_IN = r"(?:final |correct )?(?:answer|option|choice)(?: is)?[*\s]*+[:\uff1a]?[*\s]*+"


def choice_of(boxed: str | None, text: str, choices: Mapping[str, str]) -> str | None:
    """By the reply's box, or else its answer tags, its last stated answer, or its text after the last latent span."""
    if boxed:
        return choice_in(boxed, choices)
    before_span, _, after_span = text.rpartition("</think>")[2].rpartition(LATENT_MARK)
    text = f"{before_span}\n{after_span}".replace(LATENT_MARK, "\n")
    if "<answer>" in text:
        tagged, closed, _ = text.rpartition("<answer>")[2].partition("</answer>")
        return choice_in(tagged, choices) if closed else None
    stated = re.findall(r"(?i)\banswer[* ]*+(?:is\b[* ]*+:?|[:\uff1a])[*\s]*+(.+)", text)
    if stated:
        return choice_in(stated[-1], choices)
    return choice_in(after_span, choices) or choice_in(text, choices)


def choice_in(answer: str | None, choices: Mapping[str, str]) -> str | None:
    """The letter that `A`, `(A) red`, `a.`, `\\text{A}` or `red` picks, if it picks one alone."""
    text = _unstyled(answer or "")
    if text not in choices and (by_text := _by_text(text, choices)):
        return by_text
    text = re.sub(rf"(?i)^(?:the )?{LEAD_IN}(?<!\w)", "", text)
    if text.rstrip(".") not in choices and (by_text := _by_text(text, choices)):
        return by_text
    # In "A red car", "A" is a word; in "A red" with the choice red, it is the letter.
    match = re.fullmatch(r"(?s)[(\[{*]?([A-Za-z])(?:([.:)\]}*\uff09\u3002]++)\s*+|\s++|$)(.*)", text)
    if not match or match[1].upper() not in choices:
        return None
    letter = match[1].upper()
    rest = match[3].removeprefix("- ")
    if not rest or _comparable(rest) == _comparable(choices[letter]):
        return letter
    others = {*_letters_in(rest), _by_text(rest, choices)} & choices.keys() - {letter}
    return letter if match[2] and not others else None


def _by_text(text: str, choices: Mapping[str, str]) -> str | None:
    for form in (_unstyled, _comparable):
        matching = [letter for letter, choice in choices.items() if form(choice) == form(text)]
        if len(matching) == 1:
            return matching[0]
    return None


def _letters_in(text: str) -> list[str]:
    """Those that stand as a choice's: `B.`, `(B)`, `or B`. The word "A" does not."""
    marked = re.findall(r"(?<![\w'])([A-Z])(?=[.:)\]]|\s*+$)", text)
    joined = re.findall(r"(?:\bor|\band|[,/&])\s*+\(?(?:([B-Z])\b|([a-zA-Z])(?=[.,)]|$))", text)
    return [*marked, *("".join(letter).upper() for letter in joined)]


def _unstyled(text: str) -> str:
    """Without Markdown, or LaTeX that only sets the look. `\\sqrt` and the like carry meaning, and stay."""
    text = re.sub(r"\\([%$&#_])", r"\1", text)
    text = STYLED.sub(r"\1", STYLED.sub(r"\1", text))
    return re.sub(r"\\[dt]frac", r"\\frac", LAYOUT.sub(lambda found: " " * (found[0] == "\\ "), text)).strip()


def _comparable(text: str) -> str:
    plain = "".join(_unstyled(text).casefold().split()).rstrip(".:")
    return plain[1:-1] if plain[:1] + plain[-1:] in ("()", "{}", "**") else plain
