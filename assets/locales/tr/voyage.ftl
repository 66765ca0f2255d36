# Machine-made from the English file of this name.

menu-more = Diğer
menu-logbook = Gözlem defteri
door-expedition = Her sefer bambaşka
door-voyage = Yedi dünyayı aydınlat

count-moons = { $count } / { $all } ay
lesson-moons-text = Par ile kazanırsan üç ay, bilinen en az atışla kazanırsan bir taç alırsın. Süre yok, pencereyi kapatınca da hiçbir şey kaybolmaz.
records-voyage-moons = Yolculuk ayları
records-classic-moons = Klasik ayları
records-crowns = Taçlar
ending-all-moons = { $all } ayın hepsi senin. Oynadığın için teşekkürler.
ending-some-moons = { $earned } ay topladın, { $left } tanesi hâlâ gökte bekliyor. Oynadığın için teşekkürler.
best-win = Rekor: { $win }
crown = Taç
crown-in = { $count } atışta bitirene taç
crown-matched = Taç senin! Daha kısa bir çözüm bilinmiyor.
crown-beaten = Bilinen en iyi sonucu geçtin: { $count } atıştı!

win-feats = Hünerler
win-count = ({ $count })
lesson-feats = Aklını kullan
lesson-feats-text = Banttan atışlar, salınımlar, zincirler ve büyük düşüşler atışın tüm puanını katlar. Bölümlerde önce en az atışa, sonra puana bakılır.

settings-bold-symbols = Belirgin renk simgeleri
settings-lamp = Renk lambası

constellation-key = Anahtar
cabinet-wants = Açmak için { $count } ay daha topla

story-1-opens = Biri yıldızlarımı cama hapsetmiş. Başlayalım mı?
story-1-ends = İşte havalandı! Kuyruğu olduğunu unutmuşum. Bir gün Sefer’e çıkarsan bunu yanına al.
story-2-opens = Taş patlamaz. Neyse ki novalar patlar.
story-2-ends = On bir yıl önce dönmesi gerekiyordu. Yüzüne vurmayacağım. Geçerken bunu düşürdü.
story-3-opens = Usulca yürü. Burada her şey bir çiviye bakıyor.
story-3-ends = Yalnız geceleri açılır, benim gibi. Bunu köklerin arasında buldum.
story-4-opens = Şu yakışıklı baykuş benim. Yanından geçir.
story-4-ends = Onca ayna var, o hâlâ aya uçuyor. Sana bir şey bırakmış.
story-5-opens = Her şey döner dolaşır, yine gelir. Sen bekle.
story-5-ends = Dinle: bütün gök tik tak ediyor. Bak, bir de parça arttı. Hep bir tane artar.
story-6-opens = Her atışı iyi tart. Gök mutlaka tartacak.
story-6-ends = Sonunda dengede, tüyü tüyüne. Tüy de benim, bu arada. Bunu hak ettin.
story-7-opens = Kendi bilmecelerim. Sonuncuyu hiç çözemedim.
story-7-ends = Demek böyle yapılıyormuş. Anahtar sende kalsın. Kilitleyecek bir şeyim kalmadı.
passage-gift = Sefer için açıldı

name-the-cabinet = Nadire Kabinesi
name-odd-earrings = Uyumsuz Küpeler
name-a-fired-nova-bursts-a-prism = Atılan nova infilak eder, prizma her renge uyar, taş ise yerinde kalır.
name-jewelled-egg = Mücevherli Yumurta
name-charms-bend-the-rules-this-one = Tılsımlar kuralları esnetir. Bu tılsım taşın içinden geçip ilk boşluğa varır.
name-homing-doves = Posta Güvercinleri
name-serpent = Yılan
name-leyden-jar = Leyden Şişesi
name-seahorses = Denizatları
name-a-fired-prism-pops-each-colour = Atılan prizma, değdiği her rengi patlatır.
name-skeleton-key = Maymuncuk
name-beanstalk = Fasulye Sırığı
name-peacock = Tavus Kuşu
name-pinocchio = Pinokyo
name-metronome = Metronom
name-a-nova-that-swings-into-any = Salınıp herhangi bir küreye değen nova ateşlenir.
name-airship = Zeplin
