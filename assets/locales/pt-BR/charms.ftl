# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, se { $conditions }: { $effects }.
charm-and = { $first } e { $second }
charm-then = { $first } e depois { $second }
charm-every = Primeiro carrega, e age em um a cada { $count } tiros assim.

charm-when-hits = No impacto
charm-when-lands = Ao pousar
charm-when-pops = Após combinar
charm-when-falls = Quando orbes caem
charm-when-turns = Após o giro de uma roda ou pivô
charm-when-settles = No fim do tiro

charm-if-bounces = { $count ->
    [one] rebateu
   *[other] rebateu { $count } vezes ou mais
}
charm-if-straight = não rebateu
charm-if-off-mirror = rebateu em um espelho
charm-if-color = foi um tiro { $color }
charm-if-meets-ceiling = acertou o teto
charm-if-meets-floor = voltou ao chão
charm-if-meets-stone = acertou uma pedra
charm-if-meets-anchor = acertou um pino, roda ou pivô
charm-if-meets-star = acertou uma estrela
charm-if-meets-own-color = acertou a própria cor
charm-if-meets-other-color = acertou outra cor
charm-if-touches = { $count ->
    [one] toca um orbe
   *[other] toca { $count } orbes ou mais
}
charm-if-among = { $count ->
    [one] toca uma cor
   *[other] toca { $count } cores ou mais
}
charm-if-at-wall = toca uma parede
charm-if-popped = { $count ->
    [one] algum orbe estourou
   *[other] { $count } ou mais estouraram
}
charm-if-dropped = { $count ->
    [one] algum orbe caiu
   *[other] { $count } ou mais caíram
}
charm-if-missed = nada estourou nem caiu
charm-if-turned = um cacho girou { $degrees }° ou mais
charm-if-rode = pegou carona

charm-a-prism = um prisma
charm-a-nova = uma supernova
charm-a-stone = uma pedra
charm-pierces = { $count ->
    [one] perfura um orbe
   *[other] perfura até { $count } orbes
}
charm-rebounds = rebate
charm-tunnels = passa para o vão logo atrás
charm-becomes = vira { $piece }
charm-blends = assume a cor que acertou
charm-trades = troca de lugar com o orbe que acertou
charm-paints = { $reach ->
    [1] pinta os orbes vizinhos com sua cor
    [one] pinta com sua cor num raio de { $reach } orbe
   *[other] pinta com sua cor num raio de { $reach } orbes
}
charm-twins = um gêmeo sai para o outro lado, sem amuletos
charm-splits = saem mais dois, a { $degrees }° para cada lado, sem amuletos
charm-spins = gira { $degrees }° a roda ou o pivô em que pousa
charm-blasts = { $reach ->
    [1] explode os orbes vizinhos
    [one] explode tudo num raio de { $reach } orbe
   *[other] explode tudo num raio de { $reach } orbes
}
charm-sweeps = { $reach ->
    [one] varre sua linha, { $reach } orbe para cada lado
   *[other] varre sua linha, { $reach } orbes para cada lado
}
charm-cracks = { $count ->
    [one] quebra uma pedra em contato
   *[other] quebra até { $count } pedras em contato
}
charm-unpins = { $reach ->
    [1] quebra pinos, rodas e pivôs vizinhos
    [one] quebra pinos, rodas e pivôs num raio de { $reach } orbe
   *[other] quebra pinos, rodas e pivôs num raio de { $reach } orbes
}
charm-bursts = quebra os orbes em volta da combinação
charm-spreads = { $reach ->
    [1] quebra os orbes da mesma cor junto à combinação
    [one] quebra tudo da mesma cor num raio de { $reach } orbe
   *[other] quebra tudo da mesma cor num raio de { $reach } orbes
}
charm-leaves = deixa { $piece } no lugar
charm-strikes = { $count ->
    [one] um orbe em queda quebra o de baixo
   *[other] até { $count } orbes em queda quebram o de baixo
}
charm-returns = { $count ->
    [one] um orbe caído volta para combinar
   *[other] até { $count } orbes caídos voltam para combinar
}
charm-rams = o cacho quebra o que atingir
charm-loads = o próximo orbe vira { $piece }
charm-shots-given = { $count ->
    [one] você ganha um tiro
   *[other] você ganha { $count } tiros
}
charm-shots-taken = { $count ->
    [one] você perde um tiro
   *[other] você perde { $count } tiros
}

charm-fault = amuleto `{ $id }`: { $cause }
charm-fault-no-id = seu `id` precisa de uma letra ou um dígito
charm-fault-same-id = um amuleto anterior já tem este `id`
charm-fault-too-long = seu `{ $field }` é longo demais: o limite é { $most } letras
charm-fault-no-effects = ele não faz nada: `then` precisa de um efeito
charm-fault-too-many-words = `if` e `then` aceitam no máximo { $most } palavras cada
charm-fault-every-twice = ele tem `Every` duas vezes
charm-fault-moment = `{ $word }` não pode agir em `{ $moment }`, só em: { $moments }
charm-warning-never = `{ $word }` nunca vale em `{ $moment }`, então o amuleto nunca age
charm-fault-count = é preciso um número inteiro de { $least } a { $most }
charm-fault-reach = o alcance vai de 0 a { $most } raios de orbe
read-unknown-charm = esse amuleto não existe: { $cause }
read-only-charms = o pacote tem amuletos, mas nenhuma fase onde usá-los
read-too-many-charms = o pacote tem amuletos demais: o limite é { $most }
read-needs-version-3 = para usar `{ $word }` aqui, ponha `version: 3` no início do pacote
fault-too-many-charms = a fase tem amuletos demais: o limite é { $most }

charms-title = Amuletos
charms-about = Cada um age uma vez por tiro, nesta ordem. Ele acende quando sua mira o ativaria.
charms-charging = { $count ->
    [one] Carrega com mais um tiro assim.
   *[other] Carrega com mais { $count } tiros assim.
}
charms-charged = Carregado.
speech-charms = Amuletos: { $charms }.
speech-charms-key = { $key } diz o que eles fazem.
speech-wakes = ativa { $charms }
speech-woke = ativou { $charms }

editor-choose-charms = Escolher amuletos
editor-charms-given = Esta fase tem { $count } de no máximo { $most }.
editor-charm-order = Ordem de ação
editor-raise-charm = Adiantar { $name }
editor-remove-charm = Remover { $name }
editor-own-charms = Escreva os seus no arquivo do pacote. Eles aparecem aqui quando você o salva.
editor-reloaded = O arquivo mudou e foi lido de novo.
editor-add-to-queue = Adicionar à fila: { $piece }
editor-shorten-queue = Remover o último orbe da fila

name-rainbow-bank = Tabela Arco-Íris
name-double-bank = Tabela Dupla
name-wet-paint = Tinta Fresca
name-glass-cutter = Corta-Vidro
name-trick-shot = Tiro de Mestre
name-echo = Eco
name-shock-wave = Onda de Choque
name-ivy = Hera
name-scythe = Foice
name-powder-horn = Chifre de Pólvora
name-needle = Agulha
name-harpoon = Arpão
name-chameleon = Camaleão
name-changeling = Gato por Lebre
name-gemini = Gêmeos
name-trident = Tridente
name-mole = Toupeira
name-high-note = Nota Aguda
name-keystone = Pedra Angular
name-cuckoo = Cuco
name-peacemaker = Pacificador
name-wedge = Cunha
name-second-wind = Novo Fôlego
name-green-brush = Pincel Verde
name-ember = Brasa
name-blue-arrow = Flecha Azul
name-sunbeam = Raio de Sol
name-lightning = Relâmpago
name-firecracker = Bombinha
name-fossil = Fóssil
name-dewdrop = Gota de Orvalho
name-thunderhead = Trovoada
name-chisel = Cinzel
name-ghost = Fantasma
name-flint = Pederneira
name-tremor = Tremor
name-skipping-stone = Pedra Saltitante
name-burning-glass = Lente Ardente
name-quicksilver = Mercúrio
name-silver-lining = Fio de Prata
name-trampoline = Cama Elástica
name-crank = Manivela
name-stowaway = Clandestino
name-dynamo = Dínamo
name-crowbar = Pé de Cabra
name-hailstorm = Granizo
name-swallows = Andorinhas
name-chain-reaction = Reação em Cadeia
name-windfall = Caiu do Céu
name-meteor = Meteoro
name-landslide = Avalanche
name-sledgehammer = Marreta
name-gorgon = Górgona
charm-chains = cada orbe caído que possa completar um grupo voa até ele, assim como os que caírem depois
charms-everyone = Para todos
