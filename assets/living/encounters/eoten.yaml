- id: eoten-step
  title: An eoten in mid-stride
  faction: eoten
  creature: eoten
  count: "1"
  settings: [beast-highway, road]
  text: >-
    An eoten is crossing the way. One foot has been in the air since last week, and has begun to come down. Right under
    it, in the print of its last visit, a lark is sitting on four eggs.
  omen: A shadow lies across the path, with nothing to cast it but a sort of ceiling, with toes.
  reactions:
    hostile: It has seen you, and the foot is drifting your way, a good deal faster.
    wary: A groan begins overhead. It may be "Mind."
    friendly: It knows about the lark. It has been trying not to put the foot down for six days.
  choices:
    - label: Move the nest
      check: wisdom
      text: >-
        {name} slides both hands under and walks out backwards, with the lark still aboard, glaring. The foot lands. The
        sigh of relief takes the leaves off a birch.
      effects: [standing: +slight, enmity: -slight]
      fail:
        text: >-
          {name} is too careful, and too slow, and comes out with the nest whole and one ankle not.
        effects: [hp: -minor]
    - label: Run under it
      when: [hostile, wary]
      text: It is lower than it looks, and has roots hanging down. You come out combed.
      effects: [hp-all: -slight]
    - label: Ride the other foot
      when: [friendly]
      text: >-
        With you all hanging on its heel for ballast, it can swing wide of the lark. It is a long step, and you get off
        a morning's walk from where you got on.
      effects: [moves: +slight]
    - label: Hack at the standing leg
      when: [hostile, wary]
      text: The word overhead turns out to be "Right."
      effects: [fight: them]

- id: eoten-footbath
  title: An eoten soaking its feet
  faction: eoten
  creature: eoten
  count: "1"
  settings: [stream]
  text: >-
    The stream has stopped. An eoten is sitting in it with its eyes shut, and a lake is building up behind. Below, trout
    lie gasping in the wet gravel. Something is stuck in its heel, and the bark round it has gone black.
  omen: The stream dwindles to a thread, and then comes back tasting of feet.
  reactions:
    hostile: It was one of your kind who left that there.
    wary: One eye opens. It draws the foot in a little.
    friendly: It lifts the heel towards you, dripping, and looks away.
  choices:
    - label: Draw it out
      check: intelligence
      text: >-
        It is a wedge, and {name} sees that it must go in a little to come out. There is a noise like a cork. Inside the
        wound, where the lightning once followed the iron, is a smooth stone.
      effects: [item: thunderstone, standing: +slight]
      fail:
        text: >-
          {name} pulls the wrong way. It leaps up, and the lake, which has been waiting, takes you all.
        effects: [hp-all: -slight, move: neighbour]
    - label: Gather the trout
      when: [wary, friendly]
      text: It is hardly fishing. You fill a bag, and are watched doing it by everything that lives downstream.
      effects: [rations: +minor, enmity: +slight]
    - label: Carry the trout over
      cost: [moves: -slight]
      text: >-
        It takes a great many hatfuls. The eoten watches you go to and fro, and by the end has had to revise a speech.
      effects: [enmity: -minor]
    - label: Poultice the heel
      when: [hostile, friendly]
      needs: {item: woundwort}
      cost: [lose-item: woundwort]
      text: >-
        It draws the iron like a thorn. The eoten gets up to try the foot, and the stream goes off down its bed,
        collecting trout.
      effects: [standing: +slight, enmity: -minor]
    - label: Shift it
      when: [hostile, wary]
      text: It stands up, and goes on standing up for some time.
      effects: [fight: them]

- id: eoten-statues
  title: Young eotens at play
  faction: eoten
  creature: eoten-sapling
  count: "2"
  settings: [beast-path, elf-road]
  text: >-
    There are saplings behind you that were not there before. You walk on, and look round, and they are nearer. One is
    standing on one root, and shaking slightly. They are about ninety, and it is their favourite game.
  omen: A young birch is standing in the path behind you, looking natural.
  reactions:
    hostile: They have never been told what to do on catching someone, and mean to try pulling.
    wary: They are not sure that you know the rules.
    friendly: One of them has a nest of giggling wrens, which keeps giving it away.
  choices:
    - label: Catch them moving
      check: wisdom
      text: >-
        {name} spins round and points. "Saw you." It is a fair cop. They trudge back to where they started, which is a
        hill two days off, and the loser pays a forfeit.
      effects: [item: giant-apple]
      fail:
        text: >-
          {name} spins round, and gets a faceful of twigs. They were closer than that.
        effects: [hp: -minor]
    - label: Walk on backwards
      cost: [hp: -slight]
      text: >-
        You keep your eyes on them for a mile, and {name} finds every stump on the way. They hold the pose. One of them,
        who was mid-hop, will grow like that.
    - label: Teach them hide-and-seek
      when: [friendly]
      text: >-
        They are enchanted, and want you to hide first. They stand all round you, with their backs turned, counting.
        Nothing else can see in, and they count very slowly.
      effects: [hidden: today]
    - label: Prune them
      when: [hostile, wary]
      text: They did not know that this was in the game.
      effects: [fight: them, standing: -slight]

- id: eoten-sleepwalker
  title: An eoten walking in its sleep
  faction: eoten
  creature: eoten
  count: "1"
  settings: [night]
  text: >-
    An eoten has come into the camp with its arms out and its eyes grown over. It is dreaming of a gale that blew before
    there were people. It sways, and braces, and each time it braces it treads on something of yours.
  omen: There is no wind, but one tree in the distance is thrashing.
  reactions:
    hostile: The dream is getting to the part where it fell on somebody.
    wary: It mutters, and feels about for something to hold on to.
    friendly: It is calling for its mother, who has been a roof these five hundred years.
  choices:
    - label: Be the wind dropping
      check: wisdom
      text: >-
        {name} blows hard, and then less, and then does a little rain with the fingertips. The boughs settle. It takes
        root where it is, over you, and you never had a better roof.
      effects: [paranoia-all: +minor]
      fail:
        text: >-
          {name} overdoes the first part. It throws itself flat.
        effects: [hp-all: -minor]
    - label: Drag the beds clear
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: You move camp, and so does it. You spend the night a few yards ahead of it, holding your boots.
    - label: Listen to it talk
      when: [friendly]
      text: It goes through everyone who stood near it, then and since, and where they have all got to now.
      effects: [reveal: nearby]
    - label: Unstop the lullaby
      needs: {item: lullaby}
      cost: [lose-item: lullaby]
      text: >-
        It is the wrong mother, but she has the idea. The great arms come down. By the second verse it has put out
        blossom, and by the third so, nearly, have you.
      effects: [paranoia-all: +minor, standing: +slight]
    - label: Wake it with a blade
      when: [hostile, wary]
      text: They say you should never wake them. This is why.
      effects: [fight: them]

- id: eoten-cartwheel
  title: An eoten at a wrecked cart
  faction: eoten
  creature: eoten
  count: "1"
  settings: [road, destroyed-road]
  text: >-
    An eoten is kneeling by a broken cart, turning one wheel with its finger. It knows the grain. It has been looking
    for its brother for forty years, and so far has found a door, some pegs, and this.
  omen: A milking stool has been stood by the road, with flowers on it.
  reactions:
    hostile: It has begun to look at your spear shafts, your bows and the handles of your spoons.
    wary: It asks, over several minutes, if you have seen anyone like this, but taller.
    friendly: It wants to know if he was a good wheel.
  choices:
    - label: Say how far he travelled
      check: wisdom
      text: >-
        {name} reads the rim: chalk, cobbles, sand. He saw the sea. The eoten is silent, and then says that he always
        did want to get about.
      effects: [standing: +slight, enmity: -slight]
      fail:
        text: >-
          {name} says that he was very well turned. It takes a moment to sink in, and then so does {name}, to the knees.
        effects: [hp: -minor]
    - label: Turn out your packs
      when: [hostile, wary]
      cost: [lose-item: any]
      text: It goes through everything, and finds a splinter of a cousin. You do not ask for the rest of the thing back.
    - label: Help gather him up
      when: [friendly]
      text: >-
        You get the spokes out of the nettles, and lay them in order. It has no use for what was under the seat, or for
        the iron that was driven through him.
      effects: [item: iron-nail, rations: +slight]
    - label: Speak the words for wood
      when: [hostile, wary]
      needs: {gifted: true}
      text: >-
        {name} says what is said over a fallen tree, and does not hurry it. The eoten lets the wheel run down and stop.
      effects: [standing: +slight]
    - label: Defend your woodwork
      when: [hostile, wary]
      text: It puts the wheel down gently, out of the way.
      effects: [fight: them]

- id: eoten-canvasser
  title: An eoten seeking votes
  faction: eoten
  creature: eoten
  count: "1"
  settings: [beast-highway, beast-path]
  text: >-
    An eoten bends down and asks if it can count on your support. The Moot is tied, and anything that has stood in one
    place for a minute may vote. The motion is that the wood be moved a little to the left. Your village is on the left.
  omen: Every tree along here has been asked something, and is thinking it over.
  reactions:
    hostile: It has put you down as a doubtful, and is reaching out to hold you in one place.
    wary: It has kissed a sapling, and is looking round for another.
    friendly: It has brought apples. They are nothing to do with the vote.
  choices:
    - label: Vote for
      text: >-
        It shakes {name} by the whole arm, and leaves you an apple. It will be centuries before anything comes of it.
        Probably centuries.
      effects: [item: giant-apple, clock: +slight, paranoia: -slight]
    - label: Vote against
      when: [wary, friendly]
      text: >-
        It thanks you for taking part. It is, it says, the healthy thing about the system, and snaps a boulder in half.
      effects: [clock: -slight, standing: -slight, paranoia-all: +slight]
    - label: Move an amendment
      check: intelligence
      text: >-
        {name} asks: whose left? The eoten opens its mouth, and stays like that. This will have to go back to committee,
        and it looks at you with something like love.
      effects: [clock: -slight, standing: +slight]
      fail:
        text: >-
          {name} is out of order, and is put back in it.
        effects: [hp: -minor]
    - label: Spoil your ballot
      when: [hostile, wary]
      text: It has met hecklers before.
      effects: [fight: them]

- id: eoten-below
  title: The underside of an eoten
  faction: eoten
  creature: eoten
  count: "1"
  settings: [root-path]
  text: >-
    The path ahead is clenching. You have been walking on the toes of an eoten who sat down so long ago that the ground
    has closed over it. A face looks up between the roots, with a mouthful of earth. Its foot has gone to sleep.
  omen: The path twitches, like a dog's flank under a fly.
  reactions:
    hostile: It has been walked on for three hundred years, and you are the last straw.
    wary: It asks who is king now, and has not heard of kings.
    friendly: It wonders if you would mind stamping, just there.
  choices:
    - label: Stamp the life back in
      check: wisdom
      text: >-
        {name} finds the spot, and you all dance on it. The groan of pleasure goes down for fathoms. It tells you where
        its other toes come up, and what is standing on each.
      effects: [reveal: nearby]
      fail:
        text: >-
          {name} finds the spot that makes it kick.
        effects: [hp: -minor, move: neighbour]
    - label: Clear its mouth
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        You dig out a cartload, and a badger. It says "As I was saying," and finishes a sentence about something shiny
        that it saw go by.
      effects: [clue: +minor, standing: +slight]
    - label: Tiptoe
      when: [hostile]
      cost: [paranoia-all: -slight]
      text: You go from toe to toe on the nails, where it has no feeling, with the eyes following you all the way.
    - label: Chop your way through
      when: [hostile, wary]
      text: The whole path sits up.
      effects: [fight: them]

- id: eoten-gardeners
  title: Young eotens, planting
  faction: eoten
  creature: eoten-sapling
  count: "2"
  settings: [night]
  text: >-
    You wake up to your shins in a neat hole. Young eotens have found you lying on your sides with your roots out, and
    are doing what they can. One is firming you in. Another has gone for manure.
  omen: Something pats the ground beside your head, and tuts.
  reactions:
    hostile: They think that you would do better if you were cut hard back.
    wary: They are worried by how much you move about.
    friendly: They have put you in a lovely spot, and are very hopeful.
  choices:
    - label: Pretend to take
      check: wisdom
      text: >-
        {name} stands with arms out, and lets a leaf be seen between two fingers. They tie you to a stick, and tiptoe
        off. You climb out, and hear them telling the whole wood that you are coming on nicely.
      effects: [enmity: -minor]
      fail:
        text: >-
          {name} yawns. They diagnose canker, and scrape it off.
        effects: [hp: -minor]
    - label: Stay in until morning
      when: [friendly]
      text: >-
        It is warm down there, and something comes up through the soles that is better than supper. You pull out at dawn
        with a small, regretful tearing.
      effects: [hp-all: +minor, paranoia: -slight]
    - label: Submit to the manure
      when: [hostile, wary]
      cost: [paranoia-all: -slight]
      text: >-
        There is a great deal, and it is fresh. They stand back, satisfied that they have done all that anyone could.
    - label: Uproot yourselves
      when: [hostile, wary]
      text: >-
        "Weeds," says one, sadly.
      effects: [fight: them]
