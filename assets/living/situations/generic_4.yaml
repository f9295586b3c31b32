- id: same-stump
  secret: The stump is running ahead and sitting
  faction: bolemen
  text: >-
    The fourth time, it is slightly out of breath. There is a leaf stuck on top, as a disguise. It sits there, shaking
    a little, with its notch pressed tight shut, waiting for you to say something.
  choices:
    - label: Laugh, and follow it
      text: >-
        It rolls about with its roots in the air. Nobody has ever got it before. It grabs {name} by the hem and tows
        you further in, by a way that only the children know.
      effects: [move: deeper, standing: +slight, paranoia: +slight]
    - label: Play along
      text: >-
        "Another stump!" cries {name}. "We are doomed!" It is the best day of its life. You pass it eleven more times,
        and it is somehow funnier at each.
      effects: [paranoia-all: +slight]
    - label: Sit on it
      text: >-
        It holds out for a minute or so. Then a small voice says that it is eight, and that it wants its mum.
      effects: [standing: -slight, paranoia: -slight]

- id: horse-collar
  secret: The lime was the horse, and is
  text: >-
    The lime shivers a patch of bark to shift a fly. A brass plate on the collar says DOBBIN. When your food bag
    swings, every leaf pricks forward, and one root starts pawing the ground.
  choices:
    - label: Offer it oats
      cost: [rations: -slight]
      text: >-
        It comes up out of the earth a leg at a time, and backs up to you to be loaded. It has only the one day in it,
        but it takes the hills at a trot, with the nests still in.
      effects: [moves: +minor]
    - label: Unbuckle the collar
      text: >-
        The groove beneath is a hand deep. The lime shakes itself from root to crown, and then leans on {name}, as he
        always did, and stands on a foot, as he always did.
      effects: [enmity: -slight, paranoia: +slight, hp: -slight]
    - label: Climb up and say "Home"
      check: wisdom
      text: >-
        {name} finds the voice, and the click of the tongue. He cannot go, but every branch swings round to point the
        way that he would have.
      effects: [reveal: entrance]
      fail:
        text: >-
          He never did like being ridden. It is a long way down from a lime.
        effects: [hp: -minor]

- id: moulting-angel
  secret: An angel is caught in the top
  text: >-
    One feather is a yard long, and hums. Far up, something with too many wings is wedged in a fork, going bald. "FEAR
    NOT," it says, and sneezes. "I say. Are you going further in? Could you take a message?"
  choices:
    - label: Take the message
      cost: [paranoia: -minor]
      text: >-
        It is one word, and it goes into {name} like a swallowed coal. The angel slumps with relief. It will keep
        until you choose to say it.
      effects: [item: angels-message]
    - label: Climb up and free it
      check: wisdom
      text: >-
        {name} works with eyes shut, by the heat. It goes up like a lark on fire, and for an instant the whole wood is
        lit, with one spot brighter.
      effects: [clue: +minor, reveal: neighbours]
      fail:
        text: >-
          {name} takes hold of a wheel, and it is full of eyes, and turning.
        effects: [paranoia: -minor, hp: -slight]

- id: cradle-bough
  secret: The Forest has been promised a baby
  text: >-
    The ash has knitted something, out of moss. It has four sleeves, but it has tried. Down the path a woman is coming
    with a bundle, taking the smallest steps that you have ever seen. "I only said it because of the harvest," she
    tells you.
  choices:
    - label: Tell her to run
      text: >-
        She is gone before {name} has finished, and you have never seen anything so fast or so glad. The cradle rocks
        on for a little, and stops. Every tree has heard who spoke.
      effects: [paranoia-all: +major, enmity: +major]
    - label: Find a flaw in the promise
      check: intelligence
      text: >-
        She said "my firstborn", and {name} establishes that there was a calf. The Forest is a stickler. She runs home
        for it, and the ash looks at its knitting, and is glad about the sleeves.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} argues so well that the Forest looks at the wording again, and finds that it may have twins.
        effects: [enmity: +slight, paranoia: -minor]
    - label: Offer to owe it instead
      text: >-
        The cradle stops in mid-rock. The woman backs away, not daring to thank you. The Forest would like to hear
        more.
      effects: [enmity: +minor, paranoia: +minor, pact: offer]
    - label: Help her lift it up there
      text: >-
        The boughs take it very gently. It will want for nothing. She walks back at an ordinary pace, and {name} will
        be hearing that walk for years.
      effects: [enmity: -major, paranoia-all: -major]

- id: half-a-warning
  secret: The next word was to be TOUCH
  text: >-
    The next letter is a T. It is a lovely knife, with a handle worn to the shape of a hand, and it is just at the
    height of yours. Round the back of the tree, someone with a huge right arm is lying very still, pretending not to
    watch.
  choices:
    - label: Take hold of the knife
      text: >-
        {name} carves an O, and a U, and cannot seem to stop. The man behind the tree leaps up, shouts "Sorry!" and is
        gone.
      effects: [enmity: +slight, next: half-a-warning-carving]
    - label: Finish it in charcoal
      text: >-
        {name} adds TOUCH THE KNIFE, in large letters. The sycamore, which has been carved on day and night, could
        kiss you. There is a sob from round the back.
      effects: [enmity: -slight]

- id: half-a-warning-carving
  binding: true
  text: >-
    C, H. The bark heals behind the blade, and the hand goes back to the D. It does not get tired, though the arm
    does. It is plain that somebody has to be holding this knife.
  choices:
    - label: Get the tree to hold it
      check: intelligence
      text: >-
        {name} carves round to a forked twig, and asks it to take this for a second. It is now writing its memoirs, on
        itself.
      fail:
        text: >-
          The tree has seen that one. It is hours before a magpie comes by that likes the look of the handle.
        effects: [moves: -minor]
    - label: Break your own grip
      cost: [hp: -major]
      text: >-
        It takes a stone, and several tries. The knife goes on a little way by itself, and stops, in the T.
    - label: Carve until someone comes
      cost: [moves: -slight]
      text: >-
        It is a pilgrim, with a kind face. "Could you just hold this?" says {name}.
      effects: [paranoia: -minor]

- id: toad-parish
  secret: One has a jewel in its head
  text: >-
    You swallow, to test it, and it goes round the trees like a dropped plate. It is not quite all at once. Somewhere
    in the congregation, one throat is a shade ahead of yours, and one head is being carried as if it were heavy.
  choices:
    - label: Watch for who goes first
      check: wisdom
      text: >-
        Third knothole, second from the left. Found out, it sighs, turns aside, and coughs up a brown jewel. It looks
        years younger.
      effects: [item: toadstone]
      fail:
        text: >-
          {name} swallows until there is nothing left to do it with, and can no longer tell who is copying whom. A fly
          goes by, and looks rather good.
        effects: [paranoia: -minor]
    - label: Squeeze them all
      cost: [enmity: +minor]
      text: >-
        It is the ninety-first. {name}'s hands swell up like loaves.
      effects: [item: toadstone, hp: -slight]
    - label: Share out a ration
      cost: [rations: -slight]
      text: >-
        They take it in turn, with their eyes shut, like communicants. Afterwards they sing. It is evensong, more or
        less, and you had not known that you missed it.
      effects: [paranoia-all: +minor]

- id: bearded-oaks
  secret: The plaits are an elven notice, which
  faction: elves
  text: >-
    The plaits go over two and under one, with a bead at each turn, and they are too regular for ornament. Someone has
    worked in orange blossom. From a good way off comes a sound of small bells, approaching at a walk.
  choices:
    - label: Puzzle out the plaits
      check: intelligence
      text: >-
        "Beloved: ninth oak, lift the ivy." {name} lifts the ivy. There is a lamp that is not fire, a supper, and a
        very large bed.
      effects: [next: bearded-oaks-bower]
      fail:
        text: >-
          {name} tugs one to see how it goes, and it comes undone. It now says something about the bride's mother.
        effects: [standing: -slight]
    - label: Read them at a glance
      needs: {gifted: true}
      text: >-
        It is an address, and then some things that {name} does not translate. The door is behind the ivy.
      effects: [next: bearded-oaks-bower]
    - label: Wait for the bells
      cost: [moves: -slight]
      text: >-
        It is a bride, on a white hind, holding the directions upside down. {name} turns them round for her. She has
        been all over the wood since Tuesday, and has seen everything in it.
      effects: [clue: +minor, standing: +slight]

- id: bearded-oaks-bower
  faction: elves
  text: >-
    It is the only safe bed for miles, and it is strewn with petals that were not meant for you. The bells are quite
    close now. There is also a sort of porch, where the presents are stacked.
  choices:
    - label: Bar the door
      text: >-
        There is a knock, and a pause, and a question in Elvish. Then there is a long talk outside, in two voices. The
        bed is wonderful.
      effects: [shelter: tonight, paranoia-all: +slight, standing: -major]
    - label: Add a gift, beg the porch
      cost: [rations: -slight]
      text: >-
        Strangers at a wedding are lucky. You are given cake and the doormat, and asked to sleep soundly.
      effects: [shelter: tonight, standing: +slight]
    - label: Take a present and go
      text: >-
        The label says FROM AUNT. They will think that she forgot.
      effects: [item: elf-cloak, standing: -slight]

- id: strayed-wether
  secret: An ettercap wears it, and leads shepherds
  faction: ettercaps
  text: >-
    Clank. It is behind that tree now, a little further from the path. "Baa," it says, pronouncing both a's. From
    quite another direction comes a real bleat, and the first voice hisses, "Not now, Margaret."
  choices:
    - label: Follow the bell
      text: >-
        The next tree, and the next, and then a tree with too many elbows. It takes off the bell, so as not to get
        anything on it.
      effects: [fight: ettercap-shepherd, item: silk-rope]
    - label: Go and find Margaret
      check: wisdom
      text: >-
        She is fat, combed and wearing a silk bed-jacket. {name} lays a hand on her, and the ettercap comes out with
        all its arms up. You can have its own bed, it says, only mind her chest.
      effects: [shelter: tonight]
      fail:
        text: >-
          {name} goes towards the bleat, and then towards the bleat, and then towards the bleat. It can do her voice
          perfectly when it tries.
        effects: [moves: -slight, paranoia: -slight]
    - label: Call out "Fine ewe, that"
      text: >-
        There is a silence. "She took a first," says the tree, "or would have." It tells you shyly which paths it has
        not done anything to.
      effects: [reveal: neighbour, standing: +slight]

- id: paper-birch
  secret: A sheet wetted with blood shows the
  text: >-
    One fallen sheet has a brown thumbprint in the middle, and round that the veins have drawn themselves up into
    paths. The rest are blank, and curl towards your wrists. The best sheets, as wide as a table, are still on the
    tree.
  choices:
    - label: Bleed on a fallen sheet
      cost: [hp: -slight]
      text: >-
        The drop runs out along the veins, turning corners. It stops one path away on every side, and {name} is the
        blot.
      effects: [reveal: neighbours]
    - label: Peel a fresh one to keep
      cost: [enmity: +minor]
      text: >-
        It comes off with a noise that you feel in your shins. The birch is pink underneath.
      effects: [item: birch-sheet]

- id: deep-sleepers
  secret: The Forest is dozing here, and the
  text: >-
    For once nothing is watching you. A bough has fallen across its own knothole, like an arm. Within reach hang a
    gold acorn and a comb of black honey. At each small sound the breathing catches, and you doubt that it would sleep
    through two.
  choices:
    - label: Pick the acorn
      text: >-
        The stalk snaps. The limes mutter something about beetles, and settle. {name} has got clean away with it, and
        the honey is just there.
      effects: [item: golden-acorn, next: deep-sleepers-second]
    - label: Lie down among them
      cost: [moves: -slight]
      text: >-
        You fall in with the breathing. When you get up again, you are only something that the Forest is dreaming, and
        it will have forgotten you by breakfast.
      effects: [hidden: today]

- id: deep-sleepers-second
  text: >-
    The breathing is shallower now. One knothole is open a crack, with nothing in it yet. The honeycomb hangs by a
    thread of wax, and a drop is gathering on the end.
  choices:
    - label: Take the honey too
      text: >-
        It comes away without a sound. The drop lands on a leaf. Every tree for a mile sits bolt upright, and there is
        {name}, with a hand full of each.
      effects: [item: honeycomb, enmity: +major]
    - label: Hum until it settles
      text: >-
        {name} gets through two verses. The knothole closes. It is a strange thing to have tucked in a forest.
      effects: [paranoia: +slight]

- id: needles-eye
  secret: Whoever slips through leaves behind one curse
  text: >-
    The gap breathes in as you come near. Something is hanging in it at chest height, like a coat left in a doorway:
    you can tell by the way the midges go round. The last set of footprints goes in dragging, and comes out dancing.
  choices:
    - label: Squeeze through
      text: >-
        All {name}'s dread is scraped off on the bark. On the far side there is somebody else's cough, a deep one,
        which has been waiting for a chest.
      effects: [paranoia: +major, hp: -major]
    - label: Leave the Forest's grudge
      check: wisdom
      text: >-
        {name} holds it in mind, and breathes out, and it stays behind. In exchange {name} owes elevenpence to a man
        in another county, and can bear it.
      effects: [enmity: -minor]
      fail:
        text: >-
          {name} thinks of the wrong thing at the narrowest part, and loses a slight stammer. What was waiting is a
          conviction of being followed.
        effects: [paranoia: -major]
    - label: Push a cheese through it
      cost: [rations: -slight]
      text: >-
        The cheese comes out with a family curse, and is put down. The gap is clean, and {name} slips through and
        leaves every ache in it for the next person.
      effects: [hp: +major]

- id: jelly-ears
  secret: A picked ear goes on hearing for
  text: >-
    They are warm, and one has been pierced. When you scratch yourself, the nearest turns to follow it, and the rest,
    you notice, lose interest: the wood seems to listen through one at a time. It is only held on by a little gristle.
  choices:
    - label: Pick one
      cost: [enmity: +slight]
      text: >-
        It comes off with a pop, and goes on listening in {name}'s pocket. You will want to think where to leave it.
      effects: [item: picked-ear]
    - label: Pick one for the frogs
      cost: [moves: -slight]
      text: >-
        {name} settles it beside a puddle with a great deal going on. Until further notice, the Forest believes that
        you are sitting in the wet, shouting for a mate.
      effects: [hidden: today]
    - label: Tell one your troubles
      text: >-
        It is a wonderful listener. {name} feels much better, and the Forest now has a list.
      effects: [paranoia: +minor, enmity: +slight]

- id: cold-porridge
  secret: Its owner went behind a tree for
  text: >-
    A young man comes round a tree, doing up his breeches, in a livery that your grandfather might have known. "Who's
    had my porridge?" he says. "Never mind. Which way to King Osric? He must on no account go hunting on Thursday."
  choices:
    - label: Break it to him
      check: wisdom
      text: >-
        {name} does it slowly. He sits down on the log. After a time he says that he may as well carry something for
        somebody, and that he passed an odd thing just now, sixty years ago.
      effects: [followers: +slight, clue: +slight]
      fail:
        text: >-
          {name} begins with "the late". It all catches up with him at once, and there is not much to bury.
        effects: [paranoia-all: -minor, scar: grave]
    - label: Say that you are the king
      text: >-
        He kneels, delivers it, and hands over the token that goes with it. Then he smiles, with his work done, and
        blows away. {name} resolves never to hunt on a Thursday.
      effects: [item: hunting-horn, paranoia: -slight]
    - label: Look behind that tree
      text: >-
        {name} only puts a head round. There is nothing there but a dock leaf. It is beautifully restful, and when
        {name} turns back the day has gone.
      effects: [moves: -major, paranoia: +major]

- id: bat-fruit
  secret: They ripen at dusk, and drop on
  text: >-
    Most are still green about the ears. The ripe ones hang lower, on stalks worn to a thread, and swing round to
    follow your warmth. Under the tree lies a deer, quite flat. Far off something howls, and the whole crop whimpers.
  choices:
    - label: Pick a green one
      check: wisdom
      text: >-
        {name} finds one that is firm, and twists. It grumbles, hooks itself inside a collar, and goes back to sleep
        with one ear up.
      effects: [item: bat-fruit]
      fail:
        text: >-
          {name} squeezes a ripe one. It is a very good year, and they all come down together.
        effects: [hp-all: -minor]
    - label: Let a ripe one drop on you
      cost: [hp: -minor]
      text: >-
        It drinks until it is round, and then it is {name}'s for life. It has a dread of Wolves, and a voice like a
        saw.
      effects: [item: bat-fruit]
    - label: Wave your light beneath
      needs: {light: true}
      text: >-
        They drop on the warmth by dozens, and are baked. They taste like plums with bones in.
      effects: [rations: +minor, enmity: +slight]

- id: nail-tree
  secret: Each nail was someone's toothache. They come
  text: >-
    The nails stand out by their last quarter-inch, all trembling. Each has a wisp of bloody rag on it. Your back
    teeth have started to sing. On the far side of the clearing, a woodpecker has just landed on something hollow.
  choices:
    - label: Ease one out
      check: wisdom
      text: >-
        {name} draws it like a splinter, without a squeak, and keeps a thumb on the point. Some farmer's worst winter
        is still in it.
      effects: [item: toothache-nail]
      fail:
        text: >-
          It squeaks.
        effects: [hp-all: -minor, paranoia: -slight]
    - label: Lie flat and shout
      text: >-
        They go over like starlings. One clips {name}, who has a stranger's abscess for a minute. The oak has had
        three hundred toothaches for a century, and now it has none.
      effects: [enmity: -minor, hp: -minor]
    - label: Knock in one of your own
      cost: [enmity: +minor]
      text: >-
        {name} touches it to the place that hurts, and taps it in, very softly. The oak takes it, as it has taken all
        the others.
      effects: [hp: +major, paranoia: +slight]

- id: nothing-much
  secret: They are standing in front of something
  faction: wolves
  text: >-
    They are standing rather close together. When you step to the left, so do they. From behind them comes a tiny, wet
    sneeze, and a beech coughs to cover it. There are paw marks going away, each as wide as a plate, and none yet
    coming back.
  choices:
    - label: Push through and look
      text: >-
        It is a Wolf, about as long as a boot, with its eyes still shut. It finds {name}'s finger and sucks it. Then
        the trees stop being ordinary and simply get out of the way.
      effects: [paranoia: +minor, next: nothing-much-mother]
    - label: Agree that there's nothing
      text: >-
        "What dull trees," says {name}, loudly. "I shan't remember these at all." You can feel the gratitude on the
        back of your neck.
      effects: [enmity: -slight]
    - label: Help them stand there
      cost: [moves: -slight]
      text: >-
        You fill a gap, and look ordinary. A stoat goes by, and then an eagle. When something huge slips in behind
        you, you do not turn round, and it breathes once on each neck, to remember you.
      effects: [standing: +major, enmity: -slight]

- id: nothing-much-mother
  faction: wolves
  binding: true
  text: >-
    She has put down a whole deer in order to look at you. She does not growl. She is working out how to do it without
    any of it landing on the cub.
  choices:
    - label: Lie down, throat up
      check: wisdom
      text: >-
        {name} stays there while she smells the finger, the cub, and the finger again. Then she washes them both,
        hard.
      effects: [standing: +slight]
      fail:
        text: >-
          {name} twitches. She takes hold, carries {name} a good way off, and lets go from a height.
        effects: [hp: -major, standing: -slight]
    - label: Back off, leaving food
      cost: [rations: -minor]
      text: >-
        She has a deer. But it is the right thing to have done, and she lets you get to the path before she starts
        remembering your faces.
      effects: [enmity: +slight]
    - label: Draw on her
      text: >-
        She moves the cub to one side with her foot.
      effects: [enmity: +minor, fight: mother-wolf]
