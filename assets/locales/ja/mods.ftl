## The Mods page

mods-title = MOD
mods-none = まだ何もインストールされていません。
mods-advice = MODやその新しいバージョンを入れるには、zipを開くか、このウィンドウにドロップします。
mods-new = 新規MOD
mods-ask-name = MODの名前は？
mods-translation = 翻訳
mods-words = テキスト
mods-charms = お守り
mods-skins = スキン{ $count }個
mods-findings = 要修正
mods-use-skin = スキンを使う
mods-edit = 編集
mods-remove = 外す
mods-ask-remove = 外しますか？
mods-ask-remove-detail = 「{ $name }」は「removed」フォルダに移ります。進行状況は残ります。
mods-removed = { $path }に移しました

## Making a mod

mods-name = 名前
mods-release = バージョン
mods-author = 作者
mods-licence = ライセンス
mods-about = 説明
mods-cover = カバー…
mods-add = { $name }を追加
mods-new-skin = 新規スキン
mods-variant = { $name }のアレンジ
mods-packs = ステージパック
mods-new-pack = 新規パック
mods-ask-pack-name = パックの名前は？
mods-make-campaign = キャンペーン化
mods-opening = プロローグ
mods-locks = ロック
mods-done = 完了
mod-not-changed = 何も変更していません：{ $cause }。
mod-cannot-change = このファイルはここでは変更できません。テキストエディタで変更してください
editor-study = 星の旅に学ぶ

## Installing

mod-installed = { $name }をインストールしました。
mod-updated = { $name }に更新しました。進行状況は残ります。
bundle-installed-words = 翻訳をインストールしました。
mod-bad-id = 「{ $id }」はidに使えません。"deep-sea"のように、英小文字、数字、-、_で{ $most }文字以内にしてください
mod-no-name = MODには名前が必要です
mod-long-text = 「{ $start }」で始まる文が{ $most }文字を超えています
mod-file-is-txt = 名前はmod.ronにする必要があります。名前から.txtを取ってください
mod-file-unused = このファイルは使われていません
mod-message-missing = locales/enにメッセージ{ $id }がありません
mod-second = バンドルに入れられるMODは1つだけで、これは2つ目です
mod-goes-alone = MODは単独でバンドルに入れます。ほかのものはMODのフォルダに入れてください
mod-folder-unreadable = 読めないファイルがあるか、バンドルの上限（2,000ファイル、256 MiB）を超えています
skin-base-missing = 指定されたスキン「{ $name }」が同じ場所になく、インストールもされていません
skin-base-circle = ベースの指定が循環しているか、{ $most }個を超えるスキンをたどっています
skin-too-many-takes = サウンド{ $name }のファイルが{ $most }個を超えています

## Campaigns

campaign-title = キャンペーン
campaign-coop-about = 1つのフィールドに2つの砲台で、MODのキャンペーンのステージを進みます。
campaign-world-opened = { $name }が開きました！
campaign-world-won = このワールドの星がすべて灯りました。
campaign-world-count = キャンペーンには1～{ $most }個のワールドが必要で、それぞれが1つのパックです
campaign-world-fault = ワールド{ $pack }：{ $cause }
campaign-pack-misplaced = ほかのワールドが使っていない、フォルダ3階層以内のパックにしてください
campaign-too-many-levels = 1つのワールドのステージは{ $most }個までです
campaign-stars = ステージ（{ $count }個）ごとに星が1つ必要で、xとyは0～100です
campaign-lines = 線で結べるのは0～{ $last }番の星で、線は{ $most }本までです
campaign-moons-last = 「moons」のあるワールドの後なので、同じ項目が必要です
campaign-too-many-moons = 前のワールドで手に入る月は{ $most }個なので、開けません

## Mixing skins

mix-title = ミックス
mix-is-on = ミックス ✓
mix-orbs = オーブ
mix-scenery = 背景
mix-interface = UI
mix-sounds = サウンド
mix-music = 音楽
mix-about = パーツごとに別のスキンを使えます。「共有」はすべてをクレジット付きで送ります。
mix-reset = 1つのスキン

## The showroom

showroom-title = ショールーム
showroom-field = フィールド
showroom-play-all = すべての音を再生
showroom-music = 音楽と空

## Saying which sprite of a sheet is which orb

pointing-title = スプライト指定
pointing-why = このシートを正しく読めたかわかりません：{ $why }。
pointing-advice = スプライトをクリックするか、ドラッグで囲みます。次に、対応するオーブやピースを押します。
pointing-chosen = { $count ->
    [1] スプライトを{ $count }個選択中。対応するものを押すか、続けてクリックしてコマを追加します。
   *[other] { $count }コマ選択中。対応するものを押します。
}
pointing-sprite = スプライト
pointing-columns = 列
pointing-rows = 行
pointing-zoom = ズーム
pointing-picture = 画像
pointing-save = 保存
pointing-clear = すべて消去
pointing-saved = 配置をskin.ronに保存しました。
