# A sign is one sentence that can end the description of any pith. The scene names the faction, so a sign need not.
# A demand is shown only to the GM, and starts with "They want". A forest selects one for each faction present.
# The Wolves' opinion is rolled, so their text must hold for every opinion.

Wolves:
  signs:
    - Grey fur is caught on the bark, as high as your head.
    - Something large circles you, just out of sight.
    - A hurt sapling has been licked clean and propped up.
    - The musk of the pack hangs over everything.
    - A deer's bones have been laid out in order, with respect.
    - Now and then a howl asks a question, and another answers.
    - Four deep scratches mark each tree, like a royal seal.
    - Yellow eyes open among the trunks, and take your measure.
  demands:
    - They want an account of every fire lit and every tree hurt, from the one who did it. They already know. A true telling earns safe passage if they are well disposed, and a head start if not.
    - They want the use of a pair of hands, even an enemy's. A yearling is caught in an iron trap that no Wolf can touch. Whoever opens it will be bitten, and must not strike back.
    - They want the party to leave. They will walk it to the edge or drive it there, as their opinion falls, and cannot understand any reason for going on but a debt or a cub.

Ants:
  signs:
    - A sour scent is painted on the trunks in straight lines.
    - Seeds and beetle wings are stacked in separate heaps.
    - Feelers tap you over from behind, and count you.
    - A column of hound-sized workers files by without end.
    - Neat half-moons have been bitten out of everything.
    - A dry clicking passes from post to post as you move.
    - Greenfly as fat as piglets are penned here for milking.
    - A sentry's empty shell still stands at its post.
  demands:
    - They want a day's hauling from each body. Those who do it are marked with a scent that opens every gate. Those who will not are listed as food.
    - They want all the sugar, honey and wine that the party has. They pay by exact weight in gold, which they dig up and throw away.
    - They want a judge from outside. Two queens have hatched, and no Ant can think of harming either. Whoever chooses must carry the loser away.

Ettercaps:
  signs:
    - Fine lines are strung at shin height, and at throat height.
    - Little parcels of silk dangle within easy reach.
    - Everything you touch is slightly sticky.
    - Something above you giggles, and pays out thread.
    - A purse has been left in plain view, on a string.
    - Spiders are herded past, each with a notched leg.
    - A noose of grey silk has been tied with a pretty bow.
    - Long fingers are knitting somewhere, just out of reach.
  demands:
    - They want one of the party, or a horse, or anything else warm of that weight. They love to haggle, and are spinning across the way back while they do.
    - They want bait. One traveller need only sit in the open and cry for help, for an hour. They promise a tenth of whatever comes.
    - They want to be taught a knot that they do not know. They will pay in silk rope, and try the knot on the teacher.

Aes Sidhe:
  signs:
    - Saucers of cream are set about, and they never sour.
    - A sweet voice keeps asking if it may have your name.
    - Any iron you carry aches with cold.
    - Your hair ties itself in tiny, perfect knots.
    - Bridle bells go by, with no horses under them.
    - There is laughter, always from where you have just been.
    - A gift is laid out for you, and it is just what you wanted.
    - Your left shoe and your right keep changing places.
  demands:
    - They want to borrow a name until the new moon. Its owner cannot be called, cursed or remembered meanwhile, and it comes back with debts.
    - They want a guest for one dance, which lasts until dawn. Refusing is an insult, and so is thanking them.
    - They want all iron left at their border. They give back a perfect copy of each piece, which turns to leaves at the first blow that matters.

Eoten Moot:
  signs:
    - Some of the biggest trees are not where they were.
    - A voice too low to hear is halfway through a word.
    - Footprints as long as boats lead off, trailing rootlets.
    - Axe heads hang in a row, each one folded in half.
    - Boulders have been piled in two heaps, for and against.
    - One mossy trunk clears its throat.
    - A slow groan goes from tree to tree, and is seconded.
    - A huge hand has been patting the saplings straight.
  demands:
    - They want a witness. They are trying humankind for the axe, and nobody has yet spoken for the defence. The speech must last from dusk to dawn.
    - They want a seedling carried to the forest's edge and planted on ploughed land. It is somebody's daughter, and will report how she was treated.
    - They want every axe and tinderbox, to keep until the Moot has ruled on them. The last such ruling took ninety years.

Wealden Court:
  signs:
    - Oak-leaf crowns are hung up in order of rank.
    - A summons is pinned up with a thorn, the name left blank.
    - Antlered masks hang about, and expect you to bow.
    - Banners of woven bark stir as you pass.
    - A hare in a collar of office takes note of your arrival.
    - A wooden horn announces you, and gets your titles right.
    - Every trunk wears a sash of holly, like a livery.
    - A wicker cage stands open, ready for the next hearing.
  demands:
    - They want homage, on both knees, and a gift that has never been bought or sold. The giver gets a title, and with it a feud.
    - They want a champion for a trial by combat at dawn. The accused is a hedgehog, and is guilty.
    - They want a quarry for the hunt. One guest is given antlers and an hour's start, and may ask any favour if still alive at sunset.

Bolemen:
  signs:
    - Some of the stumps are wearing the remains of shirts.
    - A knot in the nearest trunk is trying to say a name.
    - Stiff figures stand about, with bark over their mouths.
    - Someone is whispering that they are being watched.
    - Wooden fingers still grip a burnt-out torch.
    - A thing with twigs for hair copies the way you walk.
    - Packs and bedrolls lie where their owners took root.
    - Faces in the bark screw their eyes shut as you pass.
  demands:
    - They want to be told their names. They hold out letters and lockets that they can no longer read. One who is named weeps sap, and points the way to an entrance.
    - They want the party to stay, because it is not safe out there. They mean it kindly. They put out fires, hide boots and hold on.
    - They want someone to keep watch, so that they can sleep for one night. If the watcher nods, they all wake screaming.

Elves:
  signs:
    - Three knotted stems hang where only a friend would look.
    - Someone is rubbing out your tracks as you make them.
    - A bird calls twice, with a slight accent.
    - A grey-fletched arrow marks how far you are welcome.
    - Every knothole has been gently blindfolded.
    - A bowstring creaks, and is patient.
    - Broken twigs are splinted, so the trees will not tell.
    - A rope ladder is always just being drawn up.
  demands:
    - They want silence, no flame, and an oath never to say where they live. They trail anyone who will not swear, and shoot before the next fire is lit.
    - They want a diversion. They must move their children tomorrow night, and need someone to anger the Forest a long way off.
    - They want salt, needles and news. They pay with a night's hiding from the Forest, but turn away anyone whom the Wolves are hunting.
