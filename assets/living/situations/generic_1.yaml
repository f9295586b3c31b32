- id: ninth-birch
  secret: The ninth is following the party. It
  text: >-
    You count again. Eight of the birches have moss on their feet. The ninth has fresh mud, and when you look straight
    at it, it tries to get behind the eighth.
  choices:
    - label: Pretend not to notice
      check: wisdom
      text: >-
        It is hard not to turn round while a tree tiptoes after you. {name} manages it. By and by a twig takes hold of
        a sleeve, very lightly.
      effects: [item: ninth-birch]
      fail:
        text: >-
          {name} peeps. The birch freezes with one root in the air, and drops every leaf it has. The other eight saw
          that.
        effects: [enmity: +slight]
    - label: Coax it in its own tongue
      needs: {gifted: true}
      text: >-
        {name} remarks to nobody that eight is a dull number. The ninth sidles over, pink under its bark, and falls in
        behind.
      effects: [item: ninth-birch]
    - label: Ask the other eight
      text: >-
        They have been stood in a row for years with nothing to do but watch who passes. They all point at once, like
        sisters telling tales.
      effects: [reveal: neighbour]

- id: last-tailor
  secret: The owl has been eating a village
  text: >-
    The thimble is occupied. A tailor the size of a bee climbs out, in mourning for a whole village, and shows you a
    coat that no thorn can catch. He wants a head for it. Overhead, half of the oak opens its eyes.
  choices:
    - label: Call the owl down
      text: >-
        It comes without a sound. The tailor gets back into his thimble, and can be heard taking up the sleeves for
        whoever is left.
      effects: [fight: tailor-owl, item: thorn-coat]
    - label: Make a head of pellets
      check: intelligence
      text: >-
        {name} does wonders with feathers and two toadstools. The tailor has only ever seen it from below, at speed.
        He kicks it, weeps and pays up.
      effects: [item: thorn-coat]
      fail:
        text: >-
          "That seam," says the tailor, "is a disgrace." He has kept his needle, and {name} has ankles.
        effects: [hp: -minor]
    - label: Ask the owl for its side
      text: >-
        They were sewing the leaves back on, it says, and holding up the autumn. It tells you what else it has seen by
        night. You can feel the tailor listening.
      effects: [clue: +minor, paranoia: -slight]

- id: old-blazes
  secret: The cutter is still at it, nearly
  faction: bolemen
  text: >-
    Somewhere near, a knife is going: scrape, scrape, stop. Most of the arrows are grey, some are yellow, and a few
    are still wet. The later ones are cut lower, as if by a man who can no longer lift his arms.
  choices:
    - label: Follow the freshest arrow
      check: intelligence
      text: >-
        It points at a trunk with a belt on. "I hoped somebody would," he says. He has tried every way there is, and
        tells {name} the only one that he was afraid of.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} follows one, and the next, and the next, and comes back much later from the other side. There is a
          new arrow, and it looks sarcastic.
        effects: [moves: -slight]
    - label: Call out that he can stop
      text: >-
        The scraping stops. There is a long creak of relief, and then the small sounds of somebody taking root. {name}
        had not meant that.
      effects: [standing: +slight, paranoia: -slight]
    - label: Cut an arrow of your own
      text: >-
        It is such a comfort to have one that is right. The tree bleeds, and {name} has begun a second before
        noticing.
      effects: [paranoia: +minor, enmity: +minor]

- id: lost-glove
  secret: Shake it, and the Forest takes that
  text: >-
    It is a right-hand glove, held out at the height of your own. As you come near, the fingers open. Every leaf in
    sight has turned edge-on, like a market hushing for a sale.
  choices:
    - label: Shake it
      text: >-
        The grip is dry, firm and a little too long. {name} has agreed to something. The leaves begin working out
        what.
      effects: [pact: offer]
    - label: Read its palm
      cost: [paranoia: -minor]
      text: >-
        The life line goes up the twig, down the trunk and off through the wood, forking wherever the paths do. When
        {name} has finished, it turns {name}'s hand over, has a look, and pats it.
      effects: [reveal: nearby]
    - label: Pull the glove off
      text: >-
        The hand beneath is white and wet, and has fingernails. It had been keeping a clover in its palm, for luck in
        business.
      effects: [item: clover, enmity: +minor]

- id: held-breath
  secret: They are taking it all down for
  faction: wolves
  text: >-
    You cough, and a cricket makes a short note of it. There are thousands of them, in rows, each with one leg raised.
    At the end of a row a beetle stands ready to run, wearing a tuft of grey fur.
  choices:
    - label: Praise the Forest
      check: wisdom
      text: >-
        {name} casts about, and finds one thing that really is lovely: the smell, after rain. There is a pause. Then
        it is taken down, and underlined.
      effects: [enmity: -slight, paranoia: +slight]
      fail:
        text: >-
          {name} calls it very big and very green. The crickets read this back, in the same tone.
        effects: [enmity: +slight]
    - label: Dictate a false route
      check: intelligence
      text: >-
        {name} discusses tomorrow loudly, with place names. The beetle sets off at a gallop to send everyone to a bog.
      effects: [hidden: today]
      fail:
        text: >-
          {name} says north twice and south once. The beetle takes both versions, and a note on the witness.
        effects: [standing: -slight]
    - label: Have the minutes read
      needs: {gifted: true}
      text: >-
        They go back years. Somewhere in the spring is another party, saying where they had seen the thing you want.
        Their entry ends in the middle of a word.
      effects: [clue: +minor]

- id: extra-step
  secret: A ghost has joined the end of
  text: >-
    You stop, and so does it, late. Behind you two dents appear in the leaf mould, side by side, in the attitude of
    someone in a queue. They shuffle hopefully whenever you face the way you came.
  choices:
    - label: Give it directions out
      check: intelligence
      text: >-
        {name} goes through it twice. The steps run off. Presently a whisper comes back, from a long way, with fields
        behind it: "Under the root. By your foot."
      effects: [item: ghosts-purse]
      fail:
        text: >-
          {name} says left for right. The steps run off rejoicing, and some time later you hear them go by again, more
          slowly.
        effects: [paranoia: -minor]
    - label: Let it tag along
      text: >-
        It keeps treading on your heels, and each time is like a step into a well. But it drags towards the way out
        like a child towards a sweet stall, and soon you know just where that is.
      effects: [reveal: entrance, paranoia-all: -slight]
    - label: Walk in its old prints
      cost: [paranoia: -minor]
      text: >-
        They go back to where it was standing when it died. It had very nearly found what you are looking for.
      effects: [clue: +minor]

- id: leaning-elms
  secret: They can smell a death coming, and
  text: >-
    The elms sniff. They go over you slowly, and settle lowest above whoever has slept worst. One holds out a single
    yellow leaf, in the way that people bring grapes.
  choices:
    - label: Take the leaf
      text: >-
        It is warm, like a hand on the forehead. "So young," creaks one of the elms, and is shushed.
      effects: [item: elm-leaf]
    - label: Lie down and look poorly
      cost: [paranoia: -minor]
      text: >-
        The boughs close in until no draught can get through. They will sit up with you all night, in case. In
        whispers, they begin to settle which of them will be the box.
      effects: [shelter: tonight]
    - label: Ask how long you have
      cost: [paranoia: -slight]
      text: >-
        It depends which way you go. They sigh over one path in particular, and tell {name} just what is down it.
      effects: [reveal: neighbour]

- id: knot-eyes
  secret: Wipe one dry, and it shows what
  text: >-
    One eye is running so hard that it has worn a channel in the bark. It is not looking at you, but at something a
    good way off, and now and then it winces. All the dry ones are looking at you.
  choices:
    - label: Wipe the wet eye
      text: >-
        The pupil clears, and {name} sees what it sees: a place one path from here, and what is happening there now.
        Anyone would cry.
      effects: [reveal: neighbour, paranoia: -slight]
    - label: Close them all
      cost: [moves: -slight]
      text: >-
        {name} goes from trunk to trunk with a thumb, as one does for the dead. For the first time since you came in,
        nothing is looking.
      effects: [hidden: today]

- id: cold-sentry
  secret: A sentry froze here, and was never
  text: >-
    The cold is standing to attention. Frost marks out two boots and the butt of a spear. At the height of a mouth a
    little fog appears, and says, without much hope, "Who goes there? Is it the relief?"
  choices:
    - label: Give the proper words
      check: intelligence
      text: >-
        "You stand relieved," says {name}. The cold sags, and stamps its feet. Then, having nowhere to be, it offers
        to take tonight's watch as a favour. You will never sleep safer.
      effects: [shelter: tonight]
      fail:
        text: >-
          {name} says "At ease", which is not it. He is sorry, but he has orders, and the spear is as cold as he is.
        effects: [hp: -minor]
    - label: Stand his watch a while
      cost: [moves: -slight]
      text: >-
        {name} steps into the cold, and he sits down and takes his boots off, for the first time in ninety years. He
        gets up a new man, and insists on doing the night.
      effects: [shelter: tonight, hp: -slight]

- id: apple-biter
  secret: The biter is looking for one that
  text: >-
    An apple drops, bitten. "No," says someone up the tree, sadly. Two bare feet hang down, each as long as a loaf,
    and then a face. "What's that in your bag? Is it from outside? Could I just try it?"
  choices:
    - label: Let her try everything
      cost: [rations: -minor]
      text: >-
        One bite of each. At the heel of the stale loaf she stops, and her eyes fill. You talk about ovens until you
        are both quite comforted, and she picks you one that she has not started.
      effects: [paranoia-all: +minor, item: giant-apple]
    - label: Work out where home is
      check: intelligence
      text: >-
        {name} places the accent: hill country, cider, rain. She says the name over twice, and tells you all that she
        has seen from up there while she was looking for it.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} guesses the wrong side of the river. She has been called many things. The apple is thrown overarm.
        effects: [hp: -minor]
    - label: Take a windfall
      text: >-
        "That one's nearly," she calls. {name} finds a tooth in it, the size of a thumb, but there is plenty of good
        apple round that.
      effects: [rations: +slight]

- id: rag-tree
  secret: A wish tied here is granted by
  text: >-
    You can read some of the rags. MAKE HIM COME HOME is knotted over LET ME GET AWAY. There is no bare twig left, so
    a new wish would need an old one's place, and the ground is much scuffed by fighting.
  choices:
    - label: Wish to find it
      text: >-
        {name} ties the knot, and knows the way as one knows a stair in the dark. Another rag slithers off the twig.
        Far away, somebody screams, and then starts running.
      effects: [clue: +major, next: rag-tree-claimant]
    - label: Wish not to be afraid
      text: >-
        It goes like a stone out of a boot. Another rag drops, and {name} tries not to read it. There are footsteps on
        the path already.
      effects: [paranoia: +major, next: rag-tree-claimant]
    - label: Tighten a stranger's knot
      text: >-
        {name} picks one in a child's writing, about a dog, and pulls it good and hard. Somewhere a very old dog gets
        up for his dinner.
      effects: [paranoia: +slight]

- id: rag-tree-claimant
  binding: true
  text: >-
    A woman comes through the thorns with a fallen rag in her fist and a billhook in the other. Her hair is going
    white as you watch. "Forty years I had that," she says. "Whose knot is that?"
  choices:
    - label: Own up
      text: >-
        She uses the flat of it, mostly. Then she ties her rag back on over somebody else's, and sits down to wait for
        them.
      effects: [hp: -major]
    - label: Pay her off
      cost: [rations: -minor]
      text: >-
        She counts it twice. "It was only that I'd never go hungry," she says, and looks at how little it is.
    - label: Blame another rag
      check: intelligence
      text: >-
        {name} points out a knot that looks newish. She reads the name on it, says "My own sister," and is gone.
      fail:
        text: >-
          She matches the rag to the hole in {name}'s shirt. Then she wishes something, quietly, and will not say
          what.
        effects: [paranoia: -major]

- id: creaking-pair
  secret: They are arguing over which is the
  text: >-
    There are words in it, if you wait. "Lllleft," groans one beech, "for the Liiibrary." "Rrright," groans the other.
    One of them you hear in your ears. The other comes up through your boots, and sounds tired of being right.
  choices:
    - label: Side with the deep voice
      text: >-
        "Thaaank you," it says, and gives the rest of the directions. The other drops a dead bough on {name}, and says
        that it was the wind.
      effects: [reveal: library, hp: -slight]
    - label: Side with the high voice
      text: >-
        It is thrilled. Nobody has ever agreed with it before. It hustles you off by its short cut, and you soon see
        why.
      effects: [move: lost]

- id: snail-report
  secret: It is the Forest's report on the
  text: >-
    It is joined-up writing, and it is about yesterday. It has what you ate, what you trod on and what you said about
    the trees. At the foot of the trunk a snail is just starting on the word FURTHERMORE.
  choices:
    - label: Use your sleeve
      text: >-
        {name} rubs out a line about a broken twig. The snail arrives at the gap, loses its thread and goes on to the
        next charge.
      effects: [enmity: -slight]
    - label: Salt the worst paragraph
      needs: {item: salt}
      cost: [lose-item: salt]
      text: >-
        It fizzes, and was never so. The author draws in its horns, and decides that it has not seen anything.
      effects: [enmity: -minor, hidden: today]
    - label: Read the margins
      check: intelligence
      text: >-
        A senior snail has added: "Must on no account be let near", and a place. {name} reads it twice, to be sure of
        the way.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} finds the part headed WHILE THEY SLEPT. It runs to three trunks.
        effects: [paranoia: -minor]

- id: amber-drip
  secret: The wren is alive, and knows what
  text: >-
    The wren blinks. It takes about a minute. Its beak is open and pointing at the key, and if you put an ear to the
    resin there is one long, low note in there. Both clots are rooted in the living wood.
  choices:
    - label: Cut out the wren
      cost: [enmity: +minor]
      text: >-
        The pine shudders. The wren finishes its sentence, shakes itself, and tells {name} what the key is for, and
        what lies next to that, and how to get there. Then it says it all again, louder.
      effects: [clue: +major]
    - label: Cut out the key
      cost: [enmity: +minor]
      text: >-
        It comes away with a strip of pine attached. The wren watches it go, and begins, very slowly, to swear.
      effects: [item: amber-key]

- id: knocking-oak
  secret: Say come in, and it does, into
  text: >-
    It knocks again, a little lower down, in case you are short. There is no door on your side. Something in there
    clears its throat, and can be heard wiping its feet.
  choices:
    - label: Say "Come in"
      text: >-
        Something crosses the gap like a sneeze. The stoutest bit of wood that {name} carries is heavier now, and
        gives one small knock, to try the room.
      effects: [item: lodging-knocker, paranoia: -slight]
    - label: Ask who's there
      text: >-
        It has been waiting for years for somebody to say that. The joke is all in knocks, and you do not follow it,
        but the timing is superb.
      effects: [paranoia-all: +slight]

- id: moth-sleep
  secret: A flame brings them all down at
  text: >-
    Where one moth shifts, you glimpse a line cut in the wood beneath, and part of a word. All the feathery heads have
    turned towards your tinderbox. There must be a hundredweight of them on each tree.
  choices:
    - label: Hold up your light
      needs: {light: true}
      text: >-
        The trees fall on you, softly. For a while there is no flame, no air and no up. When you have coughed
        yourselves clear, the bare trunks are one great map.
      effects: [reveal: nearby, paranoia-all: -slight]
    - label: Lift them off one by one
      check: wisdom
      text: >-
        {name} clears a patch the size of a plate, and not one wakes. It is a piece of a map, and luckily the piece
        that you are standing in.
      effects: [reveal: neighbours]
      fail:
        text: >-
          {name} breathes in at the wrong moment. They are dry, and they keep walking.
        effects: [paranoia: -minor]
    - label: Lean on a trunk and wait
      cost: [moves: -slight]
      text: >-
        They shuffle over and close ranks. When you step away you are soft and grey from head to foot, and the Forest
        takes you for bark.
      effects: [hidden: today]
