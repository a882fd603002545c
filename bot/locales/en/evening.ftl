## The queue

button-queue = I'm next
queue = ✋ Next: { $names }
queue-may-sit = ✋ { $names }: there is room here, if you would rather not wait.
queue-may-open = ✋ { $names }: there is no need to wait. /play in the group opens a new table.
rotation-turns = At a rematch, everyone takes turns.
rotation-losers = At a rematch, the losers give up their seats.
rotation-same = The same players stay. The queue gets only seats that come free.
answer-queued = You are first in the queue.
answer-queued-after = You are number { $place } in the queue, after { $name }.
answer-queue-exit = /leave takes you out of the queue.
answer-left-queue = You are no longer waiting for a seat.
answer-seat-held = A seat is being held for you. Tap Join.

## Held seats

holds = ⏳ Held for a minute and a half: { $names }. Tap Join, or Leave to pass.
holds-in-play = ⏳ For a minute and a half it is held for the queue: { $names }.
holds-soon = not for long

## Options

button-company = Queue and latecomers ›
choice-rotation-turns = Everyone takes turns
choice-rotation-losers = Losers give up their seats
choice-rotation-same = The same players stay
option-latecomers = Latecomers replace computers
options-company = Who plays the rematch when people are waiting:
lobby-no-latecomers = Nobody can replace them later.

## Partners

button-partners = Partners ›
button-pairing-lot = 🎲 By lot
button-pairing-rating = ⚖️ By rating
options-partners = Make new pairs, or swap two people:
pairing-lot = 🎲 The pairs were drawn by lot.
pairing-rating = ⚖️ The pairs are as even as ratings allow.

## The evening’s score

evening-heading = 🌙 <b>Matches won this evening</b>
evening-wins = { $names }: { $won } of { $played }

## Refusals

refused-too-many-tables = There are four tables here, which is the limit. Tap I'm next on any board.
refused-at-another-table = You are playing at another table here. Finish or leave that match first.
refused-place-at-another-table = You already have a place at another table here.
refused-seats-held = The free seats are held for their owners for now. Tap I'm next to queue.
refused-still-queued = The free seats are held for others. You are in the queue, and will be called.
refused-waiting-for-owners = Some seats are still held. You can start once their owners sit down or pass, or their time is up.
refused-no-latecomers = This table is closed to latecomers.
refused-not-shared = Only those who played this match can replay it.
refused-not-a-member = That is only for members of the group.
