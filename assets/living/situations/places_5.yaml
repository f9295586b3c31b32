- id: dolls-tea-party
  secret: The dolls are waiting for
  text: >-
    There is a seed cake on the cloth, a real one, still warm. A doll has been left in the act of cutting it. As you
    come closer a shaving curls off the limewood block, all by itself, and there is the beginning of your ear.
  choices:
    - label: Sit down for a slice
      text: >-
        It is the cake that you had on your sixth birthday. Nobody moves while you are looking, but your cup is always
        full. Beside you the shavings patter down: a chin, a mouth, a nose.
      effects: [paranoia: +minor, next: second-slice]
    - label: Snatch the cake and run
      text: >-
        You get it, and the plate. When you look back they are all just as they were, except that every head is on
        backwards, facing you.
      effects: [rations: +slight, paranoia-all: -slight]

- id: second-slice
  text: >-
    The block has your hair now, and your way of sitting. There are only two smooth places left, on either side of the
    nose. The hostess has been left in the act of offering you the piece with the cherry, and of being about to tell
    you something.
  choices:
    - label: Stay for the cherry
      check: wisdom
      text: >-
        She whispers it, with a click of the jaw. {name} hears her out, and is up and over the teapot as the first
        eyelid is cut.
      effects: [clue: +major, rations: +slight]
      fail:
        text: >-
          The eyes open. For a while {name} is looking out of them, at somebody soft who is being dragged away by the
          collar, or crawling. Not all of {name} comes back.
        effects: [paranoia: -major, hp: -minor]
    - label: Make your excuses
      text: >-
        You have had a lovely time. They wrap a piece for you to take home. The blind thing with your mouth turns to
        listen to you go.
      effects: [rations: +slight]

- id: sleeping-carver
  secret: Whatever is done to a finished
  text: >-
    The carver is asleep among the chips, with a knife in his fist. A woodpecker is at work on the figure of a stout
    merchant, and from very far away, in time with it, comes a tiny cry. Yours needs only sanding.
  choices:
    - label: Wake him and ask a favour
      text: >-
        He looks you over like a chair. He fills a crack here, and planes a knot there, and your aches go out one
        after another. Then he puts the figure on a high shelf. "In case I need anything," he says.
      effects: [hp-all: +major, paranoia-all: -slight]
    - label: Shoo the woodpecker
      text: >-
        The far-off crying stops. The carver opens one eye, and says that he was leaving that, the man owes him money;
        but he likes a soft heart, and tosses you an offcut.
      effects: [item: dowsing-rod]

- id: peg-children
  secret: These are the stolen children
  faction: sidhe
  text: >-
    They are all rather small, for life size. One has a catapult in its pocket, and one has been crying, and it has
    raised the grain. Inside each collar is a name tape, sewn by somebody who is tucking up something else tonight.
  choices:
    - label: Carry them clear
      cost: [moves: -slight]
      text: >-
        You stand them beyond the last peg and read out the collars. Each goes heavy, then warm, then asks if there is
        anything to eat. They know a way home that no grown-up would fit, and what the fairies hide, and where.
      effects: [clue: +minor, paranoia-all: +minor, standing: -slight]
    - label: Wipe their knees
      text: >-
        It seems the least that you can do. A tall lady, who has been there all along, says that it is so hard to get
        good staff, and tips you.
      effects: [standing: +slight, item: cream, paranoia: -slight]

- id: very-small-stool
  secret: Whoever sits on the stool
  faction: eoten
  text: >-
    The stool has been polished by a great deal of fidgeting. Behind it stands a row of young trees, with buttons. On
    the other side is a gate, with nothing on either hand of it, and a worn place where people have skipped.
  choices:
    - label: Sit on the stool
      text: >-
        Nothing happens for most of an hour. Then the light goes, and it is because of knees. Six of them sit down,
        and one unrolls a strip of bark with everything that you have done on it.
      effects: [next: stump-trial]
    - label: Ask the row for advice
      check: wisdom
      text: >-
        {name} puts an ear to each. "Don't say it was only a tree," they whisper. "Don't mention furniture." One, who
        came for what you came for, adds where he would have looked next.
      effects: [clue: +minor]
      fail:
        text: >-
          They all want to go over their cases. Every one of them was sure that it was going well.
        effects: [paranoia: -minor]

- id: stump-trial
  faction: eoten
  text: >-
    The reading of the charges includes every twig. A clerk has begun digging a hole, without prejudice. The eldest
    judge bends down until you can see the owl in his ear, and asks how you plead.
  binding: true
  choices:
    - label: Argue the case
      check: intelligence
      text: >-
        {name} points out that every one of those twigs was already lying down, and goes on from there. They confer
        for a few minutes, which is unheard of. You may use the gate.
      effects: [enmity: -major, standing: +slight]
      fail:
        text: >-
          {name} says that it was only a tree. You are planted to the armpits and watered in, and it is a long, cold
          job getting out.
        effects: [moves: -major, hp-all: -minor]
    - label: Plead guilty
      text: >-
        They are put out, having come all this way. You are planted to the shins, for a token season, and the clerk
        looks elsewhere while you leave.
      effects: [moves: -slight, enmity: -slight, hp-all: -slight]

- id: abstaining-giant
  secret: One of the six has slipped
  faction: eoten
  text: >-
    A tree near the warm chair has another tree behind it, sticking out on both sides. "Psst," it says, and leaves
    fall. "They want to go and tread on a town. I can't say no, they're family. Would you pop in and abstain for me?"
  choices:
    - label: Climb up and abstain
      cost: [paranoia: -slight]
      text: >-
        Five vast shapes resume their seats. {name} holds up two branches and says "Hm" for a quarter of an hour. The
        motion is put off for a century. He is so grateful that he lifts you up to see the view.
      effects: [clock: -slight, standing: +slight, reveal: nearby]
    - label: Tell him to go and say no
      text: >-
        He says that it is easy for you. Then he goes. You hear it from some way off, one syllable, lasting until your
        ears pop, and then a family row like a gale.
      effects: [clock: -major, standing: -slight, paranoia-all: +slight]
    - label: Give him away
      text: >-
        He is fetched out by the ear. The chairman thanks you for your public spirit, and says that you will be
        stepped round.
      effects: [clock: +slight, standing: +major]

- id: sixth-seat
  secret: The motion is to close
  faction: eoten
  text: >-
    The sixth seat is not empty: what you took for its back is an eoten, nearly all tinder. "They want the paths
    shut," he breathes. "All. For good. I have said no every year." He moves over, a little. "It goes to whoever is
    sitting here. Not long now."
  choices:
    - label: Sit with him to the end
      cost: [moves: -slight]
      text: >-
        He tells you about paths he has liked. Somewhere in one of them he stops. Five heads turn, and the question is
        put, and {name} says no. They sigh, and cut another notch, and hand the new member his predecessor's last
        acorn.
      effects: [clock: -major, item: golden-acorn, scar: grave]
    - label: Fetch one of the five
      text: >-
        She has a nephew ready. They are both very nice to you. On the way out, the path seems to have narrowed.
      effects: [standing: +major, clock: +major]

- id: inward-fort
  secret: The fort faces inwards
  faction: ants
  text: >-
    The stakes all point inwards. Every sentry has its back to you. An officer leads you to a sack of gold, and then
    to the rim of a pit, where something smooth lies among a great many broken jaws. She taps it out on your arm:
    what, what, what?
  choices:
    - label: Go down and identify it
      check: intelligence
      text: >-
        It is an anvil. {name} explains, with gestures, that it is not alive and has not been winning. Then it turns
        over in its sleep, and {name} goes on explaining, and takes the gold, and climbs out.
      effects: [item: ants-gold, standing: +slight, paranoia: -slight]
      fail:
        text: >-
          {name} is just going to say "anvil" when it says "{name}".
        effects: [paranoia: -major]
    - label: Advise them to put it back
      text: >-
        This had not been thought of. The whole garrison stands still while it goes round. Then the first crumb of
        earth drops into the pit, and you are paid for your opinion, in seeds.
      effects: [rations: +slight, clock: -slight]

- id: borrowed-scent
  secret: The guards know friends
  faction: ants
  text: >-
    A beetle walks up to the gate, is felt all over, and is taken apart. A lump of clay that some worker has leant on
    is waved through. In the outer ditch an Ant lies dead, giving off a strong smell of vinegar and belonging.
  choices:
    - label: Rub it on, and walk in
      text: >-
        The sentry strokes your face and finds that you are her sister. Inside, ramps go off in all directions, and
        the smell is already fading from your wrists.
      effects: [next: inside-the-fort]
    - label: Save the scent in a rag
      cost: [moves: -slight]
      text: >-
        {name} finds the gland, and wrings it out without getting any on the outside. Anything that follows its nose
        will take you for a column of infantry.
      effects: [item: ant-scent]

- id: inside-the-fort
  faction: ants
  text: >-
    You have time for one ramp. From the left comes a smell of grain. On the right, scouts are running in to add
    crumbs to a model of the whole wood. A passing worker touches you, goes on, and stops.
  binding: true
  choices:
    - label: Raid the granary
      text: >-
        You walk out with a sack held over your head, in line, like everybody else.
      effects: [rations: +major]
    - label: Study the model
      check: wisdom
      text: >-
        {name} stands still among the legs and gets it by heart, down to one spot that the scouts have marked with a
        bead. You reach the gate as the sentry begins to frown.
      effects: [reveal: nearby, clue: +minor]
      fail:
        text: >-
          {name} takes a moment too long, and begins to smell of {name}. You leave over the wall, with help.
        effects: [hp-all: -minor, standing: -slight]

- id: vacant-dungeon
  secret: The notches are a count
  faction: ants
  text: >-
    The row of notches stops one short of a carved flag. They have made a portcullis, a chapel and a privy, without
    knowing what any is for. A foreman shows you the dungeon, with real straw. She shows you the chains. She shows you
    them again.
  choices:
    - label: Oblige them for a night
      cost: [moves: -slight]
      text: >-
        They lock you in, and come in parties to look. {name} rattles a bit. It is dry and safe, and there is bread
        and water; and since they have copied the loose stone as well, you may leave when you like.
      effects: [shelter: tonight, standing: +slight, rations: +slight]
    - label: Build a dummy prisoner
      check: intelligence
      text: >-
        {name} stuffs a shirt with straw and gives it a long beard. It is much better at it than you would have been.
        They are so pleased that they take you up the watchtower.
      effects: [reveal: neighbours, standing: +slight, clock: +slight]
      fail:
        text: >-
          The head falls off. They conclude that this is what is done with prisoners, and turn to you, eager to get it
          right. It takes a great deal of mime.
        effects: [moves: -slight, paranoia: -minor]

- id: retired-spider
  secret: The spider is too old to
  faction: ettercaps
  text: >-
    Eight eyes glitter in the crack. "Flee," says a voice, "while you can." The hinge has a cobweb on it, somebody
    else's. A rabbit is washing its face on the lid. "I am about to spring," says the voice. "Any moment."
  choices:
    - label: Post some dinner through
      cost: [rations: -slight]
      text: >-
        There is a long, gummy silence. "I shall spare you," she says, and then, "Wipe your feet." It is silk all the
        way down, and the Forest has never once seen inside.
      effects: [hidden: today, standing: +slight, paranoia-all: +slight]
    - label: Flee, screaming
      text: >-
        {name} does it wholeheartedly, twice round the trees, so that the neighbours hear. When you come back for your
        things, a coil of her best has been pushed out on the mat.
      effects: [item: silk-rope, standing: +slight]
    - label: Lift the lid and look
      text: >-
        She is bald, and wrapped in a shawl. She tries to rear. You take what you like from the pantry, and all the
        while the rabbit is watching, and will tell everyone.
      effects: [item: elf-shot, item: woundwort, standing: -major, paranoia: -slight]

- id: one-boot
  secret: The boot's owner is alive
  faction: ettercaps
  text: >-
    At the bottom of the hole a man in one boot is standing on the other leg. He has been for some time. Without
    moving anything else he rolls his eyes to the threads, blinks twice, and rolls them to a back door. Behind him is
    a wall of hair.
  choices:
    - label: Pluck two threads at once
      text: >-
        Two dinners, both behind her: she goes out of the back like a sack of coals. He climbs up, puts on his boot,
        and gives you everything in his pockets before he allows himself to sneeze.
      effects: [item: fern-seed, item: red-thread]
    - label: Pluck one thread
      text: >-
        The man shuts his eyes.
      effects: [fight: trapdoor-spider, item: fern-seed]
    - label: Take the boot
      text: >-
        It is a good boot, with something hidden in the heel. He watches you find it. He cannot afford to change his
        expression, and it stays with you.
      effects: [item: homesick-needle, paranoia: -minor]

- id: spider-besieged
  secret: She is holding it shut
  faction: ettercaps
  text: >-
    The legs are trembling. It occurs to you that a spider who was lying in wait would hold her door ajar. A drop of
    something falls on your shoulder from above, and smokes, and there is a dry sound up there, like a knife being
    stropped.
  choices:
    - label: Knock on the lid
      text: >-
        She cannot help it: she peeps. Something as long as a horse goes down past your face and in. It is over
        quickly, but not for her. What she had put by is scattered all round the hole.
      effects: [item: silk-rope, item: hunting-horn, standing: -slight, paranoia-all: -slight, scar: silent]
    - label: Throw a stone at the wasp
      text: >-
        It turns its head right round, and considers whether you would keep as well as a spider. Under the lid,
        someone is wishing you luck with all eight legs.
      effects: [fight: spider-wasp, standing: +major, hidden: today]

- id: red-tithe
  secret: A cup of blood, freely
  text: >-
    A cup has grown on one of the branches, at a convenient height, with a thorn over it like a tap. Beyond, the
    thicket has drawn back just enough to show a straight, dry, beautiful short cut, and then closed again.
  choices:
    - label: Fill the cup
      cost: [hp: -minor]
      text: >-
        It is drunk with small, appreciative noises, and the way opens. From now on every bramble that {name} passes
        will turn and lean after, like a dog outside a butcher's.
      effects: [moves: +minor, paranoia: -slight]
    - label: Fill it with berry juice
      check: intelligence
      text: >-
        {name} warms it first, and winces convincingly. You are through and away before the thicket gets to the
        aftertaste.
      effects: [moves: +slight]
      fail:
        text: >-
          It takes one sip. Then it helps itself.
        effects: [hp-all: -minor]

- id: shrikes-gift
  secret: A shrike as big as a man
  text: >-
    A grey bird as tall as you is arranging its larder by colour, and glancing at a hen in the next tree. The
    centrepiece is a knight, hung up by both sleeves. "Good day," he says. "I believe that I am a present. There is a
    purse in it for you."
  choices:
    - label: Unhook the knight
      text: >-
        You have one sleeve free when the light is cut off. The bird wears a black mask, and it has been working on
        this for weeks.
      effects: [fight: giant-shrike, item: knights-purse]
    - label: Improve the display
      check: intelligence
      text: >-
        {name} moves the fox to the middle and adds a spray of hips. The hen comes straight over. Nobody is thinking
        about the knight at all, and he pays up and tiptoes off, clanking.
      effects: [item: knights-purse, paranoia-all: +slight]
      fail:
        text: >-
          The shrike looks at what {name} has done, and then at {name}, and sees just where that colour would go.
        effects: [hp: -major]
    - label: Reach up for the purse
      text: >-
        "Oh, I say," says the knight. He goes on saying it, more and more faintly, as you walk away.
      effects: [item: knights-purse, paranoia-all: -minor]

- id: giving-thorns
  secret: The thorns give as well
  faction: wolves
  text: >-
    One bush is fat and red, and its thorns are beaded at the tip, pushing instead of pulling. Under it lies a grey
    pelt with nothing inside. A sparrow that has been pricked by accident is standing over a dead stoat, growling.
  choices:
    - label: Lie down in the fat bush
      text: >-
        It goes in everywhere, hot. {name} gets up brimming, and able to smell yesterday. It is hard, now, to look at
        anyone without noticing how they would run.
      effects: [hp: +major, standing: +slight, paranoia: -minor]
    - label: Bury the pelt
      text: >-
        You do it well away from the thorns, nose to the north. When you look up, there is a place among the trees
        where something has just stopped watching.
      effects: [standing: +slight, scar: grave]

- id: reflections-ahead
  secret: The ripples are made by
  text: >-
    You look down, and there is nobody in the water. Some way ahead, a patch of ripples is wading along upside down,
    in your hat. It stops, as if waiting, and points at something under the surface, and goes on. It is not very fast.
  choices:
    - label: Follow, and keep behind
      check: wisdom
      text: >-
        It dawdles dreadfully. {name} keeps the pace until it stops and stands on a chest, and you step back on to
        your own feet and lift the lid.
      effects: [item: hag-stone, item: salt]
      fail:
        text: >-
          {name} is thinking about the chest, and looks round to find it behind. It has sat down, offended. There will
          be nobody in any puddle from now on.
        effects: [paranoia: -major]
    - label: Splash ahead to the spot
      text: >-
        You get there first, and there is a chest. When you turn round to show it, the water is quite blank. You will
        have to take your face on trust.
      effects: [item: hag-stone, item: salt, paranoia-all: -minor]

- id: eel-guide
  secret: It is an eel, and was once
  text: >-
    It is an eel, with the remains of a licence round its neck. It leans on your left shin. When you bear right,
    towards a nice smooth stretch with a hat floating on it, it opens its mouth and looks at your calf, regretfully.
  choices:
    - label: Go where it nudges
      text: >-
        It takes you round by a ridge no wider than a plank, pausing at points of interest. At the far side it waits,
        looking away, with its chin on a root.
      effects: [moves: +slight, next: eel-tip]
    - label: Fetch the hat
      text: >-
        You are bitten, and say something about eels, and take one more step. It is a very long way down. The eel
        brings you up, and says nothing, at length.
      effects: [hp: -major]

- id: eel-tip
  text: >-
    The eel coughs. You have known enough guides to recognise the cough. It has, you notice, a very fine plump back,
    and it is a long time since you ate anything hot.
  choices:
    - label: Tip it
      cost: [rations: -slight]
      text: >-
        It makes the morsel vanish with a practised movement. Then it draws in the mud, with its nose, the part of the
        tour that is only for special clients.
      effects: [clue: +minor]
    - label: Eat the guide
      text: >-
        It is delicious. The licence had another two years to run.
      effects: [rations: +minor, paranoia-all: -slight]
    - label: Thank it warmly
      text: >-
        It has heard that before. It bites you once, lightly, where there is no hole at all.
      effects: [hp: -slight]

- id: stranded-sea
  secret: A piece of the sea was
  text: >-
    A very small wave runs up your boot and falls back. Then it does it again, always on the same side. It brings you
    a cockle, then a cork, then a bit of a ship. It nudges your water flask, and waits, with the tide in.
  choices:
    - label: Let it into your flask
      text: >-
        As much as can fit pours itself in, and the rest pushes. The flask is heavier at the full of the moon, and if
        you hold it to your ear it is saying thank you.
      effects: [item: flask-of-sea]
    - label: Tell it about the coast
      text: >-
        {name} does the gulls. It lies quite flat to listen, and afterwards it holds you up and rocks you, as it used
        to do with whales.
      effects: [paranoia-all: +slight]
