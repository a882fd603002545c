"""Keep the language that was chosen for a chat's command menu"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("chats", sa.Column("menu_language", sa.Text(), nullable=True))
    # A group's language may never have been chosen, so its menu stays as it is until someone chooses.
    op.execute(
        "UPDATE chats SET menu_language = players.language FROM players"
        " WHERE players.id = chats.player_id AND players.language IS NOT NULL"
    )
