# Machine-made from the English file of this name.

daily-title = كل يوم
door-daily = بعثة ولغز جديدان
door-together = مباريات، سلّم، تعاون
day-place = اللوحة { $board } من { $count }
day-lesson = سماء واحدة، بلوحات وعروض واحدة للجميع. وفّر ما استطعت من الرميات.
day-won = سماء اليوم لك
daily-tries = { $count ->
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $count } محاولات
    [many] { $count } محاولة
   *[other] { $count } محاولة
}
daily-best-try = أفضل محاولاتك
daily-on-to-run = إلى بعثة اليوم
daily-on-to-riddle = إلى اللغز
daily-new-to-you = جديد عليك
riddle-monday = بداية سهلة
riddle-tuesday = أصعب قليلًا
riddle-wednesday = قطع للإطلاق
riddle-thursday = تميمة واحدة
riddle-friday = بأربع رميات
riddle-saturday = الأصعب أسبوعيًا
riddle-sunday = تحفة

stage-number = الطور { $stage }
stage-next-in = { $count ->
    [one] الطور التالي بعد رمية واحدة
    [two] الطور التالي بعد رميتين
    [few] الطور التالي بعد { $count } رميات
    [many] الطور التالي بعد { $count } رمية
   *[other] الطور التالي بعد { $count } رمية
}
hud-stage-in = الطور { $stage } بعد
hud-best-yet = أفضل نتائجك
stage-brings = الجديد: { $things }
stage-more-colors = لون إضافي
stage-quicker = صفوف أسرع
stage-no-charm = لا شيء
scores-earlier-endless = بلا نهاية، دون أطوار
speech-machine = جديد في الساحة: { $piece }.
fault-feed = يتعذّر توزيع الصفوف المقررة لها
