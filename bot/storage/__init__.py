"""Postgres: models, queries, migrations and the embedded server."""
