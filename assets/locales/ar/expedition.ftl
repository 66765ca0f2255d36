# Machine-made from the English file of this name.

menu-expedition = البعثة
outfit-about = ست سماوات ورصيد واحد من الرميات. اختر لوحاتك، واجمع التمائم، واهزم ستة خصوم.
outfit-set-out = انطلق
outfit-new-run = بعثة جديدة
outfit-grade = الدرجة
outfit-first-grade = بلا مصاعب.
outfit-earlier-grades = ومعها مصاعب الدرجات السابقة.
outfit-next-grade = الفوز يفتح الدرجة التالية.
outfit-farthest = { $all ->
    [one] أفضل تقدم: { $count } من لوحة واحدة
    [two] أفضل تقدم: { $count } من لوحتين
    [few] أفضل تقدم: { $count } من { $all } لوحات
    [many] أفضل تقدم: { $count } من { $all } لوحة
   *[other] أفضل تقدم: { $count } من { $all } لوحة
}
outfit-won = فزت في هذه الدرجة
outfit-packs = إضافات الحزم
outfit-packs-about = { $packs }. للبعثة بهذه الإضافات ترتيب مستقل، ولا رمز لها.
outfit-code = أدخل رمزًا
outfit-code-title = رمز البعثة
code-unreadable = الرمز ست خانات من حروف لاتينية وأرقام، مثل ⁨0K7M2X⁩.
hardship-fewer-shots = { $count ->
    [one] ينقص رصيدك الأول رمية واحدة.
    [two] ينقص رصيدك الأول رميتين.
    [few] ينقص رصيدك الأول { $count } رميات.
    [many] ينقص رصيدك الأول { $count } رمية.
   *[other] ينقص رصيدك الأول { $count } رمية.
}
hardship-less-back = { $count ->
    [one] تنقص مكافأة كل فوز رمية واحدة.
    [two] تنقص مكافأة كل فوز رميتين.
    [few] تنقص مكافأة كل فوز { $count } رميات.
    [many] تنقص مكافأة كل فوز { $count } رمية.
   *[other] تنقص مكافأة كل فوز { $count } رمية.
}
hardship-harder-boards = اللوحات أصعب.
hardship-more-colors = في اللوحات لون إضافي.
hardship-ceiling = { $count ->
    [one] ينزل السقف كل رمية.
    [two] ينزل السقف كل رميتين.
    [few] ينزل السقف كل { $count } رميات.
    [many] ينزل السقف كل { $count } رمية.
   *[other] ينزل السقف كل { $count } رمية.
}
hardship-quicker-rivals = يتحرك الخصوم أسرع.
hardship-fewer-boards = لا تُعرض أسهل اللوحات.
hardship-fewer-charms = تنقص التمائم المعروضة واحدة.

run-title = البعثة: { $sky } · { $keeper }
run-grade = الدرجة { $grade }
run-with-packs = مع حزم
run-place = السماء { $sky } · اللوحة { $board }
run-sky = السماء { $sky } من { $count }
run-stage = الطور { $stage } من { $count }
run-shots-left = { $count ->
    [one] بقيت رمية واحدة
    [two] بقيت رميتان
    [few] بقيت { $count } رميات
    [many] بقيت { $count } رمية
   *[other] بقيت { $count } رمية
}
run-most-shots = / { $count }
run-satchel = الجعبة
run-satchel-holds = الجعبة: { $orbs }
run-satchel-key = اضغط { $key } للتلقيم من الجعبة.
run-reward = عند الفوز
run-last-shot = آخر رمية!
run-lesson-supply = حرّر كل النجوم. يجب أن تكفيك هذه الرميات البعثة كلها، وكل فوز يعيد إليك بعضها.
run-lesson-charms = تضيء التميمة إذا كان تصويبك سيوقظها. اسعَ إلى ذلك لتوفّر الرميات.
run-lesson-satchel = لقّم كرة من جعبتك حين تسنح فرصة لرمية كبيرة. ويمكنك إرجاعها.
run-lesson-boards = اللوحة الأصعب تستهلك رميات أكثر، ومكافأتها أكبر.
run-lesson-choose-charm = تبقى التميمة معك طوال البعثة. ابحث عن تمائم يوقظها النوع نفسه من الرميات.

choose-board = اختر اللوحة التالية
choose-charm = اختر تميمة
choose-give-up = لا خانة شاغرة. أي تميمة تترك مقابل «{ $charm }»؟
choose-face = واجِه { $name }
choose-won = { $count ->
    [one] اجتزت «{ $name }» في رمية واحدة: { $reward }
    [two] اجتزت «{ $name }» في رميتين: { $reward }
    [few] اجتزت «{ $name }» في { $count } رميات: { $reward }
    [many] اجتزت «{ $name }» في { $count } رمية: { $reward }
   *[other] اجتزت «{ $name }» في { $count } رمية: { $reward }
}
choice-replace = اترك «{ $held }» وخذ «{ $new }»
choice-decline = { $count ->
    [one] بلا تميمة: +رمية
    [two] بلا تميمة: +رميتان
    [few] بلا تميمة: +{ $count } رميات
    [many] بلا تميمة: +{ $count } رمية
   *[other] بلا تميمة: +{ $count } رمية
}
offer-gentle = سهلة
offer-fair = متوسطة
offer-hard = صعبة
offer-stars = { $count ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
    [many] { $count } نجمة
   *[other] { $count } نجمة
}
offer-stages = { $count ->
    [one] طور واحد
    [two] طوران
    [few] { $count } أطوار
    [many] { $count } طورًا
   *[other] { $count } طور
}
offer-ceiling = { $count ->
    [one] ينزل السقف كل رمية
    [two] ينزل السقف كل رميتين
    [few] ينزل السقف كل { $count } رميات
    [many] ينزل السقف كل { $count } رمية
   *[other] ينزل السقف كل { $count } رمية
}
offer-shots = { $count ->
    [one] +رمية
    [two] +رميتان
    [few] +{ $count } رميات
    [many] +{ $count } رمية
   *[other] +{ $count } رمية
}
offer-shots-a-stage = { $count ->
    [one] +رمية لكل طور
    [two] +رميتان لكل طور
    [few] +{ $count } رميات لكل طور
    [many] +{ $count } رمية لكل طور
   *[other] +{ $count } رمية لكل طور
}
prize-charm = تميمة
prize-orb = الجعبة: { $piece }

trick-dusts = { $count ->
    [one] كل رمية، ينثر بيب غباره على الكرات المعلَّمة فيغيّر لونها. أزلها قبله.
    [two] كل رميتين، ينثر بيب غباره على الكرات المعلَّمة فيغيّر لونها. أزلها قبله.
    [few] كل { $count } رميات، ينثر بيب غباره على الكرات المعلَّمة فيغيّر لونها. أزلها قبله.
    [many] كل { $count } رمية، ينثر بيب غباره على الكرات المعلَّمة فيغيّر لونها. أزلها قبله.
   *[other] كل { $count } رمية، ينثر بيب غباره على الكرات المعلَّمة فيغيّر لونها. أزلها قبله.
}
trick-flings = { $count ->
    [one] كل رمية، يقذف نيب مزيدًا من الكرات في المسارات المعلَّمة.
    [two] كل رميتين، يقذف نيب مزيدًا من الكرات في المسارات المعلَّمة.
    [few] كل { $count } رميات، يقذف نيب مزيدًا من الكرات في المسارات المعلَّمة.
    [many] كل { $count } رمية، يقذف نيب مزيدًا من الكرات في المسارات المعلَّمة.
   *[other] كل { $count } رمية، يقذف نيب مزيدًا من الكرات في المسارات المعلَّمة.
}
trick-steals = { $count ->
    [one] كل رمية، تحمل فيغا النجمة المعلَّمة إلى مكان أعلى. حرّرها قبل ذلك.
    [two] كل رميتين، تحمل فيغا النجمة المعلَّمة إلى مكان أعلى. حرّرها قبل ذلك.
    [few] كل { $count } رميات، تحمل فيغا النجمة المعلَّمة إلى مكان أعلى. حرّرها قبل ذلك.
    [many] كل { $count } رمية، تحمل فيغا النجمة المعلَّمة إلى مكان أعلى. حرّرها قبل ذلك.
   *[other] كل { $count } رمية، تحمل فيغا النجمة المعلَّمة إلى مكان أعلى. حرّرها قبل ذلك.
}
trick-petrifies = { $count ->
    [one] كل رمية، يحوّل برام الكرات المعلَّمة إلى حجارة، وتعود السابقة كما كانت.
    [two] كل رميتين، يحوّل برام الكرات المعلَّمة إلى حجارة، وتعود السابقة كما كانت.
    [few] كل { $count } رميات، يحوّل برام الكرات المعلَّمة إلى حجارة، وتعود السابقة كما كانت.
    [many] كل { $count } رمية، يحوّل برام الكرات المعلَّمة إلى حجارة، وتعود السابقة كما كانت.
   *[other] كل { $count } رمية، يحوّل برام الكرات المعلَّمة إلى حجارة، وتعود السابقة كما كانت.
}
trick-wraps = { $count ->
    [one] كل رمية، تلفّ ليرا مزيدًا من الكرات حول نجمة. حرّرها قبل ذلك.
    [two] كل رميتين، تلفّ ليرا مزيدًا من الكرات حول نجمة. حرّرها قبل ذلك.
    [few] كل { $count } رميات، تلفّ ليرا مزيدًا من الكرات حول نجمة. حرّرها قبل ذلك.
    [many] كل { $count } رمية، تلفّ ليرا مزيدًا من الكرات حول نجمة. حرّرها قبل ذلك.
   *[other] كل { $count } رمية، تلفّ ليرا مزيدًا من الكرات حول نجمة. حرّرها قبل ذلك.
}
trick-winds = { $count ->
    [one] كل رمية، يُنزل أورين السقف صفًا، وتدور العجلات أربعة أضعاف دورانها.
    [two] كل رميتين، يُنزل أورين السقف صفًا، وتدور العجلات أربعة أضعاف دورانها.
    [few] كل { $count } رميات، يُنزل أورين السقف صفًا، وتدور العجلات أربعة أضعاف دورانها.
    [many] كل { $count } رمية، يُنزل أورين السقف صفًا، وتدور العجلات أربعة أضعاف دورانها.
   *[other] كل { $count } رمية، يُنزل أورين السقف صفًا، وتدور العجلات أربعة أضعاف دورانها.
}
trick-foiled = أُحبطت!
trick-acts-in = { $count ->
    [one] حيلة { $name } بعد رمية واحدة.
    [two] حيلة { $name } بعد رميتين.
    [few] حيلة { $name } بعد { $count } رميات.
    [many] حيلة { $name } بعد { $count } رمية.
   *[other] حيلة { $name } بعد { $count } رمية.
}
trick-played = وقعت حيلة { $name }.
trick-marks-at = العلامة الأولى: { $bearing }.
pip-greets = آه! ما أحلى هذه الأضواء. سألمسها لمسة صغيرة فقط…
pip-yields = كان ذلك كالحلم. خذ هذه، وجدتها في غطاء مصباح.
pip-gloats = يا ويلي. أأنا فعلت هذا؟
nib-greets = امسك! وهذه! وهذه أيضًا! أنت تمسكها، صح؟
nib-yields = مرة أخرى، هيا هيا! لا؟ خذ هذه إذن. كنت سأرميها.
nib-gloats = فزت! ماذا كنا نلعب؟
vega-greets = يا لها من نجمة بديعة. خسارة لو وجدت طريقها إلى مكان آخر.
vega-yields = أمسكت بي، أحسنت. خذ واحدة من عندي، ولا تسأل لمن كانت.
vega-gloats = هل ضاع منك شيء؟
bram-greets = الزجاج ينكسر. الحجر يصبر.
bram-yields = همم. ذراع قوية. نبشت هذه. خذها.
bram-gloats = قلت لك. الحجر يصبر.
lyra-greets = أسمح لك بمشاهدتي ألهو بنجومي. أما أخذها فلا.
lyra-yields = كنت قد مللتها أصلًا.
lyra-gloats = شرّفني مجددًا حين أشتهي قيلولة أخرى.
orrin-greets = تُغلق السماء عند منتصف الليل. وقد تأخرت حضرتك إحدى عشرة رمية.
orrin-yields = خطأ في جداولي. يا لها من مفاجأة سارّة. السماء لحضرتك.
orrin-gloats = وفق الحساب تمامًا. طابت ليلتك.

end-won = السماوات لك
end-lost-shots = نفد رصيد الرميات
end-lost-room = أطبقت السماء
end-boards = { $all ->
    [one] { $count } من لوحة واحدة
    [two] { $count } من لوحتين
    [few] { $count } من { $all } لوحات
    [many] { $count } من { $all } لوحة
   *[other] { $count } من { $all } لوحة
}
end-best-shot = أفضل رمية
end-best-shot-orbs = { $count ->
    [one] كرة دفعة واحدة
    [two] كرتان دفعة واحدة
    [few] { $count } كرات دفعة واحدة
    [many] { $count } كرة دفعة واحدة
   *[other] { $count } كرة دفعة واحدة
}
end-unlocked = ما فتحته
end-grade-opened = فُتحت الدرجة { $grade }
end-next-unlock = التالي للفتح
end-code = الرمز { $code }
end-code-copied = نُسخ الرمز. إذا أدخله صديق لعب البعثة نفسها.
end-again = مجددًا
end-change-keeper = الحرّاس
playback-next-board = اللوحة التالية

collection-title = المجموعة
collection-found = التمائم المكتشفة: { $count } من { $all }
collection-locked = مقفلة
collection-not-found = لم تُكتشف بعد
collection-may-be-offered = قد تُعرض في أي بعثة.
deed-banks = { $count ->
    [one] اصنع تطابقًا برمية جدارية مرة في بعثة واحدة.
    [two] اصنع تطابقًا برمية جدارية مرتين في بعثة واحدة.
    [few] اصنع تطابقًا برمية جدارية { $count } مرات في بعثة واحدة.
    [many] اصنع تطابقًا برمية جدارية { $count } مرة في بعثة واحدة.
   *[other] اصنع تطابقًا برمية جدارية { $count } مرة في بعثة واحدة.
}
deed-ricochets = { $count ->
    [one] اصنع تطابقًا بارتداد عن مرآة مرة في بعثة واحدة.
    [two] اصنع تطابقًا بارتداد عن مرآة مرتين في بعثة واحدة.
    [few] اصنع تطابقًا بارتداد عن مرآة { $count } مرات في بعثة واحدة.
    [many] اصنع تطابقًا بارتداد عن مرآة { $count } مرة في بعثة واحدة.
   *[other] اصنع تطابقًا بارتداد عن مرآة { $count } مرة في بعثة واحدة.
}
deed-swings = { $count ->
    [one] أرجِح عنقودًا إلى تطابق مرة في بعثة واحدة.
    [two] أرجِح عنقودًا إلى تطابق مرتين في بعثة واحدة.
    [few] أرجِح عنقودًا إلى تطابق { $count } مرات في بعثة واحدة.
    [many] أرجِح عنقودًا إلى تطابق { $count } مرة في بعثة واحدة.
   *[other] أرجِح عنقودًا إلى تطابق { $count } مرة في بعثة واحدة.
}
deed-chains = { $count ->
    [one] فجّر نوفا بأخرى مرة في بعثة واحدة.
    [two] فجّر نوفا بأخرى مرتين في بعثة واحدة.
    [few] فجّر نوفا بأخرى { $count } مرات في بعثة واحدة.
    [many] فجّر نوفا بأخرى { $count } مرة في بعثة واحدة.
   *[other] فجّر نوفا بأخرى { $count } مرة في بعثة واحدة.
}
deed-foils = { $count ->
    [one] أزل علامات خصم قبل حيلته مرة في بعثة واحدة.
    [two] أزل علامات خصم قبل حيلته مرتين في بعثة واحدة.
    [few] أزل علامات خصم قبل حيلته { $count } مرات في بعثة واحدة.
    [many] أزل علامات خصم قبل حيلته { $count } مرة في بعثة واحدة.
   *[other] أزل علامات خصم قبل حيلته { $count } مرة في بعثة واحدة.
}
deed-rival = اهزم { $name }.
deed-biggest-drop = { $count ->
    [one] أسقط كرة دفعة واحدة في بعثة.
    [two] أسقط كرتين دفعة واحدة في بعثة.
    [few] أسقط { $count } كرات دفعة واحدة في بعثة.
    [many] أسقط { $count } كرة دفعة واحدة في بعثة.
   *[other] أسقط { $count } كرة دفعة واحدة في بعثة.
}
deed-biggest-shot = { $count ->
    [one] أزل كرة برمية واحدة في بعثة.
    [two] أزل كرتين برمية واحدة في بعثة.
    [few] أزل { $count } كرات برمية واحدة في بعثة.
    [many] أزل { $count } كرة برمية واحدة في بعثة.
   *[other] أزل { $count } كرة برمية واحدة في بعثة.
}
deed-longest-run = { $count ->
    [one] فرقع شيئًا في رمية واحدة على التوالي، في لوحة واحدة من بعثة.
    [two] فرقع شيئًا في رميتين على التوالي، في لوحة واحدة من بعثة.
    [few] فرقع شيئًا في { $count } رميات على التوالي، في لوحة واحدة من بعثة.
    [many] فرقع شيئًا في { $count } رمية على التوالي، في لوحة واحدة من بعثة.
   *[other] فرقع شيئًا في { $count } رمية على التوالي، في لوحة واحدة من بعثة.
}

expedition-fault-too-many = عناصر `{ $field }` كثيرة جدًا: الحد { $most }
expedition-fault-keeper = الحارس { $id }: { $cause }
expedition-fault-id = يلزم لكل حارس ⁨`id`⁩ خاص به
part-fault-field = يحتاج الجزء إلى ⁨`radius: 20`⁩ وهبوط «حر» وساحة ارتفاعها 720 وعرضها 160 أو 240 أو 280 أو 560
part-fault-large = حدود الجزء: الكرات { $orbs }، والمرتكزات { $fittings }، والمرايا { $fittings }
part-fault-low = يجب أن يقع الجزء فوق ⁨y = { $y }⁩، إلا إذا كان عرضه 560 ووقع كله تحت ذلك
part-fault-no-star = يحتاج الجزء إلى نجمة

move-needs-number = يلزم رقم خيار، مثل ⁨`pick 2`⁩
move-needs-slot = يلزم رقم خانة في الجعبة من 1 إلى 3، مثل ⁨`use 1`⁩
move-forced = لا تُطلق في البعثة إلا الكرات الموزَّعة
run-move-unplayable = تعذّر لعب الحركة { $number }، `{ $word }`: { $cause }
run-move-nothing-to-pick = اللعب جارٍ على لوحة، فلا شيء للاختيار
run-move-must-pick = تنتظر البعثة ⁨`pick`⁩ مع رقم من 1 إلى { $count }
run-move-empty-slot = تلك الخانة من الجعبة فارغة

name-totem = طوطم
name-keyhole = ثقب المفتاح
name-pagoda = باغودا
name-honeycomb = قرص العسل
name-citadel = القلعة
name-grapes = عنب
name-chandelier = ثريا
name-crown = تاج
name-weeping-willow = صفصاف باكٍ
name-aqueduct = قناطر الماء
name-curtain = ستار
name-rope-ladder = سلّم حبال
name-dewdrops = قطرات الندى
name-necklace = قلادة
name-kite = طائرة ورقية
name-festoon = حبل الزينة
name-powder-store = مخزن البارود
name-cherry-bomb = قنبلة الكرز
name-powder-tower = برج البارود
name-viaduct = جسر الوادي
name-bumper-gate = بوابة المصدّات
name-gutters = مزاريب
name-weathervane = دوّارة الريح
name-buckler = درقة
name-censer = مبخرة
name-aisle = الممر
name-mine = لغم
name-sentry-boxes = أكشاك الحراسة
name-mirror-hall = رواق المرايا
name-treadmill = دولاب الدوس
name-chimney = مدخنة
name-candlestick = حامل الشمعة
name-louvres = شيش النافذة
name-terraces = مدرّجات
name-plumb-bob = ثقل الشاقول
name-wind-chime = جرس الريح
name-three-bells = ثلاثة أجراس
name-scales = ميزان
name-anchor = مرساة
name-mobile = زينة معلقة
name-trapezes = أراجيح السيرك
name-great-balance = الميزان الكبير
name-hanging-gardens = الحدائق المعلقة
name-two-cogs = ترسان
name-water-wheel = ناعورة
name-orrery = آلة الأفلاك
name-catherine-wheel = عجلة نارية
name-mill-race = مجرى الطاحونة
name-clockwork = تروس الساعة
name-cascade = شلال
name-grand-carousel = دوّارة الخيل الكبرى

name-mine-cart = عربة المنجم
name-honey-raid = غارة العسل
name-the-quarry = المحجر
name-the-keep = برج الحصن
name-fishbowl = حوض السمك
name-mouse-on-a-string = فأر بخيط
name-balls-of-yarn = كرات الصوف
name-cat-s-cradle = لعبة الخيط
name-the-lyre = القيثارة
name-vesper-bell = ناقوس الغروب
name-night-flight = طيران ليلي
name-the-roost = المجثم
name-great-bat = الخفاش الكبير
name-tin-face = وجه الصفيح
name-sand-engine = محرك الرمل
name-cuckoo-clock = ساعة الوقواق
name-the-great-engine = المحرك العظيم
name-candle-flame = لهب الشمعة
name-woolly-jumper = كنزة صوف
name-porch-light = مصباح المدخل
name-great-moth = الفراشة الكبيرة
name-hen-house = قنّ الدجاج
name-bushy-tail = ذيل كثيف
name-the-den = الوجار
name-fox-and-grapes = الثعلب والعنب

name-tawny = أسمر
name-never-straight-when-a-wall-will = لا رمية مستقيمة ما دام هناك جدار.
name-barnaby = بارنابي
name-if-it-turns-ride-it = إن دارت فاركبها.
name-frost = صقيع
name-one-line-clean-through = خط واحد يخترق كل شيء.
name-tuft = قنزعة
name-stand-well-back = ابتعدوا جميعًا!
