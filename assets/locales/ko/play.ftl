# Machine-made from the English file of this name.

hud-par = 파 { $par }
hud-with-help = 도움 사용
hud-score = 점수
hud-new-row-in = 새 줄까지
hud-ceiling-in = 천장 하강까지
hud-shots-left = 남은 샷
hud-shots = 샷
hud-stars-freed = 구한 별
hud-left = 남음
hud-shots-and-par = 샷/파
hud-fraction = { $count }/{ $all }
hud-no-orb = 없음
hud-points-gained = +{ $points }
hud-spent = 헛방

feat-bank = 뱅크 샷
feat-ricochet = 반사
feat-big-drop = 대량 낙하
feat-swing = 스윙
feat-chain = 연쇄
feat-run = 3연속

plate-player = 플레이어 { $number }
plate-pressure = { $label } { $shots }
plate-incoming = 구슬 { $count }개 오는 중
play-draw = 무승부
play-round-won = 라운드 승리
play-round-lost = 라운드 패배
play-round = { $round }라운드

play-edit = 편집
play-swap-first = 먼저 교체
pause-resume = 계속
pause-restart = 재시작
pause-menu = 메뉴
pause-leave = 나가기
pause-still-on = 진행 중
pause-no-pause = 네트워크 대전은 멈추지 않아요
pause-title = 일시 정지
pause-play-time = 플레이 시간 { $time }
play-map = 지도
play-days = 달력
play-replay = 리플레이
play-scores = 점수
play-skip = 건너뛰기
play-show-the-way = 풀이 보기

loss-game-over = 게임 오버
loss-out-of-shots = 샷 소진
loss-out-of-room = 공간 부족
loss-past-the-line = 구슬이 빨간 선을 넘었어요.
loss-last-orb = 마지막 구슬이었어요.
loss-try-again = 재도전
loss-few-stars-left = 별 { $all }개 중 딱 { $count }개 남았어요!
loss-stars-left = 별 { $all }개 중 { $count }개 남았어요.
loss-few-orbs-left = 구슬 { $all }개 중 딱 { $count }개 남았어요!
loss-orbs-left = 구슬 { $all }개 중 { $count }개 남았어요.

win-last-level = 하늘이 맑게 갰어요!
win-solved = 해결!
win-cleared = 클리어!
win-play-again = 다시 하기
win-next-level = 다음 레벨
win-times = ×{ $count }
win-par = 파 { $par }

result-back-to-editing = 편집으로
result-high-score = 최고 점수 경신!
result-with-help = 무르기나 힌트를 써서 최고 점수에는 오르지 않아요
result-you-win = 승리!
result-rematch = 재대결
result-rival-left = 다른 사람들이 나갔습니다
result-waiting = 다른 사람들을 기다리는 중…
result-place = 최고 점수 { $place }위
result-bronze = 동메달: { $name }
result-silver = 은메달: { $name }
result-gold = 금메달: { $name }
result-winner = { $name } 승리
