import pytest
from servers import serving_here


@pytest.fixture(scope="module")
def client(exact):
    with serving_here(exact("tiny-monet")) as client:
        yield client
