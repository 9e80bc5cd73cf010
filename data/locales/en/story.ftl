## The texts of the built-in levels
##
## A level's text is found by its English words, so each message here must be just as its level has it. A placeholder
## becomes the name of a button, and a backslash and an n start a new line.

story-quay-title = The Quay
story-quay-summary = The fog came in from the sea, and the garrison turned with it. Only the Alcázar's bell can clear it, and that is a long climb.
story-quay-1 = This gate is worked from the customs house.
story-quay-2 = The gate on the mole is open.
story-quay-3 = This gate is worked from the ship.
story-quay-4 = The warehouse is open.
story-quay-5 = Locked. Look for a switch in the tavern.
story-quay-6 = These doors are worked from the gallery.
story-quay-7 = The loading doors are open.
story-quay-8 = It will not open while the guard lives.
story-quay-9 = The way to the town is open.
story-quay-10 = Get into the boatyard
story-quay-11 = Find the switch in the tavern
story-quay-12 = Climb to the warehouse's gallery
story-quay-13 = Open the mole's gate from the ship
story-quay-14 = Fetch the key from the lighthouse
story-quay-15 = Unlock the customs house
story-quay-16 = Reach the sea gate
story-quay-17 = Clear the court
story-quay-18 = Go up into the town
story-quay-19 = The mark on the compass shows where to go.
story-quay-20 = Listen: in fog you hear them first.
story-quay-21 = Hold { $crouch } to crouch under the shutter.
story-quay-22 = Badly hurt? Hold { $rewind } to turn back time.
story-quay-23 = Press { $map } to see the map.
story-quay-24 = Those bricks look loose. Shoot them.
story-quay-25 = Walk into a switch to press it.
story-quay-26 = Powder kegs explode. Shoot them from afar.
story-quay-27 = Stand on the lift.
story-quay-28 = Press { $quick_save } to save, and { $quick_load } to load.
story-quay-29 = The shotgun is best close up. { $pistol } and { $shotgun } change weapon.
story-quay-30 = Armour takes half of each blow.
story-quay-31 = A harpy! Step aside when she dives.
story-quay-32 = Hold { $scope }: the scope sees through the fog.\nLook down the mole.
story-quay-33 = Wings in the beam!
story-quay-34 = The guard turns out. Mind the powder!
story-quay-35 = Three nights ago the fog came up from the sea\ninto Aguas, and it has not lifted since.
story-quay-36 = The town sleeps, and cannot wake.\nThe garrison serves the fog now.
story-quay-37 = El Sereno, the night watchman, should have rung\nthe Alcázar's bell against it. It took him first.
story-quay-38 = Only that bell can lift the fog,\nand it hangs at the very top of the hill.
story-quay-39 = You are the harbour pilot, and were out at sea.\nNobody else is left to ring it.

story-town-title = The Old Town
story-town-summary = Every street that leads up is barricaded. But the town drinks from the hill, and where water comes down, you can go up.
story-town-1 = The way to the plaza opens from the church.
story-town-2 = The church is open.
story-town-3 = Locked. Try the bell tower.
story-town-4 = The plaza is open.
story-town-5 = Barred while the garrison holds the plaza.
story-town-6 = The well house is open.
story-town-7 = The switch is on the terrace.
story-town-8 = Barred until the gold key is taken.
story-town-9 = The plaza is yours. The bars rise.
story-town-10 = Climb the bell tower
story-town-11 = Open the plaza from the altar
story-town-12 = Find the gold key, down in the lanes
story-town-13 = Unlock the house on the plaza
story-town-14 = Clear the plaza
story-town-15 = Cross the roofs to the silver key
story-town-16 = Unlock the door under the town hall
story-town-17 = Open the well house
story-town-18 = Go down to the water
story-town-19 = A lookout. Do not let him reach his bell.
story-town-20 = A grenadier on the balcony. Keep out of his fire.
story-town-21 = The lanes are a maze. Press { $map } for the map.
story-town-22 = There is no way back from the well. { $quick_save } saves.
story-town-23 = The knife ({ $knife }) is silent. Take that sentry from behind.
story-town-24 = A brute! Step aside when he charges.
story-town-25 = The bells! The whole garrison turns out.
story-town-26 = A gate opens to the town hall.

story-cistern-title = The Cistern
story-cistern-summary = The sluice is up and the dark is behind you. The water comes from across the gorge, and so must the way to the Alcázar.
story-cistern-1 = { $flashlight } lights the flashlight.
story-cistern-2 = Three valves raise the sluice.
story-cistern-3 = A valve holds it shut.
story-cistern-4 = Taking the key raises it.
story-cistern-5 = It will not open while the serpent lives.
story-cistern-6 = When it dives, a grenade in the water brings it up.
story-cistern-7 = Eels pour in. The west store opens.
story-cistern-8 = The fires die. The east store opens.
story-cistern-9 = Eels. They bite whoever wades, and leap at the bank.
story-cistern-10 = { $grenade } takes a grenade. Try one on the eels in the tank.
story-cistern-11 = Open the valve above the east tanks
story-cistern-12 = Open the valve in the west pump room
story-cistern-13 = Take the silver key from the workshop
story-cistern-14 = Open the valve beyond the silver door
story-cistern-15 = Go through the sluice, to the north
story-cistern-16 = Kill the serpent
story-cistern-17 = Take the lift up to daylight
story-cistern-18 = The culvert opens, and something runs out.
story-cistern-19 = The air shafts open. Wings!
story-cistern-20 = The sluice rises, and so do the tombs' slabs.

story-aqueduct-title = The Aqueduct
story-aqueduct-summary = The water runs on into the hill, and comes out as steam. Someone has kept the foundry's fires alight.
story-aqueduct-1 = A chain runs out
story-aqueduct-2 = Face south, and search with the scope
story-aqueduct-3 = The mill's chain raises it
story-aqueduct-4 = The bridge's catch is seen from the hermitage
story-aqueduct-5 = Its catch is shot from the lookout point
story-aqueduct-6 = The bridge slides out
story-aqueduct-7 = Two catches: north and south along the river
story-aqueduct-8 = The sluice opens
story-aqueduct-9 = A glint is a sniper. Take cover, then find him with { $scope }
story-aqueduct-10 = Snipers! Keep to the high parapets
story-aqueduct-11 = { $machine_gun }: the machine gun. It spends the pistol's bullets
story-aqueduct-12 = Shoot the target from the lookout point
story-aqueduct-13 = Follow the road to the water tower
story-aqueduct-14 = Go down to the mill for the silver key
story-aqueduct-15 = Shoot the bridge's catch from the hermitage
story-aqueduct-16 = Climb through the barracks to the channel
story-aqueduct-17 = Shoot the targets up and down the river
story-aqueduct-18 = Cross to the west for the gold key
story-aqueduct-19 = Open the gold door at the spring

story-foundry-title = The Foundry
story-foundry-summary = Here they cast the great bell, and of late the chains that hold it still. The ore road climbs to the Alcázar.
story-foundry-1 = Steam hisses through the works
story-foundry-2 = It is raised by steam
story-foundry-3 = Its keepers still stand
story-foundry-4 = The hoist has no steam
story-foundry-5 = It opens from the office
story-foundry-6 = Something whispers in the dark. Only your flashlight shows it: { $flashlight }
story-foundry-7 = For 20 seconds nothing can hurt you, not even lava
story-foundry-8 = The ore road is open
story-foundry-9 = The steam drowns the furnace. The dark begins to whisper
story-foundry-10 = Something heavy moves in the steam
story-foundry-11 = The hoist has steam
story-foundry-12 = Get in through the coal store
story-foundry-13 = Find the silver key above the forge
story-foundry-14 = Start the boiler in the slag cavern
story-foundry-15 = Return to the furnace hall
story-foundry-16 = Hold out in the dark
story-foundry-17 = Take the hoist to the gallery
story-foundry-18 = Climb to the gold key in the ore loft
story-foundry-19 = Cross the bridge to the ore road

story-alcazar-title = The Alcázar
story-alcazar-summary = The bell has rung, and the night is over.
story-alcazar-ending = Below you, shutters open one by one. The people of Aguas stand blinking in their doorways, and ask each other what day it is. A boat puts out past the lighthouse. On the terrace lies an old man's lantern, and nothing more. Someone must call the hour in his place, so you lean over the wall and call it: six o'clock, and clear.
story-alcazar-credits = NIEBLA\n \nAfter the report of a Spanish\nstudent project of 2001-2002\n \nCode, levels, art and music\nmade for Niebla by language models\n \nText set in DejaVu Serif\n \nThank you for playing
story-alcazar-1 = Barred from within
story-alcazar-2 = Shut fast. Try the moat
story-alcazar-3 = The gates grind open
story-alcazar-4 = The winch raises it
story-alcazar-5 = The throne hall's doors open
story-alcazar-6 = It opens from the garden
story-alcazar-7 = Its guard still stands
story-alcazar-8 = Wound the Watchman, and it opens
story-alcazar-9 = The Watchman keeps it shut
story-alcazar-10 = The fog takes shape in the court
story-alcazar-11 = The palace guard
story-alcazar-12 = The hall whispers
story-alcazar-13 = Bars rise behind the throne
story-alcazar-14 = Overhead, an old voice calls midnight
story-alcazar-15 = The Watchman! The fog pours from his lantern
story-alcazar-16 = His lantern guards him. Break it through the scope: { $scope }
story-alcazar-17 = The lantern is out. Strike now!
story-alcazar-18 = The Watchman rests. Go and pull the bell's rope
story-alcazar-19 = Find a way in by the moat
story-alcazar-20 = Reach the winch over the gate
story-alcazar-21 = Find the silver key in the east tower
story-alcazar-22 = Unlock the palace
story-alcazar-23 = Find the switch in the garden
story-alcazar-24 = Take the gold key behind the throne
story-alcazar-25 = Climb the keep
story-alcazar-26 = Break the lantern, then the Watchman
story-alcazar-27 = Pull the rope of the great bell
story-alcazar-28 = You take the rope in both hands, and pull.
story-alcazar-29 = The great bell speaks, and the fog shudders.
story-alcazar-30 = Stroke by stroke, it lets go of the roofs.
story-alcazar-31 = It draws back over the sea, and is gone.
story-alcazar-32 = It is morning in Aguas.

story-walk-title = Walk
story-walk-1 = The turquoise rail is the flatter's whole life. Walk ahead, into its future.
story-walk-2 = { $raised_view } shows it all from above. Press it again to come back down.
story-walk-3 = Press { $order_forward } to send the flatter forward. It obeys from the instant where you stand.
story-walk-4 = It must reach the green goal before its time ends. Walk back, and order it sooner.
story-walk-5 = The flatter gets home. Now go to the right, and touch the green goal yourself.

story-leap-title = Leap
story-leap-1 = Order it forward. Then walk to the instant where it is at the edge, and order a jump.
story-leap-2 = { $preview } shows a ghost of the jump before you order it. If you fall, your orders stay.

story-ledges-title = Ledges
story-ledges-1 = Each order changes all that follows. Work from the past to the future.
story-ledges-2 = You can cancel an order, or undo the last.

story-lift-title = The Lift
story-lift-1 = To the flatter, the yellow thing goes up and down. To you, it is a ramp.
story-lift-2 = Order it to stop, and it will ride.

story-ferries-title = Two Ferries
story-ferries-1 = Find the instant where they are nearest. You can stay in it for as long as you like.

story-embers-title = Embers
story-embers-1 = Red cannot hurt you. Order the flatter forward, and see what it does to it.
story-embers-2 = Take the order back, and it never died.

story-hurdles-title = Hurdles
story-hurdles-1 = You may stroll across. The flatter must not so much as graze it.

story-kiln-title = The Kiln
story-kiln-1 = In the air, nothing carries it.

story-echo-title = Echo
story-echo-1 = Within the grey, no order is heard. The last one goes on.
story-echo-2 = There is no time to set out from the start once it has passed.

story-medley-title = Medley
story-medley-1 = The flatter can jump from a wall that it touches. You must find your own way up.

story-lever-title = The Lever
story-lever-1 = The violet switch starts and stops the lift. It feels only the flatter.
story-lever-2 = Stand by a stone to shift it. It lies in its next place from that instant on.

story-twice-title = Twice Over
story-twice-1 = Two lakes and one stone, there and back.

story-sacrifice-title = The Sacrifice
story-sacrifice-1 = Nothing that goes down to that switch comes back. But you keep the ground that you have gained.

story-deaf-title = Deaf Ears
story-deaf-1 = A stone needs no one to hear it. Mind where the flatter is when the grey ends.

story-bridge-title = The Drawbridge
story-bridge-1 = Starting it is easy. A bridge must also stand still.

story-hourglass-title = The Hourglass
story-hourglass-nudge = The stone is useful where it lies. Do not shift it too soon.
story-hourglass-1 = Time ends too soon here. If the flatter takes the hourglass, there will be more.

story-errand-title = The Errand
story-errand-nudge = The goal stops the flatter too soon. What could cover it for a while?
story-errand-1 = The flatter has time to spare. You do not, and your lift is slow.

story-overtime-title = Overtime
story-overtime-nudge = A lift that comes down goes up, if you walk into the past.
story-overtime-1 = The lift only comes down, and it comes too late. More time has a high price.

story-harvest-title = The Harvest
story-harvest-nudge = While the flatter is in the air, it needs no floor.
story-harvest-1 = Time grows under the bridge. Going down for it is the easy part.

story-flag-title = The Flag
story-flag-nudge = A flatter that is held still can still be carried.
story-flag-1 = Stand at the flag and set it. From that instant it holds the flatter for a while.

story-midair-title = Never the Twain
story-midair-nudge = The flag does not need the flatter to be on the ground.
story-midair-1 = Two rafts cross the lake. They always keep their distance.

story-relay-title = The Relay
story-relay-nudge = The bridge moves for as long as the flatter is between the switches.
story-relay-1 = One switch starts the bridge. The next one stops it too soon.

story-vigil-title = The Vigil
story-vigil-nudge = A held flatter cannot fall. What can still move it?
story-vigil-1 = No raft comes here. There is only the ram, and it passes overhead.

story-home-title = Home
story-home-1 = At the end it will hear nothing. Leave it a way that it cannot miss.

story-dockyard-title = The Dockyard
story-cloister-title = The Cloister
story-bullring-title = The Bullring
story-dockyard-summary = The last ship was never launched.
story-cloister-summary = The monks left long before the fog came.
story-bullring-summary = The seats are empty, and every gate is open.
