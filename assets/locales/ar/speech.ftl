# Machine-made from the English file of this name.

speech-action-previous-shot = الرمية السابقة
speech-action-next-shot = الرمية التالية
speech-action-read-out = قراءة

speech-unavailable = غير متاح

speech-star = نجمة، { $color }
speech-ceiling = السقف
speech-would-be-spent = لن تستقر
speech-pops = تفرقع { $count }
speech-blasts = تنسف { $count }
speech-drops = تُسقط { $count }
speech-frees = { $count ->
    [one] تحرر نجمة واحدة
    [two] تحرر نجمتين
    [few] تحرر { $count } نجوم
    [many] تحرر { $count } نجمة
   *[other] تحرر { $count } نجمة
}
speech-pairs = تصنع زوجًا
speech-wins = تفوز
speech-loses = تخسر
speech-turns = تدير عنقودًا
speech-bounces = { $count ->
    [one] ارتداد واحد
    [two] ارتدادان
    [few] { $count } ارتدادات
    [many] { $count } ارتدادًا
   *[other] { $count } ارتداد
}
speech-off-a-mirror = عن مرآة

speech-aim-left = { $degrees } يسارًا
speech-aim-right = { $degrees } يمينًا
speech-aim-up = إلى الأعلى
speech-no-shot-left = لا رمية أخرى إلى اليسار.
speech-no-shot-right = لا رمية أخرى إلى اليمين.

speech-stuck = لم يتفرقع شيء
speech-spent = لم تستقر
speech-popped = فرقعت { $count }
speech-blasted = نسفت { $count }
speech-dropped = أسقطت { $count }
speech-freed = { $count ->
    [one] حررت نجمة واحدة
    [two] حررت نجمتين
    [few] حررت { $count } نجوم
    [many] حررت { $count } نجمة
   *[other] حررت { $count } نجمة
}

speech-go = انطلق!
speech-keys = { $previous } و{ $next } للتنقل بين الرميات، و{ $read } لقراءة اللوحة.
speech-swapped = تم التبديل.
speech-undone = تم التراجع عن الرمية.
speech-hint = المدفع موجَّه حسب التلميح.
speech-hint-swap = المدفع موجَّه حسب التلميح. بدّل أولًا.
speech-lowered = { $count ->
    [one] نزلت الكرات صفًا واحدًا.
    [two] نزلت الكرات صفين.
    [few] نزلت الكرات { $count } صفوف.
    [many] نزلت الكرات { $count } صفًا.
   *[other] نزلت الكرات { $count } صف.
}
speech-arrived = { $count ->
    [one] وصلت كرة واحدة.
    [two] وصلت كرتان.
    [few] وصلت { $count } كرات.
    [many] وصلت { $count } كرة.
   *[other] وصلت { $count } كرة.
}
speech-round-won = فزت بالجولة.
speech-round-lost = خسرت الجولة.
speech-round-drawn = انتهت الجولة بالتعادل.

speech-queue = في المدفع: { $loaded }. التالية: { $next }.
speech-last-orb = في المدفع: { $loaded }. إنها آخر كرة.
speech-goal-orbs = { $count ->
    [one] بقيت كرة واحدة للإزالة.
    [two] بقيت كرتان للإزالة.
    [few] بقيت { $count } كرات للإزالة.
    [many] بقيت { $count } كرة للإزالة.
   *[other] بقيت { $count } كرة للإزالة.
}
speech-goal-stars = { $count ->
    [one] بقيت نجمة واحدة للتحرير.
    [two] بقيت نجمتان للتحرير.
    [few] بقيت { $count } نجوم للتحرير.
    [many] بقيت { $count } نجمة للتحرير.
   *[other] بقيت { $count } نجمة للتحرير.
}
speech-shots-left = { $count ->
    [one] بقيت رمية واحدة.
    [two] بقيت رميتان.
    [few] بقيت { $count } رميات.
    [many] بقيت { $count } رمية.
   *[other] بقيت { $count } رمية.
}
speech-ceiling-in = { $count ->
    [one] ينزل السقف بعد رمية واحدة.
    [two] ينزل السقف بعد رميتين.
    [few] ينزل السقف بعد { $count } رميات.
    [many] ينزل السقف بعد { $count } رمية.
   *[other] ينزل السقف بعد { $count } رمية.
}
speech-row-in = { $count ->
    [one] يأتي صف جديد بعد رمية واحدة.
    [two] يأتي صف جديد بعد رميتين.
    [few] يأتي صف جديد بعد { $count } رميات.
    [many] يأتي صف جديد بعد { $count } رمية.
   *[other] يأتي صف جديد بعد { $count } رمية.
}
speech-room = { $count ->
    [one] صف خالٍ واحد فوق الخط.
    [two] صفان خاليان فوق الخط.
    [few] { $count } صفوف خالية فوق الخط.
    [many] { $count } صفًا خاليًا فوق الخط.
   *[other] { $count } صف خالٍ فوق الخط.
}
speech-at-the-line = خطر: لا صف خاليًا فوق الخط.
speech-lowest = أدنى الكرات من اليسار إلى اليمين: { $orbs }.
speech-gap = فراغ
speech-run = { $what } بعرض { $count }
speech-and-more = وغيرها
