- id: wolves-summit
  secret: The Wolves take the Forest's
  faction: wolves
  text: >-
    The top is a bare slab, worn into hollows where a pack has sat in rows. They all face one small, twisted thorn
    tree. There is a crack behind it that would hold you, and the hollows are not quite cold.
  choices:
    - label: Hide in the crack and wait
      cost: [moves: -slight]
      text: >-
        They come up without a sound and sit. The thorn creaks, at length. You do not have the language, but you know
        when you are being discussed.
      effects: [next: summit-orders]
    - label: Read the paw marks
      check: intelligence
      text: >-
        Each patrol leaves by its own groove. {name} works out the rounds, and the one stretch of country that they
        all go out of their way to stand in front of.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} goes over the whole slab on hands and knees, leaving a thorough account of who has been here.
        effects: [enmity: +slight, paranoia: -slight]

- id: summit-orders
  faction: wolves
  text: >-
    The thorn has finished. The eldest Wolf repeats the orders for the young ones, in plain speech: where you were
    last smelt, and which paths to try. She asks if there is anything to be said on the other side. It is a formality.
  binding: true
  choices:
    - label: Stand up and say it
      check: wisdom
      text: >-
        {name}'s knees hold. You have been walking, {name} says, and been cold, and mostly said sorry. Nobody has ever
        used the formality before. The thorn creaks something shorter.
      effects: [enmity: -minor, standing: +slight]
      fail:
        text: >-
          {name} gets as far as "Now look here". The eldest nods to the two at the end of the row, and you leave the
          crag by the steep side.
        effects: [hp-all: -minor, standing: -slight]
    - label: Keep your head down
      text: >-
        They pour away down the crag to all the places where you are not. You know just where they will be looking.
      effects: [hidden: today]

- id: small-embassy
  secret: It has its own small people
  text: >-
    You shift your foot, and a thread of scree runs down on to something like a village. There is a tiny bell. A
    procession is coming down the pass at knee height, with a flag, a thimble on a litter and a ballista, loaded.
  choices:
    - label: Lie down and parley
      check: intelligence
      text: >-
        {name} speaks softly, and to one side, so as not to blow away the ambassador. You undertake to leave on
        tiptoe. The thimble is handed over, with a speech of which you catch the pauses.
      effects: [item: diamond-thimble]
      fail:
        text: >-
          {name} says "Peace" and the P takes off the roof of the cathedral. The bolt goes up one nostril.
        effects: [hp: -minor]
    - label: Dig out the village
      cost: [moves: -slight]
      text: >-
        It is delicate work, with a spoon. You save the mill and nearly all the goats. Their astronomers, who have
        been mapping the giant country for generations, bring out the charts.
      effects: [reveal: nearby, paranoia-all: +slight]
    - label: Just take the thimble
      text: >-
        They fight to the last, about your ankles. As you go, the bell starts again, slowly, and it carries much
        further than you would think.
      effects: [item: diamond-thimble, hp-all: -slight, paranoia-all: -minor]

- id: aching-tooth
  secret: It is a real tooth, and
  text: >-
    The ground groans, and the rock throbs under your hand. Low on one side is a brown hole, stinking of old meat,
    with quills stuck round it like pins. From far beneath your feet a thick voice says, "Ith the back one."
  choices:
    - label: Go in and clear the hole
      text: >-
        The trouble has a lion's body and a moneylender's face, and has been living here for years. Below you,
        something vast grips the bedrock with both hands.
      effects: [fight: manticore, next: giants-favour]
    - label: Pack it with numbing herbs
      check: intelligence
      text: >-
        {name} finds enough wintergreen to stuff a mattress, and rams it in. There is a sneeze, and something leaves
        by the back in disgust. The ground goes slack with relief.
      effects: [next: giants-favour]
      fail:
        text: >-
          {name} touches the nerve. The whole hill says a word, and you go up a long way before you come down.
        effects: [hp-all: -minor]

- id: giants-favour
  text: >-
    A sigh comes up through the turf and lifts your hat. "Oh, thath better," says the ground. "Athk me for thomething.
    Not thomething I'd have to get up for."
  choices:
    - label: Ask where your prize lies
      text: >-
        He has been lying under this wood since it was cress, and can feel everything on it, like crumbs in a bed. He
        tells you which crumb.
      effects: [clue: +major]
    - label: Ask to be hidden
      text: >-
        Two low hills that you had taken for hills close gently over you, leaving a gap between the thumbs for air.
      effects: [hidden: today, paranoia-all: +slight]

- id: word-eaters
  secret: The toadstools eat words
  text: >-
    You remark on the smell, and at once cannot think what you remarked. A small toadstool looks plumper. The biggest
    has a skeleton sitting under it in a very plain cloak, with its jaw open and a puzzled air.
  choices:
    - label: Eat from the biggest
      check: wisdom
      text: >-
        It tastes of cellars. {name} swallows a recipe, half a prayer and someone's dying cough, and then, whole and
        cold, the word that the plain cloak came all this way to deliver.
      effects: [item: spys-password]
      fail:
        text: >-
          {name} gets forty years of other people saying "What was I saying?" and cannot stop them.
        effects: [paranoia: -minor]
    - label: Tell them your worst fear
      text: >-
        {name} says it aloud, all of it, and the gills ripple. It was something about... no. One of the toadstools has
        turned black and fallen over.
      effects: [paranoia: +major]
    - label: Discuss your plans
      text: >-
        You have a really useful talk, and settle everything. Then you stand and look at one another, or at your feet.
        Which way did you come in?
      effects: [move: lost]

- id: white-fur
  secret: The fur spreads for three
  text: >-
    The fur has reached your collar. A squirrel runs across your shoulder without troubling to avoid you, and for the
    first time since you came in, nothing is staring. It does itch. It seems to be looking for a way under the skin.
  choices:
    - label: Roll in it
      text: >-
        You come up like something forgotten in a larder. The wood's gaze passes over you and sees only lunch being
        digested. That is, in a small way, what is happening.
      effects: [hidden: today, enmity: -slight, hp-all: -slight]
    - label: Bag a ripe one
      cost: [hp: -slight]
      text: >-
        The first goes off just as {name} breathes in, and the cough has a soft, white sound. The second is caught
        with its mouth open, and tied up with thread.
      effects: [item: puffball]
    - label: Singe it off
      needs: {light: true}
      text: >-
        It goes with a squeak and a smell of fried breakfast. You are clean, and yourselves, and every tree in sight
        has just noticed.
      effects: [paranoia-all: +minor, enmity: +slight]

- id: inkcap-doubles
  secret: By dawn the small ones
  text: >-
    One of the small ones has got your nose already. It pulls a foot out of the ground, beams with what it has so far,
    and walks straight through a sapling. The trees overhead turn, and look at you.
  choices:
    - label: Teach them to walk nicely
      cost: [moves: -slight]
      text: >-
        {name} takes them up and down until they can go round a tree and beg its pardon. Off they go, being you,
        beautifully, in another direction.
      effects: [enmity: -slight, hidden: today]
    - label: Point them at the distance
      text: >-
        They blunder off with your faces on, and everything that was watching you goes after them. You will be blamed
        for all of it, but not here and not today.
      effects: [hidden: today, enmity: +minor]
    - label: Kick them over
      text: >-
        They come apart like wet bread, still smiling. The one with your face takes longest, and you get it on your
        boots.
      effects: [paranoia-all: -slight, enmity: -slight]

- id: half-a-funeral
  secret: The trees would like their
  text: >-
    A prayer book lies face down on the path, and the footprints leading away from it are very far apart. The ribbon
    marks the middle of the burial service. All round you the trees have bowed their heads, and are waiting.
  choices:
    - label: Read on from the ribbon
      check: wisdom
      text: >-
        At "dust to dust" they all say Amen, which is where the priest gave up. {name} keeps going. A root lays some
        blackened coins on the book, with a message for Alice: it is behind the churn.
      effects: [item: grave-silver, paranoia-all: +slight]
      fail:
        text: >-
          At "dust to dust" they all say Amen. {name}'s footprints fit the priest's exactly.
        effects: [paranoia: -minor]
    - label: Bury each one by name
      cost: [moves: -slight]
      text: >-
        It takes hours, and there are a great many Johns. One by one the faces smooth over into plain bark. The last
        to go tells you what it has seen from up there.
      effects: [clue: +minor, item: grave-silver, scar: grave]

- id: weeding-god
  secret: The weeded grave is the
  text: >-
    An old man is on his knees at the tidy grave, pulling groundsel. You can see the headstone through him, and it is
    blank. The other stones all say "Beloved of" and then a letter or two. "Don't tell me," he says. "No, do."
  choices:
    - label: Piece the name together
      check: intelligence
      text: >-
        A letter here, a letter there. {name} says it, and he stands up, and for a moment he is nine feet tall with
        barley in his beard. He turns out his pockets. There is one left.
      effects: [item: small-miracle]
      fail:
        text: >-
          "No," he says. "No, that's the fellow over the hill. He did very well." He goes back to the groundsel, and
          is a little harder to see.
        effects: [paranoia: -slight]
    - label: Help with the weeding
      cost: [moves: -slight]
      text: >-
        You do the edges. He says that it is the first act of worship he has had in ages, and that while you are under
        what is left of his roof, he would like to see anything try.
      effects: [shelter: tonight]

- id: stopped-bell
  secret: Unstop the bell and the
  text: >-
    The wool has been rammed in hard, and tied, and the knot sealed. Under the turned earth people are lying in their
    best clothes with their hats on their chests, like sleepers who expect to be called. The pulpit is empty.
  choices:
    - label: Pull out the wool
      text: >-
        One note is enough. They get up, brush each other down and file into the pews, nodding to you. There is some
        coughing. Then they all turn to the pulpit, and then they all turn to {name}.
      effects: [next: sermon-for-the-dead]
    - label: Search the vestry
      check: wisdom
      text: >-
        The sexton kept a diary. Most of it says "Did not ring", and the last page says "Rang". He marked the place
        with something that he had evidently been meaning to use.
      effects: [item: iron-nail]
      fail:
        text: >-
          {name} backs into the bell rope. The clapper thuds in its wool, and under every mound something lifts its
          head, and listens, and lies down again.
        effects: [paranoia-all: -slight]

- id: sermon-for-the-dead
  text: >-
    The congregation has been waiting a long time for this. The front pew has brought its own cushions. At the back,
    the bigger ones have quietly shut the door.
  binding: true
  choices:
    - label: Preach
      check: intelligence
      text: >-
        {name} takes as a text "It could be worse". They find it very sound. There is a collection, and they go back
        to bed saying that it was a lovely service.
      effects: [item: grave-silver, paranoia-all: +minor]
      fail:
        text: >-
          {name} loses the thread, and says "and finally" too soon. A hymn book goes past your ear, with the hand
          still on it.
        effects: [fight: skeleton]
    - label: Announce a long hymn
      text: >-
        You give out the one with thirty verses, and leave by the window during the second. It has glass in it. You
        can hear them for miles, getting slower and angrier.
      effects: [hp-all: -slight, paranoia-all: -slight]

- id: yard-of-ground
  secret: The farmer is still inside
  text: >-
    "That's far enough," says a crossbow, through the door. The fence is a yard from the step, and creeping. Just
    outside it stands a pear tree in a man's waistcoat. "I'm not leaving him," she says, "so you can save your
    breath."
  choices:
    - label: Take a cutting of him
      check: intelligence
      text: >-
        {name} finds a good shoot, near the heart, and packs it in a wet stocking. She looks at it a long time. "He
        was never much taller," she says, and gets her coat, and shows you the way that she means to go.
      effects: [reveal: entrance, rations: +minor, scar: silent]
      fail:
        text: >-
          {name} cuts in the wrong place, and the tree says "Ow, Margaret." The crossbow goes off.
        effects: [hp: -minor]
    - label: Heave the fence back
      cost: [enmity: +minor]
      text: >-
        You win her ten yards, and the roots feel every post. She unbars the door, and there is a fire, and pear jam,
        which she serves without remark.
      effects: [shelter: tonight, rations: +slight, paranoia-all: +slight]
    - label: Pick a pear
      text: >-
        It is the best that you have ever eaten. "That's private," says the door, and shoots.
      effects: [rations: +slight, hp: -minor]

- id: kept-grandmother
  secret: The scarecrows were put
  text: >-
    A dear old woman sits by the hearth, with no fire in it. "It's those scarecrows, my duck," she calls. "They do
    stare so. Just turn the one." There are nine of them, wired to iron posts. Her knitting has no wool on it.
  choices:
    - label: Turn one round
      text: >-
        "There's a good child," she says, already beside you. She has a great many more joints out of doors.
      effects: [fight: hag, item: snail-house]
    - label: Keep her talking
      check: wisdom
      text: >-
        {name} stays behind the scarecrows and is a little deaf. To coax you nearer she offers bigger and bigger
        titbits, and one of them is true.
      effects: [clue: +minor]
      fail:
        text: >-
          She asks after {name}'s own grandmother, by name, and then does her voice. {name}'s hand is on a scarecrow
          before {name} knows it.
        effects: [paranoia: -major]
    - label: Restuff the thinnest one
      text: >-
        He was down to a hat and one straw. She watches you do it, and says something that curdles the water butt. As
        you leave, a sleeve drops something into your hand.
      effects: [item: iron-nail]

- id: bolemens-supper
  secret: The family are bolemen
  faction: bolemen
  text: >-
    Something heavy wipes its feet. The family come in, stooping: father, mother and two saplings, with bark over most
    of their faces. The mother looks at you, and then goes creaking to the dresser and gets down more bowls.
  choices:
    - label: Sit and eat
      text: >-
        It is good loam. Nobody speaks, and it is the most comfortable meal that you have had in weeks. They make up
        beds. There is a splinter in your thumb afterwards that will not come out, and it has a bud on it.
      effects: [shelter: tonight, standing: +slight, hp-all: -slight]
    - label: Put real food on the table
      cost: [rations: -slight]
      text: >-
        They pass it round and smell it, each in turn, with their eyes shut. Then they give it a decent burial in the
        bowls. You are given the cream, which they have been keeping for company.
      effects: [standing: +slight, item: cream]
    - label: Help with the washing up
      check: wisdom
      text: >-
        {name} dries, and puts things where a person would. The mother watches, and remembers that there is a pantry,
        and what it was for.
      effects: [rations: +minor, standing: +slight]
      fail:
        text: >-
          {name} tips the leavings out of the door. The leavings were Grandfather.
        effects: [standing: -slight, paranoia: -slight]

- id: thirteenth-stone
  secret: The thirteenth is a troll
  text: >-
    One of the stones is sweating. It has lichen stuck on with spit, and it has shut its eyes so that you will not see
    it. "Go away," it says, without moving its lips. "I'm prehistoric." Far off, a Wolf gives tongue.
  choices:
    - label: Promise to say nothing
      text: >-
        The troll breathes out, and becomes a good deal wider. It tucks you under its arms and runs one whole path on
        tiptoe, by way of thanks, and does not ask which path you wanted.
      effects: [move: neighbour]
    - label: Call the Wolves
      text: >-
        They are there very quickly. It looks at you over their backs as it is taken away, with the lichen coming off.
        One Wolf stays behind to say that this will be remembered.
      effects: [enmity: -minor, standing: +slight wolves, paranoia: -slight]

- id: stopped-reel
  secret: Step into the gap and the
  text: >-
    Near the gap you can feel a beat coming up through your heels. The stone on the left has a plait, and one hand
    held out. The stone on the right wears boots like yours, and is looking down at them in horror.
  choices:
    - label: Take the hand and dance
      check: wisdom
      text: >-
        The ring comes round like a mill. {name} keeps up, once, twice, and the hand grows warm. Then the tune
        doubles.
      effects: [next: reel-last-round]
      fail:
        text: >-
          {name} is a beat late, and grey to the knees before falling out backwards. It wears off, but it is like
          being chiselled.
        effects: [hp: -major, moves: -slight]
    - label: Study the footwork
      text: >-
        You go round with your nose to the ground. Each dancer went wrong in the same place, at a hop where anyone
        would expect a skip. You will look before you skip, from now on.
      effects: [item: clover]

- id: reel-last-round
  text: >-
    One more round. The girl with the plait is flesh to the waist and gasping "Don't stop, don't stop." Your own
    ankles have begun to click like pebbles. The gap is coming by again, and you could just dive through it.
  binding: true
  choices:
    - label: Finish the dance
      check: wisdom
      text: >-
        A hop, not a skip. You land in a heap with a live girl, three hundred years late for milking. She has had
        nothing to do but watch who goes where, and she tells you all of it.
      effects: [clue: +major, paranoia-all: +minor]
      fail:
        text: >-
          {name} skips. The ring is complete for one whole, cold, endless hour, until a frost-crack lets {name} out.
        effects: [hp: -major, paranoia: -major, moves: -slight]
    - label: Dive for the gap
      text: >-
        You roll clear. The stones grind to a halt. The one with the plait is in a slightly different position now,
        looking after you.
      effects: [paranoia: -minor]

- id: oath-ring
  secret: An oath sworn here binds
  faction: wolves
  text: >-
    A Wolf sits in the ring, freshly washed, with one paw on a stone. It has been there some time. "She is not
    coming," it tries to say, and cannot. Back the way you came, a bush that you blundered past is trembling.
  choices:
    - label: Go and coax the bush
      check: wisdom
      text: >-
        {name} sits down with empty hands and apologises for the boots. An elf comes out, and goes in, and lays her
        palm by the paw. The words are short. Every tree in sight stiffens, like a man signing.
      effects: [standing: +slight, standing: +slight elves, enmity: -minor]
      fail:
        text: >-
          {name} says "There you are!" She goes like a hare. The Wolf takes its paw down.
        effects: [standing: -slight]
    - label: Swear an oath of your own
      text: >-
        {name} finds a handprint that fits. The Wolf sighs, and says that since it has washed it may as well do some
        business, and that the Forest has terms.
      effects: [pact: offer]
    - label: Say you mean no harm
      text: >-
        It gets as far as the back of {name}'s tongue and lodges like a plum stone. The Wolf watches with interest
        until it has been coughed up.
      effects: [hp: -slight, enmity: +slight]

- id: line-of-march
  secret: The colony marches at dawn
  faction: ants
  text: >-
    Scouts are laying out a road with little pellets, dead straight, and far too wide. It goes through a boulder. It
    goes through a tree. It points at the next place along, and down in the hill the marching is getting into step.
  choices:
    - label: Lay a trail of honeycomb
      needs: {item: honeycomb}
      cost: [lose-item: honeycomb]
      text: >-
        The scouts taste it, confer, and move the whole road round to a bog. Somewhere, everything that lives in the
        next place goes on living there, and the wood takes note.
      effects: [enmity: -minor, clock: -slight, paranoia-all: +slight]
    - label: Lay a trail of dried fruit
      cost: [rations: -slight]
      text: >-
        It takes every raisin you have. The road develops a kink, then a curve, and ends up pointing at nothing but
        nettles. The trees that were in its way shiver all over.
      effects: [enmity: -minor, clock: -slight]
    - label: Walk ahead of the scouts
      text: >-
        It is the best road in the wood, and nothing is going to be standing on it. You make wonderful time, and try
        not to wonder who is at home at the far end.
      effects: [moves: +slight, clock: +slight, reveal: neighbour]
    - label: Move the pellets
      check: intelligence
      text: >-
        {name} shifts each by a hair more than the last. At dawn ten thousand will march in a very large circle, and the
        next place along will sleep late.
      effects: [enmity: -minor, clock: -slight]
      fail:
        text: >-
          A scout finds a pellet in {name}'s hand, and concludes that the road goes through {name}.
        effects: [hp: -minor, standing: -slight]

- id: dead-queen
  secret: The queen is dead, and
  faction: ants
  text: >-
    Nurses hurry you in at a side door. In the royal chamber two of them are working the legs of something huge and
    hollow, whenever a soldier looks in. Behind it lies one cold egg. They feel your warmth, and your length, and
    confer.
  choices:
    - label: Lie in state for the night
      cost: [moves: -slight]
      text: >-
        You are packed round the egg and fed jelly. Regiments file by in the dark and salute. Near the end something
        hatches against {name}'s stomach, and takes {name} for its mother.
      effects: [shelter: tonight, standing: +major, paranoia: -slight]
    - label: Tell a soldier
      text: >-
        The news goes through the hill like a dropped tray. You are thrown out with the nurses, and behind you all
        work stops.
      effects: [clock: -major, standing: -slight, hp-all: -slight]

- id: one-buckle-short
  secret: The Ants return whatever
  faction: ants
  text: >-
    The newest pile is still bright. Five hat badges, five knives, ten boots' worth of nails, and four belt buckles.
    From an air hole by your foot comes somebody's voice, very hoarse, getting to the end of a counting song.
  choices:
    - label: Follow the singing in
      check: wisdom
      text: >-
        {name} keeps a hand on the left wall and does not think about the roof. He is in the larder, filed under
        Later. All the way out he babbles about how close they had got, and where.
      effects: [clue: +major, standing: -slight]
      fail:
        text: >-
          The song stops. {name} goes on in the dark a good way before it starts again, behind, and is put out at last
          with the peelings.
        effects: [hp: -minor, paranoia: -minor]
    - label: Offer a swap
      cost: [rations: -minor]
      text: >-
        The Ants weigh your food against him, and after some thought give you a little change. He holds up his
        trousers with one hand and points with the other.
      effects: [clue: +major, standing: +slight]
    - label: Go through the piles
      text: >-
        The dead had some nice things. You try to do it quietly, but the singing stops, and a voice says, "Hello? Is
        somebody there? Hello?"
      effects: [item: homesick-needle, item: silver-bell, paranoia-all: -minor]
