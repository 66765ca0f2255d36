# Machine-made from the English file of this name.

language-title = Язык
language-system = Как в системе
language-machine-made = Переводы машинные. Чтобы исправить перевод или добавить свой, положите папку с файлами Fluent в папку locales игры.
language-unknown = Перевода для «{ $tag }» нет, поэтому игра будет на английском.
language-no-font = Нет шрифта с буквами для языка «{ $language }». Установите, например, Noto Sans и выберите язык снова.
translation-mistake = { $file }: строка { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (и ещё { $count })
translation-file-count = { $folder }: перевод — это папка с файлами .ftl, от 1 до { $most }

translation-syntax = это не Fluent ({ $cause })
translation-encoding = это не текст в UTF-8 и не UTF-16 с меткой порядка байтов
translation-too-deep = слишком глубокая вложенность скобок
translation-long-message = это сообщение слишком длинное
translation-long-number = число слишком длинное
translation-unknown-message = в игре нет сообщения { $id }
translation-twice = { $id } уже есть в этом файле
translation-unknown-variable = в { $id } нет переменной ${ $name }
translation-unknown-reference = нет сообщения или термина { $name }; переменная начинается с $
translation-function = нет функции { $name }; игра сама форматирует числа и даты
