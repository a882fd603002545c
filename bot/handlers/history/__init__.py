"""A player's own matches and figures, a group's table, and what a person may do with their data."""

from aiogram import Router

from bot.handlers.history import exports, forgetting, matches, pictures, rivals, summaries


def router() -> Router:
    routes = Router(name="history")
    parts = (matches, summaries, rivals, pictures, exports, forgetting)
    routes.include_routers(*(part.router() for part in parts))
    return routes
