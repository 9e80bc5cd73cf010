story-quay-title = Le Quai
story-quay-summary = La brume est venue de la mer, et la garnison a changé de camp. Seule la cloche de l'Alcázar peut la dissiper, et la montée est longue.
story-quay-1 = Cette grille s'ouvre depuis la douane.
story-quay-2 = La grille de la jetée est ouverte.
story-quay-3 = Cette grille s'ouvre depuis le navire.
story-quay-4 = L'entrepôt est ouvert.
story-quay-5 = Fermé. Cherchez un interrupteur dans la taverne.
story-quay-6 = Ces portes s'ouvrent depuis la galerie.
story-quay-7 = Les portes de chargement sont ouvertes.
story-quay-8 = Rien ne s'ouvrira tant que la garde vivra.
story-quay-9 = La voie vers la ville est libre.
story-quay-10 = Entrez dans le chantier naval
story-quay-11 = Trouvez l'interrupteur de la taverne
story-quay-12 = Montez à la galerie de l'entrepôt
story-quay-13 = Ouvrez la grille de la jetée depuis le navire
story-quay-14 = Allez chercher la clé au phare
story-quay-15 = Déverrouillez la douane
story-quay-16 = Gagnez la porte de la mer
story-quay-17 = Nettoyez la cour
story-quay-18 = Montez vers la ville
story-quay-19 = Le repère de la boussole indique où aller.
story-quay-20 = Écoutez : dans la brume, on les entend d'abord.
story-quay-21 = Maintenez { $crouch } pour vous glisser sous le rideau.
story-quay-22 = Mal en point ? Maintenez { $rewind } pour remonter le temps.
story-quay-23 = Appuyez sur { $map } pour voir la carte.
story-quay-24 = Ces briques semblent descellées. Tirez dessus.
story-quay-25 = Avancez contre un interrupteur pour l'actionner.
story-quay-26 = Les barils de poudre explosent. Tirez de loin.
story-quay-27 = Montez sur le monte-charge.
story-quay-28 = { $quick_save } pour sauvegarder, { $quick_load } pour charger.
story-quay-29 = Le fusil à pompe excelle de près. { $pistol } et { $shotgun } changent d'arme.
story-quay-30 = L'armure absorbe la moitié de chaque coup.
story-quay-31 = Une harpie ! Écartez-vous quand elle plonge.
story-quay-32 = Maintenez { $scope } : la lunette perce la brume.\nRegardez au bout de la jetée.
story-quay-33 = Des ailes dans le faisceau !
story-quay-34 = La garde accourt. Attention à la poudre !
story-quay-35 = Il y a trois nuits, la brume est montée de la mer\nsur Aguas. Elle ne s'est plus levée depuis.
story-quay-36 = La ville dort et ne peut se réveiller.\nLa garnison sert désormais la brume.
story-quay-37 = El Sereno, le veilleur de nuit, devait sonner la cloche\nde l'Alcázar pour la chasser. Elle l'a pris avant.
story-quay-38 = Seule cette cloche peut lever la brume,\net elle pend tout en haut de la colline.
story-quay-39 = Vous êtes le pilote du port, et vous étiez en mer.\nIl ne reste que vous pour la sonner.

story-town-title = La Vieille Ville
story-town-summary = Toutes les rues qui montent sont barricadées. Mais la ville boit l'eau de la colline, et là où l'eau descend, vous pouvez monter.
story-town-1 = L'accès à la place s'ouvre depuis l'église.
story-town-2 = L'église est ouverte.
story-town-3 = Fermé. Essayez le clocher.
story-town-4 = La place est ouverte.
story-town-5 = Fermé tant que la garnison tient la place.
story-town-6 = La maison du puits est ouverte.
story-town-7 = L'interrupteur est sur la terrasse.
story-town-8 = Fermé tant que la clé d'or n'est pas prise.
story-town-9 = La place est à vous. Les barreaux se lèvent.
story-town-10 = Montez au clocher
story-town-11 = Ouvrez la place depuis l'autel
story-town-12 = Trouvez la clé d'or, en bas dans les ruelles
story-town-13 = Déverrouillez la maison de la place
story-town-14 = Nettoyez la place
story-town-15 = Passez par les toits jusqu'à la clé d'argent
story-town-16 = Déverrouillez la porte sous la mairie
story-town-17 = Ouvrez la maison du puits
story-town-18 = Descendez jusqu'à l'eau
story-town-19 = Un guetteur. Ne le laissez pas atteindre sa cloche.
story-town-20 = Un grenadier au balcon. Évitez ses flammes.
story-town-21 = Ces ruelles sont un dédale. { $map } ouvre la carte.
story-town-22 = On ne remonte pas du puits. { $quick_save } pour sauvegarder.
story-town-23 = Le couteau ({ $knife }) est silencieux. Prenez cette sentinelle à revers.
story-town-24 = Une brute ! Écartez-vous quand elle charge.
story-town-25 = Les cloches ! Toute la garnison accourt.
story-town-26 = Une grille s'ouvre vers la mairie.

story-cistern-title = La Citerne
story-cistern-summary = L'écluse est ouverte et les ténèbres sont derrière vous. L'eau vient de l'autre côté des gorges : le chemin de l'Alcázar doit passer par là.
story-cistern-1 = { $flashlight } allume la lampe torche.
story-cistern-2 = Trois vannes ouvrent l'écluse.
story-cistern-3 = Une vanne bloque ce passage.
story-cistern-4 = Prenez la clé, et le passage s'ouvrira.
story-cistern-5 = Rien ne s'ouvrira tant que le serpent vivra.
story-cistern-6 = Quand il plonge, une grenade dans l'eau le fait remonter.
story-cistern-7 = Les anguilles déferlent. La réserve ouest s'ouvre.
story-cistern-8 = Les feux s'éteignent. À l'est, la réserve s'ouvre.
story-cistern-9 = Des anguilles. Elles mordent dans l'eau et bondissent sur la rive.
story-cistern-10 = { $grenade } sort une grenade. Essayez sur les anguilles du bassin.
story-cistern-11 = Ouvrez la vanne au-dessus des bassins, à l'est
story-cistern-12 = Ouvrez la vanne de la salle des pompes, à l'ouest
story-cistern-13 = Prenez la clé d'argent dans l'atelier
story-cistern-14 = Ouvrez la vanne derrière la porte d'argent
story-cistern-15 = Franchissez l'écluse, au nord
story-cistern-16 = Tuez le serpent
story-cistern-17 = Remontez au jour par le monte-charge
story-cistern-18 = Le conduit s'ouvre, et quelque chose en surgit.
story-cistern-19 = Les puits d'aération s'ouvrent. Des ailes !
story-cistern-20 = L'écluse s'ouvre, et les tombeaux aussi.

story-aqueduct-title = L'Aqueduc
story-aqueduct-summary = L'eau s'enfonce dans la colline et en ressort en vapeur. Quelqu'un a entretenu les feux de la fonderie.
story-aqueduct-1 = Une chaîne se déroule
story-aqueduct-2 = Tournez-vous vers le sud et cherchez à la lunette
story-aqueduct-3 = La chaîne du moulin ouvre ce passage
story-aqueduct-4 = Le loquet du pont se voit depuis l'ermitage
story-aqueduct-5 = Tirez sur son loquet depuis le belvédère
story-aqueduct-6 = Le pont se déploie
story-aqueduct-7 = Deux loquets : au nord et au sud, le long de la rivière
story-aqueduct-8 = L'écluse s'ouvre
story-aqueduct-9 = Un reflet, c'est un tireur d'élite. Abritez-vous, puis repérez-le avec { $scope }
story-aqueduct-10 = Des tireurs d'élite ! Longez les hauts parapets
story-aqueduct-11 = { $machine_gun } : la mitraillette. Elle utilise les balles du pistolet
story-aqueduct-12 = Tirez sur la cible depuis le belvédère
story-aqueduct-13 = Suivez la route jusqu'au château d'eau
story-aqueduct-14 = Descendez chercher la clé d'argent au moulin
story-aqueduct-15 = Tirez sur le loquet du pont depuis l'ermitage
story-aqueduct-16 = Montez au canal par la caserne
story-aqueduct-17 = Tirez sur les cibles en amont et en aval
story-aqueduct-18 = Traversez vers l'ouest pour la clé d'or
story-aqueduct-19 = Ouvrez la porte d'or, à la source

story-foundry-title = La Fonderie
story-foundry-summary = C'est ici qu'on a coulé la grande cloche et, depuis peu, les chaînes qui l'entravent. La route du minerai monte vers l'Alcázar.
story-foundry-1 = La vapeur siffle dans toute l'usine
story-foundry-2 = Ce passage s'ouvre à la vapeur
story-foundry-3 = Ses gardiens sont encore debout
story-foundry-4 = Le monte-charge n'a pas de vapeur
story-foundry-5 = Ce passage s'ouvre depuis le bureau
story-foundry-6 = Quelque chose murmure dans le noir. Seule votre lampe le révèle : { $flashlight }
story-foundry-7 = Pendant 20 secondes, rien ne vous blesse, pas même la lave
story-foundry-8 = La route du minerai est ouverte
story-foundry-9 = La vapeur étouffe le fourneau. Les ténèbres se mettent à murmurer
story-foundry-10 = Quelque chose de lourd bouge dans la vapeur
story-foundry-11 = Le monte-charge est sous pression
story-foundry-12 = Entrez par la réserve de charbon
story-foundry-13 = Trouvez la clé d'argent au-dessus de la forge
story-foundry-14 = Allumez la chaudière dans la grotte aux scories
story-foundry-15 = Retournez à la salle du fourneau
story-foundry-16 = Tenez bon dans le noir
story-foundry-17 = Prenez le monte-charge jusqu'à la galerie
story-foundry-18 = Montez chercher la clé d'or au grenier à minerai
story-foundry-19 = Passez le pont vers la route du minerai

story-alcazar-title = L'Alcázar
story-alcazar-summary = La cloche a sonné, et la nuit est finie.
story-alcazar-ending = En bas, les volets s'ouvrent un à un. Sur le pas de leur porte, les gens d'Aguas clignent des yeux et se demandent quel jour on est. Une barque prend le large, passé le phare. Sur la terrasse gît la lanterne d'un vieil homme, et rien d'autre. Il faut bien que quelqu'un crie l'heure à sa place, alors vous vous penchez par-dessus le mur : il est six heures, et le temps est clair.
story-alcazar-credits = NIEBLA\n \nD'après le rapport d'un projet\nétudiant espagnol de 2001-2002\n \nCode, niveaux, graphismes et musique\ncréés pour Niebla par des modèles de langage\n \nTextes composés en DejaVu Serif\n \nMerci d'avoir joué
story-alcazar-1 = Fermé de l'intérieur
story-alcazar-2 = Fermé à double tour. Essayez les douves
story-alcazar-3 = Les portes s'ouvrent en grinçant
story-alcazar-4 = Le treuil ouvre ce passage
story-alcazar-5 = Les portes de la salle du trône s'ouvrent
story-alcazar-6 = Ce passage s'ouvre depuis le jardin
story-alcazar-7 = Sa garde est encore debout
story-alcazar-8 = Blessez le Veilleur, et le passage s'ouvrira
story-alcazar-9 = Le Veilleur tient ce passage fermé
story-alcazar-10 = La brume prend forme dans la cour
story-alcazar-11 = La garde du palais
story-alcazar-12 = La salle murmure
story-alcazar-13 = Des barreaux se lèvent derrière le trône
story-alcazar-14 = Là-haut, une vieille voix annonce minuit
story-alcazar-15 = Le Veilleur ! La brume s'écoule de sa lanterne
story-alcazar-16 = Sa lanterne le protège. Brisez-la en visant à la lunette : { $scope }
story-alcazar-17 = La lanterne est éteinte. Frappez !
story-alcazar-18 = Le Veilleur repose. Allez tirer la corde de la cloche
story-alcazar-19 = Trouvez une entrée par les douves
story-alcazar-20 = Gagnez le treuil au-dessus de la porte
story-alcazar-21 = Trouvez la clé d'argent dans la tour est
story-alcazar-22 = Déverrouillez le palais
story-alcazar-23 = Trouvez l'interrupteur du jardin
story-alcazar-24 = Prenez la clé d'or derrière le trône
story-alcazar-25 = Montez au donjon
story-alcazar-26 = Brisez la lanterne, puis le Veilleur
story-alcazar-27 = Tirez la corde de la grande cloche
story-alcazar-28 = Vous saisissez la corde à deux mains, et tirez.
story-alcazar-29 = La grande cloche parle, et la brume frémit.
story-alcazar-30 = Coup après coup, elle lâche les toits.
story-alcazar-31 = Elle se retire sur la mer, et disparaît.
story-alcazar-32 = Le jour se lève sur Aguas.

story-walk-title = La Marche
story-walk-1 = Le rail turquoise, c'est toute la vie de l'Aplati. Avancez vers son avenir.
story-walk-2 = { $raised_view } montre tout d'en haut. Appuyez de nouveau pour redescendre.
story-walk-3 = Appuyez sur { $order_forward } pour faire avancer l'Aplati. Il obéit dès l'instant où vous vous trouvez.
story-walk-4 = Il doit atteindre le but vert avant la fin de son temps. Reculez et donnez l'ordre plus tôt.
story-walk-5 = L'Aplati arrive chez lui. Allez maintenant à droite et touchez vous-même le but vert.

story-leap-title = Le Saut
story-leap-1 = Faites-le avancer. Puis allez à l'instant où il est au bord, et ordonnez un saut.
story-leap-2 = { $preview } montre le fantôme du saut avant que vous l'ordonniez. Si vous tombez, vos ordres restent.

story-ledges-title = Corniches
story-ledges-1 = Chaque ordre change tout ce qui suit. Procédez du passé vers l'avenir.
story-ledges-2 = Vous pouvez retirer un ordre, ou annuler le dernier.

story-lift-title = L'Ascenseur
story-lift-1 = Pour l'Aplati, la chose jaune monte et descend. Pour vous, c'est une rampe.
story-lift-2 = Ordonnez-lui de s'arrêter, et il se laissera porter.

story-ferries-title = Deux Bacs
story-ferries-1 = Trouvez l'instant où ils sont le plus proches. Vous pouvez y rester autant que vous voulez.

story-embers-title = Braises
story-embers-1 = Le rouge ne vous fait rien. Faites avancer l'Aplati, et voyez ce qui lui arrive.
story-embers-2 = Retirez l'ordre, et il n'est jamais mort.

story-hurdles-title = Haies
story-hurdles-1 = Vous pouvez y flâner. L'Aplati, lui, ne doit même pas l'effleurer.

story-kiln-title = Le Four
story-kiln-1 = En l'air, rien ne le porte.

story-echo-title = Écho
story-echo-1 = Dans le gris, il n'entend aucun ordre. Le dernier reste en vigueur.
story-echo-2 = Une fois le gris passé, il est trop tard pour quitter le départ.

story-medley-title = Pot-pourri
story-medley-1 = L'Aplati peut sauter d'un mur qu'il touche. À vous de trouver votre propre chemin vers le haut.

story-lever-title = Le Levier
story-lever-1 = L'interrupteur violet lance et arrête l'ascenseur. Il ne réagit qu'à l'Aplati.
story-lever-2 = Approchez-vous d'une pierre pour la déplacer. Dès cet instant, elle occupe sa place suivante.

story-twice-title = Par deux fois
story-twice-1 = Deux lacs et une seule pierre, aller et retour.

story-sacrifice-title = Le Sacrifice
story-sacrifice-1 = Rien de ce qui descend vers cet interrupteur n'en revient. Mais vous gardez le terrain gagné.

story-deaf-title = La Sourde Oreille
story-deaf-1 = Une pierre n'a pas besoin d'être entendue. Surveillez où est l'Aplati à la fin du gris.

story-bridge-title = Le Pont-levis
story-bridge-1 = Le mettre en marche est facile. Mais un pont doit aussi tenir en place.

story-hourglass-title = Le Sablier
story-hourglass-nudge = La pierre est utile là où elle est. Ne la déplacez pas trop tôt.
story-hourglass-1 = Ici, le temps finit trop tôt. Si l'Aplati prend le sablier, il y en aura davantage.

story-errand-title = La Commission
story-errand-nudge = Le but arrête l'Aplati trop tôt. Avec quoi le couvrir un moment ?
story-errand-1 = L'Aplati a du temps à revendre. Pas vous, et votre ascenseur est lent.

story-overtime-title = Prolongations
story-overtime-nudge = Un ascenseur qui descend monte, si vous marchez vers le passé.
story-overtime-1 = L'ascenseur ne fait que descendre, et il arrive trop tard. Le temps se paie cher.

story-harvest-title = La Récolte
story-harvest-nudge = Tant que l'Aplati est en l'air, il n'a pas besoin de sol.
story-harvest-1 = Le temps pousse sous le pont. Descendre le cueillir est le plus facile.

story-flag-title = Le Drapeau
story-flag-nudge = Même immobilisé, l'Aplati peut être transporté.
story-flag-1 = Allez au drapeau et activez-le. Dès cet instant, il retient l'Aplati un moment.

story-midair-title = Jamais ensemble
story-midair-nudge = Le drapeau n'a pas besoin que l'Aplati soit au sol.
story-midair-1 = Deux radeaux traversent le lac. Ils gardent toujours leurs distances.

story-relay-title = Le Relais
story-relay-nudge = Le pont bouge tant que l'Aplati est entre les deux interrupteurs.
story-relay-1 = Un interrupteur lance le pont. Le suivant l'arrête trop tôt.

story-vigil-title = La Veillée
story-vigil-nudge = Retenu, l'Aplati ne peut pas tomber. Qu'est-ce qui peut le déplacer ?
story-vigil-1 = Aucun radeau ne vient ici. Il n'y a que le bélier, et il passe au-dessus.

story-home-title = Chez soi
story-home-1 = À la fin, il n'entendra plus rien. Laissez-lui un chemin qu'il ne peut pas manquer.

story-dockyard-title = Le chantier naval
story-cloister-title = Le cloître
story-bullring-title = Les arènes
story-dockyard-summary = Le dernier navire n'a jamais été mis à l'eau.
story-cloister-summary = Les moines sont partis bien avant le brouillard.
story-bullring-summary = Les gradins sont vides, et toutes les portes ouvertes.
