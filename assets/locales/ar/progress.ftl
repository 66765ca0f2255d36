# Machine-made from the English file of this name.

play-thinking = تفكير…
play-stop-searching = بحث… إلغاء
hint-no-win = لا يجد التلميح سبيلًا للفوز من هنا.
hint-undo = { $count ->
    [one] لا يجد التلميح سبيلًا للفوز من هنا. تراجع عن رمية واحدة ليصبح الفوز ممكنًا.
    [two] لا يجد التلميح سبيلًا للفوز من هنا. تراجع عن رميتين ليصبح الفوز ممكنًا.
    [few] لا يجد التلميح سبيلًا للفوز من هنا. تراجع عن { $count } رميات ليصبح الفوز ممكنًا.
    [many] لا يجد التلميح سبيلًا للفوز من هنا. تراجع عن { $count } رمية ليصبح الفوز ممكنًا.
   *[other] لا يجد التلميح سبيلًا للفوز من هنا. تراجع عن { $count } رمية ليصبح الفوز ممكنًا.
}

loss-more-orbs-left = { $count ->
    [one] بقيت كرة واحدة.
    [two] بقيت كرتان.
    [few] بقيت { $count } كرات.
    [many] بقيت { $count } كرة.
   *[other] بقيت { $count } كرة.
}

store-other-game-shelved = كانت في الحفظ التلقائي لعبة من مكان آخر. وهي الآن في «المحفوظات»: { $game }

settings-your-data = بياناتك
settings-your-data-about = يجمع التصدير تقدمك وألعابك ومراحلك ومظاهرك وإعداداتك في ملف واحد. ويضيف الاستيراد ملفًا كهذا إلى ما هنا، ولا يستبدل شيئًا.
export = تصدير
import = استيراد
import-button = استيراد…
export-working = جارٍ التصدير…
export-ready = ملف التصدير جاهز
export-ready-detail = تجده في { $path }. استورده على الحاسوب الآخر.
export-failed = تعذّر التصدير. { $fault }
export-too-large = يتجاوز حد عدد الملفات ({ $files }) أو حد الحجم ({ $most } MiB)
import-nothing-there = هذا ليس ملف تصدير ولا مجلد بيانات للعبة Orbfall
import-ask = استيراد هذه البيانات؟
import-ask-detail = سيُضاف ما في { $name } من تقدم وألعاب ومراحل ومظاهر إلى ما لديك. لن يُستبدل شيء هنا.
import-working = جارٍ الاستيراد…
import-failed = تعذّر الاستيراد. { $fault }
import-progress = دُمج التقدم.
import-settings = طُبّقت الإعدادات.
import-files = { $count ->
    [one] أُضيف ملف واحد.
    [two] أُضيف ملفان.
    [few] أُضيفت { $count } ملفات.
    [many] أُضيف { $count } ملفًا.
   *[other] أُضيف { $count } ملف.
}
import-nothing-new = كل ذلك موجود هنا من قبل.
