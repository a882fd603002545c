from aiogram import Router


def router() -> Router:
    return Router(name="guide")
