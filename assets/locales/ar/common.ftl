# Machine-made from the English file of this name.

# Glossary: orb كرة, shot رمية, pop فرقعة, blast نسف, drop إسقاط, ceiling السقف, field الساحة, level مرحلة,
# Voyage الرحلة, par المعيار, riddle لغز, skin مظهر, replay تسجيل, pad يد التحكم, pack حزمة, bundle رزمة,
# queue الطابور, anchor مرتكز, sprite رسمة, match مباراة, round جولة.
# Colours: أحمر، أصفر، أخضر، أزرق، فيروزي، بنفسجي، أبيض، برتقالي.
# Pieces: star نجمة, stone حجر, prism منشور, nova نوفا, pin دبوس, wheel عجلة, pivot محور, mirror مرآة, bumper مصدّ.

language-name = العربية
language-name-in-english = Arabic

back = رجوع
cancel = إلغاء
close = إغلاق
ok = حسنًا
quit = خروج
delete = حذف
rename = تسمية
share = مشاركة
show-folder = عرض المجلد
open-file = فتح…

on = مفعّل
off = معطّل
percent = { $number }%
place-of = { $place } من { $count }
step-less = { $label }: أقل
step-more = { $label }: أكثر

count-shots = { $count ->
    [one] رمية واحدة
    [two] رميتان
    [few] { $count } رميات
    [many] { $count } رمية
   *[other] { $count } رمية
}
count-orbs = { $count ->
    [one] كرة واحدة
    [two] كرتان
    [few] { $count } كرات
    [many] { $count } كرة
   *[other] { $count } كرة
}
count-levels = { $count ->
    [one] مرحلة واحدة
    [two] مرحلتان
    [few] { $count } مراحل
    [many] { $count } مرحلة
   *[other] { $count } مرحلة
}

color-red = أحمر
color-yellow = أصفر
color-green = أخضر
color-blue = أزرق
color-teal = فيروزي
color-purple = بنفسجي
color-white = أبيض
color-orange = برتقالي
piece-star = نجمة
piece-stone = حجر
piece-prism = منشور
piece-nova = نوفا
piece-pin = دبوس
piece-wheel = عجلة
piece-pivot = محور
piece-mirror = مرآة
dialog-full = الحد الأقصى للحروف { $most }.
