## Figures

coach-quoted = «{ $move }»
coach-written = Запись за сдачу в среднем, сначала ваша:
coach-written-among-several = Запись за сдачу в среднем, ваша и среднего соперника:
coach-written-in-brief = В среднем сдача пишется { $good_score } после { $good } и { $bad_score } после { $bad }.
coach-lead-lost =
    В среднем разница в счёте хуже на { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }.
coach-no-decisions = В этой партии вам не пришлось ничего решать, так что разбирать нечего.
coach-decisions =
    Решений: { $decisions }
    Из них точных или почти: { $sound }
coach-no-mistakes = Явных ошибок нет.
coach-mistakes = Ошибок: { $mistakes }
coach-cost = Их цена в записи, в среднем: вам { $ours }, соперникам { $theirs }
coach-cost-among-several = Их цена в записи, в среднем: вам { $ours }, каждому сопернику { $theirs }

## Reasons that the position shows

why-only-move = Другого хода нет.
why-sure-trick = В этой взятке соперникам нечем её побить.
why-partners-trick = Карту партнёра соперники уже не побьют.
why-cheapest = Взятку вам не взять, так что отдайте поменьше.
why-highest-left = Старше в масти { $suit } у соперников ничего нет.
why-cheap-lead = С таким заходом вы почти ничем не рискуете.
why-no-jack = Играть пришлось бы без козырного валета.
why-bella = Белла может дать { $count } очков.
why-runs = Объявление может дать { $count } очков, если у соперников нет старше.
why-keeps-run = Обмен разобьёт вашу комбинацию и отнимет { $count } очков.
why-trumps-held = Верных козырей при { $suit } у вас { $count }, старший — { $card }.
why-level = Разница между ходами невелика.
why-debertz = Это деберц, он сразу выигрывает партию.
why-swap = За семёрку вы получите козырь постарше: { $card }.

## Reasons from the likely deals. $good is the move that is advised, and $bad is the other.

why-thrown = Сейчас { $card } уходит в чужую взятку.
why-underplayed = Пока берёт их карта { $rival }, и { $card } может уйти в чужую взятку.
why-ruffed = { $name } не имеет масти { $suit } и может побить { $card } козырем.
why-outranked = { $rival } ещё в игре и бьёт { $card }.
why-exposed = В этой взятке { $card } легко потерять.
why-feeds = Взятка пока у партнёра: самое время подложить { $card }.
why-cashes = Самое время сыграть { $card }.
why-draws-trumps = У соперников могут быть козыри. Выбейте их, чтобы уберечь { $card }.
why-bares = Без { $bad } у вас в масти остаётся только { $card }.
why-keeps = Ход { $good } помогает потом уберечь { $card }.
why-catches = { $card } ещё в игре, и ход { $good } помогает забрать эту карту.
why-takes-trick =
    Во взятке уже { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }.
why-partner-void = Партнёр не имеет масти { $suit } и может взять козырем.
why-bid-fails = С козырем { $suit } у вас байт в { $seldom } из 10 вероятных раскладов.
why-bid-holds = С козырем { $suit } байта нет в { $often } из 10 вероятных раскладов.
why-melds-lost = У вас байт в { $seldom } из 10 вероятных раскладов, и тогда объявленное пишут соперники.
odds-kept = Если придержать, карта достанется вам в { $often } из 10 раскладов.
odds-card = { $card } достаётся вам в { $often } из 10 раскладов после { $good } и в { $seldom } после { $bad }.
odds-trick = Взятка ваша в { $often } из 10 раскладов после { $good } и в { $seldom } после { $bad }.
odds-last-trick = Послед ваш в { $often } из 10 раскладов после { $good } и в { $seldom } после { $bad }.
odds-own-bait = У вас байт в { $seldom } из 10 раскладов после { $bad } и в { $often } после { $good }.
odds-their-bait = У играющего байт в { $often } из 10 раскладов после { $good } и в { $seldom } после { $bad }.
