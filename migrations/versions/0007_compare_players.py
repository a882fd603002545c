"""Keep who has met whom, and which matches a group may replay"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", sa.Column("shares_replays", sa.Boolean(), server_default="true", nullable=False))
    op.add_column("matches", sa.Column("open_to_group", sa.Boolean(), server_default="false", nullable=False))
