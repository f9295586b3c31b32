- id: empty-boots
  secret: Their owner is the taller tree behind
  text: >-
    The saplings lift out easily, like feet. The boots are worn down at the heel, and both point the same way,
    straining a little. Behind them stands a taller tree, with a look of having nearly made it home.
  choices:
    - label: Put them on
      text: >-
        They set off at once, with {name} in them and everything else running after. They want the edge of the wood,
        and get a good way towards it before the laces can be undone.
      effects: [move: outward, reveal: entrance]
    - label: Give them back to the tree
      text: >-
        {name} works them on to two likely roots, and ties the bows. The tree flexes. It is not going anywhere, but
        its feet were cold.
      effects: [enmity: -slight, paranoia: +slight]

- id: rook-court
  secret: The messenger reaches the Wolves in an
  faction: wolves
  text: >-
    The messenger has got as far as the next tree, where it has stopped to look at your buckles. "Long way to the
    Wolves," it remarks. "An hour. A bird could forget a lot in an hour, if it had something to look at."
  choices:
    - label: Bribe it
      cost: [lose-item: any]
      text: >-
        It finds the side that shines, and is yours. {name} has it repeat the message: you have gone home, you were
        very sorry, and you spoke well of Wolves.
      effects: [hidden: today, standing: +slight]
    - label: Polish up a button
      check: intelligence
      text: >-
        {name} lets it be known that this is the eye of an idol. The rook goes off, cross-eyed with wealth, to report
        that you were some deer.
      effects: [hidden: today]
      fail:
        text: >-
          The rook knows a button. It adds the attempted bribe to the news, and the size of it.
        effects: [standing: -slight, enmity: +slight]
    - label: Throw a stone at it
      text: >-
        {name} hits a juror. Nine more messengers are sent, but it felt marvellous.
      effects: [paranoia: +minor, standing: -slight, enmity: +slight]

- id: warm-trunk
  secret: An elf scout, who is now directly
  faction: elves
  text: >-
    A knife stands in the moss, still quivering, with a blade like a willow leaf. A crumb of bark lands on your
    shoulder. Directly overhead, somebody is being extremely quiet, and you can feel her blushing.
  choices:
    - label: Hold it up, eyes down
      check: wisdom
      text: >-
        {name} studies the ground until the weight is gone. "Nobody dropped anything," says the tree. "And nobody has
        a dry hide forty paces east, with the bed made."
      effects: [shelter: tonight, standing: +slight]
      fail:
        text: >-
          {name} looks. She is upside down, with her tongue out, reaching. She will never forgive it.
        effects: [standing: -slight]
    - label: Greet her as kin
      needs: {gifted: true}
      text: >-
        {name} says that the knife must have jumped. She agrees that it does that, and comes down, and gives you a
        week's scouting so that the matter need not come up again.
      effects: [clue: +minor, reveal: neighbours]
    - label: Pocket the knife
      text: >-
        A small, furious breath is drawn overhead. She cannot ask for it now. She can tell everybody, though.
      effects: [item: scouts-knife, standing: -major]

- id: swallowed-sword
  secret: The hand is still holding on, and
  text: >-
    The finger bone taps on the pommel, as it might on a table. When you come near it lifts, and beckons, and then
    crooks itself as children do for a promise. The bark all round is scarred with old, deep bites.
  choices:
    - label: Promise to finish the job
      text: >-
        {name} links fingers. The ash creaks open, and the sword slides out, keen as ever. "What job?" The hand only
        gives a thumbs-up, and falls to bits.
      effects: [item: promised-sword, paranoia: -minor]
    - label: Hack it out
      cost: [enmity: +minor]
      text: >-
        It takes a lot of ash tree with it. The hand hangs on to the last, and has to be undone a joint at a time.
      effects: [item: promised-sword]

- id: cuckoo-count
  secret: It counts the nights that each could
  text: >-
    The cuckoo looks you over like a man pricing a horse, and calls. It stops sooner than you would like. "Nights," it
    explains. "In the dark. Before you go funny." It is sitting by a nest with a gap in it, just the size of an egg.
  choices:
    - label: Give it your boiled egg
      cost: [rations: -slight]
      text: >-
        It rolls the egg into some poor warbler's nest, and gives {name} one more "Cuckoo". It is odd how much that
        helps. It throws in another, for the look on the warbler.
      effects: [paranoia: +minor]
    - label: Demand a recount
      text: >-
        "Cuck," it says.
      effects: [paranoia: -slight]
    - label: Pass off a pebble
      check: intelligence
      text: >-
        {name} warms it in an armpit first. The cuckoo pays up, and has never been on this end of it before.
      effects: [paranoia: +slight]
      fail:
        text: >-
          It has been in the egg trade all its life. It takes a breath, looks at {name}, and says nothing at all.
        effects: [paranoia: -minor]

- id: hanging-keys
  secret: Each fits a lock that has not
  text: >-
    The keys turn on their threads, hundreds of them, still bright from the file. The hair is all colours. One key
    swings out towards you against the draught, and beside it hangs an empty loop.
  choices:
    - label: Pay with your own hair
      cost: [paranoia: -minor]
      text: >-
        The yew takes it strand by strand, and the key drops into {name}'s hand. All day there is a faint tugging at
        the scalp, from behind.
      effects: [item: yew-key]
    - label: Grab a fistful
      text: >-
        A long way off, a dozen people clutch their heads. All but one of the keys go to rust.
      effects: [item: yew-key, enmity: +minor]

- id: false-supper
  secret: The tree has a door, a warm
  text: >-
    There is a little round door, ajar, and firelight on a red, ribbed wall. "Come in!" calls a man. "It's perfectly
    nice! I only stopped to sell some ribbon!" The doormat is wet. It moves to meet your foot.
  choices:
    - label: Step inside
      text: >-
        It is your own kitchen, to the life, and {name} has not felt so safe in years. The door swallows.
      effects: [paranoia: +major, next: false-supper-stomach]
    - label: Ask to see his wares
      text: >-
        He tosses a flask out. "Pay me when you come in!" The label has been eaten off, and so has the hand that threw
        it, a bit.
      effects: [item: brandy, paranoia: -minor]

- id: false-supper-stomach
  binding: true
  text: >-
    The pedlar is sitting in the gravy up to his ribs, and there is not much of him below that. "You get used to the
    tingling," he says. The walls give a long, fond squeeze.
  choices:
    - label: Tickle its throat
      check: intelligence
      text: >-
        {name} borrows a yard of ribbon and finds the place. You are all over the clearing in a moment. The pedlar
        crawls back in, leaving his salt.
      effects: [item: salt]
      fail:
        text: >-
          It is the wrong end. The way out is long and goes by the roots, and {name} is thinner for it.
        effects: [hp: -major, moves: -slight]
    - label: Cut your way out
      cost: [enmity: +minor]
      text: >-
        It screams in your mother's voice. "Mind the draught," calls the pedlar.
      effects: [hp: -slight]
    - label: Feed it your food instead
      cost: [rations: -minor]
      text: >-
        It opens up for the second course, and {name} leaves between mouthfuls.

- id: twin-trees
  secret: The party has twins too, a few
  text: >-
    A few yards to the left, you are standing there too. That lot are thinner, and bitten, and keep looking behind
    them. "Yours looks nice," says the one with your face. "Quiet. Would you like to try ours for a bit?"
  choices:
    - label: Ask what went wrong
      cost: [paranoia: -minor]
      text: >-
        They tell you where they went, and where they should have gone. All the while they are edging closer, and
        {name} ends the talk just in time.
      effects: [clue: +minor]
    - label: Change places
      text: >-
        The Wolves have already been, over here, and are not looking for you any more. You find out what they did. By
        the time you have scrambled back, your twins have been through the packs.
      effects: [hidden: today, paranoia-all: -minor, rations: -slight]
    - label: Refuse, and stare it down
      check: wisdom
      text: >-
        {name} blinks second. The twins trail off into their own wood, and you hear it find them. It is dreadful how
        lucky you feel.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} steps back, and the twin steps forward. They were only asking to be polite.
        effects: [fight: fetch]

- id: dripping-firs
  secret: Something wounded is lying along the top
  text: >-
    You follow the drips with your eye, from fir to fir to fir. It is all one thing, lying along the tops. "Sorry
    about the mess," it says, from several trees away. "You wouldn't have any water?"
  choices:
    - label: Climb up with the flask
      check: wisdom
      text: >-
        {name} does not look down, or at the wound. It drinks a thimbleful, for the first time in years, and asks what
        you came for. "Oh, that," it says. "My tail is nearly touching it."
      effects: [clue: +minor, enmity: -slight]
      fail:
        text: >-
          {name} looks at the wound. There are birds nesting in it. The way down is quick.
        effects: [hp: -minor, paranoia: -slight]
    - label: Catch the drips and drink
      text: >-
        Every scrape on {name} closes. For a moment {name} also knows what it is to be a quarter of a mile long, and
        to have been shot.
      effects: [hp: +major, paranoia: -minor]

- id: shed-skin
  secret: The snake comes back for it when
  text: >-
    The skin has been folded at the bends, and there is lavender in it. This is not rubbish; it is put away for
    winter. A loose tatter, as you watch, feels its way up the trunk and hauls itself on to a branch.
  choices:
    - label: Cut off a strip
      text: >-
        It coils up in {name}'s hand, eager to be thrown at something high. In three places, each a long way off, the
        same thing turns over.
      effects: [item: snakeskin-rope, next: shed-skin-owner]
    - label: Walk along inside it
      text: >-
        It is a dry, pearly tunnel, and nothing in the wood would dream of looking in. You come out smelling of
        lavender and snake, and all eyes are hastily elsewhere.
      effects: [hidden: today, paranoia-all: -slight]
    - label: Mend a tear in it
      cost: [moves: -slight]
      text: >-
        {name} matches the scales and darns it with grass. It is the sort of thing that gets noticed, and mentioned.
      effects: [enmity: -minor]

- id: shed-skin-owner
  binding: true
  text: >-
    The strip is tugging like a dog that has heard the gate. What you took for a mossy bank is sliding by, and keeps
    on sliding by. A voice by your ankle says, "There is a draught in my coat."
  choices:
    - label: Give it back
      text: >-
        She tries it against the hole, and tastes the air round {name} for later. The bank goes by again, the other
        way.
      effects: [lose-item: snakeskin-rope]
    - label: Offer cloth for a patch
      cost: [paranoia: -minor]
      text: >-
        She chooses {name}'s blanket, and stays coiled round the owner while it is sewn on. She can feel every
        heartbeat, and remarks on them.
    - label: Run for it
      text: >-
        You go over her, and over her again, and then over her once more. The strip comes too. You do not notice which
        way.
      effects: [move: neighbour, paranoia-all: -slight]

- id: measuring-tree
  secret: The child comes at dusk to be
  text: >-
    A tiny old woman is jumping at the trunk with a knife. She gets as far as AGED FOUR. "He'll be here directly," she
    pants, "and he does so like to know. Can you climb?" The ground has begun to shake, in a skipping rhythm.
  choices:
    - label: Climb up with the knife
      text: >-
        {name} passes SIX, and the rooks, and SEVEN. Then something backs up against the tree and stands very
        straight, and a parting like a cart track comes level.
      effects: [next: measuring-tree-top]
    - label: Reckon it from his stride
      check: intelligence
      text: >-
        {name} paces out a footprint and does the sum. "Never!" she says, and goes pink, and will not hear of your
        sleeping anywhere but in his old cot.
      effects: [shelter: tonight]
      fail:
        text: >-
          {name} makes it two feet less than last year. She passes this on. The tantrum brings down a good deal of
          timber.
        effects: [hp-all: -minor]

- id: measuring-tree-top
  binding: true
  text: >-
    From up here you can see for miles. An eye rolls up at you, as big as a pond. "Have I grown?" he whispers, and the
    birds leave. He is exactly at last year's notch, and he is on tiptoe.
  choices:
    - label: Cut it a little higher
      text: >-
        He runs off to tell the hills. His mother knows perfectly well, and puts you up for the night on the strength
        of it.
      effects: [shelter: tonight, enmity: +slight]
    - label: Tell him he has finished
      check: wisdom
      text: >-
        {name} says that this is what grown up is. He thinks it over, and then, in a deeper voice, asks if he can help
        you with anything. He can see it from here.
      effects: [clue: +major]
      fail:
        text: >-
          His lip goes. {name} comes down with the first tear, and inside it.
        effects: [hp: -minor]
    - label: Stall, and admire the view
      text: >-
        {name} says that it is very close and will need checking, and has a good long look at the country.
      effects: [reveal: nearby]

- id: lovers-beech
  secret: The healed name belongs to a boleman
  faction: bolemen
  text: >-
    ANNIS is as sharp as the day it was cut. The other name is a pucker in the bark. A few yards off stands a stumpy
    tree with a ring sunk in one twig, and it is leaning towards the heart like someone trying to read without his
    spectacles.
  choices:
    - label: Cut the name afresh
      cost: [enmity: +slight]
      text: >-
        It comes up WAT. "Oh," says the stumpy tree. "Oh, that's who." He has eyes, and about an hour.
      effects: [next: lovers-beech-wat]
    - label: Work the ring loose
      text: >-
        It takes some twisting. He does not know what he has lost, only that it was the last thing.
      effects: [item: wats-ring, standing: -major]

- id: lovers-beech-wat
  faction: bolemen
  text: >-
    Wat has stood here for thirty years without blinking, and it is all coming back at once. Bark is already creeping
    over the W. "Ask me anything," he says. "Only, is she still waiting? I said I'd not be long."
  choices:
    - label: Ask what he has seen
      text: >-
        He spends the whole hour on you, and is very clear. He is just getting back to his own question when his mouth
        heals.
      effects: [clue: +major, paranoia: -slight]
    - label: Let him talk about Annis
      text: >-
        She had a gap in her teeth, and could whistle through it. He goes under smiling. All round, trees that you had
        taken for trees are wiping their eyes.
      effects: [standing: +major, paranoia-all: +minor]

- id: fox-wedding
  secret: It is a dowry, and the groom
  text: >-
    A dozen foxes sit in two rows, in silence, and have evidently been sitting for some time. The vixen has a cobweb
    on her head. Her father looks at the empty place beside her, and then, thoughtfully, at your hair.
  choices:
    - label: Track down the groom
      check: wisdom
      text: >-
        {name} notices a fern with a brush. He is marched back, and married. You are guests of honour, and the earth
        is a great deal roomier than it looks.
      effects: [shelter: tonight]
      fail:
        text: >-
          {name} returns in triumph with a squirrel. It is red, and the family go through with it, but you are not
          asked to stay, and the aunts have teeth.
        effects: [hp: -slight, moves: -slight]
    - label: Redden your hair and stand
      cost: [paranoia: -minor]
      text: >-
        A handful of clay does it. It is over in three barks. She will not be wanting {name} until January, and
        meanwhile the family has no secrets from you, and you get the mice.
      effects: [clue: +minor, rations: +slight]
    - label: Make off with the dowry
      text: >-
        The big one is quite a good mouse. You will be hearing about this from every thicket for miles.
      effects: [rations: +slight, enmity: +slight]

- id: unlit-lantern
  secret: The tree has held that flame between
  text: >-
    There is a thread of gold between the two twigs, and a smell of scorching. The wick is not out; it is being held.
    The whole bough trembles, like the arm of someone who has carried a hot dish a long way and can see nowhere to put
    it down.
  choices:
    - label: Take it in your bare hand
      cost: [hp: -minor]
      text: >-
        The twigs spring apart, and the tree plunges them into the wet moss. You have never heard wood sigh like that.
        The flame sits in {name}'s palm, and has learned its manners.
      effects: [item: pinched-flame, enmity: -slight]
    - label: Blow it out
      text: >-
        Well, that is one way. The tree had never thought of it, and would like to be left alone for a while.
      effects: [enmity: -slight]

- id: hazel-gossips
  secret: The message changes as it goes. Whatever
  text: >-
    You say "Hm," and hear it go off through the hazels: hm, him, whim, women, we mean, we mean harm. A leaf is held
    under your chin for the next thing. Other rustles are coming in from further off, somewhat shop-soiled.
  choices:
    - label: Send a friendly greeting
      check: intelligence
      text: >-
        {name} picks words that cannot be bent. They arrive as a proposal of marriage. The answer is no, but it is a
        kind no, with all the neighbours' news and a pot of something.
      effects: [reveal: neighbours, item: cream]
      fail:
        text: >-
          "We come in peace" goes off nicely. By the tenth bush it is "We'll comb your pieces." It is still getting
          worse when it passes out of hearing.
        effects: [enmity: +minor]
    - label: Untangle the incoming news
      check: wisdom
      text: >-
        {name} works back from "the bishop is in the butter", a bush at a time, and is left with a plain statement of
        where to look.
      effects: [clue: +minor]
      fail:
        text: >-
          However {name} turns it, it comes out as "the one at the back is not one of them".
        effects: [paranoia: -minor]
    - label: Make a dreadful threat
      text: >-
        {name} holds nothing back. Some time later a shy rustle returns, to say that this is all very sudden.
      effects: [paranoia: +slight, enmity: +slight]

- id: fallen-giant
  secret: This is a funeral. Climbing on the
  text: >-
    The trees round it have let their crowns hang. One after another, a few minutes apart, each lowers a branch and
    lets go. There is a gap in the ring, about your width. From the top of that trunk you could see a very long way.
  choices:
    - label: Lay a branch with theirs
      text: >-
        {name} finds a fallen one, and puts it with the rest. The elm alongside shifts over a little, as people do in
        a pew.
      effects: [enmity: -slight]
    - label: Stay for the whole service
      cost: [moves: -slight]
      text: >-
        It is a reading of the rings, every one, with the wet years taken slowly. Afterwards a very old oak presses
        {name}'s hand, and says that he would have liked to fall on you. It is meant kindly.
      effects: [enmity: -minor]
    - label: Climb up for the view
      text: >-
        The view is excellent. {name} admires it with both boots on the face of the deceased, in a silence that is
        spreading for miles.
      effects: [reveal: nearby, enmity: +major]
