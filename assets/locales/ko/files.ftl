# Machine-made from the English file of this name.

file-fault = { $path }: { $cause }
file-too-large = 파일이 너무 큽니다(최대 { $most } MiB)
file-is-a-save = 레벨이 아니라 저장 파일입니다
file-is-a-replay = 레벨이 아니라 리플레이입니다
file-is-a-picture = 레벨이 아니라 그림({ $format })입니다
file-is-a-sound = 레벨이 아니라 소리({ $format })입니다
file-is-a-video = 레벨이 아니라 동영상({ $format })입니다
file-is-something-else = 레벨이 아닌 다른 종류의 파일({ $format })입니다
file-no-such-level = { $count ->
   *[other] { $number }번 레벨이 없습니다(전체 { $digits }개)
}

system-not-found = 그런 파일이나 폴더가 없습니다
system-permission-denied = 권한이 없습니다
system-already-exists = 파일이 이미 있습니다
system-disk-full = 장치에 남은 공간이 없습니다
system-quota-exceeded = 디스크 할당량을 초과했습니다
system-read-only = 읽기 전용 파일 시스템입니다
system-is-a-folder = 폴더입니다
system-not-a-folder = 폴더가 아닙니다
system-file-too-large = 파일이 너무 큽니다

text-at-line = { $line }행: { $cause }
text-bad-encoding = UTF-8 텍스트도, BOM이 있는 UTF-16도 아닙니다
text-unknown-word = `{ $word }`: 알 수 없는 단어입니다. 혹시 `{ $nearest }`인가요?
text-unknown-choice = `{ $word }`: 알 수 없는 단어입니다. 혹시 `{ $nearest }`인가요? 선택지: { $choices }
text-nested-too-deeply = 괄호가 너무 깊이 중첩되었습니다
text-version-too-new = 버전 { $version }입니다. 더 새로운 Orbfall이 필요합니다
text-no-such-version = { $version } 버전은 없습니다

read-no-levels = 팩에 레벨이 없어 구슬도 없습니다
read-too-many-levels = 팩에 레벨이 너무 많습니다(최대 { $most }개)
read-pack-needs-version-2 = 이 팩은 `{ $field }` 항목을 설정합니다. 팩 맨 위에 `version: 2`를 적으세요
read-level-needs-version-2 = 이 레벨은 `{ $field }` 항목을 설정합니다. 팩 맨 위에 `version: 2`를 적으세요
read-piece-needs-version-2 = { $word } 색은 없습니다. 장치를 쓰려면 팩 맨 위에 `version: 2`를 적으세요
read-empty-queue = 구슬 순서가 비어 있습니다. 생략하세요
read-bad-mirror = `{ $text }` 값은 거울 형식 (x1, y1, x2, y2)가 아닙니다
read-row-length = 이 줄은 { $wanted }칸이어야 하는데 { $found }칸입니다
read-stray-star = 별표(*)는 R*처럼 색 글자 뒤에 붙입니다
read-unknown-color = { $word } 색은 없습니다. 0~7 또는 red, yellow, green, blue, teal, purple, white, orange를 쓰세요
read-unknown-piece = { $word } 색이나 장치는 없습니다. red, yellow, green, blue, teal, purple, white, orange, 그중 하나와 star, 또는 stone, prism, nova, pin, wheel, wheel-left, pivot을 쓰세요
read-unknown-queue-piece = 쏠 수 있는 { $word } 색이나 장치는 없습니다. R Y G B T P W O를, 프리즘에는 ?, 노바에는 N, 돌에는 X를 쓰세요
read-unknown-color-letter = { $letter } 색은 없습니다. R Y G B T P W O를, 빈칸에는 . 기호를 쓰세요
read-unknown-piece-letter = { $letter } 색이나 장치는 없습니다. R Y G B T P W O, 그중 하나와 *, X ? N + @ & V를, 빈칸에는 . 기호를 쓰세요
read-unknown-cell = { $word } 색은 없습니다. 칸은 `-` 또는 0~7입니다
read-not-an-entry = `{ $word }` 부분을 읽을 수 없습니다. 항목 형식은 `ORB x y colour;`입니다
read-too-many-fields = `{ $entry }`에 값이 너무 많습니다. 항목 형식은 `ORB x y colour;`이며 소수점은 쉼표가 아닌 마침표입니다
read-too-few-fields = `{ $entry }`에 값이 부족합니다. 항목 형식은 `ORB x y colour;`입니다
read-not-a-number = `{ $word }` 값을 숫자로 읽을 수 없습니다

fault-orb-at = ({ $x }, { $y })의 구슬
fault-left-wheel-at = ({ $x }, { $y })의 반시계 방향 바퀴
fault-piece-at = ({ $x }, { $y })의 { $piece }
fault-outside = { $thing }: { $width }×{ $height } 필드 밖에 있습니다
fault-too-low = { $thing }: 위험선(y = { $y })을 넘었습니다
fault-anchor-on-grid = { $thing }: 고정점에는 격자가 아닌 자유 착지가 필요합니다
fault-floating = { $thing }: 매달린 곳이 없습니다
fault-bare-anchor = { $thing }: 아무것도 잡고 있지 않습니다
fault-overlapping = { $thing }, { $other }: 서로 겹칩니다
fault-no-orbs = 레벨에 구슬이 없습니다
fault-no-colors = 색 구슬이 하나 이상 필요합니다
fault-too-many-orbs = 구슬이 너무 많습니다(최대 { $most }개)
fault-too-many-anchors = 고정점이 너무 많습니다(최대 { $most }개)
fault-too-many-mirrors = 거울이 너무 많습니다(최대 { $most }개)
fault-mirror-outside = { $number }번 거울의 끝이 { $width }×{ $height } 필드 밖에 있습니다
fault-mirror-on-grid = 거울에는 격자가 아닌 자유 착지가 필요합니다
fault-long-queue = 구슬 순서가 너무 깁니다(최대 { $most }개)
fault-queue-and-limit = queue와 shot_limit은 함께 설정할 수 없습니다. 구슬 순서의 길이가 곧 제한입니다
fault-radius = 반지름({ $radius })이 1~512 범위를 벗어납니다
fault-field-size = 필드가 { $width }×{ $height }입니다. 이 반지름에서는 각 변이 { $least }~{ $most } 사이여야 합니다

warning-line = { $line }행
warning-lines = { $list }, { $last }행
warning-many-lines = { $list }행 외 { $more }개 행
warning-floating = { $lines }: 매달린 곳이 없는 구슬은 첫 샷 뒤에 떨어집니다
warning-bare-anchors = { $lines }: 빈 고정점은 첫 샷이 붙지 않으면 사라집니다
warning-overlapping = { $lines }: 구슬이 반지름의 4분의 1 넘게 겹칩니다

replay-shot-differs = { $shot }번째 샷이 기록된 게임과 다릅니다
replay-other-score = { $shot }번째 샷 뒤에 기록과 다른 점수로 끝납니다
rules-unknown = 이 Orbfall이 모르는 { $version } 버전 규칙으로 플레이되었습니다. 새 버전이 필요할 수 있습니다
rules-lack-pieces = 레벨에 { $version } 버전 규칙에 없는 장치가 있습니다
move-unplayable = `{ $word }` 수를 실행할 수 없습니다: { $cause }
move-unreadable = 수는 12.5, -30:red, swap처럼 적습니다
move-out-of-reach = 각도({ $degrees })가 -80~80도 범위를 벗어납니다

save-fault-not-a-save = 저장 파일이 아닙니다
save-fault-cut-short = 저장 파일이 중간에 끊겼습니다
save-fault-header = 저장 파일의 헤더가 손상되었습니다
save-fault-other-game = 다른 게임의 저장 파일입니다
save-fault-named-game = 다른 게임({ $game })의 저장 파일입니다
save-fault-too-new = { $version } 버전 저장 파일입니다. 더 새로운 Orbfall이 필요합니다
save-fault-no-such-version = 그런 버전은 없습니다
save-fault-checksum = 저장 파일 손상: 체크섬이 맞지 않습니다
save-fault-missing-chunk = 저장 파일 손상: { $tag } 청크가 없습니다
save-fault-bad-chunk = 저장 파일 손상: { $tag } 청크를 읽을 수 없습니다({ $cause })
save-fault-impossible = 저장 파일에 불가능한 게임이 들어 있습니다: { $detail }
save-fault-no-thumbnail = 저장 파일에 미리보기가 없습니다
save-fault-thumbnail = 미리보기가 손상되었습니다: { $detail }

unsaved-game = 게임을 저장하지 못했습니다
unsaved-slot = 저장 파일을 쓰지 못했습니다
unsaved-replay = 리플레이를 저장하지 못했습니다
unsaved-progress = 진행 상황을 저장하지 못했습니다
unsaved-settings = 설정을 저장하지 못했습니다
unsaved-draft = 레벨 초안을 저장하지 못했습니다
failed-to-list = 목록을 읽지 못했습니다
failed-to-rename-save = 저장 파일의 이름을 바꾸지 못했습니다
failed-to-delete-save = 저장 파일을 삭제하지 못했습니다
failed-to-rename-replay = 리플레이의 이름을 바꾸지 못했습니다
failed-to-delete-replay = 리플레이를 삭제하지 못했습니다

store-failure = { $failure }: { $cause }.
store-will-try-again = { $failure } Orbfall이 다시 시도합니다.
store-own-fault = Orbfall 내부 오류
store-past-limit = 한도인 { $most } MiB를 넘습니다
store-no-home = 게임을 보관할 홈 폴더가 없습니다. --data-dir로 지정하세요
store-already-running = 이 데이터 폴더에서 Orbfall이 이미 실행 중입니다. 이 창의 게임은 ‘저장한 게임’에 보관됩니다.
store-default-settings = settings.ron: { $cause }. 기본 설정을 사용합니다.
store-settings-kept = 읽지 못한 설정 파일은 { $kept } 파일로 보관했습니다.
store-sentence = { $words }.
store-set-aside = { $name }: { $cause }. { $kept } 파일로 따로 보관했습니다
store-cannot-set-aside = { $name }: { $cause }. 따로 보관할 수 없습니다: { $error }
store-left-alone = { $name }: { $cause }. 그대로 두었습니다
store-backup-used = 대신 마지막 정상 사본을 사용합니다

open-no-such-level = { $number }번 레벨이 없습니다(전체 { $count }개)
open-useless-folder = 이 폴더에는 skin.ron, 그림, 레벨 팩이 없습니다
open-no-packs = 이 폴더에는 레벨 팩이 없습니다
open-leave-title = 대전에서 나갈까요?
open-leave-detail = { $name } 파일을 열면 상대의 대전도 끝납니다.
open-leave-yes = 나가서 열기
open-stop-title = 그만 기다릴까요?
open-stop-detail = { $name } 파일을 열면 대기가 취소됩니다.
open-stop-yes = 멈추고 열기
dialog-title = Orbfall에서 열기
dialog-absent = 이 데스크톱에는 파일 대화 상자가 없습니다. xdg-desktop-portal이나 zenity를 설치하세요. ‘orbfall 파일’을 실행하거나 파일을 창에 끌어다 놓아도 됩니다(Wayland 제외).
folder-shown = 폴더 위치: { $path }
folder-not-shown = { $path } 폴더를 표시하지 못했습니다

reload-restarted = 레벨 파일이 바뀌어 다시 시작했습니다.
reload-failed = { $fault }. 레벨은 바뀌지 않았습니다.
way-not-found = 풀이기도 이 레벨을 깨는 방법을 찾지 못했습니다.
give-up-title = 이 게임을 포기할까요?
give-up-detail = 새 게임으로 바뀌며 되돌릴 수 없습니다.
give-up-yes = 포기
text-backslash = 폴더 사이에는 역슬래시 대신 /를 쓰세요
text-needs-braces = 여기에는 { $example }처럼 중괄호가 필요합니다
warning-long-tip = { $lines }: 팁은 처음 { $most }자만 표시됩니다

crash-title = Orbfall이 예기치 않게 종료되었습니다
crash-about = 보고서는 데이터 폴더의 { $file }에 있습니다. 개인 정보는 없으며 어디로도 전송되지 않았습니다.
