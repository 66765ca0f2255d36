# Machine-made from the English file of this name.

name-observatory = 천문대
name-orchard = 과수원
name-pixel = 픽셀
name-high-contrast = 고대비
name-the-orbfall-project = Orbfall 프로젝트

skins-title = 스킨
skins-advice = 공이 그려진 그림이면 무엇이든 스킨이 돼요. 열거나 이 창에 끌어다 놓으세요.
skins-in-use = 사용 중
skins-layout = 구슬: { $layout }.
skins-warning = 주의: { $warning }.
skins-swap-advice = 둘을 맞바꾸려면 하나를 다른 쪽으로 끌거나 둘 다 누르세요.
skins-swap-with = { $color } 구슬을 무엇과 바꿀까요?

skins-orb-built-in = 기본
skins-orb-recoloured = 색 변경
skins-orb-frames = { $count }프레임

skins-initial-red = 빨
skins-initial-yellow = 노
skins-initial-green = 초
skins-initial-blue = 파
skins-initial-teal = 청
skins-initial-purple = 보
skins-initial-white = 하
skins-initial-orange = 주

skin-notice-new = 새 스킨: { $remark }. 어느 구슬이 어느 색인지는 ‘스킨’에서 볼 수 있습니다.
skin-notice-fault = { $fault }. 스킨은 바뀌지 않았습니다.
skin-notice-faults = { $fault } (외 { $count }건). 스킨은 바뀌지 않았습니다.
skin-of-pack-missing = 이 팩에 맞는 ‘{ $name }’ 스킨이 설치되어 있지 않습니다.

skin-photograph-title = 배경으로 쓸까요?
skin-photograph-detail = { $name }에서 스프라이트를 찾지 못했습니다. 현재 스킨을 복사해 그 배경으로 쓸 수 있습니다.
skin-photograph-use = 사용
skin-photograph-made = 새 스킨은 ‘스킨’에 있습니다.
skin-photograph-failed = 스킨을 만들지 못했습니다: { $cause }

skin-layout-mips = { $sizes } px 밉 시트
skin-layout-strip = { $side } px 칸의 띠, { $sizes } px로 조정
skin-layout-by-colours = { $layout }, 색으로 구분
skin-layout-described = { $file }에 기술됨
skin-layout-tagged = 태그에 기술됨
skin-layout-stated = skin.ron에 지정됨
skin-layout-found = { $count ->
   *[other] 모양으로 찾은 스프라이트 { $digits }개
}
skin-layout-files = 스프라이트가 하나씩 든 파일 { $count }개

skin-warning-alike = { $one } 구슬과 { $other } 구슬이 비슷해 보입니다
skin-warning-order = 구슬이 빨강, 노랑, 초록, 파랑, 청록, 보라, 하양, 주황 순서가 아닌 것 같습니다
skin-warning-roomy = 구슬이 칸의 { $percent }%만 채워 서로 닿아 보이지 않습니다
skin-warning-description-unused = { $file } 파일은 쓰이지 않았습니다: { $cause }
skin-warning-frames-cut = 애니메이션은 처음 { $count }프레임만 표시됩니다
skin-warning-shapes-unused = { $count ->
   *[other] 크기나 형태가 다른 도형 { $digits }개는 쓰이지 않았습니다
}
skin-warning-sprites-unused = { $count ->
   *[other] 스프라이트 { $digits }개는 쓰이지 않았습니다(색마다 하나씩)
}

skin-cannot-decode = 스킨을 디코딩할 수 없습니다
skin-too-many-files = 스킨의 파일은 최대 { $count }개입니다
skin-file-damaged = 파일이 손상되었습니다
skin-file-not-built-in = 내장된 파일이 아닙니다
skin-folder-empty = 파일이 없고 같은 곳에 그림도 없습니다
skin-path-leaves = 이 경로는 스킨 폴더를 벗어납니다
skin-bad-colour = `{ $text }` 값은 #FF8800 같은 색이 아닙니다
skin-bad-world = `{ $text }` 값은 월드가 아닙니다. voyage-1~voyage-7, classic-1~classic-5를 쓰세요
skin-bad-order = 순서에는 여덟 색을 한 번씩 적어야 합니다
skin-sprite-without-file = { $name } 스프라이트에 `file`이 없습니다
skin-font-damaged = 글꼴이 손상되었거나 TrueType, OpenType이 아닙니다
skin-image-damaged = 이미지가 손상되었거나 덜 기록되었거나 PNG, BMP, JPEG, GIF, WebP, Aseprite 파일이 아닙니다({ $cause })
skin-image-no-frames = 프레임이 없습니다
skin-image-not-parsed = 해석할 수 없습니다
skin-image-too-large = 이미지가 { $width }×{ $height }입니다. 한 변은 최대 8,192 px입니다
skin-image-is-svg = SVG 그림입니다. PNG로 내보내서 쓰세요
skin-animation-too-large = 애니메이션이 너무 큽니다. 최대 256프레임, 합계 8,192×8,192 px입니다
skin-too-many-frames = 프레임이 너무 많습니다. 합계 8,192×8,192 px까지입니다
skin-too-many-sprites = 이미지의 스프라이트가 1,024개를 넘습니다
skin-rectangle-outside = { $rectangle } 사각형이 { $width }×{ $height } 이미지를 벗어납니다
skin-not-in-cells = 이미지가 { $width }×{ $height }이며, 밉 시트도 정사각형 7~8칸의 띠도 아닙니다
skin-no-sprite = 이 { $width }×{ $height } 이미지에서 스프라이트를 찾지 못했습니다: { $cause }
skin-no-sprite-photograph = 투명한 부분이 없고 네 모서리의 색도 다릅니다
skin-no-sprite-empty = 비어 있거나 전부 한 가지 색입니다
skin-no-sprite-shapes = 둥글거나 네모난 도형이 없습니다
skin-sound-cut-short = 소리가 중간에 끊겼습니다
skin-sound-no-rate = 소리에 샘플 레이트가 없습니다
skin-sound-damaged = 소리가 손상되었거나 덜 기록되었거나 Ogg Vorbis, WAV, MP3, FLAC이 아닙니다
skin-sound-empty = 소리가 비었거나 손상되었습니다
skin-sound-too-long = 소리가 너무 깁니다. 효과음은 최대 10초입니다
skin-music-empty = 음악이 비었거나 손상되었습니다

bundle-installed-skins = 스킨 { $count }개를 설치했습니다.
bundle-installed-packs = 레벨 팩 { $count }개를 설치했습니다.
bundle-installed-both = 스킨 { $skins }개와 레벨 팩 { $packs }개를 설치했습니다.
bundle-installed-already = 이미 설치된 번들입니다.
bundle-not-installed = { $fault }. 아무것도 설치하지 않았습니다.
bundle-not-made = 번들을 만들지 못했습니다: { $fault }.
bundle-ready = 공유 준비 완료
bundle-ready-detail = Orbfall이 있는 사람에게 이 파일을 보내세요: { $path }
bundle-contents = 포함된 파일: { $count }

bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = zip 파일이 아니거나 손상되었습니다({ $cause })
bundle-too-many = 항목이 너무 많습니다. 번들은 최대 2,000개입니다
bundle-too-large = 너무 큽니다. 번들은 압축을 풀어 최대 256 MiB입니다
bundle-same-names = 이름이 같은 항목이 둘 있습니다
bundle-name-twice = 이 이름의 항목이 둘 있습니다
bundle-path-leaves = 이 경로는 번들 폴더를 벗어납니다
bundle-holds-link = 번들에는 링크를 넣을 수 없습니다
bundle-holds-nothing = 스킨도 레벨 팩도 들어 있지 않습니다
bundle-cannot-install = { $folder }에 넣을 수 없습니다: { $cause }
bundle-second-skin = 번들에는 스킨이 하나만 들어가는데 이것은 두 번째입니다
bundle-wrong-kind = 스킨도 레벨 팩도 아닙니다
bundle-bad-name = 이 이름은 일부 시스템에서 압축을 풀 수 없습니다
bundle-metadata-stuck = 이 파일에서 메타데이터를 제거할 수 없습니다. 다른 프로그램으로 다시 저장하세요
skin-image-tilemap = ‘{ $layer }’ 레이어는 타일맵이라 읽을 수 없습니다. 일반 레이어로 바꾸거나 PNG로 내보내세요
skin-warning-no-orb = { $name }: 구슬이 아니어서 건너뛰었습니다
skin-warning-faint = { $name }: 비어 있거나 너무 흐려서 건너뛰었습니다
skin-warning-file-unused = { $name } 파일은 쓰이지 않습니다
skin-warning-doubt = 이 추측은 틀릴 수 있습니다: { $why }
skin-doubt-left-out = 그림 대부분을 스프라이트로 자르지 못했습니다
skin-doubt-too-many = 스프라이트가 색보다 많습니다
skin-no-orb-in-folder = 어느 그림에도 구슬이 없습니다
skin-manifest-is-txt = 파일 이름이 skin.ron.txt입니다. skin.ron으로 바꾸세요
skin-gone = ‘{ $name }’ 스킨이 없어져 기본 스킨으로 돌아왔습니다.
bundle-names-not-unicode = 이 zip 안의 이름이 유니코드가 아닙니다. ‘공유’, 7-Zip 또는 최신 도구로 다시 압축하세요
bundle-files-unused = 쓰이지 않음: { $files }.
