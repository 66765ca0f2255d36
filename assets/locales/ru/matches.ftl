# Machine-made from the English file of this name.

character-yours = Ваш персонаж
character-of = Игрок { $number }: персонаж
character-sends = Шлёт { $attack }
attack-name-stones = камни
attack-name-pins = гвозди
attack-name-strings = бусы
attack-name-dust = пыльцу
attack-name-rows = ряды
attack-name-orbs = шары
attack-stones = Атаки — это несколько камней, которые не лопаются.
attack-pins = Атаку открывает гвоздь: он держит всё, что его касается.
attack-strings = { $count ->
    [one] Атаки свисают низко, бусами по { $count } шару.
    [few] Атаки свисают низко, бусами по { $count } шара.
    [many] Атаки свисают низко, бусами по { $count } шаров.
   *[other] Атаки свисают низко, бусами по { $count } шара.
}
attack-dust = Атаки перекрашивают нижние шары и так разбивают пары.
attack-rows = { $count ->
    [one] Атаки копятся: целый новый ряд за { $count } шар.
    [few] Атаки копятся: целый новый ряд за каждые { $count } шара.
    [many] Атаки копятся: целый новый ряд за каждые { $count } шаров.
   *[other] Атаки копятся: целый новый ряд за каждые { $count } шара.
}
attack-orbs = Атаки сыплются градом обычных шаров.

terms-characters = Персонажи
terms-pieces = Элементы
terms-chains = Цепные реакции
terms-teams = Команды
terms-plain = Только шары
terms-teams-are = { $first } против { $second }
terms-team = Команда { $team }
terms-characters-about = У каждого игрока свой талисман и своя атака.
terms-pieces-about = На поле есть колесо или шарнир, а ряды приносят призмы и новы. Поле у всех одинаковое.
terms-teams-about = Четыре игрока, двое на двое. Союзники не атакуют друг друга и выигрывают раунд вместе.

plate-fires-in = Пуск через { $seconds } с
plate-seconds = { $seconds } с
figures-cleared = Убрано
figures-sent = Послано
figures-blocked = Отбито
figures-best-shot = Лучший ход
result-winners = Побеждают { $first } и { $second }
network-room = Комната { $number }

ladder-title = Лестница
ladder-about = Для одного игрока: шесть соперников по очереди.
game-kind-ladder = Лестница: { $rival }
ladder-beaten = Побед: { $count } из { $all }
ladder-next = Далее: { $name }
ladder-climbed = { $name } на вершине лестницы!

pip-bout-greets = Моя собственная пушечка? Постараюсь ни на кого её не наводить.
pip-bout-yields = Ой, как здорово! А я всё время на ваши шарики смотрю.
pip-bout-gloats = Это была победа? Очень красивая.
nib-bout-greets = Можно кидаться, да ЕЩЁ и на счёт? Давай, давай, давай!
nib-bout-yields = Вы целились! А так можно?
nib-bout-gloats = Быстрее — лучше! Быстрее всегда лучше!
vega-bout-greets = Шлите что угодно. Я всегда всё возвращаю. Рано или поздно.
vega-bout-yields = Ступенька ваша. А часики ваши — у меня.
vega-bout-gloats = Победа плохо лежала, вот я и взяла.
bram-bout-greets = Спешить некуда. Камни при мне.
bram-bout-yields = Хм. Трещина. Лезьте выше.
bram-bout-gloats = Завалило. Откопайтесь. Приходите.
lyra-bout-greets = На этой ступеньке солнце. Я с места не сдвинусь.
lyra-bout-yields = Я всё равно собиралась вставать.
lyra-bout-gloats = Будете спускаться — не оступитесь.
orrin-bout-greets = Я уже рассчитал этот матч. Изволите всё же сыграть?
orrin-bout-yields = Так вот что такое удивление. Верхняя ступень ваша.
orrin-bout-gloats = Мой прогноз верен с точностью до выстрела. Прошу, попробуйте ещё.
