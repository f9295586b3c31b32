- id: rootways-mole
  title: A mole, coming through
  kind: beast
  creature: great-mole
  count: "1"
  settings: [rootways]
  text: >-
    The tunnel ahead is filled exactly by a nose. It is pink, and has fingers. Behind it, somebody who dug this passage
    and has never met anything in it but dinner is waiting for you to explain what kind of worm you are.
  omen: All the worms are leaving the wall, on the same side.
  reactions:
    hostile: It bites the heads off, so that they keep.
    wary: It has had a bad worm before, with buckles.
    friendly: It is lonely, and it is the time of year.
  choices:
    - label: Be a stone
      check: wisdom
      text: >-
        The nose goes all over {name}, and up a sleeve. Then it digs round you, and leaves a fine new tunnel going your
        way.
      effects: [moves: +slight]
      fail:
        text: Stones are not ticklish.
        effects: [fight: them]
    - label: Back out the way you came
      text: It follows at your own pace, breathing on your knees, all the way to the last wide place.
      effects: [moves: -slight]
    - label: Scratch behind the nose
      when: [wary, friendly]
      text: >-
        It goes flat with pleasure. You are taken to see the larder, where the worms are, and what they had in their
        pockets.
      effects: [item: glow-worms, paranoia: -slight]
    - label: Hit the nose
      when: [hostile]
      text: There is no missing it.
      effects: [fight: them]

- id: rootways-feeler
  title: A root, feeling for you
  kind: uncanny
  count: "1"
  settings: [rootways]
  text: >-
    Something is patting its way along the floor. It is white, and as thick as a leg, and has hairs. It finds a place
    where you trod, and dwells on it. The Forest cannot see down here, so it has put an arm down the back of the chair.
  omen: A little earth trickles from the roof, then a little more, further along.
  reactions:
    hostile: It is snatching, and has already crushed a stone that was your shape.
    wary: It goes slowly, and keeps doubling back.
    friendly: It is only tapping about, like somebody who wakes and finds the bed empty.
  choices:
    - label: Keep just ahead of it
      check: wisdom
      text: >-
        {name} lifts one foot, then the other, like a slow dance. It finds nothing, and goes up to report that you must
        be dead.
      effects: [enmity: -minor]
      fail:
        text: It closes round {name}'s ankle, and gives two small, knowing squeezes.
        effects: [paranoia: -minor, enmity: +slight]
    - label: Give it something to find
      cost: [lose-item: any]
      text: It feels the thing all over, smells you on it, and bears it away in triumph.
      effects: [enmity: -slight, paranoia-all: +slight]
    - label: Take its hand
      when: [wary, friendly]
      text: It starts. Then it turns {name}'s palm upward, and begins to write.
      effects: [pact: offer]
    - label: Stamp on it
      text: It whips away up the tunnel. Far overhead, a great many birds go up.
      effects: [paranoia-all: +slight, enmity: +minor]

- id: rootways-eye-buyers
  title: Pale folk, curious
  kind: uncanny
  creature: pale-folk
  count: 1d3+1
  settings: [rootways]
  text: >-
    Cool fingers are going over your face. They stop at the eyes, and there is a murmur of concern. Somebody explains
    that you have two wet blisters, and that these are known to cause fear, and wandering. It is quite a simple
    operation.
  omen: There is a click of the tongue, and you feel that you have been looked at with it.
  reactions:
    hostile: They are sure that you will thank them. One has brought the spoon.
    wary: They would like to know what you think that the things are for.
    friendly: They will not press you, but they know some exercises.
  choices:
    - label: Explain seeing
      check: intelligence
      text: >-
        {name} says that it is like touching, but rude. They think it a sad gift, and teach you the tunnels by their
        echoes, as one would a child.
      effects: [reveal: nearby]
      fail:
        text: "{name} tries to describe blue. They agree that it has reached the brain."
        effects: [fight: them]
    - label: Try the exercises
      when: [wary, friendly]
      text: >-
        You shut your eyes, which makes no difference, and stop straining them, which does. The dark goes back to being
        just where you are.
      effects: [paranoia-all: +minor]
    - label: Give them two onions
      cost: [rations: -slight]
      text: "{name} cries out, and hands them over. Everyone says how brave you have been."
    - label: Knock away the spoon
      when: [hostile]
      text: Patients are often like this, they say, closing in.
      effects: [fight: them]

- id: rootways-escaper
  title: A prisoner, escaping
  kind: traveller
  count: "1"
  settings: [rootways]
  text: >-
    A bit of the wall falls in, and a spoon comes through, followed by a beard. He asks if he is past the moat. He was
    given a month for poaching, a long time ago and in another kingdom, and he is not going to serve it.
  omen: Somewhere in the clay there is a small, steady scraping, and a pause whenever you stop.
  reactions:
    hostile: He takes you for warders, and has had years to sharpen the spoon.
    wary: He wants to know what you are in for.
    friendly: He says that there is room for more, if you can carry earth in your trousers.
  choices:
    - label: Say he is nearly there
      check: wisdom
      text: >-
        {name} says that it is just a bit further. He knew it. He tells you about a queer thing that he dug under, a
        while back, and goes into the other wall.
      effects: [clue: +minor]
      fail:
        text: "{name} hesitates. \"That is what a warder would say,\" he says, and strikes."
        effects: [hp: -minor]
    - label: Ask the way he came
      text: He can give it to you by the spoonful, right back to the edge of the trees.
      effects: [reveal: entrance]
    - label: Tell him he is free
      when: [wary, friendly]
      text: >-
        He asks what he should do now. Nobody knows. After a while he falls in behind you, keeping close to the wall.
      effects: [followers: +slight, paranoia: -slight]

- id: rootways-rat-king
  title: A king of rats
  kind: beast
  creature: knotted-rat
  count: 1d3+3
  settings: [rootways]
  text: >-
    It comes down the passage like a wheel on its side: a ring of rats, with their tails in one knot. It says "We" and
    means it. On top of the knot rides a thimble. It has been trying for some years to agree on a direction.
  omen: There is a scurrying that goes round and round, and the sound of a vote.
  reactions:
    hostile: The motion to eat you has been carried, with abstentions.
    wary: It is split, and you are invited to address the house.
    friendly: The half that is facing you is gracious.
  choices:
    - label: Divide the house
      check: intelligence
      text: >-
        {name} asks which of them is wearing the thimble. In the debate that follows, everything that they know is
        leaked.
      effects: [clue: +minor]
      fail:
        text: "{name} unites them as never before."
        effects: [fight: them]
    - label: Pay tribute
      cost: [rations: -slight]
      text: You put it down on one side. The king revolves about it, faster and faster, and you step past.
    - label: Undo the knot
      cost: [hp: -minor]
      text: >-
        It takes a long time, and they all bite. Then there are just some rats, each alone with its opinion. They leave
        you the royal treasure.
      effects: [item: salt, paranoia-all: +slight]

- id: rootways-false-stars
  title: A fine night, underground
  kind: beast
  creature: star-angler
  count: "1"
  settings: [rootways]
  text: >-
    You come round a bend, and there are the stars. You had not known how much you missed them. They are thick and blue
    and steady, and you stand with your head back, looking for one that you know. There is not one. Some are getting
    lower.
  omen: There is a blue gleam ahead, and a thread of something sticky across your mouth.
  reactions:
    hostile: A whole constellation is letting itself down behind you.
    wary: They twinkle, a little too hard.
    friendly: It has fed. A bat is going slowly up into the heavens.
  choices:
    - label: Crawl under the threads
      check: wisdom
      text: "{name} leads on hands and knees, never once looking up, and pockets a few fallen stars on the way."
      effects: [item: glow-worms]
      fail:
        text: "{name} has one last look, and is lifted gently off the floor."
        effects: [fight: them]
    - label: Lie down and gaze
      when: [wary, friendly]
      text: You know what it is. It is still beautiful. You name a few, and leave when they start to drool.
      effects: [paranoia-all: +minor, hp: -slight]
    - label: Outshine it
      needs: {light: true}
      text: In the light it is a low, dirty roof with a grub on it. The grub puts itself out, ashamed.
      effects: [paranoia-all: -slight, item: silk-rope]
    - label: Run for it
      text: You tear through the Milky Way, and it takes some of your hair.
      effects: [hp-all: -slight]

- id: rootways-ghouls
  title: Ghouls, in no hurry
  kind: uncanny
  creature: ghoul
  count: 1d2+1
  settings: [rootways]
  text: >-
    Some thin people have fallen in beside you, with napkins. They would not dream of touching you as you are. They only
    ask where you were thinking of going, and whether you would mind leaving a note of it.
  omen: Somebody behind you sniffs, and says, "Not yet."
  reactions:
    hostile: It has been a lean year, and one of them is arguing that you are as good as.
    wary: One of them pinches your arm, and writes something down.
    friendly: They think it only fair to tell you that you smell years off.
  choices:
    - label: Sell them the remains
      cost: [paranoia: -minor]
      text: >-
        {name} signs, for collection at a later date. They pay in advance, from the pockets of a previous client, and
        call {name} "our friend" in a way that lingers.
      effects: [item: dowsing-rod, rations: +slight]
    - label: Ask where not to die
      check: intelligence
      text: They are only too glad to list the awkward spots, and the one that everybody makes for.
      effects: [reveal: neighbours, clue: +slight]
      fail:
        text: They recommend a route. {name} is some way along it, and bleeding, before wondering why.
        effects: [hp: -minor]
    - label: Ask how many years
      when: [friendly]
      text: They confer, and have another sniff. It is in a bed, they say with distaste, and there are grandchildren.
      effects: [paranoia: +major]
    - label: Show them how alive
      when: [hostile, wary]
      text: They sigh, and tuck in the napkins.
      effects: [fight: them]

- id: rootways-spring
  title: A lady on her way up
  kind: uncanny
  count: "1"
  settings: [rootways]
  text: >-
    Somebody is sitting on a trunk in the passage, with one shoe off. The clay round her has come up in crocuses, dead
    white. She spends half the year with her husband and half with her mother, and this, she says, is the only bit that
    she likes.
  omen: There is a smell of primroses, and of somebody having a quiet smoke.
  reactions:
    hostile: If either of them sent you, she will turn you into mint.
    wary: She asks you not to say that you have seen her.
    friendly: She moves up, and offers you some of a pomegranate.
  choices:
    - label: Sit and say nothing
      check: wisdom
      text: >-
        {name} manages it for a full quarter of an hour. She says that it is the best talk she has had in ages. Your
        cuts have closed, and smell of rain.
      effects: [hp-all: +minor, paranoia-all: +slight]
      fail:
        text: "{name} asks which of them she prefers. Nettles come up, through everything."
        effects: [hp-all: -slight, paranoia: -slight]
    - label: Carry her trunk
      cost: [moves: -slight]
      text: >-
        It is full of bees, asleep. At the foot of the shaft she says that she will put in a word with the trees, who
        will do anything for her.
      effects: [enmity: -minor]
    - label: Have a few pips
      when: [wary, friendly]
      text: >-
        They are wonderfully filling. She asks how many {name} swallowed, and says, "Oh, well, that's only weekends."
      effects: [rations: +minor, paranoia: -minor]

- id: rootways-olm
  title: A dragon, left in the dark
  kind: beast
  count: "1"
  settings: [rootways]
  text: >-
    It is lying in a puddle: white, eyeless, as long as a street and as thin as your wrist. It came down here to guard
    something, and has been economising. It draws itself up, and breathes on you. The breath is slightly warm.
  omen: You step over the same cold, soft rope for the third time.
  reactions:
    hostile: It says that you may well tremble.
    wary: It asks whether you are a hero. It has been expecting one.
    friendly: It asks if they still talk about it, up there.
  choices:
    - label: Tremble
      check: wisdom
      text: >-
        {name} begs for mercy, and cries out at the heat. It is so happy that it spares you, and shows you the hoard,
        and insists that you take it.
      effects: [item: golden-acorn]
      fail:
        text: >-
          {name} overacts. "You needn't be kind," it says, and puts its head back in the puddle. You feel dreadful.
        effects: [paranoia-all: -slight]
    - label: Leave a sacrifice
      cost: [rations: -slight]
      text: >-
        You say that the biscuit is a princess. It will last for years. The dragon tells you where its tail is, and
        everything that it passes on the way there.
      effects: [reveal: nearby]
    - label: Step over it
      text: It takes several goes, as it loops about. One of the loops still has a tooth.
      effects: [hp: -slight]

- id: rootways-last-in-line
  title: Whoever is holding your hand
  kind: uncanny
  creature: fetch
  count: "1"
  settings: [rootways]
  text: >-
    It is easier in the dark if you hold on to somebody, and you have been doing so for a good while. It is a small,
    dry, trusting hand. It comes to you gradually that it is on the side where the wall is.
  omen: Your footsteps have an echo, which stumbles when you do not.
  reactions:
    hostile: It has felt you notice, and the grip is changing.
    wary: It has gone very still, and so have you.
    friendly: It swings your arm a little.
  choices:
    - label: Keep walking, and chat
      check: wisdom
      text: >-
        {name} talks about nothing in a level voice. It steers you round a hole that you would never have found in time,
        and at the next turning it points, and lets go.
      effects: [clue: +minor]
      fail:
        text: "{name}'s voice cracks. It is so sorry. It strokes {name}'s face, with the other hands."
        effects: [paranoia: -major]
    - label: Put food in it
      cost: [rations: -slight]
      text: It has to let go to eat. You hear it behind you, being careful with the crumbs.
    - label: See it home
      when: [friendly]
      cost: [moves: -slight]
      text: >-
        Home is a crack too thin for a knife. Something larger reaches out of it, and shakes {name}'s hand, and leaves a
        present there.
      effects: [item: snail-house]
    - label: Pull
      when: [hostile, wary]
      text: A great deal more comes out of the wall than you were ready for.
      effects: [fight: them]

- id: rootways-elf-post
  title: Elves, shouting
  faction: elves
  creature: elf-archer
  count: 1d3+1
  settings: [rootways]
  text: >-
    You hear them a long way off. They are stamping. They have come down for the one week in the year when nothing can
    overhear, and are bellowing remarks about the weather. None of them has any idea how loud a voice should be.
  omen: A long way down the tunnel, somebody is slamming a door over and over, for pleasure.
  reactions:
    hostile: They roar that you have been followed, and that you have ruined the holiday.
    wary: They ask, at the tops of their voices, whether you can keep a secret.
    friendly: They have a drum, and you must have a go.
  choices:
    - label: Have a good yell
      when: [wary, friendly]
      text: You had not known how long you had been whispering. It brings down some of the roof, and nobody minds.
      effects: [paranoia-all: +minor, hp: -slight]
    - label: Listen from the corner
      check: intelligence
      text: >-
        They are shouting all the things that they may never say at home. {name} sorts the directions from the
        declarations of love.
      effects: [clue: +minor]
      fail:
        text: "{name} hears where the village is, and is found hearing it."
        effects: [standing: -slight, hp: -slight]
    - label: Cover your tracks for them
      cost: [moves: -slight]
      text: You go back and sweep, and nip off a rootlet that had its ear out. They thank you until your nose bleeds.
      effects: [standing: +slight]
    - label: Say "Shh"
      when: [hostile]
      text: It is the one thing that they came here not to hear.
      effects: [fight: them]
