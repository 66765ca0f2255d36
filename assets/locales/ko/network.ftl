# Machine-made from the English file of this name.

network-host-title = 방 만들기
network-host-about = 다른 사람은 ‘참가’에서 내 이름을 고르거나 주소를 입력하면 됩니다:
network-firewall = 아무도 들어오지 못하면 방화벽에서 UDP 포트 { $port }번을 허용하세요.
network-port = 포트…
network-port-question = 어느 포트나 주소로 방을 열까요?
network-start = 시작
network-open-seat = 빈자리
network-add-computer = 컴퓨터 추가
network-change = 변경
network-remove = 빼기
network-admit = 참가 허용
network-admit-local = 로컬 네트워크
network-admit-anyone = 누구나
network-admit-anyone-about = 이 컴퓨터에 접속할 수 있으면 인터넷에서도 누구나 참가하고 플레이어 이름을 볼 수 있습니다.
network-caller-is-outside = 로컬 네트워크 밖의 { $address }에서 누군가 참가하려 했습니다. 허용하려면 ‘누구나’를 고르세요.
network-caller-other-version = 다른 버전의 Orbfall 사용자가 참가하려 했습니다. 모두 같은 버전이어야 합니다.

network-role-you = 나
network-role-host = 방장
network-role-guest = 참가자
network-role-computer = 컴퓨터
network-handicap = 핸디캡
network-handicap-much-easier = 훨씬 쉽게
network-handicap-easier = 쉽게
network-handicap-even = 동등
network-handicap-harder = 어렵게
network-handicap-much-harder = 훨씬 어렵게

network-join-title = 대전 참가
network-looking = 대전을 찾는 중…
network-looking-about = 같은 네트워크에서 누군가 ‘방 만들기’를 고르면 여기에 표시됩니다.
network-cannot-look = 여기서는 대전을 찾을 수 없습니다.
network-cannot-look-about = 방장 화면에 보이는 주소를 입력하세요.
network-type-address = 주소 입력
network-address-question = 방장의 주소
network-found-players = { $count }/{ $seats }명 참가 중
network-found-full = 만원
network-found-other-version = 다른 버전의 Orbfall

network-guest-title = 참가 중
network-calling = { $host }에 연결 중…
network-waiting-for-host = { $name } 님이 시작하기를 기다리는 중입니다.

network-bad-address = ‘{ $typed }’ 주소를 찾을 수 없습니다. 주소는 192.168.1.20:47613 같은 형식입니다.
network-bad-port = { $typed } 값은 포트가 아닙니다. 포트는 1~65535의 숫자입니다.
network-only-a-port = { $typed } 값은 포트뿐입니다. 192.168.1.20:{ $typed }처럼 앞에 방장의 주소를 입력하세요.
network-port-in-use = { $port }번 포트는 이미 사용 중입니다.
network-unusable = { $address } 주소를 쓸 수 없습니다: { $cause }.
network-nobody-there = { $address }에서 응답이 없습니다. 주소와, 방장의 방화벽이 UDP 포트 { $port }번을 허용하는지 확인하세요.
network-host-other-version = 방장의 Orbfall 버전이 다릅니다. 같은 버전이어야 합니다.
network-refused-full = 그 대전은 자리가 다 찼습니다.
network-refused-started = 그 대전은 이미 시작되었습니다.
network-refused-removed = 그 대전에 더 이상 자리가 없습니다.
network-host-left = 방장이 대전을 취소했습니다.
network-host-silent = 방장과의 연결이 끊겼습니다.
network-cancelled = 대전이 취소되었습니다.

network-player-left = { $name } 님이 나갔습니다.
network-player-silent = { $name } 님과의 연결이 끊겼습니다.
network-peer-left = 상대가 나갔습니다.
network-peer-silent = 상대와의 연결이 끊겼습니다.
network-peers-silent = 다른 플레이어들과의 연결이 끊겼습니다.
network-desync = 동기화가 어긋나 대전을 중단했습니다.

lobby-waiting = 로비를 기다리는 중
lobby-waiting-about = 설정이 도착하면 게임이 시작됩니다.
lobby-unreachable = { $address }의 로비에 연결할 수 없습니다: { $cause }
lobby-left = 로비가 게임 설정을 보내기 전에 끊겼습니다.
lobby-too-long = 로비의 설정을 읽을 수 없습니다: 줄이 { $size } KiB보다 깁니다.
lobby-unreadable = 로비의 설정을 읽을 수 없습니다: { $cause }.
lobby-host-and-join = 로비가 방 만들기와 참가를 동시에 요청했습니다.
lobby-bad-players = 로비가 인원을 { $players }명으로 정했지만 대전은 2~4인용입니다.
lobby-not-a-game = 로비의 파일이 레벨도 저장 파일도 아닙니다.
