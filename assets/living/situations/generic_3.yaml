- id: empty-swing
  secret: Give it a push, and someone laughs
  text: >-
    The ropes are taut, and the seat sags by about the weight of a six-year-old. Two small furrows are being scuffed
    in the dust. Nobody says anything, but it is the way that somebody says nothing when it is their turn.
  choices:
    - label: Give it a push
      text: >-
        Somebody shrieks with joy. After a dozen more the seat flies up empty, and a small cold hand works its way
        into {name}'s, and stays there.
      effects: [item: small-hand, paranoia: -slight]
    - label: Have a go yourself
      text: >-
        {name} sits on somebody. It is like a lapful of snow, and it bites. Still, it has been years, and the swing is
        a good one.
      effects: [paranoia: +minor, hp: -minor]

- id: milk-teeth
  secret: One is a character's own, put under
  text: >-
    Some are as long as parsnips now. Each has a price scratched under it, and the words AND OPTION ON THE REST. One
    has a chip that you remember getting, on a pump handle. A thin string runs from it to a little bell.
  choices:
    - label: Pull out your own
      text: >-
        It comes with a squeak, and {name} feels five years old and safe in bed. The bell rings. Something with a
        leather bag has been waiting behind the elder since you were.
      effects: [paranoia: +major, next: milk-teeth-buyer]
    - label: Read the small print
      check: intelligence
      text: >-
        {name} was under age, and the coin was foreign. The elder reads it too, goes a bad colour, and settles out of
        court.
      effects: [item: wolf-tooth]
      fail:
        text: >-
          It is watertight. {name} goes over them all with a tongue, again and again, like someone looking round a
          house that has been sold.
        effects: [paranoia: -minor]

- id: milk-teeth-buyer
  binding: true
  text: >-
    She is smaller than you were told, and her wings are more like a fly's. She opens the bag, and lays out the pliers
    in order. "One penny, paid in full," she says. "I'm happy to take them as they come, or we can do it all today."
  choices:
    - label: Give her one on account
      text: >-
        She is very quick, and says that {name} has been brave. There is a penny afterwards.
      effects: [hp: -major]
    - label: Buy back the option
      cost: [lose-item: any]
      text: >-
        She bites it, with some of the several hundred teeth that she has in, and writes a receipt.
    - label: Put the tooth back
      text: >-
        She watches {name} press it home. "No hurry," she says. "I get them all in the end, dear. I know where you
        sleep."
      effects: [paranoia: -major]

- id: deathwatch
  secret: They are counting down to the fall
  text: >-
    The ticking is getting faster. It is loudest straight overhead, in a limb as thick as a cow, where something
    golden oozes from a crack and something else glints. A little sawdust trickles down your neck.
  choices:
    - label: Stand well back and wait
      text: >-
        It comes down on the stroke, and bursts. The bees get to most of it first, and are in no mood, but {name}
        comes away with a slab.
      effects: [item: honeycomb, hp: -slight]
    - label: Time it, and nip up
      check: intelligence
      text: >-
        Forty ticks up, ten to rummage, nine down. {name} strolls clear with both hands full, and does not look round
        at the crash.
      effects: [item: honeycomb, item: wire-crown]
      fail:
        text: >-
          {name} had been counting the tocks as well.
        effects: [hp: -major]
    - label: Prop the limb up
      text: >-
        {name} jams a fork of ash beneath it. The beetles get to nothing, and there is an embarrassed pause. The tree
        had been dreading that for a year.
      effects: [enmity: -slight, paranoia: +slight]

- id: tall-buck
  secret: The buck is in rut, and takes
  text: >-
    What you took for four saplings are legs. He lowers his head out of the branches, red-eyed and reeking, and looks
    over everything that you are holding up, to see whether it has more points than he has.
  choices:
    - label: Stand your ground
      check: wisdom
      text: >-
        He stops with a tine on each side of {name}'s neck. Then he kneels. There is room for everyone, and he goes
        further in like a falling tree, by a way of his own choosing.
      effects: [move: deeper, paranoia: +minor]
      fail:
        text: >-
          {name} flinches, and is put in a holly bush.
        effects: [hp: -major]
    - label: Raise your weapon
      text: >-
        One point. He is insulted, but a challenge is a challenge, and all the does are watching.
      effects: [fight: stag, paranoia-all: +minor]
    - label: Lift your light at him
      needs: {light: true}
      text: >-
        Antlers of fire. He has never seen anything so fine, and backs off, bowing, through thicket after thicket,
        leaving a view down each.
      effects: [reveal: neighbours, enmity: +slight]
    - label: Crouch, and be a doe
      text: >-
        It works. It very nearly works too well. You creep off smelling so strongly of deer that nothing will know you
        today.
      effects: [hidden: today, paranoia: -minor]

- id: sour-plums
  secret: A runaway prince lives up there, gone
  text: >-
    A stone hits you on the ear, with breeding. Up among the plums squats a shaggy youth in what was once ermine, with
    the chin that is on all the coins. A handbill is spiked on a twig below him: REWARD, it says, and lower down,
    GLOVES ADVISED.
  choices:
    - label: Fetch him down
      cost: [hp: -minor]
      text: >-
        He bites to the bone, and goes up the next tree like a marten. {name} is left holding the chain from his neck,
        with the royal seal on it. It is worth nearly as much, and quieter.
      effects: [item: princes-seal]
    - label: Spit one back
      text: >-
        It is a good shot, and he is delighted. You are pelted with whole plums until you have more than you can eat.
      effects: [rations: +minor, hp: -slight]

- id: low-bow
  secret: It is coming back in a few
  binding: true
  text: >-
    The birds have stopped. Far down the line of bent trees they are bending again, the other way, and nearer. A hare
    has put its face flat on the ground. So has a stoat, right next to it.
  choices:
    - label: Bow
      text: >-
        You see feet. They are bare, and there is a season between one step and the next. When they have gone, you are
        lying in primroses, and have been counted among the well-behaved.
      effects: [enmity: -slight]
    - label: Look
      cost: [paranoia: -minor]
      text: >-
        {name} looks, and will never be able to say at what. But it wants something, so badly that the trees grew, and
        it sees that {name} has understood. It stops.
      effects: [pact: offer]

- id: tether
  secret: His friends tied him up when the
  faction: bolemen
  text: >-
    "You came back!" He is behind the hornbeam, or partly in front of it; it is hard to tell now. There is hemp
    between his teeth. "I only chewed it for something to do. I never left. I said, they promised. Did you get the
    doctor?"
  choices:
    - label: Be his friends
      check: wisdom
      text: >-
        {name} answers to Perkin, and remembers the time with the goose. He is so happy. He has kept the camp just as
        you left it, and he will stand over it all night.
      effects: [shelter: tonight, standing: +slight]
      fail:
        text: >-
          He asks after Joan, and {name} says that she is well. Joan was the mule, and they ate her. He goes very
          quiet, and does not let go of your wrist for some time.
        effects: [hp: -minor, standing: -slight]
    - label: Tell him the truth
      cost: [paranoia: -minor]
      text: >-
        He nods, with a creak. "They went that way," he says. "They'd found where it was, you see. I expect that's
        why."
      effects: [clue: +minor]
    - label: Promise to come back
      text: >-
        "Right you are," he says, and holds out the rope for {name} to tie again. He waves until you are out of sight,
        and you can hear it for longer.
      effects: [standing: +slight, paranoia: -slight]

- id: mocking-jay
  secret: The man is a day's walk off
  text: >-
    "I'm sure this is the way," says the jay. It is hoarser than a moment ago, as if keeping up to date. It looks at
    your food bag, opens its beak on the start of some other remark, and shuts it again.
  choices:
    - label: Give it a crust
      cost: [rations: -slight]
      text: >-
        "That's the thing they're all after," it says, "just lying there." Then, "I'll come back for it." Then,
        "Help." It hops to the next tree, off the path, and waits.
      effects: [clue: +slight, next: mocking-jay-man]
    - label: Prompt it
      check: intelligence
      text: >-
        {name} tries the things that lost men say, until one sets it off. It does his whole route, with the swearing.
        {name} has only to leave out the mistakes.
      effects: [reveal: neighbours]
      fail:
        text: >-
          It listens closely. Then it says "Hello? Is anyone there?" in {name}'s voice, much weaker, and flies off to
          practise.
        effects: [paranoia: -minor]
    - label: Teach it something else
      text: >-
        "It'll be all right," says {name}, forty times. It flies off to tell him. A long way away, somebody stops
        calling, and you hope that it is from relief.
      effects: [paranoia-all: +slight]

- id: mocking-jay-man
  text: >-
    The jay goes ahead a tree at a time, into country with no paths at all. It is a long way, by the look of it. "Oh,
    please," it says over its shoulder, quite cheerfully. That one sounds like this morning's.
  choices:
    - label: Follow it to him
      cost: [moves: -minor]
      text: >-
        He is alive, and walking round a bush. He weeps, shoulders your heaviest bag, and tells you exactly where he
        saw it. You go back by the way that he is sure is wrong.
      effects: [followers: +slight, clue: +major]
    - label: Teach it the way back
      text: >-
        {name} says "Follow the bird" until the jay has it, and sends it off to him. It may work. It is something to
        think about at night, instead of the other thing.
      effects: [paranoia: +slight]

- id: cobweb-measure
  secret: The threads are a tailor's measure. At
  faction: ettercaps
  text: >-
    Now one goes across your chest, and one round the neck, and one, with a murmured apology, up the inside leg. Each
    broken thread is reeled away up the path. Somewhere ahead, shears are going.
  choices:
    - label: Give false measurements
      check: intelligence
      text: >-
        {name} goes through on tiptoe with a pack up the shirt. Further on you find the result, hanging open, big
        enough for everyone and beautifully lined. It does not close.
      effects: [shelter: tonight]
      fail:
        text: >-
          They have had customers hold their breath before. It drops over {name} like a second skin, and takes some of
          the first when it is cut off.
        effects: [hp: -minor, paranoia: -slight]
    - label: Wind in a thread
      text: >-
        {name} winds, and goes on winding. Up ahead, a week's work unravels, and somebody with a mouthful of pins says
        a terrible word.
      effects: [item: silk-rope, standing: -slight]
    - label: Go and try it on
      cost: [paranoia: -minor]
      text: >-
        It is at the end of the path, and nothing has ever fitted {name} so well. Getting out again takes real
        character. The tailor, peeping, is touched that you came.
      effects: [move: neighbour, standing: +slight, hp: +minor]

- id: flute-wood
  secret: Stop the right holes and it plays
  text: >-
    It gets as far as the fifth note, and starts again. Seven holes are worn smooth, as if by fingers. Round the foot
    of the pine are a number of comfortable hollows, one of them the shape of a Wolf, and one of a man holding a
    flute.
  choices:
    - label: Stop the right holes
      check: intelligence
      text: >-
        {name} finds the sixth note, and knows nothing more for an hour. Nor does anything else in earshot. You wake
        first, much refreshed, and tiptoe off through a snoring wood.
      effects: [paranoia-all: +minor, hidden: today]
      fail:
        text: >-
          It is the right tune, in the wrong key. You sleep for an hour all the same, and so does whatever it is that
          makes up dreams. Its deputy comes.
        effects: [paranoia-all: -slight, moves: -slight]
    - label: Sing it as you had it
      cost: [moves: -slight]
      text: >-
        The pine picks it up from {name}, and you all go down like washing. It is a long time since anyone slept like
        that.
      effects: [paranoia-all: +minor]

- id: struck-oak
  secret: The lightning is sewn up inside. Cut
  text: >-
    The seam is lit from inside. Your hair lifts, and every buckle you own leans towards the tree. Something in there
    is pacing, very fast, in zigzags. An old bottle lies in the bracken, beside a pair of smoking shoes.
  choices:
    - label: Bottle it
      check: intelligence
      text: >-
        {name} leaves all iron ten yards off, sets the bottle's mouth to the seam, and snips. The cork is in before
        the thunder.
      effects: [item: bottled-lightning]
      fail:
        text: >-
          {name} remembers the knife, the buckle and the coins, and forgets about the nails in boots.
        effects: [hp: -major]
    - label: Cut a stitch and duck
      cost: [lose-item: any]
      text: >-
        {name} hangs a decoy on a dagger stuck in the ground. It ceases to exist. The oak, after years of indigestion,
        closes with a groan of thanks.
      effects: [enmity: -minor]
    - label: Warm your hands at it
      text: >-
        It comes up to the seam and leans on {name}, like a cat through a fence. You all set off at a great rate, with
        your hair on end, and {name} smelling of toast.
      effects: [moves: +slight, hp: -minor]

- id: hat-stand
  secret: Whoever hangs up a hat is asked
  faction: sidhe
  text: >-
    A smell of soup comes up through the turf, with a clink of spoons. Someone down there is telling a story about a
    horse, and from the sound of the five who are listening, he has been telling it for a very long time.
  choices:
    - label: Hang up your hat
      text: >-
        The bank opens, and a footman with a hare's ears says that you are expected.
      effects: [next: hat-stand-dinner]
    - label: Shout fire down a hole
      text: >-
        Five chairs go over. Five gentlemen burst out of the hill, wring {name}'s hand, snatch their hats and fall to
        dust, beaming. One had a flask on him. Below, a voice says, "Well, really."
      effects: [item: brandy, standing: -slight]

- id: hat-stand-dinner
  faction: sidhe
  binding: true
  text: >-
    Five guests look up with desperate eyes. The oldest has worn his spoon down to the handle. "But I must go back a
    bit," says your host, "or you won't see why the horse matters." A bowl is put in front of you.
  choices:
    - label: Interrupt him
      check: wisdom
      text: >-
        {name} waits for a breath, and says "And was it the same horse?" It was. That is the end. The five sob with
        gratitude, and your host, a little dazed, rings for beds.
      effects: [shelter: tonight, paranoia-all: +minor]
      fail:
        text: >-
          {name} comes in at the wrong moment, and he loses his place, and starts again. You get out on your knees,
          under the cloth, much later.
        effects: [moves: -minor]
    - label: Knock over the tureen
      text: >-
        It is the first thing to have happened in five reigns. You are thrown out, hat and all, to a standing ovation.
      effects: [standing: -slight, paranoia-all: +slight]
    - label: Eat, and listen
      cost: [moves: -minor]
      text: >-
        It is very good soup. You nod until he shuts his eyes for the sad part, and slip off to a spare room. He tells
        everyone that you are brilliant talkers.
      effects: [shelter: tonight, standing: +major]

- id: fog-kitten
  secret: It is a kitten of the Fog
  text: >-
    It has rolled over, and is showing you what would be its stomach. It pats at your breath as that goes by, and
    misses, and makes a noise like a very small, very distant foghorn. It is too thin to hide a daisy.
  choices:
    - label: Feed it a warm breath
      cost: [hp: -minor]
      text: >-
        It takes the breath, and the one behind that, and some that {name} was saving. Then it climbs into a pocket,
        turns round twice, and makes everything there damp.
      effects: [item: fog-kitten]
    - label: Flap it away
      text: >-
        It comes apart, and gathers itself, and runs crying to the edge of the wood. You see just where. You also see
        what lifts its head there.
      effects: [reveal: entrance, paranoia-all: -slight]

- id: squirrels-list
  secret: The squirrel keeps the Forest's list. The
  text: >-
    The top acorn is you. It has caught the nose exactly. A squirrel with ink on its paws snatches it back, squares up
    the heap, and lets you see it glance at your provisions, and then at the ceiling.
  choices:
    - label: Slip it a pound of nuts
      cost: [rations: -minor]
      text: >-
        An acorn rolls off the heap, and the squirrel happens to eat it. For the first time in days, nothing in the
        wood can quite recall {name}'s face.
      effects: [enmity: -minor, hidden: today]
    - label: Go through the crossed-out
      check: intelligence
      text: >-
        They are filed by where it happened. {name} finds a place with a great many, all with the same greedy look,
        and can guess what they had got near.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} knows one of them. They had been told he went to sea.
        effects: [paranoia: -minor]
    - label: Palm your own acorn
      check: wisdom
      text: >-
        {name} waits until it is sharpening a tooth. It is a light thing to carry, and a great weight off.
      effects: [enmity: -minor]
      fail:
        text: >-
          The squirrel takes it back without a word, and adds horns.
        effects: [enmity: +minor]

- id: turned-coat
  secret: The cure worked so well that he
  text: >-
    There is a second lining inside the first, pinkish, with a mole on the shoulder. A line of wet footprints runs off
    from the snag, dead straight, through everything, towards the edge of the wood. They do not hesitate once.
  choices:
    - label: Shake it out and wear it
      cost: [paranoia: -minor]
      text: >-
        The second lining slides out and lies there. The coat is still warm. With it on, {name} has a strong feeling
        that some ways are simply silly.
      effects: [item: turned-coat]
    - label: Trace the footprints
      cost: [paranoia: -slight]
      text: >-
        {name} keeps looking at the prints, and not at what is on the brambles. It is the straightest way out that
        there could be.
      effects: [reveal: entrance]
    - label: Bury what he left
      text: >-
        It folds up quite small. {name} says a few words, on the understanding that the rest of him may be doing well.
      effects: [paranoia-all: +slight, scar: grave]

- id: red-sap
  secret: Any cut made on a tree here
  text: >-
    You pick at the scab, and your own knuckle bleeds. You stop. Just above hangs a branch broken half through, and
    looking at it makes every old hurt you have sit up. Higher still grows one gold acorn, on a stalk as thick as a
    finger.
  choices:
    - label: Splint the broken branch
      cost: [moves: -slight]
      text: >-
        {name} sets it, binds it, and feels something go home with a click. It spreads to bruises that you had stopped
        noticing.
      effects: [hp-all: +minor, enmity: -slight]
    - label: Cut the acorn free
      cost: [hp: -major]
      text: >-
        It takes three strokes. {name} does not look until afterwards, and is glad to be able to count to ten.
      effects: [item: golden-acorn]
    - label: Stroke the bark
      text: >-
        A large, rough hand strokes {name}'s back. It is {name}'s own, and it knows just the place.
      effects: [paranoia: +slight]
