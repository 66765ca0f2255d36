## The Mods page

mods-title = 模组
mods-none = 还没有安装任何内容。
mods-advice = 要安装模组或其新版本，请打开它的 zip 文件，或将其拖到此窗口。
mods-new = 新模组
mods-ask-name = 模组叫什么名字？
mods-translation = 翻译
mods-words = 文本
mods-charms = 护符
mods-skins = { $count }款皮肤
mods-findings = 待修正
mods-use-skin = 使用其皮肤
mods-edit = 编辑
mods-remove = 移除
mods-ask-remove = 要移除吗？
mods-ask-remove-detail = “{ $name }”将移到“removed”文件夹。你的进度会保留。
mods-removed = 已移到 { $path }

## Making a mod

mods-name = 名称
mods-release = 版本
mods-author = 作者
mods-licence = 许可协议
mods-about = 简介
mods-cover = 封面…
mods-add = 添加{ $name }
mods-new-skin = 新皮肤
mods-variant = { $name }的变体
mods-packs = 关卡包
mods-new-pack = 新关卡包
mods-ask-pack-name = 关卡包叫什么名字？
mods-make-campaign = 设为战役
mods-opening = 开场白
mods-locks = 锁定
mods-done = 完成
mod-not-changed = 未作任何更改：{ $cause }。
mod-cannot-change = 无法在这里修改此文件，请用文本编辑器修改
editor-study = 向星旅学习

## Installing

mod-installed = 已安装{ $name }。
mod-updated = 已更新为{ $name }。你的进度会保留。
bundle-installed-words = 已安装其中的翻译。
mod-bad-id = “{ $id }”不能用作 id。请使用最多{ $most }个小写英文字母、数字、- 和 _，例如 "deep-sea"
mod-no-name = 模组需要名称
mod-long-text = 以“{ $start }”开头的文本超过{ $most }个字符
mod-file-is-txt = 此文件必须名为 mod.ron。请去掉名称中的 .txt
mod-file-unused = 此文件未被使用
mod-message-missing = locales/en 中没有消息 { $id }
mod-second = 一个分享包只能包含一个模组，而这是第二个
mod-goes-alone = 模组须单独放入分享包。请把其他部分放进它的文件夹
mod-folder-unreadable = 其中有文件无法读取，或超出了分享包2,000个文件和 256 MiB 的上限
skin-base-missing = 它指定的皮肤“{ $name }”既不在同一位置，也未安装
skin-base-circle = 它的基础皮肤形成循环，或经过的皮肤超过{ $most }款
skin-too-many-takes = 声音 { $name } 的文件超过{ $most }个

## Campaigns

campaign-title = 战役
campaign-coop-about = 两门炮台同场，一起闯过模组战役的关卡。
campaign-world-opened = { $name }已开启！
campaign-world-won = 这个世界的星星已全部点亮。
campaign-world-count = 战役需要1到{ $most }个世界，每个世界是一个关卡包
campaign-world-fault = 世界 { $pack }：{ $cause }
campaign-pack-misplaced = 它必须是其他世界未使用的关卡包，且最多位于三层文件夹内
campaign-too-many-levels = 一个世界最多有{ $most }个关卡
campaign-stars = 每个关卡（共{ $count }个）需要一颗星星，x 和 y 为0到100
campaign-lines = 连线只能连接0到{ $last }号星星，且最多{ $most }条
campaign-moons-last = 它前面的世界有“moons”，所以它也需要此字段
campaign-too-many-moons = 它无法开启，因为之前的世界只提供{ $most }个月亮

## Mixing skins

mix-title = 混搭
mix-is-on = 混搭 ✓
mix-orbs = 彩珠
mix-scenery = 场景
mix-interface = 界面
mix-sounds = 声音
mix-music = 音乐
mix-about = 每个部分都可以来自另一款皮肤。“分享”会连同制作信息一起全部发送。
mix-reset = 单一皮肤

## The showroom

showroom-title = 展厅
showroom-field = 场地
showroom-play-all = 播放所有声音
showroom-music = 音乐与天空

## Saying which sprite of a sheet is which orb

pointing-title = 指定贴图
pointing-why = 游戏无法确定这张贴图表的布局：{ $why }。
pointing-advice = 点击一张贴图，或拖出矩形框住它。然后按下它对应的彩珠或部件。
pointing-chosen = { $count ->
    [1] 已选{ $count }张贴图。按下它对应的项，或继续点击以添加帧。
   *[other] 已选{ $count }帧。按下它们对应的项。
}
pointing-sprite = 贴图
pointing-columns = 列数
pointing-rows = 行数
pointing-zoom = 缩放
pointing-picture = 图片
pointing-save = 保存
pointing-clear = 全部清除
pointing-saved = 布局已保存到 skin.ron。
