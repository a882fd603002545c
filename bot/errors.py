"""Errors that are the host's to fix."""


class SetupError(Exception):
    """Stops a command. The message is one line that says what to do, and holds no secret."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(line.strip() for line in message.splitlines()))
