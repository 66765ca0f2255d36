# Machine-made from the English file of this name.

name-observatory = المرصد
name-orchard = البستان
name-pixel = بكسل
name-high-contrast = تباين عالٍ
name-the-orbfall-project = مشروع Orbfall

skins-title = المظاهر
skins-advice = أي صورة فيها كرات تصلح مظهرًا. افتح واحدة أو أفلتها على هذه النافذة.
skins-in-use = مستخدم
skins-layout = الكرات: { $layout }.
skins-warning = تنبيه: { $warning }.
skins-swap-advice = لتبديل كرتين، اسحب إحداهما إلى الأخرى أو اضغط كلتيهما.
skins-swap-with = اللون: { $color }. بأي لون تبدّله؟

skins-orb-built-in = مدمجة
skins-orb-recoloured = معاد تلوينها
skins-orb-frames = { $count ->
    [one] إطار واحد
    [two] إطاران
    [few] { $count } إطارات
    [many] { $count } إطارًا
   *[other] { $count } إطار
}

skins-initial-red = ح
skins-initial-yellow = ص
skins-initial-green = خ
skins-initial-blue = ز
skins-initial-teal = ف
skins-initial-purple = بن
skins-initial-white = ض
skins-initial-orange = بر

skin-notice-new = مظهر جديد: { $remark }. تبيّن صفحة «المظاهر» لون كل كرة.
skin-notice-fault = { $fault }. لم يتغير المظهر.
skin-notice-faults = { $fault } (و{ $count } غيره). لم يتغير المظهر.
skin-of-pack-missing = صُممت هذه الحزمة للمظهر «{ $name }»، وهو غير مثبّت.

skin-photograph-title = استخدامها خلفية؟
skin-photograph-detail = لم يُعثر على رسمة كرة في { $name }. يمكن جعلها خلفية لنسخة من مظهرك الحالي.
skin-photograph-use = استخدمها
skin-photograph-made = تجد المظهر الجديد في «المظاهر».
skin-photograph-failed = تعذّر إنشاء المظهر: { $cause }

skin-layout-mips = لوحة متعددة الأحجام بمقاسات { $sizes } بكسل
skin-layout-strip = شريط خلايا بمقاس { $side } بكسل، محجَّم إلى { $sizes } بكسل
skin-layout-by-colours = { $layout }، مرتبة بحسب ألوانها
skin-layout-described = موصوفة في { $file }
skin-layout-tagged = موصوفة بوسوم الملف
skin-layout-stated = محددة في skin.ron
skin-layout-found = { $count ->
    [one] عُثر بالشكل على رسمة واحدة
    [two] عُثر بالشكل على رسمتين
    [few] عُثر بالشكل على { $digits } رسمات
    [many] عُثر بالشكل على { $digits } رسمة
   *[other] عُثر بالشكل على { $digits } رسمة
}
skin-layout-files = { $count ->
    [one] ملف واحد، لكل رسمة ملف
    [two] ملفان، لكل رسمة ملف
    [few] { $count } ملفات، لكل رسمة ملف
    [many] { $count } ملفًا، لكل رسمة ملف
   *[other] { $count } ملف، لكل رسمة ملف
}

skin-warning-alike = اللونان { $one } و{ $other } متشابهان
skin-warning-order = لا تبدو الكرات بالترتيب: أحمر، أصفر، أخضر، أزرق، فيروزي، بنفسجي، أبيض، برتقالي
skin-warning-roomy = تملأ الكرات { $percent }% فقط من خلاياها، فلن تبدو متلامسة
skin-warning-description-unused = لم يُستخدم { $file }: { $cause }
skin-warning-frames-cut = لا يُعرض من الحركة إلا أول { $count } إطارًا
skin-warning-shapes-unused = { $count ->
    [one] أُهمل شكل واحد لاختلاف الحجم أو الهيئة
    [two] أُهمل شكلان لاختلاف الحجم أو الهيئة
    [few] أُهمل { $digits } أشكال لاختلاف الحجم أو الهيئة
    [many] أُهمل { $digits } شكلًا لاختلاف الحجم أو الهيئة
   *[other] أُهمل { $digits } شكل لاختلاف الحجم أو الهيئة
}
skin-warning-sprites-unused = { $count ->
    [one] أُهملت رسمة واحدة: لكل لون رسمة واحدة
    [two] أُهملت رسمتان: لكل لون رسمة واحدة
    [few] أُهملت { $digits } رسمات: لكل لون رسمة واحدة
    [many] أُهملت { $digits } رسمة: لكل لون رسمة واحدة
   *[other] أُهملت { $digits } رسمة: لكل لون رسمة واحدة
}

skin-cannot-decode = تعذّر فك ترميز المظهر
skin-too-many-files = الحد الأقصى لملفات المظهر { $count }
skin-file-damaged = الملف تالف
skin-file-not-built-in = ليس مدمجًا في اللعبة
skin-folder-empty = لا يوجد هذا الملف، ولا صور بجواره
skin-path-leaves = يخرج هذا المسار عن مجلد المظهر
skin-bad-colour = `{ $text }` ليس لونًا مثل ⁨#FF8800⁩
skin-bad-world = `{ $text }` ليس عالمًا: العوالم من voyage-1 إلى voyage-7، ومن classic-1 إلى classic-5
skin-bad-order = يذكر الترتيب كلًا من الألوان الثمانية مرة واحدة
skin-sprite-without-file = ليس للرسمة { $name } حقل ⁨`file`⁩
skin-font-damaged = الخط تالف، أو ليس TrueType ولا OpenType
skin-image-damaged = الصورة تالفة أو ناقصة الكتابة، أو ليست ملف PNG أو BMP أو JPEG أو GIF أو WebP أو Aseprite ({ $cause })
skin-image-no-frames = لا إطارات فيها
skin-image-not-parsed = تعذّر تحليلها
skin-image-too-large = أبعاد الصورة { $width } × { $height }: الحد 8,192 بكسل للضلع
skin-image-is-svg = هذا رسم SVG: صدّره بصيغة PNG واستخدم الناتج
skin-animation-too-large = الصورة المتحركة كبيرة جدًا: الحد 256 إطارًا، و8,192 × 8,192 بكسل إجمالًا
skin-too-many-frames = الإطارات كثيرة جدًا: أقصى ما تغطيه معًا 8,192 × 8,192 بكسل
skin-too-many-sprites = في الصورة أكثر من 1,024 رسمة
skin-rectangle-outside = المستطيل { $rectangle } ليس داخل الصورة التي أبعادها { $width } × { $height }
skin-not-in-cells = أبعاد الصورة { $width } × { $height }، وليست لوحة متعددة الأحجام ولا شريطًا من سبع أو ثماني خلايا مربعة
skin-no-sprite = لم يُعثر على رسمة في هذه الصورة التي أبعادها { $width } × { $height }: { $cause }
skin-no-sprite-photograph = لا شفافية فيها، وزواياها الأربع ليست بلون واحد
skin-no-sprite-empty = هي فارغة أو كلها بلون واحد
skin-no-sprite-shapes = ليس فيها شكل دائري أو مربع
skin-sound-cut-short = الصوت مبتور
skin-sound-no-rate = ليس للصوت معدل عينات
skin-sound-damaged = الصوت تالف أو ناقص الكتابة، أو ليس Ogg Vorbis أو WAV أو MP3 أو FLAC
skin-sound-empty = الصوت فارغ أو تالف
skin-sound-too-long = الصوت طويل جدًا: حد المؤثر 10 ثوانٍ
skin-music-empty = الموسيقى فارغة أو تالفة

bundle-installed-skins = { $count ->
    [one] تم تثبيت مظهر واحد.
    [two] تم تثبيت مظهرين.
    [few] تم تثبيت { $count } مظاهر.
    [many] تم تثبيت { $count } مظهرًا.
   *[other] تم تثبيت { $count } مظهر.
}
bundle-installed-packs = { $count ->
    [one] تم تثبيت حزمة مراحل واحدة.
    [two] تم تثبيت حزمتي مراحل.
    [few] تم تثبيت { $count } حزم مراحل.
    [many] تم تثبيت { $count } حزمة مراحل.
   *[other] تم تثبيت { $count } حزمة مراحل.
}
bundle-installed-both = تم تثبيت { $skins ->
    [one] مظهر واحد
    [two] مظهرين
    [few] { $skins } مظاهر
    [many] { $skins } مظهرًا
   *[other] { $skins } مظهر
} و{ $packs ->
    [one] حزمة مراحل واحدة
    [two] حزمتي مراحل
    [few] { $packs } حزم مراحل
    [many] { $packs } حزمة مراحل
   *[other] { $packs } حزمة مراحل
}.
bundle-installed-already = هذه الرزمة مثبّتة بالفعل.
bundle-not-installed = { $fault }. لم يُثبَّت شيء.
bundle-not-made = تعذّر إنشاء الرزمة: { $fault }.
bundle-ready = جاهزة للمشاركة
bundle-ready-detail = أرسل هذا الملف إلى كل من لديه Orbfall: { $path }
bundle-contents = الملفات التي فيها: { $count }

bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = هذا ليس ملف zip، أو أنه تالف ({ $cause })
bundle-too-many = العناصر كثيرة جدًا: حد الرزمة 2,000
bundle-too-large = الحجم كبير جدًا: حد الرزمة 256 MiB بعد فك الضغط
bundle-same-names = فيها عنصران بالاسم نفسه
bundle-name-twice = يحمل عنصران هذا الاسم
bundle-path-leaves = يخرج هذا المسار عن مجلد الرزمة
bundle-holds-link = لا يجوز أن تحوي الرزمة رابطًا
bundle-holds-nothing = لا تحوي مظهرًا ولا حزمة مراحل
bundle-cannot-install = تعذّر وضعها في { $folder }: { $cause }
bundle-second-skin = تحوي الرزمة مظهرًا واحدًا فقط، وهذا هو الثاني
bundle-wrong-kind = هذا ليس مظهرًا ولا حزمة مراحل
bundle-bad-name = لا يصلح هذا الاسم لفك الضغط على كل الأنظمة
bundle-metadata-stuck = تعذّرت إزالة البيانات الوصفية من هذا الملف؛ احفظه من جديد ببرنامج آخر
skin-image-tilemap = الطبقة «{ $layer }» خريطة بلاطات لا يمكن قراءتها: حوّلها إلى طبقة عادية، أو صدّر ملف PNG
skin-warning-no-orb = تم تخطي { $name } لأنها ليست كرة
skin-warning-faint = تم تخطي { $name } لأنها فارغة أو باهتة جدًا
skin-warning-file-unused = الملف { $name } غير مستخدم
skin-warning-doubt = قد يكون هذا التخمين خاطئًا: { $why }
skin-doubt-left-out = تعذّر تقطيع معظم الصورة إلى رسمات
skin-doubt-too-many = الرسمات أكثر من الألوان
skin-no-orb-in-folder = لا كرة في أي من صوره
skin-manifest-is-txt = اسم الملف skin.ron.txt. غيّره إلى skin.ron
skin-gone = لم يعد المظهر «{ $name }» موجودًا، فعاد مظهر اللعبة الأصلي.
bundle-names-not-unicode = الأسماء في ملف zip هذا ليست بترميز Unicode. اضغطه من جديد بزر «مشاركة» أو ⁨7-Zip⁩ أو أداة أحدث
bundle-files-unused = غير مستخدم: { $files }.
