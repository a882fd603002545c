"""Give a review its summary, and remember the message that waits for it"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("summary", postgresql.JSONB(none_as_null=True), nullable=True))
    op.add_column("reviews", sa.Column("watched_in", sa.BigInteger(), nullable=True))
    op.add_column("reviews", sa.Column("watcher", postgresql.JSONB(none_as_null=True), nullable=True))
    op.create_foreign_key(op.f("fk_reviews_watched_in"), "reviews", "chats", ["watched_in"], ["id"])
