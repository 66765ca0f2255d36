# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }({ $conditions }): { $effects }.
charm-and = { $first } + { $second }
charm-then = { $first }, 이어서 { $second }
charm-every = 충전식: 해당하는 샷 { $count }발마다 발동.

charm-when-hits = 충돌 시
charm-when-lands = 착지 시
charm-when-pops = 터뜨린 후
charm-when-falls = 구슬 낙하 시
charm-when-turns = 바퀴나 회전축이 돈 후
charm-when-settles = 샷 종료 시

charm-if-bounces = { $count ->
    [1] 튕긴 샷
   *[other] { $count }번 이상 튕김
}
charm-if-straight = 튕기지 않음
charm-if-off-mirror = 거울에 튕김
charm-if-color = { $color } 구슬 발사
charm-if-meets-ceiling = 천장에 맞음
charm-if-meets-floor = 바닥으로 돌아옴
charm-if-meets-stone = 돌에 맞음
charm-if-meets-anchor = 핀·바퀴·회전축에 맞음
charm-if-meets-star = 별에 맞음
charm-if-meets-own-color = 같은 색에 맞음
charm-if-meets-other-color = 다른 색에 맞음
charm-if-touches = { $count ->
    [1] 구슬에 닿음
   *[other] 구슬 { $count }개 이상에 닿음
}
charm-if-among = { $count ->
    [1] 색 구슬에 닿음
   *[other] { $count }가지 이상의 색에 닿음
}
charm-if-at-wall = 벽에 닿음
charm-if-popped = { $count }개 이상 터짐
charm-if-dropped = { $count }개 이상 낙하
charm-if-missed = 터짐·낙하 없음
charm-if-turned = 덩어리가 { $degrees }° 이상 회전
charm-if-rode = 샷도 함께 회전

charm-a-prism = 프리즘
charm-a-nova = 노바
charm-a-stone = 돌

charm-pierces = { $count ->
    [1] 구슬 1개 관통
   *[other] 구슬 최대 { $count }개 관통
}
charm-rebounds = 튕겨 나옴
charm-tunnels = 너머의 빈자리로 통과
charm-becomes = { $piece } 구슬로 변신
charm-blends = 맞힌 색으로 변신
charm-trades = 맞힌 구슬과 자리 교환
charm-paints = { $reach ->
    [1] 옆 구슬을 자기 색으로 칠함
   *[other] { $reach }칸 이내를 자기 색으로 칠함
}
charm-twins = 반대쪽으로 쌍둥이 구슬 발사(부적 효과 없음)
charm-splits = 좌우 { $degrees }°로 2발 추가 발사(부적 효과 없음)
charm-spins = 착지한 바퀴나 회전축 { $degrees }° 회전
charm-blasts = { $reach ->
    [1] 옆 구슬 폭파
   *[other] { $reach }칸 이내 모두 폭파
}
charm-sweeps = 같은 줄 좌우 { $reach }칸씩 제거
charm-cracks = { $count ->
    [1] 닿은 돌 1개 파괴
   *[other] 닿은 돌 최대 { $count }개 파괴
}
charm-unpins = { $reach ->
    [1] 옆의 핀·바퀴·회전축 파괴
   *[other] { $reach }칸 이내의 핀·바퀴·회전축 파괴
}
charm-bursts = 터진 자리 주변 구슬 파괴
charm-spreads = { $reach ->
    [1] 터진 자리 옆의 같은 색 구슬 파괴
   *[other] { $reach }칸 이내의 같은 색 구슬 파괴
}
charm-leaves = 터진 자리에 { $piece } 생성
charm-strikes = { $count ->
    [1] 떨어지는 구슬 1개가 아래 구슬 파괴
   *[other] 떨어지는 구슬 최대 { $count }개가 아래 구슬 파괴
}
charm-returns = { $count ->
    [1] 떨어진 구슬 1개가 되돌아와 같은 색을 터뜨림
   *[other] 떨어진 구슬 최대 { $count }개가 되돌아와 같은 색을 터뜨림
}
charm-rams = 덩어리가 부딪힌 것을 파괴
charm-loads = 다음 구슬로 { $piece } 장전
charm-shots-given = 남은 샷 { $count }발 증가
charm-shots-taken = 남은 샷 { $count }발 감소

charm-fault = 부적 `{ $id }`: { $cause }
charm-fault-no-id = `id`에 글자나 숫자가 필요합니다
charm-fault-same-id = 앞의 부적과 `id`가 같습니다
charm-fault-too-long = `{ $field }` 항목이 너무 깁니다(최대 { $most }자)
charm-fault-no-effects = 아무 일도 하지 않습니다. `then`에 효과가 필요합니다
charm-fault-too-many-words = `if`와 `then`에는 각각 최대 { $most }개의 단어만 쓸 수 있습니다
charm-fault-every-twice = `Every`가 두 번 있습니다
charm-fault-moment = `{ $word }` 효과는 `{ $moment }` 시점에 쓸 수 없습니다. 가능한 시점: { $moments }
charm-warning-never = `{ $word }` 조건은 `{ $moment }` 시점에 성립하지 않아 부적이 발동하지 않습니다
charm-fault-count = { $least }~{ $most } 범위의 정수가 필요합니다
charm-fault-reach = 범위는 구슬 반지름의 0~{ $most }배입니다
read-unknown-charm = 그런 부적은 없습니다: { $cause }
read-only-charms = 팩에 부적은 있지만 사용할 레벨이 없습니다
read-too-many-charms = 팩에 부적이 너무 많습니다(최대 { $most }개)
read-needs-version-3 = 여기에 `{ $word }` 항목을 쓰려면 팩 맨 위에 `version: 3`을 적으세요
fault-too-many-charms = 부적이 너무 많습니다(최대 { $most }개)

charms-title = 부적
charms-about = 샷마다 한 번씩 이 순서로 발동해요. 지금 조준으로 발동할 부적은 빛나요.
charms-charging = 해당하는 샷을 { $count }발 더 쏘면 충전돼요.
charms-charged = 충전 완료.

speech-charms = 부적: { $charms }.
speech-charms-key = { $key } 키로 효과를 들을 수 있어요.
speech-wakes = { $charms } 발동
speech-woke = { $charms } 발동함

editor-choose-charms = 부적 선택
editor-charms-given = 이 레벨에 { $count }개 있습니다(최대 { $most }개).
editor-charm-order = 발동 순서
editor-raise-charm = { $name } 앞으로 옮기기
editor-remove-charm = { $name } 제거
editor-own-charms = 팩 파일에 직접 부적을 작성하세요. 저장하면 여기에 나타납니다.
editor-reloaded = 파일이 변경되어 다시 읽었습니다.
editor-add-to-queue = 구슬 순서에 추가: { $piece }
editor-shorten-queue = 순서의 마지막 구슬 제거

name-rainbow-bank = 무지개 뱅크
name-double-bank = 더블 뱅크
name-wet-paint = 칠 주의
name-glass-cutter = 유리칼
name-trick-shot = 묘기 샷
name-echo = 메아리
name-shock-wave = 충격파
name-ivy = 담쟁이
name-scythe = 큰 낫
name-powder-horn = 화약통
name-needle = 바늘
name-harpoon = 작살
name-chameleon = 카멜레온
name-changeling = 바꿔치기
name-gemini = 쌍둥이자리
name-trident = 삼지창
name-mole = 두더지
name-high-note = 고음
name-keystone = 쐐기돌
name-cuckoo = 뻐꾸기
name-peacemaker = 중재자
name-wedge = 쐐기
name-second-wind = 재기
name-green-brush = 초록 붓
name-ember = 불씨
name-blue-arrow = 파란 화살
name-sunbeam = 햇살
name-lightning = 번개
name-firecracker = 폭죽
name-fossil = 화석
name-dewdrop = 이슬방울
name-thunderhead = 뇌운
name-chisel = 끌
name-ghost = 유령
name-flint = 부싯돌
name-tremor = 땅울림
name-skipping-stone = 물수제비
name-burning-glass = 볼록 렌즈
name-quicksilver = 수은
name-silver-lining = 한 줄기 빛
name-trampoline = 트램펄린
name-crank = 크랭크
name-stowaway = 밀항자
name-dynamo = 발전기
name-crowbar = 쇠지레
name-hailstorm = 우박
name-swallows = 제비
name-chain-reaction = 연쇄 반응
name-windfall = 횡재
name-meteor = 운석
name-landslide = 산사태
name-sledgehammer = 큰 망치
name-gorgon = 고르곤
charm-chains = 떨어진 구슬이 색을 맞출 수 있는 곳으로 날아가고, 그때 떨어진 구슬도 이어서 비행
charms-everyone = 모두
