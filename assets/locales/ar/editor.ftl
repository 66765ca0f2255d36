# Machine-made from the English file of this name.

editor-tool-paint = رسم
editor-tool-mirror = مرآة
editor-tool-erase = مسح
editor-tool-move = نقل
editor-tool-line = خط
editor-tool-arc = قوس
editor-tool-select = تحديد
editor-turn = تدوير
editor-copy = نسخ
editor-flip = قلب
editor-undo = تراجع
editor-redo = إعادة

editor-twin = تناظر
editor-place-grid = شبكة
editor-place-neighbour = تجاور
editor-place-free = حر
editor-place = الوضع: { $way }
editor-placement = طريقة الوضع
editor-test-play = تجربة
editor-solution = الحل
editor-save = حفظ
editor-level = المرحلة
editor-pack = الحزمة
editor-level-settings = إعدادات المرحلة

editor-palette = الكرات والقطع
editor-chosen = محدد
editor-star = نجمة ({ $color })
editor-wheel-clockwise = عجلة مع عقارب الساعة
editor-wheel-anticlockwise = عجلة عكس عقارب الساعة

editor-unsaved = غير محفوظة
editor-imported = مستوردة
editor-new-pack = حزمة جديدة
editor-suggested-par = المعيار المقترح { $par }
editor-try-par = جرّب معيار { $par }
editor-read-in-part = قُرئ جزء فقط من المرحلة { $level }، { $error }

editor-no-orbs = ارسم بعض الكرات
editor-no-colors = ارسم كرة ملونة
editor-unplayable = لا يمكن لعبها
editor-searching = جارٍ البحث عن فوز…
editor-no-solution = لم يُعثر على حل
editor-winnable = { $count ->
    [one] الفوز ممكن في رمية واحدة
    [two] الفوز ممكن في رميتين
    [few] الفوز ممكن في { $count } رميات
    [many] الفوز ممكن في { $count } رمية
   *[other] الفوز ممكن في { $count } رمية
}

editor-marked-outside = خارج الساحة: { $count }
editor-marked-need-free-landing = بحاجة إلى هبوط حر: { $count }
editor-marked-past-anchors = فوق حد 64 مرتكزًا: { $count }
editor-marked-long-queue = طابور طويل جدًا: { $count }
editor-marked-queue-and-limit = طابور مع حد: { $count }
editor-marked-bare = بلا حمل: { $count }
editor-marked-too-low = منخفضة جدًا: { $count }
editor-marked-floating = طافية: { $count }
editor-marked-overlapping = متداخلة: { $count }

editor-key-paints = { $key } للرسم
editor-key-erases = { $key } للمسح
editor-key-sets-the-bend = { $key } لضبط الانحناء
editor-key-selects = { $key } للتحديد
editor-key-puts-down = { $key } للوضع
editor-key-picks-up = { $key } للالتقاط
editor-key-sets-a-corner = { $key } لتحديد زاوية
editor-key-ends-it = { $key } للإنهاء
editor-key-begins-one = { $key } للبدء
editor-keys-color = { $keys } للّون
editor-key-leaves-field = { $key } إلى الأزرار
editor-help-paint = انقر أو اسحب للرسم. انقر بالزر الأيمن للمسح.
editor-help-erase = انقر أو اسحب للمسح.
editor-help-move = اسحب كرة أو مرآة أو طرف مرآة.
editor-help-mirror = اسحب لرسم مرآة. انقر لوضع مصدّ.
editor-help-line = اسحب لرسم خط من الكرات.
editor-help-bend = حرّك لثني القوس، ثم انقر.
editor-help-arc = اسحب من أحد طرفي القوس إلى الآخر.
editor-help-selection = اسحب المحدد أو لوّنه أو دوّره أو انسخه أو اقلبه.
editor-help-select = اسحب إطارًا حول الكرات والمرايا.
editor-help-keyboard = انقر الساحة، أو اضغط { $key } على أداة ليظهر المؤشر.
editor-help-pad = اضغط { $key } على أداة ليظهر المؤشر.

editor-done = تم
editor-name = الاسم
editor-level-name = اسم المرحلة
editor-tip = نصيحة
editor-ask-tip = نصيحة للاعب
editor-no-tip = بلا
editor-field = الساحة
editor-width = العرض
editor-height = الارتفاع
editor-radius = نصف القطر
editor-shots = الرميات
editor-shot-limit = حد الرميات
editor-no-shot-limit = بلا
editor-queue = الطابور
editor-no-queue = عشوائي
editor-ask-queue-pieces = الكرات بالترتيب، مثل R G B R. للمنشور ⁨?⁩ وللنوفا N وللحجر X.
editor-lost-after = تُخسر المرحلة إن لم تُحسم بحلول الرمية { $count }.
editor-unlimited-shots = لا حد لعدد الرميات.
editor-rules = القواعد
editor-landing = الهبوط
editor-landing-free = حر
editor-landing-grid = شبكة
editor-ceiling-pace = وتيرة السقف
editor-ceiling-still = ثابت
editor-ceiling-stays = يبقى السقف في مكانه.
editor-ceiling-every-shot = ينزل بعد كل رمية.
editor-ceiling-every = { $count ->
    [one] ينزل كل رمية.
    [two] ينزل كل رميتين.
    [few] ينزل كل { $count } رميات.
    [many] ينزل كل { $count } رمية.
   *[other] ينزل كل { $count } رمية.
}
editor-seed = البذرة
editor-par = المعيار
editor-par-auto = تلقائي
editor-use-suggested-par = اعتماد المعيار المقترح: { $par }
editor-remove-marked = إزالة ما عليه علامة

editor-pack-name = اسم الحزمة
editor-levels = المراحل
editor-add = إضافة
editor-move-earlier = تقديم
editor-move-later = تأخير
editor-from-picture = مرحلة من صورة…
editor-file = الملف
editor-open = فتح
editor-save-copy = حفظ نسخة في مراحلي
editor-save-writes = يُحفظ في { $path }
editor-page = الصفحة
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = المعيار { $par }
editor-being-checked = جارٍ الفحص…
editor-casual-wins = فوز الروبوت الهاوي { $percent }%

editor-unsaved-work = عمل غير محفوظ
editor-my-levels = مراحلي
editor-no-packs = تظهر هنا الحزم التي تحفظها.
editor-offer = لم يُحفظ هذا في المرة السابقة.
editor-not-now = ليس الآن
editor-offer-kept = تجده في «الحزمة» ثم «فتح».
editor-draft-unread = { $error }. تُرك كما هو.
editor-restore = استعادة
editor-discard = تجاهل
editor-ask-discard = التخلي عن هذا العمل؟
editor-ask-discard-detail = لن يمكن استرجاعه.
editor-reminder = في محرر المراحل عمل غير محفوظ من المرة السابقة.
editor-other-work = هناك عمل آخر غير محفوظ في «الحزمة» ثم «فتح».
editor-work-kept = تجد عملك غير المحفوظ في «الحزمة» ثم «فتح».
editor-ask-lose = التخلي عن العمل غير المحفوظ؟
editor-ask-lose-detail = تعذّر الاحتفاظ بمسودة منه: { $cause }.
editor-lose = التخلي عنه
editor-draft-overfull = لا مراحل فيه، أو فيه من المراحل أو الكرات أو المرايا أكثر مما تسعه الحزمة
editor-draft-in-use = مفتوح في نسخة أخرى من Orbfall

editor-saved = حُفظ باسم { $path }.
editor-saved-unwon = حُفظ باسم { $path }. لم يُعثر على طريقة للفوز بهذه المرحلة.
editor-saved-searching = حُفظ باسم { $path }. لم يجد الحلّال بعدُ طريقة للفوز بهذه المرحلة.
editor-draft-only = حُفظ مسودةً فقط. المرحلة { $level }: { $cause }.
editor-not-saved = لم يُحفظ. المرحلة { $level }: { $cause }.
editor-ask-replace = استبدال الملف؟
editor-ask-replace-detail = عدّل شيء آخر هذا الملف بعد أن فتحته. سيحل الحفظ محل تلك التغييرات.
editor-replace = استبدال
editor-save-failed = تعذّر حفظ { $error }. ما زال عملك هنا.
editor-pack-too-large = الحزمة كبيرة جدًا: الحد { $limit } MiB
editor-read-only = الملف للقراءة فقط

editor-cannot-play = لا يمكن لعبها بعد: { $cause }.
editor-not-a-number = لم يتغير شيء: «{ $typed }» ليس عددًا يصلح للإعداد «{ $setting }».
editor-queue-too-long = { $count ->
    [one] لم يتغير شيء: أقصى ما يسعه الطابور كرة واحدة.
    [two] لم يتغير شيء: أقصى ما يسعه الطابور كرتان.
    [few] لم يتغير شيء: أقصى ما يسعه الطابور { $count } كرات.
    [many] لم يتغير شيء: أقصى ما يسعه الطابور { $count } كرة.
   *[other] لم يتغير شيء: أقصى ما يسعه الطابور { $count } كرة.
}
editor-not-changed = لم يتغير شيء: { $cause }.
editor-nothing-selected = لا شيء محدد
editor-no-room-to-turn = لا متسع للتدوير
editor-no-room-to-flip = لا متسع للقلب
editor-no-room-to-copy = لا مكان خاليًا لنسخة
editor-copy-too-many = ستتجاوز النسخة حد الكرات أو المرايا في المرحلة

editor-picture-pack-full = لم تُصنع مرحلة من الصورة: الحزمة ممتلئة.
editor-picture-failed = لم تُصنع مرحلة من { $error }.
editor-picture-transparent = الصورة شفافة بالكامل
editor-picture-too-thin = ليس في الصورة ما يكفي سمكه لملء كرة
