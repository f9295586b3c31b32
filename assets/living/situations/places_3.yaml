- id: old-mother
  secret: She takes anything small
  text: >-
    It is warm under here, and smells of milk. Among the saplings stand a white calf, a candle and a skeleton in a
    nightcap, all tucked in with roots. A root as thick as your waist comes down and feels your forehead.
  choices:
    - label: Lie down and be mothered
      text: >-
        Nothing in the world could get at you here. You are just thinking so, drowsily, when you notice that the roots
        have closed over the youngest of you like fingers over a moth.
      effects: [shelter: tonight, next: mothers-grip]
    - label: Look well and grown-up
      check: wisdom
      text: >-
        {name} stands tall and talks about the price of timber. She loses interest, but tucks something into {name}'s
        pocket for the journey.
      effects: [item: giant-apple]
      fail:
        text: >-
          {name} sniffs. That settles it: {name} is dosed with something from a hollow root, and winded.
        effects: [hp: -slight, paranoia: -slight]

- id: mothers-grip
  text: >-
    The roots are not squeezing. They are just never going to open. High above, the whole tree has begun to rock, and
    it creaks out the first line of something, over and over, as though it had forgotten the rest.
  binding: true
  choices:
    - label: Sing her the rest
      check: wisdom
      text: >-
        {name} has not thought of it since the cot, but it is all there. By the last verse the great tree is asleep,
        and her hands fall open.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} knows only a drinking song, and has to sing it slowly, for hours, before she drops off.
        effects: [moves: -slight, paranoia: -slight]
    - label: Unstop the snail shell
      needs: {item: lullaby}
      cost: [lose-item: lullaby]
      text: >-
        The tree listens to another mother at work, and is outclassed. She nods, and nods, and lets go, and all the
        wood around her drowses.
      effects: [paranoia-all: +minor, enmity: -minor]
    - label: Use an axe
      text: >-
        It takes a great many strokes. She does not fight. She only keeps trying to put the blanket back.
      effects: [enmity: +minor, paranoia-all: -slight]

- id: first-step
  secret: The tree is about to take
  text: >-
    Soil is trickling from one of the pillars, and it has begun to bend at what you now see is a knee. A man runs by
    with a ladder. "A hundred years she stands there," he shouts, "and she picks the week of the pippins! Grab a
    basket!"
  choices:
    - label: Grab a basket
      cost: [moves: -slight]
      text: >-
        You get the last tree stripped as the shadow of the foot comes over. It lands where the cider press was. He
        sits on a heap of apples and tells you to take all you can lift.
      effects: [rations: +major, item: giant-apple]
    - label: Climb on and ride
      text: >-
        {name} picks the leg that is going to move. The ground drops, the whole wood swings by beneath you, and you
        are set down elsewhere with a boom that brings the birds off for miles.
      effects: [reveal: nearby, move: neighbour]

- id: sworn-saplings
  secret: The beech lifted itself
  faction: wealden
  text: >-
    They are bowing to a sword. It stands point upward in the earth, and high above it is a wound in the beech's
    underside that still drips. As you come near, the little trees close ranks. The tallest comes up to your belt.
  choices:
    - label: Push through and take it
      text: >-
        They whip your shins with all their might, and several break. You had expected it to be funnier. Overhead, the
        beech watches that point go by at large in the world.
      effects: [item: beech-bane, hp: -slight, enmity: +minor, standing: -slight]
    - label: Ask to relieve the guard
      check: intelligence
      text: >-
        {name} does it by the book, with the salute. They have been on duty for ninety years. They hand over the
        prisoner and fall out, and with a groan the great beech at last sits down a little.
      effects: [item: beech-bane, standing: +slight]
      fail:
        text: >-
          {name} salutes with the wrong hand, and is set upon at knee height.
        effects: [hp: -minor]
    - label: Cap the point with a stone
      text: >-
        A holed flint fits it nicely. The beech lowers itself an inch, tries it, and lowers another. The little trees
        cheer like a shower of rain.
      effects: [enmity: -slight, standing: +slight]

- id: plucked-code
  secret: The plucking is a code
  faction: ettercaps
  text: >-
    Two long plucks and a short: it is spelling. LEFT THREAD SAFE, it says, and I AM THE THIRD BUNDLE. Then another
    thread starts up, with a lovely even touch. RIGHT THRED SAFE, it says. I AM A ELF.
  choices:
    - label: Go by the left thread
      text: >-
        It bears. The third bundle has pointed ears and one free finger, worn to the quick. You cut her down, and she
        tells you what she has felt go by on the web.
      effects: [clue: +minor, standing: +slight elves, standing: -slight]
    - label: Go by the right thread
      text: >-
        It is a very good thread, and leads straight to the speller, who is so proud that it bites you all over. You
        tear loose, trailing a good deal of the alphabet.
      effects: [hp-all: -minor, item: silk-rope]

- id: three-bundles
  secret: One bundle is a tax collector
  faction: ettercaps
  text: >-
    Three bundles hang low enough to reach, and all are wriggling. The long one wriggles in a way that suggests it
    will be taking this further. The small one kicks with four legs. The round one wriggles all over, evenly.
  choices:
    - label: Cut down the long one
      text: >-
        It is a tax collector, who wants your name. He has a list of every dwelling hereabouts, with arrears, and lets
        you see it in return for not mentioning how he was found.
      effects: [reveal: nearby, standing: -slight]
    - label: Cut down the small one
      text: >-
        A Wolf cub falls out, bites {name} to the bone, and sits down on {name}'s foot to howl. It is collected.
        Nothing is said, but something is left on the path.
      effects: [hp: -slight, standing: +slight wolves, item: wolf-tooth, standing: -slight]
    - label: Cut down the round one
      text: >-
        It does not so much open as disperse. You will be finding them for days, in your cuffs, in your bread, and
        once, while yawning, somewhere else.
      effects: [paranoia-all: -minor, hp-all: -slight]

- id: ettercap-letters
  secret: A young ettercap is teaching
  faction: ettercaps
  text: >-
    MY DEEREST, says the web, I BERN FOR YOO. A young ettercap hangs under it with a packet of stained letters, moving
    its mouthparts as it reads. It lowers itself to your level, and shyly holds out the end of the thread.
  choices:
    - label: Give it a lesson
      check: intelligence
      text: >-
        {name} explains about the silent letters, which it thinks are a kind of trap, and admires. It spins FREND
        across your backs, so that its relations will let you by. Then it has a question.
      effects: [standing: +slight, next: ettercap-asks]
      fail:
        text: >-
          {name} cannot remember how to spell "sincerely" either. It loses faith, and eats the lesson, and part of
          {name}'s sleeve with the arm in.
        effects: [hp: -slight]
    - label: Read the letters aloud
      text: >-
        They are not good, but he meant them. The last breaks off just as he has found the way to the thing that will
        make their fortune. The ettercap burps, and looks away.
      effects: [clue: +minor, paranoia: -slight]

- id: ettercap-asks
  faction: ettercaps
  text: >-
    It shows you the outside of the packet, where the damp has spared a name and half an address. You know the town.
    WARE DOZ SHE LIV, it spins. It has made itself a small hat.
  choices:
    - label: Tell it
      text: >-
        It thanks you, and gives you its best rope, and sets off at once with a bunch of something. It may only want
        to read to her.
      effects: [item: silk-rope, standing: +slight, paranoia-all: -slight]
    - label: Say that she has moved
      check: wisdom
      text: >-
        Overseas, says {name}. It asks how wide the sea is, and begins working out the thread. Meanwhile you are
        welcome to its hammock, which cannot be seen from anywhere.
      effects: [hidden: today]
      fail:
        text: >-
          It has been reading love letters for a year, and knows an excuse. It takes off the hat.
        effects: [standing: -slight, paranoia: -slight]

- id: eyes-shut-bridge
  secret: The rest of the bridge
  text: >-
    You blink, and for that instant your hand is on a parapet that goes on past the break. Out over the drop, a robin
    is asleep on nothing. At the bottom of the gully lie a cart, a horse and a man, looking up.
  choices:
    - label: Walk out with eyes shut
      check: wisdom
      text: >-
        Halfway over, {name}'s shin finds an iron-bound box. It would be natural to look. {name} carries it all the
        way back in the dark, sloshing.
      effects: [item: grave-silver, item: brandy]
      fail:
        text: >-
          Halfway over, {name}'s shin finds an iron-bound box, and {name} has a quick look to see what it is.
        effects: [hp: -major]
    - label: Crawl, in a blindfold
      cost: [moves: -slight]
      text: >-
        It is slow, and has no dignity, and the wind comes up through the stones. You find the box with your head.
        Most of what was in it has leaked, but not the flask.
      effects: [item: brandy]

- id: ghost-toll
  secret: The keeper is a ghost, and
  text: >-
    A patch of cold stands by the post, with a smell of pipe smoke. The bowl slides an inch towards you. On a hook,
    where a hand could reach it, hang a cudgel and a very large handbell.
  choices:
    - label: Pay the toll
      cost: [rations: -slight]
      text: >-
        He takes it in kind. The cudgel comes off its hook and goes ahead of you down the road, and whatever was lying
        in wait remembers an appointment.
      effects: [hidden: today, paranoia-all: +slight]
    - label: Help yourself to the bowl
      text: >-
        There is quite a lot in it. "THIEVES," bawls a voice behind you, ringing a bell, "THIEVES, GOING THIS WAY, THE
        ONE IN FRONT HAS A WEAK ANKLE."
      effects: [item: grave-silver, enmity: +minor, paranoia: -slight]
    - label: Ask to see the bridge
      check: intelligence
      text: >-
        {name} points out that one arch is a fifth of a bridge, and offers a fifth of nothing. The pipe smoke thinks.
        Then a finger draws you the diversion, in the dust.
      effects: [reveal: neighbours]
      fail:
        text: >-
          Nobody had told him. The cold goes to the end of the arch, and stands there. Then it comes back for the
          cudgel.
        effects: [hp: -minor]

- id: still-climbing
  secret: The troll pulled it out
  text: >-
    A grey arm sticks out of the rubble, and points. "Eleven years," says a squashed voice. "I thought the drop would
    do it." On your side of the ravine, just under the edge, something is scraping for its next handhold.
  choices:
    - label: Drop the keystone on it
      check: intelligence
      text: >-
        {name} sights, allows for the overhang, and tips. There is a clonk, and a long, dwindling, patient silence.
        "That's another eleven," says the troll, and tells you what is worth knowing round here.
      effects: [clue: +minor, enmity: -slight]
      fail:
        text: >-
          It misses. A white hand comes over the edge, and takes {name} by the ankle, and pulls itself up, and walks
          away over you towards the villages. It is like being trodden on by January.
        effects: [hp-all: -minor, paranoia-all: -slight]
    - label: Lever the troll out
      cost: [moves: -slight]
      text: >-
        He comes out flat, and fills slowly. Then he goes and sits on the edge with a rock in each hand. He can spare
        you one, he says. It is the sort that goes off.
      effects: [item: thunderstone]
    - label: Look over the edge
      text: >-
        It is much nearer than it sounded. It looks up, and you can see it decide that you are what it has been
        climbing for.
      effects: [paranoia-all: -minor]

- id: paper-wasps
  secret: The wasps want more paper
  text: >-
    Wasps as long as your hand settle on your pack, tasting the corners of anything written. High on the wall of the
    nest, between a laundry list and a will, is some handwriting that you know. It is yours. You always wondered why
    there was no reply.
  choices:
    - label: Climb up and read it
      cost: [hp: -minor]
      text: >-
        {name} goes up slowly, wearing wasps. It is all there but the signature. So it never arrived; so that silence
        was never an answer. {name} comes down ten years younger.
      effects: [paranoia: +major]
    - label: Let them have your papers
      text: >-
        They take every scrap, and all that anyone ever wrote to you goes up the tree in strips. While they are busy
        you cut away a small wing of the palace, and cork the door.
      effects: [item: wasp-nest, paranoia-all: -slight]

- id: red-comb
  secret: A mouthful of the red comb
  text: >-
    The hive is nearly empty: the drone is coming from a long way off, and turning. A hare with a broken back drags
    itself to the drip, licks, and bounds away, stopping once to look for its spectacles.
  choices:
    - label: Take a mouthful
      text: >-
        Cuts close as if they had been told to hush. {name} also remembers being a pedlar called Wat, and the road he
        took, and what he saw from it, and the humming, and how long it went on.
      effects: [hp: +major, clue: +slight, paranoia: -minor]
    - label: Cut a slab to carry
      check: wisdom
      text: >-
        {name} saws with one ear on the drone, and stops with the job not quite tidy. You are behind a tree when the
        air goes dark.
      effects: [item: red-comb]
      fail:
        text: >-
          Just one more corner, thinks {name}. You get away with the slab, but they have made a start on replacing it.
        effects: [hp-all: -minor, item: red-comb]

- id: stirge-hatching
  secret: The stirges hatch tonight
  text: >-
    The nearest cap is being sawn from within. A wet beak comes through, and a bulging eye, still sealed, swings
    towards the warmth of you. It makes a small, hopeful noise. It is the ugliest thing that has ever needed you.
  choices:
    - label: Let it see you
      text: >-
        It is love. It climbs into {name}'s collar and would not dream of biting there. Everything else warm gets a
        visit, and {name} loses a little by accident, from the kissing.
      effects: [item: devoted-stirge, hp-all: -slight]
    - label: Show it a warm stone
      cost: [moves: -slight]
      text: >-
        {name} heats one in an armpit and holds it up at the right moment. Cell after cell opens, and adores it. You
        leave them all round it in a ring, and help yourselves to the stores.
      effects: [item: honeycomb]

- id: sent-for-help
  secret: They are waiting for the
  faction: bolemen
  text: >-
    Twigs scrape the panes clean as you pass. At the end of the street a shutter opens. "Did you meet our Tom?" it
    creaks. "Red cap. He's gone for help." You did pass a red cap, a good way back. There was a birch growing through
    it.
  choices:
    - label: Say that help is coming
      text: >-
        A rustle goes from house to house. Stockings full of coins come thumping down into the street, for the
        soldiers' trouble. They all go back to the windows. They look so much better.
      effects: [item: grave-silver, item: salt, paranoia: -minor]
    - label: Tell them the truth
      text: >-
        Nobody moves. Then, all down the street, the latches lift. They have been keeping themselves in for Tom's
        sake, and now there is no reason to.
      effects: [next: doors-open]

- id: doors-open
  faction: bolemen
  text: >-
    They come out sideways, tearing the door frames, with curtains caught in their branches. They stand all round you
    in the street. One, with an apron grown into her, asks who left him lying there.
  binding: true
  choices:
    - label: Offer to take her to him
      cost: [moves: -slight]
      text: >-
        It is slow, at her pace. She stands by the birch, and after a time puts down roots. The others walk you back,
        and give you what she had been keeping for his tea.
      effects: [item: honeycomb, standing: +major]
    - label: Say that he nearly made it
      check: wisdom
      text: >-
        {name} tells them how far he got, and that he was facing the right way. They pass it from one to another. Then
        they show you the path that he should have taken.
      effects: [reveal: entrance, standing: +slight]
      fail:
        text: >-
          {name} mentions the birch. It is one thing too many. They only want to hold on to somebody, but they are
          very strong.
        effects: [hp-all: -minor, standing: -slight]

- id: sorry-inn
  secret: The Forest is sorry about
  text: >-
    The inn door is held open for you by a branch with a cloth over it. Someone who has had inns described to them has
    done their very best. There is a fire made of red leaves. A bowl of hot mud is set before you, and the whole room
    waits.
  choices:
    - label: Eat it, and praise it
      check: wisdom
      text: >-
        {name} gets it down and asks for the recipe. The rafters blush into blossom. You are shown to the best beds,
        and all night something stands on the landing, keeping the noise down.
      effects: [shelter: tonight, enmity: -minor]
      fail:
        text: >-
          {name} meets the newt. It is only a small retch, but the branch with the cloth goes away and is not seen
          again. The beds have been made, all the same.
        effects: [shelter: tonight, enmity: +slight, hp: -slight]
    - label: Ask to go straight up
      text: >-
        The soup is taken away, a little slowly. The sheets are dock leaves, sewn edge to edge with enormous pains,
        and there is a slug on each pillow.
      effects: [shelter: tonight]
    - label: Point out that it is mud
      text: >-
        There is a silence. The fire is swept up. The sign is taken in. You are put out in the street by something
        that is trying not to cry.
      effects: [enmity: +minor]

- id: man-in-the-well
  secret: One villager is left, down
  text: >-
    A frog's leg bone flies up out of the well. "Go away," says a voice. "It wasn't anybody's fault. Everybody says
    so." On the green is one old stump, and an axe in it, with a name burnt on the handle. The same name is on the
    bucket.
  choices:
    - label: Say it was nobody's fault
      text: >-
        "That's right," says the well. "That's what I say." He sends up some frogs in the bucket, for your kindness. A
        good way down the path you can still hear him agreeing.
      effects: [rations: +slight, paranoia: -slight]
    - label: Say that he did it
      text: >-
        "You cut the first tree," says {name}, "and all this came of it." The echo takes a long time to settle. "Yes,"
        says the well. "Oh, thank God. Yes. And?"
      effects: [next: well-verdict]

- id: well-verdict
  text: >-
    A face has come into the light at the bottom, as white as a root. It was for a cradle, he says. It was only the
    one. Round the green the trees have stopped moving, to hear what you will say.
  binding: true
  choices:
    - label: Forgive him
      text: >-
        He comes up in the bucket, weighing nothing. He knows every path from before, and draws them for you on the
        well-head. The trees feel that it was not your place.
      effects: [reveal: nearby, paranoia-all: +minor, enmity: +slight]
    - label: Ask the trees to do it
      needs: {gifted: true}
      text: >-
        {name} puts it to them in their own way, with the cradle. It takes a while. Then a root goes down the well,
        and comes up with him sitting on it.
      effects: [enmity: -minor, scar: blooming]
    - label: Put the lid on
      text: >-
        "That's fair," he says, as it closes. The trees think so too.
      effects: [enmity: -minor, paranoia: -minor]

- id: barefoot-dancer
  secret: A dancer is thrown out
  faction: sidhe
  text: >-
    An old, old man is flung out of the ring and lands at your feet, in the rags of a boy's shirt. His soles are
    smoking. "What a night," he says. "Where's Bess? She was just behind me. Mother will kill us." Then he sees his
    hands.
  choices:
    - label: Go in on a silk rope
      needs: {item: silk-rope}
      text: >-
        With the line made fast to an oak, {name} wades into the music, gets a small hot wrist and hauls. She is nine.
        She asks who the old man is, and then tells you what the fairies were all whispering about.
      effects: [clue: +major, paranoia-all: +slight, standing: -slight]
    - label: Reach in, one foot outside
      check: wisdom
      text: >-
        The old man holds {name}'s belt. The tune gets as far as the hip. Then a little girl comes out backwards,
        furious, with a fistful of somebody's mane and a head full of their secrets.
      effects: [clue: +minor, item: silver-bell, standing: -slight]
      fail:
        text: >-
          The other foot only wanted to tap. {name} is thrown out a moment later with a year's blisters and no sister.
        effects: [hp: -minor, moves: -slight]
    - label: Break it to him gently
      text: >-
        He takes it well, being tired. He thinks that he will just wait here for her. You may have his lucky piece, he
        says; he is not sure that it works.
      effects: [item: clover]

- id: broken-string
  secret: The fiddler has broken
  faction: sidhe
  text: >-
    The tune has a hole in it, and now it stops. Inside the ring a crowd of lovely people stand stuck in mid-reel, and
    a fiddler holds up a curl of broken string. "Gut," she says. "Any sort." They are all looking at about the level
    of your belt.
  choices:
    - label: Give her a horse
      cost: [horses: -slight]
      text: >-
        You look the other way. It is a wonderful string, with a whinny in the high notes. The dancers whirl off, and
        the last one leans out to say where you should be going.
      effects: [standing: +major, clue: +major]
    - label: Unpick a sausage
      cost: [rations: -slight]
      text: >-
        She twists the skin, and tunes it, and makes a face. The reel goes on with a faint flavour of sage. Something
        is tossed out to you, as one tips a porter.
      effects: [standing: +slight, item: fern-seed]
    - label: Refinger it for three
      check: intelligence
      text: >-
        {name} hums how it might go without the top string. She tries it. It is sadder, and better, and you are let
        hear it to the end with both feet outside.
      effects: [paranoia-all: +minor, standing: +slight]
      fail:
        text: >-
          {name} leans in to show her, and several hands begin, politely, to look for the end of {name}.
        effects: [hp: -major]
    - label: Offer a hair instead
      cost: [paranoia: -minor]
      text: >-
        She draws it out of {name}'s head, and it keeps coming, with some of last summer on the end. It plays
        beautifully. They throw you something for your trouble.
      effects: [item: fern-seed, standing: +slight]

- id: behind-the-apple
  secret: No time passes in the ring
  text: >-
    From the side you can see past the apple. A young woman lies on the air in there, with a snakebite on her wrist
    and one tear halfway down. A note is pinned to her: "Back soon with the cure, which is" and then it folds. The pin
    has rusted on your side.
  choices:
    - label: Work out the last word
      check: intelligence
      text: >-
        From the tops of the letters, {name} gets "woundwort", and there is some by your foot. You draw her out, clap
        half of it on and pocket the rest. She finishes a scream, asks for Robert, and tells you what the two of them
        had found.
      effects: [clue: +minor, item: woundwort]
      fail:
        text: >-
          {name} reads it as "wormwood". You get her back into the ring in time, but she had very little left, and now
          she has less.
        effects: [paranoia-all: -minor]
    - label: Put your head in and rest
      text: >-
        Hay, and bees, and nothing about to happen. {name} stays for no time at all and it does a world of good. When
        {name} straightens up, there is a cobweb from shoulder to ground.
      effects: [paranoia: +major, moves: -slight]
