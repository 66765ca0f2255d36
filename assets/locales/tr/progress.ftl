# Machine-made from the English file of this name.

play-thinking = Düşünüyor…
play-stop-searching = Arıyor… İptal
hint-no-win = İpucu buradan kazanmanın bir yolunu bulamıyor.
hint-undo = İpucu buradan kazanmanın bir yolunu bulamıyor. { $count } atışı geri alırsan bir yol var.

loss-more-orbs-left = { $count } küre kaldı.

store-other-game-shelved = Otomatik kayıtta başka yerden gelen bir oyun vardı. Kayıtlar altında saklandı: { $game }

settings-your-data = Verilerin
settings-your-data-about = Dışa aktarma ilerlemeni, oyunlarını, bölümlerini, temalarını ve ayarlarını tek dosyada toplar. İçe aktarma böyle bir dosyayı buradakilere ekler, hiçbir şeyin üzerine yazmaz.
export = Dışa aktar
import = İçe aktar
import-button = İçe aktar…
export-working = Dışa aktarılıyor…
export-ready = Dışa aktarma tamamlandı
export-ready-detail = Dosya: { $path }. Bunu diğer bilgisayarda içe aktar.
export-failed = Dışa aktarılamadı. { $fault }
export-too-large = { $files } dosya ya da { $most } MiB sınırını aşıyor
import-nothing-there = bu ne dışa aktarılmış bir dosya ne de bir Orbfall veri klasörü
import-ask = İçe aktarılsın mı?
import-ask-detail = { $name } içindeki ilerleme, oyunlar, bölümler ve temalar seninkilere eklenir. Buradaki hiçbir şeyin üzerine yazılmaz.
import-working = İçe aktarılıyor…
import-failed = İçe aktarılamadı. { $fault }
import-progress = İlerleme birleştirildi.
import-settings = Ayarlar alındı.
import-files = { $count } dosya eklendi.
import-nothing-new = Hepsi zaten buradaydı.
