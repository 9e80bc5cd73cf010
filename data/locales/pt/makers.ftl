menu-mods = Mods
menu-mods-help = Arraste um mod para esta janela ou coloque-o em { $folder }
menu-mod-levels = { $count ->
    [one] { $count } nível
   *[other] { $count } níveis
}
menu-reload-level = Recarregar o nível
menu-reload-level-note = Lê de novo os arquivos do nível. Você fica onde está.
menu-watch-level = Recarregar ao guardar
menu-watch-level-note = Recarrega o nível sempre que um dos seus arquivos é guardado.
toast-more-problems = { $count ->
    [one] Há mais um aviso no console ({ $key }).
   *[other] Há mais { $count } avisos no console ({ $key }).
}

command-console = Console
console-welcome = Escreva help para ver os comandos. Tab completa uma palavra e Cima recupera um comando.
console-unknown = Não há comando nem opção com o nome "{ $word }". Tente help.
console-bad-value = Valor inválido para { $setting }. Deve ser: { $wanted }
console-no-cheat = Este jogo não tem esse truque.
console-position = { $position }   (no editor: { $editor })
console-help-noclip = noclip: voar através das paredes, ou deixar de voar
console-help-god = god: não sofrer dano, ou voltar a sofrer
console-help-give = give COISA: obter uma arma, uma chave ou provisões
console-help-kill = kill: morrer
console-help-map = map NOME: jogar um nível, um arquivo ou um mod
console-help-restart = restart: reiniciar este nível
console-help-reload = reload: ler de novo os arquivos deste nível
console-help-watch = watch: recarregar sempre que um arquivo é guardado, ou parar
console-help-position = position: mostrar o seu ponto de vista, rotação e inclinação
console-help-teleport = teleport X,Y,Z ROTAÇÃO INCLINAÇÃO: ir para lá; os ângulos são opcionais
console-help-view = view NOME: ligar ou desligar uma vista
console-help-set = set OPÇÃO VALOR: mudar uma opção, ou mostrá-la se não houver valor
console-help-clear = clear: limpar o console
console-help-help = help COMANDO: explicar um destes comandos
console-help-quit = quit: sair do jogo
