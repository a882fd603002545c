"""Queries on results, ratings, group tables and reviews."""
