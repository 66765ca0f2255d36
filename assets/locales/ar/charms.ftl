# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }، إذا { $conditions }: { $effects }.
charm-and = { $first } و{ $second }
charm-then = { $first }، ثم { $second }
charm-every = { $count ->
    [one] تُشحن أولًا، وتعمل مرة كل رمية من هذا النوع.
    [two] تُشحن أولًا، وتعمل مرة كل رميتين من هذا النوع.
    [few] تُشحن أولًا، وتعمل مرة كل { $count } رميات من هذا النوع.
    [many] تُشحن أولًا، وتعمل مرة كل { $count } رمية من هذا النوع.
   *[other] تُشحن أولًا، وتعمل مرة كل { $count } رمية من هذا النوع.
}

charm-when-hits = عند الاصطدام
charm-when-lands = عند الهبوط
charm-when-pops = بعد التطابق
charm-when-falls = عند سقوط الكرات
charm-when-turns = بعد دوران عجلة أو محور
charm-when-settles = عند انتهاء الرمية

charm-if-bounces = { $count ->
    [one] ارتدّت
    [two] ارتدّت مرتين
    [few] ارتدّت { $count } مرات فأكثر
    [many] ارتدّت { $count } مرة فأكثر
   *[other] ارتدّت { $count } مرة فأكثر
}
charm-if-straight = لم ترتدّ
charm-if-off-mirror = ارتدّت عن مرآة
charm-if-color = أُطلقت بلون { $color }
charm-if-meets-ceiling = أصابت السقف
charm-if-meets-floor = عادت إلى الأرضية
charm-if-meets-stone = أصابت حجرًا
charm-if-meets-anchor = أصابت دبوسًا أو عجلة أو محورًا
charm-if-meets-star = أصابت نجمة
charm-if-meets-own-color = أصابت لونها
charm-if-meets-other-color = أصابت لونًا آخر
charm-if-touches = { $count ->
    [one] لامست كرة
    [two] لامست كرتين فأكثر
    [few] لامست { $count } كرات فأكثر
    [many] لامست { $count } كرة فأكثر
   *[other] لامست { $count } كرة فأكثر
}
charm-if-among = { $count ->
    [one] لامست لونًا
    [two] لامست لونين فأكثر
    [few] لامست { $count } ألوان فأكثر
    [many] لامست { $count } لونًا فأكثر
   *[other] لامست { $count } لون فأكثر
}
charm-if-at-wall = لامست جدارًا
charm-if-popped = { $count ->
    [one] تفرقعت أي كرة
    [two] تفرقعت كرتان فأكثر
    [few] تفرقعت { $count } كرات فأكثر
    [many] تفرقعت { $count } كرة فأكثر
   *[other] تفرقعت { $count } كرة فأكثر
}
charm-if-dropped = { $count ->
    [one] سقطت أي كرة
    [two] سقطت كرتان فأكثر
    [few] سقطت { $count } كرات فأكثر
    [many] سقطت { $count } كرة فأكثر
   *[other] سقطت { $count } كرة فأكثر
}
charm-if-missed = لم يتفرقع أو يسقط شيء
charm-if-turned = دار عنقود { $degrees }° فأكثر
charm-if-rode = دارت مع العنقود

charm-a-prism = منشورًا
charm-a-nova = نوفا
charm-a-stone = حجرًا

charm-pierces = { $count ->
    [one] تخترق كرة واحدة
    [two] تخترق حتى كرتين
    [few] تخترق حتى { $count } كرات
    [many] تخترق حتى { $count } كرة
   *[other] تخترق حتى { $count } كرة
}
charm-rebounds = ترتدّ
charm-tunnels = تنفذ إلى الفراغ التالي
charm-becomes = تصبح { $piece }
charm-blends = تأخذ لون ما أصابته
charm-trades = تتبادل المكان مع الكرة التي أصابتها
charm-paints = { $reach ->
    [one] تصبغ الكرات المجاورة بلونها
    [two] تصبغ بلونها الكرات على مدى كرتين
    [few] تصبغ بلونها الكرات على مدى { $reach } كرات
    [many] تصبغ بلونها الكرات على مدى { $reach } كرة
   *[other] تصبغ بلونها الكرات على مدى { $reach } كرة
}
charm-twins = تُطلق كرة توأم إلى الجهة الأخرى، بلا تمائم
charm-splits = تُطلق كرتان أخريان بزاوية { $degrees }° إلى الجانبين، بلا تمائم
charm-spins = تدير ما تهبط عليه من عجلة أو محور { $degrees }°
charm-blasts = { $reach ->
    [one] تنسف الكرات المجاورة
    [two] تنسف كل شيء على مدى كرتين
    [few] تنسف كل شيء على مدى { $reach } كرات
    [many] تنسف كل شيء على مدى { $reach } كرة
   *[other] تنسف كل شيء على مدى { $reach } كرة
}
charm-sweeps = { $reach ->
    [one] تمسح صفها بمقدار كرة واحدة من كل جانب
    [two] تمسح صفها بمقدار كرتين من كل جانب
    [few] تمسح صفها بمقدار { $reach } كرات من كل جانب
    [many] تمسح صفها بمقدار { $reach } كرة من كل جانب
   *[other] تمسح صفها بمقدار { $reach } كرة من كل جانب
}
charm-cracks = { $count ->
    [one] تكسر حجرًا يلامسها
    [two] تكسر حتى حجرين مما يلامسها
    [few] تكسر حتى { $count } أحجار مما يلامسها
    [many] تكسر حتى { $count } حجرًا مما يلامسها
   *[other] تكسر حتى { $count } حجر مما يلامسها
}
charm-unpins = { $reach ->
    [one] تكسر الدبابيس والعجلات والمحاور المجاورة
    [two] تكسر الدبابيس والعجلات والمحاور على مدى كرتين
    [few] تكسر الدبابيس والعجلات والمحاور على مدى { $reach } كرات
    [many] تكسر الدبابيس والعجلات والمحاور على مدى { $reach } كرة
   *[other] تكسر الدبابيس والعجلات والمحاور على مدى { $reach } كرة
}
charm-bursts = تنكسر الكرات المحيطة بالتطابق
charm-spreads = { $reach ->
    [one] تنكسر كرات اللون نفسه المجاورة للتطابق
    [two] تنكسر كرات اللون نفسه على مدى كرتين
    [few] تنكسر كرات اللون نفسه على مدى { $reach } كرات
    [many] تنكسر كرات اللون نفسه على مدى { $reach } كرة
   *[other] تنكسر كرات اللون نفسه على مدى { $reach } كرة
}
charm-leaves = يخلّف التطابق { $piece }
charm-strikes = { $count ->
    [one] تكسر كرة ساقطة الكرة التي تحتها
    [two] تكسر الكرات الساقطة ما تحتها، حتى كرتين
    [few] تكسر الكرات الساقطة ما تحتها، حتى { $count } كرات
    [many] تكسر الكرات الساقطة ما تحتها، حتى { $count } كرة
   *[other] تكسر الكرات الساقطة ما تحتها، حتى { $count } كرة
}
charm-returns = { $count ->
    [one] تعود كرة ساقطة لتصنع تطابقًا
    [two] تعود الكرات الساقطة لتصنع تطابقات، حتى كرتين
    [few] تعود الكرات الساقطة لتصنع تطابقات، حتى { $count } كرات
    [many] تعود الكرات الساقطة لتصنع تطابقات، حتى { $count } كرة
   *[other] تعود الكرات الساقطة لتصنع تطابقات، حتى { $count } كرة
}
charm-rams = يكسر العنقود ما يصطدم به
charm-loads = تصبح الكرة التالية { $piece }
charm-shots-given = { $count ->
    [one] تُضاف إليك رمية
    [two] تُضاف إليك رميتان
    [few] تُضاف إليك { $count } رميات
    [many] تُضاف إليك { $count } رمية
   *[other] تُضاف إليك { $count } رمية
}
charm-shots-taken = { $count ->
    [one] تُخصم منك رمية
    [two] تُخصم منك رميتان
    [few] تُخصم منك { $count } رميات
    [many] تُخصم منك { $count } رمية
   *[other] تُخصم منك { $count } رمية
}

charm-fault = التميمة `{ $id }`: { $cause }
charm-fault-no-id = يلزم حرف أو رقم في ⁨`id`⁩
charm-fault-same-id = لتميمة سابقة قيمة ⁨`id`⁩ نفسها
charm-fault-too-long = الحقل `{ $field }` طويل جدًا: حد الأحرف { $most }
charm-fault-no-effects = لا تفعل شيئًا: يلزم تأثير في ⁨`then`⁩
charm-fault-too-many-words = حد الكلمات في كل من ⁨`if`⁩ و⁨`then`⁩ هو { $most }
charm-fault-every-twice = ورد فيها ⁨`Every`⁩ مرتين
charm-fault-moment = لا يعمل `{ $word }` عند `{ $moment }`، بل فقط عند: { $moments }
charm-warning-never = لا يتحقق `{ $word }` أبدًا عند `{ $moment }`، فلن تعمل التميمة
charm-fault-count = يلزم هنا عدد صحيح من { $least } إلى { $most }
charm-fault-reach = المدى من 0 إلى { $most }، بوحدة نصف قطر الكرة
read-unknown-charm = لا توجد تميمة كهذه: { $cause }
read-only-charms = في الحزمة تمائم، لكن لا مرحلة تُلعب فيها
read-too-many-charms = تمائم الحزمة كثيرة جدًا: الحد { $most }
read-needs-version-3 = لاستخدام `{ $word }` هنا اكتب ⁨`version: 3`⁩ في أعلى الحزمة
fault-too-many-charms = تمائم المرحلة كثيرة جدًا: الحد { $most }

charms-title = التمائم
charms-about = تعمل كل تميمة مرة في الرمية، بهذا الترتيب. وتضيء إذا كان تصويبك سيوقظها.
charms-charging = { $count ->
    [one] تُشحن بعد رمية واحدة من هذا النوع.
    [two] تُشحن بعد رميتين من هذا النوع.
    [few] تُشحن بعد { $count } رميات من هذا النوع.
    [many] تُشحن بعد { $count } رمية من هذا النوع.
   *[other] تُشحن بعد { $count } رمية من هذا النوع.
}
charms-charged = مشحونة.

speech-charms = التمائم: { $charms }.
speech-charms-key = اضغط { $key } لسماع ما تفعله.
speech-wakes = توقظ { $charms }
speech-woke = أيقظت { $charms }

editor-choose-charms = اختيار التمائم
editor-charms-given = في هذه المرحلة { $count }، والحد { $most }.
editor-charm-order = ترتيب العمل
editor-raise-charm = تقديم { $name }
editor-remove-charm = إزالة { $name }
editor-own-charms = اكتب تمائمك في ملف الحزمة، فتظهر هنا عند حفظه.
editor-reloaded = تغيّر الملف، فأُعيدت قراءته.
editor-add-to-queue = إضافة إلى الطابور: { $piece }
editor-shorten-queue = إزالة آخر كرة من الطابور

name-rainbow-bank = ارتداد قزحي
name-double-bank = ارتداد مزدوج
name-wet-paint = طلاء طري
name-glass-cutter = قاطع الزجاج
name-trick-shot = رمية بارعة
name-echo = صدى
name-shock-wave = موجة صادمة
name-ivy = لبلاب
name-scythe = منجل
name-powder-horn = قرن البارود
name-needle = إبرة
name-harpoon = حربة
name-chameleon = حرباء
name-changeling = البديل
name-gemini = الجوزاء
name-trident = رمح ثلاثي
name-mole = خُلد
name-high-note = نغمة عالية
name-keystone = حجر العقد
name-cuckoo = وقواق
name-peacemaker = صانع السلام
name-wedge = إسفين
name-second-wind = نَفَس جديد
name-green-brush = فرشاة خضراء
name-ember = جمرة
name-blue-arrow = سهم أزرق
name-sunbeam = شعاع الشمس
name-lightning = برق
name-firecracker = مفرقعة
name-fossil = أحفورة
name-dewdrop = قطرة ندى
name-thunderhead = غيمة رعدية
name-chisel = إزميل
name-ghost = شبح
name-flint = صوّان
name-tremor = هزّة
name-skipping-stone = حصاة قافزة
name-burning-glass = عدسة حارقة
name-quicksilver = زئبق
name-silver-lining = بارقة أمل
name-trampoline = ترامبولين
name-crank = ذراع التدوير
name-stowaway = راكب متسلل
name-dynamo = دينامو
name-crowbar = عتلة
name-hailstorm = عاصفة بَرَد
name-swallows = سنونو
name-chain-reaction = تفاعل متسلسل
name-windfall = غنيمة
name-meteor = نيزك
name-landslide = انهيار أرضي
name-sledgehammer = مطرقة ثقيلة
name-gorgon = ميدوسا
charm-chains = تطير كل كرة ساقطة إلى تطابق تستطيع إكماله، وكذلك ما يسقط بعدها
charms-everyone = للجميع
