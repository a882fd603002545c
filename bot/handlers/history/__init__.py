"""A player's own matches and figures, a group's table, and what a person may do with their data."""

from aiogram import Router

from bot.handlers.history import exports, forgetting, matches, pictures, summaries


def router() -> Router:
    routes = Router(name="history")
    routes.include_routers(*(part.router() for part in (matches, summaries, pictures, exports, forgetting)))
    return routes
