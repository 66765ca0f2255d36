# Machine-made from the English file of this name.

file-fault = { $path }: { $cause }
file-too-large = الملف كبير جدًا: الحد { $most } MiB
file-is-a-save = هذه لعبة محفوظة وليست مرحلة
file-is-a-replay = هذا تسجيل وليس مرحلة
file-is-a-picture = هذه صورة ({ $format }) وليست مرحلة
file-is-a-sound = هذا صوت ({ $format }) وليس مرحلة
file-is-a-video = هذا فيديو ({ $format }) وليس مرحلة
file-is-something-else = هذا ملف من نوع آخر ({ $format }) وليس مرحلة
file-no-such-level = { $count ->
    [one] لا توجد المرحلة { $number }: في الملف مرحلة واحدة
    [two] لا توجد المرحلة { $number }: في الملف مرحلتان
    [few] لا توجد المرحلة { $number }: في الملف { $digits } مراحل
    [many] لا توجد المرحلة { $number }: في الملف { $digits } مرحلة
   *[other] لا توجد المرحلة { $number }: في الملف { $digits } مرحلة
}

system-not-found = لا يوجد ملف أو مجلد بهذا الاسم
system-permission-denied = الإذن مرفوض
system-already-exists = الملف موجود
system-disk-full = لا مساحة متبقية على الجهاز
system-quota-exceeded = تم تجاوز حصة القرص
system-read-only = نظام الملفات للقراءة فقط
system-is-a-folder = هذا مجلد
system-not-a-folder = ليس مجلدًا
system-file-too-large = الملف كبير جدًا

text-at-line = السطر { $line }: { $cause }
text-bad-encoding = هذا ليس نص UTF-8، ولا UTF-16 بعلامة ترتيب البايتات
text-unknown-word = `{ $word }` غير معروف هنا: هل تقصد `{ $nearest }`؟
text-unknown-choice = `{ $word }` غير معروف هنا: هل تقصد `{ $nearest }`؟ الخيارات: { $choices }
text-nested-too-deeply = تداخل الأقواس عميق جدًا
text-version-too-new = هذا الإصدار { $version }: يحتاج إلى Orbfall أحدث
text-no-such-version = لا يوجد الإصدار { $version }

read-no-levels = لا مراحل في الحزمة، فلا كرات فيها
read-too-many-levels = مراحل الحزمة كثيرة جدًا: الحد { $most }
read-pack-needs-version-2 = تضبط هذه الحزمة `{ $field }`: اكتب ⁨`version: 2`⁩ في أعلى الحزمة
read-level-needs-version-2 = تضبط هذه المرحلة `{ $field }`: اكتب ⁨`version: 2`⁩ في أعلى الحزمة
read-piece-needs-version-2 = لا يوجد اللون { $word }: لاستخدام القطع اكتب ⁨`version: 2`⁩ في أعلى الحزمة
read-empty-queue = الطابور فارغ: احذفه
read-bad-mirror = `{ $text }` ليس مرآة: ⁨(x1, y1, x2, y2)⁩
read-row-length = { $wanted ->
    [one] يتطلب هذا الصف خلية واحدة، لكن فيه { $found }
    [two] يتطلب هذا الصف خليتين، لكن فيه { $found }
    [few] يتطلب هذا الصف { $wanted } خلايا، لكن فيه { $found }
    [many] يتطلب هذا الصف { $wanted } خلية، لكن فيه { $found }
   *[other] يتطلب هذا الصف { $wanted } خلية، لكن فيه { $found }
}
read-stray-star = توضع * بعد حرف اللون، مثل ⁨R*⁩
read-unknown-color = لا يوجد اللون { $word }: استخدم 0 إلى 7، أو أحد هذه: ⁨red, yellow, green, blue, teal, purple, white, orange⁩
read-unknown-piece = لا يوجد لون ولا قطعة باسم { $word }: استخدم أحد الألوان ⁨red, yellow, green, blue, teal, purple, white, orange⁩، أو أحدها مع star، أو إحدى القطع ⁨stone, prism, nova, pin, wheel, wheel-left, pivot⁩
read-unknown-queue-piece = لا يوجد لون ولا قطعة للإطلاق باسم { $word }: استخدم R Y G B T P W O، أو ⁨?⁩ للمنشور، أو N للنوفا، أو X للحجر
read-unknown-color-letter = لا يوجد اللون { $letter }: استخدم R Y G B T P W O، أو . للفراغ
read-unknown-piece-letter = لا يوجد لون ولا قطعة بالرمز { $letter }: استخدم R Y G B T P W O، أو أحدها مع *، أو ⁨X ? N + @ & V⁩، أو . للفراغ
read-unknown-cell = لا يوجد اللون { $word }: الخلية إما ⁨`-`⁩ أو من 0 إلى 7
read-not-an-entry = تعذّرت قراءة `{ $word }`: صيغة المُدخل ⁨`ORB x y colour;`⁩
read-too-many-fields = حقول `{ $entry }` أكثر من اللازم: صيغة المُدخل ⁨`ORB x y colour;`⁩، والعدد العشري يُكتب بنقطة لا بفاصلة
read-too-few-fields = حقول `{ $entry }` أقل من اللازم: صيغة المُدخل ⁨`ORB x y colour;`⁩
read-not-a-number = تعذّرت قراءة `{ $word }` عددًا

fault-orb-at = كرة عند ⁨({ $x }, { $y })⁩
fault-left-wheel-at = عجلة يسرى عند ⁨({ $x }, { $y })⁩
fault-piece-at = { $piece } عند ⁨({ $x }, { $y })⁩
fault-outside = { $thing }: خارج الساحة التي أبعادها { $width } × { $height }
fault-too-low = { $thing }: بعد خط الخطر، ⁨y = { $y }⁩
fault-anchor-on-grid = { $thing }: المرتكز يحتاج إلى هبوط «حر» لا «شبكة»
fault-floating = { $thing }: في الهواء بلا حامل
fault-bare-anchor = { $thing }: بلا حمل
fault-overlapping = { $thing }: تداخل مع { $other }
fault-no-orbs = لا كرات في المرحلة
fault-no-colors = لا كرة ملونة في المرحلة، وتلزم واحدة على الأقل
fault-too-many-orbs = كرات المرحلة كثيرة جدًا: الحد { $most }
fault-too-many-anchors = مرتكزات المرحلة كثيرة جدًا: الحد { $most }
fault-too-many-mirrors = مرايا المرحلة كثيرة جدًا: الحد { $most }
fault-mirror-outside = للمرآة { $number } طرف خارج الساحة التي أبعادها { $width } × { $height }
fault-mirror-on-grid = تحتاج المرآة إلى هبوط «حر» لا «شبكة»
fault-long-queue = كرات الطابور كثيرة جدًا: الحد { $most }
fault-queue-and-limit = لا تجمع المرحلة بين queue و shot_limit: طول الطابور هو حدّها
fault-radius = نصف القطر { $radius } ليس بين 1 و512
fault-field-size = أبعاد الساحة { $width } × { $height }: مع نصف القطر هذا يجب أن يكون كل ضلع من { $least } إلى { $most }

warning-line = السطر { $line }
warning-lines = الأسطر { $list } و{ $last }
warning-many-lines = الأسطر { $list } و{ $more } غيرها
warning-floating = { $lines }: كرات لا يحملها شيء، وستسقط بعد الرمية الأولى
warning-bare-anchors = { $lines }: مرتكزات لا تحمل شيئًا، وستختفي ما لم تقع عليها الرمية الأولى
warning-overlapping = { $lines }: كرات تتداخل بأكثر من ربع نصف قطرها

replay-shot-differs = تختلف الرمية { $shot } عن اللعبة المسجلة
replay-other-score = ينتهي بعد الرمية { $shot } بنتيجة غير المسجلة
rules-unknown = لُعب بالإصدار { $version } من القواعد، ولا تعرفه هذه النسخة من Orbfall: قد تلزم نسخة أحدث
rules-lack-pieces = في مرحلته قطع ليست في الإصدار { $version } من القواعد
move-unplayable = تعذّر لعب `{ $word }`: { $cause }
move-unreadable = تُكتب الحركة مثل 12.5 أو ⁨-30:red⁩ أو swap
move-out-of-reach = الزاوية { $degrees } ليست بين ⁨-80⁩ و80 درجة

save-fault-not-a-save = هذه ليست لعبة محفوظة
save-fault-cut-short = ملف الحفظ مبتور
save-fault-header = ترويسة ملف الحفظ تالفة
save-fault-other-game = ملف الحفظ هذا للعبة أخرى
save-fault-named-game = ملف الحفظ هذا للعبة أخرى هي { $game }
save-fault-too-new = ملف الحفظ من الإصدار { $version }: يحتاج إلى Orbfall أحدث
save-fault-no-such-version = لا يوجد إصدار كهذا
save-fault-checksum = ملف الحفظ تالف: مجموع التحقق خاطئ
save-fault-missing-chunk = ملف الحفظ تالف: ينقصه المقطع { $tag }
save-fault-bad-chunk = ملف الحفظ تالف: تعذّرت قراءة المقطع { $tag } ({ $cause })
save-fault-impossible = في ملف الحفظ لعبة مستحيلة: { $detail }
save-fault-no-thumbnail = لا صورة مصغرة في ملف الحفظ
save-fault-thumbnail = الصورة المصغرة تالفة: { $detail }

unsaved-game = تعذّر حفظ اللعبة
unsaved-slot = تعذّرت كتابة ملف الحفظ
unsaved-replay = تعذّر حفظ التسجيل
unsaved-progress = تعذّر حفظ تقدمك
unsaved-settings = تعذّر حفظ الإعدادات
unsaved-draft = تعذّر حفظ مسودة مرحلتك
failed-to-list = تعذّرت قراءة القائمة
failed-to-rename-save = تعذّر تغيير اسم ملف الحفظ
failed-to-delete-save = تعذّر حذف ملف الحفظ
failed-to-rename-replay = تعذّر تغيير اسم التسجيل
failed-to-delete-replay = تعذّر حذف التسجيل

store-failure = { $failure }: { $cause }.
store-will-try-again = { $failure } ستحاول Orbfall مجددًا.
store-own-fault = خلل في Orbfall
store-past-limit = يتجاوز الحد البالغ { $most } MiB
store-no-home = لا يوجد مجلد منزل لحفظ الألعاب: حدد مجلدًا بالخيار ⁨--data-dir⁩
store-already-running = تعمل Orbfall بالفعل على مجلد البيانات هذا. تحفظ هذه النسخة لعبتها في «المحفوظات».
store-default-settings = ⁨settings.ron⁩: { $cause }. تُستخدم الإعدادات الافتراضية.
store-settings-kept = حُفظ ملف الإعدادات الذي تعذّرت قراءته باسم { $kept }.
store-sentence = { $words }.
store-set-aside = { $name }: { $cause }. نُحّي جانبًا باسم { $kept }
store-cannot-set-aside = { $name }: { $cause }. تعذّرت تنحيته: { $error }
store-left-alone = { $name }: { $cause }. تُرك كما هو
store-backup-used = تُستخدم آخر نسخة سليمة بدلًا منه

open-no-such-level = لا توجد المرحلة { $number }: عدد مراحل الحملة { $count }
open-useless-folder = ليس في هذا المجلد skin.ron ولا صور ولا حزم مراحل
open-no-packs = ليس في هذا المجلد حزم مراحل
open-leave-title = مغادرة المباراة؟
open-leave-detail = فتح { $name } ينهيها للاعب الآخر أيضًا.
open-leave-yes = غادر وافتح
open-stop-title = إيقاف الانتظار؟
open-stop-detail = فتح { $name } يلغي ما تنتظره اللعبة.
open-stop-yes = أوقف وافتح
dialog-title = فتح في Orbfall
dialog-absent = لا نافذة لاختيار الملفات في سطح المكتب هذا: ثبّت xdg-desktop-portal أو zenity. أو شغّل «orbfall الملف»، أو أفلت الملف على النافذة (إلا في Wayland).
folder-shown = المجلد هو { $path }
folder-not-shown = تعذّر عرض المجلد { $path }

reload-restarted = تغيّرت المرحلة في ملفها، فبدأت من جديد.
reload-failed = { $fault }. لم تتغير المرحلة.
way-not-found = حتى الحلّال لم يجد سبيلًا لاجتياز هذه المرحلة.
give-up-title = التخلي عن هذه اللعبة؟
give-up-detail = ستحل محلها لعبة جديدة، ولن يمكن استرجاعها.
give-up-yes = استسلام
text-backslash = اكتب / بين المجلدات، لا الشرطة المائلة العكسية
text-needs-braces = يلزم هنا قوسان معقوفان، مثل { $example }
warning-long-tip = { $lines }: لا يظهر من حروف النصيحة إلا أول { $most }

crash-title = أُغلقت Orbfall على نحو غير متوقع
crash-about = يوجد تقرير في مجلد البيانات باسم { $file }. لا يحوي شيئًا شخصيًا، ولم يُرسل أي شيء.
