## The Mods page

mods-title = Modlar
mods-none = Henüz bir şey kurulmadı.
mods-advice = Bir modu ya da yeni sürümünü kurmak için zip dosyasını aç ya da bu pencereye bırak.
mods-new = Yeni mod
mods-ask-name = Modun adı ne?
mods-translation = Çeviri
mods-words = Metinler
mods-charms = Tılsımlar
mods-skins = { $count } tema
mods-findings = Sorunlar
mods-use-skin = Temasını kullan
mods-edit = Düzenle
mods-remove = Kaldır
mods-ask-remove = Kaldırılsın mı?
mods-ask-remove-detail = “{ $name }”, “removed” klasörüne taşınır. İlerlemen korunur.
mods-removed = Artık şurada: { $path }

## Making a mod

mods-name = Ad
mods-release = Sürüm
mods-author = Yazar
mods-licence = Lisans
mods-about = Açıklama
mods-cover = Kapak…
mods-add = Ekle: { $name }
mods-new-skin = Yeni tema
mods-variant = { $name } varyantı
mods-packs = Bölüm paketleri
mods-new-pack = Yeni paket
mods-ask-pack-name = Paketin adı ne?
mods-make-campaign = Kampanya yap
mods-opening = Açılış
mods-locks = Kilitler
mods-done = Bitti
mod-not-changed = Hiçbir şey değişmedi: { $cause }.
mod-cannot-change = bu dosya buradan değiştirilemez, bir metin düzenleyicide değiştir
editor-study = Yolculuk’tan öğren

## Installing

mod-installed = { $name } kuruldu.
mod-updated = Güncellendi: { $name }. İlerlemen korunur.
bundle-installed-words = Çevirileri kuruldu.
mod-bad-id = “{ $id }” kimlik olamaz. "deep-sea" gibi, en çok { $most } küçük harf, rakam, - ve _ kullan
mod-no-name = modun bir adı olmalı
mod-long-text = “{ $start }” diye başlayan metin { $most } karakterden uzun
mod-file-is-txt = bunun adı mod.ron olmalı. Adındaki .txt ekini sil
mod-file-unused = bu dosya kullanılmıyor
mod-message-missing = locales/en içinde { $id } iletisi yok
mod-second = bir sette tek mod olur, bu ise ikincisi
mod-goes-alone = mod sette tek başına olur. Diğer parçaları onun klasörüne koy
mod-folder-unreadable = içindeki bir dosya okunamıyor ya da setin 2.000 dosya ve 256 MiB sınırı aşılıyor
skin-base-missing = “{ $name }” temasını belirtiyor, ama bu tema ne yanında ne de kurulu
skin-base-circle = temel aldığı temalar döngü oluşturuyor ya da { $most } temayı aşıyor
skin-too-many-takes = { $name } sesinin dosyaları { $most } sınırını aşıyor

## Campaigns

campaign-title = Kampanya
campaign-coop-about = Tek alanda iki top, bir modun kampanya bölümleri boyunca.
campaign-world-opened = { $name } açıldı!
campaign-world-won = Bu dünyanın bütün yıldızları parlıyor.
campaign-world-count = bir kampanyada 1 ile { $most } arası dünya olmalı ve her biri bir pakettir
campaign-world-fault = { $pack } dünyası: { $cause }
campaign-pack-misplaced = başka dünyanın kullanmadığı, en çok üç klasör derinde bir paket olmalı
campaign-too-many-levels = bir dünyada en çok { $most } bölüm olur
campaign-stars = her bölümü ({ $count }) için, x ve y değeri 0 ile 100 arasında bir yıldız gerekir
campaign-lines = çizgileri 0 ile { $last } arasındaki yıldızları birleştirir ve en çok { $most } çizgi olur
campaign-moons-last = “moons” alanı olan bir dünyadan sonra geliyor, bu yüzden ona da bu alan gerekir
campaign-too-many-moons = açılamaz, çünkü önceki dünyalar { $most } ay veriyor

## Mixing skins

mix-title = Karışım
mix-is-on = Karışım ✓
mix-orbs = Küreler
mix-scenery = Manzara
mix-interface = Arayüz
mix-sounds = Sesler
mix-music = Müzik
mix-about = Her parça başka bir temadan gelebilir. Paylaş, hepsini emeği geçenlerin adlarıyla gönderir.
mix-reset = Tek tema

## The showroom

showroom-title = Vitrin
showroom-field = Alan
showroom-play-all = Tüm sesleri çal
showroom-music = Müzik ve gök

## Saying which sprite of a sheet is which orb

pointing-title = Sprite’ları göster
pointing-why = Oyun bu sayfadan emin değil: { $why }.
pointing-advice = Bir sprite’a tıkla ya da çevresine dikdörtgen çiz. Sonra karşılığı olan küreye ya da parçaya bas.
pointing-chosen = { $count ->
    [one] { $count } sprite seçili. Karşılığına bas ya da kareleri için başkalarına tıkla.
   *[other] { $count } kare seçili. Karşılığına bas.
}
pointing-sprite = Sprite
pointing-columns = Sütunlar
pointing-rows = Sıralar
pointing-zoom = Büyütme
pointing-picture = Resim
pointing-save = Kaydet
pointing-clear = Tümünü sil
pointing-saved = Yerleşim skin.ron içine kaydedildi.
