# The places of the rootways. canopy.yaml describes the fields. The situations are in living/situations/rootways.yaml.

- names: [Seed Vault, Sleepers' Shelf, Mast Hall]
  description: Acorns are shelved in the clay by the thousand, each in its own niche. They tick faintly, like cooling iron.
  secret: These are the forests that will stand when the towns are gone. The Forest is grateful to whoever turns them, and counts them afterwards.
  glimpse: shelves of acorns, ticking in the dark
  icon: acorn-shelves

- names: [Taproot, Slow Bell, The Drinker]
  description: One root, thick as a tower, comes down through the roof and goes on through the floor. Every minute or so it swallows.
  secret: Whoever lays an ear to the root hears every footfall for miles. It is hard to stop before hearing one's own.
  glimpse: a root as thick as a tower
  icon: taproot

- names: [Underchurch, Low Parish, Elm Bottoms]
  description: The roof is made of long boxes, in rows, and you have to stoop. People are talking quietly inside them.
  secret: This is the underside of a churchyard. The dead hear everything through the roots, but cannot turn over, and one of them has been lying on a nail.
  glimpse: a roof made of coffin bottoms
  icon: coffin-roof

- names: [The Mole's Arms, Blind Tap, Lock-In]
  description: There is a round door in the clay, a boot scraper, and a smell of beer. Behind it a number of people are enjoying themselves in total darkness.
  secret: Hunters and hunted drink here together, on the understanding that nobody knows who anybody is. The only offence is to find out.
  glimpse: a round door and a smell of beer
  icon: round-door

- names: [White Exchange, Hearsay, Threadneedle]
  description: White threads cover every wall, as fine as hair, with a faint shine running along them. They all meet in one soft lump.
  secret: Every tree's report to the Forest passes through this fungus, which takes a cut and does not read closely. A report can be overheard or altered.
  glimpse: white threads that flicker with news
  icon: mycelium

- names: [First Forest, Black Fern, Old Regime]
  description: The walls are coal. Your fingers find ferns in it, and scaly trunks, and the wing of a fly as long as your arm.
  secret: This was the Forest before the Forest, and is still slightly awake. It despises its successor, knows its weaknesses, and longs to be burnt and see the sky.
  glimpse: black ferns pressed into the wall
  icon: fossil-fern

- names: [Winter's Cellar, Cold Store, Rime Hall]
  description: Snow is stacked to the roof in folded drifts, with icicles in racks. At the back, something very long is breathing under a dust sheet.
  secret: The Forest keeps its spare winter here, the bad one. Whatever died in it is still fresh, and any warmth will start it stirring.
  glimpse: snow stacked in a cellar
  icon: snow-cellar

- names: [Wish End, Penny Drift, Well Bottom]
  description: A shaft comes down through the roof, and under it is a hill of wet pennies. Somebody has a desk at the foot of the hill.
  secret: This is the bottom of a wishing well. The clerk has no powers and never had, but cannot bear to close a case. Some of the wishes could be granted by anyone.
  glimpse: a heap of pennies under a shaft
  icon: penny-heap

- names: [Gnawing, Long Tooth, Worm's Work]
  description: The floor is deep in wet sawdust. Something blind and very old lies along a root, chewing, and the root heals just as fast.
  secret: The worm has been killing the Forest since it sprouted, and is exactly keeping up. A little help to either side is noticed.
  glimpse: a worm chewing at a great root
  icon: gnawing-worm

- names: [Warm Baths, Tiled Deep, Legion's Rest]
  description: The clay gives way to tiles. There are pillars, and steps going down into warm water, and a dry cough from somebody holding towels.
  secret: The Forest pulled a city under, and only the bath attendant has not been told. He keeps the water hot, and minds the clothes of bathers who never came out of the deep end.
  glimpse: warm water in a tiled hall
  icon: baths

- names: [Long Count, Brood Cells, Next Summer]
  description: The wall is full of cells, each with a grub in it as big as a baby. They are all counting under their breath.
  secret: They are counting the days until they go up, all together, and sing. One has lost its place, and if it guesses wrong it will go up alone.
  glimpse: grubs in cells, all counting
  icon: brood-cells

- names: [Underplot, Turnip Roof, Low Harvest]
  description: "Roots hang from the roof in tidy rows, and knock against your head: turnip, turnip, carrot, turnip. A ladder has been left out."
  secret: This is a witch's kitchen garden from below, and may be robbed by pulling downward. The last row is mandrakes.
  glimpse: turnips hanging from the roof
  icon: turnip-roof

- names: [Sweet Hollow, Forty Winks, Linnet's Hush]
  description: The passage dips into a dry, sandy hollow, out of every draught. A birdcage hangs at the lip of it.
  secret: Bad air lies in the hollow to the height of the waist. The sleepers are dead, and their packs are full.
  glimpse: a soft hollow and a silent birdcage
  icon: silent-cage

- names: [Ochre Hands, First Comers, Palm Wall]
  description: The rock is covered with the prints of hands, sunk in as if it had been dough. They are all still warm.
  secret: The first people went into the stone to hide from the Forest, and are just the other side. They will hold a hand, and do not always remember to let go.
  glimpse: a wall covered with handprints
  icon: handprints

- names: [Slack Water, Wrong Ferry, Penny Stage]
  description: A river goes by without any sound. There is a landing stage, and a bell with a rag round its clapper.
  secret: The ferryman is for the dead, and trade has been poor since the Forest began keeping its own. He will take the living if they lie still and make an effort.
  glimpse: a boat on a river with no sound
  icon: silent-ferry

- names: [Nearly, Drip Wedding, Hair's Breadth]
  description: One spike of stone hangs from the roof, and another rises to meet it. Pale things sit round them in rows, listening to the drip.
  secret: The cave folk have been attending this wedding for ten thousand years, and the stones will touch any day now. Nobody has thought about what comes after.
  glimpse: two stone spikes about to touch
  icon: dripstones

- names: [Good Fit, The Squeeze, Made to Measure]
  description: Beside the main way is a crack in the rock, with a head, two shoulders and a place for a pack. A fresh breeze comes out of it.
  secret: The crack is a true short cut, and shapes itself to whoever stands near. It narrows by degrees, and only those who breathe right out come through as they went in.
  glimpse: a crack in the shape of a person
  icon: person-crack

- names: [Grumbling Den, Off Duty, Low Growl]
  description: A low chamber smells strongly of Wolf. The floor is worn into bowls, and a root that came in at the roof has been bitten off short.
  secret: The Wolves come here to say what they think of the Forest, where it cannot hear. They would do much to keep that quiet, in either of two ways.
  glimpse: a den worn smooth by Wolves
  icon: wolf-den

- names: [Cold Feet, Bootroof, Toehold]
  description: The roots that come through this roof are in pairs. Some still have boots on, split at the toes.
  secret: These are Bolemen who have stood too long and taken root. Their feet are the last part to stay human, and can still be warmed, or cut loose.
  glimpse: roots with boots on
  icon: booted-roots

- names: [Backstage, Tiring Room, Hill's Inside]
  description: Gowns of dead leaves hang on a rail, beside a stack of flat palaces. A row of beautiful faces has been left to soak.
  secret: The Aes Sidhe take off their glamour here. What is underneath is small, tired and mortified, and will pay to have been not seen.
  glimpse: beautiful faces hung on pegs
  icon: mask-pegs

- names: [Near Miss, Two Headings, Breakthrough]
  description: Two perfect tunnels come from opposite directions, and pass each other by a yard. Digging can be heard at the end of both.
  secret: The Ants' great tunnel has missed itself. Both gangs know, and neither has a scent for saying so. They will dig for ever unless an outsider is to blame.
  glimpse: two tunnels that just fail to meet
  icon: missed-tunnels

- names: [The Queue, Next Please, Long Wait]
  description: People are standing along one wall, each with a hand on the shoulder in front. Now and then they all take a step.
  secret: The line is a ring, a mile round, begun by one lost party following itself. It is very comforting, and passes every turning in the district.
  glimpse: a line of people standing in the dark
  icon: queue

- names: [Iron Midden, Axe Pit, Confiscation]
  description: The floor is axes, down as far as you can dig, with saws and tinderboxes among them. The roots go round this place by a wide margin.
  secret: The Forest drops every edge that it captures here, and cannot bear to feel inside. It is the safest bed in the wood, and the axes want to be taken out.
  glimpse: a pit full of rusting axes
  icon: axe-pit
