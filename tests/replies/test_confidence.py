import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monet_ov.replies.confidence import leaf_confidence


def confidence(*tokens):
    return leaf_confidence([(text, math.log(probability)) for text, probability in tokens])


def test_a_leaf_gets_the_product_of_its_own_tokens():
    tokens = [('{"a', 0.1), ('/b~":', 0.1), (' "Caf', 0.5), ("", 0.8), ("é", 0.9), ('",', 0.7), (' "n": [', 0.1)]
    tokens += [("1", 0.6), ("2", 0.5), (",", 0.1), (" null", 0.4), (",", 0.1), ("[", 0.9), ("]", 0.3), ("]}", 0.1)]
    assert confidence(*tokens) == pytest.approx(
        {"/a~1b~0": 0.5 * 0.8 * 0.9, "/n/0": 0.6 * 0.5, "/n/1": 0.4, "/n/2": 0.9 * 0.3}
    )


def test_quotes_count_only_for_an_empty_string():
    tokens = [('["', 0.1), ("a", 0.5), ('",', 0.1), ('"', 0.8), ('",', 0.9), ('"', 0.1), ("b", 0.5), ('"]', 0.001)]
    assert confidence(*tokens) == pytest.approx({"/0": 0.5, "/1": 0.72, "/2": 0.5})


def test_a_token_that_opens_a_value_inside_a_character_counts():
    assert confidence(("[", 0.1), ("", 0.5), ('"한', 0.8), ('"', 0.9), ("]", 0.1)) == pytest.approx({"/0": 0.4})


def test_a_reply_that_is_one_value_has_the_empty_pointer():
    assert confidence(("tr", 0.5), ("ue", 0.5)) == pytest.approx({"": 0.25})


def test_a_reply_has_confidence_when_it_has_a_schema_and_logprobs(monet):
    schema = {"enum": ["red", "blue"]}
    reply = monet.generate("Which?", json_schema=schema, logprobs=0)
    opening, *spelling, closing, _stop = reply.logprobs
    assert opening.token == closing.token == '"'
    assert reply.confidence == pytest.approx({"": math.exp(sum(token.logprob for token in spelling))}, abs=0)
    assert monet.generate("Which?", json_schema=schema).confidence is None
    assert monet.generate("Which?", json_schema=schema, logprobs=0, max_tokens=1).confidence is None


def leaves(value, pointer=""):
    if not value or not isinstance(value, dict | list):
        return {pointer: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    names = ((str(key).replace("~", "~0").replace("/", "~1"), child) for key, child in children)
    return {key: leaf for name, child in names for key, leaf in leaves(child, f"{pointer}/{name}").items()}


TEXT = st.text('ab"\\:,{}[]/~ é\n')
SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT


@given(st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner)), st.sampled_from([None, 2]))
def test_with_a_token_for_each_character_a_leaf_scores_by_its_length(document, indent):
    text = json.dumps(document, indent=indent)
    expected = {
        pointer: 0.9 ** (len(json.dumps(leaf)) - (2 if leaf and isinstance(leaf, str) else 0))
        for pointer, leaf in leaves(document).items()
    }
    assert confidence(*((character, 0.9) for character in text)) == pytest.approx(expected)
