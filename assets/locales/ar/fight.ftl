# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] الفوز في جولة واحدة
    [two] الفوز في جولتين
    [few] الفوز في { $count } جولات
    [many] الفوز في { $count } جولة
   *[other] الفوز في { $count } جولة
}
plate-target = يهاجم { $name }
fight-blocked = صدّ { $count }
fight-out = خرج
fight-left = غادر
fight-get-ready = استعد

style-pip = يتمهّل ولا يضمر شرًا
style-nib = يطلق أولًا ثم يصوّب
style-vega = ثابتة، وترد الضربة دائمًا
style-bram = بطيء، ويهوى إسقاطًا كبيرًا على المتصدر
style-lyra = سريعة، وتطارد أخلى اللوحات
style-orrin = دقيق، ويجهز على الضعيف
