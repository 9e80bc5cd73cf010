story-quay-title = O Cais
story-quay-summary = A névoa veio do mar, e a guarnição mudou com ela. Só o sino do Alcácer pode dissipá-la, e a subida é longa.
story-quay-1 = Este portão é aberto a partir da alfândega.
story-quay-2 = O portão do molhe está aberto.
story-quay-3 = Este portão é aberto a partir do navio.
story-quay-4 = O armazém está aberto.
story-quay-5 = Trancado. Procure um interruptor na taberna.
story-quay-6 = Estas portas são abertas a partir da galeria.
story-quay-7 = As portas de carga estão abertas.
story-quay-8 = Não abre enquanto a guarda estiver viva.
story-quay-9 = O caminho para a cidade está aberto.
story-quay-10 = Entre no estaleiro
story-quay-11 = Encontre o interruptor na taberna
story-quay-12 = Suba à galeria do armazém
story-quay-13 = No navio, abra o portão do molhe
story-quay-14 = Recolha a chave no farol
story-quay-15 = Destranque a alfândega
story-quay-16 = Chegue à porta do mar
story-quay-17 = Limpe o pátio
story-quay-18 = Suba para a cidade
story-quay-19 = A marca na bússola mostra para onde ir.
story-quay-20 = Escute: na névoa, o som chega primeiro.
story-quay-21 = Segure { $crouch } para passar agachado sob a grade.
story-quay-22 = Muito ferido? Segure { $rewind } para voltar no tempo.
story-quay-23 = Pressione { $map } para ver o mapa.
story-quay-24 = Aqueles tijolos parecem soltos. Dispare contra eles.
story-quay-25 = Encoste-se a um interruptor para acioná-lo.
story-quay-26 = Os barris de pólvora explodem. Dispare de longe.
story-quay-27 = Suba no elevador.
story-quay-28 = Pressione { $quick_save } para guardar e { $quick_load } para carregar.
story-quay-29 = A escopeta é melhor de perto. { $pistol } e { $shotgun } trocam de arma.
story-quay-30 = A armadura absorve metade de cada golpe.
story-quay-31 = Uma harpia! Desvie-se quando ela mergulhar.
story-quay-32 = Segure { $scope }: a luneta vê através da névoa.\nOlhe para o fim do molhe.
story-quay-33 = Asas na luz do farol!
story-quay-34 = A guarda vem aí. Cuidado com a pólvora!
story-quay-35 = Há três noites, a névoa subiu do mar\naté Aguas, e nunca mais se dissipou.
story-quay-36 = A cidade dorme e não consegue acordar.\nA guarnição agora serve a névoa.
story-quay-37 = O Sereno, o guarda-noturno, devia ter tocado\no sino do Alcácer. Ela levou-o primeiro.
story-quay-38 = Só esse sino pode dissipar a névoa,\ne ele fica bem no alto do monte.
story-quay-39 = Você é o piloto do porto, e estava no mar.\nNão resta mais ninguém para tocá-lo.

story-town-title = A Cidade Velha
story-town-summary = Todas as ruas que sobem têm barricadas. Mas a cidade bebe do monte, e por onde a água desce você pode subir.
story-town-1 = O caminho para a praça é aberto a partir da igreja.
story-town-2 = A igreja está aberta.
story-town-3 = Trancado. Tente o campanário.
story-town-4 = A praça está aberta.
story-town-5 = Trancado enquanto a guarnição ocupar a praça.
story-town-6 = A casa do poço está aberta.
story-town-7 = O interruptor está no terraço.
story-town-8 = Trancado até você ter a chave de ouro.
story-town-9 = A praça é sua. As grades sobem.
story-town-10 = Suba ao campanário
story-town-11 = Abra a praça a partir do altar
story-town-12 = Encontre a chave de ouro nas vielas
story-town-13 = Destranque a casa da praça
story-town-14 = Limpe a praça
story-town-15 = Vá pelos telhados buscar a chave de prata
story-town-16 = Destranque a porta sob o paço municipal
story-town-17 = Abra a casa do poço
story-town-18 = Desça para a água
story-town-19 = Um vigia. Não o deixe chegar ao sino.
story-town-20 = Um granadeiro na varanda. Fique longe das chamas.
story-town-21 = As vielas são um labirinto. Pressione { $map } para ver o mapa.
story-town-22 = Do poço não há volta. { $quick_save } guarda o jogo.
story-town-23 = A faca ({ $knife }) é silenciosa. Ataque a sentinela pelas costas.
story-town-24 = Um brutamontes! Desvie-se quando ele investir.
story-town-25 = Os sinos! Vem aí a guarnição inteira.
story-town-26 = Abre-se um portão para o paço municipal.

story-cistern-title = A Cisterna
story-cistern-summary = A comporta subiu e a escuridão ficou para trás. A água vem do outro lado do desfiladeiro, e por lá deve passar o caminho do Alcácer.
story-cistern-1 = { $flashlight } acende a lanterna.
story-cistern-2 = Três válvulas levantam a comporta.
story-cistern-3 = Uma válvula mantém a passagem fechada.
story-cistern-4 = Sobe quando você tirar a chave.
story-cistern-5 = Não abre enquanto a serpente estiver viva.
story-cistern-6 = Quando ela mergulha, uma granada na água a traz à tona.
story-cistern-7 = Entram enguias. O depósito oeste se abre.
story-cistern-8 = O fogo se apaga. O depósito leste se abre.
story-cistern-9 = Enguias. Mordem quem entra na água e saltam para a margem.
story-cistern-10 = { $grenade } escolhe a granada. Lance uma às enguias do tanque.
story-cistern-11 = Abra a válvula sobre os tanques a leste
story-cistern-12 = Abra a válvula da sala das bombas, a oeste
story-cistern-13 = Recolha a chave de prata na oficina
story-cistern-14 = Abra a válvula atrás da porta de prata
story-cistern-15 = Passe pela comporta, a norte
story-cistern-16 = Mate a serpente
story-cistern-17 = Suba de elevador para a luz do dia
story-cistern-18 = O esgoto se abre, e algo corre para fora.
story-cistern-19 = Abrem-se os respiradouros. Asas!
story-cistern-20 = Sobe a comporta, e também as lajes dos túmulos.

story-aqueduct-title = O Aqueduto
story-aqueduct-summary = A água entra no monte e sai como vapor. Alguém manteve acesos os fornos da fundição.
story-aqueduct-1 = Uma corrente desliza
story-aqueduct-2 = Vire-se para o sul e procure com a luneta
story-aqueduct-3 = Sobe com a corrente do moinho
story-aqueduct-4 = A trava da ponte é visível da ermida
story-aqueduct-5 = Dispare contra a trava a partir do mirante
story-aqueduct-6 = A ponte desliza para fora
story-aqueduct-7 = Duas travas: a norte e a sul, ao longo do rio
story-aqueduct-8 = Abre-se a comporta
story-aqueduct-9 = Um reflexo é um atirador. Proteja-se e procure-o com { $scope }
story-aqueduct-10 = Atiradores! Fique junto aos parapeitos altos
story-aqueduct-11 = { $machine_gun }: a metralhadora. Gasta as balas da pistola
story-aqueduct-12 = Do mirante, acerte no alvo
story-aqueduct-13 = Siga a estrada para a torre de água
story-aqueduct-14 = Desça ao moinho e recolha a chave de prata
story-aqueduct-15 = Da ermida, acerte na trava da ponte
story-aqueduct-16 = Suba ao canal pelo quartel
story-aqueduct-17 = Acerte nos alvos rio acima e rio abaixo
story-aqueduct-18 = Procure a chave de ouro na margem oeste
story-aqueduct-19 = Abra a porta de ouro na nascente

story-foundry-title = A Fundição
story-foundry-summary = Aqui fundiram o grande sino e, há pouco, as correntes que o calam. A estrada da mina sobe para o Alcácer.
story-foundry-1 = O vapor assobia pela fábrica
story-foundry-2 = Sobe com a força do vapor
story-foundry-3 = Os seus guardiões ainda estão de pé
story-foundry-4 = O elevador não tem vapor
story-foundry-5 = Abre-se a partir do escritório
story-foundry-6 = Algo sussurra no escuro. Só a lanterna o revela: { $flashlight }
story-foundry-7 = Por 20 segundos você não sofre dano, nem da lava
story-foundry-8 = A estrada da mina está aberta
story-foundry-9 = O vapor afoga o forno. A escuridão começa a sussurrar
story-foundry-10 = Algo pesado se move no vapor
story-foundry-11 = O elevador tem vapor
story-foundry-12 = Entre pelo depósito de carvão
story-foundry-13 = Encontre a chave de prata sobre a forja
story-foundry-14 = Acenda a caldeira na caverna da escória
story-foundry-15 = Volte à sala do forno
story-foundry-16 = Resista no escuro
story-foundry-17 = Suba de elevador à galeria
story-foundry-18 = Procure a chave de ouro no sótão do minério
story-foundry-19 = Atravesse a ponte para a estrada da mina

story-alcazar-title = O Alcácer
story-alcazar-summary = O sino tocou, e a noite acabou.
story-alcazar-ending = Aos seus pés, abrem-se as janelas, uma a uma. À porta de casa, a gente de Aguas pisca os olhos e pergunta que dia é. Um barco sai para além do farol. No terraço ficou o lampião de um velho, e mais nada. Alguém tem de cantar as horas no lugar dele, e então você se debruça na muralha e canta: seis horas, e céu limpo.
story-alcazar-credits = NIEBLA\n \nA partir do relatório de um projeto\nde estudantes espanhóis de 2001-2002\n \nCódigo, níveis, arte e música feitos\npara Niebla por modelos de linguagem\n \nTexto composto em DejaVu Serif\n \nObrigado por jogar
story-alcazar-1 = Trancado por dentro
story-alcazar-2 = Bem fechado. Tente pelo fosso
story-alcazar-3 = Os portões rangem e abrem
story-alcazar-4 = Sobe com o guincho
story-alcazar-5 = Abrem-se as portas da sala do trono
story-alcazar-6 = Abre-se a partir do jardim
story-alcazar-7 = A sua guarda ainda está de pé
story-alcazar-8 = Abre quando você ferir o Sereno
story-alcazar-9 = O Sereno mantém a passagem fechada
story-alcazar-10 = A névoa ganha forma no pátio
story-alcazar-11 = A guarda do palácio
story-alcazar-12 = A sala sussurra
story-alcazar-13 = Sobem as grades atrás do trono
story-alcazar-14 = Lá no alto, uma voz velha canta a meia-noite
story-alcazar-15 = O Sereno! A névoa jorra do seu lampião
story-alcazar-16 = O lampião é a defesa dele. Mire com a luneta e quebre-o: { $scope }
story-alcazar-17 = O lampião apagou. Ataque agora!
story-alcazar-18 = O Sereno descansa. Vá puxar a corda do sino
story-alcazar-19 = Procure uma entrada pelo fosso
story-alcazar-20 = Chegue ao guincho sobre o portão
story-alcazar-21 = Encontre a chave de prata na torre leste
story-alcazar-22 = Destranque o palácio
story-alcazar-23 = Encontre o interruptor no jardim
story-alcazar-24 = Recolha a chave de ouro atrás do trono
story-alcazar-25 = Suba à torre de menagem
story-alcazar-26 = Quebre o lampião e vença o Sereno
story-alcazar-27 = Puxe a corda do grande sino
story-alcazar-28 = Você agarra a corda com as duas mãos e puxa.
story-alcazar-29 = O grande sino fala, e a névoa estremece.
story-alcazar-30 = A cada badalada, ela vai soltando os telhados.
story-alcazar-31 = Recua mar adentro e desaparece.
story-alcazar-32 = Amanhece em Aguas.

story-walk-title = Andar
story-walk-1 = A faixa turquesa é a vida inteira do planinho. Siga em frente, para o futuro dele.
story-walk-2 = { $raised_view } mostra tudo de cima. Pressione de novo para descer.
story-walk-3 = Pressione { $order_forward } para o planinho avançar. Ele obedece a partir do instante em que você está.
story-walk-4 = Ele tem de chegar à meta verde antes que o tempo acabe. Volte atrás e dê a ordem mais cedo.
story-walk-5 = O planinho já chega. Agora vá para a direita e toque você na meta verde.

story-leap-title = Saltar
story-leap-1 = Mande-o avançar. Depois vá ao instante em que ele está na beira e mande-o saltar.
story-leap-2 = { $preview } mostra um fantasma do salto antes de dar a ordem. Se você cair, as ordens ficam.

story-ledges-title = Patamares
story-ledges-1 = Cada ordem muda tudo o que vem depois. Trabalhe do passado para o futuro.
story-ledges-2 = Você pode cancelar uma ordem ou desfazer a última.

story-lift-title = O Elevador
story-lift-1 = Para o planinho, a coisa amarela sobe e desce. Para você, é uma rampa.
story-lift-2 = Mande-o parar, e ele será levado.

story-ferries-title = Duas Barcas
story-ferries-1 = Procure o instante em que estão mais perto. Pode ficar nele o tempo que quiser.

story-embers-title = Brasas
story-embers-1 = O vermelho não faz mal a você. Mande o planinho avançar e veja o que lhe acontece.
story-embers-2 = Retire a ordem, e ele nunca morreu.

story-hurdles-title = Barreiras
story-hurdles-1 = Você pode passear por cima. O planinho não pode nem tocar de leve.

story-kiln-title = O Forno
story-kiln-1 = No ar, nada o transporta.

story-echo-title = Eco
story-echo-1 = Na zona cinzenta não se ouvem ordens. A última continua a valer.
story-echo-2 = Depois que ela passa, já não há tempo para partir do início.

story-medley-title = Miscelânea
story-medley-1 = O planinho pode saltar de uma parede em que toque. Você terá de subir por outro lado.

story-lever-title = A Alavanca
story-lever-1 = O interruptor violeta liga e desliga o elevador. Só sente o planinho.
story-lever-2 = Fique junto a uma pedra para movê-la. Desse instante em diante, ela fica no lugar seguinte.

story-twice-title = Duas Vezes
story-twice-1 = Dois lagos e uma pedra, ida e volta.

story-sacrifice-title = O Sacrifício
story-sacrifice-1 = Nada que desça àquele interruptor volta. Mas você mantém o terreno que ganhou.

story-deaf-title = Ouvidos Moucos
story-deaf-1 = Uma pedra não precisa que a ouçam. Veja onde está o planinho no fim da zona cinzenta.

story-bridge-title = A Ponte Levadiça
story-bridge-1 = Ligá-la é fácil. Uma ponte também tem de ficar parada.

story-hourglass-title = A Ampulheta
story-hourglass-nudge = A pedra é útil onde está. Não a mova cedo demais.
story-hourglass-1 = Aqui o tempo acaba cedo. Se o planinho apanhar a ampulheta, haverá mais.

story-errand-title = O Recado
story-errand-nudge = A meta detém o planinho cedo demais. O que pode cobri-la por um tempo?
story-errand-1 = O planinho tem tempo de sobra. Você não, e o seu elevador é lento.

story-overtime-title = Hora Extra
story-overtime-nudge = Um elevador que desce também sobe, se você andar para o passado.
story-overtime-1 = O elevador só desce, e chega tarde. Ter mais tempo custa caro.

story-harvest-title = A Colheita
story-harvest-nudge = Enquanto está no ar, o planinho não precisa de chão.
story-harvest-1 = O tempo cresce sob a ponte. Descer para buscá-lo é a parte fácil.

story-flag-title = A Bandeira
story-flag-nudge = Mesmo parado, o planinho pode ser transportado.
story-flag-1 = Vá até a bandeira e ative-a. A partir desse instante, ela segura o planinho por um tempo.

story-midair-title = Nunca Juntas
story-midair-nudge = A bandeira não precisa que o planinho esteja no chão.
story-midair-1 = Duas jangadas cruzam o lago. Mantêm sempre a distância.

story-relay-title = A Estafeta
story-relay-nudge = A ponte anda enquanto o planinho está entre os dois interruptores.
story-relay-1 = Um interruptor liga a ponte. O seguinte a desliga cedo demais.

story-vigil-title = A Vigília
story-vigil-nudge = Um planinho seguro não pode cair. O que ainda o pode mover?
story-vigil-1 = Aqui não chega nenhuma jangada. Só há o aríete, e ele passa por cima.

story-home-title = Em Casa
story-home-1 = No fim, ele não ouvirá nada. Deixe-lhe um caminho que não tenha como errar.

story-dockyard-title = O estaleiro
story-cloister-title = O claustro
story-bullring-title = A praça de touros
story-dockyard-summary = O último navio nunca foi lançado ao mar.
story-cloister-summary = Os monges partiram muito antes de a névoa chegar.
story-bullring-summary = As arquibancadas estão vazias, e todos os portões, abertos.
