# Machine-made from the English file of this name.

menu-more = Mais
menu-logbook = Diário de bordo
door-expedition = Sempre uma nova rota
door-voyage = Ilumine sete mundos

count-moons = { $all ->
    [one] { $count } de { $all } lua
   *[other] { $count } de { $all } luas
}
lesson-moons-text = Vença no par para ganhar três luas, e com o mínimo de tiros conhecido para uma coroa. Não há relógio, e nada se perde ao fechar a janela.
records-voyage-moons = Luas da Jornada
records-classic-moons = Luas do Clássico
records-crowns = Coroas
ending-all-moons = Todas as { $all } luas são suas. Obrigado por jogar.
ending-some-moons = { $left ->
    [one] Você tem { $earned } luas, e ainda resta { $left } por aí. Obrigado por jogar.
   *[other] Você tem { $earned } luas, e ainda restam { $left } por aí. Obrigado por jogar.
}
best-win = Recorde: { $win }
crown = Coroa
crown-in = { $count ->
    [one] Uma coroa por { $count } tiro
   *[other] Uma coroa por { $count } tiros
}
crown-matched = Uma coroa! Não se conhece vitória mais curta.
crown-beaten = { $count ->
    [one] Você superou a melhor marca conhecida, de { $count } tiro!
   *[other] Você superou a melhor marca conhecida, de { $count } tiros!
}

win-feats = Proezas
win-count = ({ $count })
lesson-feats = Use a cabeça
lesson-feats-text = Tabelas, balanços, cadeias e quedas livres multiplicam todos os pontos de um tiro. Em cada fase, vale primeiro usar menos tiros, e depois os pontos.

settings-bold-symbols = Símbolos de cor mais fortes
settings-lamp = Lâmpada de cor

constellation-key = A Chave
cabinet-wants = { $count ->
    [one] Abre com mais { $count } lua
   *[other] Abre com mais { $count } luas
}

story-1-opens = Alguém pôs minhas estrelas em vidro. Vamos?
story-1-ends = Lá vai ela! Eu tinha esquecido que ela tinha rabiola. Leve isto, caso um dia saia em Expedição.
story-2-opens = Pedra não estoura. Por sorte, supernova sim.
story-2-ends = Era para ter voltado há onze anos. Não vou tocar no assunto. Deixou cair isto ao passar.
story-3-opens = Pise de leve. Aqui tudo está por um pino.
story-3-ends = Só se abre à noite, como eu. Achei isto entre as raízes.
story-4-opens = Aquela coruja elegante sou eu. Mire ao lado.
story-4-ends = Tantos espelhos, e ela ainda voa para a lua. Deixou uma coisa para você.
story-5-opens = Tudo dá a volta e retorna. É só esperar.
story-5-ends = Escute: o céu inteiro faz tique-taque. E veja, sobrou uma peça. Sempre sobra uma.
story-6-opens = Pese cada tiro. O céu com certeza vai pesar.
story-6-ends = Enfim em equilíbrio, por uma pena. Minha, aliás. Você mereceu isto.
story-7-opens = Meus próprios enigmas. Nunca resolvi o último.
story-7-ends = Então é assim que se faz. Fique com a chave. Não tenho mais nada para trancar.
passage-gift = Desbloqueado para a Expedição

name-the-cabinet = O Gabinete
name-odd-earrings = Brincos Trocados
name-a-fired-nova-bursts-a-prism = Uma supernova atirada explode, um prisma vale qualquer cor e uma pedra fica.
name-jewelled-egg = Ovo de Joias
name-charms-bend-the-rules-this-one = Amuletos mudam as regras. Este atravessa a pedra até o próximo vão.
name-homing-doves = Pombos-Correio
name-serpent = Serpente
name-leyden-jar = Garrafa de Leiden
name-seahorses = Cavalos-Marinhos
name-a-fired-prism-pops-each-colour = Um prisma atirado estoura cada cor que toca.
name-skeleton-key = Chave Mestra
name-beanstalk = Pé de Feijão
name-peacock = Pavão
name-pinocchio = Pinóquio
name-metronome = Metrônomo
name-a-nova-that-swings-into-any = Uma supernova que balança até qualquer orbe detona.
name-airship = Dirigível
