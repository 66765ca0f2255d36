# Machine-made from the English file of this name.

joining-title = Razem
joining-voyage = Wyprawa razem
joining-endless = Bez końca razem
joining-versus-about = Od dwóch do czterech osób, do dwóch wygranych rund. Duże zbicia i strącenia ślą kule rywalowi.
joining-voyage-about = Dwa działa na jednej planszy, przez poziomy Wyprawy.
joining-endless-about = Dwa działa na jednej planszy, dopóki dacie radę.
joining-start = Start
joining-network = Przez sieć
joining-host = Załóż
joining-join = Dołącz
joining-sit = Zajmij miejsce
joining-sit-click = Kliknij tutaj
joining-sit-pad = { $button } na padzie
joining-full = Wszystkie miejsca zajęte
joining-free = Wolne miejsce
joining-add-computer = Dodaj komputer
joining-leave = Wyjdź
joining-remove = Usuń
joining-you = Ty
joining-hands-all = Klawisze, mysz, pad
joining-hands-left = Lewe klawisze
joining-hands-right = Prawe klawisze
joining-hands-mouse = Mysz
joining-hands-pad = Pad { $number }
joining-unplugged = Odłączony
joining-aim = Celuj
joining-novice = Nowicjusz
joining-adept = Adept
joining-master = Mistrz
joining-computer-of = Gracz { $number }: komputer
joining-handicap-of = Gracz { $number }: handicap
joining-leave-of = Gracz { $number }: wyjdź
joining-remove-of = Gracz { $number }: usuń
joining-add-computer-of = Gracz { $number }: dodaj komputer
joining-no-handicap = Bez handicapu
joining-handicap-effect = { $shots ->
    [one] Nowy rząd co { $shots } strzał. Przyjmuje { $percent }% każdego ataku.
    [few] Nowy rząd co { $shots } strzały. Przyjmuje { $percent }% każdego ataku.
    [many] Nowy rząd co { $shots } strzałów. Przyjmuje { $percent }% każdego ataku.
   *[other] Nowy rząd co { $shots } strzałów. Przyjmuje { $percent }% każdego ataku.
}
action-target = Cel
action-split-target = Lewy gracz: cel
prompt-middle-click = Środkowy klik
joining-pad-unplugged = Odłączono: { $name }.
joining-nameless-pad-unplugged = Odłączono pada.
joining-pad-needed = Pad gracza { $number } jest odłączony. Podłącz dowolnego pada.
joining-pad-needed-keys = Pad gracza { $number } jest odłączony. Do jego powrotu działają klawisze { $keys }.
joining-pad-needed-mouse = Pad gracza { $number } jest odłączony. Do jego powrotu zastępuje go mysz.
