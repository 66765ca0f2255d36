# Machine-made from the English file of this name.

dialog-press-key = اضغط المفتاح المطلوب. Esc للإلغاء.
dialog-press-button = اضغط الزر المطلوب في يد التحكم.
dialog-use-escape = استخدام Esc

typing-letters =
    1 2 3 4 5 6 7 8 9 0
    ض ص ث ق ف غ ع ه خ ح ج د
    ش س ي ب ل ا ت ن م ك ط
    ذ ئ ء ؤ ر ى ة و ز ظ أ إ
typing-more =
    آ ٱ ـ ، ؛ ؟ « »
    پ چ ژ ڤ گ ک ی
    ٠ ١ ٢ ٣ ٤ ٥ ٦ ٧ ٨ ٩
typing-letters-tab = أ ب
typing-more-tab = آ ؟
typing-letters-label = الحروف
typing-more-label = حروف أخرى
typing-latin-label = حروف لاتينية
typing-signs-label = أرقام ورموز
typing-left = المؤشر لليسار
typing-right = المؤشر لليمين
typing-shift = Shift
typing-space = مسافة
typing-erase = مسح
