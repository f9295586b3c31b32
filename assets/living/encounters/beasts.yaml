- id: beast-bear-hive
  title: A bear with its head stuck
  kind: beast
  creature: bear
  count: "1"
  settings: [beast-path, beast-highway]
  text: >-
    A bear is wearing a hollow log. It went in after honey as far as the shoulders, and the bees are still at home. It
    is walking slowly from tree to tree, booming. It cannot see you, but it can hear very well.
  omen: Something ahead goes "tock" against a tree, and after a while against another.
  reactions:
    hostile: It has had enough, and is swinging the log at every sound.
    wary: It stops, and points the log at you.
    friendly: It sits down in the path, and puts up its arms like a child in a jersey.
  choices:
    - label: Pull the log off
      check: intelligence
      text: >-
        {name} wedges the far end in a fork and lets the bear do the rest. It comes out backwards with a face like a
        pudding, and leaves in a hurry. The best of the comb is still inside.
      effects: [item: honeycomb]
      fail:
        text: >-
          It comes off all at once, and {name} is the first thing that either the bear or the bees have seen all day.
        effects: [hp: -minor, paranoia: -slight]
    - label: Creep by in your socks
      when: [hostile, wary]
      text: You get past without a sound, through a great many fallen bees, also without a sound.
      effects: [hp-all: -slight]
    - label: Lead it to water
      when: [friendly]
      text: >-
        {name} knocks on the log, and it follows the knocking. The wood swells, then splits. The bear goes off down the
        bank, and tells everyone.
      effects: [enmity: -minor]
    - label: Talk it down
      when: [hostile, wary]
      needs: {gifted: true}
      text: >-
        {name} puts their mouth to a knothole and speaks to the bees first, as the injured party. They let go of the
        bear, and the bear, shrinking, lets go of the log.
      effects: [item: honeycomb]
    - label: Attack it as it is
      when: [hostile, wary]
      text: Your first blow splits the log. That was the only thing in your favour.
      effects: [fight: them, item: honeycomb]

- id: beast-drunk-boars
  title: Boars at the windfalls
  kind: beast
  creature: boar
  count: "2"
  settings: [beast-path, destroyed-road]
  text: >-
    A pear tree has dropped its whole crop, and the crop has turned. Boars are lying about in it. One is leaning on the
    trunk, and explaining something to it. The fumes make your eyes water from here.
  omen: A boar's tracks cross the path, and cross it again, and go round a stone twice.
  reactions:
    hostile: One of them wants to know what you are looking at.
    wary: They are at the stage where it could go either way.
    friendly: One of them thinks that you are its best friend.
  choices:
    - label: Stand between two trees
      check: wisdom
      text: >-
        {name} picks the spot and shouts. They charge the middle one of the three of you, and there is a noise like a
        mallet. You take your pick of the sound pears.
      effects: [rations: +minor]
      fail:
        text: They miss what they were aiming at, and so hit {name}.
        effects: [hp: -minor]
    - label: Join them
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        It is like eating warm fireworks. Later there is singing. You wake against a bristly flank, with no idea what
        you were so worried about.
      effects: [paranoia-all: +minor]
    - label: Fill a flask
      when: [friendly]
      text: >-
        {name} finds a hollow in the roots where it has been running clear for a week. A boar watches, and nods, and
        goes on nodding.
      effects: [item: brandy]
    - label: Have pork
      when: [hostile, wary]
      text: They get up, at the second attempt, and are suddenly much less funny.
      effects: [fight: them, rations: +minor]

- id: beast-stag-tangle
  title: A stag wearing another
  kind: beast
  creature: stag
  count: "1"
  settings: [beast-highway, beast-path]
  text: >-
    A great stag comes down the way with a second stag's skull locked in his antlers, eye to eye. He won, three autumns
    ago. He has had to look at it ever since, and he has not been sleeping.
  omen: Something has been beating its head on this tree, with twice the usual number of points.
  reactions:
    hostile: He sees a rival wherever he looks, and just now he is looking at you.
    wary: He turns sideways, to get you in the gap.
    friendly: He kneels, and lays the whole rattling business at your feet.
  choices:
    - label: Unlock the antlers
      check: intelligence
      text: >-
        It is like one of those puzzles made of nails. {name} turns the skull a quarter and lifts. He stands looking at
        all the distance that there is. An old arrowhead drops out of the tangle.
      effects: [item: elf-shot, enmity: -slight]
      fail:
        text: >-
          {name} gets an arm well in, and he sneezes. For a short while there are three of you.
        effects: [hp: -minor]
    - label: Lower your heads
      when: [hostile, wary]
      cost: [paranoia: -slight]
      text: >-
        You back away, bent double. As he goes by, the dead one looks at {name}, and seems to be the one who is
        steering.
    - label: Cover its eyes
      when: [friendly]
      text: >-
        {name} stuffs the sockets with moss. The stag is asleep at once, on his knees, and the peace that comes off him
        is like heat off a wall.
      effects: [paranoia-all: +minor]
    - label: Take up the challenge
      when: [hostile, wary]
      text: Both heads come down.
      effects: [fight: them, rations: +minor]

- id: beast-lynx-gift
  title: A lynx, providing
  kind: beast
  creature: lynx
  count: "1"
  settings: [night]
  text: >-
    Something wet is dropped on your face. It is half a hare. A lynx the size of a pony has been watching you try to
    feed yourselves, and cannot bear it any longer. She sits back, and pats the hare to make it look alive.
  omen: In the morning there will be a row of shrews beside your head. You hear them being arranged.
  reactions:
    hostile: She has given up on you as kittens, and is reconsidering you as hares.
    wary: The end of her tail is going.
    friendly: She is purring, and it is loosening your teeth.
  choices:
    - label: Pounce on it
      check: wisdom
      text: >-
        {name} crouches, wiggles and kills it again. She is so proud. She goes off and fetches the other half, part of
        which has not yet given up.
      effects: [item: hare-foot, rations: +slight]
      fail:
        text: >-
          {name} misses. It is a dead hare, and {name} misses. She administers a cuff that would be gentle, in a lynx.
        effects: [hp: -minor]
    - label: Eat it raw, with thanks
      cost: [paranoia: -slight]
      text: >-
        She watches until it has all gone, ears and everything. Then she goes away, with the air of one who will have to
        do this every night.
    - label: Submit to being washed
      when: [friendly]
      text: She holds each of you down with one paw. It is like being sanded, but she is thorough about the cuts.
      effects: [hp-all: +minor]
    - label: Throw a boot at her
      when: [hostile, wary]
      text: She watches it go by, and then looks back at you.
      effects: [fight: them]

- id: beast-adders-road
  title: Adders taking the sun
  kind: beast
  creature: adder
  count: 1d2+1
  settings: [road, destroyed-road]
  text: >-
    One patch of sun has got through to the old paving, and great adders are lying in it, plaited. The patch moves as
    the day goes, and they move with it, without waking. At present it is exactly as wide as the road.
  omen: A cast skin lies along the ditch. You walk beside it for some time.
  reactions:
    hostile: A cloud has come over, and they think that you did it.
    wary: A head comes up out of the plait, and tastes you from a distance.
    friendly: They are so warm that they have gone quite runny.
  choices:
    - label: Wait for the sun to move
      cost: [moves: -slight]
      text: >-
        You sit and watch a patch of light cross a road. It takes the adders with it, up the bank. It is the most
        restful thing that has happened in days.
      effects: [paranoia-all: +slight]
    - label: Move the sun
      check: intelligence
      text: >-
        {name} catches it on a blade and walks it off into the ferns, and they pour after it. Where they were lying is
        the stone that they make with their breath.
      effects: [item: hag-stone]
      fail:
        text: >-
          {name} catches it on a blade and, for a moment, shines it on {name}.
        effects: [hp: -minor]
    - label: Lie down with them
      when: [friendly]
      text: There is just room. Nobody moves, or thinks anything, and the sun goes right through to the bone.
      effects: [paranoia: +minor, hp: +slight]
    - label: Beat the road clear
      when: [hostile, wary]
      text: The plait comes undone very fast.
      effects: [fight: them]

- id: beast-stirge-roost
  title: Stirges, full and empty
  kind: beast
  creature: stirge
  count: 1d4+3
  settings: [night]
  text: >-
    What you took for pears, on the bough over your beds, are unfolding. They are stirges. They have a way of going for
    the one who is most afraid, and they are turning their beaks from sleeper to sleeper, like people choosing a cake.
  omen: A deer walks past the camp, very pale, with its eyes half shut.
  reactions:
    hostile: They have chosen.
    wary: They cannot agree, and are waiting for someone to sweat.
    friendly: They have dined already, and only want something small to finish.
  choices:
    - label: Think of nothing
      check: wisdom
      text: >-
        {name} gets everyone breathing slowly, and thinking about turnips. The beaks waver, and swing away towards
        something out in the dark that is more frightened than you. It is nice to know that there is.
      effects: [paranoia-all: +slight]
      fail:
        text: >-
          {name} thinks of nothing, and then of how much blood there is in a person.
        effects: [hp: -minor, paranoia: -slight]
    - label: Put out an arm
      cost: [hp: -minor]
      text: >-
        They take turns, and wipe their beaks. It is the bad blood that they like, the kind with the dread in it, and
        {name} feels much lighter without.
      effects: [paranoia: +minor]
    - label: Smoke them out
      when: [hostile, wary]
      needs: {light: true}
      cost: [enmity: +slight]
      text: >-
        {name} holds damp leaves over the flame. They drop off the bough one by one, and walk away, coughing.
    - label: Get them first
      when: [hostile, wary]
      text: The whole crop falls at once.
      effects: [fight: them]

- id: beast-wasp-paper
  title: Wasps making paper
  kind: beast
  creature: giant-wasp
  count: 1d3+2
  settings: [road, destroyed-road]
  text: >-
    Wasps as long as your arm have found a dead scholar's trunk, and are chewing his library into a nest. It hangs over
    the road, grey and closely printed. They have got through the sermons, and are starting on his travel diary.
  omen: A scrap of wasp paper blows by. It says "whereupon, to my horror".
  reactions:
    hostile: The sermons have made them very sure that you are wicked.
    wary: A sentry hangs in front of your face, reading it.
    friendly: They have had a volume of love poems, and are bumping gently into things.
  choices:
    - label: Read the nest
      check: intelligence
      text: >-
        {name} walks round underneath with head tipped back. It is in no order, but one whole cell says "at last, the
        very place", and the next few say how he got there.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} turns over a corner to see how the sentence ends.
        effects: [hp: -minor]
    - label: Give them something to eat
      when: [hostile, wary]
      cost: [rations: -slight]
      text: You leave something sweet on a stone, and go by while they are saying grace.
    - label: Take the small annexe
      when: [friendly]
      text: >-
        {name} corks a side nest, no bigger than a turnip, while its people are out mooning. Those left inside have been
        brought up on satire.
      effects: [item: wasp-nest]
    - label: Knock it down
      when: [hostile, wary]
      text: It splits down the spine, and the readers come out.
      effects: [fight: them, item: wasp-nest]

- id: beast-crow-market
  title: Crows with something to sell
  kind: beast
  creature: crow
  count: 1d4+4
  settings: [road, destroyed-road, beast-highway]
  text: >-
    Crows have laid out a row of things along a fallen trunk: buckles, teeth, a thimble, a ring with the finger in. They
    got it all from people who came this way. One walks along behind the stock with its hands behind its back.
  omen: A crow flies over with a set of false teeth, and looks you up and down, pricing.
  reactions:
    hostile: They do not usually collect in advance, but it has been a slow week.
    wary: The dealer looks at your eyes, and makes you an offer.
    friendly: You look as if you will last for days yet. They treat you as customers.
  choices:
    - label: Trade
      cost: [lose-item: any]
      text: >-
        It is turned over, rapped and sneered at. In return you are pushed the thimble, which has a wax lid and is full.
      effects: [item: poppy-milk]
    - label: Haggle with a button
      check: intelligence
      text: >-
        {name} lets it be glimpsed, and puts it away again. Not for sale. In five minutes they are frantic, and you have
        the best thing on the log.
      effects: [item: homesick-needle]
      fail:
        text: They have seen the button trick. They take the button, and a piece of the thumb.
        effects: [hp: -slight, paranoia: -slight]
    - label: Ask where trade is best
      when: [friendly]
      text: >-
        They all point the same way with their beaks. People are always going there after something, and hardly ever
        need their buckles afterwards.
      effects: [clue: +minor]
    - label: Sweep the stall
      when: [hostile, wary]
      text: The shop rises, screaming.
      effects: [fight: them, item: poppy-milk]

- id: beast-pike
  title: The pike in the ford
  kind: beast
  creature: pike
  count: "1"
  settings: [stream]
  text: >-
    The path crosses by stepping stones, and there is one more than there should be. It is long and green, and has a
    fringe of old hooks, like medals. A heron on the bank is watching you with the look of someone who has seen this
    before.
  omen: A line of ducklings goes round the bend, and a shorter line comes back.
  reactions:
    hostile: The stones on either side of it have been nudged a little further apart.
    wary: One of the stones is slowly moving its fins.
    friendly: It has swallowed something with corners, and is in no mood for more.
  choices:
    - label: Watch the heron
      check: wisdom
      text: >-
        {name} waits until the heron crosses, and treads where it treads. It skips the fourth. On the far side it coughs
        up a nut, as one professional to another.
      effects: [item: hazelnut]
      fail:
        text: The heron, it turns out, is in on it.
        effects: [hp: -minor]
    - label: Throw in some bacon
      when: [hostile, wary]
      cost: [rations: -slight]
      text: The fourth stone leaves, with a wake. You jump the gap.
    - label: Reach down its throat
      when: [friendly]
      cost: [hp: -slight]
      text: >-
        It holds still, with tears in its eyes. {name} goes in to the shoulder, and draws out a brass case with a needle
        in it, still pointing.
      effects: [item: homesick-needle]
    - label: Step on it anyway
      when: [friendly]
      text: >-
        It puts up with this. It even carries the last of you to the bank, and all of you some way along it, hoping that
        the exercise will help.
      effects: [moves: +slight]
    - label: Look through the stone
      when: [hostile, wary]
      needs: {item: hag-stone}
      text: >-
        Through the hole there are six stones, and one long smile. You step over it, and {name} unhooks one of its
        medals in passing, which tinkles.
      effects: [item: silver-bell]
    - label: Go fishing
      when: [hostile, wary]
      text: The heron moves to a better seat.
      effects: [fight: them, rations: +minor]

- id: beast-beavers
  title: Beavers with a guilty secret
  kind: beast
  count: 1d4+1
  settings: [stream]
  text: >-
    Beavers are felling a tree, very quietly, with a lookout. They are the only people in the wood who do, and the
    Forest has always believed that it was the wind. They have just seen you see them.
  omen: A stump by the water has been smeared with mud, to hide the toothmarks.
  reactions:
    hostile: One of them is putting an axe-shaped stone by your feet, and another is drawing breath to shout.
    wary: They all stand in front of the tree, and chew nothing.
    friendly: They wonder if you would care to see the lodge, and talk this over.
  choices:
    - label: Say what a wind it was
      check: wisdom
      text: >-
        {name} says it loudly, holding on to a hat. The tree goes over. The beavers shake hands with you, low down, and
        show you the back ways, by water.
      effects: [reveal: neighbours]
      fail:
        text: >-
          {name} overacts. The Forest looks to see what the matter is, and by then there is nobody there but you.
        effects: [enmity: +minor]
    - label: Inform on them
      cost: [paranoia: -slight]
      text: >-
        {name} raps on an oak and points. Nothing happens while you are there. Further down, the water comes by with a
        good deal of fur in it.
      effects: [enmity: -minor]
    - label: Accept their hospitality
      when: [friendly]
      text: >-
        The door is under water, but inside it is all panelling. They put you in the best room, and keep bringing you
        things, and asking if you are quite happy.
      effects: [shelter: tonight]

- id: beast-worm-rain
  title: Worms, coming up
  kind: beast
  creature: root-worm
  count: "2"
  settings: [root-path]
  text: >-
    Your footsteps on the roots sound just like rain, to those below. Worms as thick as barrels have come up to enjoy
    it, and are swaying about with their ends open. They can find nothing wet but you.
  omen: A worm cast stands beside the path, as tall as a man, with a belt buckle in it.
  reactions:
    hostile: They have been promised rain, and will have a drink one way or another.
    wary: They hang there, waiting for the next drop.
    friendly: They bask in the sound of you, and one lays its end on your foot.
  choices:
    - label: Drum up a storm elsewhere
      check: intelligence
      text: >-
        {name} lobs pebbles down a side root, a few and then a handful. They dive for it. One leaves behind a stone from
        its gizzard, worn smooth and smelling of thunder.
      effects: [item: thunderstone]
      fail:
        text: >-
          {name} does a very fine downpour, just here.
        effects: [fight: them]
    - label: Stand still until they go
      when: [hostile, wary]
      cost: [moves: -slight]
      text: You stand like a drought. In the end they sink back, saying in their way that it never comes to anything.
    - label: Dance for them
      when: [friendly]
      text: >-
        You give them a shower, with bright intervals. They writhe for joy, and go down leaving a fine smooth tunnel
        that cuts off a long bend.
      effects: [moves: +slight]
    - label: Cut them in half
      when: [hostile, wary]
      text: You have heard that this does not always help.
      effects: [fight: them]

- id: beast-badger
  title: A badger, digging out
  kind: beast
  count: "1"
  settings: [root-path, beast-path]
  text: >-
    A badger is spring-cleaning, backwards. Her sett runs into an old burial, and she is putting it all out on the path:
    ribs, beads, bits of a chariot. She has been at it since dawn, and you are standing where the next lot is going.
  omen: A shinbone comes flying out of the bank, followed by some earth.
  reactions:
    hostile: She has told you once.
    wary: She looks at you between her legs, and goes on.
    friendly: Anything on the heap is free to a good home.
  choices:
    - label: Pick through the heap
      check: wisdom
      text: >-
        {name} leaves the gold, which is whispering, and takes a little flint that is not.
      effects: [item: elf-shot]
      fail:
        text: >-
          {name} tries on a ring. It is only for a moment, but somebody a long way down says, "Mine."
        effects: [paranoia: -minor]
    - label: Put the king back together
      cost: [moves: -slight]
      text: >-
        You lay him out under a holly, with most of the right legs. The badger thinks you are mad. But the air is
        easier, and a dry voice says in {name}'s ear which way he would go, if he were you.
      effects: [clue: +minor, paranoia-all: +slight]
    - label: Get by her
      when: [hostile]
      cost: [hp: -minor]
      text: She has a low opinion of ankles, and gives it. {name} is some yards down the path before she lets go.
    - label: Ask her nicely
      when: [hostile, wary]
      needs: {gifted: true}
      text: >-
        {name} grunts the proper thing about how well she keeps the place. She says it is a midden, and is pleased, and
        kicks you over something from the good pile.
      effects: [item: elf-shot]

- id: beast-owl
  title: An owl with one question
  kind: beast
  count: "1"
  settings: [night]
  text: >-
    An owl has settled on the nearest branch, and asks who. It asks each of you in turn. After an hour or so it begins
    to seem a fair question, and one that you have been putting off.
  omen: An owl starts to say something, and thinks better of it.
  reactions:
    hostile: It is not going to stop until it gets a name, and it does not say what for.
    wary: It has turned its head upside down, in case you make more sense that way.
    friendly: It really wants to know.
  choices:
    - label: Tell it who you are
      check: wisdom
      text: >-
        {name} starts with the name and the village, and goes on, and is surprised at some of it. The owl hears it out.
        Then it heaves, and gives you its considered opinion.
      effects: [item: owl-pellet, paranoia: +slight]
      fail:
        text: >-
          {name} gets as far as "Well, I'm," and there does not seem to be anything after that.
        effects: [paranoia: -minor]
    - label: Give it an enemy's name
      text: >-
        {name} mentions somebody from home. The owl repeats it once, correctly, and flies off in that direction. You
        note the direction, and lie awake.
      effects: [reveal: entrance, paranoia: -slight]
    - label: Ask it the same
      when: [friendly]
      text: Nobody ever has. It tells you who, and who else, and where they all live.
      effects: [reveal: ruled]

- id: beast-elk
  title: An elk who has eaten too much
  kind: beast
  creature: stag
  count: "1"
  settings: [beast-highway, beast-path, stream]
  text: >-
    An elk stands across the way with green froth on her lips. She has been at the old moss, which nothing is meant to
    eat, and is having the Forest's thoughts of nine thousand years ago. She is trying to warn you about the ice.
  omen: The moss has been cropped here, and the hoofprints leading away are deep in thought.
  reactions:
    hostile: In her day there were none of you, and she sees no reason to start.
    wary: She looks through you, at a glacier.
    friendly: She has only just invented you, and thinks that you might catch on.
  choices:
    - label: Ask her something
      check: wisdom
      text: >-
        {name} puts it simply, and in the future tense. She gazes at where the thing you want will one day be, and at
        the young moss in the middle of everything.
      effects: [clue: +slight, reveal: library]
      fail:
        text: She answers in full. For a moment {name} is a mile under the ice, being patient.
        effects: [paranoia: -minor]
    - label: Walk her until it passes
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        You lead her up and down through the ages. Somewhere about the coming of the oak she is sick, and is an elk. The
        Forest has its memory back, and knows who held her head.
      effects: [enmity: -minor]
    - label: Tell her the ice has gone
      needs: {gifted: true}
      text: >-
        {name} says it as a tree would, with the sap. She had not heard. The news goes through her and into the ground,
        and for a moment it is the first spring.
      effects: [paranoia-all: +minor]
    - label: Move her along
      when: [hostile, wary]
      text: She comes at you like the end of an age.
      effects: [fight: them, rations: +minor]
