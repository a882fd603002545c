"""`debertz doctor`: checks a host's set-up, and measures what Telegram does not document."""

from collections.abc import Callable
from contextlib import AsyncExitStack

from aiogram.exceptions import AiogramError

from bot.clock import Clock, SystemClock
from bot.config import Settings
from bot.doctor import checks, mini_app
from bot.doctor.measure import measure_chat
from bot.doctor.report import Report
from bot.errors import SetupError
from bot.storage.database import open_database
from bot.telegram.client import new_bot
from bot.telegram.failures import proxy_fault

_ANSWER_SECONDS = 15


async def run_doctor(
    settings: Settings, chat_id: int | None, echo: Callable[[str], object], clock: Clock | None = None
) -> bool:
    """Prints a line for each finding, and returns whether nothing needs fixing."""
    clock = clock or SystemClock()
    report = Report(echo, settings)
    checks.check_budgets(report, settings)
    async with AsyncExitStack() as stack:
        database = None
        try:
            database = await stack.enter_async_context(
                open_database(settings.database_dsn, settings.data_dir)
            )
            await checks.check_database(report, database)
        except SetupError as error:
            report.fault("Database", str(error))
        if settings.app_url:
            await mini_app.check_address(report, settings, settings.app_url)
        try:
            _name_proxy(report, settings)
            bot = await stack.enter_async_context(new_bot(settings, _ANSWER_SECONDS))
            await checks.check_account(report, bot)
            if settings.app_url:
                await mini_app.check_main_app(report, bot, settings.app_url)
            await checks.check_webhook(report, bot, settings, clock)
            await checks.check_allowed_chats(report, bot, settings)
            if chat_id is not None:
                await measure_chat(report, bot, chat_id, database, clock)
        except SetupError as error:
            report.fault("Telegram", str(error))
        except AiogramError as error:
            if fault := proxy_fault(error):
                report.fault("Proxy", fault)
            else:
                report.fault("Telegram", checks.explain(error))
    return report.healthy


def _name_proxy(report: Report, settings: Settings) -> None:
    if proxy := settings.usable_proxy():
        report.note("Proxy", f"calls to Telegram go through {proxy}.")
    else:
        report.ok("Proxy", "none, so calls to Telegram go direct.")
