# Machine-made from the English file of this name.

name-observatory = 天文台
name-orchard = 果樹園
name-pixel = ドット絵
name-high-contrast = ハイコントラスト
name-the-orbfall-project = Orbfallプロジェクト

skins-title = スキン
skins-advice = ボールが並んだ画像なら何でもスキンになります。開くか、このウィンドウにドロップしてください。
skins-in-use = 使用中
skins-layout = オーブ：{ $layout }。
skins-warning = 注意：{ $warning }。
skins-swap-advice = 入れ替えるには、片方をもう片方へドラッグするか、両方を押します。
skins-swap-with = { $color }をどれと入れ替えますか？

skins-orb-built-in = 内蔵
skins-orb-recoloured = 色替え
skins-orb-frames = { $count }コマ

skins-initial-red = 赤
skins-initial-yellow = 黄
skins-initial-green = 緑
skins-initial-blue = 青
skins-initial-teal = 碧
skins-initial-purple = 紫
skins-initial-white = 白
skins-initial-orange = 橙

skin-notice-new = 新しいスキン：{ $remark }。色の対応は「スキン」で確認できます。
skin-notice-fault = { $fault }。スキンは変更されていません。
skin-notice-faults = { $fault }（ほか{ $count }件）。スキンは変更されていません。
skin-of-pack-missing = このパックはスキン「{ $name }」向けですが、インストールされていません。

skin-photograph-title = 背景として使いますか？
skin-photograph-detail = { $name }にスプライトが見つかりません。今のスキンを複製して、その背景にできます。
skin-photograph-use = 使う
skin-photograph-made = 新しいスキンは「スキン」にあります。
skin-photograph-failed = スキンを作れませんでした：{ $cause }

skin-layout-mips = { $sizes } pxのミップシート
skin-layout-strip = { $side } pxのマスの並び（{ $sizes } pxに拡縮）
skin-layout-by-colours = { $layout }、色で判別
skin-layout-described = { $file }の記述どおり
skin-layout-tagged = タグの記述どおり
skin-layout-stated = skin.ronの指定どおり
skin-layout-found = { $count ->
   *[other] 形から検出したスプライト{ $digits }個
}
skin-layout-files = スプライト1個ずつのファイル{ $count }個

skin-warning-alike = { $one }と{ $other }が似ています
skin-warning-order = オーブが赤、黄、緑、青、青緑、紫、白、橙の順ではないようです
skin-warning-roomy = オーブがマスの{ $percent }%しかないため、接して見えません
skin-warning-description-unused = { $file }は使われませんでした：{ $cause }
skin-warning-frames-cut = アニメーションは最初の{ $count }コマだけ表示されます
skin-warning-shapes-unused = { $count ->
   *[other] 大きさや形の違う図形{ $digits }個は使われませんでした
}
skin-warning-sprites-unused = { $count ->
   *[other] スプライト{ $digits }個は使われませんでした（各色1個まで）
}

skin-cannot-decode = スキンをデコードできません
skin-too-many-files = スキンのファイルは最大{ $count }個です
skin-file-damaged = ファイルが壊れています
skin-file-not-built-in = 内蔵されていません
skin-folder-empty = ファイルがなく、同じ場所に画像もありません
skin-path-leaves = このパスはスキンのフォルダの外を指しています
skin-bad-colour = `{ $text }`は#FF8800のような色ではありません
skin-bad-world = `{ $text }`はワールドではありません。voyage-1～voyage-7とclassic-1～classic-5が使えます
skin-bad-order = 順序には8色を1回ずつ書いてください
skin-sprite-without-file = スプライト{ $name }に`file`がありません
skin-font-damaged = フォントが壊れているか、TrueTypeでもOpenTypeでもありません
skin-image-damaged = 画像が壊れているか、書き込み途中か、PNG、BMP、JPEG、GIF、WebP、Asepriteのどれでもありません（{ $cause }）
skin-image-no-frames = コマがありません
skin-image-not-parsed = 解析できません
skin-image-too-large = 画像が{ $width }×{ $height }です。上限は1辺8,192 pxです
skin-image-is-svg = これはSVGです。PNGに書き出して使ってください
skin-animation-too-large = アニメーションが大きすぎます。上限は256コマ、合計8,192×8,192 pxです
skin-too-many-frames = コマが多すぎます。合計8,192×8,192 pxまでです
skin-too-many-sprites = 画像のスプライトが1,024個を超えています
skin-rectangle-outside = 矩形{ $rectangle }が{ $width }×{ $height }の画像に収まっていません
skin-not-in-cells = 画像は{ $width }×{ $height }で、ミップシートでも、正方形7～8マスの並びでもありません
skin-no-sprite = この{ $width }×{ $height }の画像にスプライトが見つかりません：{ $cause }
skin-no-sprite-photograph = 透明部分がなく、四隅の色もそろっていません
skin-no-sprite-empty = 空か、全体が1色です
skin-no-sprite-shapes = 丸や正方形の図形がありません
skin-sound-cut-short = 音声が途中で切れています
skin-sound-no-rate = 音声にサンプルレートがありません
skin-sound-damaged = 音声が壊れているか、書き込み途中か、Ogg Vorbis、WAV、MP3、FLACのどれでもありません
skin-sound-empty = 音声が空か壊れています
skin-sound-too-long = 音声が長すぎます。効果音は10秒までです
skin-music-empty = 音楽が空か壊れています

bundle-installed-skins = スキンを{ $count }個インストールしました。
bundle-installed-packs = ステージパックを{ $count }個インストールしました。
bundle-installed-both = スキン{ $skins }個とステージパック{ $packs }個をインストールしました。
bundle-installed-already = このバンドルはインストール済みです。
bundle-not-installed = { $fault }。何もインストールしていません。
bundle-not-made = バンドルを作れませんでした：{ $fault }。
bundle-ready = 共有の準備ができました
bundle-ready-detail = Orbfallを持っている人にこのファイルを送りましょう：{ $path }
bundle-contents = 含まれるファイル：{ $count }

bundle-entry-fault = { $entry }：{ $cause }
bundle-not-a-zip = zipではないか、壊れています（{ $cause }）
bundle-too-many = 項目が多すぎます。バンドルの上限は2,000個です
bundle-too-large = 大きすぎます。バンドルの上限は展開後256 MiBです
bundle-same-names = 同じ名前の項目が2つあります
bundle-name-twice = この名前の項目が2つあります
bundle-path-leaves = このパスはバンドルのフォルダの外を指しています
bundle-holds-link = バンドルにリンクは入れられません
bundle-holds-nothing = スキンもステージパックも入っていません
bundle-cannot-install = { $folder }に置けません：{ $cause }
bundle-second-skin = バンドルに入るスキンは1つだけで、これは2つ目です
bundle-wrong-kind = スキンでもステージパックでもありません
bundle-bad-name = この名前は一部のシステムで展開できません
bundle-metadata-stuck = このファイルからメタデータを削除できません。別のソフトで保存し直してください
skin-image-tilemap = レイヤー「{ $layer }」はタイルマップなので読めません。通常のレイヤーに変換するか、PNGで書き出してください
skin-warning-no-orb = { $name }はオーブではないので飛ばしました
skin-warning-faint = { $name }は空か薄すぎるので飛ばしました
skin-warning-file-unused = { $name }は使われていません
skin-warning-doubt = この推測は誤りかもしれません：{ $why }
skin-doubt-left-out = 画像の大部分をスプライトに切り分けられませんでした
skin-doubt-too-many = スプライトが色の数より多くあります
skin-no-orb-in-folder = どの画像にもオーブがありません
skin-manifest-is-txt = ファイル名がskin.ron.txtになっています。skin.ronに変えてください
skin-gone = スキン「{ $name }」がなくなったので、標準のスキンに戻しました。
bundle-names-not-unicode = このzip内の名前はUnicodeではありません。「共有」、7-Zip、または新しいツールで圧縮し直してください
bundle-files-unused = 未使用：{ $files }。
