- id: rook-assize
  secret: The rooks are trying one of their own
  text: >-
    The rows fall silent and look at you. The small rook has a beakful of somebody's map. It seems that the
    accused is allowed a friend.
  choices:
    - label: Speak for the accused
      check: intelligence
      text: >-
        {name} argues that the traveller died anyway. The bench finds this just. The small rook, set free,
        offends again at once, in {name}'s ear.
      effects: [clue: minor]
      fail:
        text: The bench finds against them both. The sentence is carried out with beaks.
        effects: [hp: -minor]
    - label: Bow to the bench
      text: It is over quickly. A few feathers go down through the leaves, and the Forest approves of your manners.
      effects: [enmity: -slight, paranoia-all: -slight]

- id: sky-cistern
  secret: The pool has never touched the earth
  text: >-
    The water is so clear that you can see daylight through the bottom. Out in the middle, something made
    of silver lies on the leaves.
  choices:
    - label: Drink from the edge
      text: It tastes of cloud. For a while nobody feels watched.
      effects: [paranoia-all: +slight]
    - label: Wade out for the silver
      text: It is a fish. The bottom opens, and {name} goes down with the pool as far as the next bough.
      effects: [hp: -major]

- id: wind-nest
  secret: The west wind has hatched a brood
  text: >-
    On the bough below the nest, a few dead leaves are going round and round in a very small circle. Something cold and
    anxious blows up your trouser leg. Far off, the treetops are bowing, and it is coming this way.
  choices:
    - label: Waft it back up
      check: intelligence
      text: >-
        {name} gets behind it with a coat, and never lays a finger on it. The mother arrives, counts, and leans on your
        backs for miles in gratitude.
      effects: [moves: +minor]
      fail:
        text: "{name} fumbles and has to grab. The mother sniffs her child, and then finds out who it smells of."
        effects: [hp-all: -slight, paranoia: -slight]
    - label: Keep it
      text: >-
        It goes into a sock, and cries itself calm. Overhead something searches the same tree again and again, and the
        whole wood has to listen.
      effects: [item: pet-breeze, enmity: +slight]

- id: flood-ship
  secret: She grounded in the great flood. Her
  text: >-
    An old man hails you from the rail, and asks how long you have been in the water. He has sent out any number of
    doves, he says, and they just sit about on the waves. He keeps glancing at your boots.
  choices:
    - label: Show him your boots
      text: >-
        He picks the mud from {name}'s heel, smells it, and has to sit down. Then he breaks open the hold. Things come
        out of it in pairs, and go off to eat the Forest.
      effects: [rations: +minor, enmity: +slight]
    - label: Be rescued
      text: >-
        You are hauled aboard, rubbed with towels and given hammocks by the galley bricks. The ship rolls gently. From
        here, it does look like the sea.
      effects: [shelter: tonight]
    - label: Ask to see the chart
      check: intelligence
      text: >-
        It is all shoals and deeps, but {name} sees that the shoals are oaks. One spot is marked with a large, worried
        ring.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} mentions a road. You are put back over the side as a case of sunstroke, on the side with no bough.
        effects: [hp: -slight, moves: -slight]

- id: neverdown
  secret: Nobody here has come back from the
  text: >-
    They have seen which way you came from, and have covered the mirrors. Food is set down at arm's length. At last a
    woman pushes forward with a small frayed string, and asks if you have met a boy called Pim.
  choices:
    - label: Say that he is happy
      check: wisdom
      text: >-
        {name} gives him a dog, and a place where nobody has to hold on. She nods and nods. The dead are given the best
        hut.
      effects: [shelter: tonight, paranoia: +slight]
      fail:
        text: "{name} says how he has grown. She asks what he is wearing, and waits, and then winds up the string."
        effects: [paranoia: -minor]
    - label: Say what is down there
      text: >-
        Mud, {name} tells them, and Wolves. The elders had always suspected it. They show you the high ways, so that you
        will go and haunt somebody else.
      effects: [reveal: neighbours, paranoia: -slight]
    - label: Take the offerings
      text: You pack it all up while they watch. One of the cakes has a P on it.
      effects: [rations: +minor, paranoia-all: -slight]

- id: false-lawn
  secret: The lawn is one leaf thick, and
  text: >-
    After so much clinging, here is somewhere to stroll, and it would save you hours. Pigeons are crossing it in single
    file, by a crooked route. The holes are of various sizes. One has its arms out.
  choices:
    - label: Follow the pigeons
      check: wisdom
      text: "{name} goes first, toe to heel, even round the pointless bit. There is wood underfoot the whole way."
      effects: [moves: +slight, paranoia-all: +slight]
      fail:
        text: "{name} cuts one corner, and hangs by the armpits while something below undoes a bootlace."
        effects: [hp: -minor, paranoia: -slight]
    - label: Stride straight across
      text: It is lovely, for several steps. The branches that break {name}'s fall have been sharpened.
      effects: [hp: -major]
    - label: Drop some food through
      cost: [rations: -slight]
      text: You never hear it land. The lawn ripples, like a cat being stroked, and you are thought of more kindly.
      effects: [enmity: -slight]

- id: great-gape
  secret: Something laid it here years ago. The
  text: >-
    It turns towards you and begins to open. The wrens, you notice, fly with their eyes shut. At the corner of the beak
    shows a rim of the most heartbreaking yellow, and your hand has already started for your pack.
  choices:
    - label: Take a turn at feeding
      cost: [rations: -minor]
      text: >-
        It all goes in, and the thing dozes. The wrens sit down side by side for the first time in years. They have been
        everywhere for grubs, and tell you what they saw.
      effects: [clue: +major]
    - label: Look right inside
      check: wisdom
      text: >-
        {name} looks past the yellow, and reaches in to the shoulder. Others have given it all they had, and something
        in there jingles.
      effects: [item: silver-bell]
      fail:
        text: >-
          The poor mite. The poor little starving mite. {name} has emptied a pack, and is found trying to climb in after
          it.
        effects: [rations: -minor, paranoia: -slight]
    - label: Shoo the wrens away
      text: >-
        They open their eyes, and look at it, and at one another. Then they go, all ways at once, and tell the whole
        wood who freed them. It is you that the beak follows now.
      effects: [enmity: -minor, paranoia-all: -slight]

- id: stuck-saint
  secret: He came up after a kitten as
  text: >-
    "Bless you," he says, without moving his jaw. His knuckles are white, and the bark has grown over them. On the next
    branch sits the skeleton of a cat that evidently died of old age.
  choices:
    - label: Talk him down a branch
      check: wisdom
      text: >-
        Left foot, says {name}. Now the other. He gets as far as a fork, and sits, and sobs. He presses on you the best
        thing that he was ever sent.
      effects: [item: hazelnut, paranoia: +minor]
      fail:
        text: >-
          "Don't look down," says {name}. It had not occurred to him for years. He takes hold of {name}'s head, and it
          is hours before he can be got off it.
        effects: [moves: -slight, hp: -slight]
    - label: Ask for his teaching
      text: "\"Hold on,\" he says. You wait, but that is the teaching. It is surprisingly sustaining."
      effects: [paranoia-all: +slight]
    - label: Rob the baskets
      text: He cannot see who it is. He forgives you, in a general direction, and the pine does not.
      effects: [rations: +minor, enmity: +slight]

- id: wild-vanes
  secret: They blew off their steeples and went
  text: >-
    The young ones all swing round to point at you. One points, wistfully, at a far-off church. At the top an ancient
    bird takes a look at you, strains towards something else entirely, and sticks with a shriek.
  choices:
    - label: Grease the old bird
      cost: [rations: -slight]
      text: >-
        {name} works bacon rind into the socket. It comes round with a long sigh, and holds as steady as a gun dog.
      effects: [clue: +minor]
    - label: Force it round
      check: intelligence
      text: "{name} finds the place to thump. It jerks most of the way, which is enough to start on."
      effects: [clue: +slight]
      fail:
        text: It comes off in {name}'s hands. The rest of the flock have beaks cut out of sheet iron.
        effects: [fight: feral-weathercock]
    - label: Follow the homesick one
      text: You sight along its tail. There is a gap in the trees, and a thread of road, and somebody's cow.
      effects: [reveal: entrance]

- id: back-of-the-eye
  secret: This is one of the Forest's eyes
  text: >-
    You have come out on top of it. Small, bright, upside-down pictures slide about under the skin: a path, a deer, a
    place where you stopped to rest. It goes back to that one again and again. It has no idea where you are.
  choices:
    - label: Watch over its shoulder
      check: wisdom
      text: >-
        {name} lies quite still and sees the country go by. There is one spot that it keeps checking, like a miser
        patting a pocket.
      effects: [reveal: neighbours, clue: +slight]
      fail:
        text: "{name} leans on a vein. The stalk untwists, slowly, and the whole thing rolls over to see."
        effects: [paranoia-all: -minor]
    - label: Enjoy being behind it
      text: You sit with your legs dangling and watch it look for you. {name} makes a gesture.
      effects: [paranoia-all: +slight]
    - label: Put a boot in it
      text: >-
        Every leaf for a mile screws itself shut. It is the best that you have felt since you came in, and it will not
        be forgotten.
      effects: [paranoia-all: +major, enmity: +major]

- id: sky-angler
  secret: Something above the clouds is fishing. It
  text: >-
    It is still warm. When you move your head, a hair-thin glint runs from the crust straight up, as far as there is any
    up. As you watch, the loaf gives a small, lifelike twitch.
  choices:
    - label: Nibble round the edges
      check: intelligence
      text: >-
        {name} has lost enough worms to know how it is done. A bare hook goes up into the clouds, and there is a mutter
        of thunder.
      effects: [rations: +minor]
      fail:
        text: The hook takes {name} through the sleeve and some of the arm. The sleeve gives first.
        effects: [hp: -minor]
    - label: Seize it
      text: >-
        {name} goes up like a lark. Some time later {name} comes down, with a split lip, having been measured. The view
        was remarkable.
      effects: [hp: -minor, paranoia: -minor, reveal: nearby]
    - label: Hook something else on
      cost: [lose-item: any]
      text: >-
        Up it goes. There is a long pause, and then the sound of something enormous packing up for the day. It tips out
        its bait tin.
      effects: [rations: +major]

- id: mistletoe-guest
  secret: The mistletoe came for one night, a
  text: >-
    "Come in, come in," says the bush. "He doesn't mind. Do you, old man? Have some of his sap." The oak creaks that it
    is no trouble at all. A twig, behind the bush's back, has taken hold of your sleeve and is squeezing.
  choices:
    - label: Drop a hint
      check: intelligence
      text: >-
        {name} mentions a lime tree, recently widowed, with a southern aspect. Within the hour it has sent for a thrush.
        The oak says that it must come again.
      effects: [enmity: -minor]
      fail:
        text: It quite agrees that some people outstay their welcome, and tells you about them until your legs go dead.
        effects: [moves: -slight]
    - label: Cut it out
      cost: [hp: -minor]
      text: >-
        It fights like a wet cat, and calls you no gentleman all the way down. The oak protests, faintly, while passing
        {name} something.
      effects: [item: golden-acorn]
    - label: Have some of his sap
      text: It is excellent, and so is the company. You try not to catch the oak's eye.
      effects: [paranoia-all: +minor, enmity: +minor]

- id: autumn-works
  secret: The Wealden Court's dyers are behind with
  faction: wealden
  text: >-
    The foreman has a brush behind each ear and has not slept. There is all that still to do, he says, waving at the
    horizon. Take any pot you like. The brown one has a lid, and the man who stirs it is tied on.
  choices:
    - label: Do a shift in yellow
      cost: [moves: -slight]
      text: >-
        You do most of a birch. It is restful work, and the tree turns each leaf over for you, like a dog having its
        ears done.
      effects: [enmity: -minor, standing: +slight]
    - label: Suggest a bigger brush
      check: intelligence
      text: >-
        {name} shows them how to flick it. They are appalled, and then they do a whole hillside. The foreman pays you
        out of the spoiled stock.
      effects: [item: elf-cloak]
      fail:
        text: "{name} demonstrates on a holly. There is a terrible silence. It will have to be explained to the Court."
        effects: [standing: -slight, enmity: +slight]
    - label: Try the brown
      text: A drop gets on {name}'s fingers. They feel dry, and peaceful, and that they have held on long enough.
      effects: [hp: -major, paranoia: +slight]

- id: gossamer-quay
  secret: An ettercap sells flights on gossamer. The
  faction: ettercaps
  text: >-
    An ettercap in a peaked cap looks you over, guessing your weight with more relish than the job needs. There are two
    lines, he says. The upper one costs. The lower is quite free, and nobody has ever come back to complain.
  choices:
    - label: Pay for the upper line
      cost: [rations: -minor]
      text: >-
        The bough drops away. You go over the wood in perfect silence, turning slowly, and are set down further in like
        a seed.
      effects: [reveal: neighbours, move: deeper]
    - label: Take the free line
      text: >-
        You skim along splendidly, and stop without a bump. A lady with a strong family resemblance is tying on a
        napkin.
      effects: [fight: ettercap, move: neighbour]
    - label: Wave the little ones off
      text: >-
        They have never been away before, and nobody else has come. Eight legs wave back, and eight, and eight. The
        ettercap blows his nose.
      effects: [standing: +slight]

- id: spent-arrows
  secret: Whatever is shot into the air and
  text: >-
    Several have letters tied round them, out on the side where the bark is all splinters. A woodpecker is working
    there. Now and then it stops, steps smartly round behind the trunk, and a moment later comes back.
  choices:
    - label: Gather the letters
      check: wisdom
      text: >-
        {name} ducks when the bird ducks. Most say SEND HELP. One is from somebody who found what you are after, and
        gives directions, and then says SEND HELP.
      effects: [clue: +minor]
      fail:
        text: "{name} gets interested in one, and does not see the bird go."
        effects: [hp: -minor]
    - label: Pull one from the lee side
      text: It is flint, and still pushing. {name} has to keep it in a buttoned pocket.
      effects: [item: elf-shot, hp: -slight]
    - label: Draw the deep ones
      cost: [moves: -slight, hp: -slight]
      text: >-
        You work them out of the living wood, and plug the holes with moss. The tree has never known what it did to
        deserve this, or that.
      effects: [enmity: -minor]

- id: shy-crowns
  secret: They quarrelled over a patch of light
  text: >-
    The gap has been kept up with great care: where one tree bulges, the other draws in. The lime that you are on asks
    you to tell that tree that it is dropping things. The other asks you to say that it heard.
  choices:
    - label: Invent an apology
      check: intelligence
      text: >-
        {name} steps to and fro with things that neither said. There is a long rustle. Then the gap closes from end to
        end, like a healed cut, and breaks into blossom.
      effects: [enmity: -minor, scar: blooming]
      fail:
        text: >-
          {name} overdoes it. "She never said that," say both, and in their first joint act for centuries they step
          apart.
        effects: [hp: -minor]
    - label: Agree with this one
      text: >-
        It has waited ages for somebody sensible. It tells you everything about everybody for miles, while the other
        takes down your description.
      effects: [reveal: nearby, enmity: +slight]

- id: fog-airing
  secret: This is where the Fog is hung
  text: >-
    There are paths in the folds, very well done, with real-looking puddles. You pass a signpost, flat as a shirt.
    Further along hangs a row of empty people, and one of them has your nose, tacked on with the pins still in.
  choices:
    - label: Unpick a seam
      check: wisdom
      text: >-
        {name} draws out the red thread that the wrong turnings are sewn with, an inch to each of its breaths. It will
        know its own work again.
      effects: [item: red-thread]
      fail:
        text: A cold sleeve slides round {name}'s neck, and a sleepy voice says {name}'s name, getting it nearly right.
        effects: [paranoia: -major]
    - label: Spoil the likeness
      text: >-
        {name} moves the nose. It will fool nobody now, which is a comfort, though the thing's eyes follow the pins.
      effects: [paranoia: +minor, enmity: +slight]
    - label: Let it drip on you
      text: >-
        You stand under the hem with your mouth open. It tastes of being lost, and for a moment {name} knows just where
        everyone is being kept away from.
      effects: [clue: +minor, paranoia: -minor]

- id: swifts-bed
  secret: The air will bear any sleeper, and
  text: >-
    Besides the swifts there is a dormouse out there, and a fat man in a nightshirt, revolving. A squirrel among them
    opens one eye, looks puzzled, and is gone. You hear it hit several things.
  choices:
    - label: Lie back and drop off
      check: wisdom
      text: "{name} thinks of nothing, and is towed in by the ankle some time later, ten years younger in the face."
      effects: [paranoia: +major, hp: +minor]
      fail:
        text: >-
          It is bliss. It is like a feather bed. It must be something to do with the warmth, thinks {name}, although
          surely the weight...
        effects: [hp: -major]
    - label: Doze on a tether
      needs: {item: silk-rope}
      text: >-
        With a line round the waist there is nothing to wonder about. You bob there like a bunch of onions, snoring.
      effects: [paranoia-all: +minor]
    - label: Just trail an arm in it
      text: The arm has a wonderful sleep. Some of it spreads.
      effects: [paranoia: +slight]

- id: lightnings-sweetheart
  secret: The lightning is courting this tree, and
  text: >-
    Something glitters in the highest fork, and the view from there must be the best in the wood. Your hair is lifting.
    Your buckles have begun to sing. There is only one cloud, quite small, and it is hurrying.
  choices:
    - label: Race the cloud
      check: intelligence
      text: >-
        {name} leaves every scrap of metal behind, counts between the rumbles, and is down again with a lover's token
        just as the sky goes white.
      effects: [item: thunderstone, reveal: neighbours]
      fail:
        text: "{name} is found with both arms round the tree. There is no time to explain."
        effects: [hp: -major]
    - label: Watch from well back
      text: >-
        It comes down all at once, and stays longer than lightning should. The fir glows pink. Every tree for miles
        looks tactfully elsewhere, and so not at you.
      effects: [paranoia-all: +slight]

- id: smoke-store
  secret: The Forest keeps the smoke of every
  text: >-
    A jackdaw walks along the rows ahead of you, and stops at a twig with your bootprint on the label. There is a good
    deal on it, some from before you were born. He looks at the knot. He looks at your food. He looks at the view.
  choices:
    - label: Leave some cheese about
      cost: [rations: -minor]
      text: These knots do work loose, in a wind. You watch the case against you thin out over the treetops.
      effects: [enmity: -minor]
    - label: Swap the labels
      check: intelligence
      text: A charcoal burner, long dead, is now in very serious trouble.
      effects: [enmity: -minor]
      fail:
        text: The jackdaw has been watching in a dewdrop. He ties a fresh knot, with a flourish.
        effects: [enmity: +minor]
    - label: Smell an old one
      text: >-
        Bacon, wet socks, somebody tuning a fiddle. They were happy, that night. {name} breathes it all in, and the
        jackdaw adds it to your twig.
      effects: [paranoia: +minor, enmity: +slight]

- id: bower-map
  secret: The bird has modelled the whole Forest
  text: >-
    There is the way that you came, in fish bones. There is this very tree, and on it a bit of grubby fluff, which the
    bird nudges along as you step closer. You feel the nudge. Somewhere in the moss is one blue bead.
  choices:
    - label: Admire it properly
      check: wisdom
      text: >-
        {name} gasps in the right places. The hen, who had been leaving, comes back to see what the fuss is. He shows
        you both everything.
      effects: [reveal: nearby, clue: +slight]
      fail:
        text: "{name} breathes out too hard. A long way off, you hear the real ones go over."
        effects: [enmity: +minor]
    - label: Move the fluff inward
      text: A finger and thumb come down through the clouds. You know that hangnail.
      effects: [move: deeper, paranoia-all: -slight]
    - label: Pick up the blue bead
      text: >-
        {name} marks where it lay, and lifts it. Far away something screams, and the bird has {name} by the quick of the
        nail until it is put back.
      effects: [clue: +minor, hp: -slight, enmity: +slight]

- id: long-fall
  secret: He topped a tree for a mast
  text: >-
    "Good morning," says a woodcutter, going down. A branch takes him in the back, and he goes up again. "Or evening,"
    he says, on the next pass. He is eating an egg. The trees are not even looking; they could do this for ever.
  choices:
    - label: Ask him the way
      cost: [moves: -slight]
      text: >-
        You get it a few words at a time. He has been thrown over every part of the wood, and it is a pleasure to be
        asked.
      effects: [clue: +minor, reveal: neighbours]
    - label: Catch him
      check: wisdom
      text: >-
        {name} times it. He lies on the bough, saying how everything rushes by, and then gives you what he was saving
        for the bottom. The branches flex, emptily.
      effects: [item: brandy, enmity: +slight]
      fail:
        text: "{name} gets a good grip, and goes round with him twice."
        effects: [hp: -minor]
    - label: Give him a push
      text: >-
        {name} puts a bit of spin on him. "Oh, thanks very much," he says. The trees think that you may be all right
        after all.
      effects: [enmity: -minor, paranoia: -minor]

- id: sun-smugglers
  secret: The elves steal daylight for children who
  faction: elves
  text: >-
    The elf does not move her lips. Out on a twig too thin for her, one mirror has swung loose, and its spot of light is
    creeping up the trunk of a sleeping aspen. From very far below comes a small, disappointed "Oh."
  choices:
    - label: Reset it with a stick
      check: intelligence
      text: >-
        {name} works out the angles. The spot darts away down the chain, and somebody at the bottom whispers a cheer.
        The elf leaves a twist of paper by your hand.
      effects: [standing: +slight, item: fern-seed]
      fail:
        text: The spot goes straight in the aspen's eye. It tells everybody.
        effects: [enmity: +slight, standing: -slight]
    - label: Crawl out to it
      cost: [hp: -minor]
      text: >-
        The twig holds just long enough. Hanging by the knees, bleeding, {name} looks down the line of mirrors and sees
        a tiny face with its eyes shut, basking.
      effects: [standing: +major, paranoia: +minor]
    - label: Wake the aspen
      text: By the time it has finished shrieking there is no elf, and no glass. The Forest likes an informer.
      effects: [enmity: -minor, standing: -major, scar: silent]
