"""Create the schema"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "inbox",
        sa.Column("update_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("payload", sa.Text(), nullable=True),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("update_id", name=op.f("pk_inbox")),
    )
    op.create_index(
        op.f("ix_inbox_due_at"),
        "inbox",
        ["due_at"],
        unique=False,
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("telegram_id", sa.BigInteger(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("language", sa.Text(), nullable=True),
        sa.Column("hand_place", sa.Text(), server_default="group", nullable=False),
        sa.Column("always_declare", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("card_order", sa.Text(), server_default="high", nullable=False),
        sa.Column("auto_play", sa.Boolean(), server_default="false", nullable=False),
        sa.CheckConstraint("card_order IN ('high', 'low', 'runs')", name=op.f("ck_players_known_card_order")),
        sa.CheckConstraint("hand_place IN ('group', 'private')", name=op.f("ck_players_known_hand_place")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_players")),
        sa.UniqueConstraint("telegram_id", name=op.f("uq_players_telegram_id")),
    )
    op.create_table(
        "pulse",
        sa.Column("id", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("up_since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("up_until", sa.DateTime(timezone=True), nullable=False),
        sa.CheckConstraint("id = 1", name=op.f("ck_pulse_single_row")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pulse")),
    )
    op.create_table(
        "chats",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("telegram_id", sa.BigInteger(), nullable=True),
        sa.Column("former_telegram_id", sa.BigInteger(), nullable=True),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("blocked", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("bot_is_admin", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("greeted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("language", sa.Text(), nullable=True),
        sa.Column("options", postgresql.JSONB(astext_type=sa.Text()), server_default="{}", nullable=False),
        sa.Column("turn_seconds", sa.SmallInteger(), nullable=False),
        sa.Column("level", sa.Text(), server_default="normal", nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("lease_until", sa.DateTime(timezone=True), nullable=True),
        sa.Column("delivery", postgresql.JSONB(astext_type=sa.Text()), server_default="{}", nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_chats_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chats")),
        sa.UniqueConstraint("former_telegram_id", name=op.f("uq_chats_former_telegram_id")),
        sa.UniqueConstraint("player_id", name=op.f("uq_chats_player_id")),
        sa.UniqueConstraint("telegram_id", name=op.f("uq_chats_telegram_id")),
    )
    op.create_index(
        op.f("ix_chats_due_at"),
        "chats",
        ["due_at"],
        unique=False,
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_ratings_player_id")),
        sa.PrimaryKeyConstraint("player_id", "mode", name=op.f("pk_ratings")),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("opener_id", sa.BigInteger(), nullable=True),
        sa.Column("rematch_of", sa.BigInteger(), nullable=True),
        sa.Column("options", postgresql.JSONB(astext_type=sa.Text()), nullable=False),
        sa.Column("turn_seconds", sa.SmallInteger(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("seed", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ending", sa.Text(), nullable=True),
        sa.Column("ended_by", sa.BigInteger(), nullable=True),
        sa.Column("winner", sa.SmallInteger(), nullable=True),
        sa.Column("conceded_by", sa.SmallInteger(), nullable=True),
        sa.Column("page", sa.Text(), server_default="main", nullable=False),
        sa.Column("deal_number", sa.Integer(), server_default="0", nullable=False),
        sa.Column("version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("question", sa.Integer(), server_default="0", nullable=False),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("cover", sa.Text(), nullable=True),
        sa.Column("board_wanted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("board_wanted_by", sa.BigInteger(), nullable=True),
        sa.Column("unreachable_since", sa.DateTime(timezone=True), nullable=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.CheckConstraint(
            "ending IN ('won', 'conceded', 'stopped', 'abandoned', 'idle', "
            "'unreachable', 'cancelled', 'expired')",
            name=op.f("ck_matches_known_ending"),
        ),
        sa.CheckConstraint(
            "(due_at IS NULL) <> (ended_at IS NULL)", name=op.f("ck_matches_a_live_table_has_a_timer")
        ),
        sa.CheckConstraint(
            "(ending IS NULL) = (ended_at IS NULL)", name=op.f("ck_matches_every_ending_has_a_name")
        ),
        sa.CheckConstraint(
            "(started_at IS NULL) = (deal_number = 0)", name=op.f("ck_matches_a_started_match_has_a_deal")
        ),
        sa.ForeignKeyConstraint(["board_wanted_by"], ["players.id"], name=op.f("fk_matches_board_wanted_by")),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_matches_chat_id")),
        sa.ForeignKeyConstraint(["ended_by"], ["players.id"], name=op.f("fk_matches_ended_by")),
        sa.ForeignKeyConstraint(["opener_id"], ["players.id"], name=op.f("fk_matches_opener_id")),
        sa.ForeignKeyConstraint(["rematch_of"], ["matches.id"], name=op.f("fk_matches_rematch_of")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_matches")),
    )
    op.create_index(
        op.f("ix_matches_due_at"),
        "matches",
        ["due_at"],
        unique=False,
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "one_live_table_in_a_topic",
        "matches",
        ["chat_id", "thread_id"],
        unique=True,
        postgresql_where=sa.text("ended_at IS NULL"),
    )
    op.create_table(
        "standings",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("company", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("partner_id", sa.BigInteger(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_standings_chat_id")),
        sa.ForeignKeyConstraint(["partner_id"], ["players.id"], name=op.f("fk_standings_partner_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_standings_player_id")),
        sa.PrimaryKeyConstraint(
            "chat_id", "month", "company", "mode", "player_id", "partner_id", name=op.f("pk_standings")
        ),
    )
    op.create_table(
        "tallies",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("company", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_tallies_chat_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_tallies_player_id")),
        sa.PrimaryKeyConstraint(
            "player_id", "chat_id", "mode", "company", "verdict", name=op.f("pk_tallies")
        ),
    )
    op.create_table(
        "deals",
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("dealer", sa.SmallInteger(), nullable=False),
        sa.Column("layout", postgresql.JSONB(astext_type=sa.Text()), nullable=False),
        sa.Column("opening", postgresql.JSONB(astext_type=sa.Text()), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("declarer", sa.SmallInteger(), nullable=True),
        sa.Column("trump", sa.Text(), nullable=True),
        sa.Column("points", postgresql.ARRAY(sa.Integer()), nullable=True),
        sa.Column("written", postgresql.ARRAY(sa.Integer()), nullable=True),
        sa.Column("totals", postgresql.ARRAY(sa.Integer()), nullable=True),
        sa.CheckConstraint(
            "outcome IN ('made', 'bait', 'hanging', 'redeal')", name=op.f("ck_deals_known_outcome")
        ),
        sa.CheckConstraint(
            "(outcome IS NULL) = (totals IS NULL)", name=op.f("ck_deals_a_finished_deal_has_totals")
        ),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_deals_match_id")),
        sa.PrimaryKeyConstraint("match_id", "number", name=op.f("pk_deals")),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=True),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("details", postgresql.JSONB(astext_type=sa.Text()), nullable=False),
        sa.Column("attachment", sa.LargeBinary(), nullable=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_notices_chat_id")),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_notices_match_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_notices_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notices")),
    )
    op.create_index(op.f("ix_notices_chat_id"), "notices", ["chat_id"], unique=False)
    op.create_table(
        "results",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("company", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("remark", sa.Text(), nullable=True),
        sa.Column("ending", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seat", sa.SmallInteger(), nullable=False),
        sa.Column("totals", postgresql.ARRAY(sa.Integer()), nullable=False),
        sa.Column("partner_ids", postgresql.ARRAY(sa.BigInteger()), nullable=False),
        sa.Column("rival_ids", postgresql.ARRAY(sa.BigInteger()), nullable=False),
        sa.Column("deals", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("declared", sa.Integer(), nullable=False),
        sa.Column("made", sa.Integer(), nullable=False),
        sa.Column("baits", sa.Integer(), nullable=False),
        sa.Column("terzes", sa.Integer(), nullable=False),
        sa.Column("fifties", sa.Integer(), nullable=False),
        sa.Column("bellas", sa.Integer(), nullable=False),
        sa.Column("best_deal", sa.Integer(), nullable=True),
        sa.Column("best_points", sa.Integer(), nullable=True),
        sa.Column("rating_before", sa.Integer(), nullable=True),
        sa.Column("rating_after", sa.Integer(), nullable=True),
        sa.CheckConstraint("company IN ('people', 'computers')", name=op.f("ck_results_known_company")),
        sa.CheckConstraint("mode IN ('pairs', 'two', 'three', 'four')", name=op.f("ck_results_known_mode")),
        sa.CheckConstraint(
            "remark IN ('walked_out', 'partner_left', 'forfeit', 'took_over')",
            name=op.f("ck_results_known_remark"),
        ),
        sa.CheckConstraint("verdict IN ('won', 'lost', 'void')", name=op.f("ck_results_known_verdict")),
        sa.CheckConstraint(
            "(rating_before IS NULL) = (rating_after IS NULL)", name=op.f("ck_results_a_rating_has_both_ends")
        ),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name=op.f("fk_results_chat_id")),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_results_match_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_results_player_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_results")),
        sa.UniqueConstraint("match_id", "player_id", name=op.f("uq_results_match_id_player_id")),
    )
    op.create_index(
        "results_in_a_tally",
        "results",
        ["player_id", "chat_id", "mode", "company", "verdict", "id"],
        unique=False,
    )
    op.create_table(
        "seats",
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.SmallInteger(), nullable=False),
        sa.Column("presence", sa.Text(), nullable=False),
        sa.Column("took_over", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("live", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("left_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("strikes", sa.SmallInteger(), server_default="0", nullable=False),
        sa.Column("vote", sa.Text(), nullable=True),
        sa.Column("voted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("bella_card", sa.Text(), nullable=True),
        sa.Column("seen_question", sa.Integer(), nullable=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("reminded_question", sa.Integer(), nullable=True),
        sa.Column("private_chat_id", sa.BigInteger(), nullable=True),
        sa.Column("panel_wanted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("trigger", sa.Text(), nullable=True),
        sa.Column("trigger_at", sa.DateTime(timezone=True), nullable=True),
        sa.CheckConstraint(
            "presence IN ('present', 'away', 'left', 'gone')", name=op.f("ck_seats_known_presence")
        ),
        sa.CheckConstraint("vote IN ('stop', 'concede')", name=op.f("ck_seats_known_vote")),
        sa.CheckConstraint("seat BETWEEN 0 AND 3", name=op.f("ck_seats_seat_at_the_table")),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_seats_match_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_seats_player_id")),
        sa.ForeignKeyConstraint(["private_chat_id"], ["chats.id"], name=op.f("fk_seats_private_chat_id")),
        sa.PrimaryKeyConstraint("match_id", "player_id", name=op.f("pk_seats")),
    )
    op.create_index(
        op.f("ix_seats_player_id"), "seats", ["player_id"], unique=False, postgresql_where=sa.text("live")
    )
    op.create_index(
        "one_person_in_a_seat",
        "seats",
        ["match_id", "seat"],
        unique=True,
        postgresql_where=sa.text("presence <> 'gone'"),
    )
    op.create_table(
        "moves",
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("deal_number", sa.Integer(), nullable=False),
        sa.Column("number", sa.SmallInteger(), nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.CheckConstraint(
            "author IN ('person', 'auto', 'timeout', 'computer')", name=op.f("ck_moves_known_author")
        ),
        sa.ForeignKeyConstraint(
            ["match_id", "deal_number"],
            ["deals.match_id", "deals.number"],
            name=op.f("fk_moves_match_id_deal_number"),
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_moves_player_id")),
        sa.PrimaryKeyConstraint("match_id", "deal_number", "number", name=op.f("pk_moves")),
    )
    op.create_table(
        "reviews",
        sa.Column("result_id", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("attempts", sa.SmallInteger(), nullable=False),
        sa.Column("mistakes", postgresql.JSONB(none_as_null=True, astext_type=sa.Text()), nullable=True),
        sa.ForeignKeyConstraint(["result_id"], ["results.id"], name=op.f("fk_reviews_result_id")),
        sa.PrimaryKeyConstraint("result_id", name=op.f("pk_reviews")),
    )
    op.create_index(
        op.f("ix_reviews_due_at"),
        "reviews",
        ["due_at"],
        unique=False,
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )


def downgrade() -> None:
    op.drop_index(
        op.f("ix_reviews_due_at"), table_name="reviews", postgresql_where=sa.text("due_at IS NOT NULL")
    )
    op.drop_table("reviews")
    op.drop_table("moves")
    op.drop_index("one_person_in_a_seat", table_name="seats", postgresql_where=sa.text("presence <> 'gone'"))
    op.drop_index(op.f("ix_seats_player_id"), table_name="seats", postgresql_where=sa.text("live"))
    op.drop_table("seats")
    op.drop_index("results_in_a_tally", table_name="results")
    op.drop_table("results")
    op.drop_index(op.f("ix_notices_chat_id"), table_name="notices")
    op.drop_table("notices")
    op.drop_table("deals")
    op.drop_table("tallies")
    op.drop_table("standings")
    op.drop_index(
        "one_live_table_in_a_topic", table_name="matches", postgresql_where=sa.text("ended_at IS NULL")
    )
    op.drop_index(
        op.f("ix_matches_due_at"), table_name="matches", postgresql_where=sa.text("due_at IS NOT NULL")
    )
    op.drop_table("matches")
    op.drop_table("ratings")
    op.drop_index(op.f("ix_chats_due_at"), table_name="chats", postgresql_where=sa.text("due_at IS NOT NULL"))
    op.drop_table("chats")
    op.drop_table("pulse")
    op.drop_table("players")
    op.drop_index(op.f("ix_inbox_due_at"), table_name="inbox", postgresql_where=sa.text("due_at IS NOT NULL"))
    op.drop_table("inbox")
