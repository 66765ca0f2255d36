## The Mods page

mods-title = Mods
mods-none = Nada instalado ainda.
mods-advice = Para instalar um mod ou a próxima versão dele, abra o zip ou solte-o nesta janela.
mods-new = Novo mod
mods-ask-name = Qual é o nome do mod?
mods-translation = Tradução
mods-words = Textos
mods-charms = Amuletos
mods-skins = { $count ->
    [one] { $count } tema
   *[other] { $count } temas
}
mods-findings = A corrigir
mods-use-skin = Usar o tema
mods-edit = Editar
mods-remove = Remover
mods-ask-remove = Remover?
mods-ask-remove-detail = “{ $name }” vai para a pasta “removed”. Seu progresso fica.
mods-removed = Agora está em { $path }

## Making a mod

mods-name = Nome
mods-release = Versão
mods-author = Autor
mods-licence = Licença
mods-about = Descrição
mods-cover = Capa…
mods-add = Adicionar { $name }
mods-new-skin = Novo tema
mods-variant = Variante de { $name }
mods-packs = Pacotes de fases
mods-new-pack = Novo pacote
mods-ask-pack-name = Qual é o nome do pacote?
mods-make-campaign = Tornar campanha
mods-opening = Abertura
mods-locks = Bloqueios
mods-done = Pronto
mod-not-changed = Nada foi alterado: { $cause }.
mod-cannot-change = este arquivo não pode ser alterado aqui; altere-o em um editor de texto
editor-study = Aprender com a Jornada

## Installing

mod-installed = { $name } instalado.
mod-updated = Atualizado para { $name }. Seu progresso fica.
bundle-installed-words = As traduções foram instaladas.
mod-bad-id = “{ $id }” não pode ser um id. Use até { $most } letras minúsculas, dígitos, - e _, como em "deep-sea"
mod-no-name = um mod precisa de um nome
mod-long-text = o texto que começa com “{ $start }” tem mais de { $most } caracteres
mod-file-is-txt = o nome deve ser mod.ron. Tire o .txt do nome
mod-file-unused = este arquivo não é usado
mod-message-missing = não existe a mensagem { $id } em locales/en
mod-second = um kit só comporta um mod, e este é o segundo
mod-goes-alone = um mod vai sozinho no kit. Ponha as outras partes na pasta dele
mod-folder-unreadable = um dos arquivos não pode ser lido, ou a pasta passa dos limites de um kit: 2.000 arquivos e 256 MiB
skin-base-missing = ele cita o tema “{ $name }”, que não está ao lado dele nem instalado
skin-base-circle = as bases dele formam um círculo ou passam por mais de { $most } temas
skin-too-many-takes = o som { $name } tem mais de { $most } arquivos

## Campaigns

campaign-title = Campanha
campaign-coop-about = Dois canhões em um só campo, pelas fases da campanha de um mod.
campaign-world-opened = { $name } se abriu!
campaign-world-won = Todas as estrelas deste mundo estão acesas.
campaign-world-count = uma campanha precisa de 1 a { $most } mundos, e cada um é um pacote
campaign-world-fault = o mundo { $pack }: { $cause }
campaign-pack-misplaced = deve ser um pacote que nenhum outro mundo use, a no máximo três pastas de profundidade
campaign-too-many-levels = um mundo tem no máximo { $most } fases
campaign-stars = precisa de uma estrela para cada fase ({ $count }), com x e y de 0 a 100
campaign-lines = as linhas ligam estrelas de 0 a { $last }, e há no máximo { $most } linhas
campaign-moons-last = vem depois de um mundo que tem “moons”, então também precisa desse campo
campaign-too-many-moons = { $most ->
    [one] não pode ser aberto, pois os mundos anteriores dão { $most } lua
   *[other] não pode ser aberto, pois os mundos anteriores dão { $most } luas
}

## Mixing skins

mix-title = Mistura
mix-is-on = Mistura ✓
mix-orbs = Orbes
mix-scenery = Cenário
mix-interface = Interface
mix-sounds = Sons
mix-music = Música
mix-about = Cada parte pode vir de outro tema. Enviar manda todas, com os créditos.
mix-reset = Um só tema

## The showroom

showroom-title = Vitrine
showroom-field = Campo
showroom-play-all = Tocar todos os sons
showroom-music = Música e céu

## Saying which sprite of a sheet is which orb

pointing-title = Indicar sprites
pointing-why = O jogo tem dúvidas sobre esta folha: { $why }.
pointing-advice = Clique em um sprite ou trace um retângulo em volta dele. Depois aperte o orbe ou a peça que ele é.
pointing-chosen = { $count ->
    [one] { $count } sprite escolhido. Aperte o que ele é, ou clique em outros para os quadros dele.
   *[other] { $count } quadros escolhidos. Aperte o que eles são.
}
pointing-sprite = Sprite
pointing-columns = Colunas
pointing-rows = Linhas
pointing-zoom = Zoom
pointing-picture = Imagem
pointing-save = Salvar
pointing-clear = Limpar tudo
pointing-saved = A disposição foi salva em skin.ron.
