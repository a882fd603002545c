"""The checks that post nothing and change nothing."""

from datetime import timedelta
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram import exceptions as telegram
from sqlalchemy import exc, text

from bot.clock import Clock
from bot.config import Settings
from bot.doctor.report import Report
from bot.errors import SetupError
from bot.storage.database import Database
from bot.storage.migrate import known_revisions, usable_home

TELEGRAM_CALLS_PER_MINUTE = 20
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
_RECENT = timedelta(minutes=10)


def check_budgets(report: Report, settings: Settings) -> None:
    group, private = settings.group_calls_per_minute, settings.private_calls_per_minute
    budgets = f"{group} calls a minute to a group, {private} to a private chat"
    if max(group, private) > TELEGRAM_CALLS_PER_MINUTE:
        report.note(
            "Settings",
            f"{budgets}. Telegram may refuse more than {TELEGRAM_CALLS_PER_MINUTE}, which freezes tables. "
            "Unset DEBERTZ_GROUP_CALLS_PER_MINUTE and DEBERTZ_PRIVATE_CALLS_PER_MINUTE.",
        )
    else:
        report.ok("Settings", f"{budgets}, ephemeral budget {settings.ephemeral_budget}.")


async def check_database(report: Report, database: Database) -> None:
    try:
        async with database.engine.connect() as connection:
            rows = await connection.execute(text("SELECT name, setting FROM pg_settings"))
            server = {row.name: row.setting for row in rows}
            may_create = await connection.scalar(
                text("SELECT has_schema_privilege(current_schema(), 'CREATE')")
            )
            revision = (await usable_home(connection)).revision
    except exc.DBAPIError as error:
        raise SetupError(f"{str(error.orig).splitlines()[0]}. Check the user in DATABASE_URL.") from None
    report.ok("Database", f"Postgres {server['server_version'].split()[0]} at {database.location}.")
    for name in ("fsync", "synchronous_commit"):
        if server[name] == "off":
            report.note("Database", f"{name} is off, so a power cut can lose moves. Turn it on.")
    if server["server_encoding"] != "UTF8":
        report.fault("Database", "it cannot hold every name and suit. Create it with ENCODING 'UTF8'.")
    if server["transaction_read_only"] == "on":
        report.fault("Database", "it is read-only. Point DATABASE_URL at the primary server.")
    if revision == known_revisions()[-1]:
        report.ok("Schema", f"up to date at {revision}.")
    elif may_create:
        report.note("Schema", "`debertz run` will " + ("migrate it." if revision else "create it."))
    else:
        report.fault("Schema", "the bot's user may not create tables. Make it the database's owner.")


async def check_account(report: Report, bot: Bot) -> None:
    me = await bot.me()
    report.ok("Token", f"it belongs to @{me.username}.")
    if me.can_join_groups is False:
        report.fault("Groups", "nobody can add the bot to one. Send /setjoingroups to @BotFather: Enable.")
    elif me.can_read_all_group_messages:
        report.note(
            "Groups",
            "the bot gets every message in every group, and uses them only to keep hands in sight. "
            "To stop that, send /setprivacy to @BotFather: Enable.",
        )
    else:
        report.ok("Groups", "the bot can be added, and privacy mode is on.")


async def check_webhook(report: Report, bot: Bot, settings: Settings, clock: Clock) -> None:
    info = await bot.get_webhook_info()
    waiting = f"Updates waiting: {info.pending_update_count}."
    wanted = urlsplit(settings.webhook_url or "")
    if (
        wanted.scheme
        and not settings.telegram_api_url
        and (wanted.scheme != "https" or wanted.port not in _WEBHOOK_PORTS)
    ):
        report.fault(
            "Webhook", "Telegram calls only https on ports 443, 80, 88 and 8443. Correct WEBHOOK_URL."
        )
    elif info.url and info.url != settings.webhook_url:
        # Only the host is named: other programs keep their secret in the path.
        report.fault(
            "Webhook",
            f"Telegram sends updates to an address at {urlsplit(info.url).hostname} that is not WEBHOOK_URL. "
            "Stop whatever uses this token there; `debertz run` then takes the updates over.",
        )
    elif not settings.webhook_url:
        report.ok("Webhook", f"none, so the bot polls. {waiting}")
    elif not info.url:
        report.note("Webhook", "not registered yet. `debertz run` does that.")
    elif info.last_error_date and (info.pending_update_count or clock.now() - info.last_error_date < _RECENT):
        report.fault(
            "Webhook",
            f"Telegram could not deliver at {info.last_error_date:%Y-%m-%d %H:%M} UTC "
            f"({info.last_error_message}). {waiting} "
            f"Check that the bot runs and that the proxy passes WEBHOOK_URL to port {settings.port}.",
        )
    else:
        report.ok("Webhook", f"registered. {waiting}")


async def check_allowed_chats(report: Report, bot: Bot, settings: Settings) -> None:
    for chat_id in sorted(settings.allowed_chats or ()):
        try:
            await bot.get_chat_member_count(chat_id)
        except (
            telegram.TelegramBadRequest,
            telegram.TelegramForbiddenError,
            telegram.TelegramMigrateToChat,
        ) as error:
            report.fault("DEBERTZ_ALLOWED_CHATS", f"{chat_id}: {explain(error)}")
        else:
            report.ok("DEBERTZ_ALLOWED_CHATS", f"the bot is in {chat_id}.")


def explain(error: telegram.AiogramError) -> str:
    """What went wrong and what to do, in one line."""
    match error:
        case telegram.TelegramUnauthorizedError() | telegram.TelegramNotFound():
            return "BOT_TOKEN was refused. Send /token to @BotFather for the current one."
        case telegram.TelegramMigrateToChat():
            return f"the group has become a supergroup. Use its new id, {error.migrate_to_chat_id}."
        case telegram.TelegramConflictError():
            return "another program is fetching this bot's updates. Stop it first."
        case telegram.TelegramRetryAfter():
            return f"it asks for a pause. Try again in {error.retry_after} s."
        case telegram.TelegramBadRequest() | telegram.TelegramForbiddenError():
            return f"{error.message}. Check the chat's id, and that the bot is in it and may write there."
        case telegram.TelegramAPIError():
            return f"no proper answer ({error.message}). Check the network and TELEGRAM_API_URL."
        case _:
            return "the answer is not a Bot API server's. Check TELEGRAM_API_URL."
