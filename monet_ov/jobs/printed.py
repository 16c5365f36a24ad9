"""Parses dates and numbers from the text that a document prints. An ambiguous one is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any
from unicodedata import normalize

from monet_ov.errors import MonetError, needs_install, reported_as

with needs_install("extract", "schema"):
    from babel import Locale as Locale
    from babel import UnknownLocaleError
    from babel.numbers import NumberFormatError, get_decimal_symbol, parse_decimal

Value = date | Decimal
Readings = dict[str, Value]  # by the convention that gives each: a decimal mark, or an order of day and month

# Those whose months, and whose words for thousands and millions, are known without --locale.
LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "tr", "ru", "ja", "zh", "ko")
NUMBER_STYLES = [("en_US", ".", ","), ("en_IN", ".", ","), ("de_DE", ",", ".")]  # locale, decimal mark, group mark
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "dMy", "Mdy", "yMd"

DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{HYPHEN}\N{EN DASH}\N{EM DASH}", "-"))
GAP = "[ '\N{RIGHT SINGLE QUOTATION MARK}]"  # between groups of digits, in France and Switzerland
# The mark in "Rs.500" ends a word, and the one in "$.50" starts the number. "12,-" is a whole amount.
AMOUNT = re.compile(
    rf"(?P<before>\D*?)(?P<digits>(?:(?<![^\W\d])[.,])?\d(?:\d|(?:[.,]|{GAP})(?=\d))*)(?:[.,]-+)?(?P<after>\D*)"
)
# With 0 for the digits: -0, -$0, $-0, - 0, 0-, 0 € - and (0); not "Total - 0" or India's 0/-.
NEGATIVE = re.compile(r"^-|(?<![^\W\d] )-\W*0|-0|0[^/]*-$|\([^)]*0")
NUMERIC_DATE = re.compile(r"(?<!\d)(\d{4}|\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d?)(?!\d)")
TIME = re.compile(r"\d\d?:\d\d.*")


class Conventions:
    """How one document writes dates and numbers: as its unambiguous values show, or else as `locale` does."""

    def __init__(self, values: Iterable[tuple[str, str]], locale: Locale | None) -> None:
        """`values` are the document's: each a kind (date, number or integer) and its printed text."""
        self._locale = locale
        found = (_readings("date" if kind == "date" else "number", text, locale) for kind, text in values)
        self._shown = {name for readings in found if len(readings) == 1 for name in readings}
        self._local = {get_decimal_symbol(locale), _date_order(locale)} if locale else set()

    def parse(self, kind: str, text: str) -> Value:
        """Raises ValueError, which says why `text` has no value or more than one."""
        readings = _readings(kind, text, self._locale)
        if not readings:
            raise ValueError(f"{text!r} is not {'an' if kind == 'integer' else 'a'} {kind}")
        for conventions in (readings.keys(), self._shown, self._local):
            if len(values := {readings[name] for name in readings.keys() & conventions}) == 1:
                return values.pop()
        raise ValueError(f"{text!r} may be {' or '.join(map(str, dict.fromkeys(readings.values())))}; give --locale")


def read_locale(name: str | None) -> Locale | None:
    if name is None:
        return None
    with reported_as(f"--locale cannot be {name!r:.40}", ValueError, UnknownLocaleError, fix="Give one like de_DE."):
        locale = Locale.parse(name.replace("-", "_"))
    if (locale.language, locale.territory) == ("en", None):
        raise MonetError("--locale en does not say whether the day comes first. Give en_US, en_GB or the like.")
    return locale


def is_printed_in(value: str, page_text: str) -> bool:
    """Case, spacing and line breaks aside. 34,73 is not in 134,73."""
    characters = "".join(_plain(value).casefold().split())
    pattern = r"\s*".join(map(re.escape, characters))
    starts = r"(?<!\d)(?<!\d[.,])" * characters[:1].isdigit()
    ends = r"(?![.,]?\d)" * characters[-1:].isdigit()
    return bool(re.search(starts + pattern + ends, _plain(page_text).casefold()))


def _plain(text: str) -> str:
    return normalize("NFKC", text).translate(DASHES).strip()


@lru_cache(100_000)  # A table is written many times over.
def _readings(kind: str, text: str, locale: Locale | None) -> Readings:
    if kind == "date":
        return _date_readings(_plain(text), locale)
    if any(character.isnumeric() and not character.isdecimal() for character in text):  # 1½ and 10²
        return {}
    readings = _number_readings(_plain(text))
    return {mark: number for mark, number in readings.items() if kind == "number" or number == int(number)}


def _number_readings(text: str) -> dict[str, Decimal]:
    match = AMOUNT.fullmatch(text)
    if not match or set(re.findall(r"[^\W\d]+", match["after"].casefold())) & _multipliers():
        return {}
    before, digits, after = match["before"], match["digits"], match["after"]
    is_negative = bool(NEGATIVE.search(f"{before}0{after}"))
    readings = {}
    for locale, decimal_mark, group_mark in NUMBER_STYLES:
        if re.search(GAP, digits) and group_mark in digits:
            continue
        grouped = re.sub(GAP, group_mark, "0" + digits if digits[0] == decimal_mark else digits)
        with suppress(NumberFormatError, ArithmeticError):
            number = parse_decimal(grouped, locale, strict=True)
            readings[decimal_mark] = number.copy_negate() if is_negative else number
    return readings


@cache
def _multipliers() -> set[str]:
    """Words like the k of 1.2k, or Mio. Any other word beside a number is its currency or its unit."""
    patterns = (
        each.pattern
        for locale in map(Locale.parse, (*LANGUAGES, "en_IN"))
        for by_count in locale.compact_decimal_formats.values()
        for by_size in by_count.values()
        for each in by_size.values()
    )
    return {"bn", "mn", "lakh", "crore", "teur", *re.findall(r"[^\W\d]+", " ".join(patterns).casefold())}


def _date_readings(text: str, locale: Locale | None) -> Readings:
    text = TIME.sub("", text).rstrip("T, ")
    match = NUMERIC_DATE.search(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    if not match:
        written = _written_date(text, locale.language if locale else None)
        return {"written": written} if written else {}
    if re.search(r"\d", match.string[: match.start()] + match.string[match.end() :]):  # such as a range of dates
        return {}
    first, _, second, last = match.groups()
    if len(first) == 4:
        formats = {"ISO": "%Y %m %d"} if first[:2] in ("18", "19", "20", "21") or "-" in text else {}
    else:
        year = "%Y" if len(last) == 4 else "%y"
        formats = {DAY_FIRST: f"%d %m {year}", MONTH_FIRST: f"%m %d {year}"}
        if locale and _date_order(locale) == YEAR_FIRST and len(last) < 4:
            formats[YEAR_FIRST] = "%y %m %d"
    readings: Readings = {}
    for order, layout in formats.items():
        with suppress(ValueError):
            readings[order] = datetime.strptime(f"{first} {second} {last}", layout).date()
    return readings


def _written_date(text: str, language: str | None) -> date | None:
    from dateparser.data.languages_info import language_order
    from dateparser.date import DateDataParser

    text = text.rpartition(":")[2]  # "Date: 3 May 2020"
    # With three numbers, the month is one of them: only 2022年3月4日 and its like say which.
    if len(re.findall(r"\d+", text)) != 2 and not re.search("[月월]", text):
        return None
    languages = list(dict.fromkeys(each for each in (language, *LANGUAGES) if each in language_order))
    settings: Any = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "DATE_ORDER": "DMY"}
    if re.search("[年년]", text):
        settings["DATE_ORDER"] = "YMD"
    with suppress(ValueError, OverflowError):
        if parsed := DateDataParser(languages, use_given_order=True, settings=settings).get_date_data(text).date_obj:
            return date(parsed.year, parsed.month, parsed.day)
    return None


def _date_order(locale: Locale) -> str:
    return "".join(dict.fromkeys(re.findall("[dMy]", locale.date_formats["short"].pattern)))
