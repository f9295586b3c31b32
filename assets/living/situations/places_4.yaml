- id: outlaws-truce
  secret: A saint is buried here
  text: >-
    A fox and a hare are lying on the same low grave, not speaking. A man has worn a path round the very edge of the
    clearing, an inch inside the trees. He runs up to you. "Is the old king dead? What are they wearing? Do they still
    do pies?"
  choices:
    - label: Tell him all the news
      text: >-
        He weeps at the price of beer. He has a hut, and you must have the bed; nothing can touch you here, it gave
        the saint its word. He is still asking things as you drop off.
      effects: [shelter: tonight]
    - label: Say that he is pardoned
      text: >-
        He thanks you, gives you all he has, and steps out between the trees with his arms wide. It is very quick. The
        wood is obliged to you.
      effects: [enmity: -minor, item: brandy, paranoia-all: -minor]

- id: sleep-talkers
  secret: The Forest lets people
  text: >-
    You yawn until your jaw cracks. There are hollows here just the shape of a sleeper, and beside the head of each, a
    bracket fungus has grown up out of the ground. They are very like ears. One has a little wax in it.
  choices:
    - label: Sleep, and never mind
      text: >-
        It is the best night that you have had. You have a sore throat afterwards, as if from hours of talking, and
        there are paw prints by your head where something sat and took it all in.
      effects: [shelter: tonight, paranoia-all: +slight, enmity: +minor]
    - label: Rehearse something to say
      check: intelligence
      text: >-
        {name} drops off repeating "We love trees, and are going north." It comes out in the night with great
        sincerity. Something lopes away northward.
      effects: [shelter: tonight, hidden: today]
      fail:
        text: >-
          {name} says the prepared piece beautifully, and then adds, "That should fool them."
        effects: [shelter: tonight, enmity: +minor, standing: -slight wolves]

- id: deer-druid
  secret: The Forest cannot see in
  text: >-
    The deer lie about with their legs tucked under. One hind is lying on her back, with her ankles crossed. She sees
    you looking, rolls over quickly and eats some grass, with an expression of distaste.
  choices:
    - label: Swear to tell nobody
      text: >-
        "You'd better not," says the hind. "There was a lovely spot in the east wood, and somebody put it in a
        ballad." She moves up. The trees go on looking the other way.
      effects: [hidden: today]
    - label: Greet her as a colleague
      needs: {gifted: true}
      text: >-
        She groans, and sits up, and has elbows. It is her first holiday in thirty years. If you will not talk shop
        you can stay, she says, and then she talks shop.
      effects: [hidden: today, clue: +minor]
    - label: Mark it on your map
      text: >-
        She watches you write "good camping". Then she gets up, and so do all the others, and you find out what it is
        to be asked to leave by forty deer.
      effects: [hp-all: -slight, move: neighbour]

- id: lonely-mere
  secret: The holes stay open because
  text: >-
    The hole closes at last, like an eyelid. Then your stone comes back, and lands at your feet, and it is a better
    stone. Another hole opens close to the bank, and waits. The scum round it trembles with hope.
  choices:
    - label: Throw in a button
      text: >-
        Back comes a silver bell, still dripping. Three more holes open, side by side. It has never had such a day.
      effects: [item: silver-bell, next: mere-wants-more]
    - label: Throw in your lunch
      cost: [rations: -slight]
      text: >-
        There is a pause, for study. What comes back is a whole cold goose with a frill on each leg, and after it,
        shyly, a pie.
      effects: [rations: +minor]
    - label: Sit and talk to it
      text: >-
        You tell it about your day. It opens a small hole wherever a person would say "Oh?" When you get up to go, it
        follows you along the bank as far as it can.
      effects: [paranoia-all: +slight]

- id: mere-wants-more
  text: >-
    The holes have run together into one, just off the bank. It is about as long as you are, and has shoulders. On the
    far side something is being held up out of the water, glittering, to show what it could do in return.
  choices:
    - label: Throw in your kit
      cost: [lose-item: any]
      text: >-
        It is not what was hoped for, but it is fair. Two things come back, thrown rather hard, and the scum closes.
      effects: [item: thunderstone, item: golden-acorn]
    - label: Wade in
      text: >-
        It holds {name} very tight for as long as {name} can bear, and a bit longer. Then it keeps its rule, and
        throws back somebody slightly better, coughing. Nobody can say quite what has changed.
      effects: [hp: -major, paranoia: +major, item: hazelnut]
    - label: Wave goodbye
      text: >-
        A small wave comes back. It follows you along the bank as far as it can.
      effects: [paranoia: -slight]

- id: greenteeth-nursery
  secret: The weed will bear a child's
  text: >-
    The footprints end at an island, where three children are doing sums. They are clean, plump and slightly green. A
    long wet woman with teeth like a pike's is hearing their tables. The weed would bear a child, and you are not one.
  choices:
    - label: Hail the island politely
      text: >-
        She sends the eldest over with a basket, and he does not drop it. Nobody came looking for them, he says, not
        once. Mam says you are to keep left at the alders, and not to dawdle.
      effects: [rations: +slight, clue: +slight]
    - label: Wade out to rescue them
      text: >-
        The weed lets you through at the second step. "Shut your eyes, my lambs," you hear her say, "and carry the
        seven."
      effects: [hp-all: -slight, fight: hag, item: glow-worms]

- id: half-cured-prince
  secret: A prince went in to be
  text: >-
    The frogs turn to you all together. One lays a pearl on the mud, and points with its whole body. Out in the slime,
    a small gold crown is moving slowly along, with a wake like a barge's. Behind it trails one human leg.
  choices:
    - label: Take the job
      text: >-
        He comes up the bank in a slide, as big as a cow, with a weak chin. "Do you know who I am?" he says, and the
        tongue comes out.
      effects: [fight: frog-prince, item: frog-pearls, paranoia-all: +slight]
    - label: Kiss him
      check: wisdom
      text: >-
        {name} does it properly, with eyes open. There is a noise like a boot coming out of a bog, and a naked man
        asks who is in charge here. The frogs pay up and go in, like hail.
      effects: [item: frog-pearls, enmity: -slight]
      fail:
        text: >-
          {name} flinches, and it lands on the eye. He takes {name} in to the waist before remembering his manners.
        effects: [hp: -minor, paranoia: -minor]
    - label: Pocket the pearl and go
      text: >-
        Hundreds of throats swell. They tell the whole wood what you did, in two syllables, over and over.
      effects: [item: frog-pearls, enmity: +minor]

- id: three-old-men
  secret: The garrison is three old
  text: >-
    "Are you the relief?" An old man in a helmet leans over the wall, with a pair of shears. Two more are holding the
    gate. A tendril has got the bolt half drawn, and another has come out to meet you, carrying a white flower on a
    stick.
  choices:
    - label: Follow the white flower
      text: >-
        It leads you to a bramble of evident rank. The Forest has admired these men for fifty years, and does not want
        to see it end badly. It would like someone to put that to them.
      effects: [next: terms-of-surrender]
    - label: Relieve the garrison
      cost: [enmity: +minor]
      text: >-
        You clip until your wrists give out, and the vines fall back to the ditch. The three of them parade for you.
        They give you the last bottle, and from the keep they show you the country.
      effects: [reveal: nearby, item: brandy]

- id: terms-of-surrender
  text: >-
    The captain hears you out at attention. He would like to sit down, you can see that. But he promised the old duke,
    he says, and he does not see how he could face him, having given in to a shrubbery.
  choices:
    - label: Draft the honours of war
      check: intelligence
      text: >-
        Flag flying, shears in hand, and the vines to present thorns. They march out in step, nearly, down an avenue
        of bowing trees. The wood has seldom enjoyed anything so much.
      effects: [enmity: -minor, scar: ruined]
      fail:
        text: >-
          {name} puts in a clause about pruning. Talks collapse, and so does part of the gatehouse.
        effects: [hp-all: -slight, enmity: +slight]
    - label: Say that the duke is dead
      text: >-
        "I know that," he says. Then he says, "I do know that," and takes off the helmet. They leave by the postern,
        without any fuss, and give you the key of the larder.
      effects: [enmity: -slight, rations: +minor]

- id: drilled-armour
  secret: The stems work the armour
  text: >-
    Two halberds cross in front of you, smartly. "Pashword," says a helmet, through a mouthful of leaves. Round the
    side, on the midden, lies a much grander helmet. Its owner was evidently the sort of man who had to write things
    down.
  choices:
    - label: Search the midden
      check: wisdom
      text: >-
        The baron is still in it, but {name} shakes him out. Scratched inside the brow is the word BARON. The halberds
        fly apart, and the whole guard turns out to stand sentry over your beds.
      effects: [shelter: tonight]
      fail:
        text: >-
          {name} finds a great many things in the midden, one of them with a hand. None is a word.
        effects: [hp: -slight, paranoia: -slight]
    - label: "Say \"Friend\" and walk on"
      text: >-
        There is a consultation. Then you are taken by the belt and collar, in two movements, and put in the moat by
        numbers.
      effects: [hp-all: -slight]

- id: holly-queen
  secret: The holly is the rightful
  faction: wealden
  text: >-
    The bush wears a circlet, well down among the prickles. Her leaves are curling, for the roof is sound just there
    and nowhere else. She rustles, once, and you find that you have taken off your hat. There is a dry golden cup on
    the step.
  choices:
    - label: Fill the cup and kneel
      text: >-
        She drinks. A branch comes down on each of {name}'s shoulders, drawing blood. The brambles at the gate spring
        to attention, and hold themselves open. A leaf is put into your hand at once, with the first of your orders.
      effects: [hp: -slight, standing: +slight, moves: +slight, pact: offer]
    - label: Take the circlet
      text: >-
        It is like robbing a sack of cats. You get away with one small bell from it, and a sentence of banishment that
        you can hear being rustled from hedge to hedge.
      effects: [item: silver-bell, hp: -minor, standing: -major]

- id: dying-elm
  secret: The tree is dying, and
  faction: elves
  text: >-
    The slippers are not for secrecy. A child drops a spoon, and a yard of wall sifts down. An elder shows you a crack
    that she measures daily, and then, through it, a young elm a long way off. She holds out a spade, wrapped in felt.
  choices:
    - label: Fetch the sapling
      cost: [moves: -slight, enmity: +slight]
      text: >-
        It shrieks as it comes up, and you take the blame all the way back. They plant it in the old one's heart,
        where it will grow up inside her like a hand in a glove. You are given slippers, and not a root hears you go.
      effects: [standing: +major, hidden: today]
    - label: Ask the sapling to come
      needs: {gifted: true}
      text: >-
        {name} goes and mentions that its mother is poorly. It follows at its own pace, shaking the earth off its
        feet, and the Forest sees nothing but a family visit.
      effects: [standing: +major, enmity: -slight]
    - label: Shore up the crack
      check: intelligence
      text: >-
        {name} wedges it where the weight really falls. That is another winter, perhaps two. The elder tells you what
        can be seen from the top windows, where nobody dares go now.
      effects: [standing: +slight, reveal: neighbours]
      fail:
        text: >-
          {name} gives the wedge one tap too many, and somebody's bedroom goes by.
        effects: [standing: -slight, hp: -slight]

- id: secret-oven
  secret: The baker has a secret
  faction: elves
  text: >-
    An elder takes you aside. Someone has an oven, he says, in a tree, and the tree is starting to sweat. As
    outsiders, you might find out who. He has questioned everyone, but they will only shake their heads, with their
    cheeks bulging.
  choices:
    - label: Follow the warm wall
      text: >-
        {name} goes up the ladders with one palm on the wood, and stops at a wardrobe. Behind the coats a very old
        lady is taking out a tray of buns. She does not even put them down.
      effects: [next: baker-found]
    - label: Help destroy the evidence
      text: >-
        It is passed to you behind someone's back, hot, with butter. You had forgotten that there was such a thing as
        crust. More is put in your pack, to get it off the premises.
      effects: [rations: +minor, paranoia-all: +slight]

- id: baker-found
  faction: elves
  text: >-
    "Three hundred years of cold acorn," she says. "You try it." The wood behind the oven has gone brown, and is
    flinching in time with the bellows. On the ladder below, the elder is calling to ask if you have found anything.
  choices:
    - label: Call him up
      text: >-
        They put out the oven with her own milk jug. The tree sighs and settles. The elder thanks you in front of the
        whole village, who look at you, and slowly swallow.
      effects: [standing: +major, enmity: -slight, paranoia: -slight]
    - label: Line the oven with clay
      cost: [moves: -slight]
      text: >-
        {name} leaves a gap for the air, and the tree stops twitching. "Nothing up here," you call. She hears
        everything, as bakers do, and you get it with the buns.
      effects: [clue: +minor, rations: +minor]

- id: oak-that-knows
  secret: The oak has always known
  faction: elves
  text: >-
    While the elves are showing you how quietly they can shut a door, the beam by your ear creaks. It creaks again,
    slower, a syllable at a time. It seems to be saying "I know." Then, anxiously, "Don't tell them."
  choices:
    - label: Pat the beam, and keep mum
      text: >-
        The floor warms under your feet. That night a draught that has plagued the guest room for a century is quietly
        grown shut. It asks only that you think of something else when you are near moss.
      effects: [shelter: tonight]
    - label: Go out and tell the moss
      text: >-
        It takes a moment to sink in. Then every tree around draws back from the oak, leaving it in a ring of bare
        earth, and inside it forty households start to run.
      effects: [enmity: -major, standing: -major, paranoia-all: -minor, scar: silent]

- id: frightened-river
  secret: The river was frightened
  text: >-
    At the first bend there is a hole under the bank, with a damp rim. Something very large is in there, holding its
    breath. A single drop creeps out, sees you, and runs back in. From deep inside comes a faint, bored hail of
    "Ahoy?"
  choices:
    - label: Coax it, from the bank
      check: wisdom
      text: >-
        {name} talks low about the sea, and how everyone misses it. A trickle puts its nose out. Then it all comes, at
        once, with a barge on top, and the bargee hooks you aboard as he passes.
      effects: [enmity: -minor, scar: flooded, rations: +slight, move: neighbour]
      fail:
        text: >-
          {name} gets down in the bed, to seem less tall. That does it. That does it all at once.
        effects: [hp-all: -minor, scar: flooded, move: random]
    - label: Hail the barge
      text: >-
        He has been in there since spring, with a cargo of cheese. He cannot tell you what scared the river, but he
        can tell you where it was, and what it was guarding.
      effects: [clue: +slight, paranoia: -slight]

- id: unseen-brook
  secret: The Aes Sidhe took the
  faction: sidhe
  text: >-
    A trout goes by at the height of your knee, in the air. Between the stones the dust is perfectly dry, and a
    drowned sheep is lying on it. On the bed, a few easy steps from the stones, someone has left a silver bell.
  choices:
    - label: Kneel on a stone and drink
      text: >-
        You lap at nothing, like a cat in a dream, and it is cold all the way down. With no water in the way, the
        trout are not difficult either.
      effects: [hp-all: +slight, rations: +slight]
    - label: Walk down and get the bell
      check: wisdom
      text: >-
        {name} remembers to take a breath first, and to go on believing it. It is a strange thing to swim through dry
        air, with dusty boots.
      effects: [item: silver-bell]
      fail:
        text: >-
          It is so plainly dry that halfway there {name} breathes in. Somebody under a hill wins a bet.
        effects: [hp: -major]
    - label: Ask for the rest back
      needs: {gifted: true}
      text: >-
        {name} addresses the nearest thorn tree in the proper style. There is a sulky pause. Then the brook is wet
        again, and shining, and has a ball gown's worth of sequins floating in it.
      effects: [enmity: -slight, paranoia-all: +slight, standing: -slight]

- id: dead-mans-punt
  secret: The pond is still there
  text: >-
    The punt is rocking. Out in the middle of the dust, the far end of the rope rises to about the height of two
    hands, and jerks, and jerks. Someone has been trying to get this boat for a very long time. It smells of cold
    water.
  choices:
    - label: Get in and cast off
      text: >-
        You glide over dry ground, with a chuckling under the boards. Somebody wet climbs in behind, and takes the
        pole, and asks where to. It is best not to turn round.
      effects: [next: punt-passage]
    - label: Cast off, and stay ashore
      text: >-
        The punt slides away, dips as a weight gets in, and goes on until it is not there. A while later two pennies
        and a needle drop out of the air at your feet.
      effects: [item: homesick-needle, paranoia-all: +slight]

- id: punt-passage
  text: >-
    The trees go by like reeds. All the dead water of the wood is joined up, it seems, and every puddle that ever
    dried is a landing stage. "Where to?" says the voice again. It drips on your neck.
  binding: true
  choices:
    - label: "\"Back the way we came.\""
      text: >-
        He knows the place. You step out on to dry leaves with dry feet, a good deal nearer to the world, and cold to
        the bone.
      effects: [move: outward]
    - label: "\"Further in.\""
      text: >-
        "That's what I said," he remarks, and leans on the pole. He points out the sights as you go, most of which are
        where somebody died.
      effects: [paranoia: -slight, move: deeper, clue: +slight]

- id: raving-moss
  secret: The Forest is delirious
  text: >-
    The moss here is flushed and damp, and it is talking. "Put the rivers back in the drawer," it mutters. "It's under
    the, who are all these people, it's just past the." It is in no state to notice being eaten, or to know what is
    so.
  choices:
    - label: Eat, and sort the ravings
      cost: [paranoia: -minor]
      check: intelligence
      text: >-
        Winter is a kind of dog, {name} is Thursday, and the thing you want lies that way. {name} goes through it all
        afterwards, and only one part has the same shape twice.
      effects: [clue: +major]
      fail:
        text: >-
          It is all so clear. {name} leads off at once, with shining eyes, towards the drawer where the rivers are
          kept.
        effects: [move: lost]
    - label: Sponge the trunks
      cost: [moves: -slight]
      text: >-
        You go from tree to tree with a wet shirt. By and by the muttering slows. "Is that you, Mother?" says the
        Forest, and you say that it is.
      effects: [enmity: -minor]

- id: blight-on-boots
  secret: The blight rides on boots
  text: >-
    You have come a dozen steps, and each print behind you has grown a black fur. It is over your welts already. At
    the edge of the rot stands a row of boots, left by people who thought about it, and the healthy trees are watching
    your feet.
  choices:
    - label: Go on barefoot
      text: >-
        You add yours to the row, and bind your feet in what you can spare. Every thorn in the wood is in your way,
        but you could swear that some of them lie down.
      effects: [hp-all: -minor, enmity: -minor]
    - label: Scorch your soles
      needs: {light: true}
      text: >-
        The fur squeals and lets go. It is the only time that you will see trees lean towards a flame, and nod.
      effects: [enmity: -slight, paranoia-all: +slight]
    - label: Cut straight across
      text: >-
        It is soft going, and saves a long way round. Behind you a dotted black line leads out of the sickness and
        into the green, with your size on it.
      effects: [moves: +slight, enmity: +minor]

- id: druid-nurse
  secret: The nurse is a druid, far
  text: >-
    A woman is tearing up her last petticoat. The mould has got one side of her face. She has marked the big pear tree
    in the middle, and fetched an axe, and she has been about to do it since autumn. "I grew him from a pip," she
    says.
  choices:
    - label: Take the axe from her
      text: >-
        It goes in like a spoon. When he is down she wipes the handle, and puts her own hands on it, and sits down to
        wait for the Wolves. Already the air is cleaner. She tells you the way, so that you will go.
      effects: [scar: felled, clue: +minor, enmity: -slight, paranoia: -slight]
    - label: Fell him, and own to it
      cost: [enmity: +minor]
      text: >-
        You cut your mark in the stump, where the Wolves will see. She calls you a fool, several times, and gives you
        everything on the shelf, and for the first time since autumn sits down.
      effects: [scar: felled, item: heal-all, item: woundwort, paranoia-all: +minor]
