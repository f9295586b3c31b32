- id: hermit-still
  secret: The hermit bottles fear
  faction: ettercaps
  text: >-
    The hermit has the door open before you reach it. "My, you are full," he says, tapping your forehead. "I can take
    that off you. No charge." Behind him, crates of jars are packed for delivery, and tied up with grey silk.
  choices:
    - label: Let him draw it off
      text: >-
        A cold pipe in the ear, and it comes out like black treacle. {name} has not felt so well since childhood. He
        corks the jar and puts it in a crate. Later, overhead, something is always just behind you.
      effects: [paranoia: +major, standing: -slight, clock: +slight]
    - label: Pay, and keep the jar
      cost: [rations: -minor]
      text: >-
        He does not like it, but he is tired of eating what the customers bring. {name} is drained, and takes the jar
        away under one arm. It would be a dreadful thing to have thrown at you.
      effects: [paranoia: +major, item: jar-of-fear]
    - label: Read the crates' labels
      check: intelligence
      text: >-
        They are all addressed upwards. {name} reads one aloud, and the hermit, who has a licence for none of it,
        presses a sample on you.
      effects: [item: jar-of-fear, standing: -slight]
      fail:
        text: >-
          {name} tilts a jar to see, and the cork is loose. It is somebody's dread of geese, and it is forty years old.
        effects: [paranoia: -minor]

- id: shadow-shop
  secret: The alchemist died years
  text: >-
    The alchemist is at the counter, and has been dead for years. You are served by the wall behind him, where a dozen
    shadows weigh and wrap. In the back room something is sitting up under a sheet, complete but for some gaps in its
    smile.
  choices:
    - label: Sell a tooth
      cost: [hp: -minor]
      text: >-
        They are quick, and pay on the nail. From the back room comes a click, and a sound of somebody trying out the
        word "sausages" and not quite getting there.
      effects: [item: heal-all, item: salt]
    - label: Sell some tears
      cost: [paranoia: -slight]
      text: >-
        {name} thinks of a certain dog. They fill a whole phial, and a shadow pats {name} on the shadow. You get the
        top price, the one for dogs.
      effects: [item: poppy-milk]
    - label: Sell your shadow
      text: >-
        It is unpicked at the heels, and goes behind the counter, and is shown how to work the till. Nothing notices
        {name} much, now. It does not look up when you leave.
      effects: [hidden: today, item: fern-seed, paranoia: -major]

- id: unseen-flame
  secret: She has brewed a flame
  text: >-
    A woman with no eyebrows holds up an empty jar, and your face gets warm. Not a leaf turns. "They can't see it!"
    she says. "Good for two nights, guaranteed. I just need someone to take it a long way off." Behind her are the
    footings of several previous workshops.
  choices:
    - label: Agree to test it
      text: >-
        She shows you how to feed it, and how to tell where it is, by the pain. "Two nights," she calls after you.
        "And then put it in a river. Don't be fond."
      effects: [item: unseen-flame, hp: -slight]
    - label: Ask about the third night
      check: intelligence
      text: >-
        {name} goes through her notes, which are mostly edges, and finds a seven that should be a one. She kisses
        {name}, and makes up a jar that will stay where it is put.
      effects: [item: tamed-flame]
      fail:
        text: >-
          "Like this," she says, and points, and then says, "Oh, is that today?" You cannot see it, but you can see
          where it has been.
        effects: [hp-all: -minor, scar: burnt]

- id: cup-too-few
  secret: There is one cup too many
  faction: elves
  text: >-
    You count the cups again, and this time there is one too few. "Yes," says the seer, pouring. "I can tell you whom
    that concerns, and what to do about it. You need only promise me to leave the third gate open. No, you haven't
    come to it yet."
  choices:
    - label: Promise
      text: >-
        She looks straight at {name}, and goes on looking. Then she says when to duck. It is a great thing to know,
        and {name} will never again go through a gate without counting.
      effects: [item: owl-pellet, item: hare-foot, paranoia: -minor]
    - label: Count the cups once more
      check: wisdom
      text: >-
        {name} notices that she is sitting on one. "Well done," says the seer. "Most people would sooner be doomed."
        She brings out the good biscuits, and reads your leaves for nothing. They are dull, and go on for years.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          Now there is one too many, and it has been drunk from.
        effects: [paranoia-all: -slight]

- id: answers-first
  secret: Give each player an answer
  faction: elves
  text: >-
    "The left one!" calls the old voice. "Only if it's asleep! About a pound and a half!" There is a pause, and the
    sound of someone finding her place. "No, and you should be ashamed! Past the place with the smell, and keep on!"
  choices:
    - label: Fit a question to the last
      check: intelligence
      text: >-
        "Where is what we came for?" says {name}, quickly, before anyone can think of anything else. It fits with a
        click. "You're welcome," she has already said.
      effects: [clue: +major]
      fail:
        text: >-
          "What smell?" says {name}, and that is that one used up.
        effects: [paranoia: -slight]
    - label: Save one up for later
      text: >-
        {name} takes "The left one", and carries it carefully, trying not to wonder about anything.
      effects: [item: spare-answer]
    - label: Ask if you will get home
      text: >-
        The grotto is silent. She has done that one already, and you go back over them all, and none of them is any
        good.
      effects: [paranoia-all: -minor]

- id: seers-last-day
  secret: Her own date is today, and
  faction: elves
  text: >-
    A blind elf sits on a corded trunk, in her travelling hat. Her own name is on the wall behind her, with today's
    date. "There you are!" she says. "Now, you get one true answer, and all I ask is that you aren't careful." The
    roof is a mass of stalactites.
  choices:
    - label: Promise, and ask the way
      text: >-
        She tells you exactly. {name} turns to thank her, with a pack on, and knocks a stick, which tips a jar, which
        rolls. "Oh, that's clever," she says, listening.
      effects: [clue: +major, paranoia-all: -slight, scar: grave]
    - label: Promise, and ask for peace
      text: >-
        She tells you the one thing that the Forest likes to hear, and you go to the door and shout it. The echo
        brings down a single stalactite. She had moved the trunk a little, to be under it.
      effects: [enmity: -minor, paranoia-all: -slight, scar: grave]
    - label: Be extremely careful
      check: wisdom
      text: >-
        You leave on tiptoe, touching nothing. Behind you she is saying that she has given away her bed. It is the
        first time that the wall has been wrong, and the elves will look at their own dates differently now.
      effects: [standing: +major, paranoia-all: +slight]
      fail:
        text: >-
          {name} is backing out so carefully as to walk into the prop. "There," she says, rather muffled, "and you
          never got your answer."
        effects: [paranoia: -minor, scar: grave]

- id: last-blow
  secret: The tree heals with whoever
  text: >-
    The tree is cut through but for a finger's breadth, and everyone has stopped to tie a bootlace. Its old scars are
    oddly shaped: one has a moustache. The foreman strolls over with an axe and a purse. "Ten gold," he says. "One
    tap. My back's gone."
  choices:
    - label: Take the gold, and swing
      text: >-
        Down it comes. Then the stump takes {name} by the hands, and starts to draw {name} into the cut, like a thread
        into a needle. {name} gets away, but it has had enough to be going on with.
      effects: [item: knights-purse, hp: -major, paranoia: -minor, enmity: +slight]
    - label: Point out the moustache
      text: >-
        "That's Alf," says one, slowly. They put down their axes, and pick up the foreman, and put an axe in his
        hands. You do not stay. The wood sounds as if it were enjoying itself.
      effects: [enmity: -minor, paranoia-all: -slight]

- id: absent-crew
  secret: The foreman is under the
  text: >-
    Under the sawpit a man is calling a register. "Abbot? Absent. Baines? Absent." He is sitting on the pay chest, up
    to his ankles in old sawdust. "One sound plank," he says, without looking up. "That's all I ask. Then I can close
    the job."
  choices:
    - label: Saw him a plank
      cost: [enmity: +minor]
      text: >-
        The log screams the whole length. He sights along the plank, raps it, and bursts into tears. Then he pays you
        the wages of thirty men, and is not there any more.
      effects: [item: ants-gold, item: brandy, scar: silent]
    - label: "Answer to \"Baines\""
      text: >-
        "Late," he says, with deep joy, and docks you nine winters. Still, you are on the strength, and that means a
        ration.
      effects: [rations: +slight, paranoia: -slight]

- id: wooden-sawyers
  secret: There are more of them
  faction: bolemen
  text: >-
    "Five set out," says one. "Four," says another. There are seven. They all get up together and beg you to lead them
    home, and all have wives, and all cry. The air is cold, and you can see the breath of most of them.
  choices:
    - label: Pick out who is breathing
      check: wisdom
      text: >-
        {name} has a quiet word with two of them, about staying to mind the wagons. They are proud to be asked. The
        other five give you their stores, and the way that they came in, and run.
      effects: [reveal: entrance, rations: +minor]
      fail:
        text: >-
          {name} gets one right, and one wrong. The wrong one shows {name} a cut thumb, bleeding, and the right one
          looks at his own, and starts to creak.
        effects: [paranoia: -minor, standing: -slight]
    - label: Send them all home
      text: >-
        You set them on the path, and they show you where it goes. They go off singing. Two families are going to be
        so happy, and then by and by they are going to notice.
      effects: [reveal: entrance, clock: +slight, paranoia: -slight]
    - label: Go round with a pin
      text: >-
        "Ow." "Ow." Tock. In the silence, he takes the pin from you and tries it again himself. Then he walks off
        among the trees, and another goes after him, and stands. The rest give you the two men's rations.
      effects: [rations: +minor, paranoia-all: -minor]

- id: lead-box
  secret: It is still here, a foot
  text: >-
    The ground rings under your heel. A foot down is the corner of a lead box, and the worms have left a clear space
    round it. Beside it lies the last owner, unmarked by any beast. The skull is very smooth about the jaws.
  choices:
    - label: Dig it up and carry it
      text: >-
        It is no bigger than a loaf, and something inside leans towards whoever is nearest. Every root in sight
        flinches. {name} spits, and it rattles.
      effects: [item: lead-box, hidden: today, hp: -minor]
    - label: Bury it deeper
      cost: [moves: -slight]
      text: >-
        You go down until you strike rock, and put a rock on top. When you climb out, one of the dead trees has
        untwisted by about a quarter of a turn.
      effects: [enmity: -minor]
    - label: Lift the lid a crack
      text: >-
        Afterwards {name} cannot say what it was, but is facing the other way from the waist up, and has to be
        unwound.
      effects: [hp: -major, paranoia: -major]

- id: numb-acre
  secret: The Forest has no feeling
  text: >-
    You snap a twig, and brace yourself, and nothing minds. You snap another. There is a whole winter's firewood here
    that nobody will miss. It is only that the grain makes pictures, and in the piece you are holding someone is
    coming up a stair.
  choices:
    - label: Build a great fire
      text: >-
        It is glorious, and not a leaf stirs. You spread out your blankets. Then the smoke stands up, puts on a hat,
        and takes an axe down from the air.
      effects: [shelter: tonight, next: smoke-dreams]
    - label: Pick only the plain sticks
      check: wisdom
      text: >-
        {name} goes through the heap, putting back anything with a face. What is left makes a small, dull blaze, and
        the smoke does nothing worse than turn up somewhere without its leaves.
      effects: [shelter: tonight]
      fail:
        text: >-
          One had a face on the inside. You kick the fire out, but it has seen you.
        effects: [paranoia-all: -minor]

- id: smoke-dreams
  text: >-
    The smoke is doing fields. It does them going on for ever, flat, with nothing standing up in them at all. Then it
    does the ones who make the fields, coming up the path, and they are very good likenesses of you.
  binding: true
  choices:
    - label: Watch to the end
      check: wisdom
      text: >-
        So that is what you look like from above, to something that cannot run. {name} sees what the smoke people are
        making for, and how the dream tries to hide it.
      effects: [clue: +minor, enmity: -slight]
      fail:
        text: >-
          The smoke people reach the front of the dream, and keep coming.
        effects: [paranoia-all: -minor]
    - label: Put your head under a coat
      text: >-
        It goes on for hours. You can hear it, very softly, sawing.
      effects: [paranoia-all: -slight]

- id: grown-person
  secret: The Forest was trying to
  text: >-
    One of the trunks has goose pimples. It steps out, holding a leaf in front of itself. It has the right number of
    most things. "I have only had the others to go by," it says, "and they are dead. Please. Did I come out right?"
  choices:
    - label: Say yes
      check: wisdom
      text: >-
        {name} looks it in the eyes, all round, and means it. It stands up straight. It has never had anyone to do a
        good turn for, and it goes and tells its mother that you are to be let alone.
      effects: [enmity: -minor]
      fail:
        text: >-
          {name}'s glance slips to the knees. "I see," it says. "That was kind." It goes back among the others and
          holds very still.
        effects: [paranoia: -minor]
    - label: Say that nobody does
      text: >-
        You show it your own feet, and the thing that your elbow does. It is fascinated. It gives you a spare part
        that it had been worrying about.
      effects: [item: hare-foot, paranoia: +slight]
    - label: Tell it what went wrong
      text: >-
        It listens closely, and thanks you. All round you, under the ground, something else is listening too, and
        making notes for next time.
      effects: [enmity: -minor, paranoia-all: -minor]

- id: brushing-bee
  secret: Each sneeze is answered
  text: >-
    You sneeze, and something a long way off says "Zz?" You sneeze again, and it says it from behind the next tree.
    She is as big as a calf, with combs on her legs, and she is looking at the state of your coat. Her sting is tucked
    well under.
  choices:
    - label: Stand with your arms out
      text: >-
        It is like being curried by a velvet cow. She does behind the ears. When you are clean she does a little
        dance, and leaves a tip.
      effects: [item: honeycomb, paranoia-all: +slight]
    - label: Hit her first
      text: >-
        She sits down, astonished, with pollen all over her face. The flowers have all gone quiet, and then the air
        begins to thicken from one side.
      effects: [fight: giant-bee, item: honeycomb]

- id: breathing-mounds
  secret: Sleepers here lose no paranoia
  text: >-
    Four long mounds of blossom rise and fall. From one sticks a clog, from one a hoof, from one a bare foot, and from
    the last a slipper with a coronet on it. There is a fifth place, not yet mounded, and your knees have already
    started to bend.
  choices:
    - label: Lie down for a moment
      text: >-
        It is perfect. Nothing is wrong, and nothing ever was. You would be there still if a badger had not wanted the
        spot, and dragged you off it by the ankle.
      effects: [paranoia-all: +major, moves: -major, rations: -slight]
    - label: Drag out all four
      cost: [moves: -slight]
      text: >-
        It takes a wet scarf and many trips. The clog, the goat and the duke's aunt are all furious. But the aunt has
        been missed, and knows what is due, and counts it into your hand as though you had brought her luggage.
      effects: [item: knights-purse, item: brandy]

- id: forest-wedding
  secret: The Forest is marrying
  text: >-
    The trees have been got up in white, and are standing about stiffly. Every flower that you pass leans out and dabs
    you. You are being loaded, evenly, like a mule, and all the blossom is facing one way, towards another wood that
    you cannot see.
  choices:
    - label: Carry it, and don't wash
      text: >-
        You are yellow to the eyes, and will be sneezing for days. But the branches draw aside as they would for
        anyone in the procession, and something throws a handful of seeds.
      effects: [enmity: -minor, hp-all: -slight]
    - label: Beat your clothes clean
      text: >-
        It is wonderful to breathe. The cloud drifts off and settles on a puddle, and there is the kind of hush that
        follows an objection in church.
      effects: [hp-all: +slight, enmity: +slight]

- id: lich-ink
  secret: The lich is writing down
  text: >-
    The door opens on a staircase made of finished volumes. "Moss," says a voice at the top, without the pen stopping.
    "A fresh handful, from the north side. I am down to the dregs, and in the middle of a sentence. I would go myself,
    but it holds a grudge."
  choices:
    - label: Pick it a handful
      cost: [enmity: +minor]
      text: >-
        The tree gets a good look at you. The lich wrings the moss into its inkwell, and with its other hand tears two
        corners off a page and drops them down the stairs. They are still smoking.
      effects: [item: lich-word, item: thunderstone]
    - label: Read the stairs
      check: intelligence
      text: >-
        It is all here, in no order: every sparrow. {name} works out the system by the ninth step, and on the fortieth
        finds what you came for, with a cross-reference.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} opens one at random, and it is this afternoon, and reads on a little too far.
        effects: [paranoia: -minor]

- id: lich-acorn
  secret: The lich hid its soul in
  text: >-
    "You there, with the skin." A skull in a nightcap is at the window. "You haven't an axe? Good. I put something of
    mine in an acorn, for safety, and there was a squirrel." It looks out at some hundreds of oaks. "I will give
    anything."
  choices:
    - label: Look for the right oak
      check: wisdom
      text: >-
        One has no birds in it, and its leaves grow in alphabetical order. {name} tweaks a twig, and upstairs someone
        says "Ow!" and then, in a shaking voice, "Oh, well done."
      effects: [next: lich-grateful]
      fail:
        text: >-
          {name} goes round kicking oaks and listening for a yelp. It is the wrong ones that take offence.
        effects: [enmity: +slight, hp: -slight]
    - label: Whet an axe, whistling
      text: >-
        It screams, and things come out of the window: a rare scroll, a decanter. You gather them up. It has all the
        time in the world, it mentions, and it knows what you look like.
      effects: [item: lich-word, item: brandy, paranoia-all: -minor]

- id: lich-grateful
  text: >-
    The skeletons are already putting a fence round it, and a little scarf. The lich has come down in its slippers and
    is stroking the bark. "Anything," it says. "I did say anything. Within reason."
  choices:
    - label: Ask where your prize lies
      text: >-
        It looks the matter up, and corrects your pronunciation, and has a skeleton point.
      effects: [clue: +major]
    - label: Ask for a spell
      text: >-
        It writes one on your cuff, and then one for afterwards. "Not near the oak," it says.
      effects: [item: lich-word, item: heal-all]

- id: lich-wants-news
  secret: It has had no news for
  text: >-
    You are in an armchair before you know it, with a dusty biscuit. Your host dips a pen. "Now. I had got as far as
    the old king's wedding." In the other armchairs sit previous guests, who have run out. The door has not got a
    handle on this side, yet.
  choices:
    - label: Tell it the truth
      cost: [moves: -slight]
      text: >-
        It takes hours, and you are surprised how little you know about drainage. You keep back one royal scandal, and
        promise it for next time, from the doorstep. It has enjoyed itself so much that it lends you an atlas.
      effects: [reveal: nearby]
    - label: Make it all up
      check: intelligence
      text: >-
        {name} invents a war with the moon, and keeps the admirals straight. The lich fills a notebook. You must hurry
        back, it says, and see how it comes out; and take this, in case you meet the moon.
      effects: [item: lich-word]
      fail:
        text: >-
          "But you said that the archbishop was a goose." It turns back a page. You are kept in until you have been
          through it all again, properly.
        effects: [moves: -minor, paranoia-all: -slight]
    - label: Go out by the window
      text: >-
        It is higher than you remembered coming up. "But who won?" it cries, as you fall.
      effects: [hp-all: -minor]
