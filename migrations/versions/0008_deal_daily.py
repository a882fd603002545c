"""Keep each group's deals of the day, and how its members played them"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("matches", sa.Column("daily_id", sa.BigInteger(), nullable=True))
