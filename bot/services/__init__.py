"""Use cases, each within one unit of work. Nothing here knows of aiogram."""
