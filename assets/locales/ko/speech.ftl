# Machine-made from the English file of this name.

speech-action-previous-shot = 이전 샷
speech-action-next-shot = 다음 샷
speech-action-read-out = 읽어 주기

speech-unavailable = 사용 불가

speech-star = { $color } 별
speech-ceiling = 천장
speech-would-be-spent = 붙지 않음
speech-pops = { $count }개 터짐
speech-blasts = { $count }개 폭파
speech-drops = { $count }개 낙하
speech-frees = 별 { $count }개 구출
speech-pairs = 짝을 이룸
speech-wins = 승리
speech-loses = 패배
speech-turns = 덩어리 회전
speech-bounces = { $count }번 튕김
speech-off-a-mirror = 거울 반사

speech-aim-left = 왼쪽 { $degrees }도
speech-aim-right = 오른쪽 { $degrees }도
speech-aim-up = 바로 위
speech-no-shot-left = 왼쪽에는 다른 샷이 없어요.
speech-no-shot-right = 오른쪽에는 다른 샷이 없어요.

speech-stuck = 터지지 않음
speech-spent = 붙지 않음
speech-popped = { $count }개 터뜨림
speech-blasted = { $count }개 폭파함
speech-dropped = { $count }개 떨어뜨림
speech-freed = 별 { $count }개 구함

speech-go = 시작!
speech-keys = { $previous }, { $next } 키로 샷을 고르고 { $read } 키로 보드를 읽어요.
speech-swapped = 교체했어요.
speech-undone = 샷을 물렀어요.
speech-hint = 힌트 위치를 조준했어요.
speech-hint-swap = 힌트 위치를 조준했어요. 먼저 교체하세요.
speech-lowered = 구슬이 { $count }줄 내려왔어요.
speech-arrived = 구슬 { $count }개가 왔어요.
speech-round-won = 라운드 승리.
speech-round-lost = 라운드 패배.
speech-round-drawn = 라운드 무승부.

speech-queue = 장전: { $loaded }. 다음: { $next }.
speech-last-orb = 장전: { $loaded }. 마지막 구슬이에요.
speech-goal-orbs = 없앨 구슬 { $count }개.
speech-goal-stars = 구할 별 { $count }개.
speech-shots-left = { $count }발 남음.
speech-ceiling-in = { $count }발 뒤 천장이 내려와요.
speech-row-in = { $count }발 뒤 새 줄이 나와요.
speech-room = 선 위로 { $count }줄 여유.
speech-at-the-line = 위험: 선 위에 빈 줄이 없어요.
speech-lowest = 맨 아래 구슬, 왼쪽부터: { $orbs }.
speech-gap = 빈칸
speech-run = { $what } { $count }칸
speech-and-more = 이하 생략
