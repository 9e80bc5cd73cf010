story-quay-title = Der Kai
story-quay-summary = Der Nebel kam vom Meer, und die Garnison lief zu ihm über. Nur die Glocke des Alcázar kann ihn vertreiben, und der Aufstieg ist lang.
story-quay-1 = Dieses Tor wird vom Zollhaus aus bedient.
story-quay-2 = Das Tor auf der Mole ist offen.
story-quay-3 = Dieses Tor wird vom Schiff aus bedient.
story-quay-4 = Das Lagerhaus ist offen.
story-quay-5 = Verschlossen. Such in der Taverne nach einem Schalter.
story-quay-6 = Diese Türen werden von der Galerie aus bedient.
story-quay-7 = Die Ladetore sind offen.
story-quay-8 = Der Weg bleibt versperrt, solange die Wache lebt.
story-quay-9 = Der Weg in die Stadt ist frei.
story-quay-10 = Dring in die Werft ein
story-quay-11 = Finde den Schalter in der Taverne
story-quay-12 = Steig zur Galerie des Lagerhauses hinauf
story-quay-13 = Öffne das Molentor vom Schiff aus
story-quay-14 = Hol den Schlüssel aus dem Leuchtturm
story-quay-15 = Schließ das Zollhaus auf
story-quay-16 = Erreiche das Seetor
story-quay-17 = Kämpf den Hof frei
story-quay-18 = Geh hinauf in die Stadt
story-quay-19 = Die Marke auf dem Kompass zeigt den Weg.
story-quay-20 = Horch: Im Nebel hörst du sie zuerst.
story-quay-21 = Halte { $crouch }, um unter dem Rolltor durchzukriechen.
story-quay-22 = Schwer verletzt? Halte { $rewind }, um die Zeit zurückzudrehen.
story-quay-23 = Drücke { $map }, um die Karte zu sehen.
story-quay-24 = Diese Ziegel sehen locker aus. Schieß darauf.
story-quay-25 = Lauf gegen einen Schalter, um ihn zu drücken.
story-quay-26 = Pulverfässer explodieren. Schieß aus der Ferne darauf.
story-quay-27 = Stell dich auf den Aufzug.
story-quay-28 = Drücke { $quick_save } zum Speichern und { $quick_load } zum Laden.
story-quay-29 = Die Schrotflinte wirkt am besten aus der Nähe. { $pistol } und { $shotgun } wechseln die Waffe.
story-quay-30 = Rüstung fängt die Hälfte jedes Treffers ab.
story-quay-31 = Eine Harpyie! Weich aus, wenn sie herabstößt.
story-quay-32 = Halte { $scope }: Das Zielfernrohr durchdringt den Nebel.\nSchau die Mole entlang.
story-quay-33 = Flügel im Lichtstrahl!
story-quay-34 = Die Wache rückt aus. Vorsicht, Pulver!
story-quay-35 = Vor drei Nächten zog der Nebel vom Meer\nnach Aguas und hat sich seither nicht gelichtet.
story-quay-36 = Die Stadt schläft und kann nicht erwachen.\nDie Garnison dient jetzt dem Nebel.
story-quay-37 = El Sereno, der Nachtwächter, sollte die Glocke\ndes Alcázar läuten. Doch der Nebel holte ihn zuerst.
story-quay-38 = Nur diese Glocke kann den Nebel vertreiben,\nund sie hängt ganz oben auf dem Berg.
story-quay-39 = Du bist der Hafenlotse und warst auf See.\nNur du kannst sie noch läuten.

story-town-title = Die Altstadt
story-town-summary = Jede Straße nach oben ist verbarrikadiert. Doch die Stadt trinkt aus dem Berg, und wo Wasser herabkommt, kommst du hinauf.
story-town-1 = Der Weg zum Platz lässt sich von der Kirche aus öffnen.
story-town-2 = Die Kirche ist offen.
story-town-3 = Verschlossen. Versuch es im Glockenturm.
story-town-4 = Der Platz ist offen.
story-town-5 = Versperrt, solange die Garnison den Platz hält.
story-town-6 = Das Brunnenhaus ist offen.
story-town-7 = Der Schalter ist auf der Terrasse.
story-town-8 = Versperrt, bis du den Goldschlüssel hast.
story-town-9 = Der Platz gehört dir. Die Gitter heben sich.
story-town-10 = Steig auf den Glockenturm
story-town-11 = Öffne den Platz vom Altar aus
story-town-12 = Finde den Goldschlüssel unten in den Gassen
story-town-13 = Schließ das Haus am Platz auf
story-town-14 = Kämpf den Platz frei
story-town-15 = Lauf über die Dächer zum Silberschlüssel
story-town-16 = Schließ die Tür unter dem Rathaus auf
story-town-17 = Öffne das Brunnenhaus
story-town-18 = Steig zum Wasser hinab
story-town-19 = Ein Späher. Lass ihn nicht an seine Glocke.
story-town-20 = Ein Grenadier auf dem Balkon. Meide seine Flammen.
story-town-21 = Die Gassen sind ein Labyrinth. { $map } öffnet die Karte.
story-town-22 = Aus dem Brunnen führt kein Weg zurück. { $quick_save } speichert.
story-town-23 = Das Messer ({ $knife }) ist lautlos. Erledige den Posten von hinten.
story-town-24 = Ein Hüne! Weich aus, wenn er losstürmt.
story-town-25 = Die Glocken! Die ganze Garnison rückt aus.
story-town-26 = Ein Tor zum Rathaus öffnet sich.

story-cistern-title = Die Zisterne
story-cistern-summary = Die Schleuse ist offen, das Dunkel liegt hinter dir. Das Wasser kommt von jenseits der Schlucht, und dort muss auch der Weg zum Alcázar sein.
story-cistern-1 = { $flashlight } schaltet die Taschenlampe ein.
story-cistern-2 = Drei Ventile heben das Schleusentor.
story-cistern-3 = Ein Ventil hält den Durchgang geschlossen.
story-cistern-4 = Nimm den Schlüssel, dann geht es hier auf.
story-cistern-5 = Der Weg bleibt versperrt, solange die Schlange lebt.
story-cistern-6 = Taucht sie ab, treibt eine Granate im Wasser sie herauf.
story-cistern-7 = Aale strömen herein. Das Westlager öffnet sich.
story-cistern-8 = Die Feuer erlöschen. Das Ostlager öffnet sich.
story-cistern-9 = Aale. Sie beißen jeden im Wasser und springen ans Ufer.
story-cistern-10 = { $grenade } wählt die Granaten. Wirf eine auf die Aale im Becken.
story-cistern-11 = Öffne das Ventil über den Ostbecken
story-cistern-12 = Öffne das Ventil im westlichen Pumpenraum
story-cistern-13 = Hol den Silberschlüssel aus der Werkstatt
story-cistern-14 = Öffne das Ventil hinter der Silbertür
story-cistern-15 = Geh durch die Schleuse im Norden
story-cistern-16 = Töte die Schlange
story-cistern-17 = Fahr mit dem Aufzug ans Tageslicht
story-cistern-18 = Der Abfluss öffnet sich, und etwas rennt heraus.
story-cistern-19 = Die Luftschächte öffnen sich. Flügel!
story-cistern-20 = Das Schleusentor hebt sich, die Grabplatten auch.

story-aqueduct-title = Der Aquädukt
story-aqueduct-summary = Das Wasser fließt weiter in den Berg und kommt als Dampf heraus. Jemand hat die Feuer der Gießerei am Brennen gehalten.
story-aqueduct-1 = Eine Kette rasselt los
story-aqueduct-2 = Schau nach Süden und such mit dem Zielfernrohr
story-aqueduct-3 = Die Kette der Mühle öffnet den Durchgang
story-aqueduct-4 = Den Riegel der Brücke sieht man von der Klause aus
story-aqueduct-5 = Den Riegel triffst du vom Aussichtspunkt aus
story-aqueduct-6 = Die Brücke fährt aus
story-aqueduct-7 = Zwei Riegel: nördlich und südlich am Fluss
story-aqueduct-8 = Die Schleuse öffnet sich
story-aqueduct-9 = Ein Aufblitzen verrät einen Scharfschützen. Geh in Deckung und such ihn mit { $scope }
story-aqueduct-10 = Scharfschützen! Bleib hinter den hohen Brüstungen
story-aqueduct-11 = { $machine_gun }: die Maschinenpistole. Sie verbraucht die Kugeln der Pistole
story-aqueduct-12 = Triff die Zielscheibe vom Aussichtspunkt aus
story-aqueduct-13 = Folge der Straße zum Wasserturm
story-aqueduct-14 = Hol den Silberschlüssel unten in der Mühle
story-aqueduct-15 = Triff den Riegel der Brücke von der Klause aus
story-aqueduct-16 = Steig durch die Kaserne zum Kanal hinauf
story-aqueduct-17 = Triff die Zielscheiben flussauf und flussab
story-aqueduct-18 = Hol den Goldschlüssel drüben im Westen
story-aqueduct-19 = Öffne die Goldtür an der Quelle

story-foundry-title = Die Gießerei
story-foundry-summary = Hier goss man die große Glocke und zuletzt die Ketten, die sie festhalten. Die Erzstraße führt hinauf zum Alcázar.
story-foundry-1 = Dampf zischt durch das Werk
story-foundry-2 = Das öffnet sich nur mit Dampf
story-foundry-3 = Die Wächter stehen noch
story-foundry-4 = Der Aufzug hat keinen Dampf
story-foundry-5 = Das lässt sich vom Kontor aus öffnen
story-foundry-6 = Etwas flüstert im Dunkeln. Nur deine Taschenlampe zeigt es: { $flashlight }
story-foundry-7 = 20 Sekunden lang kann dich nichts verletzen, nicht einmal Lava
story-foundry-8 = Die Erzstraße ist offen
story-foundry-9 = Der Dampf erstickt den Ofen. Das Dunkel beginnt zu flüstern
story-foundry-10 = Etwas Schweres bewegt sich im Dampf
story-foundry-11 = Der Aufzug hat Dampf
story-foundry-12 = Dring durch das Kohlenlager ein
story-foundry-13 = Finde den Silberschlüssel über der Schmiede
story-foundry-14 = Heiz den Kessel in der Schlackenhöhle an
story-foundry-15 = Kehr in die Ofenhalle zurück
story-foundry-16 = Halte im Dunkeln durch
story-foundry-17 = Fahr mit dem Aufzug zur Galerie
story-foundry-18 = Steig zum Goldschlüssel im Erzspeicher hinauf
story-foundry-19 = Geh über die Brücke zur Erzstraße

story-alcazar-title = Der Alcázar
story-alcazar-summary = Die Glocke hat geläutet, und die Nacht ist vorbei.
story-alcazar-ending = Unter dir öffnet sich ein Fensterladen nach dem anderen. Die Leute von Aguas stehen blinzelnd in ihren Türen und fragen einander, welcher Tag heute ist. Ein Boot fährt am Leuchtturm vorbei hinaus. Auf der Terrasse liegt die Laterne eines alten Mannes, sonst nichts. Jemand muss an seiner Stelle die Stunde ausrufen, also lehnst du dich über die Mauer und rufst: Sechs Uhr, und der Himmel ist klar.
story-alcazar-credits = NIEBLA\n \nNach dem Bericht eines spanischen\nStudentenprojekts von 2001-2002\n \nCode, Level, Grafik und Musik\nvon Sprachmodellen für Niebla erstellt\n \nText gesetzt in DejaVu Serif\n \nDanke fürs Spielen
story-alcazar-1 = Von innen verriegelt
story-alcazar-2 = Fest verschlossen. Versuch es im Burggraben
story-alcazar-3 = Die Tore öffnen sich knirschend
story-alcazar-4 = Die Winde öffnet den Durchgang
story-alcazar-5 = Die Türen des Thronsaals öffnen sich
story-alcazar-6 = Das lässt sich vom Garten aus öffnen
story-alcazar-7 = Die Wache steht noch
story-alcazar-8 = Verwunde den Nachtwächter, dann geht es hier auf
story-alcazar-9 = Der Nachtwächter hält den Durchgang geschlossen
story-alcazar-10 = Im Hof nimmt der Nebel Gestalt an
story-alcazar-11 = Die Palastwache
story-alcazar-12 = Der Saal flüstert
story-alcazar-13 = Hinter dem Thron hebt sich ein Gitter
story-alcazar-14 = Hoch oben ruft eine alte Stimme Mitternacht aus
story-alcazar-15 = Der Nachtwächter! Der Nebel quillt aus seiner Laterne
story-alcazar-16 = Seine Laterne schützt ihn. Zerschieß sie mit dem Zielfernrohr: { $scope }
story-alcazar-17 = Die Laterne ist aus. Schlag jetzt zu!
story-alcazar-18 = Der Nachtwächter ruht. Geh und zieh am Glockenseil
story-alcazar-19 = Finde einen Eingang am Burggraben
story-alcazar-20 = Erreiche die Winde über dem Tor
story-alcazar-21 = Finde den Silberschlüssel im Ostturm
story-alcazar-22 = Schließ den Palast auf
story-alcazar-23 = Finde den Schalter im Garten
story-alcazar-24 = Nimm den Goldschlüssel hinter dem Thron
story-alcazar-25 = Steig auf den Bergfried
story-alcazar-26 = Zerstöre die Laterne, dann den Nachtwächter
story-alcazar-27 = Zieh am Seil der großen Glocke
story-alcazar-28 = Du packst das Seil mit beiden Händen und ziehst.
story-alcazar-29 = Die große Glocke spricht, und der Nebel erbebt.
story-alcazar-30 = Schlag um Schlag gibt er die Dächer frei.
story-alcazar-31 = Er weicht aufs Meer zurück und ist fort.
story-alcazar-32 = Es ist Morgen in Aguas.

story-walk-title = Spaziergang
story-walk-1 = Die türkise Schiene ist das ganze Leben des Flachlings. Geh voran, in seine Zukunft.
story-walk-2 = { $raised_view } zeigt alles von oben. Drücke noch einmal, um wieder herunterzukommen.
story-walk-3 = Drücke { $order_forward }, um den Flachling vorwärts zu schicken. Er gehorcht ab dem Moment, in dem du stehst.
story-walk-4 = Er muss das grüne Ziel erreichen, bevor seine Zeit endet. Geh zurück und gib den Befehl früher.
story-walk-5 = Der Flachling kommt heim. Geh jetzt nach rechts und berühre selbst das grüne Ziel.

story-leap-title = Sprung
story-leap-1 = Schick ihn vorwärts. Geh dann zu dem Moment, in dem er an der Kante ist, und befiehl einen Sprung.
story-leap-2 = { $preview } zeigt den Sprung als Geist, bevor du ihn befiehlst. Wenn du fällst, bleiben deine Befehle.

story-ledges-title = Simse
story-ledges-1 = Jeder Befehl ändert alles, was folgt. Arbeite dich von der Vergangenheit in die Zukunft vor.
story-ledges-2 = Du kannst einen Befehl löschen oder den letzten rückgängig machen.

story-lift-title = Der Aufzug
story-lift-1 = Für den Flachling fährt das gelbe Ding auf und ab. Für dich ist es eine Rampe.
story-lift-2 = Lass ihn anhalten, dann fährt er mit.

story-ferries-title = Zwei Fähren
story-ferries-1 = Finde den Moment, in dem sie sich am nächsten sind. Du kannst darin bleiben, solange du willst.

story-embers-title = Glut
story-embers-1 = Rot kann dir nichts anhaben. Schick den Flachling vorwärts und sieh, was es mit ihm macht.
story-embers-2 = Nimm den Befehl zurück, und er ist nie gestorben.

story-hurdles-title = Hürden
story-hurdles-1 = Du kannst darüber schlendern. Der Flachling darf es nicht einmal streifen.

story-kiln-title = Der Brennofen
story-kiln-1 = In der Luft trägt ihn nichts.

story-echo-title = Echo
story-echo-1 = Im Grau hört er keine Befehle. Der letzte gilt weiter.
story-echo-2 = Ist das Grau vorbei, ist es zu spät, um vom Start aufzubrechen.

story-medley-title = Potpourri
story-medley-1 = Der Flachling kann von einer Wand abspringen, die er berührt. Du musst deinen eigenen Weg nach oben finden.

story-lever-title = Der Hebel
story-lever-1 = Der violette Schalter startet und stoppt den Aufzug. Er reagiert nur auf den Flachling.
story-lever-2 = Stell dich neben einen Stein, um ihn zu versetzen. Ab diesem Moment liegt er an seinem nächsten Platz.

story-twice-title = Gleich zweimal
story-twice-1 = Zwei Seen und ein Stein, hin und zurück.

story-sacrifice-title = Das Opfer
story-sacrifice-1 = Was zu diesem Schalter hinabsteigt, kehrt nie zurück. Doch du behältst den gewonnenen Boden.

story-deaf-title = Taube Ohren
story-deaf-1 = Ein Stein braucht kein Gehör. Achte darauf, wo der Flachling ist, wenn das Grau endet.

story-bridge-title = Die Zugbrücke
story-bridge-1 = Sie zu starten ist leicht. Eine Brücke muss aber auch stillstehen.

story-hourglass-title = Die Sanduhr
story-hourglass-nudge = Der Stein nützt dort, wo er liegt. Versetze ihn nicht zu früh.
story-hourglass-1 = Hier endet die Zeit zu früh. Holt der Flachling die Sanduhr, gibt es mehr.

story-errand-title = Der Botengang
story-errand-nudge = Das Ziel hält den Flachling zu früh auf. Was könnte es verdecken?
story-errand-1 = Der Flachling hat Zeit übrig. Du nicht, und dein Aufzug ist langsam.

story-overtime-title = Überstunden
story-overtime-nudge = Ein Aufzug, der sinkt, steigt, wenn du in die Vergangenheit gehst.
story-overtime-1 = Der Aufzug fährt nur abwärts und kommt zu spät. Mehr Zeit hat ihren Preis.

story-harvest-title = Die Ernte
story-harvest-nudge = Solange der Flachling in der Luft ist, braucht er keinen Boden.
story-harvest-1 = Unter der Brücke wächst Zeit. Hinabzusteigen ist der leichte Teil.

story-flag-title = Die Fahne
story-flag-nudge = Auch ein festgehaltener Flachling lässt sich tragen.
story-flag-1 = Geh zur Fahne und setze sie. Von da an hält sie den Flachling eine Weile fest.

story-midair-title = Nie beisammen
story-midair-nudge = Für die Fahne muss der Flachling nicht auf dem Boden stehen.
story-midair-1 = Zwei Flöße queren den See. Sie halten immer Abstand.

story-relay-title = Die Staffel
story-relay-nudge = Die Brücke fährt, solange der Flachling zwischen den Schaltern ist.
story-relay-1 = Ein Schalter startet die Brücke. Der nächste stoppt sie zu früh.

story-vigil-title = Die Nachtwache
story-vigil-nudge = Festgehalten kann der Flachling nicht fallen. Was bewegt ihn noch?
story-vigil-1 = Hierher kommt kein Floß. Es gibt nur die Ramme, und sie zieht oben vorbei.

story-home-title = Daheim
story-home-1 = Am Ende wird er nichts hören. Lass ihm einen Weg, den er nicht verfehlen kann.

story-dockyard-title = Die Werft
story-cloister-title = Der Kreuzgang
story-bullring-title = Die Stierkampfarena
story-dockyard-summary = Das letzte Schiff lief nie vom Stapel.
story-cloister-summary = Die Mönche gingen lange vor dem Nebel.
story-bullring-summary = Die Ränge sind leer, und jedes Tor steht offen.
