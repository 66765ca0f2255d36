# Machine-made from the English file of this name.

network-host-title = Ваш матч
network-host-about = Остальные нажимают «Войти» и выбирают ваше имя или вводят адрес:
network-firewall = Если никто не может войти, откройте UDP-порт { $port } в брандмауэре.
network-port = Порт…
network-port-question = На каком порту или адресе создать матч?
network-start = Старт
network-open-seat = Свободно
network-add-computer = Добавить бота
network-change = Сменить
network-remove = Убрать
network-admit = Доступ
network-admit-local = Своя сеть
network-admit-anyone = Все
network-admit-anyone-about = Войти и увидеть имена игроков может любой, кому доступен этот компьютер, в том числе из интернета.
network-caller-is-outside = Игрок с адреса { $address } пытался войти не из вашей локальной сети. Чтобы впустить его, выберите «Все».
network-caller-other-version = Пытался войти игрок с другой версией Orbfall. У всех должна быть одна версия.

network-role-you = Вы
network-role-host = Хост
network-role-guest = Гость
network-role-computer = Компьютер
network-handicap = Фора
network-handicap-much-easier = Куда легче
network-handicap-easier = Легче
network-handicap-even = Поровну
network-handicap-harder = Труднее
network-handicap-much-harder = Куда труднее

network-join-title = Войти в матч
network-looking = Ищем матчи…
network-looking-about = Матч появится здесь, когда кто-нибудь в этой сети нажмёт «Создать».
network-cannot-look = Поиск матчей здесь недоступен.
network-cannot-look-about = Введите адрес с экрана хоста.
network-type-address = Ввести адрес
network-address-question = Адрес хоста
network-found-players = Занято мест: { $count } из { $seats }
network-found-full = Мест нет
network-found-other-version = Другая версия Orbfall

network-guest-title = Подключение
network-calling = Вызываем { $host }…
network-waiting-for-host = Ждём, когда { $name } начнёт матч.

network-bad-address = Адрес «{ $typed }» не найден. Пример адреса: 192.168.1.20:47613.
network-bad-port = { $typed } — не порт. Порт — это число от 1 до 65535.
network-only-a-port = { $typed } — это только порт. Введите перед ним адрес хоста, например 192.168.1.20:{ $typed }.
network-port-in-use = Порт { $port } уже занят.
network-unusable = Нельзя использовать { $address }: { $cause }.
network-nobody-there = По адресу { $address } никто не ответил. Проверьте адрес и пропускает ли брандмауэр хоста UDP-порт { $port }.
network-host-other-version = У хоста другая версия Orbfall. Вам обоим нужна одна и та же.
network-refused-full = В этом матче нет мест.
network-refused-started = Этот матч уже начался.
network-refused-removed = У вас больше нет места в этом матче.
network-host-left = Хост отменил матч.
network-host-silent = Связь с хостом потеряна.
network-cancelled = Матч отменён.

network-player-left = { $name } покидает матч.
network-player-silent = Связь с игроком { $name } потеряна.
network-peer-left = Другой игрок покинул матч.
network-peer-silent = Связь с другим игроком потеряна.
network-peers-silent = Связь с другими игроками потеряна.
network-desync = Игры рассинхронизировались, и матч остановлен.

lobby-waiting = Ожидание лобби
lobby-waiting-about = Игра начнётся, когда придут её настройки.
lobby-unreachable = Нет связи с лобби по адресу { $address }: { $cause }
lobby-left = Лобби отключилось, не прислав настроек игры.
lobby-too-long = Не удаётся прочитать настройки лобби: строка длиннее { $size } КиБ.
lobby-unreadable = Не удаётся прочитать настройки лобби: { $cause }.
lobby-host-and-join = Лобби просит одновременно создать матч и войти в него.
lobby-bad-players = Лобби задало число игроков { $players }, но в матче их от 2 до 4.
lobby-not-a-game = Файл из лобби — не уровень и не сохранение.
