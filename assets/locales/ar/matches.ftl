# Machine-made from the English file of this name.

character-yours = شخصيتك
character-of = اللاعب { $number }: الشخصية
character-sends = الهجوم: { $attack }
attack-name-stones = حجارة
attack-name-pins = دبابيس
attack-name-strings = عقود
attack-name-dust = غبار
attack-name-rows = صفوف
attack-name-orbs = كرات
attack-stones = تصل الهجمات حجارةً قليلة لا تتفرقع أبدًا.
attack-pins = تصل الهجمات يتقدمها دبوس يحمل كل ما يلمسه.
attack-strings = { $count ->
    [one] تصل الهجمات عقودًا متدلية، في كل منها كرة واحدة.
    [two] تصل الهجمات عقودًا متدلية، في كل منها كرتان.
    [few] تصل الهجمات عقودًا متدلية، في كل منها { $count } كرات.
    [many] تصل الهجمات عقودًا متدلية، في كل منها { $count } كرة.
   *[other] تصل الهجمات عقودًا متدلية، في كل منها { $count } كرة.
}
attack-dust = تغيّر الهجمات ألوان الكرات السفلى، فتفرّق الأزواج.
attack-rows = تتراكم الهجمات، وكل { $count } منها تجلب صفًا جديدًا كاملًا.
attack-orbs = تصل الهجمات وابلًا من الكرات العادية.

terms-characters = الشخصيات
terms-pieces = القطع
terms-chains = تفاعل متسلسل
terms-teams = الفرق
terms-plain = كرات عادية
terms-teams-are = { $first } ضد { $second }
terms-team = الفريق { $team }
terms-characters-about = لكل لاعب تميمته وهجومه الخاص.
terms-pieces-about = في اللوحات عجلة أو محور، وتجلب الصفوف قطع المنشور والنوفا. اللوحة نفسها للجميع.
terms-teams-about = أربعة لاعبين، اثنان ضد اثنين. لا يهاجم الحليف حليفه، ويفوزان بالجولة معًا.

plate-fires-in = إطلاق بعد { $seconds } ث
plate-seconds = { $seconds } ث
figures-cleared = أُزيلت
figures-sent = أُرسلت
figures-blocked = صُدّت
figures-best-shot = أفضل رمية
result-winners = الفوز لـ{ $first } و{ $second }
network-room = الغرفة { $number }

ladder-title = السلّم
ladder-about = للاعب واحد: واجه الخصوم الستة تباعًا.
game-kind-ladder = السلّم: { $rival }
ladder-beaten = هزمت { $count } من { $all }
ladder-next = التالي: { $name }
ladder-climbed = { $name } على قمة السلّم!

pip-bout-greets = مدفع لي وحدي؟ سأحاول ألا أوجّهه إلى أحد.
pip-bout-yields = آه، أحسنت! كنت أتفرج على لوحتك طوال الوقت.
pip-bout-gloats = أهذا هو الفوز؟ كان جميلًا جدًا.
nib-bout-greets = أرمي الأشياء وتُحسب لي النقاط أيضًا؟ هيا، هيا، هيا!
nib-bout-yields = أنت صوّبت! هل هذا مسموح؟
nib-bout-gloats = الأسرع أحسن! الأسرع دائمًا أحسن!
vega-bout-greets = أرسل لي ما تشاء. أنا أعيد الأشياء دائمًا. ولو بعد حين.
vega-bout-yields = احتفظ بالدرجة. ساعتك معي.
vega-bout-gloats = كان الفوز في جيبك، فأخذته.
bram-bout-greets = لا عجلة. جلبت صخورًا.
bram-bout-yields = همم. تصدّعت. اصعد.
bram-bout-gloats = طُمرت. احفر. ثم عد.
lyra-bout-greets = هذه الدرجة تصلها الشمس. لن أتزحزح.
lyra-bout-yields = كنت سأنهض على أي حال.
lyra-bout-gloats = انتبه للدرجات وأنت نازل.
orrin-bout-greets = لقد حسبت هذه المباراة. أتودّ حضرتك أن نخوضها رغم ذلك؟
orrin-bout-yields = هذا إذن شعور المفاجأة. الدرجة العليا لحضرتك.
orrin-bout-gloats = في حدود رمية واحدة من توقعي. تفضّل بالمحاولة مجددًا.
