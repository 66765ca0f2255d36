# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = 레벨 { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = 퍼즐 { $date }
game-place-test = 테스트 플레이
game-place-replay = 리플레이
game-daily = 일일 도전 { $date }
game-kind-voyage = 별 여행: { $title }
game-kind-classic = 클래식: { $title }
game-kind-computer = 대전 상대: { $rivals }
game-kind-friends = { $players }인 대전
game-score = 점수 { $score }
game-round = { $round }라운드, { $wins }
game-won = 승리
game-lost = 패배
game-first-tip = 같은 색 셋이 모이면 터져요

rival-pip = 핍
rival-nib = 닙
rival-vega = 베가
rival-bram = 브램
rival-lyra = 라이라
rival-orrin = 오린

player-unnamed = 플레이어
