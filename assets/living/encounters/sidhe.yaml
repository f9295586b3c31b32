- id: sidhe-horseshoe
  title: The riding of the Sidhe
  faction: sidhe
  creature: sidhe-knight
  count: 1d2
  settings: [road, destroyed-road]
  text: >-
    A shining company has drawn rein, and is admiring the view. They have been admiring it since spring. An old
    horseshoe lies in the road ahead of them, and nobody is so ill-bred as to have noticed it.
  omen: There are bells ahead, not going anywhere.
  reactions:
    hostile: You have seen them at a loss. The outriders are lowering their lances.
    wary: A lady remarks, to the air, that the road is not kept as it was.
    friendly: A lord wonders aloud whether mortals still collect things.
  choices:
    - label: Trip over it, by chance
      check: wisdom
      text: >-
        {name} stumbles, and the shoe skitters into the ditch. Nobody has been helped, so nobody need be grateful. As
        they sweep by, something happens to fall from a bridle.
      effects: [item: silver-bell, standing: +slight]
      fail:
        text: >-
          {name} says, "There you are." It is a favour, in front of everyone. They ride on, and not round.
        effects: [hp-all: -slight, standing: -slight]
    - label: Pocket the iron
      when: [wary, friendly]
      text: >-
        {name} picks it up, without a glance at anyone. It falls to rust, all but one long nail. Behind you a great many
        people suddenly feel like a canter.
      effects: [item: iron-nail]
    - label: Grovel in the ditch
      when: [hostile]
      cost: [paranoia-all: -slight]
      text: >-
        You lie on your faces until they have forgotten you, which they do so thoroughly that for a while you cannot
        remember each other.
    - label: Throw it at them
      when: [hostile, wary]
      text: It is the rudest thing that has happened in nine hundred years.
      effects: [fight: them]

- id: sidhe-return
  title: A lady with a complaint
  faction: sidhe
  creature: sidhe-knight
  count: "1"
  settings: [road, elf-road]
  text: >-
    A lady in green is leading a stout, bald man by the hand, with her champion behind. She took him from a cradle only
    the other day, and look, he has gone all wrong. She wants to change him. He is sixty, and has a rattle.
  omen: A man's deep voice, somewhere ahead, is asking if it is nearly there yet.
  reactions:
    hostile: Your people made him, and she will have one of you instead.
    wary: She asks whether you are from the makers.
    friendly: She is fond of him, really. She only wants to know if they all do this.
  choices:
    - label: Explain about age
      check: intelligence
      text: >-
        {name} says that the bald ones are the rarest, and take sixty years to ripen. She looks at him with new eyes. He
        gives you his bedtime things, being now too valuable to sleep.
      effects: [item: lullaby]
      fail:
        text: >-
          {name} gets as far as what happens at the end. She has never heard anything so disgusting, and slaps a grey
          streak into your hair.
        effects: [paranoia: -minor]
    - label: Take him off her hands
      when: [wary, friendly]
      text: >-
        He comes along quite happily, and asks what a job is. She watches him out of sight, and is puzzled to find her
        face wet.
      effects: [followers: +slight, standing: -slight]
    - label: Offer a year of your own
      when: [hostile]
      cost: [hp: -minor]
      text: She picks through {name}'s childhood and takes the summer with the kite. It comes out like a tooth.
    - label: Show her a coffin nail
      needs: {item: iron-nail}
      text: >-
        {name} says that this is what they come packed in, at the end, and would she like to hold it? She remembers
        another engagement. The man is left behind, and takes your hand.
      effects: [followers: +slight, standing: -slight]
    - label: Refuse all returns
      when: [hostile, wary]
      text: She sighs, and holds out a hand for her champion's cloak.
      effects: [fight: them]

- id: sidhe-washer
  title: The washer at the ford
  faction: sidhe
  count: "1"
  settings: [stream]
  text: >-
    A thin woman kneels at the water, beating the blood out of a shirt. She does the linen of those about to die. There
    is a heap of it beside her, and the one in her hands has a darn that you recognise.
  omen: The stream runs pink for a moment, and smells of soap.
  reactions:
    hostile: She holds it up, so that you can see where the holes will be.
    wary: She says that she only washes them, and it's no good looking at her.
    friendly: She is days behind, and her poor hands are raw.
  choices:
    - label: Say it is not your shirt
      check: intelligence
      text: >-
        {name} points to the laundry mark. She squints, swears, and throws it on another pile. Somewhere a stranger
        feels a chill; you feel wonderful.
      effects: [paranoia: +major]
      fail:
        text: She turns down the collar. It has been sewn in by {name}'s mother.
        effects: [paranoia: -minor]
    - label: Help with the wringing
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        You do a regiment and two aunts. She is so far ahead that she lets your shirt slide off downstream, and says
        that these things do get lost.
      effects: [hp-all: +minor, standing: +slight]
    - label: Look at the holes
      cost: [paranoia: -slight]
      text: >-
        {name} studies them, and learns where not to be standing. It is not a comfortable thing to know, but it will
        come in useful.
      effects: [item: clover]

- id: sidhe-shadows
  title: Sprites at your shadows
  faction: sidhe
  creature: sprite
  count: 1d4+3
  settings: [night]
  text: >-
    Sprites have come with a cold little lamp, to bring out your shadows, and are cutting them off at the heel. One is
    already rolled up. They make excellent linings, and it is not as if you were using them at night.
  omen: There is a sound of very small scissors.
  reactions:
    hostile: You are to lie still, or the scissors may slip.
    wary: They freeze, and one of them hides the roll behind its back.
    friendly: They would be glad to pay. Nobody has ever been awake to ask.
  choices:
    - label: Sell a strip off the edge
      cost: [paranoia: -minor]
      text: >-
        They take a hand's breadth all round. {name} will always look a little further off than is true. The price is
        counted out, and seems to be nothing, in a twist of leaf.
      effects: [item: fern-seed]
    - label: Make them count something
      when: [hostile, wary]
      check: intelligence
      text: >-
        {name} wonders aloud how many needles there are on that fir. They scream with rage, but they have to know. They
        are still at it when you fall asleep.
      fail:
        text: >-
          {name} asks how many stars there are. They tell you. The shadows are sewn back anyhow, and nobody gets their
          own.
        effects: [paranoia-all: -slight]
    - label: Ask to have them mended
      when: [friendly]
      text: >-
        They tut over the wear, and take out a number of things that had got caught in the hems. So that is what was
        following you.
      effects: [paranoia-all: +minor]
    - label: Put out the cream
      when: [hostile, wary]
      needs: {item: cream}
      cost: [lose-item: cream]
      text: >-
        They go into the crock head first, scissors and all. Your shadows creep back and lie very close. In the morning
        the crock has gone, and rent has been left.
      effects: [item: fern-seed, standing: +slight]
    - label: Swat them
      when: [hostile, wary]
      text: The lamp goes out. The scissors do not need it.
      effects: [fight: them]

- id: sidhe-hurling
  title: A hurling match
  faction: sidhe
  creature: sidhe-knight
  count: 1d2
  settings: [beast-highway, beast-path]
  text: >-
    The Sidhe are at hurling, all across the way. No goal counts unless a mortal has seen it, and their last mortal is
    over there, being the ball. The score has been nothing all since before the Flood. Both captains are walking towards
    you.
  omen: Something round goes over the treetops, saying "Oh dear."
  reactions:
    hostile: They have been thinking for some time that they need a new ball.
    wary: Each captain smiles at you, and mentions how long they bear a grudge.
    friendly: A stool is brought for you, and half an orange.
  choices:
    - label: Umpire
      check: wisdom
      text: >-
        {name} watches closely, and gives one goal to each side. A draw! It is what they had before, but now it is
        official. You are chaired down the path, a good long way.
      effects: [moves: +slight, standing: +slight]
      fail:
        text: >-
          {name} blinks at the wrong moment, and says so. Both teams come to discuss it, with their sticks.
        effects: [hp: -minor]
    - label: Go in goal
      when: [hostile, wary]
      cost: [hp: -minor]
      text: >-
        {name} stops one, without meaning to, with the face. It is thought to be very fine, and you are all allowed to
        retire hurt.
    - label: Have a word with the ball
      when: [friendly]
      text: >-
        He says it is not a bad life, and you get about. From the top of a long pass he has often seen the very thing
        you are looking for.
      effects: [clue: +minor]
    - label: Invade the pitch
      when: [hostile, wary]
      text: This is the part of the game that they like best.
      effects: [fight: them]

- id: sidhe-duel
  title: A knight with an appointment
  faction: sidhe
  creature: sidhe-knight
  count: "1"
  settings: [destroyed-road, road, elf-road]
  text: >-
    A Sidhe knight waits by a stone, with his gloves off. He is to fight one Hob Tanner here at noon, over a remark. The
    stone is Hob Tanner's, and the lettering has nearly worn away. He thinks the fellow is cutting it fine.
  omen: Someone ahead is tapping a foot. There is a hollow worn under it.
  reactions:
    hostile: You all look alike to him. "Tanner," he says. "At last."
    wary: He asks if you passed anyone on the road, hurrying.
    friendly: He has brought luncheon for two, for afterwards. He rather liked Tanner.
  choices:
    - label: Apologise for Tanner
      check: intelligence
      text: >-
        {name} guesses at the remark, and withdraws it. The knight says that it was nothing, and that his ears are a
        little that way. He leaves you the luncheon.
      effects: [rations: +slight, item: cream]
      fail:
        text: >-
          {name} withdraws the wrong remark, and so makes it. He had not even thought about his chin. The glove has
          rings in it.
        effects: [hp: -minor]
    - label: Read him the stone
      when: [wary, friendly]
      text: >-
        He listens. "What, all of him?" he says. He sits down on the grass, and after a time asks you to take the wine
        away, as he does not want it now.
      effects: [item: brandy, paranoia: -slight]
    - label: Ring a bridle bell
      needs: {item: silver-bell}
      text: >-
        He knows that note: it is the Queen's, and means that everyone is wanted. He asks you to tell Tanner that he
        waited, and where he may be found, and all his kin.
      effects: [reveal: ruled]
    - label: Stand in for Tanner
      text: He is so pleased. He salutes you, and the stone, and asks if the light is in your eyes.
      effects: [fight: them, standing: +slight]

- id: sidhe-morning-after
  title: Leavers from under the hill
  faction: sidhe
  creature: sidhe-knight
  count: 1d2
  settings: [root-path]
  text: >-
    A door opens among the roots, and lets out music and some of the Sidhe, carrying their shoes. With them is a mortal
    fiddler, who only went in for the one tune. He is about to step off the sill. His coat is of a cut that you have
    seen on tombs.
  omen: There is a dance going on under your feet, and the roots are keeping time.
  reactions:
    hostile: The band is now one short. They are looking at your fingers.
    wary: They hush each other, and gather round to watch him step down.
    friendly: They hold the door for you. It is warm in there, and there is a side room for coats.
  choices:
    - label: Stop the fiddler
      check: wisdom
      text: >-
        {name} calls for one more tune, and his foot goes back. He never could refuse. As they all troop in again he
        tosses you what was in his hat.
      effects: [item: silver-bell]
      fail:
        text: >-
          {name} shouts "Don't!" and he turns to hear, and steps down. It is like a sack of flour being dropped. The
          Sidhe have seen it done better.
        effects: [paranoia-all: -minor]
    - label: Rest among the coats
      when: [friendly]
      text: >-
        You eat nothing and dance with nobody, and wedge the door with a knife. The coats are kind, and keep a place by
        the stove for you until morning.
      effects: [shelter: tonight]
    - label: Dance one measure
      when: [hostile, wary]
      cost: [moves: -slight]
      text: >-
        It is only the one, and you are very firm about it. When you come out the light has moved, and your nails need
        cutting.
    - label: Put your iron in the door
      when: [hostile, wary]
      text: The music stops.
      effects: [fight: them]

- id: sidhe-cow
  title: Sprites with a borrowed cow
  faction: sidhe
  creature: sprite
  count: 1d4+3
  settings: [night]
  text: >-
    A cow comes through the camp at the height of your chest, asleep, with sprites under her. They have had her out all
    night, and must get her back before milking, and they cannot remember whose she is.
  omen: Overhead, in the dark, something moos.
  reactions:
    hostile: They are tired, and have decided to put her down just where you are lying.
    wary: They ask, without stopping, if you are anybody's farmer.
    friendly: They would be obliged if someone could make her lighter.
  choices:
    - label: Milk her
      when: [wary, friendly]
      text: >-
        {name} does it standing up, walking slowly backwards. It comes out already cream, as it will after a night with
        them, and there is a mouthful each besides.
      effects: [item: cream, paranoia-all: +slight]
    - label: Read the brand
      check: intelligence
      text: >-
        {name} knows the mark, and the parish. They swing her round like a barge and make off in a dead straight line,
        and you note it: that is the way out.
      effects: [reveal: entrance]
      fail:
        text: >-
          {name} sends them to what turns out to be a tannery. They are back within the hour, with pins.
        effects: [hp-all: -slight]
    - label: Roll clear
      when: [hostile]
      cost: [hp: -slight]
      text: Most of {name} gets out from under. She sleeps on in your bed until they have had their breather.
    - label: Rescue the cow
      when: [hostile, wary]
      text: She wakes, looks down, and decides not to get involved.
      effects: [fight: them, rations: +minor]
