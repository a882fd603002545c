"""Pace private messages across copies, set unreadable tables aside, and remember a private bot's members"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "broadcasts",
        sa.Column("id", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("times", postgresql.ARRAY(sa.DateTime(timezone=True)), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_broadcasts"),
        sa.CheckConstraint("id = 1", name=op.f("ck_broadcasts_single_row")),
    )
    op.add_column("matches", sa.Column("set_aside_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("players", sa.Column("member_of", sa.BigInteger(), nullable=True))
    op.execute("""
        UPDATE players SET member_of = latest.group_id
        FROM (
            SELECT DISTINCT ON (seats.player_id) seats.player_id, presence, chats.telegram_id AS group_id
            FROM seats JOIN matches ON matches.id = seats.match_id JOIN chats ON chats.id = matches.chat_id
            WHERE chats.player_id IS NULL
            ORDER BY seats.player_id, seats.match_id DESC
        ) AS latest
        WHERE players.id = latest.player_id
          AND players.telegram_id IS NOT NULL AND latest.presence = 'present'
    """)
