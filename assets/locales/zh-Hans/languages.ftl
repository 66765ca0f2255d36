# Machine-made from the English file of this name.

language-title = 语言
language-system = 跟随系统
language-machine-made = 译文由机器生成。如需修正或添加译文，请把装有 Fluent 文件的文件夹放入游戏的 locales 文件夹。
language-unknown = 没有“{ $tag }”的译文，游戏将以英语显示。
language-no-font = 已安装的字体都无法显示{ $language }。请安装 Noto Sans 等字体，再重新选择语言。
translation-mistake = { $file }：第{ $line }行：{ $cause }
translation-unreadable = { $file }：{ $cause }
translation-more = { $first }（另有{ $count }处）
translation-file-count = { $folder }：译文应是含1到{ $most }个 .ftl 文件的文件夹

translation-syntax = 这不是 Fluent 格式（{ $cause }）
translation-encoding = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16
translation-too-deep = 括号嵌套过深
translation-long-message = 这条消息太长
translation-long-number = 此数字过长
translation-unknown-message = 游戏中没有消息 { $id }
translation-twice = 此文件中已有 { $id }
translation-unknown-variable = { $id } 没有变量 ${ $name }
translation-unknown-reference = 没有消息或术语 { $name }；变量以 $ 开头
translation-function = 没有函数 { $name }；游戏会自行格式化数字和日期
