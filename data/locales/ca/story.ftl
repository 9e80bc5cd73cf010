story-quay-title = El moll
story-quay-summary = La boira va venir del mar, i la guarnició va canviar amb ella. Només la campana de l'Alcàsser la pot esvair, i la pujada és llarga.
story-quay-1 = Aquesta porta s'obre des de la duana.
story-quay-2 = La porta del dic és oberta.
story-quay-3 = Aquesta porta s'obre des del vaixell.
story-quay-4 = El magatzem és obert.
story-quay-5 = Tancat. Busca un interruptor a la taverna.
story-quay-6 = Aquestes portes s'obren des de la galeria.
story-quay-7 = Les portes de càrrega són obertes.
story-quay-8 = No s'obrirà mentre visqui la guàrdia.
story-quay-9 = El camí de la vila és obert.
story-quay-10 = Entra a la drassana
story-quay-11 = Busca l'interruptor de la taverna
story-quay-12 = Puja a la galeria del magatzem
story-quay-13 = Obre la porta del dic des del vaixell
story-quay-14 = Agafa la clau del far
story-quay-15 = Obre la duana
story-quay-16 = Arriba al portal de mar
story-quay-17 = Neteja el pati
story-quay-18 = Puja a la vila
story-quay-19 = La marca de la brúixola indica on has d'anar.
story-quay-20 = Escolta: amb boira, primer els sents.
story-quay-21 = Mantén { $crouch } per passar ajupit sota la persiana.
story-quay-22 = Malferit? Mantén { $rewind } per tornar enrere en el temps.
story-quay-23 = Prem { $map } per veure el mapa.
story-quay-24 = Aquells maons semblen fluixos. Dispara-hi.
story-quay-25 = Camina fins a un interruptor per prémer-lo.
story-quay-26 = Els barrils de pólvora esclaten. Dispara-hi de lluny.
story-quay-27 = Puja al muntacàrregues.
story-quay-28 = Prem { $quick_save } per desar i { $quick_load } per carregar.
story-quay-29 = L'escopeta va millor de prop. { $pistol } i { $shotgun } canvien d'arma.
story-quay-30 = L'armadura atura la meitat de cada cop.
story-quay-31 = Una harpia! Aparta't quan es llanci.
story-quay-32 = Mantén { $scope }: la mira travessa la boira.\nApunta al final del dic.
story-quay-33 = Ales a la llum del far!
story-quay-34 = Surt la guàrdia. Compte amb la pólvora!
story-quay-35 = Fa tres nits la boira va pujar del mar\nfins a Aguas, i encara no s'ha aixecat.
story-quay-36 = La vila dorm i no es pot despertar.\nAra la guarnició serveix la boira.
story-quay-37 = El Sereno l'havia de foragitar amb la campana\nde l'Alcàsser. Va ser el primer que es va endur.
story-quay-38 = Només aquella campana pot aixecar la boira,\ni penja al capdamunt del turó.
story-quay-39 = Ets el pràctic del port, i eres a la mar.\nNo queda ningú més per tocar-la.

story-town-title = El barri vell
story-town-summary = Tots els carrers que pugen tenen barricades. Però la vila beu del turó, i per on baixa l'aigua s'hi pot pujar.
story-town-1 = El pas a la plaça s'obre des de l'església.
story-town-2 = L'església és oberta.
story-town-3 = Tancat. Prova al campanar.
story-town-4 = La plaça és oberta.
story-town-5 = Barrat mentre la guarnició ocupi la plaça.
story-town-6 = La casa del pou és oberta.
story-town-7 = L'interruptor és a la terrassa.
story-town-8 = Barrat fins que agafis la clau d'or.
story-town-9 = La plaça és teva. La reixa s'aixeca.
story-town-10 = Puja al campanar
story-town-11 = Obre la plaça des de l'altar
story-town-12 = Busca la clau d'or als carrerons
story-town-13 = Obre la casa de la plaça
story-town-14 = Neteja la plaça
story-town-15 = Ves pels terrats fins a la clau de plata
story-town-16 = Obre la porta de sota l'ajuntament
story-town-17 = Obre la casa del pou
story-town-18 = Baixa fins a l'aigua
story-town-19 = Un guaita. No el deixis arribar a la campana.
story-town-20 = Un granader al balcó. No trepitgis el seu foc.
story-town-21 = Els carrerons són un laberint. Prem { $map } per veure el mapa.
story-town-22 = Del pou no se'n torna. { $quick_save } desa la partida.
story-town-23 = El ganivet ({ $knife }) no fa soroll. Ataca el sentinella per darrere.
story-town-24 = Una bèstia! Aparta't quan envesteixi.
story-town-25 = Les campanes! Surt tota la guarnició.
story-town-26 = S'obre un pas cap a l'ajuntament.

story-cistern-title = La cisterna
story-cistern-summary = La comporta és alçada i la foscor queda enrere. L'aigua ve de l'altra banda del congost, i per allà ha de passar el camí de l'Alcàsser.
story-cistern-1 = { $flashlight } encén la llanterna.
story-cistern-2 = Tres vàlvules aixequen la comporta.
story-cistern-3 = Una vàlvula la manté tancada.
story-cistern-4 = S'aixeca en agafar la clau.
story-cistern-5 = No s'obrirà mentre visqui la serp.
story-cistern-6 = Quan se submergeix, una granada a l'aigua la fa sortir.
story-cistern-7 = Entren anguiles. S'obre el magatzem oest.
story-cistern-8 = Els focs s'apaguen. S'obre el magatzem est.
story-cistern-9 = Anguiles. Mosseguen qui entra a l'aigua i salten a la vora.
story-cistern-10 = { $grenade } treu una granada. Prova-la amb les anguiles del dipòsit.
story-cistern-11 = Obre la vàlvula sobre els dipòsits de l'est
story-cistern-12 = Obre la vàlvula de les bombes, a l'oest
story-cistern-13 = Agafa la clau de plata del taller
story-cistern-14 = Obre la vàlvula rere la porta de plata
story-cistern-15 = Travessa la comporta, al nord
story-cistern-16 = Mata la serp
story-cistern-17 = Puja amb el muntacàrregues cap a la llum
story-cistern-18 = S'obre la claveguera, i en surt alguna cosa corrent.
story-cistern-19 = S'obren els respiralls. Ales!
story-cistern-20 = S'aixeca la comporta, i també les lloses de les tombes.

story-aqueduct-title = L'aqüeducte
story-aqueduct-summary = L'aigua s'endinsa al turó i en surt feta vapor. Algú ha mantingut encesos els forns de la foneria.
story-aqueduct-1 = Corre una cadena
story-aqueduct-2 = Gira't al sud i busca amb la mira
story-aqueduct-3 = L'aixeca la cadena del molí
story-aqueduct-4 = El pestell del pont es veu des de l'ermita
story-aqueduct-5 = Dispara al seu pestell des del mirador
story-aqueduct-6 = El pont s'estén
story-aqueduct-7 = Dos pestells: al nord i al sud, seguint el riu
story-aqueduct-8 = La comporta s'obre
story-aqueduct-9 = Un reflex és un franctirador. Cobreix-te i busca'l amb { $scope }
story-aqueduct-10 = Franctiradors! Arramba't als parapets alts
story-aqueduct-11 = { $machine_gun }: la metralleta. Gasta les bales de la pistola
story-aqueduct-12 = Dispara a la diana des del mirador
story-aqueduct-13 = Segueix el camí fins a la torre de l'aigua
story-aqueduct-14 = Baixa al molí a buscar la clau de plata
story-aqueduct-15 = Dispara al pestell del pont des de l'ermita
story-aqueduct-16 = Puja al canal per la caserna
story-aqueduct-17 = Dispara a les dianes riu amunt i riu avall
story-aqueduct-18 = Passa a l'oest a buscar la clau d'or
story-aqueduct-19 = Obre la porta d'or de la font

story-foundry-title = La foneria
story-foundry-summary = Aquí van fondre la gran campana i, fa poc, les cadenes que la fan callar. El camí de la mina puja a l'Alcàsser.
story-foundry-1 = El vapor xiula per la fàbrica
story-foundry-2 = S'aixeca amb vapor
story-foundry-3 = Els seus guardians encara són drets
story-foundry-4 = El muntacàrregues no té vapor
story-foundry-5 = S'obre des de l'oficina
story-foundry-6 = Alguna cosa xiuxiueja a les fosques. Només es veu amb la llanterna: { $flashlight }
story-foundry-7 = Durant 20 segons res no et fa mal, ni la lava
story-foundry-8 = El camí de la mina és obert
story-foundry-9 = El vapor ofega el forn. La foscor comença a xiuxiuejar
story-foundry-10 = Alguna cosa pesant es mou dins el vapor
story-foundry-11 = El muntacàrregues té vapor
story-foundry-12 = Entra per la carbonera
story-foundry-13 = Busca la clau de plata sobre la farga
story-foundry-14 = Engega la caldera de la cova d'escòria
story-foundry-15 = Torna a la nau del forn
story-foundry-16 = Resisteix a les fosques
story-foundry-17 = Puja a la galeria amb el muntacàrregues
story-foundry-18 = Puja a l'altell del mineral a buscar la clau d'or
story-foundry-19 = Travessa el pont fins al camí de la mina

story-alcazar-title = L'Alcàsser
story-alcazar-summary = La campana ha sonat, i la nit s'ha acabat.
story-alcazar-ending = A baix, els porticons s'obren un per un. La gent d'Aguas parpelleja als portals i es pregunta quin dia és. Una barca surt més enllà del far. A la terrassa hi ha el fanal d'un vell, i res més. Algú ha de cantar l'hora en lloc seu, així que t'aboques a la muralla i la cantes: les sis, i serè.
story-alcazar-credits = NIEBLA\n \nA partir de la memòria d'un projecte\nestudiantil espanyol del 2001-2002\n \nCodi, nivells, art i música fets\nper a Niebla per models de llenguatge\n \nText compost en DejaVu Serif\n \nGràcies per jugar
story-alcazar-1 = Barrat per dins
story-alcazar-2 = Ben tancat. Prova pel fossat
story-alcazar-3 = Les portes s'obren grinyolant
story-alcazar-4 = L'aixeca el torn
story-alcazar-5 = S'obren les portes de la sala del tron
story-alcazar-6 = S'obre des del jardí
story-alcazar-7 = La seva guàrdia encara és dreta
story-alcazar-8 = Fereix el Sereno i s'obrirà
story-alcazar-9 = El Sereno la manté tancada
story-alcazar-10 = La boira pren forma al pati
story-alcazar-11 = La guàrdia del palau
story-alcazar-12 = La sala xiuxiueja
story-alcazar-13 = S'aixeca la reixa rere el tron
story-alcazar-14 = A dalt, una veu vella canta la mitjanit
story-alcazar-15 = El Sereno! La boira brolla del seu fanal
story-alcazar-16 = El fanal el protegeix. Trenca'l apuntant amb la mira: { $scope }
story-alcazar-17 = El fanal s'ha apagat. Ataca ara!
story-alcazar-18 = El Sereno reposa. Ves a estirar la corda de la campana
story-alcazar-19 = Busca una entrada pel fossat
story-alcazar-20 = Arriba al torn de sobre la porta
story-alcazar-21 = Busca la clau de plata a la torre est
story-alcazar-22 = Obre el palau
story-alcazar-23 = Busca l'interruptor del jardí
story-alcazar-24 = Agafa la clau d'or de rere el tron
story-alcazar-25 = Puja a la torre mestra
story-alcazar-26 = Trenca el fanal i venç el Sereno
story-alcazar-27 = Estira la corda de la gran campana
story-alcazar-28 = Agafes la corda amb les dues mans i estires.
story-alcazar-29 = La gran campana parla, i la boira s'estremeix.
story-alcazar-30 = Toc a toc, va deixant anar les teulades.
story-alcazar-31 = Es retira mar endins, i ja no hi és.
story-alcazar-32 = Es fa de dia a Aguas.

story-walk-title = Caminar
story-walk-1 = El rail turquesa és tota la vida del planet. Camina endavant, cap al seu futur.
story-walk-2 = { $raised_view } ho mostra tot des de dalt. Torna a prémer per baixar.
story-walk-3 = Prem { $order_forward } per fer avançar el planet. Obeeix a partir de l'instant on ets.
story-walk-4 = Ha d'arribar a la meta verda abans que se li acabi el temps. Recula i dona-li l'ordre més aviat.
story-walk-5 = El planet arriba a casa. Ara ves a la dreta i toca tu la meta verda.

story-leap-title = Saltar
story-leap-1 = Fes-lo avançar. Després ves a l'instant en què és a la vora i ordena-li que salti.
story-leap-2 = { $preview } mostra un fantasma del salt abans d'ordenar-lo. Si caus, les ordres es mantenen.

story-ledges-title = Lleixes
story-ledges-1 = Cada ordre canvia tot el que ve després. Treballa del passat cap al futur.
story-ledges-2 = Pots anul·lar una ordre, o desfer l'última.

story-lift-title = L'ascensor
story-lift-1 = Per al planet, la cosa groga puja i baixa. Per a tu, és una rampa.
story-lift-2 = Ordena-li que pari, i es deixarà portar.

story-ferries-title = Dues barques
story-ferries-1 = Busca l'instant en què són més a prop. T'hi pots quedar tant com vulguis.

story-embers-title = Brases
story-embers-1 = El vermell no et fa mal. Fes avançar el planet, i mira què li fa a ell.
story-embers-2 = Retira l'ordre, i no haurà mort mai.

story-hurdles-title = Tanques
story-hurdles-1 = Tu hi pots passejar per sobre. El planet no ho pot ni fregar.

story-kiln-title = El forn
story-kiln-1 = A l'aire, no hi ha res que el porti.

story-echo-title = Eco
story-echo-1 = Dins del gris no se sent cap ordre. L'última continua valent.
story-echo-2 = Quan ja ha passat, no hi ha temps de sortir des del principi.

story-medley-title = Popurri
story-medley-1 = El planet pot saltar des d'una paret que toqui. Tu hauràs de pujar per una altra banda.

story-lever-title = La palanca
story-lever-1 = L'interruptor violeta engega i atura l'ascensor. Només nota el planet.
story-lever-2 = Posa't al costat d'una pedra per moure-la. Des d'aquell instant, queda al lloc següent.

story-twice-title = Dues vegades
story-twice-1 = Dos llacs i una pedra, anada i tornada.

story-sacrifice-title = El sacrifici
story-sacrifice-1 = Res del que baixa a aquell interruptor no en torna. Però tu conserves el terreny guanyat.

story-deaf-title = Orelles sordes
story-deaf-1 = A una pedra no li cal que la sentin. Vigila on és el planet quan s'acabi el gris.

story-bridge-title = El pont llevadís
story-bridge-1 = Engegar-lo és fàcil. Un pont també s'ha d'estar quiet.

story-hourglass-title = El rellotge de sorra
story-hourglass-nudge = La pedra fa servei allà on és. No la moguis massa d'hora.
story-hourglass-1 = Aquí el temps s'acaba massa aviat. Si el planet agafa el rellotge, n'hi haurà més.

story-errand-title = L'encàrrec
story-errand-nudge = La meta atura el planet massa d'hora. Què la podria tapar una estona?
story-errand-1 = Al planet li sobra temps. A tu no, i el teu ascensor és lent.

story-overtime-title = La pròrroga
story-overtime-nudge = Un ascensor que baixa també puja, si camines cap al passat.
story-overtime-1 = L'ascensor només baixa, i arriba tard. Tenir més temps surt car.

story-harvest-title = La collita
story-harvest-nudge = Mentre el planet és a l'aire, no li cal cap terra.
story-harvest-1 = El temps creix sota el pont. Baixar a buscar-lo és la part fàcil.

story-flag-title = La bandera
story-flag-nudge = Encara que estigui quiet, el planet es pot transportar.
story-flag-1 = Ves a la bandera i activa-la. Des d'aquell instant reté el planet una estona.

story-midair-title = Mai junts
story-midair-nudge = A la bandera no li cal que el planet toqui a terra.
story-midair-1 = Dos rais travessen el llac. Sempre guarden la distància.

story-relay-title = El relleu
story-relay-nudge = El pont es mou mentre el planet és entre els dos interruptors.
story-relay-1 = Un interruptor engega el pont. El següent l'atura massa aviat.

story-vigil-title = La vetlla
story-vigil-nudge = Un planet retingut no pot caure. Què el pot moure encara?
story-vigil-1 = Aquí no arriba cap rai. Només hi ha l'ariet, i passa per sobre.

story-home-title = A casa
story-home-1 = Al final no sentirà res. Deixa-li un camí que no tingui pèrdua.

story-dockyard-title = La drassana
story-cloister-title = El claustre
story-bullring-title = La plaça de toros
story-dockyard-summary = L'últim vaixell no es va arribar a avarar mai.
story-cloister-summary = Els monjos van marxar molt abans que arribés la boira.
story-bullring-summary = Les grades són buides, i totes les portes, obertes.
