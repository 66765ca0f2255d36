# Machine-made from the English file of this name.

# Glossary: orb 구슬, shot 샷 (counted in 발), pop 터뜨리기, blast 폭파, drop 떨어뜨리기 (낙하), ceiling 천장, field 필드,
# level 레벨, Voyage 별 여행, par 파, riddle 퍼즐, skin 스킨, replay 리플레이, pad 패드, pack 팩, bundle 번들,
# queue 구슬 순서, anchor 고정점, match 대전, round 라운드, host 방장.
# Colours: 빨강, 노랑, 초록, 파랑, 청록, 보라, 하양, 주황.
# Pieces: star 별, stone 돌, prism 프리즘, nova 노바, pin 핀, wheel 바퀴, pivot 회전축, mirror 거울, bumper 범퍼.

language-name = 한국어
language-name-in-english = Korean

back = 뒤로
cancel = 취소
close = 닫기
ok = 확인
quit = 종료
delete = 삭제
rename = 이름 변경
share = 공유
show-folder = 폴더 보기
open-file = 열기…

on = 켬
off = 끔
percent = { $number }%
place-of = { $place }/{ $count }
step-less = { $label }: 줄이기
step-more = { $label }: 늘리기

count-shots = { $count }발
count-orbs = 구슬 { $count }개
count-levels = 레벨 { $count }개

color-red = 빨강
color-yellow = 노랑
color-green = 초록
color-blue = 파랑
color-teal = 청록
color-purple = 보라
color-white = 하양
color-orange = 주황
piece-star = 별
piece-stone = 돌
piece-prism = 프리즘
piece-nova = 노바
piece-pin = 핀
piece-wheel = 바퀴
piece-pivot = 회전축
piece-mirror = 거울
dialog-full = 최대 { $most }자까지 쓸 수 있습니다.
