import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

import monet_ov
from monet_ov import samples

os.environ["TQDM_DISABLE"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"  # With two test processes, torch's threads would only wait for each other.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _throwaway_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """The folder of a sample checkpoint's export, made once."""

    @cache
    def export(name, weight_format):
        return monet_ov.export(samples.checkpoint(name), tmp_path_factory.mktemp(name), weight_format=weight_format)

    return lambda name="tiny-monet", weight_format="fp32": export(name, weight_format)


@pytest.fixture(scope="session")
def exact(exported):
    """A sample in float32, shared between tests."""
    return cache(lambda name: monet_ov.load(exported(name), "CPU", exact=True))


@pytest.fixture
def monet(exact):
    return exact("tiny-monet")


@pytest.fixture
def opencua(exact):
    return exact("tiny-opencua")


@pytest.fixture
def fresh(exported):
    """tiny-monet with empty caches."""
    with monet_ov.load(exported(), "CPU", exact=True) as model:
        yield model
