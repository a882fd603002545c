## Months and their honours

season-months = Січень Лютий Березень Квітень Травень Червень Липень Серпень Вересень Жовтень Листопад Грудень
season-new = Цього місяця таких партій ще не було.
season-ends = <i>Місяць змінюється опівночі ({ $zone }).</i>
season-ends-utc = <i>Місяць змінюється опівночі за UTC. Адмін може обрати часовий пояс у налаштуваннях групи.</i>
season-over = 🗓 <b>{ $month }: підсумки</b>
season-champion = 👑 { $holders ->
        [several] Чемпіони місяця
       *[single] Чемпіон місяця
    }
season-best-pair = 🤝 { $holders ->
        [several] Найкращі пари
       *[single] Найкраща пара
    }
season-score = { $share }% перемог ({ $won }:{ $lost })
season-roll = 👑 <b>Дошка пошани</b>
season-roll-empty = Чемпіонів місяця ще не було.
season-rule = <i>👑 Чемпіон і 🤝 найкраща пара — за часткою перемог у головному складі місяця, від { $least } партій.</i>
season-button-roll = 👑 Чемпіони
season-button-table = Таблиця місяця

## Replays

button-page-replays = 🎞 Повтори моїх партій ›
setting-shares-replays = Показувати групі
settings-replays =
    🎞 <b>Повтори ваших партій</b>

    { $shares ->
        [off] Ваші завершені партії можуть переглянути лише ті, хто в них грав.
       *[on] Учасники групи можуть переглянути ваші завершені партії в ній, з усіма картами, якщо ніхто з гравців не проти.
    }

## The group's time zone

zone-button = 🕒 Часовий пояс: { $zone } ›
zone-heading = 🕒 <b>Часовий пояс: { $zone }</b>
zone-usual = За ним у групі змінюються дні й місяці. Оберіть місто з вашим часом.
zone-regions = Оберіть частину світу.
zone-cities = Оберіть місто з вашим часом.
zone-hours = Ці пояси не переходять на літній час. Якщо у вас переводять годинники, оберіть місто.
zone-confirm =
    🕒 <b>{ $zone }</b>
    Коли ви натиснули, там було <b>{ $time }</b>, { $date }. Це ваш час?

    За ним рахуватимуться місяці в /top. Місяць останнього оголошеного чемпіона й попередні не зміняться.
zone-button-regions = Усі міста ›
zone-button-hours = UTC ± години ›
zone-button-save = Так, зберегти
zone-city = { $zone ->
        [Kyiv] Київ
        [Moscow] Москва
        [Minsk] Мінськ
        [Berlin] Берлін
        [Warsaw] Варшава
        [Chisinau] Кишинів
        [Jerusalem] Єрусалим
        [Tbilisi] Тбілісі
        [Yerevan] Єреван
        [Almaty] Алмати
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
        [Asia] Азія
        [Atlantic] Атлантика
        [Australia] Австралія
        [Europe] Європа
        [Indian] Індійський океан
        [Pacific] Тихий океан
       *[other] { $region }
    }
