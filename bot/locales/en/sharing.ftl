## Which table a message is of

table-number = <b>Table { $number }</b>
table-number-short = <b>#{ $number }</b>

## A lobby whose hands the group cannot carry

crowded = ⚠️ Telegram limits my speed in a group, and another table has its cards here. With yours here too, both would be slow.
crowded-private = Sit down, then tap Play in private: turns come at once there.
crowded-app-or-private = Sit down, then tap Play in private or Open table: turns come at once there.
crowded-staying = Cards still in the group: { $names }

## To someone who has left the group

call-not-in-group = You are not in that group, so you have no seat at its table and no place in its queue. Join the group to play there.
