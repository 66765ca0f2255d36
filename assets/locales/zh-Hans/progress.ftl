# Machine-made from the English file of this name.

play-thinking = 思考中…
play-stop-searching = 搜索中… 取消
hint-no-win = 提示找不到从这里过关的方法。
hint-undo = 提示找不到从这里过关的方法。撤销{ $count }发就能过关。

loss-more-orbs-left = 还剩{ $count }颗彩珠。

store-other-game-shelved = 自动存档中有一局来自别处的游戏，已保留在“存档”中：{ $game }

settings-your-data = 你的数据
settings-your-data-about = “导出”会把你的进度、游戏、关卡、皮肤和设置存入一个文件。“导入”会把这种文件的内容添加到现有数据中，不会替换任何内容。
export = 导出
import = 导入
import-button = 导入…
export-working = 正在导出…
export-ready = 导出完成
export-ready-detail = 文件位于 { $path }。请在另一台电脑上导入。
export-failed = 无法导出。{ $fault }
export-too-large = 超出了 { $files } 个文件或 { $most } MiB 的上限
import-nothing-there = 这既不是导出的文件，也不是 Orbfall 数据文件夹
import-ask = 导入这些数据？
import-ask-detail = { $name } 中的进度、游戏、关卡和皮肤将添加到你的数据中。现有内容不会被替换。
import-working = 正在导入…
import-failed = 无法导入。{ $fault }
import-progress = 已合并进度。
import-settings = 已沿用设置。
import-files = 已添加{ $count }个文件。
import-nothing-new = 这些内容这里都已经有了。
