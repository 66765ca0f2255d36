## The Mods page

mods-title = 모드
mods-none = 아직 설치된 것이 없습니다.
mods-advice = 모드나 새 버전을 설치하려면 zip 파일을 열거나 이 창에 끌어다 놓으세요.
mods-new = 새 모드
mods-ask-name = 모드 이름은 무엇인가요?
mods-translation = 번역
mods-words = 텍스트
mods-charms = 부적
mods-skins = 스킨 { $count }개
mods-findings = 고칠 점
mods-use-skin = 스킨 사용
mods-edit = 편집
mods-remove = 제거
mods-ask-remove = 제거할까요?
mods-ask-remove-detail = ‘{ $name }’ 항목을 ‘removed’ 폴더로 옮깁니다. 진행 상황은 유지됩니다.
mods-removed = 옮긴 위치: { $path }

## Making a mod

mods-name = 이름
mods-release = 버전
mods-author = 제작자
mods-licence = 라이선스
mods-about = 설명
mods-cover = 표지…
mods-add = { $name } 추가
mods-new-skin = 새 스킨
mods-variant = { $name } 변형
mods-packs = 레벨 팩
mods-new-pack = 새 팩
mods-ask-pack-name = 팩 이름은 무엇인가요?
mods-make-campaign = 캠페인으로 만들기
mods-opening = 프롤로그
mods-locks = 잠금
mods-done = 완료
mod-not-changed = 아무것도 바뀌지 않았습니다: { $cause }.
mod-cannot-change = 이 파일은 여기서 바꿀 수 없으니 텍스트 편집기에서 바꾸세요
editor-study = 별 여행에서 배우기

## Installing

mod-installed = { $name } 설치를 마쳤습니다.
mod-updated = { $name } 업데이트를 마쳤습니다. 진행 상황은 유지됩니다.
bundle-installed-words = 번역을 설치했습니다.
mod-bad-id = ‘{ $id }’은(는) id로 쓸 수 없습니다. "deep-sea"처럼 영문 소문자, 숫자, -, _로 { $most }자 이내로 쓰세요
mod-no-name = 모드에는 이름이 필요합니다
mod-long-text = ‘{ $start }’(으)로 시작하는 글이 { $most }자를 넘습니다
mod-file-is-txt = 이름이 mod.ron이어야 합니다. 이름에서 .txt를 지우세요
mod-file-unused = 이 파일은 쓰이지 않습니다
mod-message-missing = locales/en에 { $id } 메시지가 없습니다
mod-second = 번들에는 모드를 하나만 넣을 수 있는데 이것은 두 번째입니다
mod-goes-alone = 모드는 번들에 단독으로 넣어야 합니다. 나머지는 모드 폴더에 넣으세요
mod-folder-unreadable = 읽을 수 없는 파일이 있거나 번들 한도(파일 2,000개, 256 MiB)를 넘습니다
skin-base-missing = 지정한 ‘{ $name }’ 스킨이 같은 위치에 없고 설치되어 있지도 않습니다
skin-base-circle = 기반 스킨이 순환하거나 { $most }개 넘게 이어집니다
skin-too-many-takes = { $name } 소리의 파일이 { $most }개를 넘습니다

## Campaigns

campaign-title = 캠페인
campaign-coop-about = 한 필드에서 대포 둘로 모드 캠페인의 레벨을 깨 나갑니다.
campaign-world-opened = { $name } 월드가 열렸습니다!
campaign-world-won = 이 월드의 별을 모두 밝혔습니다.
campaign-world-count = 캠페인에는 월드가 1~{ $most }개 필요하며 각 월드는 팩 하나입니다
campaign-world-fault = 월드 { $pack }: { $cause }
campaign-pack-misplaced = 다른 월드가 쓰지 않는 팩이어야 하며 폴더 깊이는 3단계까지입니다
campaign-too-many-levels = 한 월드의 레벨은 최대 { $most }개입니다
campaign-stars = 레벨({ $count }개)마다 별이 하나씩 필요하며 x와 y는 0~100이어야 합니다
campaign-lines = 선은 0~{ $last }번 별을 이어야 하며 최대 { $most }개입니다
campaign-moons-last = ‘moons’가 있는 월드 다음이므로 이 항목이 똑같이 필요합니다
campaign-too-many-moons = 앞선 월드에서 얻는 달이 { $most }개뿐이라 열 수 없습니다

## Mixing skins

mix-title = 믹스
mix-is-on = 믹스 ✓
mix-orbs = 구슬
mix-scenery = 배경
mix-interface = 인터페이스
mix-sounds = 소리
mix-music = 음악
mix-about = 부분마다 다른 스킨에서 가져올 수 있습니다. ‘공유’는 크레딧과 함께 모두 보냅니다.
mix-reset = 스킨 하나로

## The showroom

showroom-title = 쇼룸
showroom-field = 필드
showroom-play-all = 모든 소리 재생
showroom-music = 음악과 하늘

## Saying which sprite of a sheet is which orb

pointing-title = 스프라이트 지정
pointing-why = 이 시트를 제대로 읽었는지 확실하지 않습니다: { $why }.
pointing-advice = 스프라이트를 클릭하거나 끌어서 사각형으로 감싸세요. 그런 다음 해당하는 구슬이나 조각을 누르세요.
pointing-chosen = { $count ->
    [1] 스프라이트 { $count }개를 골랐습니다. 해당하는 것을 누르거나 더 클릭해 프레임을 추가하세요.
   *[other] 프레임 { $count }개를 골랐습니다. 해당하는 것을 누르세요.
}
pointing-sprite = 스프라이트
pointing-columns = 열
pointing-rows = 행
pointing-zoom = 확대
pointing-picture = 그림
pointing-save = 저장
pointing-clear = 모두 지우기
pointing-saved = 배치를 skin.ron에 저장했습니다.
