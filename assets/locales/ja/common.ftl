# Machine-made from the English file of this name.

# Glossary: orb オーブ, shot ショット (counted in 発), pop 消す, blast 爆破, drop 落とす, ceiling 天井, field フィールド,
# level ステージ, Voyage 星の旅, par パー, riddle パズル, skin スキン, replay リプレイ, pad パッド, pack パック,
# bundle バンドル, queue 配球, anchor アンカー, match 対戦, round ラウンド.
# Colours: 赤、黄、緑、青、青緑、紫、白、橙.
# Pieces: star 星, stone 石, prism プリズム, nova ノヴァ, pin ピン, wheel 歯車, pivot 支点, mirror 鏡, bumper バンパー.

language-name = 日本語
language-name-in-english = Japanese

back = 戻る
cancel = やめる
close = 閉じる
ok = OK
quit = 終了
delete = 削除
rename = 名前変更
share = 共有
show-folder = フォルダ表示
open-file = 開く…

on = オン
off = オフ
percent = { $number }%
place-of = { $place }/{ $count }
step-less = { $label }：減らす
step-more = { $label }：増やす

count-shots = { $count }発
count-orbs = オーブ{ $count }個
count-levels = { $count }ステージ

color-red = 赤
color-yellow = 黄
color-green = 緑
color-blue = 青
color-teal = 青緑
color-purple = 紫
color-white = 白
color-orange = 橙
piece-star = 星
piece-stone = 石
piece-prism = プリズム
piece-nova = ノヴァ
piece-pin = ピン
piece-wheel = 歯車
piece-pivot = 支点
piece-mirror = 鏡
dialog-full = { $most }文字まで入力できます。
