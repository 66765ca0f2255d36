# Machine-made from the English file of this name.
#
# Glossary. The player is "sen". No suffix is put on a variable.
# orb küre; shot atış; pop patlatmak; drop düşürmek; blast havaya uçurmak; ceiling tavan; field alan; cluster salkım
# level bölüm; pack paket; bundle set; Voyage Yolculuk; par par; riddle bilmece; skin tema; replay tekrar; pad kol
# save kayıt; match maç; round tur; queue kuyruk; row sıra; hint ipucu; host kurucu; Free and Grid landing yerleşme Serbest, Izgara
# colours kırmızı, sarı, yeşil, mavi, turkuaz, mor, beyaz, turuncu
# star yıldız; stone taş; prism prizma; nova nova; pin çivi; wheel çark; pivot mil; mirror ayna; bumper tampon; anchor dayanak

language-name = Türkçe
language-name-in-english = Turkish
back = Geri
cancel = İptal
close = Kapat
ok = Tamam
quit = Çık
delete = Sil
rename = Adlandır
share = Paylaş
show-folder = Klasörü aç
open-file = Aç…
on = Açık
off = Kapalı
percent = %{ $number }
place-of = { $place } / { $count }
step-less = { $label }: azalt
step-more = { $label }: artır
count-shots = { $count } atış
count-orbs = { $count } küre
count-levels = { $count } bölüm
color-red = kırmızı
color-yellow = sarı
color-green = yeşil
color-blue = mavi
color-teal = turkuaz
color-purple = mor
color-white = beyaz
color-orange = turuncu
piece-star = yıldız
piece-stone = taş
piece-prism = prizma
piece-nova = nova
piece-pin = çivi
piece-wheel = çark
piece-pivot = mil
piece-mirror = ayna
dialog-full = En çok { $most } karakter alır.
