"""Keep the score of matches played with real cards, and their results beside the others"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "pads",
        sa.Column("id", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("opener_id", sa.BigInteger(), nullable=False),
        sa.Column("again_of", sa.BigInteger(), nullable=True),
        sa.Column("options", postgresql.JSONB(), nullable=False),
        sa.Column("opening", postgresql.ARRAY(sa.Integer()), nullable=False),
        sa.Column("first_dealer", sa.SmallInteger(), nullable=False),
        sa.Column("page", sa.Text(), nullable=False),
        sa.Column("draft", postgresql.JSONB(), nullable=True),
        sa.Column("touched_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("touched_by", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("closed_by", sa.BigInteger(), nullable=True),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("posted_in", sa.BigInteger(), nullable=True),
        sa.Column("posted_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_pads"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_pads_chat_id"),
        sa.ForeignKeyConstraint(["opener_id"], ["players.id"], name="fk_pads_opener_id"),
        sa.ForeignKeyConstraint(["again_of"], ["pads.id"], name="fk_pads_again_of"),
        sa.ForeignKeyConstraint(["touched_by"], ["players.id"], name="fk_pads_touched_by"),
        sa.ForeignKeyConstraint(["closed_by"], ["players.id"], name="fk_pads_closed_by"),
        sa.UniqueConstraint("again_of", name="uq_pads_again_of"),
    )
    op.create_index("ix_pads_chat_id_id", "pads", ["chat_id", "id"])
    op.create_index("open_pads_in_a_chat", "pads", ["chat_id"], postgresql_where=sa.text("ended_at IS NULL"))

    op.create_table(
        "pad_places",
        sa.Column("pad_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.SmallInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("guest", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("pad_id", "seat", name="pk_pad_places"),
        sa.ForeignKeyConstraint(["pad_id"], ["pads.id"], name="fk_pad_places_pad_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_pad_places_player_id"),
        sa.CheckConstraint("seat BETWEEN 0 AND 3", name=op.f("ck_pad_places_seat_at_the_table")),
    )
    op.create_index("ix_pad_places_player_id", "pad_places", ["player_id"])

    op.create_table(
        "pad_writings",
        sa.Column("pad_id", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("deal", postgresql.JSONB(), nullable=True),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("pad_id", "position", name="pk_pad_writings"),
        sa.ForeignKeyConstraint(["pad_id"], ["pads.id"], name="fk_pad_writings_pad_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_pad_writings_player_id"),
    )

    op.alter_column("results", "match_id", nullable=True)
    op.add_column("results", sa.Column("pad_id", sa.BigInteger(), nullable=True))
    op.create_foreign_key("fk_results_pad_id", "results", "pads", ["pad_id"], ["id"])
    op.create_index(
        "one_result_of_a_pad",
        "results",
        ["pad_id", "player_id"],
        unique=True,
        postgresql_where=sa.text("pad_id IS NOT NULL"),
    )
    op.drop_constraint(op.f("ck_results_known_company"), "results")
    op.create_check_constraint(
        op.f("ck_results_known_company"), "results", "company IN ('people', 'computers', 'cards')"
    )
    op.create_check_constraint(
        op.f("ck_results_of_a_match_or_a_pad"), "results", "(match_id IS NULL) <> (pad_id IS NULL)"
    )
