# Machine-made from the English file of this name.

play-thinking = 생각 중…
play-stop-searching = 찾는 중… 취소
hint-no-win = 힌트가 여기서 이기는 방법을 찾지 못했어요.
hint-undo = 힌트가 여기서 이기는 방법을 찾지 못했어요. { $count }발을 무르면 이길 수 있어요.

loss-more-orbs-left = 구슬 { $count }개 남았어요.

store-other-game-shelved = 자동 저장에 다른 곳에서 하던 게임이 있었습니다. ‘저장한 게임’에 보관했습니다: { $game }

settings-your-data = 내 데이터
settings-your-data-about = 내보내기는 진행 상황, 게임, 레벨, 스킨, 설정을 파일 하나에 담아요. 가져오기는 그 파일의 내용을 지금 데이터에 더하고, 아무것도 덮어쓰지 않아요.
export = 내보내기
import = 가져오기
import-button = 가져오기…
export-working = 내보내는 중…
export-ready = 내보내기를 마쳤습니다
export-ready-detail = 파일 위치: { $path }. 다른 컴퓨터에서 이 파일을 가져오세요.
export-failed = 내보내지 못했습니다. { $fault }
export-too-large = 한도인 파일 { $files }개 또는 { $most } MiB를 넘습니다
import-nothing-there = 내보낸 파일도 Orbfall 데이터 폴더도 아닙니다
import-ask = 가져올까요?
import-ask-detail = { $name }에 있는 진행 상황, 게임, 레벨, 스킨을 내 데이터에 더합니다. 아무것도 덮어쓰지 않습니다.
import-working = 가져오는 중…
import-failed = 가져오지 못했습니다. { $fault }
import-progress = 진행 상황을 합쳤습니다.
import-settings = 설정을 적용했습니다.
import-files = 파일 { $count }개를 추가했습니다.
import-nothing-new = 모두 이미 여기에 있습니다.
