# The table of landmarks. A stored forest refers to its places by row, so `row` and `suits` are game rules; the other
# fields can be edited freely.
#
# A variant's text is shown at any density and hour, on any visit, with or without a faction, so it must not mention
# the sky, daylight, undergrowth or distant things. `floors` and `canopies` override the default lines for densities
# 1 to 6, for a place that those lines would contradict.
#
# A secret is shown only to the GM. It explains its variant, and gives the party something to act on.
# `glimpse` is the phrase that a vision uses for the place, and `icon` is the ID of its map symbol.

- row: 1
  text: A wizard's empty tower, ivied, and taller than the trees
  icon: ruined-tower
  glimpse: an empty tower wound in ivy
  hint: at the foot of a stair that no wizard climbs any more
  variants:
    - names: [Ivy Spire, Owl Tower]
      text: An empty tower stands throttled in ivy. Its stair winds on up past the treetops, worn hollow by one pair of feet.
      secret: The wizard is still climbing, invisible and very tired. Whoever carries her up the last flight is shown, from the top, every pith within two paths.
    - names: [Conjuror's Stair, Chalk Turret]
      text: A wizard's tower climbs up through the branches. The chalk ring on its doorstep is broken from the inside.
      secret: What broke out of the ring is upstairs, in the wizard's dressing gown. It gives its name as his, offers tea, and needs someone to invite it over the doorstep.
    - names: [Stargazer's Ruin, Brass Eye]
      text: Creepers have prised open a tower built to overtop the wood. A brass spyglass lies at its foot, always warm.
      secret: The spyglass shows whoever is watching its holder. The first look costs 1d4 paranoia, and finds a Wolf, an elf and something with the looker's own face.

- row: 2
  text: A hidden village of elves
  icon: elf-village
  glimpse: doors in the bark, and faces behind them
  suits: [Elves]
  hint: in a village that you could walk through and never see
  variants:
    - names: [Hushhome, Nobody's Grove]
      text: What you take for a burl is a shutter. There are houses all through this grove, and everyone in them is keeping still.
      secret: A child has gone outside to follow the party, and is hiding in their baggage. The elves cannot call out for her. They will shoot anyone who leaves with her.
    - names: [Leaflatch, Smokeless]
      text: Elves listen to you go by, from behind doors of living bark. They eat their suppers cold and teach their babies not to cry.
      secret: A birth is due tonight, and it will be loud. The elves will hide the party for a day if it first makes a greater noise somewhere else.
    - names: [Thrice Hidden, Willowshut]
      text: You can cross this grove three times before you notice the village. The elves notice you the first time.
      secret: A Wolf has found the village, and lies drugged in a cellar. The elves dare neither kill it nor let it go. They would like it to wake far away, among strangers.

- row: 3
  text: A cave's mouth
  icon: cave
  glimpse: a black mouth in a hillside
  suits: [Wolves, Ettercaps]
  hint: just inside the mouth of the earth
  variants:
    - names: [Cold Gullet, Slow Breath]
      text: A cave opens in the hillside. It breathes out for an hour, and then it breathes in.
      secret: The cave is the Forest's windpipe. Smoke let in on the indrawn breath sets every tree coughing for a mile, and counts as a wildfire.
    - names: [Bone Porch, Gnawing Door]
      text: Small bones are heaped at the lip of a cavern. Further in, they are larger.
      secret: A blind old bear lays the bones out by size, to measure what she can still kill. The next gap is about the size of the smallest character.
    - names: [Late Echo, Answering Cave]
      text: A cleft in the rock goes down and down. Call into it and the echo comes late, with one word changed.
      secret: The echo is a miner, forty years under a rockfall, who can only mend what he hears. Ask a question as a statement, and he changes the word that is wrong.

- row: 4
  text: A stretch of fire-blackened wood
  icon: burnt
  glimpse: trunks burnt to charcoal
  suits: [Ants, Eoten Moot]
  hint: where fire once had its way
  variants:
    - names: [Cinder Rood, Old Scald]
      text: Fire has been through here, and the trunks are charcoal. Lay a hand on one and it flinches.
      secret: The trees are alive under the char. Water poured on them takes 1 from enmity, once. Any flame shown here makes them scream, and the Wolves come.
    - names: [Sootfall, Tinker's Fault]
      text: Every tree is burnt on the side that faces one small ring of hearthstones. A kettle still sits in it.
      secret: The tinker is in the kettle, where the Forest put him. He knows the way to the nearest entrance, and asks only that nobody fill it.
    - names: [Black Acre, Ember Wake]
      text: The wood is burnt black, and no rain has shifted the smell. The trunks tick as if they were still cooling.
      secret: A salamander sleeps under the ash, on a clutch of three. Each egg is a campfire that needs no wood. She wakes if the nest goes cold.
  floors:
    - Ash lies smooth over cracked stone.
    - Thin grass pricks up through the ash.
    - Fireweed and bramble stand tall in the cinders.
    - Scorched roots elbow through the new scrub.
    - Blistered roots have crushed most of what grew back.
    - Charred roots lie heaped like a pyre.
  canopies:
    - The crowns are gone, and the sky gapes.
    - A few holes are burnt clean through to the sky.
    - By day a ray or two gets past the singed boughs.
    - Scorched leaves hang on, and tint the daylight brown.
    - Soot cakes the boughs, and turns noon to night.
    - The boughs have fused into a lightless crust.

- row: 5
  text: A grove where dryads live
  icon: dryad
  glimpse: trees with women's faces
  suits: [Eoten Moot]
  hint: among trees that are also women
  variants:
    - names: [Seven Sisters, Maidenbark]
      text: The trees of this grove have collarbones. They turn, very slowly, to keep you in front of them.
      secret: There were eight. They want one of the party to stand in the gap for a night, just to remember how it looked. By dawn the toes have rooted.
    - names: [Green Wives, Combing Grove]
      text: Dryads lean from the trunks to comb one another's hair. They stop talking whenever you try to listen.
      secret: They are gossiping about the party, and know what the Forest wants. They will tell it for a whole head of hair, and then always know where its owner is.
    - names: [Warm Lindens, Sapheart]
      text: These lindens are as warm as skin, and each has a pulse. One wears a wedding ring, sunk deep in a twig.
      secret: The husband is asleep inside the trunk, sixty years younger than his children. She will give him up if someone can prove that he snores in another's arms.

- row: 6
  text: A great, loud waterfall
  icon: waterfall
  glimpse: white water, falling for ever
  hint: behind falling water
  variants:
    - names: [Widow's Force, Shouting Water]
      text: A river throws itself off a cliff here. Somewhere in the din is a voice that knows your name.
      secret: The voice is a drowned bride, who calls every name until one answers. She pulls that one in. Her dowry lies on a dry ledge behind the fall.
    - names: [Deafening, Thunder Linn]
      text: The waterfall is so loud that you feel it in your teeth. Anything at all could be walking up behind you.
      secret: The Forest cannot hear here, so its enemies come to talk. Two are behind the water now, shouting a plot to poison the Library, and have not seen the party.
    - names: [Drowner's Veil, Mare's Tail]
      text: Water hammers down into a pool and soaks you with spray. What the pool swallows, it returns neatly folded.
      secret: A washer lives in the pool, and launders the clothes of those about to die. One character's spare shirt is on the pile. She can be bribed to lose it.

- row: 11
  text: A crag like a small mountain
  icon: crag
  glimpse: a bare rock shouldering through the trees
  suits: [Wolves]
  hint: under a mountain too small for any map
  variants:
    - names: [Howling Tor, Grey Knuckle]
      text: A crag shoulders up among the trunks. The way to its top has been polished by paws.
      secret: The Wolves take the Forest's orders on the summit, each dawn. Anyone hidden there hears whether they will hunt, and may risk standing up to argue.
    - names: [Little Alp, Dwarf Peak]
      text: Here is a mountain no bigger than a church. It has its own small cliffs, and its own cold wind.
      secret: It has its own small people too, and the party's footsteps are causing avalanches. An embassy is on its way down, with a ballista and a thimble of diamonds.
    - names: [Hag's Tooth, Clawed Scar]
      text: A great fang of rock juts out of the wood. Claws have been sharpened on it, higher than you can reach.
      secret: It is a real tooth, and it aches. The giant buried beneath will grant a favour to whoever digs out the rotten part, where a manticore has its den.

- row: 12
  text: A crowd of giant mushrooms
  icon: mushrooms
  glimpse: toadstools as tall as houses
  hint: beneath toadstools as tall as houses
  variants:
    - names: [Redcaps, Dripping Gills]
      text: Toadstools stand as tall as cottages. Their gills ripple when you speak, like something tasting.
      secret: The toadstools eat words. Whatever is said here is forgotten by the speaker, and can be had by eating the gills. The biggest holds a dead spy's password.
    - names: [Puffball Fair, Sporefall]
      text: Puffballs as big as haystacks crowd between the trees, and sigh. Your sleeves grow a fine white fur.
      secret: The fur spreads for three days unless it is scorched off. Until then the Forest takes its wearer for a fungus, and does not notice minor deeds.
    - names: [Pale Parasols, Inkcap Hall]
      text: Huge mushrooms lean together, dripping ink. The smallest are just your height, and roughly your shape.
      secret: By dawn the small ones have the party's faces, and walk. They mean no harm, but are clumsy with trees, and the Forest cannot tell the difference.

- row: 13
  text: A forsaken shrine and its overgrown graves
  icon: graves
  glimpse: headstones leaning together
  suits: [Wealden Court]
  hint: among graves that nobody tends
  variants:
    - names: [Lost Graves, Yew Parish]
      text: Headstones tilt about a roofless chapel. A tree grows from each grave, and has something of the face.
      secret: The trees would like their funerals finished, for the priest ran away halfway. Whoever reads the service is left a grave's worth of silver, and a message for the living.
    - names: [Saint Nobody, Green Vespers]
      text: The god of this shrine has been worn down to a stump. Among the choked graves, one is kept weeded.
      secret: The weeded grave is the god's, and he weeds it himself. He has one miracle left, a small one, for whoever can guess his name from the headstones.
    - names: [Sexton's Rest, Lych Gate]
      text: The wood has turned this graveyard over like a plough. The chapel bell hangs in an oak, stuffed with wool.
      secret: Unstop the bell and the dead get up for church. They are harmless until they find that there is no sermon.

- row: 14
  text: A little farm hacked out of the wood
  icon: steading
  glimpse: a little farm behind a failing fence
  suits: [Bolemen]
  hint: on a farm where no farm should be
  variants:
    - names: [Last Hearth, Stubborn Croft]
      text: Someone hacked a farm out of the wood here. The fence has been moved inwards many times.
      secret: The farmer is still inside, with a loaded crossbow and a yard of ground. Tonight the fence reaches the door. She will not go without her husband, who is the pear tree.
    - names: [Thin Harvest, Scarecrow Farm]
      text: A cottage squats beside a strip of failed barley. Its scarecrows all face the door.
      secret: The scarecrows were put up to keep something in. It is sitting by the hearth, looks like a grandmother, and asks the party to turn just one of them round.
    - names: [Goodwife's Plot, Four Bowls]
      text: The table in this little farmhouse is laid for four. There is earth in the bowls, and the spoons have been used.
      secret: The family are bolemen, and come in at dusk for supper. Anyone who sits and eats with them sleeps here without paranoia, and wakes with a splinter that will not come out.

- row: 15
  text: A ring of standing stones
  icon: stones
  glimpse: tall stones standing in a ring
  suits: [Eoten Moot, Wealden Court]
  hint: inside a ring of old stones
  variants:
    - names: [Uncounted Stones, Odd Dozen]
      text: Tall stones stand in a ring. Count them going round and there are twelve; count them going back, thirteen.
      secret: The thirteenth is a troll, hiding from the Wolves. It will carry the party one path for their silence, and the Wolves would forgive 5 enmity to be told.
    - names: [Grey Dancers, Stopped Reel]
      text: A circle of stones leans all one way, like dancers caught mid-step. There is a gap just wide enough for you.
      secret: Step into the gap and the dance goes on. Keep up for three rounds, and one stone turns back into a grateful girl. Stumble, and the ring is complete.
    - names: [Oath Stones, Sworn Circle]
      text: Each stone of this circle has a handprint worn into it. Inside the ring, lies stick in the throat.
      secret: An oath sworn here binds the Forest too. A Wolf is waiting to swear a truce with an elf, who is late because the party frightened her off.

- row: 16
  text: An anthill as big as a real hill
  icon: ant-mound
  glimpse: a hill that crawls
  suits: [Ants]
  hint: in a hill that was built a grain at a time
  variants:
    - names: [Seething Hill, Emmet Barrow]
      text: This hill was carried here a crumb at a time. Put your ear to it and you hear marching.
      secret: The colony marches at dawn, straight through the next pith and whoever lives there. A trail of anything sweet would turn it.
    - names: [Queen's Heap, Hundred Doors]
      text: An anthill rises steeper than a roof, riddled with doorways. You would hardly have to stoop.
      secret: The queen is dead, and her nurses are hiding it. They need something large and warm to lie in her chamber for one night, while a new one hatches.
    - names: [Vinegar Mound, Needle Dun]
      text: A vast ant heap gives off a sour warmth. Buckles and buttons are sorted by size outside it.
      secret: The Ants return whatever they cannot digest. One pile is from a party that set out a week before this one, and it is one buckle short. Somebody is alive in there.

- row: 21
  text: A huge tree on stilts of root, with a grove beneath
  icon: stilt-tree
  glimpse: a great tree standing up on its roots
  suits: [Wealden Court]
  hint: beneath a tree that stands on tiptoe
  variants:
    - names: [Old Mother, Nursery Vault]
      text: One vast tree stands up on its roots like a hen over chicks. A grove of pale saplings huddles underneath.
      secret: She takes anything small and pale for her own. The roots close round the youngest sleeper, and open only for a lullaby or an axe.
    - names: [Stilt Oak, Tiptoe Tree]
      text: You walk between pillars, and the pillars are the roots of one tree. A whole orchard grows beneath its belly.
      secret: The tree is about to take a step, its first in a century. The orchard keeper begs for help with the harvest. Riders are carried to the next pith.
    - names: [Undergrove, Lifted King]
      text: A giant beech has hoisted itself clear of the earth. The little trees it shelters all bow towards the middle.
      secret: The beech lifted itself off something that hurt. It is a sword, standing point up in the middle of the grove, and the little trees have sworn to guard it.

- row: 22
  text: Trees laced together with webs
  icon: web
  glimpse: grey threads from trunk to trunk
  suits: [Ettercaps]
  hint: where every tree is tied to the next
  variants:
    - names: [Silk Hall, Lacemaker's]
      text: Webs join each tree to every other. Brush one thread, and you feel something pluck it back.
      secret: The plucking is a code. An elf, wrapped up three trees away, is spelling out which threads are safe. The spider has begun to learn it too.
    - names: [Grey Larder, Swaddling]
      text: Bundles hang in the webs on every side, turning. Some are deer-shaped.
      secret: One bundle is a tax collector, alive and indignant. One is a Wolf cub. One is full of spiderlings, and all three wriggle alike.
    - names: [Harpstrings, Weaver's Mile]
      text: The wood is strung with silk from trunk to trunk. Here and there it has been woven into letters, badly spelt.
      secret: A young ettercap is teaching itself to write, from a dead man's love letters. It will trade safe passage for a lesson, and wants to know where the lady lives.

- row: 23
  text: A broken bridge
  icon: bridge
  glimpse: a bridge with no other end
  hint: under a bridge that no longer crosses
  variants:
    - names: [Halfway Bridge, Mason's Shame]
      text: A stone bridge sets out across a gully and stops. Footsteps carry on to the other side.
      secret: The rest of the bridge is there for anyone whose eyes are shut. On the middle of it, unseen, lies the strongbox of a carter who peeped.
    - names: [Toll Arch, Penny Span]
      text: One arch is left of a fine bridge. The toll bowl is still on its post, and someone still empties it.
      secret: The keeper is a ghost, and bound to protect all who pay as far as the next pith. Those who do not pay are followed, and loudly announced.
    - names: [Fallen Crossing, Troll's Roof]
      text: A bridge lies in pieces in a ravine. The keystone has been pulled out and set carefully to one side.
      secret: The troll pulled it out to stop something crossing, and lies pinned beneath the rubble. That something has now nearly finished climbing up this side.

- row: 24
  text: An enormous hive, of wasps or worse
  icon: hive
  glimpse: a swollen nest, loud with wings
  hint: inside a house of paper and wings
  variants:
    - names: [Paper Palace, Wasp Minster]
      text: A paper nest as big as a barn is glued between the trunks. You can read scraps of old letters in its walls.
      secret: The wasps want more paper, and strip the party of maps and books. One wall holds most of a letter that a character sent and that never arrived.
    - names: [Long Drone, Stinging Loft]
      text: The air throbs around an enormous hive. What oozes from the comb is red, and is not honey.
      secret: A mouthful of the red comb heals any wound, and gives a memory of whoever it was made from. The swarm returns in ten minutes.
    - names: [Stirge Comb, Waxworks]
      text: Wax cells climb the trees, each as wide as a cradle. Things with long beaks turn over in them.
      secret: The stirges hatch tonight, and will love the first warm thing that they see. They follow it everywhere, and feed on its friends.

- row: 25
  text: A village that the forest took back
  icon: lost-village
  glimpse: cottages with trees looking out of them
  suits: [Bolemen]
  hint: in a village where trees live in the houses
  variants:
    - names: [Nobody Home, Rafter Wood]
      text: A tree grows in every house of this village. They stand at the windows, mostly.
      secret: They are waiting for the boy who was sent for help. Tell them that it is coming, and they drop their savings from the windows. Tell them the truth, and the doors open.
    - names: [Old Market, Taken Thorpe]
      text: This was a village street, and the inn sign still creaks. Branches have reached in and tucked up the beds.
      secret: The Forest is sorry about this village, and tries to keep the inn. The beds are safe and the soup is mud. It is deeply hurt by complaints.
    - names: [Little Ending, Choked Well]
      text: Cottages sag in the arms of the trees. Every door is barred from within, and every roof is off.
      secret: One villager is left, down the well, living on frogs. He will not come up until somebody admits that it was he who cut the first tree, and forgives him.

- row: 26
  text: A fairy ring
  icon: faerie-ring
  glimpse: a perfect ring of toadstools
  suits: [Aes Sidhe]
  hint: within a ring where it is unwise to dance
  variants:
    - names: [Fey Round, Year's Dance]
      text: Small white mushrooms grow in a perfect ring. Worn-out shoes lie all around it, in pairs.
      secret: A dancer is thrown out as the party arrives, barefoot and eighty. He went in last night, and his sister is still there. A rope and a steady friend could fetch her.
    - names: [Fiddler's Hoop, Step Inside]
      text: There is a ring of toadstools here, and a tune that you hear only with one foot over it.
      secret: The fiddler has broken a string, and wants gut. Until she plays again nobody inside can leave, and they are beginning to look at the horses.
    - names: [Elsewhen, Midsummer Ring]
      text: Inside this ring of toadstools the air is warm and smells of hay. An apple dropped there never lands.
      secret: No time passes in the ring, so the dying can be left there safely. Someone has been, just behind the apple, with a note pinned on that names the cure.

- row: 31
  text: A clearing, where sleep comes easily
  icon: clearing
  glimpse: an open place where nothing is watching
  traits: [clearing]
  hint: in a place where the trees stand back
  variants:
    - names: [Mercy, Truce Lea]
      text: The trunks draw back and leave a clearing. For once, the wood has its mind on something else.
      secret: A saint is buried here, and the Forest gave its word. Nothing will attack in the clearing. An outlaw who has not dared leave for nine years would love some news.
    - names: [Long Breath, Hare's Ease]
      text: Here is a clearing, and room to stretch out both arms. Your shoulders come down from round your ears.
      secret: The Forest lets people rest here because they talk in their sleep. Ask each player what their character says. The Wolves will know it by morning.
    - names: [Blind Spot, Kindly Laund]
      text: The trees stand round this clearing with their backs turned. Deer come here to sleep.
      secret: The Forest cannot see in, and a whole day here counts as hidden. One of the deer is a druid, who does not want the place spoilt by word getting round.
  floors:
    - The ground is bare, dry and level.
    - The turf is short and soft.
    - Long grass and broom make a deep bed.
    - Old roots make benches among the bushes.
    - Smooth roots have crept in over the scrub.
    - Roots run from edge to edge, like floorboards.

- row: 32
  text: A mere thick with scum
  icon: pond
  glimpse: flat green water
  hint: beside still, green water
  variants:
    - names: [Still Mere, Green Lid]
      text: A mere lies under a skin of scum. Throw in a stone, and the hole stays open rather too long.
      secret: The holes stay open because something is looking up through them. It is lonely, and throws back a better thing for each thing thrown in, until it is sent a person.
    - names: [Eel Pool, Jenny's Bath]
      text: The pond is so thick with weed that it looks like a lawn. A line of small footprints sets out across it.
      secret: The weed will bear a child's weight. The footprints end at an island, where Jenny Greenteeth is raising three lost children rather well.
    - names: [Frogs' Silence, Curdled Tarn]
      text: Slime covers this lake like the skin on milk. Hundreds of frogs sit round the edge, and none will go in.
      secret: A prince went in to be cured, and came out half way. He is as big as a cow, and hungry. The frogs will pay in pearls to be rid of him.
  floors:
    - The banks are bare, slick clay.
    - Short rushes fringe the bank.
    - Reeds and sallow stand head high along the shore.
    - Roots and alder scrub crowd the bank.
    - Roots shove the last reeds into the water.
    - The shore is all roots, drinking.

- row: 33
  text: A castle lost under leaves
  icon: castle
  glimpse: battlements sinking under leaves
  hint: in a castle that fell to leaves
  variants:
    - names: [Briar Keep, Slow Siege]
      text: A castle stands here, losing a very slow siege. Vines have scaled the walls and are opening the gate.
      secret: The garrison is three old men with shears. The gate falls tonight unless they are relieved. The Forest would accept a surrender with honours, if somebody carried the terms.
    - names: [Green Bastion, Baron's Folly]
      text: What seems a cliff of creepers has arrow slits. Suits of armour keep the gate, with stems growing through them.
      secret: The stems work the armour, and have learnt the drill. They ask for the password, which is cut on the inside of the baron's helmet, on the midden.
    - names: [Sleeper's Hold, Castle Bindweed]
      text: Bindweed has pulled this fortress half into the ground. In the hall, a holly bush sits on the throne.
      secret: The holly is the rightful queen, and holds court by rustling. She knights anyone who brings water. Her knights find that thorns part for them, and that she sends orders.

- row: 34
  text: A village inside a hollow tree
  icon: hollow-tree
  glimpse: a tree with stairs inside it
  suits: [Elves]
  hint: inside a tree with stairs in it
  variants:
    - names: [Elm Home, Ringstreet]
      text: This tree is hollow, and a village winds up the inside. The elves go about it in felt slippers.
      secret: The tree is dying, and when it falls the Forest will find them. The elves need a sapling of the same seed, from the next pith, and dare not dig it up themselves.
    - names: [Inside Town, Woodworm Lane]
      text: A smell of bread comes from a crack in an enormous trunk. Within are ladders, washing lines and sudden quiet.
      secret: The baker has a secret oven, and the tree has begun to feel it. The elders want the culprit found by dawn. Half the village is eating the evidence.
    - names: [Heartless Oak, Lodgers' Tree]
      text: Forty households of elves live in one hollow oak. They ask you not to let it know.
      secret: The oak has always known, and likes the company. It has kept this from the rest of the Forest, and begs the party, in creaks, not to think about it near the moss.

- row: 35
  text: A watercourse run dry
  icon: dry-bed
  glimpse: dust where water used to be
  hint: in a bed where water no longer sleeps
  variants:
    - names: [Thirst, Dust Ford]
      text: A riverbed winds through, dry as flour. The fish lie where they were, all pointing upstream.
      secret: The river was frightened off, and is hiding underground at the first bend. Coax it out and it comes all at once, with a barge on it.
    - names: [Stolen Brook, Parched Beck]
      text: Stepping stones cross a brook with no water in it. You can still hear it running.
      secret: The Aes Sidhe took the sight and feel of the water, and left the rest. It still quenches, and still drowns. Only the stones are safe.
    - names: [Ferryman's Wait, Empty Pond]
      text: A punt is moored in the dust of a vanished pond. The rope is pulled tight.
      secret: The pond is still there for the dead, and one of them is hauling on the rope. Cast off, and the punt carries all aboard to any pith that they have seen.

- row: 36
  text: A blighted wood, rotting where it stands
  icon: blight
  glimpse: trees running with sores
  hint: where the wood is sick
  variants:
    - names: [Fever Timber, Weeping Sores]
      text: Bark slides off these trees at a touch. The wood beneath is wet, and hot as a sick child.
      secret: The Forest is delirious here, and the moss raves. Eating it costs no enmity and 1d4 paranoia, and half of what it says is true.
    - names: [Black Rot, Lazar Wood]
      text: Blight has turned the trunks as soft as cheese. The healthy trees beyond have drawn in their branches.
      secret: The blight rides on boots. Unless they are scorched or left behind, the next pith sickens within a day, and the Forest knows whom to blame.
    - names: [Sweet Stink, Mildew Ward]
      text: Everything is rotting, and smells of pears. Someone has tried bandaging the trees.
      secret: The nurse is a druid, far gone herself. One tree must be felled to save the rest, and she cannot do it. She will take the blame before the Wolves.
  floors:
    - The bare earth is grey and greasy.
    - The grass comes away in wet tufts.
    - Tall weeds and bushes slump together in slime.
    - Spotted bushes droop over swollen roots.
    - Bloated roots smother the last sick shrubs.
    - The heaped roots burst softly underfoot.
  canopies:
    - Whole crowns have dropped, baring the sky.
    - The sky shows through a few rotten holes.
    - By day a sallow ray leaks through the leaves.
    - Yellowed leaves give the daylight a jaundice.
    - Mould furs the boughs, and noon is nearly night.
    - Rot has matted the leaves, and no light gets in.

- row: 41
  text: A gathering of wooden dolls as big as people
  icon: dolls
  glimpse: wooden people, keeping very still
  suits: [Aes Sidhe]
  hint: among dolls as big as people
  variants:
    - names: [Poppets, Tea Party]
      text: Wooden dolls as big as you sit in a circle. In the one empty place is a fresh block of limewood.
      secret: The dolls are waiting for a guest. Whoever sits with them is served real cake, while the block takes on a likeness. Leave before the eyes are done.
    - names: [Whittled Folk, Likenesses]
      text: Carved figures stand among the trees, each with a traveller's face. The newest has your chin.
      secret: Whatever is done to a finished figure is done to its sitter. The carver is asleep nearby, and would as gladly mend a lame leg as keep a hostage.
    - names: [Changelings, Peg Children]
      text: Life-sized dolls lean against the trunks in real clothes. Their wooden knees are muddy.
      secret: These are the stolen children, and the dolls are at home in their beds. Each turns back if carried out and called by the name sewn in its collar.

- row: 42
  text: Six huge stumps, worn into seats
  icon: stumps
  glimpse: six chairs too big for anyone
  suits: [Eoten Moot]
  hint: under one of six great chairs
  variants:
    - names: [Six Thrones, High Bench]
      text: Six huge stumps face one another, worn smooth by sitting. In the middle is a very small stool.
      secret: Whoever sits on the stool is on trial, and the judges arrive within the hour. An acquittal halves enmity. A conviction means being planted.
    - names: [Long Council, Elders' Seats]
      text: Six stumps have been shaped into chairs, each as high as a hayloft. One of them is warm.
      secret: One of the six has slipped out, to avoid a vote on marching against the nearest town. He is behind a tree, and asks the party to go in and abstain for him.
    - names: [Quorum, Giants' Assize]
      text: Six great seats of stump wood stand in a ring. Tally marks cover five; the sixth has never agreed.
      secret: The motion is to close every path for good. The sixth is dying, and his seat goes to whoever is sitting in it when he does.

- row: 43
  text: A stronghold of dug earth and cut timber
  icon: earthwork
  glimpse: walls of raw earth and sharpened trunks
  suits: [Ants]
  hint: behind ramparts that no hands built
  variants:
    - names: [Mandible Fort, Bitten Stockade]
      text: Ramparts of raw earth rise behind a wall of sharpened trunks. The points were not cut but chewed.
      secret: The fort faces inwards. The Ants dug up something that they cannot kill, and will pay a sack of gold to anyone who can tell them what it is.
    - names: [Spoil Castle, Red Earthworks]
      text: Ditch within ditch surrounds a fort of packed soil and carved timber. Its ramps run straight up the walls.
      secret: The guards know friends only by smell. A dead worker in the outer ditch has enough scent on it for two people, for an hour.
    - names: [Sixfoot Redoubt, Drill Yard]
      text: Living trees have been carved into the towers of an earthen fortress. Every notch is exactly like the last.
      secret: The notches are a count of days, and end tomorrow. The Ants are copying a human castle, down to the dungeon, and still lack a prisoner.

- row: 44
  text: The pit of a giant trapdoor spider
  icon: trapdoor
  glimpse: a lid in the ground, not quite shut
  suits: [Ettercaps]
  hint: beneath a door in the ground
  variants:
    - names: [Lidded Pit, Welcome Mat]
      text: A round piece of the ground, wide as a threshing floor, has a hinge. It is open by about an inch.
      secret: The spider is too old to spring, and is living on her reputation. Bring her a meal, and she lets the party hide below, where the Forest cannot see.
    - names: [Snatch, Tripline Hollow]
      text: Threads run out like spokes from a great silk-lined hole, its lid thrown back. A single boot stands at the edge, still laced.
      secret: The boot's owner is alive at the bottom, and has learnt to keep still. One thread brings the spider up; two plucked at once send her out the back way.
    - names: [Patient Door, Mother Eightlegs]
      text: A lid of earth and silk covers a shaft that could swallow a wagon. The tips of two hairy legs hold it shut.
      secret: She is holding it shut against something outside. A wasp as long as a horse is on the trunk above the party, waiting for anyone to make her look.

- row: 45
  text: A thicket of thorn trees that thirst for blood
  icon: thorns
  glimpse: long thorns with red tips
  hint: among thorns that can smell blood
  variants:
    - names: [Leech Thorns, Red Tithe]
      text: The trees bear thorns as long as fingers. They all swing round to point at your smallest cut.
      secret: A cup of blood, freely given, buys a way through. The thorns then know the taste, and every bramble in the Deep leans after the giver.
    - names: [Pricking Wood, Shrike's Pantry]
      text: Thorned branches stroke your sleeves, feeling for the wrist. A fox hangs among them, light as paper.
      secret: A shrike as big as a man keeps its larder here, and is courting. Its best gift is a knight, still alive, with a purse and a thorn through each sleeve.
    - names: [Bloodbriar, Thirsty Hedge]
      text: Every tree is set with thorns, hollow as quills. They quiver in time with your heart.
      secret: The thorns give as well as take. A dying person laid among them is filled from the last creature that they drained, which was a Wolf.

- row: 46
  text: A mangrove swamp, flooded to the knee
  icon: mangroves
  glimpse: trees wading in black water
  hint: where the trees stand knee-deep in water
  variants:
    - names: [Heron Mire, Wading Wood]
      text: Mangroves stand in black water up to your knees. The ripples you make come back from the wrong side.
      secret: The ripples are made by the party's reflections, which have gone on ahead. Follow them to a sunken chest. Overtake them, and they do not come back.
    - names: [Drowned Aisles, Wet Shins]
      text: The wood is flooded knee-deep, and mangroves stalk through it. Something smooth keeps pace with your ankles.
      secret: It is an eel, and was once a guide. It nudges waders away from the deep holes, and bites only those who are about to step in one.
    - names: [Inland Tide, Salt Sump]
      text: Warm water lies knee-high among the mangroves. It tastes of salt, and rises and falls like a sleeper's chest.
      secret: A piece of the sea was trapped here when the Forest rose, and wants to go home. A flask of it carried out will one day save the bearer from drowning.
  floors:
    - The bottom is smooth, bare silt.
    - Short weed tickles under the surface.
    - Rushes and bushes rise thick from the flood.
    - Sunken roots and shrubs hook at your feet.
    - Arching roots have throttled most of the reeds.
    - Below the surface it is all roots, like a creel.

- row: 51
  text: A reclusive alchemist's workshop
  icon: alchemist
  glimpse: a hut full of bubbling glass
  hint: in a workshop that reeks of sulphur
  variants:
    - names: [Alembic, Hermit's Still]
      text: A hermit's hut bristles with bubbling pipes. The empty jar by the door has your name on it.
      secret: The hermit bottles fear. He will draw off 1d6 paranoia for nothing, and sells it to the ettercaps, who use it to track its owner.
    - names: [Quicksilver Hut, Brimstone Cot]
      text: Green fumes creep from under an alchemist's door. A note on it offers good prices for teeth, tears and shadows.
      secret: The alchemist died years ago, and the purchased shadows keep the shop. They pay honestly. They are three teeth short of a body.
    - names: [Bottle House, Puffer's Den]
      text: This workshop is built of old flasks, and reeks of sulphur. Its keeper mutters within, and the flasks mutter back.
      secret: She has brewed a flame that the Forest cannot see, and needs it tested. It works for two nights. On the third it gets out.

- row: 52
  text: The cave of an elven seer
  icon: oracle
  glimpse: an old elf in a cave, looking back at you
  suits: [Elves]
  hint: in the cave of one who already knows
  variants:
    - names: [Seer's Cave, Foretold]
      text: The oracle of this cave has been expecting you. Cups are set out at its mouth, always one for each of you.
      secret: There is one cup too many, or one too few. She will say which of the party that concerns, for a promise that she does not explain.
    - names: [Answers First, Sibyl's Drip]
      text: From deep in a grotto an old elf calls out answers. You think of the questions later.
      secret: Give each player an answer now, such as the left one, or only if it is asleep. Each comes true of the first fitting question that they ask.
    - names: [Tomorrow's Door, Blind Aunt]
      text: The walls of the oracle's cave are scratched with elven names and dates. Few of the dates have come yet.
      secret: Her own date is today, and the party is how it happens. She is packed, and cheerful, and will answer one question truly if they promise not to be careful.

- row: 53
  text: A logging camp that is losing
  icon: logging
  glimpse: rusty saws and empty bunks
  suits: [Bolemen]
  hint: where the axes are losing
  variants:
    - names: [Axe Camp, Blunt Saws]
      text: The loggers of this camp cut the same tree every day. By morning it has healed, and there is one bunk spare.
      secret: The tree heals with whoever struck the last blow. The foreman has worked this out, and offers a stranger ten gold to finish the day's cut.
    - names: [Short Tally, Foreman's Grief]
      text: A timber camp moulders round its sawpit. The stacked logs have taken root, and so have the axe handles.
      secret: The foreman is under the sawpit with the pay chest, and has been marking everyone absent. He hands it over to whoever brings him one sound plank.
    - names: [Last Wages, Sawyers' Debt]
      text: A few gaunt woodcutters sit by their wagons, not cutting. They cannot agree how many of them there used to be.
      secret: There are more of them now, not fewer. Two are wood all through, and do not know it. They all beg to be led out.

- row: 54
  text: A dead wood of misshapen trees
  icon: dead-wood
  glimpse: grey trees twisted like rope
  hint: where the trees died twisted
  variants:
    - names: [Wrung Wood, Crooked Dead]
      text: The trees are dead, and they died twisting away from something. It was about where you are standing.
      secret: It is still here, a foot down, in a lead box. Whoever carries it is shunned by every root and Wolf, and loses a tooth each dawn.
    - names: [Numb Acre, Knotted Bones]
      text: Dead trunks loop and double like bad handwriting. Not so much as a beetle will eat them.
      secret: The Forest has no feeling here, so a fire costs no enmity. But the wood is its bad dreams, and the smoke acts them out.
    - names: [Stillborn Copse, Wrongwood]
      text: These trees grew elbows and knuckles, and then they died. The wood is as cold as iron.
      secret: The Forest was trying to grow people. One of them lived, and hides among the rest. It wants to be told whether it came out right.
  floors:
    - The ground is bare, and fine as bonemeal.
    - Dead grass snaps underfoot.
    - Dead brush stands thick, and rattles.
    - Brittle bushes poke between dry roots.
    - Grey roots still grip the bushes that they killed.
    - Dry roots lie tangled like a heap of antlers.
  canopies:
    - Bare limbs claw at a wide sky.
    - The sky shows in a few gaps between bare limbs.
    - By day a thin ray falls through the dead twigs.
    - Bleached twigs mesh above, and pale the daylight.
    - Dead limbs lock so close that day barely enters.
    - Dead limbs are knotted into a lightless lid.

- row: 55
  text: A mass of flowers, and air thick with pollen
  icon: flowers
  glimpse: a yellow haze of pollen
  suits: [Ants]
  hint: where the air is thick with flowers
  variants:
    - names: [Yellow Air, Sneezewort]
      text: Flowers smother every trunk. The pollen is so thick that you chew it.
      secret: Each sneeze is answered, a little nearer, by a bee as big as a calf. She only wants to brush the party down. Her sisters avenge her if she is hurt.
    - names: [Drowsy Bower, Gold Lung]
      text: Blossom hangs in ropes, and pollen drifts like warm snow. It would be very easy to lie down.
      secret: Sleepers here lose no paranoia, and do not wake until dragged out. Four mounds of blossom are breathing. One has been missed by a duke.
    - names: [Bridal Wood, Choking Sweet]
      text: There are so many flowers that the air has a crust. Pollen fills your footprints as you lift your feet.
      secret: The Forest is marrying the wood across the river, and needs the pollen carried. Anyone who walks out unwashed has done it, and is forgiven 5 enmity.
  floors:
    - Petals lie on bare stone and earth.
    - Daisies and low herbs cover the ground.
    - Foxgloves and roses stand higher than your head.
    - Flowering bushes foam over the roots.
    - Roots crush the rose bushes, which bloom the harder.
    - The ground is all roots, and even they are in bud.

- row: 56
  text: A tower where a lich still works
  icon: lich-tower
  glimpse: a tower with a light in it
  hint: in a tower whose master is dead and at home
  variants:
    - names: [Lich Spire, Late Master's]
      text: Frost furs the door of a black tower. Inside, a pen has been scratching without pause for three hundred years.
      secret: The lich is writing down everything that the moss knows, and is nearly out of ink. It pays in spells for a fresh handful, and lets the picker take the blame.
    - names: [Deathless Study, Dry Cough]
      text: Skeletons sweep the step of a well-kept tower. A dry voice upstairs says that they have missed a bit.
      secret: The lich hid its soul in an acorn, and a squirrel took it. It is now one of the oaks. It will give anything to know which, and is terrified of axes.
    - names: [Cold Scholar, Marrow Tower]
      text: A tower rises here, mortared with bone. Its dead master is at home, and the knocker knocks as you approach.
      secret: It has had no news for two centuries, and keeps guests until they run out of it. Lies count, if they are consistent. It takes notes.

- row: 61
  text: A pedlar's cart, skewered and hoisted by roots
  icon: cart
  glimpse: a cart held up in the air
  hint: in a cart that will never reach market
  variants:
    - names: [Pedlar's Gibbet, Hoisted Wain]
      text: Roots have run a trader's cart through and lifted it over your head. One wheel is always turning.
      secret: The cargo is forty axe heads, and the pedlar is under the seat. The wheel is winding the roots tighter. Jam it, and he can be got out.
    - names: [Hanging Market, Spilt Ribbons]
      text: A wagon hangs impaled on a spike of root, dribbling ribbons and spoons. The harness is still buckled.
      secret: The pony slipped its harness by turning into a boy, and lives underneath. He knows what every ribbon does, and one of them ties a Wolf's jaws.
    - names: [Bad Bargain, Chapman's Perch]
      text: A pedlar's cart is held up on a fist of roots, just in reach. The prices have been changed to fingers and years.
      secret: The goods are real, and the roots collect. A lantern that gives no offence costs a finger. A map of the next three piths costs five years.

- row: 62
  text: A great stag, dead but not finished
  icon: stag
  glimpse: a huge dead stag, breathing
  suits: [Wolves, Wealden Court, Elves]
  hint: between the ribs of a stag that will not die
  variants:
    - names: [Hart's Labour, Undying Hart]
      text: A stag that once stepped over cottages lies rotted to the ribs. Every so often it tries again to stand.
      secret: It cannot die until it has delivered a message to the Wolves. Whoever takes the message lets it go, and cannot die either, or heal, until it is told.
    - names: [Antler Bier, Slow Heartbeat]
      text: The carcass of a giant stag fills the hollow. Between its bare ribs the heart still clenches, once a minute.
      secret: A silver arrowhead in the heart keeps it beating. Draw it, and the stag dies and the Forest grieves. Whoever keeps it about them survives one mortal blow.
    - names: [King's Carrion, Twelve Tines]
      text: A great stag has been dead here for years, and will not have it. Its one eye follows you, asking.
      secret: It is asking who will be king next. Its calf is at a neighbouring pith, in a snare. Bring the calf, and the antlers fall, and are worth a barony.

- row: 63
  text: A bone house that the forest leaves alone
  icon: charnel
  glimpse: skulls in tidy rows
  suits: [Bolemen]
  hint: in a house of bones that no root will touch
  variants:
    - names: [Bone House, Tidy Dead]
      text: A stone house is stacked to the rafters with skulls. Not one tendril touches its walls.
      secret: These people died owing the Forest nothing, and it has no claim here. The skulls will vote on letting the party stay, and like to be canvassed.
    - names: [Shunned Ossuary, Clean Step]
      text: The wood stops a yard short of this house of bones, all the way round. The door is worn from the inside.
      secret: The dead go out each night to weed. They are short of hands, and will borrow a sleeper's, returning them by dawn with dirt under the nails.
    - names: [Skull Shelves, Room for More]
      text: Bones are shelved by kind in a low, dry vault where nothing grows. One shelf has been cleared and dusted.
      secret: The keeper is a polite ghoul, who measures visitors by eye. She pays in advance for bones, in good gold, and is in no hurry. She does follow, though.

- row: 64
  text: "A battlefield: Ants against Ettercaps, or Wolves against Elves"
  icon: battle
  glimpse: two armies lying down together
  suits: [Wolves, Ants, Ettercaps, Elves]
  hint: where two armies still lie
  variants:
    - names: [Nobody's Victory, Crows' Feast]
      text: Two armies lie where they met, and neither was human. Some of the jaws have not let go.
      secret: One soldier of each side is still alive, each in the other's grip. Neither will let go first. Both offer the party their people's friendship.
    - names: [Grudge Field, Split Shells]
      text: Ant shells and ettercap husks lie locked in pairs, hundreds of them. Both sides still send someone to count.
      secret: The counts differ by one, and the war resumes at dusk unless they agree. The missing body is alive, and hiding behind the party.
    - names: [Fang and Arrow, Even Score]
      text: Wolf bones lie here full of elven arrows, and elven bones full of teeth. The trees have fed well on both.
      secret: The trees started it, with a lie to each side, because the soil was poor. The moss here remembers. Wolves and elves would both kill to keep it quiet, or to hear it.

- row: 65
  text: A growth of crystal that shines and hums
  icon: crystal
  glimpse: a cold glow that hums
  suits: [Wealden Court, Elves]
  hint: beside a stone that sings and shines
  variants:
    - names: [Humstone, Toothache]
      text: Crystals as tall as a man burst from the ground, glowing. They hum one note, and your bones take it up.
      secret: A shard gives light that costs no enmity, for three days. It also hums, and the parent crystal grows towards it, through whatever is in the way.
    - names: [Glass Choir, Violet Shards]
      text: A thicket of violet crystal shines and sings to itself. Your hair lifts towards it.
      secret: Each crystal holds one voice, and there is a mute elf here, hunting for hers. Break the wrong one, and its voice takes the nearest throat.
    - names: [Bright Canker, Witchglass]
      text: Glowing crystal has grown up the trunks like frost. Its hum drops a tone when you come near.
      secret: It is eating the Forest, and hums lower when it is hungry. Smashing it all takes a day and 10 from enmity. Every splinter that draws blood takes root.
  canopies:
    - The glow leaks away into open sky.
    - A few scraps of sky show above the glow.
    - By day a stray sunbeam strikes sparks from the crystal.
    - By day the glow mingles with a soft green shade.
    - Under such thick boughs, the crystal outshines the noon.
    - Under this roof of leaves, there is no other light.

- row: 66
  text: The Moss Library, where the forest keeps its oldest memories
  icon: library
  glimpse: moss, hanging fold on fold
  suits: [Wolves]
  traits: [library]
  variants:
    - names: [Moss Library]
      text: Moss hangs in folds from the oldest trees of all. Stand near it, and you remember the world before people.
      secret: The oldest moss remembers the Forest being planted, and by whom. However the Wolves feel about the party, they let nobody eat that patch, and the Forest does not know that it knows.
    - names: [Moss Library]
      text: All that the wood has ever known is kept here, in moss as deep as a mattress. The newest patch is about you.
      secret: The new patch is a verdict, and is finished at dawn. Whatever the Wolves think, the moss itself will hear one story in each character's favour. A true one takes 1d6 from enmity.
    - names: [Moss Library]
      text: Aisle upon aisle of ancient trunks stands shelved with moss. Nothing has ever nibbled it, and it is thinking.
      secret: One aisle is bare. The Forest tore that memory out itself, and keeps asking visitors what it was. It believes the first answer, for ever.
  floors:
    - Moss lies over bare stone, and hushes every step.
    - A little grass pricks through the green pile.
    - Tall ferns and bushes stand muffled in green.
    - Bushes and roots are soft lumps under one quilt.
    - Furred roots are closing over the last bushes.
    - The floor is all roots, each in a green sleeve.
