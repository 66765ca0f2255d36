# Machine-made from the English file of this name.

language-title = اللغة
language-system = لغة النظام
language-machine-made = الترجمات آلية. لتصحيح إحداها أو إضافة ترجمتك، ضع مجلدًا من ملفات Fluent في مجلد locales الخاص باللعبة.
language-unknown = لا توجد ترجمة لـ«{ $tag }»، لذا تظهر اللعبة بالإنجليزية.
language-no-font = لا يوجد خط مثبّت يحوي حروف { $language }. ثبّت خطًا مثل Noto Sans، ثم اختر اللغة مجددًا.
translation-mistake = { $file }: السطر { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (و{ $count } غيره)
translation-file-count = { $folder }: الترجمة مجلد من ملفات ⁨.ftl⁩ عددها من 1 إلى { $most }

translation-syntax = هذه ليست صيغة Fluent ({ $cause })
translation-encoding = هذا ليس نص UTF-8، ولا UTF-16 بعلامة ترتيب البايتات
translation-too-deep = تداخل الأقواس عميق جدًا
translation-long-message = هذه الرسالة طويلة جدًا
translation-long-number = هذا العدد طويل جدًا
translation-unknown-message = ليس في اللعبة رسالة باسم { $id }
translation-twice = الرسالة { $id } موجودة في هذا الملف من قبل
translation-unknown-variable = ليس في { $id } متغير باسم ⁨${ $name }⁩
translation-unknown-reference = لا رسالة ولا مصطلح باسم { $name }؛ يبدأ المتغير بالرمز $
translation-function = لا دالة باسم { $name }؛ تنسّق اللعبة الأعداد والتواريخ بنفسها
