# Machine-made from the English file of this name.

editor-tool-paint = Pintar
editor-tool-mirror = Espelho
editor-tool-erase = Apagar
editor-tool-move = Mover
editor-tool-line = Linha
editor-tool-arc = Arco
editor-tool-select = Marcar
editor-turn = Girar
editor-copy = Copiar
editor-flip = Virar
editor-undo = Desfaz
editor-redo = Refaz
editor-twin = Simetria
editor-place-grid = Grade
editor-place-neighbour = Vizinho
editor-place-free = Livre
editor-place = Colocar: { $way }
editor-placement = Colocação
editor-test-play = Testar
editor-solution = Solução
editor-save = Salvar
editor-level = Fase
editor-pack = Pacote
editor-level-settings = Opções da fase
editor-palette = Orbes e peças
editor-chosen = Escolhido
editor-star = estrela ({ $color })
editor-wheel-clockwise = roda horária
editor-wheel-anticlockwise = roda anti-horária
editor-unsaved = Não salvo
editor-imported = Importado
editor-new-pack = Novo pacote
editor-suggested-par = par sugerido { $par }
editor-try-par = tente par { $par }
editor-read-in-part = A fase { $level } só foi lida em parte, { $error }
editor-no-orbs = Pinte alguns orbes
editor-no-colors = Pinte um orbe colorido
editor-unplayable = Não dá para jogar
editor-searching = Buscando solução…
editor-no-solution = Nenhuma solução achada
editor-winnable = { $count ->
    [one] Vitória em { $count } tiro
   *[other] Vitória em { $count } tiros
}
editor-marked-outside = { $count } fora
editor-marked-need-free-landing = { $count ->
    [one] { $count } exige encaixe Livre
   *[other] { $count } exigem encaixe Livre
}
editor-marked-past-anchors = { $count } além das 64 âncoras
editor-marked-long-queue = { $count } fila longa demais
editor-marked-queue-and-limit = { $count } fila com limite
editor-marked-bare = { $count } sem segurar nada
editor-marked-too-low = { $count ->
    [one] { $count } baixo demais
   *[other] { $count } baixos demais
}
editor-marked-floating = { $count } flutuando
editor-marked-overlapping = { $count ->
    [one] { $count } sobreposto
   *[other] { $count } sobrepostos
}
editor-key-paints = { $key } pinta
editor-key-erases = { $key } apaga
editor-key-sets-the-bend = { $key } fixa a curva
editor-key-selects = { $key } seleciona
editor-key-puts-down = { $key } solta
editor-key-picks-up = { $key } pega
editor-key-sets-a-corner = { $key } fixa um canto
editor-key-ends-it = { $key } termina
editor-key-begins-one = { $key } começa
editor-keys-color = { $keys } cor
editor-key-leaves-field = { $key } vai aos botões
editor-help-paint = Clique ou arraste para pintar. O botão direito apaga.
editor-help-erase = Clique ou arraste para apagar.
editor-help-move = Arraste um orbe, um espelho ou a ponta dele.
editor-help-mirror = Arraste para criar um espelho. Clique para um rebatedor.
editor-help-line = Arraste para traçar uma linha de orbes.
editor-help-bend = Mova para curvar o arco e clique.
editor-help-arc = Arraste de uma ponta do arco à outra.
editor-help-selection = Arraste, escolha uma cor ou use Girar, Copiar ou Virar.
editor-help-select = Arraste uma moldura em volta de orbes e espelhos.
editor-help-keyboard = Clique no campo ou aperte { $key } em uma ferramenta para ter um cursor.
editor-help-pad = Aperte { $key } em uma ferramenta para ter um cursor.
editor-done = Pronto
editor-name = Nome
editor-level-name = Nome da fase
editor-tip = Dica
editor-ask-tip = Uma dica para quem jogar
editor-no-tip = Nenhuma
editor-field = Campo
editor-width = Largura
editor-height = Altura
editor-radius = Raio do orbe
editor-shots = Tiros
editor-shot-limit = Máx. de tiros
editor-no-shot-limit = Nenhum
editor-queue = Fila
editor-no-queue = Sorteio
editor-ask-queue-pieces = Os orbes em ordem, como em R G B R. Um prisma é ?, uma supernova N e uma pedra X.
editor-lost-after = É preciso vencer até o tiro { $count }.
editor-unlimited-shots = Não há limite de tiros.
editor-rules = Regras
editor-landing = Encaixe
editor-landing-free = Livre
editor-landing-grid = Grade
editor-ceiling-pace = Ritmo do teto
editor-ceiling-still = Parado
editor-ceiling-stays = O teto fica onde está.
editor-ceiling-every-shot = Ele desce a cada tiro.
editor-ceiling-every = { $count ->
    [one] Ele desce a cada tiro.
   *[other] Ele desce a cada { $count } tiros.
}
editor-seed = Semente
editor-par = Par
editor-par-auto = Auto
editor-use-suggested-par = Usar o par sugerido, { $par }
editor-remove-marked = Remover os assinalados
editor-pack-name = Nome do pacote
editor-levels = Fases
editor-add = Nova
editor-move-earlier = Adiantar
editor-move-later = Atrasar
editor-from-picture = Fase de uma imagem…
editor-file = Arquivo
editor-open = Abrir
editor-save-copy = Salvar cópia em minhas fases
editor-save-writes = Salvar grava em { $path }
editor-page = Página
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Par { $par }
editor-being-checked = Verificando…
editor-casual-wins = o bot casual vence { $percent }%
editor-unsaved-work = Trabalho não salvo
editor-my-levels = Minhas fases
editor-no-packs = Os pacotes que você salvar aparecem aqui.
editor-offer = Isto não foi salvo da última vez.
editor-not-now = Agora não
editor-offer-kept = Fica guardado em Pacote › Abrir.
editor-draft-unread = { $error }. O arquivo fica como está.
editor-restore = Restaurar
editor-discard = Descartar
editor-ask-discard = Descartar este trabalho?
editor-ask-discard-detail = Não será possível recuperá-lo.
editor-reminder = O editor tem trabalho não salvo da última vez.
editor-other-work = Há mais trabalho não salvo em Pacote › Abrir.
editor-work-kept = Seu trabalho não salvo fica em Pacote › Abrir.
editor-ask-lose = Perder o que não foi salvo?
editor-ask-lose-detail = Não é possível guardar um rascunho: { $cause }.
editor-lose = Perder
editor-draft-overfull = não tem fases, ou tem mais fases, orbes ou espelhos do que cabe em um pacote
editor-draft-in-use = está aberto em outra instância do Orbfall
editor-saved = Salvo como { $path }.
editor-saved-unwon = Salvo como { $path }. Nenhum jeito de vencer esta fase foi encontrado.
editor-saved-searching = Salvo como { $path }. A busca por um jeito de vencer esta fase continua.
editor-draft-only = Guardado só como rascunho. Fase { $level }: { $cause }.
editor-not-saved = Não foi salvo. Fase { $level }: { $cause }.
editor-ask-replace = Substituir o arquivo?
editor-ask-replace-detail = Algo alterou este arquivo desde que você o abriu. Salvar substitui essas alterações.
editor-replace = Substituir
editor-save-failed = Não foi possível salvar { $error }. Seu trabalho continua aqui.
editor-pack-too-large = o pacote é grande demais: o limite é { $limit } MiB
editor-read-only = o arquivo é somente leitura
editor-cannot-play = Ainda não dá para jogar: { $cause }.
editor-not-a-number = Nada mudou: “{ $typed }” não é um número válido para “{ $setting }”.
editor-queue-too-long = { $count ->
    [one] Nada mudou: uma fila comporta no máximo { $count } orbe.
   *[other] Nada mudou: uma fila comporta no máximo { $count } orbes.
}
editor-not-changed = Nada mudou: { $cause }.
editor-nothing-selected = não há nada selecionado
editor-no-room-to-turn = não há espaço para girar
editor-no-room-to-flip = não há espaço para virar
editor-no-room-to-copy = não há espaço livre para uma cópia
editor-copy-too-many = com a cópia, a fase teria orbes ou espelhos demais
editor-picture-pack-full = Nenhuma fase foi criada com a imagem: o pacote está cheio.
editor-picture-failed = Nenhuma fase foi criada com { $error }.
editor-picture-transparent = a imagem é toda transparente
editor-picture-too-thin = nada na imagem é grosso o bastante para preencher um orbe
