# Machine-made from the English file of this name.

hud-par = المعيار { $par }
hud-with-help = بمساعدة
hud-score = النقاط
hud-new-row-in = صف جديد بعد
hud-ceiling-in = السقف بعد
hud-shots-left = رميات باقية
hud-shots = الرميات
hud-stars-freed = نجوم محررة
hud-left = الباقي
hud-shots-and-par = رميات/معيار
hud-fraction = { $count }/{ $all }
hud-no-orb = فارغ
hud-points-gained = +{ $points }
hud-spent = ضاعت

feat-bank = رمية جدارية
feat-ricochet = ارتداد
feat-big-drop = إسقاط كبير
feat-swing = تأرجح
feat-chain = سلسلة
feat-run = ثلاثية

plate-player = اللاعب { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] كرة واحدة في الطريق
    [two] كرتان في الطريق
    [few] { $count } كرات في الطريق
    [many] { $count } كرة في الطريق
   *[other] { $count } كرة في الطريق
}
play-draw = تعادل
play-round-won = فزت بالجولة
play-round-lost = خسرت الجولة
play-round = الجولة { $round }

play-edit = تحرير
play-swap-first = بدّل أولًا
pause-resume = استئناف
pause-restart = من جديد
pause-menu = القائمة
pause-leave = مغادرة
pause-still-on = اللعب مستمر
pause-no-pause = لا تتوقف مباراة الشبكة مؤقتًا
pause-title = إيقاف مؤقت
pause-play-time = مدة اللعب { $time }
play-map = الخريطة
play-days = الأيام
play-replay = التسجيل
play-scores = النتائج
play-skip = تخطٍّ
play-show-the-way = أرني الحل

loss-game-over = انتهت اللعبة
loss-out-of-shots = نفدت الرميات
loss-out-of-room = نفدت المساحة
loss-past-the-line = تجاوزت كرةٌ الخط الأحمر.
loss-last-orb = كانت تلك آخر كرة.
loss-try-again = حاول مجددًا
loss-few-stars-left = { $count ->
    [one] بقيت نجمة واحدة فقط من { $all }!
    [two] بقيت نجمتان فقط من { $all }!
    [few] بقيت { $count } نجوم فقط من { $all }!
    [many] بقيت { $count } نجمة فقط من { $all }!
   *[other] بقيت { $count } نجمة فقط من { $all }!
}
loss-stars-left = { $count ->
    [one] بقيت نجمة واحدة من { $all }.
    [two] بقيت نجمتان من { $all }.
    [few] بقيت { $count } نجوم من { $all }.
    [many] بقيت { $count } نجمة من { $all }.
   *[other] بقيت { $count } نجمة من { $all }.
}
loss-few-orbs-left = { $count ->
    [one] بقيت كرة واحدة فقط من { $all }!
    [two] بقيت كرتان فقط من { $all }!
    [few] بقيت { $count } كرات فقط من { $all }!
    [many] بقيت { $count } كرة فقط من { $all }!
   *[other] بقيت { $count } كرة فقط من { $all }!
}
loss-orbs-left = { $count ->
    [one] بقيت كرة واحدة من { $all }.
    [two] بقيت كرتان من { $all }.
    [few] بقيت { $count } كرات من { $all }.
    [many] بقيت { $count } كرة من { $all }.
   *[other] بقيت { $count } كرة من { $all }.
}

win-last-level = صفت السماء!
win-solved = حُلّ اللغز!
win-cleared = أحسنت!
win-play-again = العب مجددًا
win-next-level = التالية
win-times = ×{ $count }
win-par = المعيار { $par }

result-back-to-editing = عودة إلى التحرير
result-high-score = رقم قياسي جديد!
result-with-help = بتراجع أو تلميح، فلا تدخل أعلى النتائج
result-you-win = لقد فزت!
result-rematch = مباراة أخرى
result-rival-left = غادر الآخرون
result-waiting = بانتظار الآخرين…
result-place = المركز { $place } في أعلى النتائج
result-bronze = وسام برونزي: { $name }
result-silver = وسام فضي: { $name }
result-gold = وسام ذهبي: { $name }
result-winner = الفوز لـ{ $name }
