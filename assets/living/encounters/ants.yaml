- id: ants-survey
  title: Ant surveyors
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [beast-path, road]
  text: >-
    The Ants are laying out a road, dead straight, with a thread and a drop of something sour. It will go through a
    boulder and an oak. They have just marked it across the toes of your boots, and up one shin.
  omen: A perfectly straight line, one inch wide, has been eaten across the path.
  reactions:
    hostile: The cutting gang has arrived, and you are on the plan.
    wary: They wait for you to be removed by the proper department.
    friendly: The foreman taps your knee, and seems to want a second opinion.
  choices:
    - label: Show them a shorter way
      check: intelligence
      text: >-
        {name} moves the thread an inch to the left, and saves them a yard in eleven miles. There is a hush. You are
        shown the whole plan, scratched on a beetle's wing.
      effects: [reveal: nearby, clock: +slight]
      fail:
        text: >-
          {name} proposes a curve. It is the first obscenity that the younger Ants have heard, and they bite.
        effects: [hp: -minor]
    - label: Be moved as an obstacle
      when: [hostile, wary]
      text: You are lifted, labelled and passed overhead from jaw to jaw, and stacked some way off with the boulder.
      effects: [move: neighbour]
    - label: Shift the line off the oak
      when: [wary, friendly]
      text: >-
        {name} nudges the peg when nobody is looking. In a month the road will arrive in a pond. The oak lets down one
        leaf, on to your shoulder.
      effects: [enmity: -slight, clock: -slight]
    - label: Drip honey off the line
      when: [hostile, friendly]
      needs: {item: honeycomb}
      cost: [lose-item: honeycomb]
      text: >-
        {name} walks away into the ferns, dribbling. After a short meeting, it is found that the road was always meant
        to go that way.
      effects: [standing: +slight, clock: -slight]
    - label: Cut the thread
      when: [hostile, wary]
      text: All along the line, heads come up.
      effects: [fight: them, clock: -slight]

- id: ants-bridge
  title: A bridge of Ants
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [stream]
  text: >-
    The Ants have bridged the water with themselves, jaw to waist, and the harvest is going over on their backs. Near
    the middle there is a gap where someone has been washed away. The ones on either side are stretching.
  omen: A drowned Ant goes by on the current, still holding another Ant's leg.
  reactions:
    hostile: You are about the right length. A party is coming to fetch you.
    wary: The traffic halts, and every feeler swings from the gap to you.
    friendly: They wave you on. There is no charge for walking on them.
  choices:
    - label: Lie down in the gap
      cost: [hp: -minor]
      text: >-
        {name} is gripped by the hair and ankles, and walked on by four thousand feet. It is restful, being exactly what
        is needed. Afterwards you are all dabbed with the scent of the public works.
      effects: [standing: +slight]
    - label: Wedge a branch across
      check: intelligence
      text: >-
        It fits. The Ants inspect it, and then the whole bridge lets go of itself and stands about on the bank, out of a
        job. You are paid in what they were carrying.
      effects: [rations: +minor]
      fail:
        text: >-
          The branch swings round in the current and takes out the rest of the span. A long stream of opinions goes away
          downriver.
        effects: [standing: -slight]
    - label: Cross with the harvest
      when: [friendly]
      text: You are handed over with the seeds, and since nobody says stop, a good way along the other side.
      effects: [moves: +slight]
    - label: Kick the end loose
      when: [hostile, wary]
      text: The bridge comes ashore, in order, from the near end.
      effects: [fight: them]

- id: ants-undertakers
  title: Ant undertakers
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [night]
  text: >-
    One of you is sliding gently out of camp, feet first, still in the blanket. Something that was trodden in today
    smells exactly like a dead Ant, and the undertakers have called. They are being very discreet.
  omen: Six small bearers go by in the dark, in step, with something long.
  reactions:
    hostile: The deceased is struggling, which they have seen before. They have brought cutters.
    wary: They pause at the shouting. It is not usual, but the smell is quite clear.
    friendly: They have brought a leaf for each of the bereaved.
  choices:
    - label: Prove you are alive
      check: intelligence
      text: >-
        Talking does no good, so {name} picks up a seed and carries it from one place to another. Working! The
        undertakers back away, mortified.
      effects: [paranoia: +slight]
      fail:
        text: >-
          {name} jumps up and down. They put it down to gases, and take a firmer grip.
        effects: [hp: -minor]
    - label: Go along with it
      when: [wary, friendly]
      cost: [paranoia: -slight]
      text: >-
        {name} is laid on the heap, among the husks and everything else that the Ants have no use for. It is a short
        walk back, and one of the useless things is gold.
      effects: [item: golden-acorn]
    - label: Give up the boot
      when: [hostile]
      cost: [hp: -slight]
      text: >-
        They bear it away at a slow march. {name} finds it at first light, a long, thorny hop from camp, with a wreath
        on it.
    - label: Rise from the dead
      when: [hostile, wary]
      text: There is a procedure for this too.
      effects: [fight: them]

- id: ants-mill
  title: Ants going round
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [beast-path, destroyed-road]
  text: >-
    A column of Ants has come upon its own tail, and is following it. The ring is worn knee deep. Those who have dropped
    are being walked on, and everyone is quite sure that it cannot be much further.
  omen: You hear marching, which gets no nearer and no further off.
  reactions:
    hostile: The ring lies across your way, and anything that enters it is a delay.
    wary: As each goes by, it gives you a look of ghastly confidence.
    friendly: As each goes by, it makes room for you to fall in.
  choices:
    - label: Scuff out the trail
      check: wisdom
      text: >-
        {name} waits for a gap and drags a heel. One Ant, for the first time, has nobody to follow. It trembles, and
        goes home, and the rest unwind behind it.
      effects: [standing: +slight]
      fail:
        text: >-
          {name} steps in at the wrong moment, and is taken round nine times. By the seventh it does seem to be getting
          somewhere.
        effects: [paranoia: -minor]
    - label: Lay a trail of crumbs
      cost: [rations: -slight]
      text: >-
        The ring bulges, sniffs, and comes undone. In the bottom of the rut lies what they were carrying when it all
        began.
      effects: [item: honeycomb]
    - label: Rob them as they pass
      when: [wary, friendly]
      text: >-
        {name} lifts a load from each, and each is glad of the rest. You leave them going slightly faster.
      effects: [rations: +minor, paranoia: -slight]
    - label: Break the ring by force
      when: [hostile, wary]
      text: The ring opens, takes you in, and closes.
      effects: [fight: them]

- id: ants-nursery
  title: Ant nurses in a flood
  faction: ants
  creature: giant-ant
  count: "1"
  settings: [root-path, stream]
  text: >-
    Water has got into the galleries. Nurses are boiling up between the roots with the brood in their jaws, and there is
    nowhere dry to put it. A soldier stands over them, facing every way at once.
  omen: The ground gurgles, and under it a great many feet break into a run.
  reactions:
    hostile: The soldier has been looking for someone to blame.
    wary: The soldier opens its jaws, and leaves them open.
    friendly: A nurse puts a grub into your arms, and goes back for another.
  choices:
    - label: Hold the babies
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        They are like warm, damp bolsters, and they hum. You stand there festooned until the water drops. It is some
        time since anything trusted you.
      effects: [standing: +slight, paranoia-all: +slight]
    - label: Find the leak
      check: intelligence
      text: >-
        {name} follows the wet up a root, and stops the hole with a turf. The soldier, who has been trying to bite the
        water, brings you a pot of what they use on cracked grubs.
      effects: [item: heal-all]
      fail:
        text: >-
          {name} finds it by pulling out the stone that was holding back the rest. You are sluiced past the soldier
          at speed.
        effects: [hp-all: -slight, standing: -slight]
    - label: Back off through the wet
      when: [hostile]
      text: You go round on hands and knees, through a cold culvert full of things that were also leaving.
      effects: [hp-all: -slight]
    - label: Get past the soldier
      when: [hostile, wary]
      text: It plants all six feet. It was hatched for this.
      effects: [fight: them]

- id: ants-climber
  title: An Ant with an idea
  faction: ants
  creature: giant-ant
  count: "1"
  settings: [root-path, beast-path]
  text: >-
    A soldier Ant has left its post and is looking for something tall. A pale stalk grows from the back of its head,
    with a bud on the end. It has never had an idea before, and it is radiant. It wants to get right above the nest.
  omen: High on a stem hangs the husk of an Ant, with a flower coming out of its neck.
  reactions:
    hostile: You are tall.
    wary: It asks, by signs, if you have ever really thought about up.
    friendly: It would like to share the idea with you. The bud is nearly open.
  choices:
    - label: Nip off the stalk
      check: wisdom
      text: >-
        {name} gets it out whole, root and all, holding their breath. The Ant stands a moment, bereft. Then it salutes,
        and goes back to work.
      effects: [standing: +slight, item: puffball]
      fail:
        text: The bud bursts. For the rest of the day {name} keeps looking at treetops, with longing.
        effects: [paranoia: -minor]
    - label: Give it a leg up
      text: >-
        It goes up the trunk, out along the bough that hangs towards home, and bites down hard. Something like flour
        begins to drift off on the wind.
      effects: [clock: -slight, standing: -slight]
    - label: Breathe in
      when: [friendly]
      cost: [hp: -minor]
      text: Up! Of course! {name} is at the top of a fir before it wears off, coughing, and can see for miles.
      effects: [reveal: nearby]
    - label: Put it down
      when: [hostile, wary]
      text: It fights absently, with its mind on higher things.
      effects: [fight: them]

- id: ants-customs
  title: An Ant weighing station
  faction: ants
  creature: giant-ant
  count: "1"
  settings: [road, destroyed-road, root-path]
  text: >-
    The Ants have put a seesaw across the way, with pebbles at one end. Everything that goes into the wood is weighed,
    and everything that comes out, and the two must agree. A squirrel is being held until it can account for a nut.
  omen: A snail goes by with a neat row of tally marks bitten in its shell.
  reactions:
    hostile: You were never weighed in. Officially, you are all surplus.
    wary: The soldier points to the plank, and you gather that there is a queue.
    friendly: You are waved to the front, past the squirrel.
  choices:
    - label: Give up the difference
      when: [hostile, wary]
      cost: [rations: -slight]
      text: They take food out of your bag until the plank lies level. It is put with the nut.
    - label: Query the pebbles
      check: intelligence
      text: >-
        {name} shows that one pebble is a woodlouse, curled up. Eleven years of figures are wrong. In the uproar you get
        a long look at the books, and at one very interesting consignment.
      effects: [clue: +minor, clock: -slight]
      fail:
        text: The pebbles are correct. {name} is found to be an ounce over, and it is removed.
        effects: [hp: -minor]
    - label: Be weighed
      when: [friendly]
      text: >-
        You come to exactly what you should. Each of you gets a dab of scent on the forehead that means "correct", and
        it is ridiculous how much it helps.
      effects: [paranoia-all: +slight, standing: +slight]
    - label: Show your works scent
      needs: {standing: 1}
      text: >-
        The soldier goes over {name} twice with its feelers. Staff are not weighed. Staff are, however, issued with
        lunch.
      effects: [rations: +slight]
    - label: Jump on the other end
      when: [hostile, wary]
      text: The pebbles go a long way. The squirrel cheers.
      effects: [fight: them]

- id: ants-night-shift
  title: Ants mending the camp
  faction: ants
  creature: worker-ant
  count: 1d3+3
  settings: [night]
  text: >-
    A night shift of Ants has found your camp, and is putting it right. The boots are in order of size. The crumbs have
    been returned to the loaf. Now they are standing round the sleepers, who are all different lengths.
  omen: You wake to find that your hair has been parted.
  reactions:
    hostile: They have marked where the longer ones will need trimming.
    wary: They are waiting for you to lie straight.
    friendly: One is darning your sock, with your foot in it, and has not pricked you once.
  choices:
    - label: Lie in order of height
      check: wisdom
      text: >-
        {name} gets everyone sorted in whispers, heels on a line. A sigh goes through the shift. Before they leave they
        close up your cuts, as untidy.
      effects: [hp-all: +slight]
      fail:
        text: >-
          {name} has always claimed an extra inch, and goes in the wrong place. The Ants make the correction.
        effects: [hp: -minor]
    - label: Spill something for them
      when: [hostile, wary]
      cost: [rations: -slight]
      text: >-
        {name} throws a day's oatmeal as far as possible into the dark. They go after it, grain by grain, with little
        cries of horror.
    - label: Let them get on
      when: [friendly]
      text: >-
        By morning everything you own is clean, square and in a different pocket. There is one thing over, which they
        must have had left from another job.
      effects: [item: homesick-needle]
    - label: Make a mess
      when: [hostile, wary]
      text: You start with the foreman.
      effects: [fight: them]
