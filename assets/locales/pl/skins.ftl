# Machine-made from the English file of this name.

name-observatory = Obserwatorium
name-orchard = Sad
name-pixel = Piksele
name-high-contrast = Wysoki kontrast
name-the-orbfall-project = Projekt Orbfall
skins-title = Skórki
skins-advice = Każdy obrazek z kulkami może być skórką. Otwórz go lub upuść na to okno.
skins-in-use = W użyciu
skins-layout = Kule: { $layout }.
skins-warning = Uwaga: { $warning }.
skins-swap-advice = By zamienić dwie, przeciągnij jedną na drugą lub naciśnij obie.
skins-swap-with = Wybrano: { $color }. Z którą zamienić?
skins-orb-built-in = domyślna
skins-orb-recoloured = barwiona
skins-orb-frames = { $count ->
    [one] { $count } klatka
    [few] { $count } klatki
    [many] { $count } klatek
   *[other] { $count } klatek
}
skins-initial-red = C
skins-initial-yellow = Ż
skins-initial-green = Z
skins-initial-blue = N
skins-initial-teal = T
skins-initial-purple = F
skins-initial-white = B
skins-initial-orange = P
skin-notice-new = Nowa skórka: { $remark }. W „Skórkach” widać, która kula jest która.
skin-notice-fault = { $fault }. Skórka pozostaje bez zmian.
skin-notice-faults = { $fault } (i jeszcze { $count }). Skórka pozostaje bez zmian.
skin-of-pack-missing = Ten pakiet powstał dla skórki „{ $name }”, której nie zainstalowano.
skin-photograph-title = Użyć jako tła?
skin-photograph-detail = W { $name } nie znaleziono sprite’ów. Obraz może być tłem kopii obecnej skórki.
skin-photograph-use = Użyj
skin-photograph-made = Nową skórkę znajdziesz w „Skórkach”.
skin-photograph-failed = Nie udało się utworzyć skórki: { $cause }
skin-layout-mips = arkusz mipmap { $sizes } px
skin-layout-strip = pasek komórek po { $side } px, skalowanych do { $sizes } px
skin-layout-by-colours = { $layout }, dobrane według kolorów
skin-layout-described = opisane w { $file }
skin-layout-tagged = opisane tagami
skin-layout-stated = podane w skin.ron
skin-layout-found = { $count ->
    [one] { $digits } sprite rozpoznany po kształcie
    [few] { $digits } sprite’y rozpoznane po kształcie
    [many] { $digits } sprite’ów rozpoznanych po kształcie
   *[other] { $digits } sprite’ów rozpoznanych po kształcie
}
skin-layout-files = { $count ->
    [one] { $count } plik, w każdym jeden sprite
    [few] { $count } pliki, w każdym jeden sprite
    [many] { $count } plików, w każdym jeden sprite
   *[other] { $count } plików, w każdym jeden sprite
}
skin-warning-alike = { $one } i { $other } wyglądają podobnie
skin-warning-order = kule chyba nie są w kolejności: czerwony, żółty, zielony, niebieski, turkusowy, fioletowy, biały, pomarańczowy
skin-warning-roomy = kule wypełniają tylko { $percent }% komórek, więc nie będzie widać, że się stykają
skin-warning-description-unused = nie użyto { $file }: { $cause }
skin-warning-frames-cut = { $count ->
    [one] animacja pokazuje tylko { $count } pierwszą klatkę
    [few] animacja pokazuje tylko { $count } pierwsze klatki
    [many] animacja pokazuje tylko { $count } pierwszych klatek
   *[other] animacja pokazuje tylko { $count } pierwszych klatek
}
skin-warning-shapes-unused = { $count ->
    [one] pominięto { $digits } kształt o innym rozmiarze lub formie
    [few] pominięto { $digits } kształty o innym rozmiarze lub formie
    [many] pominięto { $digits } kształtów o innym rozmiarze lub formie
   *[other] pominięto { $digits } kształtów o innym rozmiarze lub formie
}
skin-warning-sprites-unused = { $count ->
    [one] pominięto { $digits } sprite: na każdy kolor przypada jeden
    [few] pominięto { $digits } sprite’y: na każdy kolor przypada jeden
    [many] pominięto { $digits } sprite’ów: na każdy kolor przypada jeden
   *[other] pominięto { $digits } sprite’ów: na każdy kolor przypada jeden
}
skin-cannot-decode = nie można zdekodować skórki
skin-too-many-files = { $count ->
    [one] skórka może mieć najwyżej { $count } plik
    [few] skórka może mieć najwyżej { $count } pliki
    [many] skórka może mieć najwyżej { $count } plików
   *[other] skórka może mieć najwyżej { $count } plików
}
skin-file-damaged = plik jest uszkodzony
skin-file-not-built-in = nie jest wbudowany
skin-folder-empty = Nie ma takiego pliku, a w folderze brak obrazów
skin-path-leaves = ta ścieżka wychodzi poza folder skórki
skin-bad-colour = `{ $text }` nie jest kolorem w rodzaju #FF8800
skin-bad-world = `{ $text }` nie jest światem: są światy od voyage-1 do voyage-7 i od classic-1 do classic-5
skin-bad-order = kolejność wymienia każdy z ośmiu kolorów raz
skin-sprite-without-file = sprite { $name } nie ma `file`
skin-font-damaged = czcionka jest uszkodzona albo nie jest w formacie TrueType ani OpenType
skin-image-damaged = obraz jest uszkodzony, niekompletny albo nie jest plikiem PNG, BMP, JPEG, GIF, WebP ani Aseprite ({ $cause })
skin-image-no-frames = nie ma klatek
skin-image-not-parsed = nie można go przetworzyć
skin-image-too-large = obraz ma { $width } x { $height }: limit to 8192 px na bok
skin-image-is-svg = to rysunek SVG: wyeksportuj go do PNG i użyj tego pliku
skin-animation-too-large = animacja jest za duża: limity to 256 klatek i łącznie 8192 x 8192 px
skin-too-many-frames = klatek jest za dużo: razem mogą zajmować najwyżej 8192 x 8192 px
skin-too-many-sprites = obraz ma ponad 1024 sprite’y
skin-rectangle-outside = prostokąt { $rectangle } nie mieści się w obrazie { $width } x { $height }
skin-not-in-cells = obraz ma { $width } x { $height } i nie jest ani arkuszem mipmap, ani paskiem siedmiu lub ośmiu kwadratowych komórek
skin-no-sprite = w tym obrazie { $width } x { $height } nie znaleziono sprite’ów: { $cause }
skin-no-sprite-photograph = nie ma przezroczystości, a jego cztery rogi różnią się kolorem
skin-no-sprite-empty = jest pusty lub jednobarwny
skin-no-sprite-shapes = żaden z jego kształtów nie jest okrągły ani kwadratowy
skin-sound-cut-short = dźwięk jest ucięty
skin-sound-no-rate = dźwięk nie ma częstotliwości próbkowania
skin-sound-damaged = dźwięk jest uszkodzony, niekompletny albo nie jest w formacie Ogg Vorbis, WAV, MP3 ani FLAC
skin-sound-empty = dźwięk jest pusty lub uszkodzony
skin-sound-too-long = dźwięk jest za długi: limit dla efektu to 10 sekund
skin-music-empty = muzyka jest pusta lub uszkodzona
bundle-installed-skins = { $count ->
    [one] Zainstalowano { $count } skórkę.
    [few] Zainstalowano { $count } skórki.
    [many] Zainstalowano { $count } skórek.
   *[other] Zainstalowano { $count } skórek.
}
bundle-installed-packs = { $count ->
    [one] Zainstalowano { $count } pakiet poziomów.
    [few] Zainstalowano { $count } pakiety poziomów.
    [many] Zainstalowano { $count } pakietów poziomów.
   *[other] Zainstalowano { $count } pakietów poziomów.
}
bundle-installed-both = Zainstalowano { $skins ->
    [one] { $skins } skórkę
    [few] { $skins } skórki
    [many] { $skins } skórek
   *[other] { $skins } skórek
} i { $packs ->
    [one] { $packs } pakiet
    [few] { $packs } pakiety
    [many] { $packs } pakietów
   *[other] { $packs } pakietów
} poziomów.
bundle-installed-already = Ta paczka jest już zainstalowana.
bundle-not-installed = { $fault }. Niczego nie zainstalowano.
bundle-not-made = Nie udało się utworzyć paczki: { $fault }.
bundle-ready = Gotowe do wysłania
bundle-ready-detail = Wyślij ten plik każdemu, kto ma Orbfall: { $path }
bundle-contents = Pliki w środku: { $count }
bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = to nie jest plik zip albo jest uszkodzony ({ $cause })
bundle-too-many = za dużo plików: limit paczki to 2000
bundle-too-large = za duży rozmiar: limit paczki to 256 MiB po rozpakowaniu
bundle-same-names = dwa pliki w środku mają tę samą nazwę
bundle-name-twice = dwa pliki mają tę nazwę
bundle-path-leaves = ta ścieżka wychodzi poza folder paczki
bundle-holds-link = paczka nie może zawierać dowiązania
bundle-holds-nothing = nie zawiera ani skórki, ani pakietu poziomów
bundle-cannot-install = nie można umieścić w { $folder }: { $cause }
bundle-second-skin = paczka mieści tylko jedną skórkę, a ta jest druga
bundle-wrong-kind = to nie jest ani skórka, ani pakiet poziomów
bundle-bad-name = tej nazwy nie da się rozpakować w każdym systemie
bundle-metadata-stuck = nie można usunąć metadanych z tego pliku; zapisz go ponownie w innym programie
skin-image-tilemap = warstwa „{ $layer }” to mapa kafelków, której nie da się odczytać: zmień ją w zwykłą warstwę lub wyeksportuj PNG
skin-warning-no-orb = pominięto { $name }, bo to nie kula
skin-warning-faint = pominięto { $name }, bo obraz jest pusty lub zbyt blady
skin-warning-file-unused = { $name } nie jest w użyciu
skin-warning-doubt = to przypuszczenie może być błędne, bo { $why }
skin-doubt-left-out = większości obrazu nie udało się pociąć na sprite’y
skin-doubt-too-many = sprite’ów jest więcej niż kolorów
skin-no-orb-in-folder = na żadnym z obrazów nie ma kuli
skin-manifest-is-txt = plik nazywa się skin.ron.txt. Zmień nazwę na skin.ron
skin-gone = Skórki „{ $name }” już nie ma, więc wróciła domyślna.
bundle-names-not-unicode = nazwy w tym zipie nie są w Unicode. Spakuj go ponownie przez „Wyślij”, 7-Zip lub nowsze narzędzie
bundle-files-unused = Nieużywane: { $files }.
