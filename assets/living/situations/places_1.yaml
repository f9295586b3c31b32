- id: tired-wizard
  secret: The wizard is still climbing
  text: >-
    Slow footsteps go round and round overhead. On the last landing they stop, and someone who is not there
    sits down on the stair and tries to get her breath.
  choices:
    - label: Offer her your back
      cost: [moves: -slight]
      text: >-
        She weighs as much as a life's work. At the top a dry hand turns {name}'s chin, north, east, south,
        and the wood lies open like a page.
      effects: [reveal: nearby]
    - label: Ask what she is after
      check: intelligence
      text: >-
        "The view," says the air, crossly. {name} knows the school of magic by the cough, and is told, as a
        colleague, what she glimpsed from the fourth window.
      effects: [clue: minor]
      fail:
        text: She explains. It takes an hour, and {name} will think of it now on every staircase.
        effects: [paranoia: -minor]

- id: dressing-gown
  secret: What broke out of the ring
  text: >-
    A gentleman in a dressing gown comes down with a tea tray, and gives the name that is stitched on the pocket,
    after checking. He stops with his toes exactly at the doorstep. "Do say if you'd like me to come out."
  choices:
    - label: Ask him to join you
      text: >-
        "How kind." The gown drops, empty. Something goes past you, and goes on going past for some time. From a long
        way off it calls back a thank-you and a direction, and then the trees start screaming.
      effects: [clue: +major, enmity: +minor, paranoia-all: -slight]
    - label: Take tea across the step
      check: wisdom
      text: >-
        {name} takes the cup without letting a finger cross the sill. It is excellent tea. He chats about what he has
        seen from the windows, and his smile gets thinner and thinner.
      effects: [clue: +minor, paranoia: +slight]
      fail:
        text: >-
          One knuckle crosses the sill. He only holds it for a moment, but he is so very hungry.
        effects: [hp: -minor, paranoia: -slight]
    - label: Mend the chalk ring
      check: intelligence
      text: >-
        {name} closes the line, and he is snatched upstairs like a fish. The ivy, which has been holding that tower
        shut for years, lets out its breath.
      effects: [enmity: -slight]
      fail:
        text: >-
          "Other way round, that letter," he says. "No, leave it. I like it."
        effects: [paranoia: -minor]

- id: brass-spyglass
  secret: The spyglass shows whoever
  text: >-
    The brass is as warm as a chair that someone has just left. Whichever way you turn the glass, the far end drags
    round to point at a particular bit of the wood. The eyepiece has tooth marks in it.
  choices:
    - label: Put it to your eye
      cost: [paranoia: -minor]
      text: >-
        A Wolf, watching. An elf, watching the Wolf. Behind them both, something with {name}'s face, which waves. Now
        that you know where they all are, it is easy to stand where they are not.
      effects: [hidden: today, item: warm-spyglass]
    - label: Look through the wrong end
      check: intelligence
      text: >-
        Everything that is watching you goes a long way off and becomes very small. {name} passes it round. The Wolf
        is rather sweet at that size.
      effects: [paranoia-all: +slight]
      fail:
        text: >-
          {name} sees what the watchers see: somebody tiny, a long way from help, fiddling with a tube.
        effects: [paranoia: -minor]

- id: stowaway
  secret: A child has gone outside
  faction: elves
  text: >-
    Every shutter in the grove has opened by a finger's width, and behind each is an arrowhead. Nobody makes a sound.
    A woman in a doorway is staring at your baggage with her fist in her mouth. Your baggage hiccups.
  choices:
    - label: Unpack, very slowly
      text: >-
        Under the spare blanket is a small elf, packed for adventure with one spoon. She is hauled indoors without a
        word. After a while a parcel is lowered to you on a string, and the arrowheads go in.
      effects: [standing: +slight, item: elf-cloak]
    - label: Ask the baggage its plans
      text: >-
        It means to see the thing that the grown-ups whisper about, and knows the way. {name} listens gravely, then
        mentions that there will be no pudding. It climbs out and goes home.
      effects: [clue: +slight, standing: +slight]
    - label: Shoulder it and stroll off
      text: >-
        You get as far as the second tree. A small elf rolls out of the blanket, and the moment that she is clear, the
        shutters fly wide.
      effects: [standing: -slight, fight: elf-archer]

- id: loud-birth
  secret: A birth is due tonight
  faction: elves
  text: >-
    A midwife beckons from a crack in the bark. Behind her someone is biting through a strap. She mimes a big belly, a
    wide mouth and a listening tree. Then she points at you, points far away, and hands you two saucepan lids.
  choices:
    - label: Go off and make a din
      cost: [moves: -slight, enmity: +slight]
      text: >-
        You give the wood a sea shanty with percussion. Under the last chorus, a thin new voice gets clean away with
        it. When you creep back, they pull you in and shut the bark behind you.
      effects: [standing: +major, hidden: today]
    - label: Set the rooks quarrelling
      check: intelligence
      text: >-
        {name} moves one stick from one nest to another. It is the worst thing that has ever happened to the rooks.
        Nobody hears the baby at all, and the midwife tucks you out of sight.
      effects: [standing: +slight, hidden: today]
      fail:
        text: >-
          The rooks take it out on {name}, in complete silence. The midwife takes back her lids.
        effects: [hp: -slight]

- id: drugged-wolf
  secret: A Wolf has found the village
  faction: elves
  text: >-
    Three elves are sitting on a cellar door, being casual. It rises and falls beneath them, snoring. One asks whether
    you happen to be going a long way, and how you are at carrying, say, a rolled-up carpet.
  choices:
    - label: Carry the carpet
      cost: [moves: -slight]
      text: >-
        It has a tail. You lug it until the village is well out of smelling distance, with an elf ahead whispering the
        lie of the land. As you set it down, one yellow eye comes open.
      effects: [standing: +major, reveal: neighbours, next: carpet-wakes]
    - label: Howl for its friends
      text: >-
        It is a poor howl, but it is answered. The elves look at you once. Then they go to wake their children and
        pack.
      effects: [enmity: -minor, standing: +slight wolves, standing: -major, scar: silent]

- id: carpet-wakes
  faction: wolves
  text: >-
    The Wolf gets its front legs under it. It has a headache, a mouthful of carpet and a strong feeling that it had
    found something important. It looks at you for an explanation.
  binding: true
  choices:
    - label: Say you found it like this
      check: wisdom
      text: >-
        {name} is all concern, and blames bad mushrooms. The Wolf would prefer this not to get about. It nods to you,
        and walks off sideways.
      effects: [standing: +slight]
      fail:
        text: >-
          It smells elf on {name}'s sleeves. It cannot remember where the village was, but it will remember you.
        effects: [standing: -slight, enmity: +slight]
    - label: Run while it is groggy
      text: >-
        You run. Behind you there is a snarl, and then the sound of something large falling over. It is a while before
        you think about direction.
      effects: [move: neighbour]

- id: windpipe
  secret: The cave is the Forest's
  text: >-
    Inside, the walls are ribbed with rings of root, wet and pink. A dead leaf goes in past your ankles on the
    draught. Far below something catches, and every tree on the hill gives a small, polite cough.
  choices:
    - label: Smell the outgoing breath
      check: wisdom
      text: >-
        It has been everywhere in the wood. {name} picks out leaf mould, wet Wolf and, from one side only, a thread of
        something that does not belong here.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} misjudges the turn of the breath, goes in like a crumb, and comes out like one.
        effects: [hp: -minor, enmity: +slight]
    - label: Clear out the dead leaves
      cost: [moves: -slight]
      text: >-
        You drag out a wad of them as big as a haycock, with a whole hedgehog in it. The next breath goes all the way
        down, for the first time in years.
      effects: [enmity: -minor]
    - label: Let it breathe your smoke
      needs: {light: true}
      text: >-
        The smoke goes down in one long swallow. Then every tree for a mile doubles over, hacking sparks, and
        everything that was ever lost in their branches comes down round your ears.
      effects: [enmity: +major, scar: burnt, item: thunderstone, item: hunting-horn]

- id: measuring-bear
  secret: A blind old bear lays the
  text: >-
    The bones run in a tidy line: vole, hare, fox, roe. Then comes a gap, swept clean, and then elk. In the dark
    beyond the elk, something old is feeling its way towards you, and its eyes are like boiled eggs.
  choices:
    - label: Lie down in the gap
      text: >-
        It is a perfect fit. A great paw pats along {name} from crown to heel, twice, to be sure. Then she takes a
        happy breath.
      effects: [fight: bear, item: hag-stone]
    - label: Close up the gap
      check: intelligence
      text: >-
        {name} shuffles the elk down a place. She pats along the row, finds that she has done everything, and retires
        to the back of the cave. Nothing, not even the Forest, cares to look into her porch.
      effects: [hidden: today]
      fail:
        text: >-
          {name} puts a badger after the roe. She knows at once, and corrects {name} across the cave.
        effects: [hp: -major]
    - label: Leave her some dinner
      cost: [rations: -slight]
      text: >-
        She measures it against the vole, sighs, and eats it. Then she pushes something out to you that was inside the
        fox and fits nowhere.
      effects: [item: silver-bell]

- id: mending-echo
  secret: The echo is a miner, forty
  text: >-
    "Is anyone there?" you call, and get nothing back: it has no use for questions. "Nobody is there," you say. A long
    while after, in a tired voice full of grit, the cleft says, "Somebody is there."
  choices:
    - label: "\"Our road lies north.\""
      text: >-
        You try it with every path in turn, and he mends it patiently each time, until there comes a sentence that he
        gives you back whole.
      effects: [clue: +minor]
    - label: "\"There is no way out.\""
      text: >-
        "There is one way out," says the cleft. You go on being wrong at him until you have it to the yard.
      effects: [reveal: entrance]
    - label: "\"You are quite all right.\""
      text: >-
        The wait is longer than before. "You are nearly all right," it says. So you try "I am not buried," on its
        behalf, and it comes back at once: "I am still buried."
      effects: [next: echo-rockfall]

- id: echo-rockfall
  text: >-
    A little way down, the cleft is stopped by a fall of stone. A pick handle sticks out of it, of a pattern that your
    grandfather might have used. The roof above is held up mostly by habit.
  choices:
    - label: Dig him out
      cost: [moves: -slight]
      text: >-
        There is not much to carry. You bury him under a tree, with his lamp. "That is the least we could do," you
        say, and the grave says, "Most."
      effects: [paranoia-all: +minor, scar: grave]
    - label: Find the loose stone
      cost: [hp: -slight]
      text: >-
        "It is this one," says {name}, until the echo agrees. The fall slides away, taking a fingernail, and a long
        breath goes up past you into the air. He has left you what was in his hand.
      effects: [item: dowsing-rod, paranoia-all: +slight]

- id: living-char
  secret: The trees are alive under
  text: >-
    Where your hand was, a flake of char has come away. The wood beneath is wet and white, and a pulse is going in it.
    All round you the black trunks are leaning, very slightly, towards your waterskins.
  choices:
    - label: Pour out your water
      text: >-
        It hisses going in. There is enough for one tree, and the others watch it drink without a sound. Something in
        the air unclenches by a notch.
      effects: [enmity: -slight, paranoia-all: +slight]
    - label: Dress the worst burns
      needs: {gifted: true}
      text: >-
        {name} lays on wet leaves, and knows when to stop. One tree weeps a thick gold gum into {name}'s palm, on
        purpose.
      effects: [item: heal-all, enmity: -slight]
    - label: Bring the light closer
      needs: {light: true}
      text: >-
        They know what it is. The scream starts in the nearest trunk and goes outward, and it has not finished before
        you hear paws.
      effects: [enmity: +slight, fight: wolf]
    - label: Peel off a little more
      text: >-
        It comes away like the skin of a burn, which it is. Underneath is the last thing that the tree saw: who had the
        torch, and every path they might have run by.
      effects: [reveal: neighbours, enmity: +minor]

- id: kettled-tinker
  secret: The tinker is in the kettle
  text: >-
    The kettle clears its throat. "Before you do anything," says a small tin voice, "I am not empty, and I would take
    it kindly if nobody was thinking of tea." An eye comes to the end of the spout.
  choices:
    - label: Promise not to fill him
      text: >-
        He has had years to think about the way he should have gone, and gives it to you turn by turn, with the places
        where he would have sat down.
      effects: [reveal: entrance]
    - label: Fill him up
      text: >-
        It does not take long. The burnt trees creak all round you, in a slow, satisfied way. You will never hear a
        kettle sing again without listening for words.
      effects: [enmity: -minor, paranoia-all: -minor]

- id: salamander-nest
  secret: A salamander sleeps under
  text: >-
    The ticking comes from one place, where the ash is heaped and rises and falls. Three eggs glow in the curl of a
    long red tail. Whenever a draught cools them, the tail twitches and an eyelid starts to lift.
  choices:
    - label: Swap one for a hot stone
      check: intelligence
      text: >-
        {name} bakes a stone in the ash until it is just so, and makes the change between two breaths. She mumbles,
        and tucks the stone in with the others.
      effects: [item: salamander-egg]
      fail:
        text: >-
          The stone is a shade too cool. The eye that opens is like a furnace door.
        effects: [fight: salamander, item: salamander-egg]
    - label: Grab all three
      text: >-
        The nest goes cold at once, and she comes up out of the ash like a house catching. You drop one egg, and she
        stands over it.
      effects: [fight: salamander, item: salamander-egg, item: salamander-egg]
    - label: Warm your hands
      text: >-
        You sit as near as you dare to the only fire in the wood that is nobody's fault. Your socks steam. Nobody
        wants to be the first to move.
      effects: [paranoia-all: +slight]

- id: eighth-sister
  secret: There were eight. They
  text: >-
    There is a gap in their ring, with a low stump in it. They keep not looking at it. One of them asks how tall you
    are, and whether you could hold your arms a little higher, so. It would only be for the night.
  choices:
    - label: Stand in the gap all night
      cost: [moves: -minor]
      text: >-
        They look and look, and nothing is let near the grove. At the end of it {name}'s toes have gone down a good
        way, and have to be dug for, and some of the roots are cut.
      effects: [shelter: tonight, enmity: -minor, hp: -major]
    - label: Stand there for a moment
      check: wisdom
      text: >-
        {name} holds the pose until the soles begin to tingle, and steps smartly out. "Yes," says the eldest. "That
        was it." They give you something that was hers.
      effects: [item: golden-acorn]
      fail:
        text: >-
          It is so restful. {name} has to be reminded, loudly, and comes up with a noise like a leek.
        effects: [hp: -minor, paranoia: -slight]
    - label: Ask about the stump
      text: >-
        They all tell you at once: the day, the axe, the man's hat. It was a hat very like yours. One after another,
        they stop talking and look at it.
      effects: [enmity: +slight, paranoia: -slight]

- id: dryad-gossip
  secret: They are gossiping about
  text: >-
    "...and in those boots," says one, and stops. They are all looking at your hair. The nearest tests a comb against
    her thumb, and remarks that it is dreadful what the Forest is after these days, if anyone cared to know.
  choices:
    - label: Let them have your hair
      text: >-
        They take it all, and tell you everything: what the Forest is pining for, and what it might give. Then they
        plait the hair into their own. {name}'s scalp prickles whenever they think of it, which is often.
      effects: [paranoia: -minor, pact: offer]
    - label: Pretend not to listen
      check: wisdom
      text: >-
        {name} becomes absorbed in a bootlace. It turns out that you are a laughing stock, because the thing you want
        is over there, and you keep going over here.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} hears only the part about {name}. It is all true.
        effects: [paranoia: -minor]
    - label: Sit down and take a comb
      needs: {gifted: true}
      text: >-
        {name} knows how to get a nest out without waking it. By the third head you are one of the girls, and have
        heard who is living where, and with whom.
      effects: [reveal: nearby]

- id: linden-husband
  secret: The husband is asleep inside
  text: >-
    The linden with the ring is snoring, in a man's voice. A face forms in the bark above the noise. "Sixty years he
    has been faithful," she says fondly. "He never snored for anyone but me. If I thought he had, he could go."
  choices:
    - label: Claim to know that snore
      check: intelligence
      text: >-
        {name} does the next bit before he gets to it, the whistle and the little gulp. There is a terrible pause. The
        trunk splits, and a young man is thrown out, followed by his boots.
      effects: [next: husband-wakes]
      fail:
        text: >-
          {name} gets the whistle wrong. She knows a slander when she hears one, and she has a long reach.
        effects: [hp: -minor, enmity: +slight]
    - label: Admire the ring
      text: >-
        She shows it from several sides. You are clearly nice people, and may lean on her a while if you like. It is
        like leaning on a horse, with a man in it.
      effects: [paranoia-all: +slight]

- id: husband-wakes
  text: >-
    He is about twenty-five, with bark-marks on his cheek. He says that he only sat down for a minute, and must get
    on, because he has left the children with a neighbour.
  choices:
    - label: Tell him what year it is
      text: >-
        He counts on his fingers, and gets to the age of the baby. Then he gives you what he had been bringing home
        for her, and tells you what he saw on his last walk, as if it were yesterday.
      effects: [item: lullaby, clue: +minor, paranoia: -slight]
    - label: Let him hurry home
      text: >-
        He goes off whistling by the shortest way, and you mark it. Somebody very old is going to open a door.
      effects: [reveal: entrance]

- id: drowned-bride
  secret: The voice is a drowned
  text: >-
    It knows other names too. It is going through them all, hopefully, like someone trying keys. Behind the water you
    can make out a dry ledge and a painted chest. In the pool beneath, a veil turns round and round.
  choices:
    - label: Answer to your name
      text: >-
        "Oh, at last," she says. {name} goes in as if on a string, is married about halfway down, and is got out a
        long while later, blue, with a wedding present.
      effects: [hp: -major, paranoia: -minor, item: cream]
    - label: Edge along to the chest
      check: wisdom
      text: >-
        She says {name}'s name in a mother's voice, then a lover's, then quite casually. {name} keeps a shut mouth all
        the way there and all the way back.
      effects: [item: bridal-silver, item: red-thread]
      fail:
        text: >-
          She gets it slightly wrong, and {name} corrects her.
        effects: [hp: -major]

- id: shouted-plot
  secret: The Forest cannot hear
  faction: wolves
  text: >-
    Two shapes stand behind the fall with their heads together, conspiring at the tops of their voices. "I SAID, A
    BARREL SHOULD DO IT," bellows one. "THE MOSS WON'T TASTE A THING." Neither has looked round.
  choices:
    - label: Creep in and listen
      check: wisdom
      text: >-
        They go over the route three times, because of the noise. {name} could draw it. As they leave, it occurs to
        you that somebody might like to be told.
      effects: [reveal: library, next: plot-overheard]
      fail:
        text: >-
          {name} treads on a wet stone and arrives among them sitting down. "WHO'S THIS?" "WHAT?" They settle it by
          throwing {name} over the fall.
        effects: [hp: -major]
    - label: Shout something yourself
      text: >-
        The Forest cannot hear a word. You tell it exactly what you think of it, its paths, its Wolves and its mother,
        until you are hoarse and quite happy.
      effects: [paranoia-all: +minor]

- id: plot-overheard
  faction: wolves
  text: >-
    The plotters have gone to see about a cart. They have left the barrel on the ledge, with a skull on it and a dead
    fern all round. Twenty paces off, beyond the noise, the trees can hear again.
  choices:
    - label: Go and tell a tree
      text: >-
        You feel a fool, whispering to an alder. Then the news goes away through the branches like a gust, and
        somewhere up the road there is a short interruption.
      effects: [enmity: -minor, standing: +slight]
    - label: Draw off a flask
      text: >-
        It smokes a little, and eats the first two corks. You say nothing to anyone, and try not to think about the
        rest of the barrel.
      effects: [item: moss-bane, paranoia: -slight]

- id: washer-at-the-pool
  secret: A washer lives in the pool
  text: >-
    A small grey woman kneels under the spray, beating linen on a stone. Every piece has a hole in it somewhere that
    matters. Third from the top of the heap is a shirt with a darn that you remember doing.
  choices:
    - label: Bribe her with supper
      cost: [rations: -slight]
      text: >-
        She eats it without stopping work. Her elbow slips, and the shirt goes off downstream. "Tut," she says.
        "That'll be years turning up." {name} feels wonderful.
      effects: [paranoia: +major, hp: +minor]
    - label: Snatch the shirt back
      text: >-
        She lashes {name} across the legs with somebody's wet hose, and it is like being kicked by a mule. "It all
        comes back to me, dear," she says.
      effects: [hp: -minor, paranoia: -slight]
    - label: Offer to do the wringing
      check: wisdom
      text: >-
        {name} takes the other end, and asks after her knees, and not whose anything is. When you go, the shirt is at
        the bottom of the heap.
      effects: [paranoia: +minor]
      fail:
        text: >-
          {name} cannot help looking for the hole. It is in the back, and quite small, and there are three more beside
          it.
        effects: [paranoia: -minor]
