"""Let a match pause and be put away, and keep what makes its clocks and its ending fair"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

MOMENTS = {
    "matches": ("paused_at", "resumed_at", "keep_until", "interrupted_at", "stop_asked_at"),
    "seats": ("heard_at", "warned_at", "excused_until", "called_at"),
    "pulse": ("back_since",),
}
FLAGS = {
    "matches": ("put_away", "stopped_anonymously"),
    "seats": ("ready", "came_back", "silent", "no_show"),
    "chats": ("defaults_locked",),
}
ENDINGS = ("won", "conceded", "stopped", "abandoned", "idle", "unreachable", "cancelled", "expired", "lapsed")
KNOWN = {
    ("matches", "ending"): ENDINGS,
    ("seats", "vote"): ("stop", "concede", "put_away"),
    ("results", "remark"): ("walked_out", "partner_left", "forfeit", "took_over", "no_show"),
}


def upgrade() -> None:
    for table, names in MOMENTS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.DateTime(timezone=True), nullable=True))
    for table, names in FLAGS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Boolean(), server_default="false", nullable=False))
    for name in ("paused_by", "closed_by", "stop_asked_by"):
        op.add_column("matches", sa.Column(name, sa.BigInteger(), nullable=True))
        op.create_foreign_key(op.f(f"fk_matches_{name}_players"), "matches", "players", [name], ["id"])
    op.add_column("matches", sa.Column("pause", sa.Text(), nullable=True))
    op.add_column("matches", sa.Column("rating_weight", sa.Double(), server_default="1", nullable=False))
    op.add_column("matches", sa.Column("verdict_rule", sa.SmallInteger(), server_default="1", nullable=False))
    op.add_column("seats", sa.Column("breaks_taken", sa.SmallInteger(), server_default="0", nullable=False))

    for (table, column), values in KNOWN.items():
        constraint = op.f(f"ck_{table}_known_{column}")
        op.drop_constraint(constraint, table)
        op.create_check_constraint(constraint, table, f"{column} IN ({', '.join(map(repr, values))})")

    op.drop_index("one_live_table_in_a_topic", "matches")
    op.create_index(
        "one_live_table_in_a_topic",
        "matches",
        ["chat_id", "thread_id"],
        unique=True,
        postgresql_where=sa.text("ended_at IS NULL AND NOT put_away"),
    )
    op.create_index("put_away_in_a_chat", "matches", ["chat_id"], postgresql_where=sa.text("put_away"))

    # Whoever has moved in a live match must not be taken for someone who never came to it.
    op.execute(
        """
        UPDATE seats SET heard_at = (
            SELECT max(made_at) FROM moves
            WHERE moves.match_id = seats.match_id AND moves.player_id = seats.player_id AND author = 'person'
        )
        WHERE live
        """
    )
