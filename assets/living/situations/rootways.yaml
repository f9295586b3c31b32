- id: seed-vault
  secret: These are the forests that will stand
  text: >-
    Each niche has a town's name scratched under it, and you know some of them. The acorns on the low shelves
    are going mouldy on one side. There is a tally by the door.
  choices:
    - label: Turn the acorns
      cost: [moves: -slight]
      text: It takes hours. {name} turns the one for home last, and gently. Overhead, something unclenches.
      effects: [enmity: -minor]
    - label: Pocket your town's acorn
      text: '{name} feels better than in weeks. Behind you, a root runs down the tally and stops.'
      effects: [paranoia: +major, enmity: +minor]

- id: taproot-listening
  secret: Whoever lays an ear to the root
  text: The bark is worn smooth at the height of an ear. Below that place, the clay is worn into the shape of knees.
  choices:
    - label: Listen for a moment
      check: wisdom
      text: Paws, hooves, rain. {name} sorts them into paths, and pulls away in time.
      effects: [reveal: nearby]
      fail:
        text: '{name} hears your own footsteps, still walking about up there without you.'
        effects: [paranoia: -major]
    - label: Tap it for sap
      text: It runs thick and sweet, and fills every flask. The next swallow sounds like a gasp.
      effects: [rations: +minor, enmity: +slight]

- id: coffin-ceiling
  secret: This is the underside of a churchyard
  text: >-
    The talk stops. "Is that somebody with arms?" says a box. There is a chorus of requests, very polite. From the far
    end, where the boxes are lead and have chains on, a sweet voice says that it only needs its lid eased.
  choices:
    - label: See to them all
      cost: [moves: -slight]
      text: >-
        You draw a nail, stop a drip and move a root out of a verger. They have had nothing to do for centuries but
        listen, and they all know where it is.
      effects: [clue: +major]
    - label: Tell them the news
      check: wisdom
      text: >-
        {name} does harvests, weddings and the price of eggs. They sigh with contentment. It is a long time since you
        were among so many people who wished you well.
      effects: [paranoia-all: +minor]
      fail:
        text: "{name} mentions who the miller's widow married. The miller is here. The roof shakes for some time."
        effects: [hp-all: -slight]
    - label: Ease the lead lid
      text: "\"Oh, you haven't,\" say all the other boxes."
      effects: [fight: wight, item: grave-silver]

- id: blind-tap
  secret: Hunters and hunted drink here together, on
  text: >-
    A velvet hand steers you to a bench. On your left is something with a wet coat, lapping. On your right is something
    with a great many elbows. "No names, no lights," says the landlord, "and no feeling faces. What'll it be?"
  choices:
    - label: Take a bed
      cost: [rations: -slight]
      text: >-
        It is a warm hole, just your size, by a chimney. Somebody on the other side of the wall says good night, and
        howls a little in its sleep.
      effects: [shelter: tonight]
    - label: Get the regulars talking
      check: wisdom
      text: >-
        The wet coat has been set to guard a certain place from some idiots, and tells {name} all about it. You part the
        best of friends.
      effects: [clue: +minor]
      fail:
        text: >-
          "And what do you do?" says {name}. The whole room puts down its drink. You leave by the coal hole, at speed.
        effects: [hp-all: -slight]
    - label: Unhood the lantern
      needs: {light: true}
      text: >-
        It is only for a moment. You had been sharing a bowl of nuts with that. Everyone goes home without a word,
        leaving their suppers.
      effects: [paranoia-all: -minor, rations: +minor, scar: silent]
    - label: Have what he's having
      text: >-
        It comes in a dish on the floor, and it is still warm. {name} feels twice as strong, and for some hours would
        like to chase something.
      effects: [hp: +major, paranoia: -minor]

- id: thread-exchange
  secret: Every tree's report to the Forest passes
  text: >-
    Where a thread brushes your cheek you taste words: dry, beetle, beetle, dry. One thick strand is running hot, and
    tastes of your own feet. The lump passes it along with the rest, and licks its fingers.
  choices:
    - label: Alter the report
      check: intelligence
      text: >-
        {name} splices in a length from somewhere else. It is now understood at the highest level that you are mostly
        beetle.
      effects: [enmity: -minor]
      fail:
        text: "{name} ties the strand to itself. The same bad news goes round and round, getting louder."
        effects: [enmity: +minor]
    - label: Put it in your mouth
      cost: [paranoia: -minor]
      text: >-
        {name} learns what they call you, and what is planned. But there is also a standing order about where you must
        not be allowed to go.
      effects: [clue: +major]
    - label: Sweeten the lump
      cost: [rations: -minor]
      text: >-
        It spreads over the food, and becomes drowsy. A good deal of the day's post goes down the back of something.
      effects: [enmity: -minor]

- id: coal-forest
  secret: This was the Forest before the Forest
  text: >-
    A voice comes up through your shins, one word to a breath. It asks whether those flowering things are still about.
    It had the whole world once, it says, and never needed Wolves. It asks if you happen to have a tinderbox.
  choices:
    - label: Ask about the upstart
      cost: [moves: -slight]
      text: >-
        It remembers the Forest as a weed, wetting itself in a ditch. You hear the whole story. It will be hard to be
        quite so frightened again.
      effects: [paranoia-all: +major]
    - label: Promise to burn a piece
      text: A lump drops into {name}'s hand, trembling. Every root in the roof draws back from it.
      effects: [item: old-sunlight, enmity: +slight]
    - label: Strike a spark here
      text: It has been waiting so long that it forgets to let you leave first.
      effects: [hp-all: -minor, enmity: +minor, scar: burnt]

- id: winter-store
  secret: The Forest keeps its spare winter here
  text: >-
    There are deer in the drifts, stiff and perfectly good, and a man with a sledge who has his finger to his lips. Your
    breath drifts towards the back of the cave. Each time it gets there, the sheet twitches.
  choices:
    - label: Hold your breath and dig
      check: wisdom
      text: "{name} gets a haunch out, purple in the face, and does not gasp until the second bend of the tunnel."
      effects: [rations: +major]
      fail:
        text: >-
          {name} lasts until the way back, and sneezes. It only turns over in its sleep, but you lose some skin to your
          buckles.
        effects: [hp-all: -minor]
    - label: Pack your hurts with snow
      text: >-
        It is the snow of a year that people still do not talk about. Nothing could ache in it. You can hear the funeral
        bells of that year, though, for some time.
      effects: [hp-all: +minor, paranoia-all: -slight]

- id: well-bottom
  secret: This is the bottom of a wishing
  text: >-
    A newt in sleeve protectors asks if it is about the pony. He is doing them in order, he says, and has got as far as
    a war that you have not heard of. He has put a few easy ones aside, if only he had the legs.
  choices:
    - label: Take on an easy one
      cost: [rations: -slight]
      text: >-
        It is from a child, who wished that somebody would give the newt a sandwich. He had not liked to bring it
        forward. He stamps it, weeping, and looks up your own case.
      effects: [clue: +minor, paranoia: +slight]
    - label: Sort the backlog
      check: intelligence
      text: >-
        {name} shows him that most of them cancel out. He sees the top of his desk, and gives you something that was
        thrown in by mistake.
      effects: [item: clover]
      fail:
        text: "{name} comes on a familiar penny, and has to read what it was for, in a child's voice, marked PENDING."
        effects: [paranoia: -minor]
    - label: Fill a stocking
      text: Each coin whispers as it goes in. Let him come home. Let it not be catching. Let her notice me.
      effects: [item: grave-silver, paranoia-all: -slight]

- id: the-gnawer
  secret: The worm has been killing the Forest
  text: >-
    It speaks with its mouth full, since it dare not stop. It is nearly through, it says. It has been nearly through for
    some time. It has a splinter in its gum, and if somebody could just reach in, that might make the difference.
  choices:
    - label: Draw the splinter
      check: wisdom
      text: >-
        {name} goes in between one bite and the next, and comes out with a coffin nail. The worm gains an inch. Far
        above, something winces, and it does you good to feel it.
      effects: [item: iron-nail, paranoia-all: +minor, enmity: +slight]
      fail:
        text: "{name} loses the rhythm. The worm apologises, indistinctly."
        effects: [hp: -major]
    - label: Poultice the root
      cost: [moves: -slight]
      text: >-
        You pack the wound with clay, and the bark creeps forward by a hair. "That was my whole century," says the worm.
      effects: [enmity: -minor]
    - label: Push the splinter in
      text: >-
        It screams, and for the first time ever it misses a bite. The root sighs all along its length. Then the worm's
        children come out of the sawdust.
      effects: [enmity: -major, fight: root-worm]

- id: sunk-baths
  secret: The Forest pulled a city under, and
  text: >-
    He says that it has been quiet lately. He feels your sleeve, and is too well trained to comment. Along the wall your
    hand finds pegs, and on every peg a rotted tunic. The shallow end is free, he says, but the gentlemen all prefer the
    deep.
  choices:
    - label: Keep to the shallow end
      text: >-
        You sit on the step, hot to the neck, with nothing looking at you. Now and then something further out turns
        over.
      effects: [paranoia-all: +slight, hp-all: +slight]
    - label: Join the gentlemen
      check: wisdom
      text: >-
        They are all along the bottom, on benches. {name} has the best soak of a lifetime, and gets out just as a place
        is being made.
      effects: [paranoia: +major, hp: +minor]
      fail:
        text: >-
          It is so warm that breathing seems a fuss. {name} is fished out with a hook, and asked not to do it again.
        effects: [hp: -major]
    - label: Tell him about the city
      text: He says that he had wondered. He folds the towels, hands you the lost property, and pulls the plug.
      effects: [item: hag-stone, paranoia: -slight, scar: silent]

- id: counting-brood
  secret: They are counting the days until they
  text: >-
    The whisper is in perfect time, and has got to something enormous. Down by your knee one voice has stopped. "Excuse
    me," it says. "Was that the last one? Is it now?" It has begun, uncertainly, to dig.
  choices:
    - label: Find its place for it
      check: intelligence
      text: >-
        {name} listens to the neighbours, carries the one, and brings it in on the beat. Between numbers, it tells you
        what the roots have been saying.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} says a wrong number, loudly. The silence spreads from cell to cell. Then, from the whole wall, comes
          "One."
        effects: [paranoia-all: -minor]
    - label: Tell it that it is now
      text: >-
        It digs like a hero, and you follow far enough to get your bearings. You hear it up there, singing and singing,
        and stopping to listen.
      effects: [reveal: nearby, paranoia: -minor]
    - label: Rest and count along
      cost: [moves: -slight]
      text: Each number is followed by the next. You had forgotten that anything could be relied on.
      effects: [paranoia-all: +minor]

- id: under-garden
  secret: This is a witch's kitchen garden from
  text: >-
    You could fill a sack here, and whoever owns the tops would never know where they went. You feel your way along.
    They are fatter towards the far end, and forked, and one of them draws up its knees.
  choices:
    - label: Pull a few near the ladder
      text: >-
        Each goes down with a pop. Overhead, somebody who was about to pick that one says a word that curdles the clay.
      effects: [rations: +minor, paranoia: -slight]
    - label: Fill the sack
      check: intelligence
      text: "{name} tickles each one first, and leaves those that giggle."
      effects: [rations: +major]
      fail:
        text: It comes out of the roof feet first, and takes a deep breath. You are in a very small space.
        effects: [hp-all: -minor, paranoia-all: -slight]
    - label: Tuck in the kicking one
      text: >-
        {name} packs the earth back round its feet. It hums in its sleep, just the one deadly note, very softly, and a
        snail shell on the floor takes it up.
      effects: [item: lullaby, hp: -slight]

- id: sweet-air
  secret: Bad air lies in the hollow to
  text: >-
    It is the first comfortable place that you have found down here. Others have thought so too: you can feel their
    boots, side by side, and their good fat packs. Nobody snores. You yawn. There is something small and light on the
    floor of the cage.
  choices:
    - label: Lie down with them
      text: >-
        The sand is so soft. It is only a buckle, digging into {name}, that gets you up and out, sick and blind with
        headache.
      effects: [hp-all: -major]
    - label: Fish for a pack
      check: intelligence
      text: "{name} stays standing, nose to the roof, and does it all with one foot."
      effects: [item: brandy, rations: +slight]
      fail:
        text: "{name} bends down to undo a strap, and is some time coming up."
        effects: [hp: -minor, moves: -slight]
    - label: Scratch a warning
      cost: [moves: -slight]
      text: You cut it deep, where a hand will find it, and bury the linnet. Somebody will get home because of this.
      effects: [paranoia-all: +minor, scar: grave]

- id: hand-wall
  secret: The first people went into the stone
  text: >-
    There are big ones and small ones, and one with a finger missing. You find one that fits. Very slightly, from inside
    the rock, it presses back. Lower down is a print that goes in as far as the shoulder.
  choices:
    - label: Hold hands a while
      check: wisdom
      text: >-
        They were frightened too, and of the same thing, and they are still here. {name} gives a squeeze and comes away.
      effects: [paranoia: +major]
      fail:
        text: It is so nice that {name} is in up to the wrist before noticing. The rock keeps some of the skin.
        effects: [hp: -minor, paranoia: -slight]
    - label: Reach into the deep one
      cost: [hp: -minor]
      text: >-
        A great many fingers go over {name}'s arm, wondering at the sleeve. They put something in the palm, and close
        the hand on it, and pat it.
      effects: [item: hag-stone, paranoia: +slight]
    - label: Trace a question
      text: >-
        {name} draws it on a palm with one finger. All along the wall, with a sound of millstones, the hands turn to
        point.
      effects: [clue: +slight]

- id: slack-ferry
  secret: The ferryman is for the dead, and
  text: >-
    A boat nudges the stage. Somebody tall asks, without much hope, whether you are dead. He is not allowed to take you
    otherwise. He adds that he is not a doctor, and can only go by what he is told.
  choices:
    - label: Be dead
      check: wisdom
      text: >-
        {name} sets the example, with folded hands. He poles you a long way in, and remarks to the air that this would
        be a good stop for anyone who felt better.
      effects: [move: deeper, moves: +slight]
      fail:
        text: "{name}'s stomach rumbles in midstream. He is very sorry, but rules are rules, and you swim back."
        effects: [hp-all: -slight, lose-item: any]
    - label: Ask if you are expected
      text: >-
        He runs a finger down the list, and stops, and asks how {name} is spelt. "No," he says. "Not with that
        spelling."
      effects: [paranoia: -slight, reveal: neighbours]
    - label: Drink from the river
      text: "{name} forgets the worst thing that has happened so far, and also where a certain bag was put down."
      effects: [paranoia: +major, rations: -minor]

- id: stone-lovers
  secret: The cave folk have been attending this
  text: >-
    You are asked in a whisper whether you are with the roof or the floor, and shown to a seat. There is a hair's
    breadth to go. The way on lies up the aisle, right between the couple, and it is narrow for somebody with a pack.
  choices:
    - label: Stay for the moment
      cost: [moves: -minor]
      text: >-
        There is a drip, and then no drip. Nobody breathes. Then you are being kissed by a great many cold strangers,
        and the cake, which has kept, is cut.
      effects: [paranoia-all: +major, rations: +minor]
    - label: Edge past the couple
      check: wisdom
      text: "{name} breathes in, and gets you by. An usher, faint with relief, shows you every way out."
      effects: [reveal: neighbours]
      fail:
        text: There is a small, clear snap. {name} tries to stand it up again.
        effects: [scar: ruined, fight: pale-folk]
    - label: Give a present
      cost: [lose-item: any]
      text: >-
        It is passed along the rows and felt by everybody. You are family now, and there is a bed for you on the floor's
        side.
      effects: [shelter: tonight, paranoia-all: +slight]

- id: good-fit
  secret: The crack is a true short cut
  text: >-
    You run a hand round the edge. It has your ears. It has the place where you broke your collarbone. The air from the
    far end smells of somewhere a good deal further on, and somebody in there is moving very slowly, and sounds very
    long.
  choices:
    - label: Go in
      check: wisdom
      text: >-
        {name} empties both lungs and leads the way, thinking thin thoughts. You pop out a long way on, and count your
        ribs.
      effects: [move: deeper]
      fail:
        text: >-
          {name} takes a deep breath first. Getting out backwards takes hours, and nothing has hung quite straight
          since.
        effects: [hp: -minor, paranoia: -minor, moves: -slight]
    - label: Call to the one inside
      text: >-
        The answer is a while coming, and is only an inch wide. It tells you what lies all round. It says that it is
        nearly out, and is looking forward to seeing people.
      effects: [reveal: neighbours, paranoia-all: -slight]

- id: wolves-grumble
  secret: The Wolves come here to say what
  faction: wolves
  text: >-
    You are behind a rock when they come in. One flops down and says that it is sick of trees. Another does the Forest's
    voice, and does it very well. They are all helpless with laughter when the nearest stops, and sniffs.
  choices:
    - label: Join in
      check: wisdom
      text: >-
        {name} says, "And the way it drips on you." There is a dreadful pause. "The dripping," says a Wolf, with
        feeling, and moves up.
      effects: [standing: +slight, paranoia-all: +minor]
      fail:
        text: "{name} says something about the Forest. It turns out that they are allowed to, and you are not."
        effects: [standing: -slight, hp: -minor]
    - label: Threaten to tell
      text: >-
        They go very quiet. Then the eldest tells you what you want to know, and has a good long smell of each of you,
        for later.
      effects: [clue: +major, standing: -major]
    - label: Tell the bitten root
      text: >-
        {name} whispers it all into the stump, with names. Something is pleased with you. The laughter does not start
        again.
      effects: [enmity: -minor, standing: -major, scar: silent]

- id: bolemens-toes
  secret: These are Bolemen who have stood too
  faction: bolemen
  text: >-
    You walk into a foot, and it flinches. It is icy. Most of the others have gone to bark, but this pair has a darned
    sock, and the roots from its toes are no thicker than string. It has begun to tap something out on your shoulder.
  choices:
    - label: Cut it loose
      check: intelligence
      text: >-
        {name} finds where root ends and toe begins. The feet go up through the roof like rabbits, and you hear them
        running. They have left you a sock, with savings in it.
      effects: [standing: +slight, item: grave-silver, enmity: +slight]
      fail:
        text: "{name} is out by an inch. It is not sap. Overhead, a tree makes a noise that you will keep."
        effects: [paranoia: -minor, standing: -slight]
    - label: Rub them warm
      cost: [moves: -slight]
      text: >-
        You go along the whole row. Toes spread that have not moved in years. One pair after another, they swing round
        to point the way that they were going when they stopped.
      effects: [clue: +minor, standing: +slight]
    - label: Take the best boots
      text: They are a fine pair, and eager to be off. The bare feet feel about for them for as long as you can hear.
      effects: [moves: +slight, standing: -slight, paranoia: -slight]

- id: glamour-store
  secret: The Aes Sidhe take off their glamour
  faction: sidhe
  text: >-
    Music thumps through the roof. On a stool, with its feet in a basin, sits something like a plucked owl, eating a
    pickled onion. A crown is hooked over the stool. It has stopped chewing.
  choices:
    - label: Ask if the Queen is in
      check: intelligence
      text: >-
        {name} takes it for the cleaner, loudly. It says that Her Majesty is out, being radiant, but would wish you to
        have this.
      effects: [item: fern-seed, standing: +slight]
      fail:
        text: "{name} does it beautifully, and then bows on the way out."
        effects: [standing: -major, paranoia: -slight]
    - label: Have a good long look
      text: You will never be afraid of them again, or of much else today. It looks back, learning you by heart.
      effects: [paranoia-all: +minor, standing: -major]
    - label: Try on a face
      text: It is cold, and takes hold at the edges. {name} has never been so lovely, and gets most of it off.
      effects: [item: spare-face, hp: -minor]

- id: missed-tunnels
  secret: The Ants' great tunnel has missed itself
  faction: ants
  text: >-
    An Ant with a plumb line is standing between the two, quite still. It has been there so long that it has a cobweb.
    It feels your boots, your pack and your large clumsy hands, and something like hope goes through its feelers.
  choices:
    - label: Take the blame
      cost: [paranoia: -slight]
      text: >-
        {name} is marched before both gangs, and sprayed with a smell meaning Fool. The error being explained, they join
        up in minutes. The surveyor slips you the plans.
      effects: [standing: +slight, reveal: nearby]
    - label: Call it a passing place
      check: intelligence
      text: >-
        {name} draws two arrows in the clay, one each way. The surveyor studies them, and falls over. Nobody has ever
        thought of traffic before.
      effects: [standing: +major, clock: +slight, moves: +slight]
      fail:
        text: "{name} knocks through to show what is meant, at the one spot that was holding up the roof."
        effects: [hp-all: -minor, clock: -slight]
    - label: Wave them both on
      text: They dig away from each other with fresh heart. The roots, which had been in the way of all this, relax.
      effects: [clock: -slight, enmity: -slight, standing: -slight]

- id: dark-queue
  secret: The line is a ring, a mile
  text: >-
    They do not know what it is for, but it must be good, with so many waiting. A gap opens, just your size. The man
    behind it says that he has been past a pillar like that one several times, so they must be getting near the pillars.
  choices:
    - label: Join for a little while
      check: wisdom
      text: >-
        A hand on your shoulder, a shoulder under your hand, and nothing to decide. {name} counts the turnings, and
        steps out when the pillar comes round.
      effects: [paranoia-all: +slight, reveal: neighbours]
      fail:
        text: It seems a pity to leave, having waited so long. It is hunger that finally does it.
        effects: [moves: -minor, paranoia-all: +slight]
    - label: Tell them it is a ring
      text: >-
        Word is passed up the line. Some time later it arrives from behind, and {name} is told that somebody at the back
        is making trouble.
      effects: [paranoia: -slight]
    - label: Lead one away
      cost: [rations: -slight]
      text: >-
        {name} lifts a hand from a shoulder, and puts bread in it. She follows without a word. Behind her, the gap
        closes just in time.
      effects: [followers: +slight]

- id: axe-oubliette
  secret: The Forest drops every edge that it
  text: >-
    Not a rootlet, not a thread. For the first time since you came in, there is nothing alive within reach. The blades
    shift and clink as you pass, and a handle rises into your palm like the nose of a dog.
  choices:
    - label: Clear a space to sleep
      cost: [hp: -slight]
      text: It is like bedding down in a cutlery drawer. Nothing in the Forest would come in here for any money.
      effects: [shelter: tonight]
    - label: Take the eager one
      text: It has been down here thinking about one particular tree. In the passage, the roots feel it go by.
      effects: [item: eager-axe, enmity: +minor]
    - label: Throw in something
      cost: [lose-item: any]
      text: >-
        {name} makes sure that it lands with a clang. Out in the passage, a root that had been listening goes off with
        the news that you have disarmed.
      effects: [enmity: -minor]
