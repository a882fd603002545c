"""Logs on standard error: JSON lines, or readable lines on a terminal, with secrets taken out."""

import logging
import re
import sys
import threading
from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import TextIO
from urllib.parse import quote, quote_plus

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from bot.config import Settings
from bot.database_url import DatabaseUrl

_HIDDEN = "[hidden]"
# These log a line for every update, request or migration step.
_CHATTY_LOGGERS = ("aiogram.event", "aiohttp.access", "alembic", "numba", "PIL", "sqlalchemy")
_PRIVATE_BY_SHAPE = (
    r"[0-9]{5,16}(?::|%3A)[A-Za-z0-9_-]{30,}",
    # A Mini App's launch data signs its person in for two days: whole, inside an address, or just its hash.
    r'(?<![^\s"])[^\s"]*?(?:auth_date(?:=|%3D|%253D)|tgWebAppData=)[^\s"]*',
    r"\bhash\W{1,6}[0-9a-f]{64}",
    # Postgres and asyncpg quote the offending row or value, which may hold cards and names.
    r"(?<=DETAIL:  )(?s:.*?)(?=\n[ |]*(?:\[SQL: |The above exception|During handling)|\Z)",
    r"(?<=invalid input for query argument ).*",
    r"(?<=invalid input syntax for type ).*",
)


class Redactor:
    """Takes out the given secrets, anything shaped like a token or launch data, and quoted database rows."""

    def __init__(self, secrets: Iterable[str]) -> None:
        spellings = {
            spelling
            for secret in secrets
            if secret
            for spelling in (secret, quote(secret, safe=""), quote_plus(secret), repr(secret)[1:-1])
        }
        longest_first = sorted(spellings, key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(re.escape, longest_first), *_PRIVATE_BY_SHAPE]))

    def __call__(self, _logger: WrappedLogger, _method: str, entry: EventDict) -> EventDict:
        return {key: self._clean(value) for key, value in entry.items()}

    def _clean(self, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, Mapping):
            return {self._clean(str(key)): self._clean(item) for key, item in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            return [self._clean(item) for item in value]
        return self._pattern.sub(_HIDDEN, repr(value) if isinstance(value, BaseException) else str(value))


def configure_logging(settings: Settings, stream: TextIO | None = None) -> None:
    """Sends structlog, the standard library's logging, warnings and uncaught errors down one path."""
    stream = stream or sys.stderr
    renderer: Processor = (
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
        if stream.isatty()
        else structlog.processors.JSONRenderer()
    )
    handler = logging.StreamHandler(stream)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.contextvars.merge_contextvars,
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.format_exc_info,
                Redactor(_secrets(settings)),
                structlog.processors.TimeStamper(fmt="iso"),
                renderer,
            ]
        )
    )
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(handlers=[handler], level=level, force=True)
    logging.captureWarnings(True)
    # Otherwise a badly formed log call prints its arguments straight to standard error.
    logging.raiseExceptions = False
    for name in _CHATTY_LOGGERS:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda hook: _log_uncaught(hook.exc_type, hook.exc_value, hook.exc_traceback)


def _secrets(settings: Settings) -> list[str]:
    secrets = [value.get_secret_value() for value in (settings.bot_token, settings.webhook_secret) if value]
    if settings.database_dsn:
        secrets += [settings.database_dsn, DatabaseUrl.parse(settings.database_dsn).password]
    if settings.named_proxy:
        secrets += settings.named_proxy.secrets
    return secrets


def _log_uncaught(_kind: type[BaseException], error: BaseException | None, _at: TracebackType | None) -> None:
    logging.getLogger("bot").critical("uncaught error", exc_info=error)
