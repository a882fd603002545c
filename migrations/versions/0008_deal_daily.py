"""Keep each group's deals of the day, and how its members played them"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "dailies",
        sa.Column("id", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=True),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seed", sa.LargeBinary(), nullable=False),
        sa.Column("options", postgresql.JSONB(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("posted_in", sa.BigInteger(), nullable=True),
        sa.Column("posted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("par_moves", postgresql.ARRAY(sa.Text()), server_default="{}", nullable=False),
        sa.Column("par_scores", postgresql.ARRAY(sa.Integer()), server_default="{}", nullable=False),
        sa.Column("par_due_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_dailies"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_dailies_chat_id"),
        sa.UniqueConstraint("chat_id", "day", name="uq_dailies_chat_id_day"),
    )
    op.create_index(
        "ix_dailies_par_due_at", "dailies", ["par_due_at"], postgresql_where=sa.text("par_due_at IS NOT NULL")
    )

    op.add_column("matches", sa.Column("daily_id", sa.BigInteger(), nullable=True))
    op.create_foreign_key("fk_matches_daily_id", "matches", "dailies", ["daily_id"], ["id"])
    op.drop_constraint(op.f("ck_matches_known_ending"), "matches")
    op.create_check_constraint(
        op.f("ck_matches_known_ending"),
        "matches",
        "ending IN ('won', 'conceded', 'stopped', 'abandoned', 'idle', 'unreachable', 'cancelled', 'expired',"
        " 'lapsed', 'completed')",
    )

    op.create_table(
        "attempts",
        sa.Column("daily_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("scores", postgresql.ARRAY(sa.Integer()), nullable=True),
        sa.PrimaryKeyConstraint("daily_id", "player_id", name="pk_attempts"),
        sa.ForeignKeyConstraint(["daily_id"], ["dailies.id"], name="fk_attempts_daily_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_attempts_player_id"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_attempts_match_id"),
        sa.CheckConstraint(
            "(scores IS NULL) = (ended_at IS NULL)", name=op.f("ck_attempts_an_ending_has_scores")
        ),
    )
    op.create_index("ix_attempts_player_id", "attempts", ["player_id"])

    op.create_table(
        "daily_marks",
        sa.Column("daily_id", sa.BigInteger(), nullable=False),
        sa.Column("mark", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("daily_id", "mark", name="pk_daily_marks"),
        sa.ForeignKeyConstraint(["daily_id"], ["dailies.id"], name="fk_daily_marks_daily_id"),
    )
