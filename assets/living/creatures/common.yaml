- id: wolf
  name: Wolf
  plural: Wolves
  faction: wolves
  wolf: true
  hunts: true
  hd: 2
  ac: 12
  attack: 2
  damage: 1d6
  morale: 7
  count: 1d3+1
  trick: pack
  trick-text: One holds {name}'s eye while another comes in low.
  defeat: drive-out
  defeat-text: You are carried by the collar, like bad cubs, and put down beyond the last tree. They keep what you brought.

- id: dire-wolf
  name: elder Wolf
  plural: elder Wolves
  faction: wolves
  wolf: true
  hd: 4
  ac: 13
  attack: 4
  damage: 2d4
  morale: 8
  count: 1d2
  trick: charge
  trick-text: It is across the clearing and on {name} in one stride.
  defeat: drive-out
  defeat-text: It stands on you until you have understood. Then it walks you to the edge of the trees, with nothing in your hands.
  guard-text: What you took for a grey boulder opens an eye. It was told to stay, a long time ago.

- id: giant-ant
  name: soldier Ant
  plural: soldier Ants
  faction: ants
  hd: 4
  ac: 16
  attack: 3
  damage: 2d6
  morale: 9
  count: "1"
  trick: snare
  trick-text: The jaws close on {name}, and lock.
  defeat: rob
  defeat-text: You are turned over, tapped, and found to be out of season. Your belongings go off in a line.
  guard-text: It has been counted, and the count is now one short. The ground ticks, and splits.

- id: worker-ant
  name: worker Ant
  plural: worker Ants
  faction: ants
  hd: 1
  ac: 14
  attack: 1
  damage: 1d4
  morale: 8
  count: 1d3+3
  trick: pack
  trick-text: Three of them take hold of {name}, and agree on a direction.
  defeat: abandon
  defeat-text: You are carried a long way with the rest of the rubbish, and tipped out.

- id: ettercap
  name: ettercap
  plural: ettercaps
  faction: ettercaps
  hd: 3
  ac: 13
  attack: 2
  damage: 1d6
  morale: 7
  count: "2"
  trick: snare
  trick-text: A loop drops over {name}'s elbows, and is tied off with a flourish.
  defeat: rob
  defeat-text: You wake upside down, with empty pockets. They have gone to fetch the relatives, and you do not wait.
  guard-text: A thread comes away with it, and goes up into the branches. Something up there stops humming.

- id: giant-spider
  name: giant spider
  plural: giant spiders
  faction: ettercaps
  hd: 2
  ac: 13
  attack: 2
  damage: 1d4
  morale: 7
  count: 1d2+2
  trick: venom
  trick-text: The bite is nothing much. Then {name}'s fingers go cold.
  defeat: drag-deeper
  defeat-text: You are wrapped, hauled a long way by the heels, and hung up for later. It takes hours to chew through.

- id: sidhe-knight
  name: Sidhe knight
  plural: Sidhe knights
  faction: sidhe
  hd: 3
  ac: 15
  attack: 3
  damage: 1d8
  morale: 8
  count: 1d2
  trick: charge
  trick-text: The lance arrives at {name} a little before the hoofbeats.
  defeat: abandon
  defeat-text: You are thanked for the dance, turned round three times and let go. Nothing is where it was.
  guard-text: There is polite applause. It was wagered that you would get this far, but not that you would get back.

- id: sprite
  name: sprite
  plural: sprites
  faction: sidhe
  hd: 1
  ac: 15
  attack: 1
  damage: 1d3
  morale: 6
  count: 1d4+3
  trick: steal
  trick-text: Something small goes through {name}'s pockets from the inside.
  defeat: rob
  defeat-text: You wake with your hair plaited together. They have taken everything, and left an acorn as a receipt.

- id: eoten
  name: eoten
  plural: eotens
  faction: eoten
  hd: 7
  ac: 14
  attack: 5
  damage: 2d6
  morale: 9
  count: "1"
  trick: snare
  trick-text: A hand like a root-ball closes on {name}, and forgets to open.
  defeat: spare
  defeat-text: You are put on a high branch to think about it. Getting down takes the rest of the day.

- id: eoten-sapling
  name: young eoten
  plural: young eotens
  faction: eoten
  hd: 3
  ac: 13
  attack: 2
  damage: 1d8
  morale: 7
  count: "2"
  trick: regenerate
  trick-text: Green bark is already closing over the cut.
  defeat: spare
  defeat-text: You are planted to the waist, and watered. It is dusk before you have worked a leg free.
  guard-text: Not every sapling here was here just now. It is a first night on watch, and meant to go well.

- id: wealden-knight
  name: holly knight
  plural: holly knights
  faction: wealden
  hd: 3
  ac: 15
  attack: 3
  damage: 1d8
  morale: 8
  count: 1d2
  trick: regenerate
  trick-text: Where the blow fell, the armour puts out new leaves.
  defeat: rob
  defeat-text: Your goods are declared forfeit, item by item, by a hare. You are left with your lives and a copy of the list.
  guard-text: Green armour, which you had thought was empty and overgrown, proves to be only overgrown.

- id: wealden-hound
  name: Court hound
  plural: Court hounds
  faction: wealden
  hd: 1
  ac: 12
  attack: 2
  damage: 1d6
  morale: 7
  count: 1d3+2
  trick: pack
  trick-text: They turn {name} between them, as they were taught.
  defeat: abandon
  defeat-text: You are run until you drop, and then the horn calls them off. You have no idea where you have run to.

- id: boleman
  name: boleman
  plural: bolemen
  faction: bolemen
  hd: 2
  ac: 12
  attack: 1
  damage: 1d6
  morale: 9
  count: 1d2+2
  trick: dread
  trick-text: It gets its mouth close to {name}'s ear, and says what it saw.
  defeat: drag-deeper
  defeat-text: They carry you further in, where it is safe, and tuck you up in leaves.
  guard-text: One after another, the trunks around you open their faces.

- id: elf-archer
  name: elf archer
  plural: elf archers
  faction: elves
  hd: 2
  ac: 14
  attack: 2
  damage: 1d6
  morale: 7
  count: 1d2+1
  trick: ambush
  trick-text: The arrows come first. You find the elves by looking along them.
  defeat: abandon
  defeat-text: You are blindfolded, bandaged and led in circles. When you get the cloth off there is no path, and no footprint.
  guard-text: An arrow arrives between your fingers, to show where the next could go.

- id: bear
  name: bear
  plural: bears
  hd: 6
  ac: 13
  attack: 4
  damage: 2d6
  morale: 8
  count: "1"
  trick: snare
  trick-text: It gathers {name} in, like a long-lost friend.
  defeat: rob
  defeat-text: It sits on whoever is still moving, and goes through the packs. What it cannot eat it takes away to think about.

- id: boar
  name: wild boar
  plural: wild boars
  hd: 3
  ac: 13
  attack: 3
  damage: 1d6
  morale: 9
  count: "2"
  trick: charge
  trick-text: It goes through {name} as it would a hedge.
  defeat: spare
  defeat-text: It tramples you once more, for completeness, and goes back to its acorns. Nobody can walk until morning.

- id: stag
  name: great stag
  plural: great stags
  hd: 5
  ac: 13
  attack: 4
  damage: 2d4
  morale: 8
  count: "1"
  trick: charge
  trick-text: The antlers come down, and {name} goes up.
  defeat: spare
  defeat-text: It stands over you and roars until the whole wood has heard. You lie still for the rest of the day.

- id: lynx
  name: lynx
  plural: lynxes
  hd: 3
  ac: 14
  attack: 3
  damage: 1d8
  morale: 6
  count: 1d2
  trick: ambush
  trick-text: Part of the branch overhead lets go.
  defeat: spare
  defeat-text: It plays with you until you stop being interesting. That takes until dark.

- id: adder
  name: great adder
  plural: great adders
  hd: 2
  ac: 13
  attack: 2
  damage: 1d4
  morale: 7
  count: 1d2+1
  trick: venom
  trick-text: Two neat holes appear in {name}'s boot, and begin to burn.
  defeat: spare
  defeat-text: You lie and sweat all day, and watch the trees go round. Something dry slides over you, in no hurry.

- id: stirge
  name: stirge
  plural: stirges
  hd: 1
  ac: 13
  attack: 1
  damage: 1d3
  morale: 8
  count: 1d4+3
  trick: venom
  trick-text: It leaves its beak in {name}, and the beak goes on drinking.
  defeat: spare
  defeat-text: They fly off low and heavy. You are too light in the head to stand before tomorrow.

- id: giant-wasp
  name: giant wasp
  plural: giant wasps
  hd: 1
  ac: 14
  attack: 2
  damage: 1d4
  morale: 9
  count: 1d3+2
  trick: venom
  trick-text: The sting goes on pumping in {name}'s arm.
  defeat: abandon
  defeat-text: You run with your coats over your heads. When the noise stops, so has the path.

- id: crow
  name: gallows crow
  plural: gallows crows
  hd: 1
  ac: 12
  attack: 1
  damage: 1d3
  morale: 6
  count: 1d4+4
  trick: steal
  trick-text: One goes for {name}'s eyes, so that another can go for the bag.
  defeat: rob
  defeat-text: They take everything that shines, and then, after a discussion, everything else.

- id: pike
  name: old pike
  plural: old pike
  hd: 5
  ac: 13
  attack: 4
  damage: 2d4
  morale: 8
  count: "1"
  trick: ambush
  trick-text: The sunken log has an eye in it.
  defeat: rob
  defeat-text: You crawl out on the bank by ones. Your packs go away upstream, just under the surface.

- id: root-worm
  name: root worm
  plural: root worms
  hd: 3
  ac: 11
  attack: 2
  damage: 1d8
  morale: 9
  count: "2"
  trick: ambush
  trick-text: The ground purses its lips.
  defeat: drag-deeper
  defeat-text: You are pulled under, passed along in the dark and spat out further in, as not yet rotten enough.

- id: outlaw
  name: outlaw
  plural: outlaws
  hd: 1
  ac: 12
  attack: 1
  damage: 1d6
  morale: 6
  count: 1d3+3
  trick: steal
  trick-text: One of them fights {name}, and another cuts the straps.
  defeat: rob
  defeat-text: They take the lot. The youngest comes back to say sorry, and takes your spoon.

- id: woodcutter
  name: woodcutter
  plural: woodcutters
  hd: 2
  ac: 12
  attack: 1
  damage: 1d8
  morale: 6
  count: 1d2+1
  trick: charge
  trick-text: The first swing at {name} has thirty years of practice in it.
  defeat: rob
  defeat-text: They take your gear in lieu of wages, and argue over who has to carry it.

- id: errant-knight
  name: errant knight
  plural: errant knights
  hd: 4
  ac: 17
  attack: 4
  damage: 1d10
  morale: 9
  count: "1"
  trick: charge
  trick-text: There is a shout of somebody's name, and all that rust lands on {name} at once.
  defeat: spare
  defeat-text: You are made to admit that a lady you have never met is the fairest alive. The list of her virtues lasts until dusk.

- id: hag
  name: hag
  plural: hags
  hd: 6
  ac: 14
  attack: 4
  damage: 2d4
  morale: 8
  count: "1"
  trick: dread
  trick-text: She calls {name} by a name that only one person ever used.
  defeat: abandon
  defeat-text: She pinches each of you, sighs, and throws you back to fatten. You come down a long way from any path.
  guard-text: >-
    "I was saving that," says somebody, from just behind your knees.

- id: troll
  name: troll
  plural: trolls
  hd: 6
  ac: 13
  attack: 4
  damage: 2d6
  morale: 9
  count: "1"
  trick: regenerate
  trick-text: It picks up the piece you cut off, and presses it back on.
  defeat: kill
  defeat-text: It is not greedy. It takes one, and tells the rest of you to come again.
  guard-text: Something was using it as a pillow.

- id: fetch
  name: fetch
  plural: fetches
  hd: 2
  ac: 13
  attack: 2
  damage: 1d6
  morale: 8
  count: 1d2+1
  trick: dread
  trick-text: It winces just before {name} does.
  defeat: abandon
  defeat-text: They walk off down the path in your manner, talking in your voices. The path goes with them.
  guard-text: Somebody with your face has been waiting here to carry it home instead of you.

- id: wisp
  name: wisp
  plural: wisps
  hd: 1
  ac: 17
  attack: 1
  damage: 1d4
  morale: 7
  count: 1d2+2
  trick: dread
  trick-text: It passes through {name}, and leaves a wish to lie down in water.
  defeat: abandon
  defeat-text: You follow the pretty lights. Much later, up to your knees in something, you stop.

- id: thorn-walker
  name: walking briar
  plural: walking briars
  hd: 3
  ac: 12
  attack: 2
  damage: 1d6
  morale: 11
  count: "2"
  trick: snare
  trick-text: The more {name} pulls, the better it likes it.
  defeat: drag-deeper
  defeat-text: It rolls on with you inside it, and sheds you further in, with the other burrs.
  guard-text: The briars were planted round it for a reason. They pull up their roots.

- id: fungus-folk
  name: toadstool man
  plural: toadstool men
  hd: 2
  ac: 10
  attack: 1
  damage: 1d6
  morale: 10
  count: 1d2+2
  trick: regenerate
  trick-text: The wound fills up with small new caps.
  defeat: spare
  defeat-text: They stand round and wait for you to rot. At dusk they give up, and go away disappointed.

- id: skeleton
  name: restless skeleton
  plural: restless skeletons
  hd: 1
  ac: 13
  attack: 1
  damage: 1d6
  morale: 12
  count: 1d2+3
  trick: pack
  trick-text: They close ranks on {name}, leaving gaps for those who are missing.
  defeat: drag-deeper
  defeat-text: You are put in the column and marched further in. At the halt nobody has your names, so you are dismissed.
  guard-text: Those who came for it before you get up, and want to know what makes you so special.

- id: ghost
  name: ghost
  plural: ghosts
  hd: 4
  ac: 15
  attack: 3
  damage: 1d8
  morale: 9
  count: "1"
  trick: dread
  trick-text: For a moment {name} remembers dying, and who was not there.
  defeat: spare
  defeat-text: It tells you the whole story, from the beginning, while you cannot move. It is night when it finishes.

- id: wight
  name: barrow wight
  plural: barrow wights
  hd: 5
  ac: 15
  attack: 4
  damage: 2d4
  morale: 10
  count: "1"
  trick: dread
  trick-text: Its hand leaves a print on {name}, white with frost.
  defeat: kill
  defeat-text: It has been a long time without a servant. It chooses one of you, and the turf closes.
  guard-text: A cold hand comes up through the leaves, pats the place where it lay, and pats it again.
