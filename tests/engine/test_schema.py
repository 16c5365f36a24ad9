import pytest
from helpers import CASES, ask

from monet_ov import MonetError

COLOUR = {
    "type": "object",
    "properties": {"colour": {"enum": ["red", "blue"]}},
    "required": ["colour"],
    "additionalProperties": False,
}


def test_latent_spans_stay_unconstrained(monet):
    reply = ask(monet, CASES["latent-1"], json_schema=COLOUR, force_latent=True)
    assert reply.data in ({"colour": "red"}, {"colour": "blue"})
    assert reply.text.startswith("<latent>")


@pytest.mark.parametrize("name", ["count-1", "click-1"])
def test_data_is_there_unless_the_reply_was_cut_off(exact, name):
    model = exact(CASES[name]["fixture"])
    assert ask(model, CASES[name], json_schema={"const": [1, "é"]}).data == [1, "é"]
    cut = ask(model, CASES[name], json_schema=COLOUR, max_tokens=3)
    assert (cut.data, cut.finish_reason) == (None, "length")


@pytest.mark.parametrize(
    "schema", [{"type": "colour"}, {"type": "integer", "minimum": 2, "maximum": 1}, {"const": {1j}}]
)
def test_a_bad_schema_fails_at_the_call(monet, schema):
    with pytest.raises(MonetError, match="JSON schema"):
        monet.stream("Hi", json_schema=schema)
