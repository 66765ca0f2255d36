# Machine-made from the English file of this name.

joining-title = معًا
joining-voyage = رحلة تعاونية
joining-endless = تعاون بلا نهاية
joining-versus-about = من لاعبَين إلى أربعة، والفوز بجولتين. الفرقعات والإسقاطات الكبيرة ترسل كرات إلى الخصم.
joining-voyage-about = مدفعان في ساحة واحدة، عبر مراحل الرحلة.
joining-endless-about = مدفعان في ساحة واحدة، ما دمتما صامدين.
joining-start = ابدأ
joining-network = عبر الشبكة
joining-host = استضافة
joining-join = انضمام

joining-sit = خذ مقعدًا
joining-sit-click = انقر هنا
joining-sit-pad = { $button } في يد التحكم
joining-full = كل المقاعد مشغولة

joining-free = مقعد شاغر
joining-add-computer = إضافة حاسوب
joining-leave = مغادرة
joining-remove = إزالة
joining-you = أنت
joining-hands-all = مفاتيح أو فأرة أو يد
joining-hands-left = المفاتيح اليسرى
joining-hands-right = المفاتيح اليمنى
joining-hands-mouse = الفأرة
joining-hands-pad = يد التحكم { $number }
joining-unplugged = مفصولة
joining-aim = تصويب
joining-novice = مبتدئ
joining-adept = ماهر
joining-master = خبير
joining-computer-of = اللاعب { $number }: الحاسوب
joining-handicap-of = اللاعب { $number }: الموازنة
joining-leave-of = اللاعب { $number }: مغادرة
joining-remove-of = اللاعب { $number }: إزالة
joining-add-computer-of = اللاعب { $number }: إضافة حاسوب

joining-no-handicap = بلا موازنة
joining-handicap-effect = { $shots ->
    [one] صف جديد كل رمية. يتلقى { $percent }% من كل هجوم.
    [two] صف جديد كل رميتين. يتلقى { $percent }% من كل هجوم.
    [few] صف جديد كل { $shots } رميات. يتلقى { $percent }% من كل هجوم.
    [many] صف جديد كل { $shots } رمية. يتلقى { $percent }% من كل هجوم.
   *[other] صف جديد كل { $shots } رمية. يتلقى { $percent }% من كل هجوم.
}

action-target = استهداف
action-split-target = اللاعب الأيسر: استهداف
prompt-middle-click = نقرة وسطى

joining-pad-unplugged = فُصلت يد التحكم { $name }.
joining-nameless-pad-unplugged = فُصلت يد التحكم.
joining-pad-needed = يد تحكم اللاعب { $number } مفصولة. صِل له أي يد تحكم.
joining-pad-needed-keys = يد تحكم اللاعب { $number } مفصولة. إلى أن تعود، مفاتيحه هي { $keys }.
joining-pad-needed-mouse = يد تحكم اللاعب { $number } مفصولة. إلى أن تعود، يلعب بالفأرة.
