"""The commands through which the bot teaches itself and is set up."""

from aiogram import Router

from bot.handlers.guide import rulebook, settings, welcome


def router() -> Router:
    routes = Router(name="guide")
    routes.include_routers(settings.router(), welcome.router(), rulebook.router())
    return routes
