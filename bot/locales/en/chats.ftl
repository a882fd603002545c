# Where a command came from, from whom, and when.

refused-as-channel = A channel cannot do that. Choose your own account beside the message field, and send it again.
refused-too-late = I was away when that was sent, so I have not acted on it. Send it again if you still want it.
refused-several-tables = Several tables share this chat. Add the number of the one that you mean, as in /stop 2.
answer-hand-elsewhere = Your cards are in another topic of this chat.
command-debertz = Help, rules, settings and statistics, for me alone
