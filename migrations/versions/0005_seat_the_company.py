"""Number the tables of a topic, and keep its queue and its way of changing players"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("matches", "chats"):
        op.add_column(table, sa.Column("rotation", sa.Text(), server_default="turns", nullable=False))
        op.add_column(table, sa.Column("latecomers", sa.Boolean(), server_default="true", nullable=False))
    op.add_column("matches", sa.Column("number", sa.SmallInteger(), server_default="1", nullable=False))
    op.add_column("matches", sa.Column("pairing", sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("streak", sa.SmallInteger(), server_default="0", nullable=False))

    op.drop_index("one_live_table_in_a_topic", table_name="matches")
    op.create_index(
        "one_live_table_with_a_number",
        "matches",
        ["chat_id", "thread_id", "number"],
        unique=True,
        postgresql_where=sa.text("ended_at IS NULL AND NOT put_away"),
    )
    op.create_index(
        "ended_in_a_topic",
        "matches",
        ["chat_id", "thread_id", "ended_at"],
        postgresql_where=sa.text("ended_at IS NOT NULL"),
    )

    op.create_table(
        "waiters",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("queued_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("seat", sa.SmallInteger(), nullable=True),
        sa.Column("held_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "thread_id", "player_id", name="pk_waiters"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_waiters_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_waiters_player_id"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_waiters_match_id"),
    )
