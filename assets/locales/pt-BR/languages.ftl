# Machine-made from the English file of this name.

language-title = Idioma
language-system = O do sistema
language-machine-made = As traduções são automáticas. Para corrigir uma ou adicionar a sua, coloque uma pasta de arquivos Fluent na pasta locales do jogo.
language-unknown = Não há tradução para “{ $tag }”, então o jogo está em inglês.
language-no-font = Nenhuma fonte instalada tem as letras deste idioma: { $language }. Instale uma, como a Noto Sans, e escolha o idioma de novo.
translation-mistake = { $file }: linha { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (e mais { $count })
translation-file-count = { $folder }: uma tradução é uma pasta com 1 a { $most } arquivos .ftl
translation-syntax = isto não é Fluent ({ $cause })
translation-encoding = isto não é texto UTF-8, nem UTF-16 com marca de ordem de bytes
translation-too-deep = há chaves aninhadas demais
translation-long-message = esta mensagem é longa demais
translation-long-number = este número é longo demais
translation-unknown-message = o jogo não tem a mensagem { $id }
translation-twice = { $id } já está neste arquivo
translation-unknown-variable = { $id } não tem a variável ${ $name }
translation-unknown-reference = não existe mensagem nem termo { $name }; uma variável começa com $
translation-function = não existe a função { $name }; o próprio jogo formata números e datas
