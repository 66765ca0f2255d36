# Machine-made from the English file of this name.

menu-more = المزيد
menu-logbook = الدفتر
door-expedition = بعثة جديدة كل مرة
door-voyage = سبعة عوالم لتضيئها

count-moons = { $all ->
    [one] { $count } من قمر واحد
    [two] { $count } من قمرين
    [few] { $count } من { $all } أقمار
    [many] { $count } من { $all } قمرًا
   *[other] { $count } من { $all } قمر
}
lesson-moons-text = فُز ضمن المعيار لتنال ثلاثة أقمار، وبأقل عدد معروف من الرميات لتنال تاجًا. لا مؤقّت هنا، ولن تخسر شيئًا بإغلاق النافذة.
records-voyage-moons = أقمار الرحلة
records-classic-moons = أقمار الكلاسيكي
records-crowns = التيجان
ending-all-moons = الأقمار كلها لك، وعددها { $all }. شكرًا لك على اللعب.
ending-some-moons = { $left ->
    [one] رصيدك من الأقمار { $earned }، وما زال قمر واحد بانتظارك. شكرًا لك على اللعب.
    [two] رصيدك من الأقمار { $earned }، وما زال قمران بانتظارك. شكرًا لك على اللعب.
    [few] رصيدك من الأقمار { $earned }، وما زالت { $left } أقمار بانتظارك. شكرًا لك على اللعب.
    [many] رصيدك من الأقمار { $earned }، وما زال { $left } قمرًا بانتظارك. شكرًا لك على اللعب.
   *[other] رصيدك من الأقمار { $earned }، وما زال { $left } قمر بانتظارك. شكرًا لك على اللعب.
}
best-win = الأفضل: { $win }
crown = تاج
crown-in = { $count ->
    [one] تاج للفوز برمية واحدة
    [two] تاج للفوز برميتين
    [few] تاج للفوز في { $count } رميات
    [many] تاج للفوز في { $count } رمية
   *[other] تاج للفوز في { $count } رمية
}
crown-matched = تاج! لا يُعرف فوز برميات أقل.
crown-beaten = { $count ->
    [one] تفوقت على أفضل فوز معروف، وكان برمية واحدة!
    [two] تفوقت على أفضل فوز معروف، وكان برميتين!
    [few] تفوقت على أفضل فوز معروف، وكان في { $count } رميات!
    [many] تفوقت على أفضل فوز معروف، وكان في { $count } رمية!
   *[other] تفوقت على أفضل فوز معروف، وكان في { $count } رمية!
}

win-feats = المهارات
win-count = ({ $count })
lesson-feats = العب بدهاء
lesson-feats-text = الرميات الجدارية والتأرجحات والسلاسل والإسقاطات الكبيرة تضاعف كل نقاط الرمية. الترتيب في المراحل بأقل الرميات، ثم بالنقاط.

settings-bold-symbols = رموز ألوان أوضح
settings-lamp = مصباح اللون

constellation-key = المفتاح
cabinet-wants = { $count ->
    [one] يفتحها قمر واحد آخر
    [two] يفتحها قمران آخران
    [few] تفتحها { $count } أقمار أخرى
    [many] يفتحها { $count } قمرًا آخر
   *[other] يفتحها { $count } قمر آخر
}

story-1-opens = أحدهم حبس نجومي في الزجاج. هلّا بدأنا؟
story-1-ends = ها هي تحلّق! نسيت أن لها ذيلًا. خذ هذه معك، إن خرجت يومًا في بعثة.
story-2-opens = الحجر لا يتفرقع. أما النوفا فبلى، لحسن الحظ.
story-2-ends = كان موعد عودته قبل أحد عشر عامًا. لن أفاتحه في الأمر. سقطت منه هذه وهو يمر.
story-3-opens = خفّف الوطء. كل شيء هنا معلّق بدبوس.
story-3-ends = لا تتفتح إلا ليلًا، مثلي. وجدت هذه بين الجذور.
story-4-opens = ذلك البوم الوسيم هو أنا. صوّب بعيدًا عنه.
story-4-ends = كل هذه المرايا، وما زالت تطير نحو القمر. لقد تركت لك شيئًا.
story-5-opens = كل شيء يدور ثم يعود. فانتظره.
story-5-ends = أصغِ: السماء كلها تتكتك. وانظر، قطعة زائدة. لا بد أن تبقى واحدة دائمًا.
story-6-opens = زِن كل رمية. فالسماء ستزنها حتمًا.
story-6-ends = استوى أخيرًا، بدقة ريشة. وهي ريشتي، بالمناسبة. لقد استحققت هذه.
story-7-opens = ألغازي أنا. لم أحلّ آخرها قط.
story-7-ends = هكذا يُحلّ إذن. احتفظ بالمفتاح. لم يبقَ لديّ ما أقفل عليه.
passage-gift = فُتحت للبعثة

name-the-cabinet = خزانة العجائب
name-odd-earrings = قرطان مختلفان
name-a-fired-nova-bursts-a-prism = النوفا التي تطلقها تنفجر، والمنشور يناسب أي لون، والحجر يبقى مكانه.
name-jewelled-egg = البيضة المرصّعة
name-charms-bend-the-rules-this-one = التمائم تطوّع القواعد. بهذه تنفذ الرمية عبر الحجر إلى أول فراغ.
name-homing-doves = الحمام الزاجل
name-serpent = الأفعى
name-leyden-jar = قارورة لايدن
name-seahorses = أفراس البحر
name-a-fired-prism-pops-each-colour = المنشور الذي تطلقه يفرقع كل لون يلامسه.
name-skeleton-key = مفتاح كل الأقفال
name-beanstalk = ساق الفاصولياء
name-peacock = الطاووس
name-pinocchio = بينوكيو
name-metronome = بندول الإيقاع
name-a-nova-that-swings-into-any = النوفا التي تتأرجح حتى تلامس أي كرة تنفجر.
name-airship = المنطاد
