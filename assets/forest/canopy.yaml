# The places of the canopy. A forest copies what it uses, so any entry can be edited.
#
# `description` is shown at any hour and on any visit. `secret` is shown only to the GM, and has a situation in
# living/situations/canopy.yaml. A place recurs in a large forest, once for each of its `names`. `glimpse` is the phrase
# for a sign or a vision, unique and at most 60 characters. `icon` is the ID of a symbol in mapimage/canopy.svg.

- names: [Rook Assize, Blackcap Bench, Gallows Twig]
  description: A ring of nests crowns a dead elm. The rooks sit round it in rows, and one small rook stands alone in the middle.
  secret: The rooks are trying one of their own for telling a traveller the way. Whoever gets it acquitted is told the way too.
  glimpse: a ring of rooks around a dead elm
  icon: rooks

- names: [Sky Cistern, Heron's Cup, Highwater]
  description: Three boughs cup a pool of old rain, two hundred feet from the ground. There are fish in it, and they look down.
  secret: The pool has never touched the earth, and eases whoever drinks. Its floor is a skin of leaves that will not bear a wader.
  glimpse: a pool held up among the boughs
  icon: sky-pool

- names: [Gale Nursery, Draught Nest, Little Gust]
  description: A nest as wide as a threshing floor is woven out of hats, thatch and other people's washing. It looks empty, and it whistles.
  secret: The west wind has hatched a brood here, and one has fallen out. She knows her own by smell, and will not take back one that has been handled.
  glimpse: a nest made of hats and washing
  icon: wind-nest

- names: [Highest Tide, Dove's Return, Dry Keel]
  description: A ship sits upright in the crown of a cedar, with barnacles on her keel. The anchor cable goes down into the leaves.
  secret: She grounded in the great flood. Her master takes the leaves for the sea, and will not open his stores until he is shown dry earth.
  glimpse: a ship aground in the treetops
  icon: treetop-ship

- names: [Neverdown, Cradlewick, Hold Tight]
  description: Wicker huts hang from the boughs like pears. The people have long toes, and every child is on a string.
  secret: Nobody here has come back from the ground, so they take it for the afterlife and the party for the dead. They want news of those who fell.
  glimpse: wicker huts, and people with long toes
  icon: wicker-huts

- names: [Fair Lawn, Long Green, Easy Going]
  description: The treetops close into a lawn, as level as a bowling green. There is not a footprint on it, though there are some holes.
  secret: The lawn is one leaf thick, and the trees beneath it are very well fed. Only the line where the pigeons walk has a bough under it.
  glimpse: a level lawn on top of the trees
  icon: treetop-lawn

- names: [Great Gape, Yellow Mouth, Only Child]
  description: A chick the size of a haywain sits on a nest the size of a cup. Two wrens go to and fro, worn almost to nothing.
  secret: Something laid it here years ago. The yellow of its mouth compels whoever looks to feed it, and the wrens would give anything for one day off.
  glimpse: a huge chick in a tiny nest
  icon: giant-chick

- names: [Saint's Perch, Long Vigil, Pine Pulpit]
  description: A bearded man stands on the very tip of a pine, with his eyes raised to heaven. Pilgrims' baskets hang all round him on cords.
  secret: He came up after a kitten as a boy, and has never dared to look down. He knows the sky perfectly, and would give up sainthood for a hand.
  glimpse: a bearded man on the tip of a pine
  icon: pine-hermit

- names: [Vane Roost, Tin Rookery, All Points]
  description: Weathercocks roost all over a larch, gilt and tin and rusty iron. None of them takes any notice of the wind.
  secret: They blew off their steeples and went wild. Each points at what it pleases, and the oldest, which has rusted stiff, points at what its visitor seeks.
  glimpse: weathercocks roosting in a larch
  icon: weathercock

- names: [Green Eyelid, The Overseer, Downgaze]
  description: A bud as big as a barn hangs face down from a bent stalk. It is wet, and veined, and moves in little jerks.
  secret: This is one of the Forest's eyes, seen from behind. It never looks up. What it sees can be read through the back, and it can be made to blink.
  glimpse: a great wet bud that hangs face down
  icon: eye-bud

- names: [Hanging Loaf, Angler's Reach, Fine Line]
  description: A new loaf hangs in the air, a little way out from the end of a bough. The birds give it a wide berth.
  secret: Something above the clouds is fishing. It is patient, and throws back the small ones. The bait can be had by anyone who knows how a fish does it.
  glimpse: a loaf hanging from the open sky
  icon: hanging-loaf

- names: [Kissing Bough, Golden Guest, Pearl Bush]
  description: A ball of golden mistletoe, as big as a cottage, sits in the top of a grey and wasted oak. It is in wonderful health.
  secret: The mistletoe came for one night, a century ago. The oak is its host and cannot ask it to leave, but would be grateful to anyone who did.
  glimpse: a gold bush on a grey oak
  icon: mistletoe

- names: [Dyers' Loft, Russet Works, Madder Top]
  description: Vats of red and yellow are slung among the branches. Small stained people are going over the leaves with brushes, one at a time.
  secret: The Wealden Court's dyers are behind with autumn, and will take any help. Whatever is painted from the brown vat lets go within the hour.
  glimpse: vats of red and yellow among the leaves
  icon: dye-vats

- names: [Gossamer Quay, Thread's End, Castoff]
  description: Long threads stream downwind from a bare bough. Young spiders queue along it with their luggage, and step off one by one.
  secret: An ettercap sells flights on gossamer. The thread is sound and the wind is honest; the cheap fare is cheap because his sister has a web across it.
  glimpse: long threads streaming from a bare bough
  icon: gossamer

- names: [Arrowfall, Quill Top, Long Shot]
  description: One treetop bristles with arrows, of every age and feather. Every so often another arrives.
  secret: Whatever is shot into the air and never found comes down here, messages included. They come in flights, and the woodpecker knows when.
  glimpse: a treetop bristling with arrows
  icon: arrow-crown

- names: [Cold Shoulder, Shy Gap, Not Speaking]
  description: Two great limes stand crown to crown. Between them runs a crooked gap of an arm's length, which not one twig crosses.
  secret: They quarrelled over a patch of light before there were roads. Each would make it up if the other spoke first, and neither would check a forged apology.
  glimpse: two great crowns that do not touch
  icon: shy-crowns

- names: [Airing Boughs, Grey Washing, Damp Sheets]
  description: Acres of something grey and damp hang over the boughs. It does not stir with the wind, but it stirs.
  secret: This is where the Fog is hung between outings. Its false paths are stitched into it and can be learnt, by anyone who does not wake it.
  glimpse: grey sheets hung over the branches
  icon: fog-sheets

- names: [Swifts' Bed, Updraught, Soft Nothing]
  description: Warm air pours up through a round gap in the leaves. Swifts lie about on it with their wings out, fast asleep.
  secret: The air will bear any sleeper, and gives the best rest in the Forest. It drops whoever lies awake wondering how.
  glimpse: birds asleep on a column of air
  icon: updraught

- names: [Thunder's Bride, White Spire, Twice Struck]
  description: One fir stands far above the rest, barkless and white, with veins of glass. Nothing nests in it.
  secret: The lightning is courting this tree, and calls often. It leaves presents in the top fork, and is jealous of anything found up there.
  glimpse: a white spire veined with glass
  icon: struck-spire

- names: [Smoke Loft, Grey Evidence, Old Burnings]
  description: Skeins of smoke are tied to the twigs, hundreds of them, each with a knot of grass for a label. They smell of old suppers.
  secret: The Forest keeps the smoke of every fire as evidence, and has put some down to the party. A jackdaw has charge of it, and can be bribed.
  glimpse: skeins of smoke tied to the twigs
  icon: smoke-skeins

- names: [Little Forest, Bower Map, Blue Pebble]
  description: A broad bough is laid out with moss, pins and snail shells, in a pattern that seems familiar. A drab bird fusses over it.
  secret: The bird has modelled the whole Forest to impress a hen, and keeps it accurate. What is moved on the model is moved in earnest.
  glimpse: a tiny forest laid out on a bough
  icon: bower

- names: [Long Fall, Catch-as-Can, Tumbler's Round]
  description: The boughs here are bent back like catapults, and polished with use. Every few minutes a man goes by.
  secret: He topped a tree for a mast, and slipped. The trees have kept him from landing ever since. He has seen a great deal, and they would resent losing him.
  glimpse: a man falling from tree to tree
  icon: tumbler

- names: [Glint, Mirror Watch, Stolen Noon]
  description: Scraps of mirror are wired among the leaves, each aimed at another lower down. An elf lies beside the topmost, dressed as a branch.
  secret: The elves steal daylight for children who have never been let outdoors. One mirror has slipped, and the beam is crawling towards a tree that will tell.
  glimpse: bits of mirror hidden in the leaves
  icon: mirrors
