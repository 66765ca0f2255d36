# Machine-made from the English file of this name.

menu-more = 더 보기
menu-logbook = 일지
door-expedition = 매번 새로운 원정
door-voyage = 밝혀야 할 일곱 월드

count-moons = 달 { $count }/{ $all }
lesson-moons-text = 파 이내로 클리어하면 달 세 개, 알려진 최소 샷으로 클리어하면 왕관을 받아요. 시간제한은 없고, 창을 닫아도 잃는 게 없어요.
records-voyage-moons = 별 여행의 달
records-classic-moons = 클래식의 달
records-crowns = 왕관
ending-all-moons = 달 { $all }개를 모두 모았어요. 플레이해 주셔서 고마워요.
ending-some-moons = 달 { $earned }개를 모았고, { $left }개가 아직 기다리고 있어요. 플레이해 주셔서 고마워요.
best-win = 최고: { $win }
crown = 왕관
crown-in = { $count }발이면 왕관
crown-matched = 왕관 획득! 더 적은 샷의 기록은 없어요.
crown-beaten = 알려진 최고 기록인 { $count }발을 깼어요!

win-feats = 묘기
win-count = ({ $count })
lesson-feats = 묘기를 부려요
lesson-feats-text = 뱅크 샷, 스윙, 연쇄, 대량 낙하는 그 샷의 점수 전체를 몇 배로 불려요. 레벨 순위는 샷이 적은 순, 그다음은 점수순이에요.

settings-bold-symbols = 색 기호 더 진하게
settings-lamp = 색 램프

constellation-key = 열쇠자리
cabinet-wants = 달 { $count }개를 더 모으면 열려요

story-1-opens = 누가 내 별들을 유리에 넣어 놨구나. 가 볼까?
story-1-ends = 올라간다! 꼬리가 있었다는 걸 잊고 있었구나. 언젠가 원정을 떠나거든 이걸 가져가렴.
story-2-opens = 돌은 안 터지지. 다행히 노바는 터진단다.
story-2-ends = 십일 년 전에 돌아왔어야 했는데. 굳이 말은 않으마. 지나가면서 이걸 떨어뜨렸더구나.
story-3-opens = 살살 걸으렴. 여긴 모든 게 핀 하나에 달렸단다.
story-3-ends = 밤에만 피어난단다, 나처럼. 뿌리 사이에서 이걸 찾았지.
story-4-opens = 저 잘생긴 부엉이가 나란다. 비켜서 겨누렴.
story-4-ends = 거울이 저리 많은데도 기어이 달로 날아가는구나. 네게 뭘 남기고 갔단다.
story-5-opens = 모든 건 돌아오기 마련이지. 기다려 보렴.
story-5-ends = 들어 보렴, 온 하늘이 째깍거리는구나. 저런, 부품이 하나 남았네. 꼭 하나씩 남는단다.
story-6-opens = 한 발 한 발 잘 재 보렴. 하늘은 꼭 잴 테니.
story-6-ends = 드디어 수평이구나, 깃털 하나까지. 마침 내 깃털이다만. 이건 받을 자격이 있단다.
story-7-opens = 내가 만든 퍼즐이란다. 마지막 건 나도 못 풀었지.
story-7-ends = 그렇게 푸는 거였구나. 열쇠는 가지렴. 이제 잠가 둘 것도 없으니.
passage-gift = 원정용 잠금 해제

name-the-cabinet = 호기심의 방
name-odd-earrings = 짝짝이 귀걸이
name-a-fired-nova-bursts-a-prism = 쏜 노바는 폭발하고, 프리즘은 어떤 색에도 맞고, 돌은 그대로 남아요.
name-jewelled-egg = 보석 달걀
name-charms-bend-the-rules-this-one = 부적은 규칙을 비틀어요. 이 부적은 돌을 통과해 다음 빈틈까지 가게 해 줘요.
name-homing-doves = 전서구
name-serpent = 큰 뱀
name-leyden-jar = 라이덴병
name-seahorses = 해마
name-a-fired-prism-pops-each-colour = 쏜 프리즘은 닿은 색을 모두 터뜨려요.
name-skeleton-key = 만능열쇠
name-beanstalk = 콩나무
name-peacock = 공작
name-pinocchio = 피노키오
name-metronome = 메트로놈
name-a-nova-that-swings-into-any = 흔들리던 노바는 어떤 구슬에 닿아도 폭발해요.
name-airship = 비행선
