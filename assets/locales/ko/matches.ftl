# Machine-made from the English file of this name.

character-yours = 내 캐릭터
character-of = 플레이어 { $number }: 캐릭터
character-sends = { $attack } 공격
attack-name-stones = 돌
attack-name-pins = 핀
attack-name-strings = 구슬 끈
attack-name-dust = 가루
attack-name-rows = 줄
attack-name-orbs = 구슬
attack-stones = 공격이 터지지 않는 돌 몇 개로 날아가요.
attack-pins = 공격 맨 앞에 핀이 있어, 닿은 것을 모두 잡아 둬요.
attack-strings = 공격이 { $count }개씩 끈으로 이어져 낮게 늘어져요.
attack-dust = 공격이 아래쪽 구슬의 색을 바꿔 짝을 깨뜨려요.
attack-rows = 공격이 쌓여서 { $count }개마다 새 줄이 통째로 생겨요.
attack-orbs = 공격이 일반 구슬로 우박처럼 쏟아져요.

terms-characters = 캐릭터
terms-pieces = 장치
terms-chains = 연쇄 반응
terms-teams = 팀전
terms-plain = 구슬만
terms-teams-are = { $first } 대 { $second }
terms-team = { $team }팀
terms-characters-about = 플레이어마다 고유한 부적과 공격이 있어요.
terms-pieces-about = 보드에 바퀴나 회전축이 있고, 새 줄에 프리즘과 노바가 나와요. 보드는 모두 같아요.
terms-teams-about = 넷이서 2 대 2로 겨뤄요. 같은 팀은 서로 공격하지 않고, 라운드도 함께 이겨요.

plate-fires-in = { $seconds }초 뒤 발사
plate-seconds = { $seconds }초
figures-cleared = 제거
figures-sent = 보냄
figures-blocked = 상쇄
figures-best-shot = 최고의 샷
result-winners = { $first }, { $second } 승리
network-room = { $number }번 방

ladder-title = 사다리
ladder-about = 1인용: 여섯 라이벌과 차례로 겨뤄요.
game-kind-ladder = 사다리: { $rival }
ladder-beaten = { $all }명 중 { $count }명 격파
ladder-next = 다음: { $name }
ladder-climbed = { $name }, 사다리 정복!

pip-bout-greets = 나만의 대포야…? 아무한테도 안 겨누게 조심할게.
pip-bout-yields = 와아, 잘한다! 난 내내 네 것만 보고 있었어.
pip-bout-gloats = 이게 이긴 거야…? 참 예뻤어.
nib-bout-greets = 던져도 되는데 점수까지 줘? 가자, 가자, 가자!
nib-bout-yields = 너 조준했지! 그래도 돼?
nib-bout-gloats = 빠른 게 최고! 무조건 빠른 게 최고!
vega-bout-greets = 뭐든 보내 봐. 난 꼭 돌려주거든. 언젠가는.
vega-bout-yields = 이 칸은 가져. 네 시계는 나한테 있으니까.
vega-bout-gloats = 다 네 승리였는데. 그래서 슬쩍했지.
bram-bout-greets = 서두를 것 없다. 돌 가져왔다.
bram-bout-yields = 흠. 금 갔군. 올라가라.
bram-bout-gloats = 묻혔군. 파고 나와라. 다시 와라.
lyra-bout-greets = 이 칸은 볕이 잘 들어. 이 몸은 안 비킬 거야.
lyra-bout-yields = 어차피 일어나려던 참이었어.
lyra-bout-gloats = 내려갈 때 발밑 조심하렴.
orrin-bout-greets = 이 대전은 이미 계산해 두었습니다. 그래도 진행하시겠습니까?
orrin-bout-yields = 이것이 놀라움이로군요. 맨 위 칸은 귀하의 것입니다.
orrin-bout-gloats = 제 예측과 한 발 이내의 차이입니다. 부디 다시 도전해 주십시오.
