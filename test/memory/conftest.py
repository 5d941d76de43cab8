import pytest

from support.memories import Remembering


@pytest.fixture
def mind(models):
    return Remembering()
