# Machine-made from the English file of this name.

file-fault = { $path }：{ $cause }
file-too-large = 文件过大：上限为 { $most } MiB
file-is-a-save = 这是存档，不是关卡
file-is-a-replay = 这是回放，不是关卡
file-is-a-picture = 这是图片（{ $format }），不是关卡
file-is-a-sound = 这是音频（{ $format }），不是关卡
file-is-a-video = 这是视频（{ $format }），不是关卡
file-is-something-else = 这是其他类型的文件（{ $format }），不是关卡
file-no-such-level = { $count ->
   *[other] 没有第{ $number }关：文件中共有{ $digits }关
}

system-not-found = 没有此文件或目录
system-permission-denied = 权限不足
system-already-exists = 文件已存在
system-disk-full = 设备空间不足
system-quota-exceeded = 超出磁盘配额
system-read-only = 文件系统为只读
system-is-a-folder = 这是一个目录
system-not-a-folder = 不是目录
system-file-too-large = 文件过大

text-at-line = 第{ $line }行：{ $cause }
text-bad-encoding = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16
text-unknown-word = 此处无法识别 `{ $word }`：是不是想写 `{ $nearest }`？
text-unknown-choice = 此处无法识别 `{ $word }`：是不是想写 `{ $nearest }`？可选项有 { $choices }
text-nested-too-deeply = 括号嵌套过深
text-version-too-new = 这是版本{ $version }：需要更新的 Orbfall
text-no-such-version = 不存在版本{ $version }

read-no-levels = 关卡包中没有关卡，也就没有彩珠
read-too-many-levels = 关卡包中的关卡过多：上限为{ $most }
read-pack-needs-version-2 = 此关卡包设置了 `{ $field }`：请在关卡包开头写上 `version: 2`
read-level-needs-version-2 = 此关卡设置了 `{ $field }`：请在关卡包开头写上 `version: 2`
read-piece-needs-version-2 = 没有 { $word } 这种颜色：要使用机关，请在关卡包开头写上 `version: 2`
read-empty-queue = 队列为空：请将其省略
read-bad-mirror = `{ $text }` 不是镜子：应为 (x1, y1, x2, y2)
read-row-length = 此行应有{ $wanted }格，实有{ $found }格
read-stray-star = 星号 * 应写在颜色字母之后，如 R*
read-unknown-color = 没有 { $word } 这种颜色：请用0到7，或 red、yellow、green、blue、teal、purple、white、orange
read-unknown-piece = 没有 { $word } 这种颜色或机关：请用 red、yellow、green、blue、teal、purple、white、orange，其中之一加 star，或 stone、prism、nova、pin、wheel、wheel-left、pivot
read-unknown-queue-piece = 没有 { $word } 这种可发射的颜色或机关：请用 R Y G B T P W O，棱镜用 ?，新星用 N，石头用 X
read-unknown-color-letter = 没有 { $letter } 这种颜色：请用 R Y G B T P W O，空位用 .
read-unknown-piece-letter = 没有 { $letter } 这种颜色或机关：请用 R Y G B T P W O，其中之一加 *，或 X ? N + @ & V，空位用 .
read-unknown-cell = 没有 { $word } 这种颜色：每格应为 `-` 或0到7
read-not-an-entry = 无法读取 `{ $word }`：条目格式为 `ORB x y colour;`
read-too-many-fields = `{ $entry }` 的字段过多：条目格式为 `ORB x y colour;`，小数点须用点而非逗号
read-too-few-fields = `{ $entry }` 的字段过少：条目格式为 `ORB x y colour;`
read-not-a-number = 无法将 `{ $word }` 读作数字

fault-orb-at = ({ $x }, { $y })处的彩珠
fault-left-wheel-at = ({ $x }, { $y })处的逆时针转轮
fault-piece-at = ({ $x }, { $y })处的{ $piece }
fault-outside = { $thing }在 { $width }×{ $height } 的场地之外
fault-too-low = { $thing }越过了警戒线 y = { $y }
fault-anchor-on-grid = { $thing }是锚点，落点须为“自由”而非“网格”
fault-floating = { $thing }悬在空中
fault-bare-anchor = { $thing }没有挂任何东西
fault-overlapping = { $thing }与{ $other }重叠
fault-no-orbs = 关卡中没有彩珠
fault-no-colors = 关卡中至少要有一颗有色彩珠
fault-too-many-orbs = 关卡中的彩珠过多：上限为{ $most }
fault-too-many-anchors = 关卡中的锚点过多：上限为{ $most }
fault-too-many-mirrors = 关卡中的镜子过多：上限为{ $most }
fault-mirror-outside = 镜子{ $number }的一端在 { $width }×{ $height } 的场地之外
fault-mirror-on-grid = 使用镜子时落点须为“自由”而非“网格”
fault-long-queue = 队列中的彩珠过多：上限为{ $most }
fault-queue-and-limit = 关卡不能同时设置 queue 和 shot_limit：队列长度即发数上限
fault-radius = 半径{ $radius }不在1到512之间
fault-field-size = 场地为 { $width }×{ $height }：在此半径下，每边须在{ $least }到{ $most }之间

warning-line = 第{ $line }行
warning-lines = 第{ $list }和{ $last }行
warning-many-lines = 第{ $list }行及另外{ $more }行
warning-floating = { $lines }：彩珠悬空，会在第一发后掉落
warning-bare-anchors = { $lines }：锚点没有挂任何东西，若第一发没落在上面就会消失
warning-overlapping = { $lines }：彩珠重叠超过半径的四分之一

replay-shot-differs = 第{ $shot }发与录下的游戏不符
replay-other-score = 在第{ $shot }发后结束，但分数与记录不符
rules-unknown = 它使用版本{ $version }的规则，此 Orbfall 无法识别：可能需要更新
rules-lack-pieces = 其关卡含有版本{ $version }的规则中没有的机关
move-unplayable = 无法执行 `{ $word }`：{ $cause }
move-unreadable = 操作的写法如 12.5、-30:red 或 swap
move-out-of-reach = 角度{ $degrees }不在-80到80度之间

save-fault-not-a-save = 这不是存档
save-fault-cut-short = 存档不完整
save-fault-header = 存档的文件头已损坏
save-fault-other-game = 此存档属于其他游戏
save-fault-named-game = 此存档属于其他游戏：{ $game }
save-fault-too-new = 存档为版本{ $version }：需要更新的 Orbfall
save-fault-no-such-version = 不存在此版本
save-fault-checksum = 存档已损坏：校验和错误
save-fault-missing-chunk = 存档已损坏：缺少 { $tag } 数据块
save-fault-bad-chunk = 存档已损坏：无法读取 { $tag } 数据块（{ $cause }）
save-fault-impossible = 存档中的局面不可能出现：{ $detail }
save-fault-no-thumbnail = 存档没有缩略图
save-fault-thumbnail = 缩略图已损坏：{ $detail }

unsaved-game = 无法保存游戏
unsaved-slot = 无法写入存档
unsaved-replay = 无法保存回放
unsaved-progress = 无法保存进度
unsaved-settings = 无法保存设置
unsaved-draft = 无法保存关卡草稿
failed-to-list = 无法读取列表
failed-to-rename-save = 无法重命名存档
failed-to-delete-save = 无法删除存档
failed-to-rename-replay = 无法重命名回放
failed-to-delete-replay = 无法删除回放

store-failure = { $failure }：{ $cause }。
store-will-try-again = { $failure }Orbfall 将会重试。
store-own-fault = Orbfall 内部错误
store-past-limit = 超出了 { $most } MiB 的上限
store-no-home = 没有可存放游戏的主文件夹：请用 --data-dir 指定
store-already-running = 已有 Orbfall 在使用此数据文件夹。本窗口的游戏会保存在“存档”中。
store-default-settings = settings.ron：{ $cause }。现使用默认设置。
store-settings-kept = 无法读取的设置文件已保留为 { $kept }。
store-sentence = { $words }。
store-set-aside = { $name }：{ $cause }。已另存为 { $kept }
store-cannot-set-aside = { $name }：{ $cause }。无法另存：{ $error }
store-left-alone = { $name }：{ $cause }。文件保持原样
store-backup-used = 已改用最近一份完好的副本

open-no-such-level = 没有第{ $number }关：共有{ $count }关
open-useless-folder = 此文件夹中没有 skin.ron、图片或关卡包
open-no-packs = 此文件夹中没有关卡包
open-leave-title = 离开对战？
open-leave-detail = 打开 { $name } 也会结束对方的对战。
open-leave-yes = 离开并打开
open-stop-title = 停止等待？
open-stop-detail = 打开 { $name } 会取消当前的等待。
open-stop-yes = 停止并打开
dialog-title = 在 Orbfall 中打开
dialog-absent = 此桌面没有文件对话框：请安装 xdg-desktop-portal 或 zenity。也可以运行“orbfall 文件”，或把文件拖到窗口上（Wayland 除外）。
folder-shown = 文件夹位于 { $path }
folder-not-shown = 无法显示文件夹 { $path }

reload-restarted = 关卡文件已更改，本关已重新开始。
reload-failed = { $fault }。关卡未更改。
way-not-found = 求解器也找不到本关的解法。
give-up-title = 放弃这局游戏？
give-up-detail = 新游戏将取代它，且无法找回。
give-up-yes = 放弃
text-backslash = 文件夹之间请用 /，不要用反斜杠
text-needs-braces = 这里需要花括号，例如 { $example }
warning-long-tip = { $lines }：贴士只显示前{ $most }个字符

crash-title = Orbfall 意外关闭
crash-about = 报告保存在数据文件夹的 { $file }。其中不含个人信息，也没有发送到任何地方。
