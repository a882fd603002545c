"""The Mini App as a person opens it from the demo's chat."""


async def open_app(tab):
    """Taps the newest way into the app, and returns the app's frame once it shows a hand."""
    await tab.button("📱").click()
    app = tab.page.frame_locator("#app iframe")
    await app.locator("[data-card]").first.wait_for()
    return app


async def hand_in(app):
    """Labelled as the chat's buttons are in English."""
    cards = await app.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    signs = dict(zip("SHDC", "♠♥♦♣", strict=True))
    return {rank.replace("T", "10") + signs[suit] for rank, suit in cards}


async def close_app(tab):
    await tab.page.get_by_role("button", name="Close").click()
    await tab.page.locator("#app iframe").wait_for(state="detached")
