"""The Postgres that the bot runs for itself when it is given no `DATABASE_URL`."""

from bot.storage.embedded.cluster import Cluster
from bot.storage.embedded.lease import Lease

__all__ = ["Cluster", "Lease"]
