"""Keep who has met whom, and which matches a group may replay"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# Places were not stored, so this is the order of sides under editions 1 and 2 of the verdict, for three or
# four alone, where a side is a seat.
_MEETINGS = """
WITH starters AS (
    SELECT results.id, match_id, results.seat, verdict, remark,
           company = 'people' AND remark IS NOT DISTINCT FROM 'walked_out' AS quit,
           CASE WHEN presence <> 'present' THEN coalesce(left_at, ended_at) END AS left_at
    FROM results JOIN seats USING (match_id, player_id)
    WHERE cardinality(totals) > 2 AND NOT took_over AND NOT no_show
), scores AS (
    SELECT DISTINCT ON (match_id) match_id, seat, totals, cardinality(totals) AS sides
    FROM results WHERE cardinality(totals) > 2
), sides AS (
    SELECT starters.id, scores.match_id, verdict, remark, left_at, verdict_rule, sides,
           coalesce(quit, false) AS quit,
           count(*) FILTER (WHERE quit) OVER (PARTITION BY scores.match_id) AS quitters,
           winner IS NOT NULL OR conceded_by IS NOT NULL AS played_out,
           side IS NOT DISTINCT FROM conceded_by AS conceded,
           side IS NOT DISTINCT FROM winner AS won,
           totals[(side - scores.seat + sides) % sides + 1] AS total
    FROM scores JOIN matches ON matches.id = scores.match_id
    CROSS JOIN generate_series(0, sides - 1) side
    LEFT JOIN starters ON starters.match_id = scores.match_id AND starters.seat = side
), ranked AS (
    SELECT id, match_id, verdict, remark, rank() OVER (
        PARTITION BY match_id
        ORDER BY quit,
                 CASE WHEN verdict_rule > 1 AND quitters + (NOT quit)::int < sides THEN left_at END
                     DESC NULLS FIRST,
                 conceded, NOT won, total DESC
    ) AS place
    FROM sides WHERE played_out OR quitters > 0
), placed AS (
    SELECT id, CASE
        WHEN place > 1 OR verdict = 'won' THEN place
        WHEN remark IS NULL AND count(*) OVER (PARTITION BY match_id, place) > 1 THEN place
    END AS place
    FROM ranked
), people AS (
    SELECT id, match_id, player_id, chat_id, seat, verdict, place, cardinality(totals) AS sides
    FROM results LEFT JOIN placed USING (id)
)
INSERT INTO meetings (player_id, other_id, result_id, chat_id, together, fortune, place, other_place)
SELECT own.player_id, other.player_id, own.id, own.chat_id, together, CASE
    WHEN own.place < other.place THEN 'won'
    WHEN own.place > other.place THEN 'lost'
    WHEN own.place = other.place THEN 'level'
    WHEN own.sides > 2 OR other.verdict = 'void' OR (own.verdict = other.verdict) <> together THEN 'void'
    ELSE own.verdict
END, own.place, other.place
FROM people own JOIN people other ON other.match_id = own.match_id AND other.seat <> own.seat,
     LATERAL (SELECT own.seat % own.sides = other.seat % own.sides AS together) seating"""

_TALLIES = """
INSERT INTO meeting_tallies (player_id, other_id, chat_id, together, company, mode, fortune, matches)
SELECT meetings.player_id, other_id, meetings.chat_id, together, company, mode, fortune, count(*)
FROM meetings JOIN results ON results.id = result_id GROUP BY 1, 2, 3, 4, 5, 6, 7"""

BACKFILL = (_MEETINGS, _TALLIES, "ANALYZE meetings, meeting_tallies")


def upgrade() -> None:
    op.add_column("players", sa.Column("shares_replays", sa.Boolean(), server_default="true", nullable=False))
    op.add_column("matches", sa.Column("open_to_group", sa.Boolean(), server_default="false", nullable=False))

    op.create_table(
        "meetings",
        *_two_people_in_a_chat("meetings"),
        sa.Column("result_id", sa.BigInteger(), nullable=False),
        sa.Column("together", sa.Boolean(), nullable=False),
        sa.Column("fortune", sa.Text(), nullable=False),
        sa.Column("place", sa.SmallInteger(), nullable=True),
        sa.Column("other_place", sa.SmallInteger(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "other_id", "result_id", name="pk_meetings"),
        sa.ForeignKeyConstraint(["result_id"], ["results.id"], name="fk_meetings_result_id"),
        sa.CheckConstraint(
            "fortune IN ('won', 'lost', 'level', 'void')", name=op.f("ck_meetings_known_fortune")
        ),
    )
    op.create_table(
        "meeting_tallies",
        *_two_people_in_a_chat("meeting_tallies"),
        sa.Column("together", sa.Boolean(), nullable=False),
        sa.Column("company", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("fortune", sa.Text(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(
            *("player_id", "other_id", "chat_id", "together", "company", "mode", "fortune"),
            name="pk_meeting_tallies",
        ),
    )
    op.create_table(
        "showings",
        sa.Column("id", sa.BigInteger(), sa.Identity(), nullable=False),
        *_two_people_in_a_chat("showings"),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("shown_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_showings"),
    )
    op.create_index("ix_showings_chat_id", "showings", ["chat_id"])

    for statement in BACKFILL:
        op.execute(statement)


def _two_people_in_a_chat(table: str) -> list[sa.Column[int]]:
    targets = {"player_id": "players.id", "other_id": "players.id", "chat_id": "chats.id"}
    return [
        sa.Column(name, sa.BigInteger(), sa.ForeignKey(target, name=f"fk_{table}_{name}"), nullable=False)
        for name, target in targets.items()
    ]
