# Machine-made from the English file of this name.

language-title = 언어
language-system = 시스템 설정
language-machine-made = 번역은 기계 번역입니다. 고치거나 직접 추가하려면 Fluent 파일이 든 폴더를 게임의 locales 폴더에 넣으세요.
language-unknown = ‘{ $tag }’ 번역이 없어 영어로 표시합니다.
language-no-font = { $language } 글자를 표시할 글꼴이 없습니다. Noto Sans 같은 글꼴을 설치하고 언어를 다시 고르세요.
translation-mistake = { $file }: { $line }행: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (외 { $count }건)
translation-file-count = { $folder }: 번역은 .ftl 파일 1~{ $most }개가 든 폴더입니다

translation-syntax = Fluent 형식이 아닙니다({ $cause })
translation-encoding = UTF-8 텍스트도, BOM이 있는 UTF-16도 아닙니다
translation-too-deep = 괄호가 너무 깊이 중첩되었습니다
translation-long-message = 메시지가 너무 깁니다
translation-long-number = 숫자가 너무 깁니다
translation-unknown-message = 게임에 { $id } 메시지가 없습니다
translation-twice = { $id } 메시지가 이 파일에 이미 있습니다
translation-unknown-variable = { $id }에는 ${ $name } 변수가 없습니다
translation-unknown-reference = { $name } 메시지나 용어가 없습니다. 변수는 $로 시작합니다
translation-function = { $name } 함수는 없습니다. 숫자와 날짜 형식은 게임이 정합니다
