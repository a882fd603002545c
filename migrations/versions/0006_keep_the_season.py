"""Keep a group's time zone and its roll of honour"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("chats", sa.Column("time_zone", sa.Text(), nullable=True))
