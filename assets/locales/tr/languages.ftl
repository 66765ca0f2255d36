# Machine-made from the English file of this name.

language-title = Dil
language-system = Sistem dili
language-machine-made = Çeviriler makine çevirisidir. Birini düzeltmek ya da kendininkini eklemek için oyunun locales klasörüne Fluent dosyaları içeren bir klasör koy.
language-unknown = “{ $tag }” için çeviri yok, bu yüzden oyun İngilizce.
language-no-font = Kurulu yazı tiplerinde { $language } harfleri yok. Noto Sans gibi bir yazı tipi kurup dili yeniden seç.
translation-mistake = { $file }: satır { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (ve { $count } tane daha)
translation-file-count = { $folder }: çeviri, 1 ila { $most } .ftl dosyası içeren bir klasördür
translation-syntax = bu Fluent değil ({ $cause })
translation-encoding = bu ne UTF-8 metni ne de bayt sırası imli UTF-16
translation-too-deep = ayraçlar çok fazla iç içe
translation-long-message = bu ileti çok uzun
translation-long-number = bu sayı çok uzun
translation-unknown-message = oyunda { $id } diye bir ileti yok
translation-twice = { $id } bu dosyada zaten var
translation-unknown-variable = { $id } iletisinde ${ $name } değişkeni yok
translation-unknown-reference = { $name } diye bir ileti ya da terim yok; değişkenler $ ile başlar
translation-function = { $name } diye bir işlev yok; oyun sayıları ve tarihleri kendi biçimlendirir
