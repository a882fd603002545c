"""Refusals, in Telegram's own words."""

from bot.sandbox.wire import Json, present

QUERY_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class ApiError(Exception):
    """A refused call. The HTTP status equals the code."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def wire(self) -> Json:
        return present(
            ok=False, error_code=self.code, description=self.description, parameters=self.parameters or None
        )


class Unsupported(ApiError):
    """Something that Telegram might let pass, but that the sandbox cannot vouch for."""

    def __init__(self, what: str) -> None:
        super().__init__(400, f"Bad Request: the sandbox refuses {what}")


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
