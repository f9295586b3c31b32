# Description variants for piths with no landmark. Like a landmark's, each must hold at any density and hour, on any
# visit, and has a short secret for the GM.

- names: [Nine Birches, Pale Company]
  text: Nine birches stand in a row. There are nine however many you walk past.
  secret: The ninth is following the party. It is shy, and will stand between them and one blow.
- names: [Owl Pellets, Hooting Post]
  text: Owl pellets lie under a split oak. One has a thimble in it.
  secret: The owl has been eating a village of very small tailors. The last of them offers a coat that turns thorns, for its head.
- names: [Old Blazes, Wrong Way]
  text: Someone has cut an arrow in every trunk. No two point the same way.
  secret: The cutter is still at it, nearly a boleman. The freshest arrow points at where he is hiding.
- names: [Lost Glove, Beckoning]
  text: A glove has been left on a twig, and the twig has grown to fill it.
  secret: Shake it, and the Forest takes that as a bargain. It names its terms at the next dawn.
- names: [Held Breath, Listening Wood]
  text: The insects stop whenever you speak, and start again when you have finished.
  secret: They are taking it all down for the Wolves. Praise of the Forest, if it is meant, takes 1 from enmity, once.
- names: [Extra Step, Follower's Halt]
  text: Your footsteps sound oddly here. When you stop, they take one more.
  secret: A ghost has joined the end of the line, hoping to be led out. At an entrance it tells where it hid its purse.
- names: [Leaning Elms, Eavesdrop]
  text: The elms lean in on every side, like people round a sickbed.
  secret: They can smell a death coming, and lean closest over whoever has least paranoia left. They drop a leaf that gives back 1.
- names: [Knot Eyes, Staring Aspens]
  text: The aspens are covered in eye-shaped scars. Some of them are wet.
  secret: Wipe one dry, and it shows what made it weep, which is happening now at a neighbouring pith.
- names: [Cold Patch, Shiver]
  text: The air is cold here, in one spot about the size of a person.
  secret: A sentry froze here, and was never relieved. Say the words, and he keeps the party's watch for a night.
- names: [Apple Heads, Heavy Windfall]
  text: Apples as big as skulls hang from a bent tree. Each has been bitten once.
  secret: The biter is looking for one that tastes of home. She is up the tree, eight feet tall, and will ask to try the party's rations.
- names: [Rag Tree, Wishing Thorn]
  text: Rags are knotted all over a hawthorn, one for each wish. Most have been untied and tied again tighter.
  secret: A wish tied here is granted by undoing somebody else's. That somebody arrives within the hour.
- names: [Creaking Pair, Old Quarrel]
  text: Two beeches have grown into each other, and groan about it without end.
  secret: They are arguing over which is the way to the Library. The one that groans lower is right.
- names: [Snail Road, Silver Script]
  text: Snail trails cover the bark in long, level lines, with margins.
  secret: It is the Forest's report on the party, a day behind. Salt or a sleeve can strike out one minor deed.
- names: [Amber Drip, Resin Tears]
  text: The pines weep resin in great clots. There is a wren in one, and a key in another.
  secret: The wren is alive, and knows what the key opens. Cutting either out harms the tree.
- names: [Knocking Oak, Three Knocks]
  text: Something knocks three times inside an oak, and then waits politely.
  secret: Say come in, and it does, into the speaker's shield or staff. It knocks thereafter when an ambush is near, and at funerals.
- names: [Moth Sleep, Soft Bark]
  text: The bark of these trees is soft and grey. It is moths, all of it.
  secret: A flame brings them all down at once, and is smothered. Under the moths, the trunks are carved with a map of the next two piths.
- names: [Empty Boots, Cobbler's Loss]
  text: A pair of good boots stands side by side. A sapling grows out of each.
  secret: Their owner is the taller tree behind. Put them on, and they walk to where he was going, which is an entrance.
- names: [Rook Court, Black Jury]
  text: Rooks shuffle on the low branches. They confer, and one of them is sent off with the news.
  secret: The messenger reaches the Wolves in an hour. It can be bought with anything that shines, and will then say what it is told.
- names: [Warm Trunk, Just Left]
  text: One trunk is warm at shoulder height, as if someone had been leaning there.
  secret: An elf scout, who is now directly overhead, has dropped her knife. She is deciding whether to ask for it.
- names: [Swallowed Sword, Hilt Ash]
  text: An ash tree has healed over a sword. Only the pommel shows, and a finger bone.
  secret: The hand is still holding on, and gives the sword to anyone who promises to finish the job. It does not say what job.
- names: [Cuckoo Count, Short Odds]
  text: A cuckoo calls here at all hours. It calls fewer times for some of you than for others.
  secret: It counts the nights that each could bear without a fire. For an egg, it will add one.
- names: [Hanging Keys, Locksmith's Yew]
  text: Iron keys hang from a yew on threads of hair. They have been cut, but never used.
  secret: Each fits a lock that has not been made yet. The next locked thing that the party meets is one of them.
- names: [Bread Smell, False Supper]
  text: It smells of new bread here, and of your own home. The smell is coming from a tree.
  secret: The tree has a door, a warm room and a stomach. A pedlar inside is calling that it is perfectly nice.
- names: [Twin Trees, Mirror Walk]
  text: Each tree on your left has its twin on your right, down to the last scar.
  secret: The party has twins too, a few yards off, who want to swap places. Theirs is the Forest where the Wolves have already come.
- names: [Small Rain, Dripping Firs]
  text: The firs drip steadily, whatever the weather. The drops are as warm as blood.
  secret: Something wounded is lying along the top branches, and has been for years. It would like some water passed up.
- names: [Shed Skin, Adder's Coat]
  text: A cast snakeskin is wound twice round an oak. You cannot find either end.
  secret: The snake comes back for it when the nights are cold. A strip cut off makes a rope that climbs by itself, and tells her where it is.
- names: [Measuring Tree, Tall Child]
  text: Notches climb a trunk, as they do a nursery door. They go on well out of reach.
  secret: The child comes at dusk to be measured, and its mother can no longer reach. She is looking for someone who can climb.
- names: [Lovers' Beech, Struck Name]
  text: Two names are cut in a beech, inside a heart. The tree has healed over just one.
  secret: The healed name belongs to a boleman nearby. Cut it afresh, and he remembers himself for an hour, and all that he has seen.
- names: [Fox Wedding, Rank Corner]
  text: It reeks of fox here. Six mice are laid out on a log, in order of size.
  secret: It is a dowry, and the groom has bolted. The vixen's family will accept any redhead, or the groom's return.
- names: [Unlit Lantern, Wick End]
  text: A lantern hangs from a branch. The branch has grown in through the glass and pinched the wick.
  secret: The tree has held that flame between finger and thumb for ten years, and it hurts. Take it, and have a day's light that gives no offence.
- names: [Hazel Whispers, Gossips]
  text: The hazels rustle with no wind. The sound starts beside you and is passed along.
  secret: The message changes as it goes. Whatever the party says here reaches the next pith's dwellers as a threat, or a proposal of marriage.
- names: [Fallen Giant, Long Log]
  text: A fallen trunk lies here, higher than a wall. Its neighbours have laid branches over it.
  secret: This is a funeral. Climbing on the trunk is as bad as felling it; adding a branch takes 1 from enmity.
- names: [Empty Swing, Nobody's Turn]
  text: A child's swing hangs from an oak. It is always just coming to rest.
  secret: Give it a push, and someone laughs, and takes the pusher's hand. She lets go when danger is near.
- names: [Tooth Bark, Milk Teeth]
  text: Milk teeth have been pressed into the bark of an elder. They have grown.
  secret: One is a character's own, put under a pillow long ago. Whoever bought it has a claim on the rest, and will call.
- names: [Beetle Clock, Deathwatch]
  text: Beetles tick in the timber all around. They keep perfect time.
  secret: They are counting down to the fall of a great limb, about a minute from now. There is a honeycomb in it, and a crown of wire.
- names: [Velvet Rub, Tall Buck]
  text: A deer has frayed its antlers on these trunks, at twice the height that a deer should.
  secret: The buck is in rut, and takes any raised weapon or torch for antlers. Whoever stands their ground may ride him for one path.
- names: [Sour Plums, Stone Spitter]
  text: Wild plums hang here, as big as fists. Now and then a stone drops, sucked clean.
  secret: A runaway prince lives up there, gone quite wild. There is a reward for him, and he bites.
- names: [Bent Saplings, Low Bow]
  text: All the young trees are bent the same way, as though something great had just gone by.
  secret: It is coming back in a few minutes. Those who bow see only its feet. Those who look lose 1d4 paranoia, and learn what the Forest wants.
- names: [Ring of Rope, Tether]
  text: A rope is tied round a hornbeam. The other end has been chewed through, by blunt teeth.
  secret: His friends tied him up when the bark began to show, and promised to return. He takes the party for them.
- names: [Mocking Jay, Borrowed Voice]
  text: A jay lives here that can do a man's voice. All it says is that it is sure this is the way.
  secret: The man is a day's walk off the path, alive. For a crust the jay does his other sayings, and can be followed to him.
- names: [Cobweb Face, First Through]
  text: A single thread breaks across your face. Another does, every few steps, at just that height.
  secret: The threads are a tailor's measure. At the next pith a cocoon is waiting, an exact fit for whoever walked first.
- names: [Hollow Hum, Flute Wood]
  text: Woodpeckers have bored a dead pine full of holes. Any draught plays the start of a lullaby.
  secret: Stop the right holes and it plays the rest. Everything in earshot then sleeps for an hour, Wolves and player included.
- names: [Struck Oak, Lightning's Mark]
  text: An oak stands split from crown to foot. The two halves have been sewn together with bramble.
  secret: The lightning is sewn up inside. Cut one stitch and it leaps at the nearest iron; a glass bottle would hold it.
- names: [Hat Stand, Doffing]
  text: Five hats hang on five branches, in the fashions of five reigns. There is a sixth branch.
  secret: Whoever hangs up a hat is asked in to dinner, under the hill. The other five are still on the soup, and long to be interrupted.
- names: [Slow Mist, Ankle Deep]
  text: A thin mist winds about your legs like a cat. It follows you a little way.
  secret: It is a kitten of the Fog. Feed it a warm breath, and when its mother comes it sits on one wrong path.
- names: [Acorn Hoard, Squirrel's Tithe]
  text: A hollow is packed with acorns. Each has a tiny face scratched on it, and some are crossed out.
  secret: The squirrel keeps the Forest's list. The party's faces are on top, and it will trade one for a pound of nuts.
- names: [Turned Coat, Inside Out]
  text: A coat hangs inside out on a snag, the old cure for being led astray. The owner is not in it.
  secret: The cure worked so well that he came out of the wood without it, or his skin. Worn by the lost, the coat counts as one more escape.
- names: [Iron Taste, Red Sap]
  text: The air tastes of pennies. Where a twig has snapped, the tree has formed a scab.
  secret: Any cut made on a tree here opens on the cutter. It works the other way too, and a bound branch heals a broken arm.
- names: [Same Stump, Round Again]
  text: There is a stump here with a notch in it. You pass it three times without turning.
  secret: The stump is running ahead and sitting down again. It is a young boleman's one joke. Laugh, and it shows the way deeper.
- names: [Horse Collar, Dobbin's End]
  text: A horse collar circles the trunk of a full-grown lime. It has not been cut or unbuckled.
  secret: The lime was the horse, and is still willing. Offer it oats, and it pulls up its roots and hauls for a day.
- names: [Feather Drift, Plucking Post]
  text: Small feathers sift down without stopping. None of the birds will say whose.
  secret: An angel is caught in the top branches, moulting. It came with a message for the Forest, and would be glad to hand that on.
- names: [Cradle Bough, Rockabye]
  text: A cradle is wedged in the fork of an ash. It is lined with fresh down, and it rocks.
  secret: The Forest has been promised a baby, and is getting ready. The mother is on the next path, walking slowly, and has changed her mind.
- names: [Half a Warning, Unfinished]
  text: Someone has carved DO NOT into a sycamore. The knife is still in the next letter.
  secret: The next word was to be TOUCH, and was about the knife. Whoever does must carve until someone else takes over.
- names: [Toad Parish, Squatters]
  text: Toads sit in every crook and knothole. They swallow when you do.
  secret: One has a jewel in its head, and the others are decoys. It is the one that swallows first.
- names: [Bearded Oaks, Greybeards]
  text: Lichen hangs from the oaks in long beards. Some of it has been plaited.
  secret: The plaits are an elven notice, which says where to find shelter tonight. It is meant for a bride, who will be along shortly.
- names: [Faint Bell, Strayed Wether]
  text: A sheep's bell clanks somewhere close. It is always behind the next tree.
  secret: An ettercap wears it, and leads shepherds off the path. It has a real sheep too, and is rather fond of it.
- names: [Paper Birch, Peeled Maps]
  text: Birch bark peels off in sheets, veined like maps. None of them has an edge.
  secret: A sheet wetted with blood shows the paths around the bleeder, one pith out. Peeling a fresh one harms the tree.
- names: [Deep Sleepers, Snoring Limes]
  text: The trunks swell and sink, very slightly. You find that you are walking on tiptoe.
  secret: The Forest is dozing here, and the first deed goes unnoticed. The second wakes it, and counts double.
- names: [Needle's Eye, Squeeze]
  text: Two trunks stand just far enough apart to slip between. Both are polished, and snagged with hair.
  secret: Whoever slips through leaves behind one curse, debt or illness, and picks up the last person's.
- names: [Pricked Ears, Jelly Ear]
  text: Soft brown fungus grows on the elders, shaped like ears. They cup towards a whisper.
  secret: A picked ear goes on hearing for a week, and the Forest hears only what it does. It can be left somewhere misleading.
- names: [Cold Porridge, One Spoon]
  text: A bowl and spoon sit on a log, as if put down for a moment. The log has grown round them.
  secret: Its owner went behind a tree for a moment, and comes back now, sixty years later. He has an urgent message for a dead king.
- names: [Bat Fruit, Leather Orchard]
  text: The low boughs are heavy with soft, dark fruit. It stirs, and folds its wings tighter.
  secret: They ripen at dusk, and drop on anything warm. A picked one can be carried, and screams when the Wolves are near.
- names: [Nail Tree, Rust Weep]
  text: Hundreds of nails have been driven into an oak. It is pushing them out, points first.
  secret: Each nail was someone's toothache. They come out at the next loud noise, like arrows, and the pain goes with them.
- names: [Nothing Much, Plain Trees]
  text: There is nothing odd about these trees. They are being ordinary with all their might.
  secret: They are standing in front of something. It is a newborn Wolf, and its mother is on her way back.
