# Machine-made from the English file of this name.

joining-title = En grupo
joining-voyage = Travesía coop.
joining-endless = Sin fin coop.
joining-versus-about = De dos a cuatro jugadores; gana quien logre dos rondas. Las grandes jugadas envían orbes a un rival.
joining-voyage-about = Dos cañones en un tablero, por los niveles de la Travesía.
joining-endless-about = Dos cañones en un tablero, mientras ambos aguanten.
joining-start = Jugar
joining-network = En red
joining-host = Crear
joining-join = Unirse
joining-sit = Toma asiento
joining-sit-click = Haz clic aquí
joining-sit-pad = { $button } en un mando
joining-full = No quedan puestos
joining-free = Puesto libre
joining-add-computer = Añadir CPU
joining-leave = Salir
joining-remove = Quitar
joining-you = Tú
joining-hands-all = Teclas, ratón o mando
joining-hands-left = Teclas izquierdas
joining-hands-right = Teclas derechas
joining-hands-mouse = Ratón
joining-hands-pad = Mando { $number }
joining-unplugged = Desconectado
joining-aim = Apuntar
joining-novice = Aprendiz
joining-adept = Hábil
joining-master = As
joining-computer-of = Jugador { $number }: CPU
joining-handicap-of = Jugador { $number }: hándicap
joining-leave-of = Jugador { $number }: salir
joining-remove-of = Jugador { $number }: quitar
joining-add-computer-of = Jugador { $number }: añadir CPU
joining-no-handicap = Sin hándicap
joining-handicap-effect = { $shots ->
    [one] Nueva fila cada tiro. Recibe el { $percent } % de cada ataque.
   *[other] Nueva fila cada { $shots } tiros. Recibe el { $percent } % de cada ataque.
}
action-target = Blanco
action-split-target = Jugador izq.: blanco
prompt-middle-click = Clic central
joining-pad-unplugged = Se desconectó { $name }.
joining-nameless-pad-unplugged = Se desconectó el mando.
joining-pad-needed = El mando del jugador { $number } está desconectado. Conecta cualquier mando.
joining-pad-needed-keys = El mando del jugador { $number } está desconectado. Hasta que vuelva, sus teclas son { $keys }.
joining-pad-needed-mouse = El mando del jugador { $number } está desconectado. Hasta que vuelva, usará el ratón.
