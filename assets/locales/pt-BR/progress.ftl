# Machine-made from the English file of this name.

play-thinking = Pensando…
play-stop-searching = Buscando… Parar
hint-no-win = A dica não acha um jeito de vencer a partir daqui.
hint-undo = { $count ->
    [one] A dica não acha um jeito de vencer a partir daqui. Desfaça { $count } tiro e dá para vencer.
   *[other] A dica não acha um jeito de vencer a partir daqui. Desfaça { $count } tiros e dá para vencer.
}

loss-more-orbs-left = { $count ->
    [one] Faltou { $count } orbe.
   *[other] Faltaram { $count } orbes.
}

store-other-game-shelved = Havia um jogo de outro lugar no salvamento automático. Ele ficou guardado em Jogos salvos: { $game }

settings-your-data = Seus dados
settings-your-data-about = Exportar reúne seu progresso, jogos, fases, temas e opções em um arquivo. Importar adiciona um arquivo desses ao que já está aqui, sem substituir nada.
export = Exportar
import = Importar
import-button = Importar…
export-working = Exportando…
export-ready = Sua exportação está pronta
export-ready-detail = O arquivo é { $path }. Importe-o no outro computador.
export-failed = Não foi possível exportar. { $fault }
export-too-large = passa do limite de { $files } arquivos ou { $most } MiB
import-nothing-there = não é uma exportação nem uma pasta de dados do Orbfall
import-ask = Importar estes dados?
import-ask-detail = O progresso, os jogos, as fases e os temas de { $name } serão adicionados aos seus. Nada aqui será substituído.
import-working = Importando…
import-failed = Não foi possível importar. { $fault }
import-progress = O progresso foi combinado.
import-settings = As opções foram aplicadas.
import-files = { $count ->
    [one] { $count } arquivo foi adicionado.
   *[other] { $count } arquivos foram adicionados.
}
import-nothing-new = Tudo já estava aqui.
