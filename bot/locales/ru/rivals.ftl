## Head to head

rivals-button = ⚔️ Личные встречи
rivals-pick =
    ⚔️ <b>Личные встречи</b>
    С кем? Рядом с именем — число ваших общих партий.
rivals-nobody = С людьми вы ещё не играли. Отправьте { $command } в группе.
rivals-never-met = С этим игроком у вас нет сыгранных партий.
rivals-heading = ⚔️ <b>Вы и { $other }</b>
rivals-matches = Партий: <b>{ $matches }</b>
rivals-void = не в счёт: { $matches }
rivals-against = Друг против друга: <b>{ $won }:{ $lost }</b>
rivals-together = В паре: побед <b>{ $won }</b>, поражений <b>{ $lost }</b>
rivals-with-computers = С ботами
rivals-level = ничьих: { $matches }
rivals-by-places = <i>Втроём и вчетвером очко получает тот, чьё место выше.</i>
rivals-places = места { $own } и { $other }
rivals-as-partners = в паре
rivals-remark-took_over = игра на замене
rivals-remark-no_show = пропущено начало
rivals-remark-walked_out = доиграли не все
rivals-own-won = Победа
rivals-own-lost = Поражение
rivals-own-level = Ничья
rivals-own-void = Не в счёт
rivals-button-people = ‹ Игроки
rivals-button-show = 📣 Показать группе
rivals-only-here = <i>Группа увидит только партии, сыгранные здесь: { $matches }.</i>
rivals-show-there = <i>Чтобы показать счёт группе, откройте его там из /stats.</i>

## As the group sees it

rivals-public-heading =
    ⚔️ <b>{ $player } и { $other }</b>
    { $player } показывает счёт личных встреч в этой группе на { $date }
rivals-public-against = { $player } <b>{ $won }:{ $lost }</b> { $other }
rivals-public-latest = <b>Последние партии</b>
rivals-public-winner = 🏆 { $name }
rivals-public-won = Общая победа
rivals-public-lost = Общее поражение
rivals-button-own = ⚔️ Мои личные встречи
rivals-answer-shown = Показываю группе.
rivals-answer-no_matches = В этой группе у вас нет сыгранных партий с этим игроком.
rivals-answer-repeat = Этот счёт группа уже видела. Показать снова можно после вашей следующей партии или через сутки.
rivals-answer-too_often = Счёт в группе сейчас показывают слишком часто. Попробуйте через час.
