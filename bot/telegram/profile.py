from bot.telegram.wire import Wire


async def publish(wire: Wire) -> None:
    """Runs in the background at each start."""
