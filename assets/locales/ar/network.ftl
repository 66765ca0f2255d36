# Machine-made from the English file of this name.

network-host-title = الاستضافة
network-host-about = يختار الآخرون «انضمام»، ثم يختارون اسمك أو يكتبون عنوانًا:
network-firewall = إن لم يتمكن أحد من الدخول، فاسمح بمنفذ UDP رقم { $port } في جدار الحماية.
network-port = المنفذ…
network-port-question = على أي منفذ أو عنوان تستضيف؟
network-start = ابدأ
network-open-seat = مقعد شاغر
network-add-computer = إضافة حاسوب
network-change = تغيير
network-remove = إزالة
network-admit = من ينضم
network-admit-local = الشبكة المحلية
network-admit-anyone = الجميع
network-admit-anyone-about = كل من يصل إلى هذا الحاسوب يمكنه الانضمام ورؤية أسماء اللاعبين، حتى من الإنترنت.
network-caller-is-outside = حاول لاعب الانضمام من { $address }، خارج شبكتك المحلية. للسماح له اختر «الجميع».
network-caller-other-version = حاول الانضمام لاعب لديه إصدار آخر من Orbfall. يلزم الجميع الإصدار نفسه.

network-role-you = أنت
network-role-host = المضيف
network-role-guest = ضيف
network-role-computer = الحاسوب
network-handicap = الموازنة
network-handicap-much-easier = أسهل بكثير
network-handicap-easier = أسهل
network-handicap-even = متكافئ
network-handicap-harder = أصعب
network-handicap-much-harder = أصعب بكثير

network-join-title = الانضمام إلى مباراة
network-looking = جارٍ البحث عن مباريات…
network-looking-about = تظهر المباراة هنا حين يختار أحد على هذه الشبكة «استضافة».
network-cannot-look = لا يمكن البحث عن مباريات هنا.
network-cannot-look-about = اكتب العنوان الظاهر على شاشة المضيف.
network-type-address = كتابة عنوان
network-address-question = عنوان المضيف
network-found-players = المقاعد المشغولة: { $count } من { $seats }
network-found-full = مكتملة
network-found-other-version = إصدار آخر من Orbfall

network-guest-title = الانضمام
network-calling = جارٍ الاتصال بـ{ $host }…
network-waiting-for-host = بانتظار { $name } لبدء المباراة.

network-bad-address = تعذّر العثور على العنوان «{ $typed }». يُكتب العنوان مثل ⁨192.168.1.20:47613⁩.
network-bad-port = القيمة { $typed } ليست منفذًا. المنفذ عدد من 1 إلى 65535.
network-only-a-port = القيمة { $typed } منفذ فقط. اكتب عنوان المضيف قبلها، مثل ⁨192.168.1.20:{ $typed }⁩.
network-port-in-use = المنفذ { $port } مستخدم بالفعل.
network-unusable = تعذّر استخدام { $address }: { $cause }.
network-nobody-there = لا مجيب على { $address }. تحقق من العنوان، ومن أن جدار حماية المضيف يسمح بمنفذ UDP رقم { $port }.
network-host-other-version = لدى المضيف إصدار آخر من Orbfall. يلزمكما الإصدار نفسه.
network-refused-full = تلك المباراة مكتملة العدد.
network-refused-started = بدأت تلك المباراة بالفعل.
network-refused-removed = لم يعد لك مقعد في تلك المباراة.
network-host-left = ألغى المضيف المباراة.
network-host-silent = انقطع الاتصال بالمضيف.
network-cancelled = أُلغيت المباراة.

network-player-left = غادر اللاعب { $name } المباراة.
network-player-silent = انقطع الاتصال بـ{ $name }.
network-peer-left = غادر اللاعب الآخر المباراة.
network-peer-silent = انقطع الاتصال باللاعب الآخر.
network-peers-silent = انقطع الاتصال باللاعبين الآخرين.
network-desync = فُقد التزامن بين اللاعبين، فأُوقفت المباراة.

lobby-waiting = بانتظار الردهة
lobby-waiting-about = تبدأ اللعبة حين تصل إعداداتها.
lobby-unreachable = تعذّر الوصول إلى الردهة على { $address }: { $cause }
lobby-left = انقطعت الردهة قبل إرسال إعدادات اللعبة.
lobby-too-long = تعذّرت قراءة إعدادات الردهة: السطر أطول من { $size } KiB.
lobby-unreadable = تعذّرت قراءة إعدادات الردهة: { $cause }.
lobby-host-and-join = طلبت الردهة من اللعبة الاستضافة والانضمام معًا.
lobby-bad-players = جعلت الردهة عدد اللاعبين { $players }، لكن المباراة من 2 إلى 4.
lobby-not-a-game = ملف الردهة ليس مرحلة ولا لعبة محفوظة.
