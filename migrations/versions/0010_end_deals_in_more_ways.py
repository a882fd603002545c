"""Let a deal end in a tie that everyone writes, or in a debertz"""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.drop_constraint(op.f("ck_deals_known_outcome"), "deals")
    op.create_check_constraint(
        op.f("ck_deals_known_outcome"),
        "deals",
        "outcome IN ('made', 'bait', 'hanging', 'redeal', 'tied', 'debertz')",
    )
