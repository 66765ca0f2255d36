# Machine-made from the English file of this name.

joining-title = Em grupo
joining-voyage = Jornada co-op
joining-endless = Sem fim co-op
joining-versus-about = De dois a quatro jogadores; vence quem levar duas rodadas. Grandes jogadas mandam orbes a um rival.
joining-voyage-about = Dois canhões em um só campo, pelas fases da Jornada.
joining-endless-about = Dois canhões em um só campo, enquanto vocês aguentarem.
joining-start = Jogar
joining-network = Em rede
joining-host = Criar
joining-join = Entrar
joining-sit = Pegue uma vaga
joining-sit-click = Clique aqui
joining-sit-pad = { $button } no controle
joining-full = Não há mais vagas
joining-free = Vaga livre
joining-add-computer = Adicionar CPU
joining-leave = Sair
joining-remove = Remover
joining-you = Você
joining-hands-all = Teclas, mouse, controle
joining-hands-left = Teclas da esquerda
joining-hands-right = Teclas da direita
joining-hands-mouse = Mouse
joining-hands-pad = Controle { $number }
joining-unplugged = Desconectado
joining-aim = Mirar
joining-novice = Aprendiz
joining-adept = Craque
joining-master = Mestre
joining-computer-of = Jogador { $number }: CPU
joining-handicap-of = Jogador { $number }: handicap
joining-leave-of = Jogador { $number }: sair
joining-remove-of = Jogador { $number }: remover
joining-add-computer-of = Jogador { $number }: adicionar CPU
joining-no-handicap = Sem handicap
joining-handicap-effect = { $shots ->
    [one] Nova linha a cada tiro. Recebe { $percent }% de cada ataque.
   *[other] Nova linha a cada { $shots } tiros. Recebe { $percent }% de cada ataque.
}
action-target = Alvo
action-split-target = Jogador esq.: alvo
prompt-middle-click = Clique do meio
joining-pad-unplugged = { $name } foi desconectado.
joining-nameless-pad-unplugged = O controle foi desconectado.
joining-pad-needed = O controle do jogador { $number } está desconectado. Conecte qualquer controle.
joining-pad-needed-keys = O controle do jogador { $number } está desconectado. Até ele voltar, as teclas são { $keys }.
joining-pad-needed-mouse = O controle do jogador { $number } está desconectado. Até ele voltar, vale o mouse.
