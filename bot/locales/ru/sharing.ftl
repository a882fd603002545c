## Which table a message is of

table-number = <b>Стол { $number }</b>
table-number-short = <b>№{ $number }</b>

## A lobby whose hands the group cannot carry

crowded = ⚠️ Telegram ограничивает мою скорость в группе, а здесь уже карты другого стола. Если и ваши будут тут, тормозить будут оба.
crowded-private = Садитесь и нажмите «Играть в личке»: там без задержек.
crowded-app-or-private = Садитесь и нажмите «Играть в личке» или «Стол в приложении»: там без задержек.
crowded-staying = Карты пока в группе: { $names }

## To someone who has left the group

call-not-in-group = Вас нет в этой группе, поэтому места за столом и в очереди у вас больше нет. Вступите в группу, чтобы играть там.
