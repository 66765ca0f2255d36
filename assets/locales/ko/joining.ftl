# Machine-made from the English file of this name.

joining-title = 함께하기
joining-voyage = 협동 별 여행
joining-endless = 협동 무한
joining-versus-about = 2~4인, 두 라운드를 먼저 이기면 승리. 많이 터뜨리거나 떨어뜨리면 상대에게 구슬을 보내요.
joining-voyage-about = 한 필드에 대포 둘. 별 여행의 레벨을 함께 깨요.
joining-endless-about = 한 필드에 대포 둘. 둘이서 버틸 수 있을 때까지.
joining-start = 시작
joining-network = 네트워크
joining-host = 방 만들기
joining-join = 참가

joining-sit = 자리 잡기
joining-sit-click = 여기를 클릭
joining-sit-pad = 패드의 { $button }
joining-full = 자리가 다 찼어요

joining-free = 빈자리
joining-add-computer = 컴퓨터 추가
joining-leave = 나가기
joining-remove = 빼기
joining-you = 나
joining-hands-all = 키, 마우스, 패드
joining-hands-left = 왼쪽 키
joining-hands-right = 오른쪽 키
joining-hands-mouse = 마우스
joining-hands-pad = 패드 { $number }
joining-unplugged = 연결 끊김
joining-aim = 조준
joining-novice = 초보
joining-adept = 숙련
joining-master = 달인
joining-computer-of = 플레이어 { $number }: 컴퓨터
joining-handicap-of = 플레이어 { $number }: 핸디캡
joining-leave-of = 플레이어 { $number }: 나가기
joining-remove-of = 플레이어 { $number }: 빼기
joining-add-computer-of = 플레이어 { $number }: 컴퓨터 추가

joining-no-handicap = 핸디캡 없음
joining-handicap-effect = { $shots }발마다 새 줄. 공격의 { $percent }%를 받아요.

action-target = 표적
action-split-target = 왼쪽 사람: 표적
prompt-middle-click = 휠 클릭

joining-pad-unplugged = { $name } 연결이 끊겼습니다.
joining-nameless-pad-unplugged = 패드 연결이 끊겼습니다.
joining-pad-needed = 플레이어 { $number }의 패드가 끊겼습니다. 아무 패드나 연결하세요.
joining-pad-needed-keys = 플레이어 { $number }의 패드가 끊겼습니다. 다시 연결될 때까지 { $keys } 키를 씁니다.
joining-pad-needed-mouse = 플레이어 { $number }의 패드가 끊겼습니다. 다시 연결될 때까지 마우스를 씁니다.
