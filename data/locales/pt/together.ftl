## The menus of games for several

together-title = Jogar juntos
together-one-screen = Nesta tela
together-one-screen-note = De uma a quatro pessoas, com ou sem bots. A primeira usa o teclado e o mouse, e cada uma das outras precisa de um controle.
together-host = Criar uma partida
together-host-note = Outros podem entrar pela sua rede. Não é preciso servidor nem conta.
together-join = Entrar numa partida
together-join-note = Procure partidas na sua rede, ou digite o endereço de um anfitrião.
together-search = Procurar partidas
together-searching = Procurando partidas na sua rede...
together-lobby = Sala de espera
together-open-lobby = Abrir a sala
together-leave = Sair
together-joining = Pedindo lugar a { $address }...
together-hosting-at = Os outros podem entrar em { $address }
together-awaiting-host = O anfitrião vai começar a partida.
together-other-version = Esse anfitrião usa a versão { $version }.
together-has-begun = já começou
together-has-password = senha
together-name = Seu nome
together-default-name = Jogador
together-password = Senha
together-address = Digitar endereço
together-listen = Escutar em
together-game = Jogo
together-game-coop = Cooperativo
together-game-deathmatch = Mata-mata
together-game-survival = Sobrevivência
together-coop-note = Até quatro percorrem a campanha. As chaves são de todos, e quem cai volta.
together-deathmatch-note = Até oito se caçam na névoa. Ouça os passos, e use a mira para ver mais longe.
together-survival-note = Cada onda é maior que a anterior, e a névoa se fecha. Resista o quanto puder.
together-level = Fase
together-people = Pessoas
together-bots = Bots
together-bot-skill = Nível dos bots
together-frags = Abates para vencer
together-minutes = Minutos
together-record = Gravar uma demo
value-no-limit = Sem limite
command-chat = Dizer algo
together-type-help = Enter: pronto · Esc: cancelar
together-spell-help = Cima, baixo: letra · Direita: somar · Esquerda: apagar · A: pronto
together-needs-pad = O jogador { $number } precisa de um controle
together-playing-on = A partida continua
together-regroup-help = O botão de voltar no tempo leva você até um parceiro.
together-waiting = Esperando os outros
together-waiting-help = Ainda estão carregando a fase
together-ended = A partida terminou
together-left = Você saiu da partida.
together-host-left = O anfitrião encerrou a partida.
together-host-silent = O anfitrião não responde mais.
together-watching = Vendo { $name } · { $button }: o próximo jogador

## What happens to the other players

notice-joined = { $name } entrou
notice-left = { $name } saiu
notice-silent = { $name } não responde mais e ficou de fora
notice-out-of-step = { $name } ficou de fora: o hash da sua partida difere do do anfitrião
notice-other-level = { $name } não tem a fase, ou tem outra versão
notice-other-mod = { $name } não tem o mod, ou tem outra versão

## In the game

match-frags = Abates
match-next-wave = Onda em { $seconds }
match-wave = Onda { $number }
match-killed = { $killer } matou { $victim }
match-fell = { $victim } caiu
match-away = Ausente
match-killed-by = { $killer } matou você
match-back-after-wave = Você volta depois desta onda
match-back-in = Você volta em { $seconds }
match-waves-survived = Ondas vencidas: { $count }
match-winner = { $name } vence
match-draw = Empate
match-again-prompt = { $button }: jogar de novo

## What a player with no name is called

colour-red = Vermelho
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarelo
colour-violet = Violeta
colour-orange = Laranja
colour-turquoise = Turquesa
colour-white = Branco

## The arenas

level-dockyard = O estaleiro
level-cloister = O claustro
level-bullring = A praça de touros
