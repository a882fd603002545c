## Months and their honours

season-months = January February March April May June July August September October November December
season-new = No such matches this month yet.
season-ends = <i>Months turn at midnight ({ $zone }).</i>
season-ends-utc = <i>Months turn at midnight UTC. An admin can pick a time zone in the group’s settings.</i>
season-over = 🗓 <b>{ $month } is over</b>
season-champion = 👑 { $holders ->
        [several] Champions of the month
       *[single] Champion of the month
    }
season-best-pair = 🤝 { $holders ->
        [several] Best pairs
       *[single] Best pair
    }
season-score = { $share }% of matches won ({ $won }:{ $lost })
season-roll = 👑 <b>Roll of honour</b>
season-roll-empty = No month has ended with a champion yet.
season-rule = <i>👑 Champion, 🤝 best pair: the best share of wins in the month’s main mode, with { $least } matches or more.</i>
season-button-roll = 👑 Honours
season-button-table = The month’s table

## Replays

button-page-replays = 🎞 Replays of my matches ›
setting-shares-replays = The group may replay them
settings-replays =
    🎞 <b>Replays of your matches</b>

    { $shares ->
        [off] Only those who played with you can replay your finished matches.
       *[on] The group’s members can replay your finished matches there, with all the cards, unless another player has said no.
    }

## The group's time zone

zone-button = 🕒 Time zone: { $zone } ›
zone-heading = 🕒 <b>Time zone: { $zone }</b>
zone-usual = The group’s days and months turn by it. Pick a city that keeps your time.
zone-regions = Pick a part of the world.
zone-cities = Pick a city that keeps your time.
zone-hours = These never change to summer time. If your clocks do, pick a city.
zone-confirm =
    🕒 <b>{ $zone }</b>
    When you tapped, it was <b>{ $time }</b> on { $date } there. Is that your time?

    The months in /top will be counted by it. Those up to the latest announced champion stay as they are.
zone-button-regions = All cities ›
zone-button-hours = UTC ± hours ›
zone-button-save = Yes, save
zone-city = { $zone ->
       *[other] { $city }
    }
zone-region = { $region ->
        [Indian] Indian Ocean
       *[other] { $region }
    }
