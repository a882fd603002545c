"""Give a review its summary, and remember the messages that wait for it"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("summary", postgresql.JSONB(none_as_null=True), nullable=True))
    op.create_table(
        "review_watchers",
        sa.Column("result_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("details", postgresql.JSONB(), nullable=False),
        sa.ForeignKeyConstraint(["result_id"], ["reviews.result_id"], name="fk_review_watchers_result_id"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_review_watchers_chat_id"),
        sa.PrimaryKeyConstraint("result_id", "chat_id", "message_id", name="pk_review_watchers"),
    )
