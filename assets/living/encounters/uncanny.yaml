- id: uncanny-extra
  title: One too many
  kind: uncanny
  creature: fetch
  count: "1"
  settings: [night]
  text: >-
    You count the sleepers, as you do every night, and there is one over. You count again by faces, and know them all.
    Everyone is awake now, and looking round, and everyone is equally upset.
  omen: There is one more dirty spoon than there should be.
  reactions:
    hostile: Somebody suggests that you all shut your eyes for a moment. Somebody has picked up a knife.
    wary: Somebody says that it is probably nothing, in your voice.
    friendly: Whoever it is has done the washing-up.
  choices:
    - label: Ask who remembers the rain
      check: intelligence
      text: >-
        They all do but one, who remembers it beautifully. It has not rained. {name} points, and it gets up, says "Well,
        it was nice," and goes, leaving its blanket of leaves.
      effects: [item: elf-cloak]
      fail:
        text: >-
          {name} sets a clever test, and is the only one to fail it. The others are decent about it, but they sleep
          further off.
        effects: [paranoia: -minor]
    - label: Sit back to back till dawn
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: At first light the count is right. You are almost sure that it was the extra one who left.
    - label: Let it stay the night
      when: [friendly]
      text: >-
        It takes a watch, and laughs at the old jokes, and says what a good lot you are. In the morning you miss it
        badly, and cannot think who.
      effects: [paranoia-all: +minor]
    - label: Hand round the iron
      when: [hostile, wary]
      needs: {item: iron-nail}
      text: >-
        {name} passes the nail from hand to hand, like a game. It comes back one hand sooner than you counted, and there
        is a smell of scorched leaves. Everyone left is real.
      effects: [paranoia-all: +slight]
    - label: Hit the likeliest
      when: [hostile, wary]
      text: By great good luck, the face comes off.
      effects: [fight: them]

- id: uncanny-hag
  title: An old woman with firewood
  kind: uncanny
  creature: hag
  count: "1"
  settings: [beast-path, destroyed-road, stream]
  text: >-
    An old woman is bent under a bundle of sticks, and wonders if some kind young person would carry it. Her feet are on
    backwards. The sticks have knuckles. She knows that you have noticed, and that manners are manners.
  omen: There are footprints coming towards you, and getting fresher the further off they go.
  reactions:
    hostile: She has already asked twice, she says, and you know what happens the third time.
    wary: She has had two elder brothers by today, and they were both very rude.
    friendly: She can tell a youngest child when she sees one.
  choices:
    - label: Carry the bundle
      cost: [hp: -minor]
      text: >-
        It gets heavier at every step, and holds on. {name} says that it is no trouble. At her gate she looks almost
        disappointed, and pays what the story requires.
      effects: [item: snail-house]
    - label: Out-manner her
      check: intelligence
      text: >-
        {name} could not think of depriving so hale a lady of her exercise, and takes her for her own daughter. She
        cackles till she has to be thumped, and tells you the way for nothing.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} calls her "Granny". A small toad drops out with the word, and there is another behind it.
        effects: [paranoia: -minor]
    - label: Share your bread
      when: [friendly]
      cost: [rations: -slight]
      text: She eats it with the back of her head. "You'll be wanting this," she says, "on about Thursday."
      effects: [item: dowsing-rod]
    - label: Be the elder brother
      when: [hostile, wary]
      text: She puts down the sticks, and straightens up, and up.
      effects: [fight: them, item: snail-house]

- id: uncanny-troll
  title: A troll without a bridge
  kind: uncanny
  creature: troll
  count: "1"
  settings: [stream, destroyed-road]
  text: >-
    A troll is crouching in the open, holding a plank over his head. His bridge fell down, and this is what is left. He
    asks if you would mind going over it. There are a good many skulls about, of people who laughed.
  omen: Someone ahead is saying "Trip, trap," to himself, in a low, unhappy voice.
  reactions:
    hostile: He has been going easy on the toll, and look where it has got him.
    wary: He watches the corners of your mouths.
    friendly: He has put a little handrail on it.
  choices:
    - label: Cross, straight-faced
      check: wisdom
      text: >-
        {name} climbs up his back, walks the plank, and remarks on the view. You all follow. He is so moved that he
        forgets the toll, and gives you the last person's.
      effects: [item: hunting-horn]
      fail:
        text: >-
          It is the way he says "Who's that?" {name} makes a small noise through the nose, and is lucky to be only
          thrown.
        effects: [hp: -major]
    - label: Pay the toll
      when: [hostile, wary]
      cost: [rations: -minor]
      text: He counts it, and gives you a ticket. It is a return.
    - label: Build him an arch
      when: [friendly]
      cost: [enmity: +minor]
      text: >-
        It is only a few stones, and spans nothing, but he can get most of his head under it. He insists that you stay.
        Nothing comes near a troll's bridge at night.
      effects: [shelter: tonight, hp-all: +minor, scar: stone]
    - label: Go through him
      when: [hostile, wary]
      text: He puts the plank down somewhere safe.
      effects: [fight: them, item: hunting-horn]

- id: uncanny-window
  title: A lighted window
  kind: uncanny
  creature: wisp
  count: 1d2+2
  settings: [night]
  text: >-
    There is a window out among the trees, with a lamp in it. It is your own, from when you were small. Someone goes by
    behind the curtain, carrying a dish. Between here and there the ground shines a little, and has reeds in it.
  omen: For a moment you smell your own kitchen.
  reactions:
    hostile: Since you will not come to it, it is coming to you. There are several, and no house.
    wary: The curtain lifts, and someone looks out to see where you have got to.
    friendly: It stays where it is. Perhaps it only wants to be looked at.
  choices:
    - label: Find what is wrong with it
      check: wisdom
      text: >-
        The latch is on the wrong side. {name} says so, and the window goes to pieces in embarrassment. Some of the
        pieces are slow, and you get them into a jar.
      effects: [item: glow-worms]
      fail:
        text: >-
          {name} looks and looks, and there is nothing wrong with it at all.
        effects: [paranoia: -minor]
    - label: Go and knock
      when: [wary, friendly]
      text: >-
        {name} is hauled out by the hair, some minutes later, full of black water, and asks why you could not have
        waited until after pudding.
      effects: [hp: -minor, paranoia: +slight]
    - label: Look, and stay put
      when: [friendly]
      text: >-
        You sit in a row with your chins on your knees. Each of you sees a different curtain. About midnight, somebody
        turns down the lamp.
      effects: [paranoia-all: +minor]
    - label: Show a light of your own
      when: [hostile, wary]
      needs: {light: true}
      text: >-
        Beside a true flame it is green, and has no glass in it. It hangs there a moment, with something like a face,
        and goes to try another camp.
    - label: Put a stone through it
      when: [hostile, wary]
      text: The light comes out through the hole.
      effects: [fight: them]

- id: uncanny-legion
  title: A column of the dead
  kind: uncanny
  creature: skeleton
  count: 1d2+3
  settings: [road, destroyed-road]
  text: >-
    What is left of an army is marching up the old road, in what is left of step. They were sent to subdue the Forest,
    and have had no further orders. The sergeant halts them, and looks you over for signs of rank.
  omen: A drum is being beaten, somewhere, that has had no skin for a long time.
  reactions:
    hostile: You have leaves on you. That is the enemy's uniform.
    wary: He holds out a hand for the password, or dispatches, or anything.
    friendly: He salutes, and his arm stays on. They think that you are the relief.
  choices:
    - label: Dismiss them
      check: intelligence
      text: >-
        {name} finds the voice, and tells them that the war is won and they were mentioned. They fall out, all over the
        road. The bugler will not need that any more.
      effects: [item: hunting-horn, enmity: -slight]
      fail:
        text: >-
          {name} says "Please." No officer ever did. The sergeant gives an order with his teeth.
        effects: [fight: them]
    - label: Fall in at the back
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: >-
        You march with them until the sergeant's sockets are elsewhere. It is dreadful how easily the step comes, and
        they do not march towards the edge.
      effects: [move: deeper]
    - label: Ask for his report
      when: [friendly]
      text: >-
        He draws it in the dust with a finger, and then with the next finger: who holds what, in what strength. He has
        kept it up to date.
      effects: [reveal: ruled]
    - label: Engage
      when: [hostile, wary]
      text: It is the first enemy that they have been able to find.
      effects: [fight: them]

- id: uncanny-ghost-search
  title: A ghost, looking for itself
  kind: uncanny
  creature: ghost
  count: "1"
  settings: [root-path, destroyed-road, stream]
  text: >-
    A grey man is going along bent double, parting the leaves. He put his body down somewhere about here, just for a
    moment. It had a brown hat. He is standing beside a long, low mound of roots, with a hat on it, and looking
    everywhere else.
  omen: A cold spot crosses the path, goes back, and crosses it again.
  reactions:
    hostile: He thinks that one of you is wearing it.
    wary: He asks you to lift your feet.
    friendly: He is sure that it will turn up, and is glad of the company.
  choices:
    - label: Break it to him
      check: wisdom
      text: >-
        {name} asks him to describe the hat again, and waits. "Oh," he says. "I thought that was somebody dead." He lies
        down in it, and one hand comes up with what he would like you to have.
      effects: [item: dowsing-rod, scar: grave]
      fail:
        text: >-
          {name} points. He says that is nothing like him, and goes through you, to check the pockets.
        effects: [paranoia: -minor]
    - label: Help him look elsewhere
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        You all search, carefully, where it is not. He has a lovely afternoon. He has been over every inch of this
        country, and tells you what is in it.
      effects: [reveal: nearby]
    - label: Let him try yours on
      when: [hostile]
      cost: [paranoia: -minor]
      text: It is like swallowing a wet sheet. He walks {name} up and down, and says no, his had better knees.
    - label: Lay him by force
      when: [hostile, wary]
      text: >-
        "That's just how it happened last time," he says.
      effects: [fight: them]

- id: uncanny-wight
  title: A king under the roots
  kind: uncanny
  creature: wight
  count: "1"
  settings: [root-path]
  text: >-
    The roots have lifted the lid off a barrow, and the tenant is sitting up. Frost spreads from him. He has been buried
    with everything that a king could want, and he has been through it all twice, and there is nothing to read.
  omen: The roots here are furred with frost, and something under them is drumming its fingers.
  reactions:
    hostile: He was buried with servants, too, and they have worn out.
    wary: He commands you to be interesting.
    friendly: He asks, almost humbly, what happened next, after him.
  choices:
    - label: Tell him a story
      check: intelligence
      text: >-
        {name} stops just where the door begins to open, and says that the rest is for another time. He howls, and
        offers gold, and has to let you live.
      effects: [item: golden-acorn]
      fail:
        text: He has heard it. He was in it. He lays one finger on {name}'s lips, and they split with cold.
        effects: [hp: -minor]
    - label: Give him a letter to read
      needs: {item: letter-from-home}
      cost: [lose-item: letter-from-home]
      text: >-
        He is gripped from the first line. Who is Nan? What ailed the cow? He waves you to take what you like, without
        looking up.
      effects: [item: golden-acorn, item: thunderstone]
    - label: Kneel, and be dismissed
      when: [hostile, wary]
      text: He keeps you there until your knees have frozen to the ground, for the pleasure of having someone to ignore.
      effects: [hp-all: -slight]
    - label: Say he is still spoken of
      when: [friendly]
      text: >-
        {name} says that there is a hill named after him, or possibly a cheese. He lies back, smiling, and murmurs where
        the other treasures of this country are kept.
      effects: [clue: +minor]
    - label: Put the lid back
      when: [hostile, wary]
      text: He has been buried with a sword, too.
      effects: [fight: them, item: golden-acorn, item: thunderstone]

- id: uncanny-toadstools
  title: Toadstool men, early
  kind: uncanny
  creature: fungus-folk
  count: 1d2+2
  settings: [root-path, beast-path]
  text: >-
    Soft, pale people have come up through the path, with napkins tucked under their gills. They deal with everything
    that dies here, and they have you down for today. They are sorry if they are early. They do not mind waiting.
  omen: A ring of small white caps has come up, just the shape of you lying down.
  reactions:
    hostile: They have other calls to make, and wonder if they might help things along.
    wary: One of them squeezes your arm, and looks at the others.
    friendly: It seems that there has been a mistake, and they are mortified.
  choices:
    - label: Check their list
      check: intelligence
      text: >-
        {name} shows them that it says "boar". They go pink underneath. By way of apology they give you one of the
        children, who is ready to leave home.
      effects: [item: puffball]
      fail:
        text: It is spelt correctly. {name} also sees, before they can cover it, the revised date.
        effects: [paranoia: -minor]
    - label: Pay something on account
      cost: [rations: -slight]
      text: >-
        You hand over whatever has gone furthest. They have a little of it there and then, and say that it is a pleasure
        to deal with people who understand.
    - label: Let them do the dead bits
      when: [friendly]
      text: They go over your wounds with small, cool mouths, and take only what you had finished with.
      effects: [hp-all: +minor]
    - label: Cancel
      when: [hostile, wary]
      text: They come on with a sound like wet bread.
      effects: [fight: them]

- id: uncanny-briar
  title: A briar in search of a castle
  kind: uncanny
  creature: thorn-walker
  count: "2"
  settings: [elf-road, beast-path, beast-highway]
  text: >-
    A great ball of briars is rolling along, with princes in it. It kept a sleeping girl safe for a hundred years, and
    then somebody woke her, and it has had nobody since. It stops. One of you has just yawned.
  omen: The path is scratched from side to side, and there is a rose petal, and a spur.
  reactions:
    hostile: It has made up its mind which of you is the princess.
    wary: It puts out one runner, and tucks in a loose end of your scarf.
    friendly: It has come out in roses, all over, hopefully.
  choices:
    - label: Be wide awake
      check: wisdom
      text: >-
        {name} leads you all in a brisk song, with actions. The briar droops, and rolls aside. One of the princes, going
        by, drops you his flask.
      effects: [item: brandy]
      fail:
        text: It is catching. {name} fights it, with jaw creaking, and is half tucked in before the others can pull.
        effects: [hp: -minor]
    - label: Take it on for one night
      when: [friendly]
      text: >-
        {name} makes it promise: only until morning. It builds a keep around you, with turrets, and stands guard in an
        ecstasy.
      effects: [shelter: tonight]
    - label: Kiss the one who yawned
      cost: [paranoia: -slight]
      text: >-
        {name} does it. The briar knows when it is beaten, and rolls off. Nobody in the party can think of anything to
        say for a mile.
    - label: Hack through
      when: [hostile, wary]
      text: That is what all the princes thought.
      effects: [fight: them, item: brandy]

- id: uncanny-moon
  title: The moon, come down to drink
  kind: uncanny
  count: "1"
  settings: [night]
  text: >-
    The moon is in the next clearing, about the size of a cow, drinking from a puddle. Overhead there is a hole where it
    goes. It has thin legs, which you had never thought about. It lifts its face, dripping, and it is the face you know.
  omen: The moonlight is coming from rather low down tonight, and from the side.
  reactions:
    hostile: Nobody is supposed to know about the legs. It is coming over.
    wary: It stands with one foot raised, ready to bolt.
    friendly: It has seen you every night of your life, and comes up like an old dog.
  choices:
    - label: Hold out a flat hand
      check: wisdom
      text: >-
        Its nose is dusty and very cold. It lets {name} lean on it, and look at what it saw on the way down, which is
        still there on its eye: the whole wood, with every path in silver.
      effects: [reveal: nearby]
      fail:
        text: It shies, and goes up through the branches like a dropped tray. {name} will never be easy under it again.
        effects: [paranoia: -minor]
    - label: Hide your faces
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: >-
        It walks round each of you, breathing. The light comes through your hands, and shows the bones. When you look
        again it is back in the sky, watching.
    - label: Milk it
      when: [friendly]
      text: >-
        {name} has a crock, and a steady hand. It does not seem to be the first time that it has been asked.
      effects: [item: cream, paranoia-all: +slight]

- id: uncanny-knocking
  title: Knocking from below
  kind: uncanny
  count: "1"
  settings: [root-path, night]
  text: >-
    Someone is knocking on the underside of the ground, politely, three at a time. A small voice says that it has been
    locked out, and could you just say "Come in." It says that it is a little boy. It says it again, in case that was
    the wrong thing to be.
  omen: Three knocks come up through the soles of your feet, and try a little further on.
  reactions:
    hostile: The knocking has spread out, and is under all of you at once.
    wary: It says that it could be a kitten, if you would rather.
    friendly: It admits that it is not a little boy. It would settle for a chat.
  choices:
    - label: Say it has the wrong house
      check: intelligence
      text: >-
        {name} says that this is the cellar, and the door is a long way further down. It thanks you. You hear it going,
        for a very long time, and it has left its stick.
      effects: [item: dowsing-rod]
      fail:
        text: >-
          {name} says, "You can't come in," and it repeats the last two words, thoughtfully, and tries the handle.
        effects: [paranoia-all: -minor]
    - label: Say "Come in"
      text: >-
        Nothing happens. The knocking has stopped. It is quite a long time before {name} notices it again, very faint,
        from the inside of the ribs, wanting to come out.
      effects: [paranoia: -major, enmity: +slight]
    - label: Be out
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: >-
        You hold your breath, and nobody moves. In the end something is pushed up through the leaves, and withdrawn
        again, because it was a finger.
    - label: Chat through the floor
      when: [friendly]
      text: >-
        It has been under everywhere, trying doors. It tells you what is on top of all the places near here, and says
        that you have been very kind, and it will remember where you live.
      effects: [reveal: nearby]
    - label: Salt the threshold
      needs: {item: salt}
      cost: [lose-item: salt]
      text: >-
        {name} pours a line. There is a long sniff from below, and the voice says, in quite another register, "Very
        well." The quiet afterwards is the best you have had.
      effects: [paranoia-all: +minor]

- id: uncanny-reflections
  title: Your reflections, ahead
  kind: uncanny
  creature: fetch
  count: 1d2+1
  settings: [stream]
  text: >-
    Your reflections have got a little ahead of you. They go along under the water with their heads down, and at the
    next bend they stop, all together, and look at something that you cannot see yet. Then one of them is not there.
  omen: Your face in the stream is looking over your shoulder.
  reactions:
    hostile: The rest have turned round, and are climbing up towards the surface.
    wary: They wait, and look back, to see if you are still coming.
    friendly: They are waving you away from the bend, with both arms.
  choices:
    - label: Watch where they tread
      check: wisdom
      text: >-
        {name} marks the place where the missing one was, and leads you wide of it. From the other side you can see the
        hole, and how deep it is, and what has been put over it.
      effects: [clue: +slight, paranoia: +slight]
      fail:
        text: >-
          {name} is looking at the water, and so steps just where it did.
        effects: [hp: -minor, paranoia: -slight]
    - label: Muddy the water
      when: [hostile, wary]
      cost: [paranoia: -slight]
      text: >-
        {name} stirs until there is nothing to see. When it clears they are back at your feet, all present. One of them
        is wet through, and will not meet your eye.
    - label: Send them on to look
      when: [friendly]
      text: >-
        They are gone an hour, and it is odd to lean over and see only leaves. They come back fewer than you would like,
        and draw it for you in the silt.
      effects: [reveal: nearby, paranoia: -slight]
    - label: Strike the water
      when: [hostile, wary]
      text: It closes on the blade, and pulls itself up.
      effects: [fight: them]

- id: uncanny-breathing
  title: Something lying against you
  kind: uncanny
  count: "1"
  settings: [night]
  text: >-
    Something has lain down along the outside of the camp, all the way round. You can hear it breathe on your left, and
    a moment later on your right. The leaves lift and settle. It has not done anything. It has put its chin on its tail.
  omen: The trees on one side of the camp go out, one after another, and come back.
  reactions:
    hostile: With each breath the camp is a little smaller.
    wary: It is breathing like something that is pretending to be asleep.
    friendly: Whatever else is abroad tonight comes as far as its back, and goes away quickly.
  choices:
    - label: Breathe when it does
      check: wisdom
      text: >-
        {name} gets you all into time with it, four to the minute. It loses track of where it leaves off and you begin.
        At dawn there is a ring of flattened fern, still warm.
      effects: [paranoia-all: +slight]
      fail:
        text: >-
          {name} gets it right, and then finds that it has stopped, and cannot start again until it does.
        effects: [hp: -minor, paranoia: -slight]
    - label: Lift the light and look
      needs: {light: true}
      cost: [paranoia: -minor]
      text: >-
        It is bark, and fur, and in one place a shut door. {name} follows it round as far as the eye, and sees in it,
        very small, the place that it came from.
      effects: [reveal: library]
    - label: Keep your eyes shut
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: Some time before morning it tastes each of you, once, on the wrist, and puts you back.
    - label: Lean on it
      when: [friendly]
      text: >-
        It is like the side of a stove. You never learn what it was, or why it chose you, or what it is that it is
        keeping off.
      effects: [paranoia-all: +minor, hp-all: +slight]

- id: uncanny-bearers
  title: Bearers with an empty bier
  kind: uncanny
  creature: skeleton
  count: 1d2+3
  settings: [destroyed-road, road, root-path]
  text: >-
    Dead men are carrying a bier through the wood, with nobody on it. The pillow has a dent. They set it down in front
    of you, and ease their shoulders, and stand looking at the ground in the way of men who are paid by the day.
  omen: There are petals on the path, and on either side of them the prints of very thin feet.
  reactions:
    hostile: One of them turns down the sheet.
    wary: One takes out a knotted string, and looks at you, and puts it away again.
    friendly: They are going your way, and it is a pity to carry it empty.
  choices:
    - label: Lay a log on it
      check: wisdom
      text: >-
        {name} chooses one of the right weight, and crosses its twigs, and stands bareheaded. They take it up. A long
        way off, later, you hear earth going in, and feel that you have been let off something.
      effects: [paranoia-all: +slight]
      fail:
        text: >-
          {name} forgets to grieve. They tip the log off, and all look up.
        effects: [fight: them]
    - label: Give them hair and blood
      when: [hostile, wary]
      cost: [hp: -minor]
      text: >-
        It makes a very small shape under the sheet. They carry it off as if it weighed as much as {name}. They will be
        back for the rest, but not soon.
    - label: Ride
      when: [friendly]
      cost: [paranoia: -minor]
      text: >-
        {name} lies back, and the others follow behind. The dead know a straight way to everywhere. The hard part is
        wanting to get off.
      effects: [moves: +slight, hp: +minor]
    - label: Break the bier
      when: [hostile, wary]
      text: They have had mourners take it badly before.
      effects: [fight: them]

- id: uncanny-nursery-tree
  title: A tree learning faces
  kind: uncanny
  count: "1"
  settings: [elf-road, beast-path, root-path]
  text: >-
    A beech has been growing faces. The low ones are old, and hardly more than knots. They get better as they go up. The
    newest are still green and wet, and they are yours, and it has not yet done the eyes.
  omen: A bud beside the path has an ear in it.
  reactions:
    hostile: Twigs are coming down to take the measurements, or else the originals.
    wary: It holds still, with one twig out, like a painter's thumb.
    friendly: It has made you look rested. It has only ever seen you afraid, and has had to guess.
  choices:
    - label: Sit for it
      cost: [paranoia: -minor]
      text: >-
        {name} stares until the green lids part. For a moment there are two places to look out from, and the second is
        sixty feet up.
      effects: [reveal: nearby]
    - label: Pull a face
      check: intelligence
      text: >-
        {name} squints and puffs, and keeps it up while the sap sets. The Forest now has a very good likeness of nobody,
        and is looking for them everywhere.
      effects: [hidden: today]
      fail:
        text: The twigs go under the face, and feel for the real one.
        effects: [hp: -slight, paranoia: -slight]
    - label: Cut yours off
      cost: [enmity: +slight]
      text: They come away like mushrooms, and mouth a little. You bury them. It is a relief to be the only ones again.
      effects: [paranoia-all: +slight]
    - label: Ask about the others
      when: [friendly]
      text: >-
        It lowers them one at a time: everyone who has come by. They are all turned the same way, as they were when it
        saw them last.
      effects: [clue: +minor]
