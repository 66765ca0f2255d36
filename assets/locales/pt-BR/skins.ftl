# Machine-made from the English file of this name.

name-observatory = Observatório
name-orchard = Pomar
name-pixel = Pixel
name-high-contrast = Alto Contraste
name-the-orbfall-project = O projeto Orbfall
skins-title = Temas
skins-advice = Qualquer imagem de bolinhas vira um tema. Abra uma ou solte-a nesta janela.
skins-in-use = Em uso
skins-layout = Os orbes: { $layout }.
skins-warning = Atenção: { $warning }.
skins-swap-advice = Para trocar dois, arraste um até o outro ou aperte os dois.
skins-swap-with = Trocar o { $color } por qual?
skins-orb-built-in = padrão
skins-orb-recoloured = tingido
skins-orb-frames = { $count ->
    [one] { $count } quadro
   *[other] { $count } quadros
}
skins-initial-red = Vm
skins-initial-yellow = Am
skins-initial-green = Vd
skins-initial-blue = Az
skins-initial-teal = T
skins-initial-purple = R
skins-initial-white = B
skins-initial-orange = L
skin-notice-new = Novo tema: { $remark }. Veja em Temas qual orbe é qual.
skin-notice-fault = { $fault }. O tema continua igual.
skin-notice-faults = { $fault } (e mais { $count }). O tema continua igual.
skin-of-pack-missing = Este pacote foi feito para o tema “{ $name }”, que não está instalado.
skin-photograph-title = Usar como fundo?
skin-photograph-detail = Nenhum sprite foi encontrado em { $name }. A imagem pode ser o fundo de uma cópia do seu tema atual.
skin-photograph-use = Usar
skin-photograph-made = O novo tema está em Temas.
skin-photograph-failed = Não foi possível criar o tema: { $cause }
skin-layout-mips = uma folha mip de { $sizes } px
skin-layout-strip = uma faixa de células de { $side } px, ajustadas para { $sizes } px
skin-layout-by-colours = { $layout }, escolhidos pela cor
skin-layout-described = descritos em { $file }
skin-layout-tagged = descritos pelas tags
skin-layout-stated = indicados em skin.ron
skin-layout-found = { $count ->
    [one] { $digits } sprite achado pela forma
   *[other] { $digits } sprites achados pela forma
}
skin-layout-files = { $count ->
    [one] { $count } arquivo, com um sprite
   *[other] { $count } arquivos, com um sprite cada
}
skin-warning-alike = { $one } e { $other } são parecidos
skin-warning-order = os orbes não parecem estar na ordem vermelho, amarelo, verde, azul, turquesa, roxo, branco, laranja
skin-warning-roomy = os orbes ocupam só { $percent }% das células, então não vão parecer se tocar
skin-warning-description-unused = { $file } não foi usado: { $cause }
skin-warning-frames-cut = só os primeiros { $count } quadros de uma animação são exibidos
skin-warning-shapes-unused = { $count ->
    [one] { $digits } figura de outro tamanho ou forma ficou sem uso
   *[other] { $digits } figuras de outro tamanho ou forma ficaram sem uso
}
skin-warning-sprites-unused = { $count ->
    [one] { $digits } sprite ficou sem uso: cada cor leva um
   *[other] { $digits } sprites ficaram sem uso: cada cor leva um
}
skin-cannot-decode = não é possível decodificar o tema
skin-too-many-files = um tema pode ter no máximo { $count } arquivos
skin-file-damaged = o arquivo está danificado
skin-file-not-built-in = não vem com o jogo
skin-folder-empty = O arquivo não existe, e não há imagens na pasta
skin-path-leaves = este caminho sai da pasta do tema
skin-bad-colour = `{ $text }` não é uma cor como #FF8800
skin-bad-world = `{ $text }` não é um mundo: eles vão de voyage-1 a voyage-7 e de classic-1 a classic-5
skin-bad-order = uma ordem cita cada uma das oito cores uma vez
skin-sprite-without-file = o sprite { $name } não tem `file`
skin-font-damaged = a fonte está danificada ou não é TrueType nem OpenType
skin-image-damaged = a imagem está danificada, incompleta ou não é um arquivo PNG, BMP, JPEG, GIF, WebP nem Aseprite ({ $cause })
skin-image-no-frames = não tem quadros
skin-image-not-parsed = não é possível interpretá-la
skin-image-too-large = a imagem mede { $width } x { $height }: o limite é 8.192 px por lado
skin-image-is-svg = isto é um desenho SVG: exporte-o como PNG e use esse arquivo
skin-animation-too-large = a animação é grande demais: os limites são 256 quadros e 8.192 x 8.192 px no total
skin-too-many-frames = há quadros demais: juntos, podem cobrir no máximo 8.192 x 8.192 px
skin-too-many-sprites = a imagem tem mais de 1.024 sprites
skin-rectangle-outside = o retângulo { $rectangle } não está dentro da imagem de { $width } x { $height }
skin-not-in-cells = a imagem mede { $width } x { $height } e não é uma folha mip nem uma faixa de sete ou oito células quadradas
skin-no-sprite = nenhum sprite foi encontrado nesta imagem de { $width } x { $height }: { $cause }
skin-no-sprite-photograph = ela não tem transparência, e seus quatro cantos não são da mesma cor
skin-no-sprite-empty = ela está vazia ou é de uma cor só
skin-no-sprite-shapes = nenhuma de suas figuras é redonda ou quadrada
skin-sound-cut-short = o som está incompleto
skin-sound-no-rate = o som não tem taxa de amostragem
skin-sound-damaged = o som está danificado, incompleto ou não é Ogg Vorbis, WAV, MP3 nem FLAC
skin-sound-empty = o som está vazio ou danificado
skin-sound-too-long = o som é longo demais: o limite para um efeito é 10 segundos
skin-music-empty = a música está vazia ou danificada
bundle-installed-skins = { $count ->
    [one] { $count } tema instalado.
   *[other] { $count } temas instalados.
}
bundle-installed-packs = { $count ->
    [one] { $count } pacote de fases instalado.
   *[other] { $count } pacotes de fases instalados.
}
bundle-installed-both = { $skins ->
    [one] { $skins } tema
   *[other] { $skins } temas
} e { $packs ->
    [one] { $packs } pacote
   *[other] { $packs } pacotes
} de fases instalados.
bundle-installed-already = Este kit já está instalado.
bundle-not-installed = { $fault }. Nada foi instalado.
bundle-not-made = Não foi possível criar o kit: { $fault }.
bundle-ready = Pronto para enviar
bundle-ready-detail = Envie este arquivo a quem tiver o Orbfall: { $path }
bundle-contents = Arquivos incluídos: { $count }
bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = isto não é um zip, ou está danificado ({ $cause })
bundle-too-many = há entradas demais: o limite de um kit é 2.000
bundle-too-large = é grande demais: o limite de um kit é 256 MiB descompactado
bundle-same-names = duas de suas entradas têm o mesmo nome
bundle-name-twice = duas entradas têm este nome
bundle-path-leaves = este caminho sai da pasta do kit
bundle-holds-link = um kit não pode conter links
bundle-holds-nothing = não contém tema nem pacote de fases
bundle-cannot-install = não é possível colocá-lo em { $folder }: { $cause }
bundle-second-skin = um kit só comporta um tema, e este é o segundo
bundle-wrong-kind = isto não é um tema nem um pacote de fases
bundle-bad-name = este nome não pode ser extraído em todos os sistemas
bundle-metadata-stuck = não é possível remover os metadados deste arquivo; salve-o de novo em outro programa
skin-image-tilemap = a camada “{ $layer }” é um tilemap e não pode ser lida: converta-a em camada comum ou exporte um PNG
skin-warning-no-orb = { $name } não é um orbe e foi ignorado
skin-warning-faint = { $name } está vazio ou apagado demais e foi ignorado
skin-warning-file-unused = { $name } não é usado
skin-warning-doubt = este palpite pode estar errado, pois { $why }
skin-doubt-left-out = a maior parte da imagem não pôde ser cortada em sprites
skin-doubt-too-many = há mais sprites do que cores
skin-no-orb-in-folder = nenhuma das imagens tem um orbe
skin-manifest-is-txt = o arquivo se chama skin.ron.txt. Renomeie-o para skin.ron
skin-gone = O tema “{ $name }” não está mais lá, então o do jogo voltou.
bundle-names-not-unicode = os nomes neste zip não são Unicode. Compacte de novo com Enviar, 7-Zip ou uma ferramenta mais nova
bundle-files-unused = Sem uso: { $files }.
