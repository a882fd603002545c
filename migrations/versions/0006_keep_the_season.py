"""Keep a group's time zone, and how far its months have been honoured"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("chats", sa.Column("time_zone", sa.Text(), nullable=True))
    op.create_table(
        "seasons",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("seen", sa.Integer(), nullable=False),
        sa.Column("honoured", sa.Integer(), nullable=False),
        sa.Column("honoured_until", sa.DateTime(timezone=True), nullable=True),
        sa.Column("unannounced", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", name="pk_seasons"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_seasons_chat_id"),
        sa.CheckConstraint(
            "(honoured = 0) = (honoured_until IS NULL)", name=op.f("ck_seasons_a_month_has_an_end")
        ),
    )
