# Machine-made from the English file of this name.

language-title = 言語
language-system = システムに従う
language-machine-made = 翻訳は機械によるものです。修正や追加をするには、Fluentファイルのフォルダをゲームのlocalesフォルダに入れてください。
language-unknown = 「{ $tag }」の翻訳がないため、英語で表示します。
language-no-font = { $language }の文字を表示できるフォントがありません。Noto Sansなどをインストールして、言語を選び直してください。
translation-mistake = { $file }：{ $line }行目：{ $cause }
translation-unreadable = { $file }：{ $cause }
translation-more = { $first }（ほか{ $count }件）
translation-file-count = { $folder }：翻訳は1～{ $most }個の.ftlファイルを入れたフォルダです

translation-syntax = Fluentの書式ではありません（{ $cause }）
translation-encoding = UTF-8でも、BOMつきのUTF-16でもありません
translation-too-deep = かっこの入れ子が深すぎます
translation-long-message = このメッセージは長すぎます
translation-long-number = 数値が長すぎます
translation-unknown-message = ゲームに{ $id }というメッセージはありません
translation-twice = { $id }はこのファイルにすでにあります
translation-unknown-variable = { $id }に変数${ $name }はありません
translation-unknown-reference = { $name }というメッセージや用語はありません。変数は$で始めます
translation-function = { $name }という関数はありません。数値と日付はゲームが整形します
