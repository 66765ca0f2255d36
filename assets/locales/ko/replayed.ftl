# Machine-made from the English file of this name.

daily-title = 일일 도전
door-daily = 새 원정과 퍼즐
door-together = 대전, 사다리, 협동
day-place = 보드 { $board }/{ $count }
day-lesson = 하늘은 하나, 보드와 선택지는 모두 같아요. 샷을 최대한 아끼세요.
day-won = 이날의 하늘을 차지했어요
daily-tries = { $count }회 도전
daily-best-try = 내 최고 기록
daily-on-to-run = 일일 원정으로
daily-on-to-riddle = 퍼즐로
daily-new-to-you = 처음 보는 장치
riddle-monday = 가벼운 시작
riddle-tuesday = 한 단계 위
riddle-wednesday = 장치 쏘기
riddle-thursday = 부적 하나
riddle-friday = 네 수 앞 읽기
riddle-saturday = 이번 주 최고 난도
riddle-sunday = 걸작

stage-number = { $stage }단계
stage-next-in = 다음 단계까지 { $count }발
hud-stage-in = { $stage }단계까지
hud-best-yet = 내 최고 기록
stage-brings = 추가: { $things }
stage-more-colors = 색 하나 더
stage-quicker = 더 빨라진 줄
stage-no-charm = 받지 않기
scores-earlier-endless = 무한 (단계 없음)
speech-machine = 필드에 새로 등장: { $piece }.
fault-feed = 추가될 줄을 생성할 수 없습니다
