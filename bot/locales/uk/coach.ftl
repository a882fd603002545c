## Figures

coach-quoted = «{ $move }»
coach-written = Запис за роздачу в середньому, спершу ваш:
coach-written-among-several = Запис за роздачу в середньому, ваш і середнього суперника:
coach-written-in-brief = У середньому роздача пишеться { $good_score } після { $good } і { $bad_score } після { $bad }.
coach-lead-lost =
    У середньому різниця в рахунку гірша на { $count } { $count ->
        [one] очко
        [few] очки
       *[other] очок
    }.
coach-no-decisions = У цій партії вам не довелося нічого вирішувати, тож розбирати нічого.
coach-decisions =
    Рішень: { $decisions }
    З них точних або майже: { $sound }
coach-no-mistakes = Явних помилок немає.
coach-mistakes = Помилок: { $mistakes }
coach-cost = Їхня ціна в записі, у середньому: вам { $ours }, суперникам { $theirs }
coach-cost-among-several = Їхня ціна в записі, у середньому: вам { $ours }, кожному суперникові { $theirs }

## Reasons that the position shows

why-only-move = Іншого ходу немає.
why-sure-trick = У цій взятці суперникам нічим її побити.
why-partners-trick = Карту партнера суперники вже не поб’ють.
why-cheapest = Взятку вам не взяти, тож віддайте якнайменше.
why-highest-left = Старшої карти в { $suit } у суперників немає.
why-cheap-lead = З таким заходом ви майже нічим не ризикуєте.
why-no-jack = Грати довелося б без козирного валета.
why-bella = Бела може дати { $count } очок.
why-runs = Оголошення може дати { $count } очок, якщо в суперників немає старшого.
why-keeps-run = Обмін розіб’є вашу комбінацію і забере { $count } очок.
why-trumps-held = Певних козирів при { $suit } маєте { $count }, найстарший — { $card }.
why-level = Різниця між ходами невелика.
why-debertz = Це деберц, він одразу виграє партію.
why-swap = За сімку ви отримаєте старший козир: { $card }.

## Reasons from the likely deals. $good is the move that is advised, and $bad is the other.

why-thrown = Зараз { $card } іде в чужу взятку.
why-underplayed = Поки бере їхня карта { $rival }, і { $card } може піти в чужу взятку.
why-ruffed = { $name } не має { $suit } і може побити { $card } козирем.
why-outranked = { $rival } ще в грі та б’є { $card }.
why-exposed = У цій взятці { $card } легко втратити.
why-feeds = Взятка поки в партнера: саме час підкласти { $card }.
why-cashes = Саме час зіграти { $card }.
why-draws-trumps = У суперників можуть бути козирі. Вибийте їх, щоб уберегти { $card }.
why-bares = Без { $bad } у вас у масті лишається тільки { $card }.
why-keeps = Хід { $good } допомагає потім уберегти { $card }.
why-catches = { $card } ще в грі, і хід { $good } допомагає забрати цю карту.
why-takes-trick =
    У взятці вже { $count } { $count ->
        [one] очко
        [few] очки
       *[other] очок
    }.
why-partner-void = Партнер не має масті { $suit } і може взяти козирем.
why-bid-fails = З козирем { $suit } у вас байт у { $seldom } з 10 імовірних розкладів.
why-bid-holds = З козирем { $suit } байта немає в { $often } з 10 імовірних розкладів.
why-melds-lost = У вас байт у { $seldom } з 10 імовірних розкладів, і тоді оголошене пишуть суперники.
odds-kept = Якщо притримати, карта дістанеться вам у { $often } з 10 розкладів.
odds-card = { $card } дістається вам у { $often } з 10 розкладів після { $good } і в { $seldom } після { $bad }.
odds-trick = Взятка ваша в { $often } з 10 розкладів після { $good } і в { $seldom } після { $bad }.
odds-last-trick = Остання взятка ваша в { $often } з 10 розкладів після { $good } і в { $seldom } після { $bad }.
odds-own-bait = У вас байт у { $seldom } з 10 розкладів після { $bad } і в { $often } після { $good }.
odds-their-bait = У того, хто грає, байт у { $often } з 10 розкладів після { $good } і в { $seldom } після { $bad }.
