"""Let hands follow the chat, and keep what the bot learns of Telegram's limits"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("hand_follows", sa.Boolean(), server_default="true", nullable=False))
    op.add_column("players", sa.Column("turn_alert", sa.Text(), server_default="off", nullable=False))
    op.create_check_constraint(
        op.f("ck_players_known_turn_alert"), "players", "turn_alert IN ('off', 'group', 'private')"
    )
    op.add_column("matches", sa.Column("chatter", sa.Integer(), server_default="0", nullable=False))
    op.add_column("seats", sa.Column("changed_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("seats", sa.Column("alert_chat_id", sa.BigInteger(), nullable=True))
    op.create_foreign_key(op.f("fk_seats_alert_chat_id_chats"), "seats", "chats", ["alert_chat_id"], ["id"])
    op.create_table(
        "findings",
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("separate", sa.Boolean(), nullable=True),
        sa.Column("look_again_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("question", name=op.f("pk_findings")),
    )
