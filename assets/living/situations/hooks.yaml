- id: last-of-her-party
  secret: Someone is hiding here, the last of
  text: >-
    What you took for a heap of old sacking has a pair of eyes. She has five packs with her, and five spoons. "No
    flame," she whispers. "We had a flame. It was ever such a good one. You could see it for miles."
  choices:
    - label: Sit with her in the dark
      cost: [paranoia: -minor]
      text: >-
        She tells {name} whose each spoon was, and what was left. Then she tells you the one way that she knows, and
        shows you how she has gone unnoticed for so long.
      effects: [reveal: neighbour, hidden: today]
    - label: Feed her, and bring her
      cost: [rations: -slight]
      text: >-
        She eats with each spoon in turn. Then she picks up one pack, and points out the path that they should have
        taken.
      effects: [followers: +slight, reveal: neighbour]
    - label: Lift your light to see her
      needs: {light: true}
      text: >-
        She is gone before the light gets there, and you hear her running for a long time. She has left the packs.
      effects: [rations: +minor, paranoia: -minor]
    - label: Ask for a spare pack
      text: >-
        She thinks, and gives you Tom's, because Tom would have. She keeps the spoon. His mother has put a note in with
        the biscuits.
      effects: [rations: +minor, paranoia: -slight]

- id: grown-from-memory
  secret: The Forest grew this from a traveller's
  text: >-
    All this is a little too dear, like somewhere described by a person far from home. The colours are a child's. And
    something is off: it nags like a picture hung crooked. There is a hush, of the kind that follows "Well, what do
    you think?"
  choices:
    - label: Point out the mistake
      check: intelligence
      text: >-
        The shadows, says {name}: they all go towards the light. There is a mortified rustle, and a voice, very close.
      effects: [next: grown-from-memory-voice]
      fail:
        text: >-
          {name} finds fault with three things, and they were the three that it was proudest of.
        effects: [enmity: +minor]
    - label: Say that it is perfect
      text: >-
        It knows that it is not. But it has been a long time since anyone was kind about its work.
      effects: [enmity: -slight]

- id: grown-from-memory-voice
  text: >-
    "He died before he got to that part," says the voice, which is made of leaves. "I have never been anywhere, you
    see. How should it go? Tell me one of yours, and I will do it properly."
  choices:
    - label: Give it your own home
      cost: [paranoia: -minor]
      text: >-
        It grows round you as {name} speaks: the step, the latch, the smell of the stairs. You can stay the night in
        it. {name} can no longer remember the original.
      effects: [shelter: tonight, enmity: -minor]
    - label: Just explain shadows
      text: >-
        They swing round, one by one, like cows. "Oh, that's much better," it says, and asks if there is anything that
        you have been having trouble finding.
      effects: [clue: +minor]
    - label: Tell it a lie
      text: >-
        {name} says that outside, paths go straight to what you want. It tries that, and gets a good way before it
        realises.
      effects: [clue: +major, enmity: +minor]

- id: back-by-dark
  secret: A pack is hidden here, with six
  faction: bolemen
  text: >-
    A pack has been tucked out of the wet, with six days' food in it and a note: BACK BY DARK. The note is years old.
    The straps were greased this week, by someone who left splinters in the buckle.
  choices:
    - label: Take the lot
      text: >-
        You have not gone far when you hear something slow arrive, and pat the place, and pat it again. It goes on
        patting.
      effects: [rations: +major, standing: -slight, paranoia-all: -slight]
    - label: Take a little, repack it
      check: intelligence
      text: >-
        {name} gets every fold back as it was, round a stone or two. He only ever checks that it is there.
      effects: [rations: +minor]
      fail:
        text: >-
          {name} is doing up the wrong knot when a wooden hand reaches over and does up the right one. It does not let
          go of the fingers first.
        effects: [hp: -minor, standing: -slight]
    - label: Wait for the owner
      cost: [moves: -slight]
      text: >-
        He creaks up, counts the food, and reads the note. "He's late," he says. He is glad of company while he waits,
        and he knows a dry corner.
      effects: [shelter: tonight, standing: +slight]

- id: carried-voice
  secret: Whatever is said here is repeated at
  text: >-
    Your words have no echo here. They go off whole, down one of the ways out, like someone sent on an errand. A
    little later, very small and far away, you hear your own voice clearing its throat in front of strangers.
  choices:
    - label: Ask who is there
      text: >-
        You hear yourself ask. You hear what it disturbs. Whatever that is now knows {name}'s voice, and which way it
        came from.
      effects: [reveal: neighbour, paranoia: -slight]
    - label: Pitch a camp in words
      cost: [moves: -slight]
      text: >-
        {name} does the pegs, the pot and an argument about blankets. Everything that is looking for you hurries off
        to the next place.
      effects: [hidden: today]
    - label: Sing something
      text: >-
        It comes back faintly from over there, and for a verse it is like having a friend in the wood. On the chorus,
        something joins in.
      effects: [paranoia-all: +slight, enmity: +slight]

- id: grieving-wolf
  secret: A Wolf comes here alone to grieve
  faction: wolves
  text: >-
    There is a sound like a saw in wet wood. Just ahead, with its back to you, an old Wolf has laid its chin on a
    small, chewed stick. Its shoulders are going. One ear has begun to turn your way.
  choices:
    - label: Look elsewhere
      check: wisdom
      text: >-
        {name} takes a deep interest in a bootlace. There is time for a face to be put in order. Something brushes
        past, and says, not to anyone, "Once."
      effects: [item: wolfs-favour]
      fail:
        text: >-
          {name} holds out nearly long enough. Its eyes are swollen, and it sees them seen.
        effects: [standing: -slight]
    - label: Go back and cough first
      cost: [moves: -slight]
      text: >-
        You go a good way back, and return coughing. A Wolf is sitting there, cold and terrible, on a stick. It knows
        what you did. "Once," it says.
      effects: [item: wolfs-favour]
    - label: Ask whose stick it was
      text: >-
        It tells you, since you have seen anyway. It was men, with a fire. By the end it has remembered what you are,
        and {name} knows more of Wolves' roads than is healthy.
      effects: [reveal: nearby, standing: -major]

- id: elf-knots
  secret: The elves leave messages here, in knots
  faction: elves
  text: >-
    Cords hang in a sheltered spot, dozens of them, all knotted. The newest is still green. It is a description of
    you, in lumps, and unkindly like. It ends in an open loop, and a loose end has been left, the length of an answer.
  choices:
    - label: Work out the question
      check: intelligence
      text: >-
        It is "Do they know what they are walking towards?" {name} ties "No". When you next look, somebody has added a
        good deal.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} takes it for "Are they friendly?" and ties a firm yes. It was "Are they the ones who did it?"
        effects: [standing: -slight, paranoia: -slight]
    - label: Answer in good Elvish
      needs: {gifted: true}
      text: >-
        It asks whether you are worth a bed. {name} ties a modest yes, with a joke in it. A ladder comes down.
      effects: [shelter: tonight, standing: +slight]
    - label: Untie your description
      text: >-
        The lumps come out one at a time. Whoever reads it next will be looking for nobody, and will know that nobody
        did it.
      effects: [hidden: today, standing: -slight]

- id: overnight-mending
  secret: Anything left here overnight is mended by
  text: >-
    Somebody's cracked jug stands here, mended so finely that you can only tell by the pride. Next to it is a boot
    with a new sole and no laces, and a skeleton with a perfect set of ribs and no hat. A small space has been swept,
    invitingly.
  choices:
    - label: Bed down in the swept spot
      cost: [lose-item: any]
      text: >-
        You have hardly lain down when the tiny stitching starts, on coats and cuts alike. Nothing will be let near
        you before morning. They have taken their fee in advance.
      effects: [shelter: tonight, hp-all: +minor]
    - label: Put your nerves there
      text: >-
        {name} lays a forehead on the spot. Something tuts, and darns. It takes the thread from elsewhere in {name},
        where it thought there was plenty.
      effects: [paranoia: +major, hp: -major]
    - label: Leave a sock, and hide
      check: wisdom
      text: >-
        {name} keeps both eyes shut, as is manners. The sock is done in a minute, and they go on up the leg and round
        the company, for the love of the work.
      effects: [hp-all: +minor]
      fail:
        text: >-
          {name} peeps. They have noticed for some time that those two slits keep coming open.
        effects: [hp: -slight, paranoia: -minor]

- id: been-here-before
  secret: One of the party has been here
  text: >-
    You know this place. It was all much bigger, and you were being carried, and then for a while you were not.
    Without looking, one hand has gone to a hiding place at the height of a knee. Who was it, and what did you leave?
  choices:
    - label: Me. I left a toy
      text: >-
        It is still there, with one ear. {name} had been told that there never was such a rabbit. It has been kept
        dry, and somebody has been taking it for walks.
      effects: [item: one-eared-rabbit]
    - label: Me. I left a promise
      text: >-
        "When I'm big," {name} had said. Everything here has been waiting, very patiently, and now it observes that
        {name} is big.
      effects: [paranoia: -slight, pact: offer]
    - label: Me. I left a twin
      cost: [paranoia: -minor]
      text: >-
        Nobody at home ever spoke of it. Someone with {name}'s walk steps half out of cover, with moss in their hair,
        and points the way, and does not ask after Mother.
      effects: [clue: +major]

- id: sprites-rent
  secret: An ettercap has rented this place to
  text: >-
    A family of sprites is hurriedly putting out its lamps. "It's quarter day," says the mother. "He's on his way, all
    eight legs. So if you could be out, please, like us." She looks at your weapons. "Or else very much in."
  choices:
    - label: Be out
      check: wisdom
      text: >-
        You lie behind things, not breathing, with a sprite in each ear. He knocks, peers, and leaves a note. The
        family are giddy with it, and give you the best room.
      effects: [shelter: tonight]
      fail:
        text: >-
          He calls "Anyone home?" and {name} says "No." He takes it out of your baggage.
        effects: [rations: -minor]
    - label: Be very much in
      text: >-
        He has a rent book in one hand, and has brought the other hands for arrears. The sprites get up on a ledge
        with the children, to watch, and air the spare bed in case.
      effects: [fight: ettercap-landlord, shelter: tonight, standing: -slight ettercaps]
    - label: Pay it for them
      cost: [rations: -minor]
      text: >-
        He is rather put out, having looked forward to it. The sprites have never been paid up before, and do not know
        where to look. They tell you everything that they have overheard since spring.
      effects: [clue: +minor, standing: +slight ettercaps]
    - label: Tell him where they are
      text: >-
        He thanks {name}, as one professional to another, and gives a commission. It is a very small eviction, and
        takes no time at all.
      effects: [item: silk-rope, standing: +slight ettercaps, paranoia: -minor]

- id: answer-for-a-coat
  secret: A voice offers to swap one true
  text: >-
    "That looks warm," says a voice, through chattering teeth. There is nobody to go with it. "One true answer, for
    the coat. I should tell you that you'll miss it badly. There, that one was free."
  choices:
    - label: Ask where the prize lies
      cost: [paranoia: -minor, hp: -minor]
      text: >-
        The coat walks off, hugging itself, and calls the answer over its shoulder. It is exact. The cold gets into
        {name} at once, and so does the thought of the nights.
      effects: [clue: +major]
    - label: Ask for the way out
      cost: [hp: -minor]
      text: >-
        It tells you, doing up the buttons. "You'd have done better to ask the other thing," it adds, being honest.
        {name} has started to shiver.
      effects: [reveal: entrance]

- id: blind-corner
  secret: The Forest cannot see one corner of
  text: >-
    In one corner, the feeling of being watched stops, like rain under a bridge. The patch is about six feet by four.
    Most of it is taken up by something under a blanket, breathing slowly. It has left a bit of room along the edge.
  choices:
    - label: Get in beside it
      check: wisdom
      text: >-
        {name} goes first, and does not lift the blanket. There is just room if nobody turns over. An arm, or
        something, comes across and pulls you all in.
      effects: [shelter: tonight, hidden: today]
      fail:
        text: >-
          {name} lifts the blanket. It is clear now why the Forest does not look here.
        effects: [paranoia: -major]
    - label: Sit on the edge a minute
      text: >-
        Nothing in the world knows where {name} is. It is like taking off boots. Then the breathing stops, and waits,
        and it seems a good time to go.
      effects: [paranoia: +slight]
    - label: Tip it out of bed
      text: >-
        It unfolds, and goes on unfolding, and the Forest sees it. In the uproar that follows, and recedes, nobody has
        a thought to spare for you. It did get one swipe in.
      effects: [hidden: today, hp: -major]

- id: pedlars-parcel
  secret: A dying pedlar lies here with a
  text: >-
    A pedlar lies curled round a parcel, keeping the drips off it with what is left of his life. "Next place along,"
    he says. "It's paid for. Don't get it wet." The parcel ticks. When you bend closer, it purrs.
  choices:
    - label: Deliver it
      cost: [moves: -slight]
      text: >-
        He gives you the way, and dies like a man clocking off. At the other end, hands come out of somewhere and take
        it in, and there is a cry of joy. They tip.
      effects: [move: neighbour, item: silver-bell]
    - label: Keep it
      text: >-
        {name} promises, and he believes it, and that is the end of him. The parcel snuggles under an arm. It would be
        interesting to see what water does, at a distance, to somebody else.
      effects: [item: ticking-parcel, paranoia: -minor]
    - label: See to the man instead
      check: intelligence
      text: >-
        It is mostly thirst: he has not dared to open his flask. {name} holds the parcel well away while he drinks. He
        has walked every path here, and is glad to be asked.
      effects: [reveal: nearby]
      fail:
        text: >-
          {name} spills one drop. The parcel stops purring. It leaves by its own means, through the pedlar, and to
          some extent through you.
        effects: [hp-all: -minor]
