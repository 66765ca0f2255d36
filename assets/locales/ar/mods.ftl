## The Mods page

mods-title = التعديلات
mods-none = لم يُثبَّت شيء بعد.
mods-advice = لتثبيت تعديل أو إصداره التالي، افتح ملف zip الخاص به أو أفلته على هذه النافذة.
mods-new = تعديل جديد
mods-ask-name = ما اسم التعديل؟
mods-translation = ترجمة
mods-words = نصوص
mods-charms = التمائم
mods-skins = { $count ->
    [zero] { $count } مظهر
    [one] مظهر واحد
    [two] مظهران
    [few] { $count } مظاهر
    [many] { $count } مظهرًا
   *[other] { $count } مظهر
}
mods-findings = للإصلاح
mods-use-skin = استخدام مظهره
mods-edit = تحرير
mods-remove = إزالة
mods-ask-remove = أتريد إزالته؟
mods-ask-remove-detail = سيُنقل «{ $name }» إلى المجلد «removed». ويبقى تقدمك محفوظًا.
mods-removed = صار الآن في { $path }

## Making a mod

mods-name = الاسم
mods-release = الإصدار
mods-author = المؤلف
mods-licence = الرخصة
mods-about = الوصف
mods-cover = الغلاف…
mods-add = إضافة { $name }
mods-new-skin = مظهر جديد
mods-variant = تنويعة من { $name }
mods-packs = حزم المراحل
mods-new-pack = حزمة جديدة
mods-ask-pack-name = ما اسم الحزمة؟
mods-make-campaign = تحويل إلى حملة
mods-opening = المقدمة
mods-locks = الأقفال
mods-done = تم
mod-not-changed = لم يتغير شيء: { $cause }.
mod-cannot-change = لا يمكن تغيير هذا الملف من هنا، فغيّره في محرر نصوص
editor-study = تعلّم من الرحلة

## Installing

mod-installed = تم تثبيت { $name }.
mod-updated = تم التحديث إلى { $name }. ويبقى تقدمك محفوظًا.
bundle-installed-words = تم تثبيت ترجماتها.
mod-bad-id = لا يصلح «{ $id }» معرّفًا. استخدم حتى { $most } من الحروف اللاتينية الصغيرة والأرقام و- و_، مثل ⁨"deep-sea"⁩
mod-no-name = يحتاج التعديل إلى اسم
mod-long-text = النص الذي يبدأ بـ«{ $start }» يتجاوز حد الحروف: { $most }
mod-file-is-txt = يجب أن يكون اسمه mod.ron. احذف ⁨.txt⁩ من اسمه
mod-file-unused = هذا الملف غير مستخدم
mod-message-missing = لا توجد رسالة { $id } في locales/en
mod-second = تحوي الرزمة تعديلًا واحدًا فقط، وهذا هو الثاني
mod-goes-alone = يوضع التعديل في الرزمة وحده. ضع الأجزاء الأخرى في مجلده
mod-folder-unreadable = فيه ملف تتعذّر قراءته، أو أنه يتجاوز حدّي الرزمة: 2,000 ملف و256 MiB
skin-base-missing = يذكر المظهر «{ $name }»، وهو ليس بجانبه ولا مثبّتًا
skin-base-circle = مظاهره الأساسية تدور في حلقة، أو يزيد عددها على { $most }
skin-too-many-takes = ملفات الصوت { $name } كثيرة جدًا: الحد { $most }

## Campaigns

campaign-title = الحملة
campaign-coop-about = مدفعان في ساحة واحدة، عبر مراحل حملة من أحد التعديلات.
campaign-world-opened = فُتح عالم { $name }!
campaign-world-won = أضاءت كل نجوم هذا العالم.
campaign-world-count = تحتاج الحملة من 1 إلى { $most } من العوالم، وكل عالم حزمة
campaign-world-fault = العالم { $pack }: { $cause }
campaign-pack-misplaced = يجب أن يكون حزمة لا يستخدمها عالم آخر، على عمق ثلاثة مجلدات على الأكثر
campaign-too-many-levels = الحد الأقصى لمراحل العالم { $most }
campaign-stars = يحتاج إلى نجمة لكل مرحلة من مراحله ({ $count })، وقيمتا x وy من 0 إلى 100
campaign-lines = تصل خطوطه بين النجوم من 0 إلى { $last }، وعددها { $most } على الأكثر
campaign-moons-last = يأتي بعد عالم فيه «moons»، فيحتاج إلى هذا الحقل أيضًا
campaign-too-many-moons = لا يمكن فتحه، لأن مجموع أقمار العوالم التي قبله { $most }

## Mixing skins

mix-title = مزج
mix-is-on = مزج ✓
mix-orbs = الكرات
mix-scenery = المشهد
mix-interface = الواجهة
mix-sounds = الأصوات
mix-music = الموسيقى
mix-about = يمكن أخذ كل جزء من مظهر آخر. يرسلها زر «مشاركة» كلها مع أسماء أصحابها.
mix-reset = مظهر واحد

## The showroom

showroom-title = المعرض
showroom-field = الساحة
showroom-play-all = تشغيل كل الأصوات
showroom-music = الموسيقى والسماء

## Saying which sprite of a sheet is which orb

pointing-title = تحديد الرسمات
pointing-why = اللعبة غير متأكدة من هذه اللوحة: { $why }.
pointing-advice = انقر على رسمة أو اسحب مستطيلًا حولها. ثم اضغط الكرة أو القطعة التي تمثلها.
pointing-chosen = { $count ->
    [zero] حُدّد { $count } إطار.
    [one] حُدّدت رسمة واحدة. اضغط ما تمثله، أو انقر على غيرها لإضافة إطاراتها.
    [two] حُدّد إطاران. اضغط ما يمثلانه.
    [few] حُدّدت { $count } إطارات. اضغط ما تمثله.
    [many] حُدّد { $count } إطارًا. اضغط ما تمثله.
   *[other] حُدّد { $count } إطار. اضغط ما تمثله.
}
pointing-sprite = الرسمة
pointing-columns = الأعمدة
pointing-rows = الصفوف
pointing-zoom = التكبير
pointing-picture = الصورة
pointing-save = حفظ
pointing-clear = مسح الكل
pointing-saved = حُفظ التخطيط في skin.ron.
