"""Keep who plays in the app, what they choose and say there, and their settings for it"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("app_until", "phrase_at"):
        op.add_column("seats", sa.Column(name, sa.DateTime(timezone=True), nullable=True))
    for name in ("chosen_card", "phrase"):
        op.add_column("seats", sa.Column(name, sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("on_keyboard", sa.Boolean(), server_default="false", nullable=False))
    for name in ("four_colours", "tap_twice"):
        op.add_column("players", sa.Column(name, sa.Boolean(), server_default="false", nullable=False))
