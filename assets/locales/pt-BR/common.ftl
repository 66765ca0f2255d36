# Machine-made from the English file of this name.
#
# Glossary. The player is "você".
# orb orbe; shot tiro; pop estourar; drop cair, queda; blast explodir; ceiling teto; field campo; cluster cacho
# level fase; pack pacote; bundle kit; Voyage Jornada; par par; riddle enigma; skin tema; replay replay; pad controle
# save jogo salvo; match partida; queue fila; row linha; hint dica; host anfitrião; computer CPU; Free and Grid landing encaixe Livre, Grade
# colours vermelho, amarelo, verde, azul, turquesa, roxo, branco, laranja
# star estrela; stone pedra; prism prisma; nova supernova; pin pino; wheel roda; pivot pivô; mirror espelho; bumper rebatedor; anchor âncora

language-name = Português (Brasil)
language-name-in-english = Brazilian Portuguese
back = Voltar
cancel = Cancelar
close = Fechar
ok = OK
quit = Sair
delete = Excluir
rename = Renomear
share = Enviar
show-folder = Ver pasta
open-file = Abrir…
on = Sim
off = Não
percent = { $number }%
place-of = { $place } de { $count }
step-less = { $label }: menos
step-more = { $label }: mais
count-shots = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
count-orbs = { $count ->
    [one] { $count } orbe
   *[other] { $count } orbes
}
count-levels = { $count ->
    [one] { $count } fase
   *[other] { $count } fases
}
color-red = vermelho
color-yellow = amarelo
color-green = verde
color-blue = azul
color-teal = turquesa
color-purple = roxo
color-white = branco
color-orange = laranja
piece-star = estrela
piece-stone = pedra
piece-prism = prisma
piece-nova = supernova
piece-pin = pino
piece-wheel = roda
piece-pivot = pivô
piece-mirror = espelho
dialog-full = Cabem no máximo { $most } caracteres.
