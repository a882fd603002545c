"""Ten people spend an evening at Telegram's limits. `make bench-evening` plays longer ones."""

import copy
import dataclasses

from tests.support.evening import Evening
from tests.support.evening_audit import Audit
from tests.support.players import has_cards


def check_that_the_audit_can_fail(audit):
    matches = first, second, *later = sorted(audit.matches.values())
    neighbour = next(guest.person for guest in audit.evening.guests if guest.name in second.seats)
    at_first = (call for call in audit.calls if call.audience == "ephemeral" and "Table 1" in call.text)
    hand = next(call for call in at_first if has_cards(call.message))

    def faults_if(matches=matches, **changes):
        """Their kinds, with that one hand for all the calls."""
        found = Audit(audit.evening, matches, [dataclasses.replace(hand, **changes)]).faults()
        return {fault.partition(":")[0] for fault in found} - {"no break"}

    assert faults_if() == set()
    assert faults_if(receiver_id=neighbour.id) == faults_if(receiver_id=None) == {"a card leaks"}
    assert faults_if(status=429) == {"a 429"}
    for wrong in ("Table 2", ""):
        assert faults_if(text=hand.text.replace("Table 1", wrong)) == {"the wrong table is named"}

    timed_out = copy.deepcopy(first)
    timed_out.record.deals[0].extras["authors"][0] = "timeout"
    assert faults_if([timed_out, second, *later]) == {"a time-out"}
    while_the_queue_waits = [second._replace(id=-count) for count in (1, 2)]
    assert "a long wait for a seat" in faults_if([*matches, *while_the_queue_waits])


async def test_ten_people_share_two_tables_with_a_queue_a_latecomer_and_a_break(paced_world):
    evening = await Evening(paced_world, seed=0, rematches=2, heeds_advice=True).spend()

    audit = await Audit.of(evening)

    assert audit.faults() == []
    assert len(audit.matches) == 4
    check_that_the_audit_can_fail(audit)
