## Head to head

rivals-button = ⚔️ Особисті зустрічі
rivals-pick =
    ⚔️ <b>Особисті зустрічі</b>
    З ким? Поруч з ім’ям — кількість ваших спільних партій.
rivals-nobody = З людьми ви ще не грали. Надішліть { $command } у групі.
rivals-never-met = Із цим гравцем у вас немає зіграних партій.
rivals-heading = ⚔️ <b>Ви та { $other }</b>
rivals-matches = Партій: <b>{ $matches }</b>
rivals-void = не рахуються: { $matches }
rivals-against = Одне проти одного: <b>{ $won }:{ $lost }</b>
rivals-together = У парі: перемог <b>{ $won }</b>, поразок <b>{ $lost }</b>
rivals-with-computers = З ботами
rivals-level = нічиїх: { $matches }
rivals-by-places = <i>Утрьох і вчотирьох очко отримує той, чиє місце вище.</i>
rivals-places = місця { $own } і { $other }
rivals-as-partners = у парі
rivals-remark-took_over = гра на заміні
rivals-remark-no_show = пропущено початок
rivals-remark-walked_out = дограли не всі
rivals-own-won = Перемога
rivals-own-lost = Поразка
rivals-own-level = Нічия
rivals-own-void = Не рахується
rivals-button-people = ‹ Гравці
rivals-button-show = 📣 Показати групі
rivals-only-here = <i>Група побачить лише партії, зіграні тут: { $matches }.</i>
rivals-show-there = <i>Щоб показати рахунок групі, відкрийте його там зі /stats.</i>

## As the group sees it

rivals-public-heading =
    ⚔️ <b>{ $player } і { $other }</b>
    { $player } показує рахунок особистих зустрічей у цій групі на { $date }
rivals-public-against = { $player } <b>{ $won }:{ $lost }</b> { $other }
rivals-public-latest = <b>Останні партії</b>
rivals-public-winner = 🏆 { $name }
rivals-public-won = Спільна перемога
rivals-public-lost = Спільна поразка
rivals-button-own = ⚔️ Мої особисті зустрічі
rivals-answer-shown = Показую групі.
rivals-answer-no_matches = У цій групі у вас немає зіграних партій із цим гравцем.
rivals-answer-repeat = Цей рахунок група вже бачила. Показати знову можна після вашої наступної партії або через добу.
rivals-answer-too_often = Рахунок у групі зараз показують надто часто. Спробуйте через годину.
