import datetime
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from monet_ov import MonetError
from monet_ov.jobs.printed import Conventions, is_printed_in, read_locale

LOCALES = ["en_US", "en_GB", "en_IN", "de_DE", "de_CH", "fr_FR", "es_ES", "it_IT", "nl_NL", "pt_BR", "sv_SE", "ja_JP"]


def parsed(kind, text, others=(), locale=None):
    return Conventions([(kind, each) for each in (text, *others)], read_locale(locale)).parse(kind, text)


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        ("34.73", ["34,73", "$34.73", "34,73 €", "EUR 34.73", "Total: 34.73.", "34.73 kg", "+34.73", "34,73%"]),
        ("1234.5", ["1.234,50", "1,234.50", "1 234,5", "1\u202f234,50\xa0€", "CHF 1'234.50", "1234.5"]),
        ("-12.5", ["-12.50", "\u221212,50", "12,50-", "($12.50)", "-$12.50", "12.50 € -"]),
        ("500", ["500,-", "500.\u2013", "Rs.500", "Rs. 500/-", "500 (net)", "Total - 500"]),
        ("0.123", ["0,123", "0.123", "$.123"]),
        ("1234567", ["1.234.567", "1,234,567", "12,34,567.00"]),
    ],
)
def test_numbers(value, texts):
    assert [parsed("number", text) for text in texts] == [Decimal(value)] * len(texts)


def test_dates():
    texts = ["28/11/2022", "11/28/2022", "28.11.22", "2022-11-28T10:00:00", "Nov. 28th, 2022", "28-Nov-22"]
    texts += ["Monday, 28 November 2022 14:30", "Date: 28 novembre 2022", "28. 11. 2022", "2022年11月28日", "20221128"]
    assert {parsed("date", text) for text in texts} == {datetime.date(2022, 11, 28)}
    assert parsed("date", "04/04/2022") == datetime.date(2022, 4, 4)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("number", ["1.2k", "3 Mio.", "5 million", "12 x 3", "1,2,3", "10-20", "1½", "1e5", "12 34", "none"]),
        ("integer", ["34,73", "1.5"]),
        (
            "date",
            ["29/02/2023", "31 Feb 2022", "March 2022", "today", "1/2/22 - 3/4/22", "1-3 May 2020", "2022", "2 days 3"],
        ),
    ],
)
def test_what_is_no_plain_value_is_refused(kind, texts):
    for text in texts:
        with pytest.raises(ValueError, match="is not a"):
            parsed(kind, text)


def test_an_ambiguous_value_is_settled_by_the_others_or_the_locale_or_not_at_all():
    april, march = datetime.date(2022, 4, 3), datetime.date(2022, 3, 4)
    assert parsed("date", "03/04/2022", ["28/04/2022"]) == parsed("date", "03/04/2022", locale="de-DE") == april
    assert parsed("date", "03/04/2022", ["04/28/2022"], "de_DE") == parsed("date", "3/4/22", locale="en_US") == march
    assert parsed("number", "1,234", ["5.00"]) == parsed("number", "1.234", locale="de_DE") == 1234
    assert parsed("number", "1,234", ["5,00", "7"]) == Decimal("1.234")
    assert parsed("integer", "1,234") == 1234
    for kind, text, others in [
        ("date", "03/04/2022", ["2022-04-28", "28 April 2022", "05/05/2022"]),
        ("date", "03.04.2022", ["28/04/2022", "04/28/2022"]),
        ("number", "1,234", ["12", "5,678"]),
    ]:
        with pytest.raises(ValueError, match=r"may be .* or .*--locale"):
            parsed(kind, text, others)


def test_a_count_says_nothing_about_the_decimal_mark():
    """Only as an integer is 1,234 unambiguous, and the model may have put a price there."""
    with pytest.raises(ValueError, match="may be"):
        Conventions([("integer", "1,234")], None).parse("number", "5,678")


@pytest.mark.parametrize("name", ["german", "xx_XX", "en", ""])
def test_a_bad_locale_is_refused(name):
    with pytest.raises(MonetError, match="--locale"):
        read_locale(name)


@given(
    st.sampled_from(LOCALES),
    st.dates(datetime.date(1990, 1, 1), datetime.date(2060, 1, 1)),
    st.sampled_from(["short", "medium", "long"]),
    st.decimals(-(10**7), 10**7, places=2),
)
def test_what_a_locale_prints_is_read_back(locale, day, style, amount):
    for kind, value, text in [
        ("date", day, format_date(day, style, locale)),
        ("number", amount, format_currency(amount, "EUR", locale=locale)),
    ]:
        assert parsed(kind, text, locale=locale) == value
        try:
            assert parsed(kind, text) == value
        except ValueError as error:
            assert (kind, day.day <= 12, "may be" in str(error)) == ("date", True, True)


def test_the_text_layer_holds_a_value_however_it_is_spaced():
    page = "Ofﬁce  GmbH\nTotal 1.134,73 EUR, No. 12."
    assert all(is_printed_in(value, page) for value in ["office gmbh total", "1.134,73EUR", "12", "EUR"])
    assert not any(is_printed_in(value, page) for value in ["134,73", "1.134", "1134.73", "2", "Ltd"])
