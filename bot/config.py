"""The settings, read from the environment and from `.env`."""

import ipaddress
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.database_url import DatabaseUrl
from bot.environment import Environment
from bot.errors import SetupError
from bot.proxy import NamedProxy, Proxy, usual_proxy

WEBHOOK_PORT = 8080
_TELEGRAM_URL = "https://api.telegram.org"
_NO_PROXY = "none"
_MONITORING_PATHS = ("/healthz", "/readyz", "/metrics")
_PLAIN_PATH = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*/?")
HOW_TO_GET_A_TOKEN = (
    "Send /newbot to @BotFather in Telegram, and put the token that it gives you in .env as BOT_TOKEN=..."
)


class Settings(BaseSettings):
    """Built directly, it holds only what it is given; `load_settings` fills it from the outside."""

    model_config = SettingsConfigDict(
        frozen=True, validate_by_name=True, hide_input_in_errors=True, allow_inf_nan=False
    )

    bot_token: SecretStr | None = Field(default=None, validation_alias="BOT_TOKEN")
    database_url: SecretStr | None = Field(default=None, validation_alias="DATABASE_URL")
    telegram_api_url: str | None = Field(default=None, validation_alias="TELEGRAM_API_URL")
    telegram_proxy: SecretStr | None = Field(default=None, validation_alias="TELEGRAM_PROXY")
    default_proxy: NamedProxy | None = None
    """What `load_settings` found in HTTPS_PROXY and its like."""
    webhook_url: str | None = Field(default=None, validation_alias="WEBHOOK_URL")
    webhook_secret: SecretStr | None = Field(default=None, validation_alias="WEBHOOK_SECRET")
    app_url: str | None = Field(default=None, validation_alias="DEBERTZ_APP_URL")
    host: str = Field(default="0.0.0.0", validation_alias="HOST")
    port: int | None = Field(
        default_factory=lambda earlier: (
            WEBHOOK_PORT if earlier.get("webhook_url") or earlier.get("app_url") else None
        ),
        ge=0,
        le=65535,
        validation_alias="PORT",
    )
    data_dir: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("debertz"), validation_alias="DEBERTZ_DATA_DIR"
    )
    group_calls_per_minute: int = Field(default=19, ge=1, validation_alias="DEBERTZ_GROUP_CALLS_PER_MINUTE")
    private_calls_per_minute: int = Field(
        default=19, ge=1, validation_alias="DEBERTZ_PRIVATE_CALLS_PER_MINUTE"
    )
    ephemeral_budget: Literal["auto", "shared", "separate"] = Field(
        default="auto", validation_alias="DEBERTZ_EPHEMERAL_BUDGET"
    )
    allowed_chats: Annotated[frozenset[int] | None, NoDecode] = Field(
        default=None, validation_alias="DEBERTZ_ALLOWED_CHATS"
    )
    pause_seconds: float = Field(default=1.0, ge=0, le=3600, validation_alias="DEBERTZ_PAUSE_SECONDS")
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", validation_alias="DEBERTZ_LOG_LEVEL"
    )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # A test or the demo must never pick up the host's real token or database.
        return (init_settings,)

    @property
    def database_dsn(self) -> str | None:
        """`DATABASE_URL` in the clear, or None for the embedded Postgres."""
        return self.database_url.get_secret_value() if self.database_url else None

    @property
    def app_path(self) -> str:
        """With no slash at its end, so it is empty for an app at the root of its host."""
        return _path_of(self.app_url)

    @property
    def named_proxy(self) -> NamedProxy | None:
        """The proxy that calls to Telegram are to take."""
        if _is_this_machine(urlsplit(self.telegram_api_url or _TELEGRAM_URL).hostname or ""):
            return None
        if self.telegram_proxy is None:
            return self.default_proxy
        if self.telegram_proxy.get_secret_value().lower() == _NO_PROXY:
            return None
        return NamedProxy("TELEGRAM_PROXY", self.telegram_proxy)

    def usable_proxy(self) -> Proxy | None:
        """A usual variable is checked only here, so that a bad one stops no command that would not use it."""
        if (named := self.named_proxy) is None:
            return None
        try:
            return Proxy.parse(named.address.get_secret_value(), named.variable)
        except ValueError as error:
            raise SetupError(
                f"{named.variable} {error}. Correct it, or set TELEGRAM_PROXY to a proxy or to {_NO_PROXY}."
            ) from None

    def require_token(self) -> str:
        if self.bot_token is None:
            raise SetupError(f"BOT_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")
        return self.bot_token.get_secret_value()

    @field_validator("bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("must be the whole token from @BotFather: digits, a colon, then letters")
        return token

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            DatabaseUrl.parse(url.get_secret_value())
        return url

    @field_validator("telegram_proxy")
    @classmethod
    def _check_proxy(cls, address: SecretStr | None) -> SecretStr | None:
        if address is not None and address.get_secret_value().lower() != _NO_PROXY:
            Proxy.parse(address.get_secret_value(), "TELEGRAM_PROXY")
        return address

    @field_validator("telegram_api_url", "webhook_url", "app_url")
    @classmethod
    def _check_web_address(cls, url: str | None) -> str | None:
        if url is not None and not _is_web_address(url):
            raise ValueError("must be a whole address, such as https://example.org/path")
        return url

    @field_validator("app_url")
    @classmethod
    def _check_app_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if re.search(r"[?#\s\\]", url) or "@" in parts.netloc:
            raise ValueError("must be a plain address, with no ?query, #fragment, password or spaces")
        if parts.hostname == "t.me":
            raise ValueError("must be the address of your own server, not a t.me link")
        if parts.scheme != "https" and not is_loopback(parts.hostname or ""):
            raise ValueError(
                "must begin with https://, since Telegram opens no other (http:// is for localhost)"
            )
        if not _PLAIN_PATH.fullmatch(parts.path):
            raise ValueError("must have a path of Latin letters, digits, - and _, such as /app")
        if _path_of(url) in _MONITORING_PATHS:
            raise ValueError(f"must have another path than {', '.join(_MONITORING_PATHS)}, such as /app")
        return parts.geturl()

    @field_validator("webhook_secret")
    @classmethod
    def _check_webhook_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("must be at most 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    @field_validator("ephemeral_budget", "log_level", mode="before")
    @classmethod
    def _ignore_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_chats(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if value.lower() == "all":
            return None
        ids = re.findall(r"[^\s,;\[\]]+", value)
        if not ids or not all(re.fullmatch(r"-?[0-9]{1,18}", chat) for chat in ids):
            raise ValueError("must be chat ids with commas between them, such as -1001234567890,-4567")
        return frozenset(map(int, ids))

    @model_validator(mode="after")
    def _require_secret_with_webhook(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError("WEBHOOK_URL needs a WEBHOOK_SECRET, such as `openssl rand -hex 32` prints")
        return self

    @model_validator(mode="after")
    def _keep_app_and_webhook_apart(self) -> Self:
        taken = (self.app_path, f"{self.app_path}/socket")
        if self.app_url and self.webhook_url and _path_of(self.webhook_url) in taken:
            raise ValueError(
                "DEBERTZ_APP_URL and WEBHOOK_URL need different paths, such as /app and /telegram"
            )
        return self


SETTING_NAMES = tuple(
    str(field.validation_alias) for field in Settings.model_fields.values() if field.validation_alias
)


def load_settings(env_file: Path = Path(".env"), only: Sequence[str] = SETTING_NAMES) -> Settings:
    """The environment wins over the file, and an empty value counts as unset in both.

    A slip that may have lost one of the settings in `only` is a `SetupError`.
    """
    environment = Environment(env_file, SETTING_NAMES)
    for slip in environment.slips():
        if slip.setting in only or set(only) >= set(SETTING_NAMES):
            raise SetupError(slip.complaint)
    values = environment.values
    try:
        settings = Settings.model_validate({name: values[name] for name in only if name in values})
    except ValidationError as error:
        raise SetupError(f"{_describe(error)}. Correct it in the environment or in {env_file}.") from None
    if "TELEGRAM_PROXY" not in only:
        return settings
    default_proxy = usual_proxy(values, settings.telegram_api_url or _TELEGRAM_URL)
    return settings.model_copy(update={"default_proxy": default_proxy})


def _describe(error: ValidationError) -> str:
    """Quotes no value: a secret may have been pasted into any setting."""
    sentences = []
    for problem in error.errors():
        if problem["type"] != "default_factory_not_called":
            complaint = re.sub(r"^(Value error,|Input) |, unable to parse.*", "", problem["msg"])
            sentences.append(f"{problem['loc'][0]} {complaint}" if problem["loc"] else complaint)
    return "; ".join(sentences)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _path_of(url: str | None) -> str:
    return urlsplit(url or "").path.rstrip("/")


def _is_this_machine(host: str) -> bool:
    return is_loopback(host.rstrip(".")) or host in ("0.0.0.0", "::") or host.endswith(".localhost")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
