from tests.history.conftest import club  # noqa: F401
