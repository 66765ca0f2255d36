# Machine-made from the English file of this name.

action-aim-left = تصويب لليسار
action-aim-right = تصويب لليمين
action-fine-aim = تصويب دقيق
action-fire = إطلاق
action-swap = تبديل
action-pause = إيقاف
action-undo = تراجع
action-hint = تلميح
action-retry = إعادة
action-centre-tilt = توسيط الميل
action-full-screen = ملء الشاشة
action-split-aim-left = اللاعب الأيسر: لليسار
action-split-aim-right = اللاعب الأيسر: لليمين
action-split-fire = اللاعب الأيسر: إطلاق
action-split-swap = اللاعب الأيسر: تبديل
action-menu-up = القائمة: أعلى
action-menu-down = القائمة: أسفل
action-menu-left = القائمة: يسار
action-menu-right = القائمة: يمين
action-confirm = تأكيد
action-aim = تصويب

key-space = مسافة
key-enter = Enter
key-shift = Shift
key-escape = Esc
key-control = Ctrl
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-capslock = Caps Lock
pad-home = الرئيسي
pad-other = الزر { $number }
pad-cross = إكس
pad-circle = دائرة
pad-square = مربع
pad-triangle = مثلث
pad-d-pad = الأسهم { $arrow }
prompt-click = نقرة
prompt-right-click = نقرة يمنى
prompt-mouse = الفأرة
prompt-left-stick = العصا اليسرى

controls-keyboard = المفاتيح
controls-gamepad = يد التحكم
controls-reset-question = إعادة ضبط التحكم؟
controls-reset-detail = يعود كل مفتاح وزر إلى وضعه الافتراضي.
controls-reset = إعادة ضبط
controls-title = التحكم
controls-reset-all = استعادة الكل
controls-clash = أيضًا: { $action }
controls-pad-of = { $action }: يد التحكم
controls-keyboard-of = { $action }: لوحة المفاتيح

menu-voyage = الرحلة
menu-classic = كلاسيكي
menu-endless = بلا نهاية
menu-versus = مواجهة
menu-saves = المحفوظات
menu-records = السجلات
menu-high-scores = أعلى النتائج
menu-replays = التسجيلات
menu-editor = محرر المراحل
menu-skins = المظاهر
menu-settings = الإعدادات
menu-how-to-play = طريقة اللعب
menu-continue = متابعة
menu-play = العب
menu-try-again = حاول مجددًا: { $title }

constellation-kite = الطائرة الورقية
constellation-comet = المذنّب
constellation-tulip = التوليب
constellation-moth = الفراشة
constellation-wheel = العجلة
constellation-scales = الميزان
map-world = العالم { $number }
map-ending = الخاتمة
map-how-to-open = فز بإحدى المرحلتين السابقتين لفتح هذه المرحلة.
map-locked = مقفلة
map-level = { $number }. { $name }
map-riddle = لغز

ending-title = اكتملت السماء
ending-go-on = تابع
ending-last-word = يطوي الحارس سجلّه. عادت النجوم التي حبسها الزجاج إلى مواضعها، وتلألأت فوق القبة ست كوكبات جديدة. يقول الحارس: «ابقَ قليلًا، فالليلة صافية جدًا».

daily-with-help = بمساعدة
daily-streak = { $count ->
    [one] السلسلة: يوم واحد
    [two] السلسلة: يومان
    [few] السلسلة: { $count } أيام
    [many] السلسلة: { $count } يومًا
   *[other] السلسلة: { $count } يوم
}
daily-result = { $game }: { $moons } { $outcome }
daily-no-result = { $game }: ليس بعد
daily-not-copied = تعذّر نسخ النتيجة: { $cause }.
daily-copied = نُسخت النتيجة. الصقها حيث تشاء.
daily-today = اليوم
daily-month = الشهر
daily-copy = نسخ النتيجة
daily-best-streak = الأفضل { $count }
daily-won = الفوز في { $count } من 2

medal-bronze = برونز
medal-silver = فضة
medal-gold = ذهب
medal-voyage = الرحّالة
medal-voyage-counts = مراحل الرحلة المجتازة
medal-stars = المتقِن
medal-stars-counts = مراحل الرحلة ضمن المعيار بلا مساعدة
medal-classic = الجامع
medal-classic-counts = المراحل الكلاسيكية المجتازة
medal-bank = نجم البلياردو
medal-bank-counts = الرميات الجدارية
medal-ricochet = البارع
medal-ricochet-counts = الارتدادات عن المرايا
medal-drop = الانهيار
medal-drop-counts = الكرات في إسقاط واحد
medal-swing = البهلوان
medal-swing-counts = تأرجحات إلى تطابق أو نوفا
medal-chain = سيد المفرقعات
medal-chain-counts = سلاسل النوفا
medal-run = لا يُوقَف
medal-run-counts = الفرقعات المتتالية
medal-spare = المقتصد
medal-spare-counts = الرميات الموفَّرة
medal-riddle = أبو الهول
medal-riddle-counts = الألغاز اليومية المحلولة
medal-daily = المبكّر
medal-daily-counts = الانتصارات اليومية المتتالية
medal-endless = حارس الليل
medal-endless-counts = الرميات في لعبة واحدة بلا نهاية
medal-versus = المبارز
medal-versus-counts = الانتصارات على الحاسوب

records-medals = الأوسمة · { $count } من { $all }
records-play-time = مدة اللعب
records-games-finished = الألعاب المكتملة
records-games-won = مرات الفوز
records-shots-fired = الرميات
records-orbs-popped = الكرات المفرقعة
records-orbs-dropped = الكرات المسقطة
records-stars-freed = النجوم المحررة
records-in-all = الإجمالي
records-progress = { $count } / { $goal }

lesson-match-three = طابِق ثلاثًا
lesson-match-three-text = أطلق كرة لتتلامس ثلاث كرات من لونها فتتفرقع. ترتد الرميات عن الجدران.
lesson-cut-them-loose = دعها تسقط
lesson-cut-them-loose-text = يسقط كل ما كان معلقًا بها، بنقاط أكثر بكثير.
lesson-mind-the-line = احذر الخط
lesson-mind-the-line-text = حرّر كل النجوم لتفوز، وإن لم توجد فأزل كل الألوان. إذا استقرت كرة تحت الخط الأحمر خسرت المرحلة.
lesson-make-par = حقّق المعيار
lesson-star = فرقعها أو انسفها أو أسقطها لتحريرها.
lesson-stone = لا يتطابق أبدًا، لكن يمكن إسقاطه أو نسفه.
lesson-prism = يأخذ لون أي تطابق يصل إليه.
lesson-nova = أصبها أو فرقع كرة بجوارها، فتنسف كل ما يقع على مدى كرتين.
lesson-pin = يحمل الكرات كما يحملها السقف.
lesson-wheel = تدير عنقودها بعد كل رمية في اتجاه أسهمها.
lesson-pivot = يتأرجح عنقوده حتى يتزن. وما يلامس لونه أثناء التأرجح يتفرقع.
lesson-mirror = ترتد عنها الرميات. والرمية التي تعود إلى الأسفل تضيع.
lesson-pieces = القطع

scores-earlier-levels = المراحل السابقة، بالنقاط
scores-earlier-dailies = اليوميات السابقة، بالنقاط
scores-this-level = هذه المرحلة
scores-table = الجدول
scores-none = لا نتائج بعد. تُحتسب اللعبة الخالية من التراجع والتلميح.
scores-new-table = جديد

loading-failed = تعذّر البدء
loading-failed-detail = تعذّرت قراءة صور اللعبة. أعد تثبيت Orbfall؛ ألعابك سليمة.

settings-play = اللعب
settings-name = اسم اللاعب
settings-your-name = اسمك
settings-change = تغيير
settings-aim-speed = سرعة التصويب
settings-aim-guide = خط التصويب
settings-sound = الصوت
settings-music = الموسيقى
settings-effects = المؤثرات
settings-display = العرض
settings-skin = المظهر
settings-reduced-motion = تقليل الحركة
settings-text-size = حجم النص
settings-rumble = الاهتزاز
settings-light-bar = شريط الضوء
settings-tilt = التصويب بالميل
settings-tilt-rotation = دوران يد التحكم
settings-centre-tilt = توسيط الميل على وضعي الحالي
settings-tilt-needs = يحتاج الميل إلى يد تحكم بمستشعر حركة.
settings-pad-locked = يمنع النظام اللعبة من شريط الضوء والميل في يد التحكم هذه. ثبّت قاعدة udev المرفقة 60-orbfall-pads.rules ثم أعد توصيل يد التحكم.
settings-guide-full = كامل
settings-guide-short = قصير
settings-degrees = { $degrees }°

map-legend = ‏* بمساعدة
map-own-levels = مراحلك
map-classic-world = كلاسيكي، العالم { $number } من { $count }
map-previous-button = ▶ العالم
map-previous = العالم السابق
map-next-button = العالم ◀
map-next = العالم التالي
map-author = إعداد { $name }
map-licence = الرخصة: { $name }
map-broken-level = فيها خطأ

list-page = الصفحة
list-gone-for-good = سيُحذف «{ $name }» نهائيًا.
saves-saved = حُفظت باسم «{ $name }».
saves-name = سمِّ هذا الحفظ
saves-rename = تغيير اسم الحفظ
saves-delete = حذف هذا الحفظ؟
saves-unfinished = ألعاب لم تكتمل
saves-own = محفوظاتك
saves-none = لا شيء هنا بعد. تُحفظ اللعبة الجارية دائمًا، وتبقى هنا كل لعبة تتركها إلى غيرها.
saves-save = حفظ هذه اللعبة
replays-won = { $count ->
    [one] فوز في رمية واحدة
    [two] فوز في رميتين
    [few] فوز في { $count } رميات
    [many] فوز في { $count } رمية
   *[other] فوز في { $count } رمية
}
replays-lost = { $count ->
    [one] خسارة بعد رمية واحدة
    [two] خسارة بعد رميتين
    [few] خسارة بعد { $count } رميات
    [many] خسارة بعد { $count } رمية
   *[other] خسارة بعد { $count } رمية
}
replays-stopped = { $count ->
    [one] توقف بعد رمية واحدة
    [two] توقف بعد رميتين
    [few] توقف بعد { $count } رميات
    [many] توقف بعد { $count } رمية
   *[other] توقف بعد { $count } رمية
}
replays-score = النقاط { $points }
replays-unplayable = لا يمكن تشغيله.
replays-rename = تغيير اسم التسجيل
replays-delete = حذف هذا التسجيل؟
replays-none = كل لعبة تنهيها تترك تسجيلًا هنا.

playback-again = مجددًا
playback-play = تشغيل
playback-rewind = ترجيع
playback-step = خطوة
playback-speed = السرعة
playback-times = { $speed }×

closing-which-folder = في أي مجلد تريد الحفظ؟
closing-unsaved = لم يُحفظ كل شيء
closing-try-again = حاول مجددًا
closing-elsewhere = حفظ في مكان آخر
closing-anyway = خروج بلا حفظ
closing-saved = تم الحفظ
closing-saved-in = تجده في { $folder }. أفلت لعبة محفوظة من هناك على النافذة لتتابعها.
closing-not-saved-in = تعذّر الحفظ في { $folder }: { $cause }.

credits-title = شكر وتقدير
credits-own = الشيفرة والمراحل والرسوم والأصوات من عمل مشروع Orbfall، برخصة MIT أو Apache 2.0. الترجمات آلية.
credits-built-with = صُنعت باستخدام
credits-more = في الصفحات التالية رخص كل ما تتضمنه اللعبة.
