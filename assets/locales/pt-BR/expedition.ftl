# Machine-made from the English file of this name.

menu-expedition = Expedição
outfit-about = Seis céus, uma só reserva de tiros. Escolha seus campos, junte amuletos e vença seis rivais.
outfit-set-out = Partir
outfit-new-run = Nova rota
outfit-grade = Grau
outfit-first-grade = Sem desvantagens.
outfit-earlier-grades = E tudo dos graus anteriores.
outfit-next-grade = Uma vitória abre o próximo grau.
outfit-farthest = Recorde: { $count } de { $all } campos
outfit-won = Grau vencido
outfit-packs = Extras de pacotes
outfit-packs-about = { $packs }. Uma rota com extras tem placar à parte e não tem código.
outfit-code = Usar código
outfit-code-title = Código de uma rota
code-unreadable = Um código tem seis letras e dígitos, como 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] Você começa com { $count } tiro a menos.
   *[other] Você começa com { $count } tiros a menos.
}
hardship-less-back = { $count ->
    [one] Cada vitória dá { $count } tiro a menos.
   *[other] Cada vitória dá { $count } tiros a menos.
}
hardship-harder-boards = Os campos são mais difíceis.
hardship-more-colors = Os campos têm uma cor a mais.
hardship-ceiling = { $count ->
    [one] O teto desce após { $count } tiro.
   *[other] O teto desce a cada { $count } tiros.
}
hardship-quicker-rivals = Os rivais agem mais cedo.
hardship-fewer-boards = O campo mais fácil não é oferecido.
hardship-fewer-charms = Há um amuleto a menos para escolher.

run-title = Expedição: { $sky } · { $keeper }
run-grade = Grau { $grade }
run-with-packs = com pacotes
run-place = Céu { $sky } · Campo { $board }
run-sky = Céu { $sky } de { $count }
run-stage = Etapa { $stage } de { $count }
run-shots-left = { $count ->
    [one] Resta { $count } tiro
   *[other] Restam { $count } tiros
}
run-most-shots = / { $count }
run-satchel = Bolsa
run-satchel-holds = Bolsa: { $orbs }
run-satchel-key = { $key } carrega um orbe da bolsa.
run-reward = Se vencer
run-last-shot = Último tiro!
run-lesson-supply = Liberte todas as estrelas. Estes tiros são para a rota inteira, e cada vitória devolve alguns.
run-lesson-charms = Um amuleto acende quando sua mira o ativaria. Aproveite: isso poupa tiros.
run-lesson-satchel = Carregue um orbe da bolsa quando um só tiro puder render muito. Dá para guardá-lo de volta.
run-lesson-boards = Um campo mais difícil gasta mais tiros e rende mais.
run-lesson-choose-charm = Um amuleto dura a rota inteira. Procure os que se ativam com o mesmo tipo de tiro.

choose-board = Escolha o próximo campo
choose-charm = Escolha um amuleto
choose-give-up = Sem espaço. Qual amuleto dá lugar a “{ $charm }”?
choose-face = Enfrentar { $name }
choose-won = { $count ->
    [one] { $name }, vitória em { $count } tiro: { $reward }
   *[other] { $name }, vitória em { $count } tiros: { $reward }
}
choice-replace = Trocar “{ $held }” por “{ $new }”
choice-decline = { $count ->
    [one] Nenhum: +{ $count } tiro
   *[other] Nenhum: +{ $count } tiros
}
offer-gentle = Fácil
offer-fair = Puxado
offer-hard = Difícil
offer-stars = { $count ->
    [one] { $count } estrela
   *[other] { $count } estrelas
}
offer-stages = { $count ->
    [one] { $count } etapa
   *[other] { $count } etapas
}
offer-ceiling = { $count ->
    [one] Teto desce: { $count } tiro
   *[other] Teto desce: { $count } tiros
}
offer-shots = { $count ->
    [one] +{ $count } tiro
   *[other] +{ $count } tiros
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } tiro por etapa
   *[other] +{ $count } tiros por etapa
}
prize-charm = Um amuleto
prize-orb = Bolsa: { $piece }

trick-dusts = { $count ->
    [one] Após { $count } tiro, Pip polvilha os orbes marcados com outra cor. Elimine-os antes.
   *[other] A cada { $count } tiros, Pip polvilha os orbes marcados com outra cor. Elimine-os antes.
}
trick-flings = { $count ->
    [one] Após { $count } tiro, Nib arremessa mais orbes pelas faixas marcadas.
   *[other] A cada { $count } tiros, Nib arremessa mais orbes pelas faixas marcadas.
}
trick-steals = { $count ->
    [one] Após { $count } tiro, Vega leva a estrela marcada mais para cima. Liberte-a antes.
   *[other] A cada { $count } tiros, Vega leva a estrela marcada mais para cima. Liberte-a antes.
}
trick-petrifies = { $count ->
    [one] Após { $count } tiro, Bram transforma em pedra os orbes marcados, e os anteriores voltam a ser vidro.
   *[other] A cada { $count } tiros, Bram transforma em pedra os orbes marcados, e os anteriores voltam a ser vidro.
}
trick-wraps = { $count ->
    [one] Após { $count } tiro, Lyra enrola mais orbes em volta de uma estrela. Liberte-a antes.
   *[other] A cada { $count } tiros, Lyra enrola mais orbes em volta de uma estrela. Liberte-a antes.
}
trick-winds = { $count ->
    [one] Após { $count } tiro, Orrin baixa o teto uma linha, e as rodas giram quatro vezes mais.
   *[other] A cada { $count } tiros, Orrin baixa o teto uma linha, e as rodas giram quatro vezes mais.
}
trick-foiled = Plano frustrado!
trick-acts-in = { $count ->
    [one] { $name } age em { $count } tiro.
   *[other] { $name } age em { $count } tiros.
}
trick-played = { $name } agiu.
trick-marks-at = Primeira marca: { $bearing }.
pip-greets = Ah! Que luzinhas lindas. Só queria encostar nelas um pouquinho…
pip-yields = Foi tão bonito. Fica com isto, achei dentro de um abajur.
pip-gloats = Ai, puxa. Fui eu que fiz isso?
nib-greets = Pega! E esse! E mais esse! Tá pegando, né?
nib-yields = De novo, de novo! Não? Então toma. Eu ia tacar mesmo.
nib-gloats = Ganhei! A gente tava brincando de quê?
vega-greets = Que bela estrela. Seria uma pena se ela fosse parar em outro lugar.
vega-yields = Você me pegou. Leve um dos meus. Só não pergunte de quem era.
vega-gloats = Perdeu alguma coisa?
bram-greets = Vidro quebra. Pedra espera.
bram-yields = Hum. Braço bom. Desenterrei isto. É seu.
bram-gloats = Avisei. Pedra espera.
lyra-greets = Permito que me veja brincar com minhas estrelas. Ficar com elas, jamais.
lyra-yields = Eu já tinha enjoado delas mesmo.
lyra-gloats = Volte, sim, quando eu quiser outra soneca.
orrin-greets = O céu fecha à meia-noite. Seu atraso é de onze tiros.
orrin-yields = Um erro nos meus cálculos. Que encantador. O céu é seu.
orrin-gloats = Precisamente como calculado. Boa noite.

end-won = Os céus são seus
end-lost-shots = A reserva acabou
end-lost-room = O céu se fechou
end-boards = { $count } de { $all } campos
end-best-shot = Melhor tiro
end-best-shot-orbs = { $count ->
    [one] { $count } orbe de uma vez
   *[other] { $count } orbes de uma vez
}
end-unlocked = Desbloqueado
end-grade-opened = Grau { $grade } aberto
end-next-unlock = A desbloquear
end-code = Código { $code }
end-code-copied = O código foi copiado. Quem o usar joga a mesma rota.
end-again = De novo
end-change-keeper = Guardiões
playback-next-board = Próx. campo

collection-title = Coleção
collection-found = Amuletos achados: { $count } de { $all }
collection-locked = Bloqueado
collection-not-found = Ainda não achado
collection-may-be-offered = Pode aparecer em qualquer rota.
deed-banks = { $count ->
    [one] Combine com { $count } tiro de tabela em uma rota.
   *[other] Combine com { $count } tiros de tabela em uma rota.
}
deed-ricochets = { $count ->
    [one] Combine { $count } vez com ricochete no espelho em uma rota.
   *[other] Combine { $count } vezes com ricochete no espelho em uma rota.
}
deed-swings = { $count ->
    [one] Combine com o balanço de um cacho { $count } vez em uma rota.
   *[other] Combine com o balanço de um cacho { $count } vezes em uma rota.
}
deed-chains = { $count ->
    [one] Detone uma supernova com outra { $count } vez em uma rota.
   *[other] Detone uma supernova com outra { $count } vezes em uma rota.
}
deed-foils = { $count ->
    [one] Elimine as marcas de um rival antes que ele aja, { $count } vez em uma rota.
   *[other] Elimine as marcas de um rival antes que ele aja, { $count } vezes em uma rota.
}
deed-rival = Vença { $name }.
deed-biggest-drop = { $count ->
    [one] Derrube { $count } orbe de uma vez em uma rota.
   *[other] Derrube { $count } orbes de uma vez em uma rota.
}
deed-biggest-shot = { $count ->
    [one] Elimine { $count } orbe com um só tiro em uma rota.
   *[other] Elimine { $count } orbes com um só tiro em uma rota.
}
deed-longest-run = { $count ->
    [one] Estoure algo com { $count } tiro seguido em um campo de uma rota.
   *[other] Estoure algo com { $count } tiros seguidos em um campo de uma rota.
}

expedition-fault-too-many = há itens demais em `{ $field }`: o limite é { $most }
expedition-fault-keeper = guardião { $id }: { $cause }
expedition-fault-id = cada guardião precisa de um `id` próprio
part-fault-field = um módulo exige `radius: 20`, encaixe Livre (Free) e um campo com 720 de altura e 160, 240, 280 ou 560 de largura
part-fault-large = um módulo tem no máximo { $orbs } orbes, { $fittings } âncoras e { $fittings } espelhos
part-fault-low = um módulo deve ficar acima de y = { $y }, a menos que tenha 560 de largura e fique todo abaixo disso
part-fault-no-star = um módulo precisa de uma estrela

move-needs-number = é preciso o número de uma opção, como em `pick 2`
move-needs-slot = é preciso um espaço da bolsa, de 1 a 3, como em `use 1`
move-forced = em uma rota só se atiram os orbes recebidos
run-move-unplayable = não é possível fazer a jogada { $number }, `{ $word }`: { $cause }
run-move-nothing-to-pick = há um campo em jogo, então não há o que escolher
run-move-must-pick = a rota espera `pick` com um número de 1 a { $count }
run-move-empty-slot = esse espaço da bolsa está vazio

name-totem = Totem
name-keyhole = Buraco da Fechadura
name-pagoda = Templo Chinês
name-honeycomb = Favo de Mel
name-citadel = Cidadela
name-grapes = Uvas
name-chandelier = Lustre
name-crown = Coroa
name-weeping-willow = Salgueiro-Chorão
name-aqueduct = Aqueduto
name-curtain = Cortina
name-rope-ladder = Escada de Corda
name-dewdrops = Gotas de Orvalho
name-necklace = Colar
name-kite = Pipa
name-festoon = Festão
name-powder-store = Paiol
name-cherry-bomb = Cereja-Bomba
name-powder-tower = Torre da Pólvora
name-viaduct = Viaduto
name-bumper-gate = Portal de Rebotes
name-gutters = Calhas
name-weathervane = Galo dos Ventos
name-buckler = Broquel
name-censer = Incensário
name-aisle = Corredor
name-mine = Mina Explosiva
name-sentry-boxes = Guaritas
name-mirror-hall = Casa dos Espelhos
name-treadmill = Roda sem Fim
name-chimney = Chaminé
name-candlestick = Castiçal
name-louvres = Venezianas
name-terraces = Terraços
name-plumb-bob = Prumo
name-wind-chime = Sino dos Ventos
name-three-bells = Três Sinos
name-scales = Balança
name-anchor = Âncora
name-mobile = Móbile
name-trapezes = Trapézios
name-great-balance = Grande Balança
name-hanging-gardens = Jardins Suspensos
name-two-cogs = Duas Engrenagens
name-water-wheel = Roda-d’Água
name-orrery = Planetário
name-catherine-wheel = Roda de Fogo
name-mill-race = Canal do Moinho
name-clockwork = Relojoaria
name-cascade = Cascata
name-grand-carousel = Grande Carrossel

name-mine-cart = Carrinho de Mina
name-honey-raid = Assalto ao Mel
name-the-quarry = A Pedreira
name-the-keep = O Torreão
name-fishbowl = Aquário
name-mouse-on-a-string = Rato no Barbante
name-balls-of-yarn = Novelos de Lã
name-cat-s-cradle = Cama de Gato
name-the-lyre = A Lira
name-vesper-bell = Sino das Vésperas
name-night-flight = Voo Noturno
name-the-roost = O Poleiro
name-great-bat = Grande Morcego
name-tin-face = Cara de Lata
name-sand-engine = Máquina de Areia
name-cuckoo-clock = Relógio Cuco
name-the-great-engine = A Grande Máquina
name-candle-flame = Chama de Vela
name-woolly-jumper = Blusa de Lã
name-porch-light = Luz da Varanda
name-great-moth = Grande Mariposa
name-hen-house = Galinheiro
name-bushy-tail = Cauda Felpuda
name-the-den = A Toca
name-fox-and-grapes = A Raposa e as Uvas

name-tawny = Canela
name-never-straight-when-a-wall-will = Reto pra quê, se tem parede?
name-barnaby = Barnabé
name-if-it-turns-ride-it = Se gira, pegue carona.
name-frost = Geada
name-one-line-clean-through = Uma linha, de ponta a ponta.
name-tuft = Topete
name-stand-well-back = Sai de perto!
