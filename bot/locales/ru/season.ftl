## Months and their honours

season-months = Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
season-new = В этом месяце таких партий ещё не было.
season-ends = <i>Месяц сменяется в полночь ({ $zone }).</i>
season-ends-utc = <i>Месяц сменяется в полночь по UTC. Админ может выбрать часовой пояс в настройках группы.</i>
season-over = 🗓 <b>{ $month }: итоги</b>
season-champion = 👑 { $holders ->
        [several] Чемпионы месяца
       *[single] Чемпион месяца
    }
season-best-pair = 🤝 { $holders ->
        [several] Лучшие пары
       *[single] Лучшая пара
    }
season-score = { $share }% побед ({ $won }:{ $lost })
season-roll = 👑 <b>Доска почёта</b>
season-roll-empty = Чемпионов месяца пока не было.
season-rule = <i>👑 Чемпион и 🤝 лучшая пара — по доле побед в главном составе месяца, от { $least } партий.</i>
season-button-roll = 👑 Чемпионы
season-button-table = Таблица месяца

## Replays

button-page-replays = 🎞 Повторы моих партий ›
setting-shares-replays = Показывать группе
settings-replays =
    🎞 <b>Повторы ваших партий</b>

    { $shares ->
        [off] Ваши законченные партии могут пересмотреть только те, кто в них играл.
       *[on] Участники группы могут пересмотреть ваши законченные партии в ней, со всеми картами, если никто из игроков не против.
    }

## The group's time zone

zone-button = 🕒 Часовой пояс: { $zone } ›
zone-heading = 🕒 <b>Часовой пояс: { $zone }</b>
zone-usual = По нему в группе сменяются дни и месяцы. Выберите город с вашим временем.
zone-regions = Выберите часть света.
zone-cities = Выберите город с вашим временем.
zone-hours = Эти пояса не переходят на летнее время. Если у вас переводят часы, выберите город.
zone-confirm =
    🕒 <b>{ $zone }</b>
    Когда вы нажали, там было <b>{ $time }</b>, { $date }. Это ваше время?

    По нему будут считаться месяцы в /top. Месяц последнего объявленного чемпиона и более ранние не изменятся.
zone-button-regions = Все города ›
zone-button-hours = UTC ± часы ›
zone-button-save = Да, сохранить
zone-city = { $zone ->
        [Kyiv] Киев
        [Moscow] Москва
        [Minsk] Минск
        [Berlin] Берлин
        [Warsaw] Варшава
        [Chisinau] Кишинёв
        [Jerusalem] Иерусалим
        [Tbilisi] Тбилиси
        [Yerevan] Ереван
        [Almaty] Алматы
        [Tashkent] Ташкент
        [Riga] Рига
        [London] Лондон
        [New_York] Нью-Йорк
       *[other] { $city }
    }
zone-region = { $region ->
        [Africa] Африка
        [America] Америка
        [Antarctica] Антарктида
        [Arctic] Арктика
        [Asia] Азия
        [Atlantic] Атлантика
        [Australia] Австралия
        [Europe] Европа
        [Indian] Индийский океан
        [Pacific] Тихий океан
       *[other] { $region }
    }
