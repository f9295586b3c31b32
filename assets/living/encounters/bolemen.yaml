- id: bolemen-party
  title: Another expedition
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [road, destroyed-road]
  text: >-
    A party is coming the other way, in single file, at about a yard an hour. They have packs like yours. The one in
    front has a map, which has grown into his hands. "Nearly out," he creaks. They are heading straight in.
  omen: You find a camp just like your last one, down to the mistakes, under years of moss.
  reactions:
    hostile: They think that you are what has been following them.
    wary: They stop, over some minutes, and ask which way you have come.
    friendly: They are so glad to see somebody else who is all right.
  choices:
    - label: Say they are nearly out
      cost: [paranoia: -slight]
      text: >-
        {name} says that it is just past the next bend. The bark cracks round their mouths. They shuffle by, and each
        one thanks you.
      effects: [standing: +slight]
    - label: Read their map
      check: intelligence
      text: It is upside down, and has leaves. But they got there, once, and {name} can follow the thumbprints back.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} looks for a long time, and begins to see that they are right, and it is you who are going the wrong
          way.
        effects: [paranoia: -minor]
    - label: Turn them round
      when: [wary, friendly]
      text: >-
        You walk each one through a half circle, like a wardrobe. The last will not need what she was saving for the
        edge of the wood, she says. Not now they are so close.
      effects: [item: brandy, clock: -slight]
    - label: Give them the needle
      when: [hostile, friendly]
      needs: {item: homesick-needle}
      cost: [lose-item: homesick-needle]
      text: >-
        It swings, and they swing with it, groaning like a ship. They will be at the edge in thirty years. The leader
        breaks off the map for you, with a thumb.
      effects: [clue: +major, standing: +slight]
    - label: Push through them
      when: [hostile, wary]
      text: >-
        "I told you," one says to the others. "I told you there was something."
      effects: [fight: them]

- id: bolemen-tinder
  title: Bolemen making a fire
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [night]
  text: >-
    Bolemen have sat down in a ring beside your camp. They remember that a fire would make it all better. One has a
    flint, and is striking it, over and over, at the only dry kindling he can find. It is his other hand.
  omen: Somewhere near, a flint is being struck, slowly, all night.
  reactions:
    hostile: They have noticed that your blankets are drier.
    wary: They shuffle up, to leave a place for you.
    friendly: He holds out the flint. You were always better at it.
  choices:
    - label: Pretend it has caught
      check: wisdom
      text: >-
        {name} holds out both palms to nothing, and says "Ah, that's better." One by one they do the same. After a time
        you could swear that you feel it too.
      effects: [paranoia-all: +minor]
      fail:
        text: They look at the place, and then at {name}. "It's out," one whispers, and they all begin to scream.
        effects: [paranoia-all: -minor]
    - label: Light it for him
      when: [wary, friendly]
      cost: [enmity: +slight]
      text: >-
        He goes up like a broom. The others lean in, and sigh, and he says, quite clearly, "Oh, I remember. I'm Wat." He
        has time to tell you what he came here for, and where it is.
      effects: [clue: +minor, paranoia: -slight]
    - label: Show them your lantern
      needs: {light: true}
      text: They gather round it, and are no more trouble. In the morning they have put out small leaves on that side.
      effects: [standing: +slight]
    - label: Take the flint away
      when: [hostile, wary]
      text: It was the only thing he had.
      effects: [fight: them]

- id: bolemen-turning
  title: A woman who is nearly wood
  faction: bolemen
  creature: boleman
  count: "1"
  settings: [road, destroyed-road, beast-path]
  text: >-
    A woman sits on a milestone with her boots off. The bark has reached her collarbones. She is perfectly calm, and has
    been making a list of everything that is watching her, and has had to go on to a second sheet.
  omen: A pair of boots stands by the way, split from inside by roots.
  reactions:
    hostile: She looks up, and adds you to the list, and underlines it.
    wary: She asks you to stand where she can see you. And you. And the one behind you.
    friendly: She asks if you have a moment, as she does not think she has many.
  choices:
    - label: Talk about ordinary things
      check: wisdom
      text: >-
        {name} does the price of eggs, and a neighbour's gutter. The bark stops, and slips an inch. She puts on her
        boots, and says that she will walk behind you, if it's all the same.
      effects: [followers: +slight]
      fail:
        text: >-
          {name} starts on the weather, and she asks how you can tell, in here. It is a good question. It goes on being
          a good question.
        effects: [paranoia: -minor]
    - label: Read the list
      cost: [paranoia: -minor]
      text: >-
        It is accurate. It gives the position of everything within a mile that has eyes, and of several things that
        manage without.
      effects: [reveal: nearby]
    - label: Take a message home
      when: [friendly]
      text: >-
        She has it ready, and has crossed out the parts that would worry them. What is left is the most cheerful thing
        you ever read. When you look up, there is a hazel.
      effects: [item: letter-from-home]
    - label: Knock her down
      when: [hostile, wary]
      text: She gets up, creaking. She had you down for this.
      effects: [fight: them]

- id: bolemen-carter
  title: A carter and his mates
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [road, destroyed-road]
  text: >-
    A load lies all over the road, where it fell in your grandmother's time. The carters are still picking it up. Their
    fingers do not bend, so each thing drops again, and they say "Whoops," in a whisper, and look over their shoulders.
  omen: A cheese is lying in the road, with forty years of moss on it and fresh fingermarks.
  reactions:
    hostile: They have always known that someone would come to steal it.
    wary: They stand in front of it, with their arms out, like a hedge.
    friendly: >-
      "Late," one confides. "We'll catch it."
  choices:
    - label: Load the cart for them
      cost: [moves: -slight]
      text: >-
        You rope it down. They stand and look at it. Then they get between the shafts, and one comes back to give you
        something for your trouble, and drops it.
      effects: [item: heal-all, standing: +slight]
    - label: Sign for the delivery
      check: intelligence
      text: >-
        {name} finds the docket, and says that this is the address. The relief goes through them like a thaw. Most of it
        is mould by now, but salt keeps.
      effects: [item: salt]
      fail:
        text: >-
          {name} signs the wrong name. It is the name of one of them, and he had been hoping never to hear it again.
        effects: [paranoia-all: -minor]
    - label: Help yourselves
      when: [wary, friendly]
      text: >-
        You take the pick of it. They cannot turn quickly enough to stop you, and you hear them start to count it again,
        and come out wrong, and start again.
      effects: [item: red-thread, standing: -slight, paranoia: -slight]
    - label: Rob them outright
      when: [hostile, wary]
      text: They let fall what they are holding. Nobody says "Whoops."
      effects: [fight: them, item: salt]

- id: bolemen-supper
  title: A mother calling
  faction: bolemen
  creature: boleman
  count: "1"
  settings: [night]
  text: >-
    Someone is going through the trees with a wooden spoon, calling children in to supper. She stops at the edge of your
    camp. There is an apron grown into her. She counts you, and it comes out right.
  omen: Far off, a woman is calling two or three names, without much hope.
  reactions:
    hostile: You have been out for thirty years, and you are going to get such a hiding.
    wary: She asks what time you call this.
    friendly: She has kept it warm. It is a bowl of leaves.
  choices:
    - label: Say sorry, Mam
      check: wisdom
      text: >-
        {name} gets the sulk just right. She goes round and does everyone's blanket, too tight, and stands over you till
        morning with the spoon, daring anything to come.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} says it too nicely. Hers never would. She looks from face to face, and you watch her lose them all over
          again.
        effects: [paranoia-all: -minor]
    - label: Eat it all up
      when: [wary, friendly]
      cost: [hp: -slight]
      text: >-
        It is mostly beech. She watches every mouthful down, and then, because you have been good, feels in her apron
        for what she used to get them off to sleep with.
      effects: [item: lullaby]
    - label: Take your hiding
      when: [hostile]
      cost: [hp: -minor]
      text: >-
        It is a big spoon, and she has an arm like a bough. Afterwards she cries sap on {name}'s head, and goes off to
        see to the dishes.
    - label: Read her a letter
      when: [hostile, wary]
      needs: {item: letter-from-home}
      cost: [lose-item: letter-from-home]
      text: >-
        {name} reads it as if it were from them. They are well, and have a cow. She has it over again, and puts it in
        her apron, and for the first time goes home.
      effects: [standing: +slight, paranoia-all: +minor]
    - label: Drive her away
      when: [hostile, wary]
      text: >-
        "Don't you raise your hand to me," she says.
      effects: [fight: them, paranoia: -slight]

- id: bolemen-raft
  title: Bolemen afloat
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [stream]
  text: >-
    Logs have jammed at a bend, and are talking in low voices. They worked out that all streams leave the wood, and that
    they would float. It was a good plan. They have been stuck on this one rock since the year before last.
  omen: A log goes by, face up, with its fingers crossed.
  reactions:
    hostile: You are going to tell on them. Wet arms are coming up over the bank.
    wary: They go quiet, and try to look like timber.
    friendly: >-
      "Psst," says one. "Give us a shove."
  choices:
    - label: Find the key log
      check: intelligence
      text: >-
        It is a stout man named Perkin. {name} turns him a little, and the whole lot goes off with a rumble and a
        muffled cheer. They call back the way to the edge, in case you should want it.
      effects: [reveal: entrance, standing: +slight]
      fail:
        text: It was not that one. The jam shifts, closes on {name}'s leg, and settles down for another year.
        effects: [hp: -minor]
    - label: Ride them downstream
      when: [friendly]
      text: >-
        You push off and jump on. They are proud to be of use, and apologise for rolling. At the next rock they stick
        again, and you have not the heart to say anything.
      effects: [move: outward]
    - label: Swear to tell nobody
      when: [hostile, wary]
      cost: [paranoia: -slight]
      text: >-
        They make {name} swear it in a whisper, facing away from the trees. All the rest of the day, the trees seem to
        be waiting for you to say something.
    - label: Break up the jam
      when: [hostile, wary]
      text: They come ashore streaming, with weed in their teeth.
      effects: [fight: them]

- id: bolemen-hiders
  title: Bolemen under the path
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [root-path]
  text: >-
    There are faces between the roots, packed close, like eggs. They have found the one place where the Forest cannot
    see them, and have been lying in it ever since. You are standing on the lid and letting the light in.
  omen: The roots underfoot say "Shh."
  reactions:
    hostile: You have seen where they are. Hands are coming up, to bring you in too.
    wary: >-
      "Go away," they breathe. "Act naturally."
    friendly: >-
      "There's room," they whisper. "If everyone breathes out."
  choices:
    - label: Get in with them
      when: [wary, friendly]
      cost: [paranoia-all: -slight]
      text: >-
        It is true. For the first time, nothing is looking at you. It is so lovely that you only notice the rootlets
        when they reach your ears, and you climb out with the blindness still on you.
      effects: [hidden: today]
    - label: Stroll on, whistling
      check: wisdom
      text: >-
        {name} remarks loudly that there is nobody here, and what a shame. A twig pokes up behind you with a present on
        the end, for being so good at it.
      effects: [item: fern-seed]
      fail:
        text: >-
          {name} cannot help one glance down. Every tree for fifty yards leans in to see what at. The wailing follows
          you a long way.
        effects: [standing: -slight, paranoia: -slight]
    - label: Betray them to the trees
      text: >-
        {name} stamps twice and points. The roots draw back like lips. The Forest is obliged to you, and you will be
        thinking about the sound for some time.
      effects: [enmity: -minor, standing: -slight, paranoia-all: -slight]
    - label: Stamp on the hands
      when: [hostile, wary]
      text: They come up all together, blinking.
      effects: [fight: them]

- id: bolemen-signpost
  title: Bolemen being helpful
  faction: bolemen
  creature: boleman
  count: 1d2+2
  settings: [destroyed-road, road]
  text: >-
    Bolemen stand at a fork with their arms out, and have been taken for a signpost so long that someone has painted
    miles on them. Each points away from what frightened him most. No two agree, but there is one way that nobody's back
    is turned to.
  omen: Someone has carved NOT THAT WAY on a tree, from the inside.
  reactions:
    hostile: They have closed across the road. It is for your own good.
    wary: The arms swing slowly round, until some are pointing away from you.
    friendly: They are longing to be asked.
  choices:
    - label: Work out what they fled
      check: intelligence
      text: >-
        {name} sights back along each arm in turn, and makes a small, horrible map. They are gratified to be taken
        seriously, and let you by.
      effects: [reveal: neighbours]
      fail:
        text: >-
          {name} stands where all the lines cross, to think, and then realises what that means.
        effects: [paranoia: -minor]
    - label: Go where they push you
      when: [hostile, wary]
      text: >-
        They pass you from arm to arm, whispering "There, there," and let go of you somewhere that none of them has any
        feelings about.
      effects: [move: neighbour]
    - label: Ask what they came for
      when: [friendly]
      text: >-
        There is a long, rustling pause. Then one arm, which has not moved in years, comes round with a crack and points
        towards something.
      effects: [clue: +minor]
    - label: Chop down the signpost
      when: [hostile, wary]
      text: The arms all come round to point at you.
      effects: [fight: them]
