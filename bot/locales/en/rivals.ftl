## Head to head

rivals-button = ⚔️ Head to head
rivals-pick =
    ⚔️ <b>Head to head</b>
    With whom? The number is your matches at one table.
rivals-nobody = You have not played with other people yet. Send { $command } in a group.
rivals-never-met = You have no finished match with that person.
rivals-heading = ⚔️ <b>You and { $other }</b>
rivals-matches = Matches: <b>{ $matches }</b>
rivals-void = not counted: { $matches }
rivals-against = Your score as rivals: <b>{ $won }:{ $lost }</b>
rivals-together = As partners: won <b>{ $won }</b>, lost <b>{ $lost }</b>
rivals-with-computers = With computers
rivals-level = level: { $matches }
rivals-by-places = <i>Among three or four, the higher place of the two wins.</i>
rivals-places = places { $own } and { $other }
rivals-as-partners = partners
rivals-remark-took_over = a seat changed hands
rivals-remark-no_show = a missed start
rivals-remark-walked_out = a walk-out
rivals-own-won = Won
rivals-own-lost = Lost
rivals-own-level = Level
rivals-own-void = Not counted
rivals-button-people = ‹ People
rivals-button-show = 📣 Show to the group
rivals-only-here = <i>The group will see only the matches played here: { $matches }.</i>
rivals-show-there = <i>To show it to a group, open it from /stats there.</i>

## As the group sees it

rivals-public-heading =
    ⚔️ <b>{ $player } and { $other }</b>
    { $player } shows their matches in this group, as of { $date }
rivals-public-against = { $player } <b>{ $won }:{ $lost }</b> { $other }
rivals-public-latest = <b>Latest matches</b>
rivals-public-winner = 🏆 { $name }
rivals-public-won = Won together
rivals-public-lost = Lost together
rivals-button-own = ⚔️ My own head to head
rivals-answer-shown = Showing it to the group.
rivals-answer-no_matches = You have no finished match with that person in this group.
rivals-answer-repeat = The group has seen this score already. You can show it again after your next match, or in a day.
rivals-answer-too_often = That is enough scores for the group for now. Try again in an hour.
