# Machine-made from the English file of this name.

plate-rounds = { $count } tur kazandı
plate-target = hedefi: { $name }
fight-blocked = { $count } blok
fight-out = Elendi
fight-left = Ayrıldı
fight-get-ready = Hazır ol
style-pip = Acelesi yok, kimseye zararı da
style-nib = Önce ateş eder, sonra nişan alır
style-vega = Sakindir, hep karşılık verir
style-bram = Yavaştır, lideri küreye boğmayı sever
style-lyra = Hızlıdır, en boş alanı kovalar
style-orrin = Şaşmaz, zayıfın işini bitirir
