"""Debertz card tables for Telegram."""

import sys

from bot._moved import MovedModules

sys.meta_path.append(MovedModules())
