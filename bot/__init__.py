"""Debertz card tables for Telegram."""
