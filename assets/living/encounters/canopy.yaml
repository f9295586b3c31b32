- id: canopy-eagle
  title: An eagle, shopping
  kind: beast
  creature: crag-eagle
  count: "1"
  settings: [canopy]
  text: >-
    The bough dips. An eagle has landed on it, as tall as a door, and is walking towards you with her hands behind her
    back. She lifts the edge of your pack with her beak, then you, a little, and puts you down to think.
  omen: A shadow goes over, and all the small birds remember appointments.
  reactions:
    hostile: She has carried heavier.
    wary: She is not sure that there is much on you, under the wool.
    friendly: She has eaten, and is only pricing things.
  choices:
    - label: Offer something easier
      cost: [rations: -minor]
      text: She takes the bag in one foot, and falls backwards off the tree with great dignity.
    - label: Be heavy
      when: [hostile, wary]
      check: wisdom
      text: >-
        {name} thinks of anvils, and of Sunday afternoons. She tugs twice and gives up, leaving a pellet by way of
        comment.
      effects: [item: owl-pellet]
      fail:
        text: "{name} comes up like a carrot, and has to be got back."
        effects: [fight: them]
    - label: Go limp and be carried
      when: [wary, friendly]
      text: She gets you a good way in before you prove to be alive, and drops you in disgust.
      effects: [hp-all: -slight, move: deeper]
    - label: Go for her legs
      when: [hostile]
      text: They are like gateposts, with knives on.
      effects: [fight: them]
    - label: Ask where she shops
      when: [friendly]
      text: >-
        She turns her head right round, by stages, stopping wherever there is something worth having. You take bearings.
      effects: [reveal: neighbours]

- id: canopy-geese
  title: Geese, not lost
  kind: beast
  count: 2d6
  settings: [canopy]
  text: >-
    A skein of geese has come down on the boughs, where geese should never be, and is sliding about. The leader says
    that he knows exactly where they are. Behind him, his wife is asking you with her eyes.
  omen: Honking passes overhead. A little later it passes again, the other way.
  reactions:
    hostile: He would like to know what you are looking at. He has begun to hiss.
    wary: He is merely resting the others.
    friendly: He wonders whether you, as a test, can point to the south.
  choices:
    - label: Let him think of it
      check: intelligence
      text: >-
        {name} remarks that only a fool would go that way, and he at once explains why it is right. His wife stays
        behind to tell you what they have been flying round.
      effects: [clue: +minor]
      fail:
        text: "{name} points. It is true what they say about a goose and a man's arm, or nearly."
        effects: [hp: -minor]
    - label: Side with the wife
      when: [wary, friendly]
      text: >-
        There is a short, frank exchange, and a new leader. Somebody has laid an egg in the excitement, and you are told
        to keep it.
      effects: [rations: +slight]
    - label: Give them the bough
      when: [hostile]
      text: You hang underneath by your fingers while they file over them, one flat foot at a time.
      effects: [hp-all: -slight]

- id: canopy-wolf
  title: A Wolf up a tree
  faction: wolves
  count: "1"
  settings: [canopy]
  text: >-
    A Wolf is lying along a branch with all four legs wrapped round it. It followed your scent up a leaning trunk, very
    fast, thinking only of its duty. It informs you that you are surrounded.
  omen: There are claw marks on the bark, going up. They get deeper and closer together.
  reactions:
    hostile: It will tear your throat out, if you would come a bit nearer.
    wary: It is keeping watch from here. It has been keeping watch since yesterday.
    friendly: It asks, in a low voice, whether any other Wolves can see.
  choices:
    - label: Lower it in a coat
      cost: [moves: -slight]
      text: >-
        It keeps its eyes shut all the way. From the ground it calls up that this never happened, and that it will not
        forget it.
      effects: [standing: +major, enmity: -slight]
    - label: Name your price
      check: intelligence
      text: >-
        {name} will show it where to put its feet, in return for what it is guarding. It tells you through its teeth.
      effects: [clue: +minor]
      fail:
        text: "{name} leans in to hear the answer. It was only stuck at the one end."
        effects: [hp: -minor]
    - label: Bounce the branch
      text: It makes a noise like a puppy. You will treasure this, and so will everything that saw.
      effects: [paranoia-all: +minor, enmity: +minor, standing: -slight]

- id: canopy-starlings
  title: Starlings, doing a face
  kind: uncanny
  count: "1"
  settings: [canopy]
  text: >-
    A great smoke of starlings rolls up off the trees, folds over, and has cheekbones. The face is an acre wide. Its
    lips move, and a moment afterwards come all the little voices, not quite together, asking what you want here.
  omen: Every starling in sight turns its head at once, and then pretends that it did not.
  reactions:
    hostile: The frown alone takes thousands of birds.
    wary: One eyebrow detaches, wheels round, and comes back higher.
    friendly: It attempts a smile. Some of the teeth are doves.
  choices:
    - label: Tell it the truth
      check: wisdom
      text: "{name} says it plainly. The face considers, and cannot help glancing at the place."
      effects: [clue: +minor, enmity: -slight]
      fail:
        text: >-
          {name} gets muddled. The face becomes {name}'s, getting muddled, and then shows how it will look in a few
          years, underground.
        effects: [paranoia: -major]
    - label: Ask what it wants
      when: [wary, friendly]
      text: It comes down until you can feel the draught of its lips.
      effects: [pact: offer]
    - label: Throw crumbs
      cost: [rations: -slight]
      text: The chin goes first. It tries to go on being terrible, but it is all over the branches, squabbling.
      effects: [paranoia-all: +slight]
    - label: Cover your head
      when: [hostile]
      text: It goes through you like a shovelful of gravel, and then again.
      effects: [hp-all: -slight]

- id: canopy-aeronaut
  title: An aeronaut, descending
  kind: traveller
  count: "1"
  settings: [canopy]
  text: >-
    A wicker basket comes bumping across the treetops under a wrinkled silk bag. A lady in goggles is throwing out a tea
    service. She has not touched the Forest yet, she calls, so it does not count, and she would like to keep it that
    way.
  omen: A sandbag comes down through the leaves, followed by a cello.
  reactions:
    hostile: She has a boathook, and takes you for the sort of thing that has been grabbing at her.
    wary: She asks you to stand back, unless you are lighter than air.
    friendly: She asks if you would care for anything, as it is all going anyway.
  choices:
    - label: Fend off the branches
      cost: [hp: -slight]
      text: >-
        They are reaching up all round, and {name} gets what was meant for the silk. She rises, and drops her survey
        over the side with a kiss.
      effects: [reveal: nearby, enmity: +slight]
    - label: Catch what she throws
      check: wisdom
      text: "{name} lets the mangle go by, and takes the hamper."
      effects: [rations: +minor, paranoia-all: +slight]
      fail:
        text: "{name} catches the mangle."
        effects: [hp: -minor]
    - label: Hitch her rope to a bough
      text: >-
        It is only a small knot. The leaves close over the basket, quite gently, and then over the silk. The tree pats
        {name} on the shoulder.
      effects: [enmity: -minor, paranoia-all: -minor]

- id: canopy-harpies
  title: Harpies, at home
  kind: uncanny
  creature: harpy
  count: 1d2+1
  settings: [canopy]
  text: >-
    You have put your hand on the edge of somebody's nest. They have the bodies of vultures and the faces of aunts. They
    were just saying that nobody ever calls, and look at the state of you, and is that what you are eating?
  omen: Something overhead says, "Well, I wouldn't have worn it."
  reactions:
    hostile: They have heard all about you, and are not angry, just hungry.
    wary: They suppose that you had better sit down, since you are here.
    friendly: You are too thin. One is already bringing something up for you.
  choices:
    - label: Sit through it
      cost: [paranoia: -minor]
      text: >-
        They go through {name}'s posture, prospects and friends. Then they start on the neighbours, and you learn who
        has what hidden where.
      effects: [clue: +minor]
    - label: Ask after their health
      check: intelligence
      text: >-
        Each is worse than the last, and will not be outdone. You leave during the feet, with something from the
        medicine shelf.
      effects: [item: heal-all]
      fail:
        text: "{name} says that they look well."
        effects: [fight: them]
    - label: Eat what you are given
      when: [friendly]
      text: It is warm. It is best not to go into it. You are tucked under a wing, and nothing in the wood would dare.
      effects: [shelter: tonight, paranoia: -slight]
    - label: Hand over your lunch
      when: [hostile, wary]
      cost: [rations: -minor]
      text: They eat it all, saying how nasty it is.

- id: canopy-cloud
  title: A cloud, caught by the wool
  kind: uncanny
  count: "1"
  settings: [canopy]
  text: >-
    A very young cloud has come down to graze, and got itself caught in a thorn top. It has pulled until it is nearly in
    two. High above, something the size of a county is going slowly black.
  omen: It rains on you, briefly, from the side.
  reactions:
    hostile: It has been teased before, and is crackling.
    wary: It shrinks from your hand, and wets the branch.
    friendly: It butts you damply, and goes through.
  choices:
    - label: Tease it free
      check: wisdom
      text: >-
        {name} does it wisp by wisp, making the noise that one makes to sheep. It bounds away upward. The rain that
        follows is warm, and the trees know whom to thank.
      effects: [enmity: -minor, hp-all: +slight]
      fail:
        text: "{name} pulls, and it bleats. The mother has only one way of expressing herself."
        effects: [hp: -major]
    - label: Shear it
      text: >-
        It comes off in cold armfuls, and packs down to nothing. What is left slips the thorns easily, and goes off thin
        and ashamed.
      effects: [item: cloud-fleece, enmity: +slight]
    - label: Get well under a bough
      text: You sit it out. The mother comes down for it herself, and for an hour there is no up, down or dry.
      effects: [moves: -slight]

- id: canopy-sloth
  title: Something slow, attacking
  kind: beast
  count: "1"
  settings: [canopy]
  text: >-
    What you took for a hammock of moss has a face. It hangs under the bough ahead, with one long arm drawn back and the
    claws spread. By the ivy on the elbow, it began the blow some time last spring, at somebody else.
  omen: A patch of moss has moved, you are nearly sure, since you started looking at it.
  reactions:
    hostile: It has decided that you will do. Its eyes are beginning to narrow.
    wary: It has noticed that the other person has gone, and is starting to wonder.
    friendly: It would like to turn the blow into a wave, if you can wait.
  choices:
    - label: Duck under the arm
      check: intelligence
      text: >-
        {name} works out where it will be, and goes there first. You pick a few things off its back in passing; it has
        quite a good garden.
      effects: [item: woundwort, rations: +slight]
      fail:
        text: >-
          It is slow, but it does not stop for anything. {name} is caught by the belt and pressed into the trunk, for
          hours.
        effects: [hp: -slight, moves: -slight]
    - label: Keep it company
      cost: [moves: -slight]
      text: You breathe when it breathes. Seen at this pace the trees are only fidgeting, and nothing is after anybody.
      effects: [paranoia-all: +minor]
    - label: Climb round the outside
      text: It is a long way down on that side. As you leave, it is beginning to say "Oi."
      effects: [paranoia: -slight]

- id: canopy-drovers
  title: Ants bringing down the herd
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [canopy]
  text: >-
    The bough ahead is solid with greenfly, fat as piglets, coming down from the high pasture with bells on. There is no
    room to pass. Behind the last of them something round, red and spotted is keeping pace, and the drovers have not
    seen it.
  omen: There is a sound of small bells, and everything is sticky.
  reactions:
    hostile: The lead drover lowers its jaws. Whatever is on the bough is going off it.
    wary: The drovers tap out that livestock has the right of way.
    friendly: A drover offers you a pull at the nearest one.
  choices:
    - label: Point out the ladybird
      check: intelligence
      text: >-
        {name} mimes spots, and then a house on fire. The drovers see it off, and milk the herd into everything that you
        have with a lid.
      effects: [standing: +slight, rations: +minor]
      fail:
        text: The mime is taken for a threat, and the herd stampedes, very softly, over {name}.
        effects: [hp: -slight, standing: -slight]
    - label: Hang beneath the bough
      text: It is a large herd. You are dripped on throughout, and your arms are longer afterwards.
      effects: [hp-all: -slight, rations: +slight]
    - label: Rustle a straggler
      text: It comes quietly, but the bell does not.
      effects: [standing: -slight, fight: them, rations: +major]

- id: canopy-squirrel
  title: A squirrel with an insult
  kind: beast
  count: "1"
  settings: [canopy]
  text: >-
    A red squirrel, grey with travel, collapses at your feet. It carries insults between the bird at the top of the wood
    and the worm at the bottom, and it has dropped one. It had got as far as "You overgrown".
  omen: Something small goes down the trunk at great speed, muttering so as not to forget.
  reactions:
    hostile: It blames you, and has a professional's vocabulary.
    wary: It doubts that you have the education.
    friendly: It has heard you talking when you bark your shins, and is an admirer.
  choices:
    - label: Supply the rest
      check: intelligence
      text: >-
        {name} offers a few words. The squirrel goes quite still, and says that it will mean war. In return it tells you
        what it passes on the way.
      effects: [reveal: neighbours, clue: +slight]
      fail:
        text: The squirrel says that it will pass that on, and who it was from.
        effects: [enmity: +slight, paranoia: -slight]
    - label: Suggest a compliment
      text: >-
        It is a disgusting idea, but there is nothing else to take. Some time later a tremor comes up the trunk,
        puzzled, and not displeased.
      effects: [enmity: -slight]
    - label: Send one to the Forest
      text: >-
        {name} has been composing it for days. The squirrel has to hear it twice, and sets off with its ears flat.
      effects: [paranoia: +major, enmity: +minor]

- id: canopy-hawking
  title: The Sidhe, hawking
  faction: sidhe
  creature: sidhe-knight
  count: 1d2
  settings: [canopy]
  text: >-
    They are riding over the tops of the leaves, which do not bend. A lady has a hooded thing on her wrist, with jesses
    on its ankles. It is a very small, very old bishop. She is looking about for something to fly him at.
  omen: A tiny bell goes by overhead, and some Latin.
  reactions:
    hostile: She thinks that you might give him a run, if you had a start.
    wary: She asks whether you are game, and it is not clear in which sense.
    friendly: She needs beaters, and pays in whatever she has on her.
  choices:
    - label: Beat the leaves for her
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        You put up a heron. He takes it at a great height, and converts it. The lady is delighted, and unhooks something
        from her bridle.
      effects: [item: silver-bell, standing: +slight]
    - label: Claim sanctuary
      check: intelligence
      text: >-
        {name} says the old form of words. The bishop's head comes round under the hood, and he will not fly. As they
        go, he croaks a blessing.
      effects: [paranoia-all: +minor]
      fail:
        text: "{name} gets the wrong feast day. He stoops out of nowhere, crozier first."
        effects: [hp: -minor, paranoia: -slight]
    - label: Slip his jesses
      text: >-
        He goes straight up, singing, and does not come down. The lady looks at her empty wrist, and then at her escort.
      effects: [paranoia-all: +minor, standing: -slight, fight: them]
    - label: Run for the thick leaves
      when: [hostile]
      text: You are hunted through several trees, and told afterwards that you were disappointing.
      effects: [hp-all: -slight]
