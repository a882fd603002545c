import pytest


@pytest.fixture(autouse=True)
def _compiled_once(compiled_search):
    """Or workers that come here together would each compile it."""
