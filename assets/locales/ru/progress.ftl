# Machine-made from the English file of this name.

play-thinking = Думаю…
play-stop-searching = Поиск… Стоп
hint-no-win = Намёк не находит отсюда пути к победе.
hint-undo = { $count ->
    [one] Намёк не находит отсюда пути к победе. Отмените { $count } выстрел, и путь найдётся.
    [few] Намёк не находит отсюда пути к победе. Отмените { $count } выстрела, и путь найдётся.
    [many] Намёк не находит отсюда пути к победе. Отмените { $count } выстрелов, и путь найдётся.
   *[other] Намёк не находит отсюда пути к победе. Отмените { $count } выстрела, и путь найдётся.
}

loss-more-orbs-left = { $count ->
    [one] Ещё { $count } шар.
    [few] Ещё { $count } шара.
    [many] Ещё { $count } шаров.
   *[other] Ещё { $count } шара.
}

store-other-game-shelved = В автосохранении была игра из другого места. Теперь она в разделе «Сохранения»: { $game }

settings-your-data = Ваши данные
settings-your-data-about = Экспорт собирает ваш прогресс, игры, уровни, скины и настройки в один файл. Импорт добавляет такой файл к тому, что уже есть, и ничего не заменяет.
export = Экспорт
import = Импорт
import-button = Импорт…
export-working = Идёт экспорт…
export-ready = Экспорт готов
export-ready-detail = Файл: { $path }. Импортируйте его на другом компьютере.
export-failed = Не удалось экспортировать. { $fault }
export-too-large = превышен предел числа файлов ({ $files }) или размера ({ $most } МиБ)
import-nothing-there = это не файл экспорта и не папка данных Orbfall
import-ask = Импортировать эти данные?
import-ask-detail = Прогресс, игры, уровни и скины из { $name } добавятся к вашим. Ничего не будет заменено.
import-working = Идёт импорт…
import-failed = Не удалось импортировать. { $fault }
import-progress = Прогресс объединён.
import-settings = Настройки перенесены.
import-files = { $count ->
    [one] Добавлен { $count } файл.
    [few] Добавлено { $count } файла.
    [many] Добавлено { $count } файлов.
   *[other] Добавлено { $count } файла.
}
import-nothing-new = Всё это здесь уже было.
