# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] Выигран { $count } раунд
    [few] Выиграно { $count } раунда
    [many] Выиграно { $count } раундов
   *[other] Выиграно { $count } раунда
}
plate-target = цель: { $name }
fight-blocked = Отбито { $count }
fight-out = Вне игры
fight-left = Нет в сети
fight-get-ready = Готовьтесь

style-pip = Не спешит и зла не желает
style-nib = Сперва стреляет, потом целится
style-vega = Спокойна и всегда даёт сдачи
style-bram = Нетороплив, любит завалить лидера
style-lyra = Быстра, бьёт по самому чистому полю
style-orrin = Точен и добивает слабых
