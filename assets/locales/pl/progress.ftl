# Machine-made from the English file of this name.

play-thinking = Myślę…
play-stop-searching = Szukam… Anuluj
hint-no-win = Podpowiedź nie znajduje stąd drogi do wygranej.
hint-undo = { $count ->
    [one] Podpowiedź nie znajduje stąd drogi do wygranej. Cofnij { $count } strzał, a się znajdzie.
    [few] Podpowiedź nie znajduje stąd drogi do wygranej. Cofnij { $count } strzały, a się znajdzie.
    [many] Podpowiedź nie znajduje stąd drogi do wygranej. Cofnij { $count } strzałów, a się znajdzie.
   *[other] Podpowiedź nie znajduje stąd drogi do wygranej. Cofnij { $count } strzałów, a się znajdzie.
}

loss-more-orbs-left = { $count ->
    [one] Została { $count } kula.
    [few] Zostały { $count } kule.
    [many] Zostało { $count } kul.
   *[other] Zostało { $count } kul.
}

store-other-game-shelved = W autozapisie była gra z innego miejsca. Zachowano ją w „Zapisanych grach”: { $game }

settings-your-data = Twoje dane
settings-your-data-about = Eksport zapisuje twoje postępy, gry, poziomy, skórki i opcje w jednym pliku. Import dodaje taki plik do tego, co już tu jest, i niczego nie zastępuje.
export = Eksport
import = Importuj
import-button = Import…
export-working = Eksportowanie…
export-ready = Eksport jest gotowy
export-ready-detail = Plik to { $path }. Zaimportuj go na drugim komputerze.
export-failed = Nie udało się wyeksportować. { $fault }
export-too-large = przekroczono limit { $files } plików lub { $most } MiB
import-nothing-there = to nie jest ani plik eksportu, ani folder danych Orbfall
import-ask = Zaimportować te dane?
import-ask-detail = Postępy, gry, poziomy i skórki z { $name } zostaną dodane do twoich. Nic tutaj nie zostanie zastąpione.
import-working = Importowanie…
import-failed = Nie udało się zaimportować. { $fault }
import-progress = Połączono postępy.
import-settings = Przejęto opcje.
import-files = { $count ->
    [one] Dodano { $count } plik.
    [few] Dodano { $count } pliki.
    [many] Dodano { $count } plików.
   *[other] Dodano { $count } plików.
}
import-nothing-new = Wszystko już tu było.
