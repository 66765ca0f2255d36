# Machine-made from the English file of this name.

name-observatory = 天文台
name-orchard = 果园
name-pixel = 像素
name-high-contrast = 高对比度
name-the-orbfall-project = Orbfall 项目

skins-title = 皮肤
skins-advice = 任何画着几个球的图片都能当皮肤。打开一张，或拖到此窗口上。
skins-in-use = 使用中
skins-layout = 彩珠：{ $layout }。
skins-warning = 注意：{ $warning }。
skins-swap-advice = 要交换两颗，可把一颗拖到另一颗上，或依次点按。
skins-swap-with = 把{ $color }与哪颗交换？

skins-orb-built-in = 内置
skins-orb-recoloured = 已改色
skins-orb-frames = { $count }帧

skins-initial-red = 红
skins-initial-yellow = 黄
skins-initial-green = 绿
skins-initial-blue = 蓝
skins-initial-teal = 青
skins-initial-purple = 紫
skins-initial-white = 白
skins-initial-orange = 橙

skin-notice-new = 新皮肤：{ $remark }。可在“皮肤”中查看各彩珠的对应关系。
skin-notice-fault = { $fault }。皮肤未更改。
skin-notice-faults = { $fault }（另有{ $count }处）。皮肤未更改。
skin-of-pack-missing = 此关卡包适用的皮肤“{ $name }”尚未安装。

skin-photograph-title = 用作背景？
skin-photograph-detail = { $name } 中未找到贴图。可以复制当前皮肤，并用它作背景。
skin-photograph-use = 使用
skin-photograph-made = 新皮肤已在“皮肤”中。
skin-photograph-failed = 无法制作皮肤：{ $cause }

skin-layout-mips = { $sizes } 像素的多级贴图表
skin-layout-strip = 一排 { $side } 像素的方格，缩放为 { $sizes } 像素
skin-layout-by-colours = { $layout }，按颜色识别
skin-layout-described = 由 { $file } 描述
skin-layout-tagged = 由其标签描述
skin-layout-stated = 在 skin.ron 中指定
skin-layout-found = { $count ->
   *[other] 按形状找到{ $digits }张贴图
}
skin-layout-files = { $count }个文件，各含一张贴图

skin-warning-alike = { $one }和{ $other }看起来很像
skin-warning-order = 彩珠似乎没有按红、黄、绿、蓝、青、紫、白、橙的顺序排列
skin-warning-roomy = 彩珠只占方格的{ $percent }%，看起来不会相接
skin-warning-description-unused = 未使用 { $file }：{ $cause }
skin-warning-frames-cut = 动画只显示前{ $count }帧
skin-warning-shapes-unused = { $count ->
   *[other] 有{ $digits }个大小或形状不同的图形未使用
}
skin-warning-sprites-unused = { $count ->
   *[other] 有{ $digits }张贴图未使用：每种颜色只用一张
}

skin-cannot-decode = 无法解码皮肤
skin-too-many-files = 皮肤最多可含{ $count }个文件
skin-file-damaged = 文件已损坏
skin-file-not-built-in = 这不是内置文件
skin-folder-empty = 没有此文件，旁边也没有图片
skin-path-leaves = 此路径超出了皮肤文件夹
skin-bad-colour = `{ $text }` 不是形如 #FF8800 的颜色
skin-bad-world = `{ $text }` 不是世界：可用 voyage-1 到 voyage-7，以及 classic-1 到 classic-5
skin-bad-order = 顺序中八种颜色须各出现一次
skin-sprite-without-file = 贴图 { $name } 缺少 `file`
skin-font-damaged = 字体已损坏，或不是 TrueType 或 OpenType
skin-image-damaged = 图片已损坏、未写完，或不是 PNG、BMP、JPEG、GIF、WebP 或 Aseprite 文件（{ $cause }）
skin-image-no-frames = 其中没有帧
skin-image-not-parsed = 无法解析
skin-image-too-large = 图片为 { $width }×{ $height }：每边上限为8,192像素
skin-image-is-svg = 这是 SVG 图形：请导出为 PNG 后使用
skin-animation-too-large = 动画过大：上限为256帧，合计 8,192×8,192 像素
skin-too-many-frames = 帧数过多：合计最多 8,192×8,192 像素
skin-too-many-sprites = 图片中的贴图超过1,024张
skin-rectangle-outside = 矩形 { $rectangle } 不在 { $width }×{ $height } 的图片内
skin-not-in-cells = 图片为 { $width }×{ $height }，既不是多级贴图表，也不是一排七或八个方格
skin-no-sprite = 在这张 { $width }×{ $height } 的图片中未找到贴图：{ $cause }
skin-no-sprite-photograph = 它没有透明部分，四角的颜色也不一致
skin-no-sprite-empty = 它是空白或纯色的
skin-no-sprite-shapes = 其中没有圆形或方形
skin-sound-cut-short = 音频不完整
skin-sound-no-rate = 音频没有采样率
skin-sound-damaged = 音频已损坏、未写完，或不是 Ogg Vorbis、WAV、MP3 或 FLAC
skin-sound-empty = 音频为空或已损坏
skin-sound-too-long = 音频过长：音效上限为10秒
skin-music-empty = 音乐为空或已损坏

bundle-installed-skins = 已安装{ $count }款皮肤。
bundle-installed-packs = 已安装{ $count }个关卡包。
bundle-installed-both = 已安装{ $skins }款皮肤和{ $packs }个关卡包。
bundle-installed-already = 此分享包已经安装过了。
bundle-not-installed = { $fault }。未安装任何内容。
bundle-not-made = 无法制作分享包：{ $fault }。
bundle-ready = 可以分享了
bundle-ready-detail = 把此文件发给装有 Orbfall 的人即可：{ $path }
bundle-contents = 包含的文件：{ $count }

bundle-entry-fault = { $entry }：{ $cause }
bundle-not-a-zip = 这不是 zip 文件，或已损坏（{ $cause }）
bundle-too-many = 条目过多：分享包上限为2,000个
bundle-too-large = 体积过大：分享包解压后上限为 256 MiB
bundle-same-names = 其中有两个条目同名
bundle-name-twice = 有两个条目使用此名称
bundle-path-leaves = 此路径超出了分享包文件夹
bundle-holds-link = 分享包不能包含链接
bundle-holds-nothing = 其中既没有皮肤也没有关卡包
bundle-cannot-install = 无法放入 { $folder }：{ $cause }
bundle-second-skin = 分享包只能含一款皮肤，而这是第二款
bundle-wrong-kind = 这既不是皮肤也不是关卡包
bundle-bad-name = 此名称在某些系统上无法解压
bundle-metadata-stuck = 无法移除此文件的元数据，请用其他程序重新保存
skin-image-tilemap = 图层“{ $layer }”是瓦片地图，无法读取：请转换为普通图层，或导出 PNG
skin-warning-no-orb = { $name } 不是彩珠，已跳过
skin-warning-faint = { $name } 为空或太淡，已跳过
skin-warning-file-unused = { $name } 未被使用
skin-warning-doubt = 此推测可能有误，因为{ $why }
skin-doubt-left-out = 图片的大部分无法切分成贴图
skin-doubt-too-many = 贴图比颜色多
skin-no-orb-in-folder = 其中的图片都没有彩珠
skin-manifest-is-txt = 文件名是 skin.ron.txt。请改名为 skin.ron
skin-gone = 皮肤“{ $name }”已不存在，已恢复为游戏自带皮肤。
bundle-names-not-unicode = 此 zip 中的名称不是 Unicode 编码。请用“分享”、7-Zip 或较新的工具重新压缩
bundle-files-unused = 未使用：{ $files }。
