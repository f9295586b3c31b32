- id: wolves-news
  title: Wolves at an elk
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [beast-highway, beast-path]
  text: >-
    The Wolves have opened an elk, and are going through the moss in its stomach a mouthful at a time. This is how they
    get the news. One of them stops chewing, and looks round at you.
  omen: An elk goes by at a flat run, with moss on its lips.
  reactions:
    hostile: They have got to the part about you.
    wary: It takes another mouthful, to be sure.
    friendly: It moves over, and leaves you the place by the liver.
  choices:
    - label: Say the elk is out of date
      when: [hostile, wary]
      check: intelligence
      text: >-
        {name} points out that moss takes days to finish a thought, and that people change. The Wolves sniff the elk. It
        is, they concede, not this week's.
      fail:
        text: They try a fresher bit. It is worse, and {name} is made to hear it from very close.
        effects: [hp: -minor, paranoia: -slight]
    - label: Kneel and eat with them
      when: [wary, friendly]
      cost: [paranoia: -slight]
      text: >-
        It is warm, and nobody has brought a knife. Somewhere in the third mouthful {name} knows which way to go, as one
        knows where an itch is.
      effects: [clue: +minor]
    - label: Ask if there is work
      when: [friendly]
      text: The eldest noses through to the back pages. As it happens, the Forest has been wanting something done.
      effects: [pact: offer]
    - label: Salt their meat
      when: [hostile, wary]
      needs: {item: salt}
      cost: [lose-item: salt]
      text: >-
        They have never had the news with salt. It puts everything in a kinder light, and they skip the rest of the part
        about you.
      effects: [enmity: -minor]
    - label: Drive them off the kill
      when: [hostile, wary]
      text: They lift their red faces, all together. Nobody has ever interrupted before.
      effects: [fight: them, rations: +minor]

- id: wolves-lesson
  title: A Wolf and her pupils
  faction: wolves
  creature: dire-wolf
  count: "1"
  settings: [beast-highway, beast-path]
  text: >-
    You are being stalked by cubs. You can see their ears, and one has stopped to scratch. Their mother sits in the
    middle of the way, as tall as a haycart, watching to see how they do.
  omen: A clump of fern sneezes, and is shushed.
  reactions:
    hostile: She has decided that they are ready for live prey.
    wary: She looks at you, then at the ferns, then very hard at you.
    friendly: She gives you the look that one grown-up gives another.
  choices:
    - label: Be ambushed, and die well
      check: wisdom
      text: >-
        {name} goes down under the whole litter, kicks twice and lies still. The cubs are beside themselves. Their
        mother steps over the body and drops something on it: one of them has lost a tooth.
      effects: [item: wolf-tooth]
      fail:
        text: >-
          {name} dies too soon, before anyone has pounced. The cubs look at their mother. She shows them how it should
          have gone.
        effects: [hp: -minor]
    - label: Let them chew your arm
      when: [hostile, wary]
      cost: [hp: -minor]
      text: >-
        They have teeth like carpet tacks, and each must have a turn. When the smallest has been lifted up for his, the
        class is dismissed.
    - label: Show them about downwind
      when: [friendly]
      text: >-
        {name} wets a finger and explains. Their mother has been saying the same for a month, but it is different from a
        stranger. She will mention you.
      effects: [standing: +slight]
    - label: Go for the mother
      when: [hostile, wary]
      text: She tells the cubs to watch closely.
      effects: [fight: them, standing: -slight]

- id: wolves-split-ash
  title: Wolves holding up a tree
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [beast-highway, destroyed-road]
  text: >-
    Lightning has split an ash to the waist. Wolves lean against either half to keep the wound shut, and from the state
    of the ground they have been leaning for days. Ivy lies ready. None of them can tie a knot.
  omen: Ahead, green wood creaks, and something grunts and takes the strain.
  reactions:
    hostile: Lightning is fire, and fire is your sort of thing. They get ready to let go.
    wary: They stare at your hands, and hate having to.
    friendly: One whines, and pushes the ivy towards you with a foot.
  choices:
    - label: Tie it up
      check: intelligence
      text: >-
        {name} takes three turns and a hitch. The Wolves step away one at a time, and it holds. They lie down where they
        are, and the ash drips on you, meaning it kindly.
      effects: [enmity: -minor]
      fail:
        text: >-
          It is a granny knot. Half the tree comes down, partly on {name}, and the Wolves are too busy grieving to bite.
        effects: [hp: -minor, enmity: +slight]
    - label: Take a turn at leaning
      cost: [moves: -slight]
      text: >-
        You put your shoulders where theirs were, and they sleep like dropped coats. Hours later they get up and take
        the weight again. One licks {name}'s ear in passing.
      effects: [standing: +slight]
    - label: Strike while they are busy
      when: [hostile, wary]
      text: They have to choose between you and the tree. You hear it go as they come.
      effects: [enmity: +minor, fight: them]
    - label: Bind it with silk
      needs: {item: silk-rope}
      cost: [lose-item: silk-rope]
      text: >-
        It goes round nine times and sticks to itself. The Wolves have no love for ettercaps, but they know good work,
        and they know what it cost you.
      effects: [enmity: -minor, standing: +slight]

- id: wolves-last-round
  title: A blind old Wolf
  faction: wolves
  creature: dire-wolf
  count: "1"
  settings: [beast-highway]
  text: >-
    A Wolf gone white all over is making her last round, and saying goodbye to each tree by name. She is blind, and has
    been one tree out since morning. The trees have not liked to say.
  omen: Someone has been along here touching every trunk with a wet nose.
  reactions:
    hostile: She does not need eyes to know what you have done, and she would like to die usefully.
    wary: She stops in front of you, and waits to be told which tree you are.
    friendly: She calls you Old Hornbeam, and says you have not changed.
  choices:
    - label: Be a tree
      check: wisdom
      text: >-
        {name} stands and sways a little. She leans there, and talks about a summer two hundred years ago, and what she
        saw carried into the wood that year, and which way.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} swallows. Trees do not. She takes one slow bite, to see what kind of liar it is.
        effects: [hp: -minor]
    - label: Tell her she is one out
      when: [wary, friendly]
      text: >-
        She stands quite still. Then she turns round and goes all the way back, to do it properly. The trees would
        rather you had let it be; her family would not.
      effects: [standing: +slight, enmity: +slight]
    - label: Whisper her the names
      needs: {gifted: true}
      text: >-
        {name} walks at her shoulder, and gives her each name just before she needs it. She pretends not to hear. All
        down the road the boughs unclench.
      effects: [enmity: -minor]
    - label: Give her a last fight
      when: [hostile, wary]
      text: Her tail comes up. She looks ten years younger.
      effects: [fight: them]

- id: wolves-bath
  title: Wolves at a washing place
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [stream, beast-highway]
  text: >-
    Wolves stand round a cold pool, downwind of you, with their lips wrinkled. You smell of soap, iron and old smoke.
    They have been able to taste you for two days, and they have come to do something about it.
  omen: Downwind of you, something large retches politely.
  reactions:
    hostile: You are going in. They do not mind whether you come out.
    wary: One looks at you, and at the pool, and at you.
    friendly: They have saved you something to roll in afterwards.
  choices:
    - label: Get in
      cost: [hp: -slight]
      text: >-
        It is like being skinned. A paw holds {name} under for the count of a long breath, and then does behind the
        ears. You come out smelling of nothing but wet stone.
      effects: [enmity: -slight]
    - label: Roll in what they saved
      when: [friendly]
      cost: [paranoia: -slight]
      text: >-
        It used to be a badger. The Wolves sniff {name} over with real admiration, and then the rest of you must. For
        today, as far as the Forest can tell, you are a badger too.
      effects: [hidden: today]
    - label: Blame the baggage
      when: [hostile, wary]
      cost: [lose-item: any]
      text: >-
        {name} holds out the worst-smelling thing you own. It is carried off at the very tips of the teeth, and buried
        deep.
    - label: Refuse to be washed
      when: [hostile, wary]
      text: They have had cubs. They know what comes next.
      effects: [fight: them]

- id: wolves-roll-call
  title: The Wolves' roll call
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [night]
  text: >-
    The howling starts far off and comes round the wood in order, each voice saying who it is and that all is well. It
    reaches the thicket next to your camp. Then there is a gap, just your size.
  omen: Far away the Wolves are howling, one at a time, like people counting.
  reactions:
    hostile: The gap is very short, and feet are already moving in it.
    wary: The gap goes on. Somebody in the thicket coughs.
    friendly: A low voice in the thicket gives you the note.
  choices:
    - label: Howl
      check: wisdom
      text: >-
        {name} puts back their head and says, more or less, "Here, and frightened." The next voice takes it up and it
        goes on round. It is oddly good to have been counted.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} has said something about the speaker's mother. It is repeated, from hill to hill, in tones of
          disbelief.
        effects: [standing: -slight, paranoia-all: -slight]
    - label: Lie still and say nothing
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: They come and count you by hand, with a cold nose in each ear. It is done twice, because one of you moved.
    - label: Ask the thicket for terms
      when: [friendly]
      text: >-
        {name} speaks into the dark, in plain words. The question goes off from throat to throat towards the middle of
        the wood, and in time an answer comes back.
      effects: [pact: offer]
    - label: Answer for the trees
      needs: {gifted: true}
      text: >-
        {name} does not howl, but creaks, as one who belongs here. There is a respectful pause, and the count goes round
        you as it would round an oak.
      effects: [paranoia-all: +slight, enmity: -slight]
    - label: Answer with steel
      when: [hostile, wary]
      text: That is an answer too. It is passed along.
      effects: [fight: them]

- id: wolves-courier
  title: A Wolf with a message
  faction: wolves
  creature: dire-wolf
  count: "1"
  settings: [beast-highway, elf-road]
  text: >-
    A Wolf comes up the way at a dead run, with her cheeks full. She is carrying a thought from one side of the Forest
    to the other, and must not swallow. There is not room for both of you.
  omen: Something grey goes by on another path, too fast to have legs.
  reactions:
    hostile: She lowers her head and does not slow down.
    wary: She skids to a halt, and says something urgent through her nose.
    friendly: She stops, checks your smell against the message, and looks relieved.
  choices:
    - label: Dive for the brambles
      when: [hostile, wary]
      text: >-
        She goes through where you were. You spend some time afterwards getting out of the brambles, and then getting
        the brambles out.
      effects: [hp-all: -slight]
    - label: Make her laugh
      check: intelligence
      text: >-
        {name} does a magistrate sitting on a thistle. She holds out, and holds out, and gulps. Whatever the Forest was
        about to think of you, it has gone clean out of its head.
      effects: [enmity: -minor, standing: -slight]
      fail:
        text: She waits until {name} has quite finished, and then uses them as a step.
        effects: [hp: -minor]
    - label: Hold out your hands
      when: [friendly]
      text: >-
        She lets it fall into {name}'s palms, green and wet and still being thought. It is addressed to you, and it has
        conditions.
      effects: [pact: offer]
    - label: Stand your ground
      when: [hostile, wary]
      text: She tucks the message into one cheek.
      effects: [fight: them]

- id: wolves-heap
  title: Wolves in your blankets
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [night]
  text: >-
    You wake warm, for once, and unable to move your legs. Wolves have come in the night and lain down on you. It
    appears that this is where they always sleep. The ground is worn into hollows, now you think of it.
  omen: The hollows that you have bedded down in are lined with grey hair.
  reactions:
    hostile: The one on your chest is awake, and has been for some time.
    wary: An eye opens beside your own, and waits to see if you will make a fuss.
    friendly: One of them is dreaming, and runs a little against your ribs.
  choices:
    - label: Go back to sleep
      when: [wary, friendly]
      text: >-
        Nothing in the wood would dare to look at you here. You sleep as you have not since you were carried upstairs,
        and wake covered in fleas.
      effects: [paranoia-all: +minor, hp-all: -slight]
    - label: Show your throat
      when: [hostile]
      cost: [paranoia: -minor]
      text: >-
        {name} tips back their chin. The teeth close until they just meet the pulse, and stay there, counting it, until
        dawn.
    - label: Scratch behind an ear
      check: wisdom
      text: >-
        {name} finds the place. A hind leg begins to thump, in spite of its owner's rank. Neither of you will ever speak
        of this, but it will be remembered.
      effects: [standing: +slight]
      fail:
        text: That was not an ear.
        effects: [hp: -minor]
    - label: Show the milk tooth
      when: [hostile, wary]
      needs: {item: wolf-tooth}
      text: >-
        It is sniffed, and passed back along the heap, and somebody's aunt knows whose it was. You are family, of a
        sort. A chin comes down on your neck.
      effects: [paranoia-all: +minor]
    - label: Throw them off
      when: [hostile, wary]
      text: It is a great deal harder to start a fight from underneath.
      effects: [fight: them]

- id: wolves-eviction
  title: Wolves with a prisoner
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [beast-highway, road]
  text: >-
    The Wolves are taking a charcoal burner to the edge of the wood, by the seat of his breeches. He has been travelling
    like this since Tuesday. "It was only a small fire," he says, as he comes level.
  omen: Two grooves run along the ground, as of the toes of somebody's boots.
  reactions:
    hostile: They put him down. They have mouths to spare for more.
    wary: They pause to change carriers, and look you over for soot.
    friendly: They nod to you, which shakes him.
  choices:
    - label: Denounce him
      cost: [paranoia: -slight]
      text: >-
        {name} says that people like that spoil it for everyone. The Wolves are gratified. The man says nothing, and
        goes on looking at you for as long as the road is straight.
      effects: [enmity: -slight]
    - label: Plead for him
      check: intelligence
      text: >-
        {name} argues that he could be made to walk. The Wolves had not thought of it. Set on his feet, he presses his
        flask on you, and says he never wants to be warm again.
      effects: [item: brandy]
      fail:
        text: >-
          {name} says that everybody lights a fire now and then. There is a silence, in which this is noted.
        effects: [enmity: +minor]
    - label: Ask how to do better
      when: [friendly]
      text: It is so seldom that anyone asks. They put a foot on the prisoner, and tell you exactly what it would take.
      effects: [pact: offer]
    - label: Take him from them
      when: [hostile, wary]
      text: >-
        "Oh, don't," says the charcoal burner. "We were nearly there."
      effects: [fight: them, clue: +minor]

- id: wolves-burial
  title: Wolves digging
  faction: wolves
  creature: wolf
  count: 1d2+1
  settings: [beast-highway, root-path]
  text: >-
    The Wolves are digging beside the way, without hurry. The holes are long and narrow, and there is one for each of
    you. Next to every hole a seedling has been set down, with its roots in wet moss, ready to go in on top.
  omen: There is a row of young trees here, doing unusually well. One has a buckle in its bark.
  reactions:
    hostile: They have finished, and are sitting beside their work.
    wary: They have dug only halfway. It will depend.
    friendly: They look up, and seem sorry that you saw. It is only in case.
  choices:
    - label: Lie down in yours
      cost: [paranoia: -minor]
      text: >-
        It fits. {name} looks up at the leaves, and the long faces round the edge, and says that this would be fair.
        After a time they let you climb out. It was all that they wanted to hear.
      effects: [enmity: -minor]
    - label: Plant the seedlings now
      check: wisdom
      text: >-
        {name} fills each hole with leaf mould and a little hair, and firms the tree in. The Wolves consider it.
        Something of you is in the ground, and that will do to be going on with.
      effects: [enmity: -slight, standing: +slight]
      fail:
        text: >-
          {name} bruises a root. The nearest Wolf takes that hand in its mouth, and shows how it felt.
        effects: [hp: -minor, enmity: +slight]
    - label: Ask how to stay out
      when: [friendly]
      text: The eldest lies down with her forelegs over the edge of the longest hole, and tells you.
      effects: [pact: offer]
    - label: Let them try
      when: [hostile, wary]
      text: They come round the holes, so as not to spoil the edges.
      effects: [fight: them]
