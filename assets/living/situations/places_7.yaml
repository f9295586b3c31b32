- id: winding-wheel
  secret: The cargo is forty axe
  text: >-
    With each turn of the wheel the roots creak tighter, and an axe head drops out and sticks in the ground. "I only
    sell them," says someone under the seat. "I've never used one. I say, it's getting rather close in here."
  choices:
    - label: Jam the wheel
      check: intelligence
      text: >-
        {name} waits for the split spoke to come round, and puts an axe head through it. The pedlar is drawn out like
        a winkle. He is giving up hardware, he says, and you may have the samples.
      effects: [item: iron-nail, item: aniseed]
      fail:
        text: >-
          {name} uses a hand.
        effects: [hp: -major]
    - label: Bury the stock
      cost: [moves: -slight]
      text: >-
        You put all forty in a hole, edges down, where the roots can watch. The wheel slows, and stops, and runs
        backwards a little. The pedlar falls out, ruined and alive.
      effects: [enmity: -slight, paranoia-all: +minor]
    - label: Give the wheel a spin
      text: >-
        It goes round beautifully. The roots had been getting tired, and appreciate the help. A few things drop out of
        the bottom, and a button.
      effects: [enmity: -minor, item: aniseed, paranoia-all: -minor]

- id: pony-boy
  secret: The pony slipped its harness
  text: >-
    A long-faced boy lives under the wagon, and is eating the grass. He blows through his nose at you. "Don't touch
    the yellow," he says. "That's for making people's legs go backwards. I know them all. I pulled them for six
    years."
  choices:
    - label: Share your oatcake
      cost: [rations: -slight]
      text: >-
        He takes it off the flat of your hand. Then he picks out a grey ribbon, thin as a breath. "Wolves," he says.
        "You don't have to get it on them. Just tie the bow and think."
      effects: [item: wolf-ribbon]
    - label: Hold up the harness
      text: >-
        He goes white. Then old habit brings his head down, and there is a pony standing in the rags of a shirt. He
        will carry anything you like. He does not speak again.
      effects: [horses: +slight, paranoia-all: -slight]
    - label: Try the green one
      check: intelligence
      text: >-
        {name} goes by the labels, and by where the boy is not looking. It smells of stables, and shuts a cut like a
        purse.
      effects: [hp-all: +minor]
      fail:
        text: >-
          It was yellow, under the mould. {name} is pointing the right way again by evening.
        effects: [moves: -slight, paranoia: -slight]

- id: fingers-and-years
  secret: The goods are real, and
  text: >-
    A root unrolls along the tailboard like a shopman's hand. There is a lantern that the trees do not seem to mind,
    marked ONE FINGER, and a map with wet ink, marked FIVE YEARS. Another root is holding a small pair of shears,
    discreetly.
  choices:
    - label: Buy the lantern
      cost: [hp: -major]
      text: >-
        It lets {name} choose which. The lantern is wrapped, and the finger is put in a drawer with the others, where
        it can be heard settling in.
      effects: [item: meek-lantern]
    - label: Buy the map
      cost: [paranoia: -major]
      text: >-
        It does not hurt. It is only that {name}'s knees crack on straightening, and there is a summer that was going
        to be rather good, and now is not going to be.
      effects: [reveal: nearby, clue: +minor]

- id: undelivered
  secret: It cannot die until it
  faction: wolves
  text: >-
    The forelegs dig in, the spine rises like a roof, and it all comes down again. "For the Wolves," says the stag,
    through what it has left. "Urgent. I only stopped for a moment." Grass has grown up through it and seeded, many
    times.
  choices:
    - label: Take the message
      text: >-
        It breathes it into {name}'s mouth, and falls into a heap of quiet bones. The words lie under the tongue like
        a pebble, and every old cut opens to wait until they are said.
      effects: [item: stags-message, hp: -minor, scar: grave]
    - label: Howl it on from here
      needs: {gifted: true}
      text: >-
        {name} throws back a throat and passes it along. It is answered: the Wolves got the news by other means, years
        ago, but are obliged. "Oh, good," says the stag, and stops.
      effects: [standing: +slight, enmity: -slight, scar: grave]
    - label: Help it to stand
      text: >-
        You get a shoulder under. For one moment it is up, higher than the houses of your childhood, and from its neck
        you see a long way. Then the rest of it follows you down.
      effects: [reveal: neighbours, hp-all: -minor]

- id: silver-arrowhead
  secret: A silver arrowhead in the
  text: >-
    You can walk in between the ribs. Each time the heart clenches, something silver winks in it, and the whole
    carcass gives a small moan. The trees have crowded close all round, like people at a bedside who will not hear of
    letting go.
  choices:
    - label: Draw the arrowhead
      text: >-
        It slides out, and the next beat does not come. The stag's last breath is plainly a thank-you. The trees do
        not see it that way, and the leaves come down for an hour.
      effects: [item: silver-arrowhead, enmity: +minor, scar: silent]
    - label: Push it further in
      text: >-
        The heart picks up. The moan becomes more regular. All round you the branches sigh with relief, and you try
        not to meet its eye.
      effects: [enmity: -minor, paranoia: -minor]

- id: kings-question
  secret: It is asking who will be
  text: >-
    The eye goes from you to a line of small hoofprints, and back. They lead off, skipping, and do not return. From
    that direction, when the wind drops, comes a thin bleat and a twang of wire. The antlers overhead would roof a
    church.
  choices:
    - label: Go and free the calf
      cost: [moves: -slight]
      text: >-
        It has nearly sawn its foot off, and kicks you all the way back. The eye looks it over. Then the antlers fall,
        with a noise like a portcullis, and the calf stands in the ruin being king.
      effects: [item: kings-tine, enmity: -minor]
    - label: Saw off a tine
      text: >-
        It cannot stop you. It does not even look at you: it goes on looking at the hoofprints, the whole time.
      effects: [item: kings-tine, enmity: +minor, paranoia: -slight]

- id: skull-election
  secret: These people died owing
  text: >-
    Inside, the feeling of being watched by trees stops, and the feeling of being watched by voters begins. "There is
    a motion that they stay the night," says a skull near the door. "The top shelf is undecided. Nobody ever dusts the
    top shelf."
  choices:
    - label: Canvass the shelves
      check: intelligence
      text: >-
        {name} promises the top shelf a duster, the bottom shelf damp-proofing and the middle that nothing will
        change. The jaws have it. No root has ever been over this sill.
      effects: [shelter: tonight, hidden: today]
      fail:
        text: >-
          {name} kisses a baby, and it turns out to be a small alderman. You lose your deposit.
        effects: [rations: -slight, paranoia: -slight]
    - label: Dust every one of them
      cost: [moves: -slight]
      text: >-
        You do the eye sockets with a corner of your shirt. It is called bribery by the opposition, until you get to
        them. Carried unanimously.
      effects: [shelter: tonight, hidden: today]
    - label: Stuff the ballot
      text: >-
        You bring in some sheep's skulls and work the jaws. There is an inquiry, and you are ejected by several
        hundred people biting.
      effects: [hp-all: -slight]

- id: borrowed-hands
  secret: The dead go out each night
  text: >-
    A rota is chalked inside the door, and a row of little forks hangs under it. Most of the dead have worn their
    fingers down to the wrist. There is a bed made up for travellers, with two holes in the blanket, and a card: ALL
    RETURNED BY MORNING.
  choices:
    - label: Sleep, with your hands out
      text: >-
        You hardly feel them go. They are back when you wake, on the right way round, with black nails and a blister.
        They seem to have had a nice time, and keep making a sign that you do not know.
      effects: [shelter: tonight, hp-all: -slight]
    - label: Do the weeding yourself
      cost: [moves: -slight, enmity: +slight]
      text: >-
        You go all round the walls on your knees. The dead come out, find nothing to do, and stand about in the air
        like people on a holiday. They leave a present on your pack.
      effects: [shelter: tonight, item: iron-nail]
    - label: Sleep on your hands
      text: >-
        There is some tugging in the night, and a whispered discussion. In the end they make do with a foot.
      effects: [shelter: tonight, hp: -minor, paranoia: -slight]

- id: bones-in-advance
  secret: The keeper is a polite
  text: >-
    A neat grey person in oversleeves looks at you, and writes down a length. "I pay now," she says, "and collect when
    you have quite finished with them. There is no hurry at all." She has a cash box, and a stout pair of walking
    shoes.
  choices:
    - label: Sell her your bones
      text: >-
        She counts it out, and asks {name} to be careful of the left collarbone. After this there is always someone a
        little way back on the path, who stops when you stop, and takes an interest in cliffs.
      effects: [item: ants-gold, item: woundwort, paranoia: -major]
    - label: Read the small print
      check: intelligence
      text: >-
        {name} strikes out "or sooner". She is charmed; nobody reads it. As one professional to another, she tells you
        where she expects to be collecting shortly, so that you can go round.
      effects: [item: ants-gold, reveal: ruled]
      fail:
        text: >-
          {name} signs to show having read it. She takes a small deposit, from the foot.
        effects: [hp: -minor, paranoia: -slight]

- id: last-two
  secret: One soldier of each side
  faction: ants
  text: >-
    In the middle of the heap an Ant has an ettercap by the throat, and the ettercap has the Ant by the waist. They
    have been like this for days. "Kill that," each of them manages, "and my people will never forget it."
  choices:
    - label: Side with the Ant
      text: >-
        It takes a moment. The Ant goes on holding the throat for a while, not knowing what else to do, and then marks
        you with something sour and honourable.
      effects: [standing: +major, standing: -slight ettercaps]
    - label: Side with the ettercap
      text: >-
        You have to saw. The ettercap will be wearing those jaws as a collar for life, and seems to feel that they
        suit it. It ties a knot in your hair that its cousins can read.
      effects: [standing: +major ettercaps, standing: -slight]
    - label: Count to three for them
      check: wisdom
      text: >-
        {name} is so plainly going to be disappointed in whoever cheats that neither does. They lie side by side,
        getting their breath. One of them passes the other a leg.
      effects: [standing: +slight, standing: +slight ettercaps]
      fail:
        text: >-
          On three, both let go and get a better grip, and {name}'s arm is in it.
        effects: [hp: -major]

- id: one-short
  secret: The counts differ by one
  faction: ants
  text: >-
    Two clerks are comparing tallies, and their voices are rising. The Ant makes it even. The ettercap makes its own
    side one short, and says that if so the thing must be fought again. Something behind you has taken hold of your
    coat, and is breathing very small.
  choices:
    - label: Step aside
      text: >-
        It is quite a young ettercap. Both clerks look at it, and at their figures, and between them they make the
        correction. There will be no war. You are thanked by both sides.
      effects: [standing: +slight, standing: +slight ettercaps, paranoia-all: -minor]
    - label: Lie down and be counted
      text: >-
        {name} curls up with some sticks for extra legs, and is prodded, ticked, and thrown on the heap. It is a long
        wait under the others, but the war is over, and the deserter leaves you its rope.
      effects: [hp: -slight, paranoia: -slight, item: silk-rope]

- id: who-started-it
  secret: The trees started it, with
  text: >-
    The trees here are the fattest that you have seen, and they stand with an air of having been somewhere else at the
    time. Each side fell running towards the other from the same grove. The moss on that grove has been scraped, but
    they missed a bit.
  choices:
    - label: Eat the bit they missed
      cost: [enmity: +slight]
      text: >-
        {name} remembers being hungry, in thin soil. Remembers rustling to the Wolves that the elves had taken a cub,
        and to the elves that the Wolves had taken a child. Remembers the first rich spring.
      effects: [paranoia: -slight, next: trees-lie]
    - label: Gather arrows
      text: >-
        Most are rotten. {name} finds one that missed, and has been fretting about it ever since.
      effects: [item: elf-shot]

- id: trees-lie
  text: >-
    The grove knows that you know. It has become very attentive, and a bough is hanging over you that was not there
    before. Somewhere near there will be a Wolf, and somewhere an elf, for both still come to stand here.
  binding: true
  choices:
    - label: Tell the Wolves
      text: >-
        The one that you tell is silent for a long time. It has served these trees all its life. It goes over to the
        fattest, and lifts its leg.
      effects: [standing: +major wolves, enmity: +slight]
    - label: Tell the elves
      text: >-
        She lost two brothers here. She asks you to say it again, slowly, and then asks which tree, and takes out a
        very small knife, and begins.
      effects: [standing: +major elves, enmity: +minor]
    - label: Name the price of silence
      text: >-
        You mention it to the air. The bough withdraws. It seems that there has been a misunderstanding about you, and
        that a word will be put in.
      effects: [enmity: -minor, paranoia-all: -slight]

- id: humming-shard
  secret: A shard gives light that
  text: >-
    Your teeth are singing. A shard has cracked from the main mass and lies shining by itself, and no tree minds it. A
    ridge of new crystal runs from the parent to where it fell, straight through a boulder and most of a badger.
  choices:
    - label: Pocket the shard
      text: >-
        It will be company, some night. As you go, there is a small tick behind you, and the ridge has put out a point
        in your direction.
      effects: [item: humming-shard, paranoia: -slight]
    - label: Hum it a different note
      check: wisdom
      text: >-
        {name} holds a third above, until the whole growth slides up to match and the shard does not. They no longer
        know each other. The chord is so lovely that you stay until it fades.
      effects: [item: humming-shard, paranoia-all: +slight]
      fail:
        text: >-
          {name} finds the note that {name}'s skull is tuned to.
        effects: [hp: -minor]

- id: mute-elf
  secret: Each crystal holds one
  faction: elves
  text: >-
    It is not one voice but hundreds, one to a crystal, all going on. An elf is creeping among them with a mallet,
    listening. She shows you her empty throat, and mimes: low, a bit husky, laughs at the wrong moment. She offers you
    the mallet.
  choices:
    - label: Listen for hers
      check: wisdom
      text: >-
        {name} passes over a drover and a fishwife, and stops at one that has just snorted in the middle of a dirge.
        Crack. "That's me," says the elf, and then does not stop, and some of it is useful.
      effects: [standing: +major, clue: +minor]
      fail:
        text: >-
          Crack. "Now then, what am I bid," says {name}, in the voice of a dead auctioneer. It has its own things to
          say, mostly at night.
        effects: [paranoia: -major]
    - label: Smash the lot
      text: >-
        The voices go up like starlings. She gets hers, and several more, and thanks you in harmony. The rest have to
        go somewhere, and you were standing with your mouth open.
      effects: [standing: +slight, paranoia-all: -minor, item: lullaby]

- id: hungry-glass
  secret: It is eating the Forest
  text: >-
    Under the crystal the trees are hollow as flutes, and still alive. A branch has been held out of its reach for so
    long that it shakes. The hum drops again, to about the note of a stomach. A mouse goes by, with a small bright
    spike growing from its foot.
  choices:
    - label: Smash it all
      cost: [moves: -minor]
      text: >-
        It takes until your arms are dead. The trees stand bare and raw, and one lays a twig on your head. That night
        you dig out the splinters, all but one or two, which have started to hum.
      effects: [enmity: -major, hp-all: -minor]
    - label: Break off a piece to keep
      text: >-
        It comes away eagerly, and cuts you. The trees watch you carry their disease off to somewhere new.
      effects: [item: humming-shard, hp: -slight, enmity: +slight]

- id: oldest-moss
  secret: The oldest moss remembers
  faction: wolves
  text: >-
    The aisles lead back through the years: before roads, before deer. At the very end is a patch no bigger than a
    hand, grey with age, and round it the ground is worn by Wolves who have never been told why. It smells of a spade,
    and of somebody's sleeve.
  choices:
    - label: Eat the oldest patch
      text: >-
        Bare hills, and rain. A hole. Two hands, firming the earth round you, and a voice that says "There. I'll be
        back to see how you get on." {name} looks up, and sees the face. Then {name} hears the Wolves.
      effects: [paranoia: -minor, standing: -major, fight: wolf, next: who-planted-it]
    - label: Only breathe beside it
      check: wisdom
      text: >-
        {name} lies cheek to the ground, and takes nothing. It comes faintly, like a tune through a wall: being very
        small, and two hands, and a promise to come back. The Wolves can find no crime in it.
      effects: [next: who-planted-it]
      fail:
        text: >-
          It comes all at once: ten thousand years of listening for one footstep, and every footstep somebody else's.
        effects: [paranoia: -major]
    - label: Browse the younger aisles
      text: >-
        You keep your hands behind your back. Everything that ever happened here is giving off its faint smell, and
        among the last few centuries you catch what you came for, being put down.
      effects: [clue: +major]

- id: who-planted-it
  text: >-
    It was planted. It was somebody's, and they said that they would be back, and it has forgotten everything but the
    waiting. That is why it looks so hard at everyone who comes, and why it is so angry, each time. Overhead, the
    leaves are asking what you saw.
  choices:
    - label: Tell it what you saw
      check: wisdom
      text: >-
        {name} says it gently, with the rain and the hands. Nothing moves, from here to the edge of the world. Then
        all through the Library it begins to drip. It is a long time since anybody knew what was the matter.
      effects: [enmity: -major, paranoia-all: +major, scar: blooming]
      fail:
        text: >-
          {name} gets as far as "They aren't coming." You are picked up by a wind with branches in it, and thrown
          away.
        effects: [enmity: +minor, hp-all: -minor, move: lost]
    - label: "Say, \"I came back.\""
      text: >-
        It wants so much to believe it. Boughs come down and feel your face, and show you how tall it has got, and
        everything that it has been keeping for you. You will have to leave again, of course.
      effects: [enmity: -major, reveal: nearby, clue: +major, paranoia-all: -major]
    - label: Firm the earth at a root
      text: >-
        You say nothing. You kneel, and press with both hands, the way it was done. The oldest tree does not know why
        it should suddenly feel so sleepy, or why it wants you near.
      effects: [enmity: -minor, shelter: tonight]

- id: moss-verdict
  secret: The new patch is a verdict
  text: >-
    You can watch it grow. There is the day that you came in; there is every twig, every spark, the thing that you
    said about beeches. It is nearly down to the foot of the trunk, where a space has been left for one word. The
    growing pauses. It will hear a story in your favour.
  choices:
    - label: Tell a small, true one
      text: >-
        {name} can think of nothing but a worm, once, moved off a road. It sounds like very little in this place. The
        moss sends away to ask, and it takes some time, and the worm's family confirm it.
      effects: [enmity: -minor, next: verdict-last-word]
    - label: Tell a splendid one
      check: intelligence
      text: >-
        The burning orphanage for saplings is particularly good. The moss knows everything that ever happened, and so
        has never heard a story before. It knows that it is not so. It asks what happened next.
      effects: [enmity: -minor, paranoia-all: +minor]
      fail:
        text: >-
          It lets {name} get right to the end. Then it adds the story to the list, word for word, with the gestures.
        effects: [enmity: +minor, paranoia: -slight]
    - label: Confess your worst instead
      cost: [paranoia: -major]
      text: >-
        It is not even about trees. {name} has never said it aloud. The moss had not got that one, and takes it in,
        and grows over it softly, as it does with everything that has fallen.
      effects: [enmity: -major, next: verdict-last-word]
    - label: Scrape the patch off
      text: >-
        It comes away like a scab, and the wood forgets where you are. Underneath, the first green specks of a new one
        are already showing. It begins with this.
      effects: [hidden: today, enmity: +minor]

- id: verdict-last-word
  text: >-
    The moss has reached the bottom of the trunk. The last word is coming, a frond at a time, and will not be done
    before dawn. There is a hollow at the foot of the tree, just your size, where the accused may wait. Or you could
    ask now, while it is soft on you.
  choices:
    - label: Wait for the word
      cost: [moves: -slight]
      text: >-
        You sleep in the deepest bed in the world. When you wake it is there by your face, still wet. It is not
        "innocent". As near as you can make out, it is the word that trees use for weather: something that passes
        through, and does not mean it.
      effects: [shelter: tonight, paranoia-all: +minor]
    - label: Ask the way instead
      text: >-
        It has you all by heart now, including what you want, and does not see the harm. A green line runs out from
        the foot of the verdict and away along the ground.
      effects: [clue: +major]
    - label: Ask what would acquit you
      text: >-
        The fronds stop. Nobody has ever asked. There is a stirring in the far aisles, as of precedents being got
        down.
      effects: [pact: offer]

- id: bare-aisle
  secret: One aisle is bare. The
  text: >-
    One aisle is bare. The bark is scored where the moss was torn off, and the scraps are still under the Forest's own
    nails. The thinking stops. Then every leaf, in a small voice, asks: what was it? What did I have here? It is going
    to believe you.
  choices:
    - label: "\"That you were loved.\""
      text: >-
        Oh, says the Forest. It goes very carefully over everything that has happened since, in the light of that. It
        does not ask why it would have torn out such a thing. You do, for a long time.
      effects: [enmity: -major, paranoia-all: -slight, scar: blooming]
    - label: "\"A debt to travellers.\""
      text: >-
        Of course. How dreadful. It falls over itself to show you where everything is. For ever after, it will be a
        forest that once forgot a debt, and it will look at all travellers with a hunted air.
      effects: [clue: +major, reveal: nearby, enmity: +slight]
    - label: "\"It was all your fault.\""
      text: >-
        Yes, it says. I thought that it might be. It takes its eyes off you and turns them inward, and all over the
        Deep, leaves begin to fall out of season. It is the easiest walking that you have ever had.
      effects: [hidden: today, moves: +minor, enmity: -minor, paranoia-all: -major]
    - label: Look at the scraps first
      check: wisdom
      text: >-
        There is a shred in a crack of the bark, no more than a taste. {name} puts it on the tongue, and has to sit
        down.
      effects: [next: torn-memory]
      fail:
        text: >-
          {name} says "Er". The Forest takes this in. It was Er. It will never be able to make anything of that, and
          it will never stop trying.
        effects: [enmity: +minor, paranoia-all: -slight]

- id: torn-memory
  text: >-
    A child, lost, who was not afraid of it. It had never had one before. It grew her berries and moved the paths so
    that she would stay a little longer, and a little longer, and it did not know about winter. The leaves are still
    waiting. What was it?
  binding: true
  choices:
    - label: Tell it the truth
      text: >-
        It hears you out. It does not tear it out again. One thread of green starts across the bare bark, and the
        Forest, which has remembered why people must be let go, shows you the way to the edge.
      effects: [enmity: -major, reveal: entrance, clue: +major, paranoia-all: -slight]
    - label: "\"She got home safely.\""
      text: >-
        Did she, says the Forest. Did she. Oh, I am glad. And the whole aisle comes up in wild strawberries, and you
        are kept warm all night, and nobody else will ever know.
      effects: [enmity: -major, shelter: tonight, rations: +minor, paranoia: -minor, scar: blooming]
    - label: "\"Nothing. It was nothing.\""
      text: >-
        That's all right, then, it says. It goes back to its thinking, and for once forgets to watch you. There is a
        very small shoe in the roots, and you put some leaves over it.
      effects: [hidden: today, enmity: -minor, scar: grave]
