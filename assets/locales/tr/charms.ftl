# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, { $conditions }: { $effects }.
charm-and = { $first } ve { $second }
charm-then = { $first }, sonra { $second }
charm-every = Önce dolar, böyle her { $count } atışta bir çalışır.

charm-when-hits = Temas anında
charm-when-lands = Yerleşince
charm-when-pops = Eşleşmeden sonra
charm-when-falls = Küreler düşünce
charm-when-turns = Çark ya da mil dönünce
charm-when-settles = Atış biterken

charm-if-bounces = { $count ->
    [one] sektiyse
   *[other] en az { $count } kez sektiyse
}
charm-if-straight = sekmediyse
charm-if-off-mirror = aynadan sektiyse
charm-if-color = { $color } olarak atıldıysa
charm-if-meets-ceiling = tavana çarptıysa
charm-if-meets-floor = tabana döndüyse
charm-if-meets-stone = taşa çarptıysa
charm-if-meets-anchor = çivi, çark ya da mile çarptıysa
charm-if-meets-star = yıldıza çarptıysa
charm-if-meets-own-color = kendi rengine çarptıysa
charm-if-meets-other-color = başka renge çarptıysa
charm-if-touches = { $count ->
    [one] bir küreye değiyorsa
   *[other] en az { $count } küreye değiyorsa
}
charm-if-among = { $count ->
    [one] bir renge değiyorsa
   *[other] en az { $count } renge değiyorsa
}
charm-if-at-wall = duvara değiyorsa
charm-if-popped = { $count ->
    [one] patlayan olduysa
   *[other] en az { $count } küre patladıysa
}
charm-if-dropped = { $count ->
    [one] düşen olduysa
   *[other] en az { $count } küre düştüyse
}
charm-if-missed = patlayan ya da düşen olmadıysa
charm-if-turned = bir salkım en az { $degrees }° döndüyse
charm-if-rode = atış da döndüyse

charm-a-prism = prizma
charm-a-nova = nova
charm-a-stone = taş

charm-pierces = { $count ->
    [one] bir küreyi delip geçer
   *[other] en çok { $count } küreyi delip geçer
}
charm-rebounds = geri seker
charm-tunnels = arkadaki boşluğa süzülür
charm-becomes = { $piece } olur
charm-blends = çarptığı rengi alır
charm-trades = çarptığı küreyle yer değiştirir
charm-paints = { $reach ->
    [one] yanındaki küreleri kendi rengine boyar
   *[other] { $reach } küre uzağa kadar kendi rengine boyar
}
charm-twins = öbür yana tılsımsız bir ikizi atılır
charm-splits = iki yana { $degrees }° açıyla tılsımsız birer küre daha atılır
charm-spins = konduğu çark ya da mil { $degrees }° döner
charm-blasts = { $reach ->
    [one] yanındaki küreleri uçurur
   *[other] { $reach } küre uzağa kadar her şeyi uçurur
}
charm-sweeps = sırasını iki yana { $reach } küre boyunca temizler
charm-cracks = { $count ->
    [one] değen bir taş kırılır
   *[other] değen en çok { $count } taş kırılır
}
charm-unpins = { $reach ->
    [one] yanındaki çivi, çark ve miller kırılır
   *[other] { $reach } küre uzağa kadar çivi, çark ve miller kırılır
}
charm-bursts = eşleşmenin çevresindeki küreler kırılır
charm-spreads = { $reach ->
    [one] eşleşmenin yanındaki aynı renk küreler kırılır
   *[other] { $reach } küre uzağa kadar aynı renk küreler kırılır
}
charm-leaves = eşleşme geride bir { $piece } bırakır
charm-strikes = { $count ->
    [one] düşen bir küre altındakini kırar
   *[other] düşen en çok { $count } küre altındakini kırar
}
charm-returns = { $count ->
    [one] düşen bir küre geri uçup eşleşir
   *[other] düşen en çok { $count } küre geri uçup eşleşir
}
charm-rams = salkım çarptığını kırar
charm-loads = sıradaki küre { $piece } olur
charm-shots-given = { $count } atış kazanırsın
charm-shots-taken = { $count } atış kaybedersin

charm-fault = `{ $id }` tılsımı: { $cause }
charm-fault-no-id = `id` bir harf ya da rakam içermeli
charm-fault-same-id = önceki bir tılsımda da bu `id` var
charm-fault-too-long = `{ $field }` çok uzun: sınır { $most } harf
charm-fault-no-effects = hiçbir şey yapmıyor: `then` için bir etki gerekiyor
charm-fault-too-many-words = `if` ve `then` ayrı ayrı en çok { $most } sözcük alır
charm-fault-every-twice = `Every` iki kez geçiyor
charm-fault-moment = `{ $word }`, `{ $moment }` anında çalışamaz; yalnızca şu anlarda çalışır: { $moments }
charm-warning-never = `{ $word }`, `{ $moment }` anında hiç sağlanmaz, bu yüzden tılsım hiç çalışmaz
charm-fault-count = buraya { $least } ile { $most } arası bir tam sayı gerekiyor
charm-fault-reach = erim 0 ile { $most } küre yarıçapı arasında olur
read-unknown-charm = böyle bir tılsım yok: { $cause }
read-only-charms = pakette tılsım var ama oynanacak bölüm yok
read-too-many-charms = pakette çok fazla tılsım var: sınır { $most }
read-needs-version-3 = burada `{ $word }` kullanmak için paketin başına `version: 3` yaz
fault-too-many-charms = bölümde çok fazla tılsım var: sınır { $most }

charms-title = Tılsımlar
charms-about = Her biri atış başına bir kez, bu sırayla çalışır. Nişanın hangisini uyandıracaksa o parlar.
charms-charging = Böyle { $count } atış daha yapınca dolar.
charms-charged = Doldu.

speech-charms = Tılsımlar: { $charms }.
speech-charms-key = { $key } ne yaptıklarını söyler.
speech-wakes = { $charms } uyanır
speech-woke = { $charms } uyandı

editor-choose-charms = Tılsım seç
editor-charms-given = Bu bölümde { $count } tane var; sınır { $most }.
editor-charm-order = Çalışma sırası
editor-raise-charm = Öne al: { $name }
editor-remove-charm = Kaldır: { $name }
editor-own-charms = Kendi tılsımlarını paketin dosyasına yaz. Kaydettiğinde burada görünürler.
editor-reloaded = Dosya değişti ve yeniden okundu.
editor-add-to-queue = Kuyruğa ekle: { $piece }
editor-shorten-queue = Kuyruğun son küresini kaldır

name-rainbow-bank = Gökkuşağı Bandı
name-double-bank = Çifte Bant
name-wet-paint = Taze Boya
name-glass-cutter = Cam Elması
name-trick-shot = Cambaz Atışı
name-echo = Yankı
name-shock-wave = Şok Dalgası
name-ivy = Sarmaşık
name-scythe = Tırpan
name-powder-horn = Barutluk
name-needle = İğne
name-harpoon = Zıpkın
name-chameleon = Bukalemun
name-changeling = Değiş Tokuş
name-gemini = İkizler
name-trident = Üçlü Mızrak
name-mole = Köstebek
name-high-note = Tiz Nota
name-keystone = Kilit Taşı
name-cuckoo = Guguk Kuşu
name-peacemaker = Arabulucu
name-wedge = Kama
name-second-wind = Taze Soluk
name-green-brush = Yeşil Fırça
name-ember = Kor
name-blue-arrow = Mavi Ok
name-sunbeam = Gün Işığı
name-lightning = Şimşek
name-firecracker = Çatapat
name-fossil = Fosil
name-dewdrop = Çiy Damlası
name-thunderhead = Fırtına Bulutu
name-chisel = Keski
name-ghost = Hayalet
name-flint = Çakmak Taşı
name-tremor = Sarsıntı
name-skipping-stone = Seken Taş
name-burning-glass = Yakıcı Mercek
name-quicksilver = Cıva
name-silver-lining = Umut Işığı
name-trampoline = Trambolin
name-crank = Çevirme Kolu
name-stowaway = Kaçak Yolcu
name-dynamo = Dinamo
name-crowbar = Levye
name-hailstorm = Dolu
name-swallows = Kırlangıçlar
name-chain-reaction = Zincirleme Tepki
name-windfall = Talih Kuşu
name-meteor = Göktaşı
name-landslide = Heyelan
name-sledgehammer = Balyoz
name-gorgon = Gorgon
charm-chains = düşen her küre, tamamlayabileceği bir eşleşme varsa oraya uçar; ardından düşenler de öyle
charms-everyone = Herkes
