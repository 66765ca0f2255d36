# Machine-made from the English file of this name.

play-thinking = 考え中…
play-stop-searching = 探索中… やめる
hint-no-win = ヒントでは、ここからクリアする方法が見つかりません。
hint-undo = ヒントでは、ここからクリアする方法が見つかりません。{ $count }発戻せばクリアできます。

loss-more-orbs-left = オーブはあと{ $count }個。

store-other-game-shelved = オートセーブに別の場所のゲームがありました。「セーブデータ」に残してあります：{ $game }

settings-your-data = あなたのデータ
settings-your-data-about = 「書き出す」は進行状況、ゲーム、ステージ、スキン、設定を1つのファイルにまとめます。「取り込む」はそのファイルの内容を今のデータに追加します。何も上書きしません。
export = 書き出す
import = 取り込む
import-button = 取り込む…
export-working = 書き出し中…
export-ready = 書き出しが完了しました
export-ready-detail = ファイルは{ $path }です。もう一方のパソコンで取り込んでください。
export-failed = 書き出せませんでした。{ $fault }
export-too-large = 上限の{ $files }ファイルまたは{ $most } MiBを超えています
import-nothing-there = 書き出したファイルでも、Orbfallのデータフォルダでもありません
import-ask = 取り込みますか？
import-ask-detail = { $name }の進行状況、ゲーム、ステージ、スキンを今のデータに追加します。何も上書きしません。
import-working = 取り込み中…
import-failed = 取り込めませんでした。{ $fault }
import-progress = 進行状況を統合しました。
import-settings = 設定を引き継ぎました。
import-files = ファイルを{ $count }個追加しました。
import-nothing-new = すべてすでにここにあります。
