# Machine-made from the English file of this name.

file-fault = { $path }：{ $cause }
file-too-large = ファイルが大きすぎます（上限{ $most } MiB）
file-is-a-save = これはステージではなくセーブデータです
file-is-a-replay = これはステージではなくリプレイです
file-is-a-picture = これはステージではなく画像（{ $format }）です
file-is-a-sound = これはステージではなく音声（{ $format }）です
file-is-a-video = これはステージではなく動画（{ $format }）です
file-is-something-else = これはステージではなく別の種類のファイル（{ $format }）です
file-no-such-level = { $count ->
   *[other] ステージ{ $number }はありません（全{ $digits }ステージ）
}

system-not-found = ファイルまたはフォルダがありません
system-permission-denied = アクセスが拒否されました
system-already-exists = ファイルがすでに存在します
system-disk-full = デバイスに空き容量がありません
system-quota-exceeded = ディスクの割り当て量を超えました
system-read-only = 読み取り専用のファイルシステムです
system-is-a-folder = これはフォルダです
system-not-a-folder = フォルダではありません
system-file-too-large = ファイルが大きすぎます

text-at-line = { $line }行目：{ $cause }
text-bad-encoding = UTF-8でも、BOMつきのUTF-16でもありません
text-unknown-word = `{ $word }`はここでは使えません。`{ $nearest }`のことですか？
text-unknown-choice = `{ $word }`はここでは使えません。`{ $nearest }`のことですか？選択肢：{ $choices }
text-nested-too-deeply = かっこの入れ子が深すぎます
text-version-too-new = これはバージョン{ $version }です。新しいOrbfallが必要です
text-no-such-version = バージョン{ $version }は存在しません

read-no-levels = パックにステージがなく、オーブもありません
read-too-many-levels = パックのステージが多すぎます（上限{ $most }）
read-pack-needs-version-2 = このパックは`{ $field }`を設定しています。パックの先頭に`version: 2`と書いてください
read-level-needs-version-2 = このステージは`{ $field }`を設定しています。パックの先頭に`version: 2`と書いてください
read-piece-needs-version-2 = { $word }という色はありません。ギミックを使うにはパックの先頭に`version: 2`と書いてください
read-empty-queue = 配球が空です。省略してください
read-bad-mirror = `{ $text }`は鏡の形式 (x1, y1, x2, y2) ではありません
read-row-length = この行には{ $wanted }マス必要ですが、{ $found }マスあります
read-stray-star = *はR*のように色の文字の後ろにつけます
read-unknown-color = { $word }という色はありません。0～7か、red、yellow、green、blue、teal、purple、white、orangeを使ってください
read-unknown-piece = { $word }という色やギミックはありません。red、yellow、green、blue、teal、purple、white、orange、そのいずれかとstar、またはstone、prism、nova、pin、wheel、wheel-left、pivotを使ってください
read-unknown-queue-piece = { $word }という撃てる色やギミックはありません。R Y G B T P W O、プリズムなら ?、ノヴァならN、石ならXを使ってください
read-unknown-color-letter = { $letter }という色はありません。R Y G B T P W Oか、空きなら . を使ってください
read-unknown-piece-letter = { $letter }という色やギミックはありません。R Y G B T P W O、そのいずれかと*、X ? N + @ & V、空きなら . を使ってください
read-unknown-cell = { $word }という色はありません。マスは`-`か0～7です
read-not-an-entry = `{ $word }`を読めません。形式は`ORB x y colour;`です
read-too-many-fields = `{ $entry }`の項目が多すぎます。形式は`ORB x y colour;`で、小数点はカンマではなくピリオドです
read-too-few-fields = `{ $entry }`の項目が足りません。形式は`ORB x y colour;`です
read-not-a-number = `{ $word }`を数値として読めません

fault-orb-at = ({ $x }, { $y })のオーブ
fault-left-wheel-at = ({ $x }, { $y })の左回りの歯車
fault-piece-at = ({ $x }, { $y })の{ $piece }
fault-outside = { $thing }が{ $width }×{ $height }のフィールドの外にあります
fault-too-low = { $thing }が危険ライン（y = { $y }）を越えています
fault-anchor-on-grid = { $thing }はアンカーなので、着地を「マス目」ではなく「自由」にする必要があります
fault-floating = { $thing }が宙に浮いています
fault-bare-anchor = { $thing }が何も支えていません
fault-overlapping = { $thing }が{ $other }と重なっています
fault-no-orbs = ステージにオーブがありません
fault-no-colors = 色つきのオーブが1個以上必要です
fault-too-many-orbs = オーブが多すぎます（上限{ $most }）
fault-too-many-anchors = アンカーが多すぎます（上限{ $most }）
fault-too-many-mirrors = 鏡が多すぎます（上限{ $most }）
fault-mirror-outside = 鏡{ $number }の端が{ $width }×{ $height }のフィールドの外にあります
fault-mirror-on-grid = 鏡を使うには着地を「マス目」ではなく「自由」にする必要があります
fault-long-queue = 配球のオーブが多すぎます（上限{ $most }）
fault-queue-and-limit = queueとshot_limitは同時に設定できません。配球の長さが弾数制限になります
fault-radius = 半径{ $radius }は1～512の範囲外です
fault-field-size = フィールドが{ $width }×{ $height }です。この半径では各辺を{ $least }～{ $most }にしてください

warning-line = { $line }行目
warning-lines = { $list }、{ $last }行目
warning-many-lines = { $list }行目ほか{ $more }行
warning-floating = { $lines }：宙に浮いたオーブは最初のショットのあとに落ちます
warning-bare-anchors = { $lines }：何も支えていないアンカーは、最初のショットがつかなければ消えます
warning-overlapping = { $lines }：オーブが半径の4分の1を超えて重なっています

replay-shot-differs = { $shot }発目が記録と食い違っています
replay-other-score = { $shot }発目で終わりますが、スコアが記録と異なります
rules-unknown = このOrbfallが知らないルールのバージョン{ $version }でプレイされています。新しいOrbfallが必要かもしれません
rules-lack-pieces = ルールのバージョン{ $version }にないギミックがステージにあります
move-unplayable = `{ $word }`を実行できません：{ $cause }
move-unreadable = 手は12.5、-30:red、swapのように書きます
move-out-of-reach = 角度{ $degrees }は-80～80度の範囲外です

save-fault-not-a-save = これはセーブデータではありません
save-fault-cut-short = セーブデータが途中で切れています
save-fault-header = セーブデータのヘッダーが壊れています
save-fault-other-game = 別のゲームのセーブデータです
save-fault-named-game = 別のゲーム（{ $game }）のセーブデータです
save-fault-too-new = バージョン{ $version }のセーブデータです。新しいOrbfallが必要です
save-fault-no-such-version = そのバージョンは存在しません
save-fault-checksum = セーブデータが壊れています：チェックサムが合いません
save-fault-missing-chunk = セーブデータが壊れています：{ $tag }チャンクがありません
save-fault-bad-chunk = セーブデータが壊れています：{ $tag }チャンクを読めません（{ $cause }）
save-fault-impossible = セーブデータの内容がありえない状態です：{ $detail }
save-fault-no-thumbnail = セーブデータにサムネイルがありません
save-fault-thumbnail = サムネイルが壊れています：{ $detail }

unsaved-game = ゲームをセーブできませんでした
unsaved-slot = セーブデータを保存できませんでした
unsaved-replay = リプレイを保存できませんでした
unsaved-progress = 進行状況を保存できませんでした
unsaved-settings = 設定を保存できませんでした
unsaved-draft = ステージの下書きを保存できませんでした
failed-to-list = 一覧を読み込めませんでした
failed-to-rename-save = セーブデータの名前を変更できませんでした
failed-to-delete-save = セーブデータを削除できませんでした
failed-to-rename-replay = リプレイの名前を変更できませんでした
failed-to-delete-replay = リプレイを削除できませんでした

store-failure = { $failure }：{ $cause }。
store-will-try-again = { $failure }自動で再試行します。
store-own-fault = Orbfallの不具合
store-past-limit = 上限の{ $most } MiBを超えています
store-no-home = 保存先のホームフォルダがありません。--data-dirで指定してください
store-already-running = このデータフォルダではすでにOrbfallが起動中です。こちらのゲームは「セーブデータ」に保存されます。
store-default-settings = settings.ron：{ $cause }。初期設定を使います。
store-settings-kept = 読めなかった設定ファイルは{ $kept }として残してあります。
store-sentence = { $words }。
store-set-aside = { $name }：{ $cause }。{ $kept }として退避しました
store-cannot-set-aside = { $name }：{ $cause }。退避できません：{ $error }
store-left-alone = { $name }：{ $cause }。そのままにしてあります
store-backup-used = 代わりに最後の正常なコピーを使います

open-no-such-level = ステージ{ $number }はありません（全{ $count }ステージ）
open-useless-folder = このフォルダにはskin.ronも画像もステージパックもありません
open-no-packs = このフォルダにはステージパックがありません
open-leave-title = 対戦から抜けますか？
open-leave-detail = { $name }を開くと、相手の対戦も終了します。
open-leave-yes = 抜けて開く
open-stop-title = 待機をやめますか？
open-stop-detail = { $name }を開くと、待機が取り消されます。
open-stop-yes = やめて開く
dialog-title = Orbfallで開く
dialog-absent = このデスクトップにはファイル選択画面がありません。xdg-desktop-portalかzenityをインストールしてください。「orbfall ファイル名」を実行するか、ウィンドウにファイルをドロップしても開けます（Waylandを除く）。
folder-shown = フォルダの場所：{ $path }
folder-not-shown = フォルダ{ $path }を表示できませんでした

reload-restarted = ファイルが変更されたので、ステージを最初から始めます。
reload-failed = { $fault }。ステージは変更されていません。
way-not-found = ソルバーにもこのステージの解き方が見つかりません。
give-up-title = このゲームをあきらめますか？
give-up-detail = 新しいゲームに置き換わり、元には戻せません。
give-up-yes = あきらめる
text-backslash = フォルダの区切りには、バックスラッシュではなく/を使ってください
text-needs-braces = ここには{ $example }のように波かっこが必要です
warning-long-tip = { $lines }：アドバイスは最初の{ $most }文字だけ表示されます

crash-title = Orbfallが予期せず終了しました
crash-about = レポートはデータフォルダーの{ $file }にあります。個人情報は含まれず、どこにも送信されていません。
