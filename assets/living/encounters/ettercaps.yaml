- id: ettercaps-puppet
  title: A very friendly pedlar
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [road, destroyed-road]
  text: >-
    A pedlar waves to you from the roadside. "Good day, fellow humans," he says, a little after his jaw moves. His feet
    do not quite reach the ground. Overhead, somebody hisses that it is their turn to do the arm.
  omen: Someone ahead is practising "Good day", in several voices.
  reactions:
    hostile: >-
      "Come and stand just here," says the pedlar, and both his arms fall to his sides.
    wary: >-
      "I have legs and a wife," the pedlar adds. There is an anxious silence above.
    friendly: It is not even a trap today. They just want to know if he is any good.
  choices:
    - label: Give notes on the acting
      check: intelligence
      text: >-
        {name} suggests blinking, and less about the legs. They try it, and it is horribly better. A fee is lowered on a
        thread. You try not to think about the next people along.
      effects: [item: silk-rope, clock: +slight]
      fail:
        text: >-
          {name} says that the voice is unconvincing. That is the one part they were proud of, and the pedlar is swung
          like a flail.
        effects: [hp: -minor]
    - label: Shake his hand
      when: [wary, friendly]
      text: >-
        It is like a glove full of pegs, and it sticks. {name} gets free at the cost of some skin, to wild applause from
        the branches.
      effects: [hp: -slight, standing: +slight]
    - label: Buy him
      cost: [rations: -minor]
      text: >-
        They let him go for the price of a dinner, and you put him under the leaves. His pack has one thing left in it.
      effects: [item: letter-from-home, paranoia-all: +slight]
    - label: Cut the strings
      when: [hostile, wary]
      text: The pedlar sits down. The cast descends.
      effects: [fight: them, item: letter-from-home]

- id: ettercaps-first-trap
  title: A child's first trap
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [beast-path, elf-road]
  text: >-
    A noose lies in the path, as thick as a ship's cable, with a blackberry in it. A very small ettercap is hiding
    behind a very thin tree. Further back its parents are holding hands, all eight of them.
  omen: You step over a tiny snare, and a tiny voice says a bad word.
  reactions:
    hostile: The parents' own work is all round you, in case the child should be disappointed.
    wary: The parents point at the noose, and mouth "please".
    friendly: The child has its eyes shut, so that you will not see it.
  choices:
    - label: Step in it
      cost: [hp: -slight]
      text: >-
        {name} says "Oh, a blackberry," and is hauled four inches into the air, with help. The child is sick with joy.
        You are let go on the understanding that you got away.
      effects: [standing: +slight]
    - label: Spot the real trap
      check: wisdom
      text: >-
        It is where anyone would put their foot who was stepping round the first. {name} lifts it on a stick, bows to
        the parents, and winds it up to keep.
      effects: [item: silk-rope]
      fail:
        text: >-
          {name} steps round the noose with a smile, and is thirty feet up by the time it fades. The branch breaks
          eventually.
        effects: [hp: -minor, paranoia: -slight]
    - label: Teach it a better hitch
      when: [friendly]
      text: >-
        The small fingers get it at the second try. The parents, damp-eyed, tell you which ways to avoid this week, and
        where each comes out.
      effects: [reveal: neighbours, clock: +slight]
    - label: Go for the parents
      when: [hostile, wary]
      text: >-
        "Not in front of the child," says one, and covers its eyes with a spare hand.
      effects: [fight: them]

- id: ettercaps-tailors
  title: Ettercap tailors
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [night]
  text: >-
    You wake to find a tape round your chest. Ettercaps hang over the camp with their mouths full of pins, murmuring
    figures. The garment is already done to the knees. It is beautifully warm, and has no armholes.
  omen: In the morning there will be a chalk mark on your shoulder. You feel it being made.
  reactions:
    hostile: >-
      "Sir will find it eases," says one, "when sir stops breathing."
    wary: >-
      "Only a fitting," they whisper. "No obligation."
    friendly: They are between orders, and would run you up something for the practice.
  choices:
    - label: Find fault with the cut
      check: intelligence
      text: >-
        {name} observes that nobody is being eaten in grey this year. They are stricken. They unpick the lot, and go off
        to find out what people are wearing.
      fail:
        text: >-
          {name} calls the seams weak, and is invited to test them. It takes until nearly dawn, and some skin.
        effects: [hp: -slight, paranoia: -minor]
    - label: Order it with armholes
      when: [friendly]
      text: >-
        They think it will spoil the line, but the customer is always right. You sleep in silk, and your scrapes have
        knitted to it by morning.
      effects: [hp-all: +minor]
    - label: Pay for the cloth
      when: [hostile, wary]
      cost: [lose-item: any]
      text: They take it in settlement, bite off the thread, and say that they will keep your measurements.
    - label: Name your usual tailor
      when: [hostile, wary]
      needs: {standing: 1}
      text: >-
        Oh, if you are one of Madam's. They had no idea. They take it off you with little bows, and press your own
        things while they are about it.
      effects: [paranoia-all: +slight]
    - label: Burst the seams
      when: [hostile, wary]
      text: There is a scream of real pain, though you have not touched anyone yet.
      effects: [fight: them]

- id: ettercaps-angler
  title: Ettercaps fishing
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [stream]
  text: >-
    A hot meat pie is hanging over the stream at the height of your mouth. The line goes up to a bough, where ettercaps
    sit with a basket and a flask. One is showing the other, with its arms, the size of a bishop that got away.
  omen: A bun goes by overhead, is drawn back, and goes by again.
  reactions:
    hostile: They have had nothing all day, and one is reaching for the gaff.
    wary: They keep very still, and give the pie a twitch.
    friendly: You are under the size limit. They lift the flask to you.
  choices:
    - label: Nibble round the hook
      check: wisdom
      text: >-
        {name} takes the crust off in one piece, and then the filling, and hangs a wet log on the barb. You leave them
        playing it, and shouting advice.
      effects: [rations: +minor]
      fail:
        text: The hook is in the crust. {name} is landed, held up for the other to admire, and thrown back.
        effects: [hp: -minor, paranoia: -slight]
    - label: Ask about the bishop
      when: [friendly]
      text: >-
        It takes a while, and he gets bigger. But he was after the same thing as you, and they saw which way he swam.
      effects: [clue: +minor]
    - label: Wade by under the bank
      when: [hostile, wary]
      text: You go by up to your chins, among the leeches. Overhead, someone says that it is too bright for them today.
      effects: [hp-all: -slight]
    - label: Hook on a wasps' nest
      needs: {item: wasp-nest}
      cost: [lose-item: wasp-nest]
      text: >-
        {name} loosens the cork and gives two tugs. They reel in with a will. Presently the basket comes down, and the
        flask, and some way off the anglers.
      effects: [rations: +minor, item: brandy]
    - label: Pull them in
      when: [hostile, wary]
      text: >-
        {name} takes the line in both hands. There is a cry of "It's a monster!" and a double splash.
      effects: [fight: them, rations: +slight]

- id: ettercaps-shearing
  title: Spiders loose from the fold
  faction: ettercaps
  creature: giant-spider
  count: 1d2+2
  settings: [beast-path, root-path]
  text: >-
    It is spinning day, and the flock has got out. Spiders the size of ewes come jostling along the path, tight with
    silk and bad-tempered with it. A long way behind, an ettercap with a crook is calling them by name.
  omen: Somebody far off is calling, "Buttercup! Buttercup, you horror!"
  reactions:
    hostile: The one with the bell has lowered her head.
    wary: They bunch up and stamp, which takes some time.
    friendly: One leans on your leg. She badly needs to be wound.
  choices:
    - label: Head them off
      check: wisdom
      text: >-
        {name} spreads both arms and says "Get on, then," like someone who will not be argued with. They turn. The
        shepherd comes up, blowing, and says you have the gift.
      effects: [standing: +slight]
      fail:
        text: They go round {name} on both sides, and over. Buttercup gets one in as she passes.
        effects: [hp: -minor]
    - label: Wind her off on a stick
      when: [friendly]
      text: It comes and comes. Her eyes close, two by two. When it is done she skips away like a lamb, up a tree.
      effects: [item: silk-rope]
    - label: Wave a flame at them
      when: [hostile, wary]
      needs: {light: true}
      cost: [enmity: +slight]
      text: Every one of them is a bale of tinder, and knows it. The path clears.
    - label: Cull the flock
      when: [hostile, wary]
      text: The bell clanks, and they come on.
      effects: [fight: them, standing: -slight]

- id: ettercaps-inn
  title: The Traveller's Rest
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [root-path, destroyed-road]
  text: >-
    A round door stands open in the ground, with a mat. The sign says BEDS. The landlord and his wife wait on the step
    in aprons, with most of their arms behind their backs. In the visitors' book, nobody has filled in the second date.
  omen: >-
    A card is pinned to a root: GOOD BEDS, NO SCREAMING, FIRST LEFT.
  reactions:
    hostile: The mat, you notice, is very sticky, and you are on it.
    wary: >-
      "We're very quiet just now," says the wife. Her stomach rumbles.
    friendly: They are both enormously fat, and could not look at another guest.
  choices:
    - label: Take a room
      when: [friendly]
      text: >-
        You are shown to hammocks, and nobody so much as licks you. The other lodgers hang very quietly, and are no
        trouble.
      effects: [shelter: tonight]
    - label: Take a room
      when: [wary]
      text: >-
        The beds are so soft that you can hardly get out of them. You realise this just in time, and leave by the
        window, in strips.
      effects: [hp-all: -minor]
    - label: Say you are inspectors
      check: intelligence
      text: >-
        {name} runs a finger along the lintel and asks to see the larder. They turn grey. Something is slipped into your
        hand, and you agree to come back another year.
      effects: [item: poppy-milk]
      fail:
        text: >-
          They are delighted. They have had inspectors before, and found them very tender. {name} leaves a boot sole and
          some of the foot.
        effects: [hp: -minor]
    - label: Complain to the landlord
      when: [hostile, wary]
      text: The rest of the arms come out.
      effects: [fight: them, item: poppy-milk]

- id: ettercaps-own-web
  title: An ettercap, tied up
  faction: ettercaps
  creature: ettercap
  count: "1"
  settings: [elf-road, beast-path, destroyed-road]
  text: >-
    An ettercap hangs over the path with one knee behind its ear, in the finest snare you ever saw. It has invented a
    knot that tightens whatever you do. It has been here for three days, and is torn between thirst and pride.
  omen: Above the leaves, someone says, "No, wait, I have it," and then, "Ow."
  reactions:
    hostile: It has one hand free, and in that hand is the string to something over your head.
    wary: >-
      "I am resting," it says.
    friendly: >-
      "Look at the back," it whispers. "You can't see the best of it from there."
  choices:
    - label: Work out the knot
      check: intelligence
      text: >-
        It tightens whatever you do, so {name} gets the creature to do nothing, and it drops out like an egg. It kisses
        your feet, and tells you everything that has touched its threads this month.
      effects: [clue: +minor, standing: +slight]
      fail:
        text: >-
          {name} pulls the obvious end. There are now two of you in it, face to face, until the bough gives way.
        effects: [hp: -minor]
    - label: Admire it
      text: >-
        {name} walks all round, and calls it a masterpiece. The ettercap lets go of everything to take a bow. The knot
        tightens. You go by underneath, and hear it for some time.
      effects: [paranoia: -slight]
    - label: Give it a drink
      when: [wary, friendly]
      cost: [rations: -slight]
      text: >-
        It sucks the rag dry. It will not be cut down, thank you, but you may have what is in its pocket, if you can
        find where that has got to.
      effects: [item: red-thread]
    - label: Cut it down
      when: [hostile, wary]
      text: You have cut the knot. It comes at you weeping, with pins and needles.
      effects: [fight: them]

- id: ettercaps-listeners
  title: Ettercap eavesdroppers
  faction: ettercaps
  creature: ettercap
  count: "2"
  settings: [night]
  text: >-
    There is a thread tied to your toe. There is one on every toe in the camp, and they run up to where ettercaps sit
    with the ends in their ears. They have been following your dreams for some nights, and have favourites.
  omen: Something tugs your toe, twice, like someone trying a bell.
  reactions:
    hostile: Tonight's were dull. They are coming down to give you something to dream about.
    wary: >-
      "Go back to sleep," one hisses. "You had just got to the stairs."
    friendly: They are shy at meeting you in person.
  choices:
    - label: Tell them how it ends
      check: wisdom
      text: >-
        {name} makes up an ending, in which the thing on the stairs only wanted its ball back. There is sniffling
        overhead. It is a good ending, and you all find that you believe it.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} tries, and one of them says, "No, that's not what it wants," and tells you.
        effects: [paranoia: -minor]
    - label: Ask who else is on
      when: [wary, friendly]
      text: >-
        They pass down an earpiece. Everything asleep for a mile round is muttering on the line, and you can tell where
        each of them lies.
      effects: [reveal: neighbours, paranoia: -slight]
    - label: Give them a nightmare
      when: [hostile]
      cost: [paranoia: -minor]
      text: >-
        {name} lies back and thinks about it on purpose, the one that is never told. Up in the dark there is a long,
        contented sigh.
    - label: Yank the threads
      when: [hostile, wary]
      text: They come down ears first.
      effects: [fight: them]
