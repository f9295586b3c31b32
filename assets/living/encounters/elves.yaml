- id: elves-weavers
  title: Elves mending the road
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [elf-road]
  text: >-
    The road ends in loose stems, and elves are plaiting the next yard. It must look like an accident. If any three
    strands make a pattern the Forest will see that it is a road, and you have been walking down it in step.
  omen: The road here is so new that it is still trying to get undone.
  reactions:
    hostile: A tree has begun to turn round. They have arrows on the string, and you are the evidence.
    wary: The forewoman signs to you, furiously, to be more random.
    friendly: They could use someone who has never done it before.
  choices:
    - label: Walk like an accident
      check: wisdom
      text: >-
        {name} leads you through in a stagger, a dawdle and two falls. The tree loses interest. One of the elves makes a
        note of the second fall.
      effects: [hidden: today]
      fail:
        text: >-
          It is very hard not to have a rhythm. {name} ends by doing a sort of gavotte, and a furlong of road unravels
          itself in disgust.
        effects: [enmity: +slight, standing: -slight]
    - label: Plait a yard
      when: [wary, friendly]
      cost: [moves: -slight]
      text: >-
        {name} tries as hard as possible to be neat. The elves gather round in awe. None of them could have made it look
        so little like work.
      effects: [standing: +slight, item: red-thread]
    - label: Get off their road
      when: [hostile]
      text: You are pointed into a thicket of blackthorn, and covered until you are well inside it.
      effects: [hp-all: -slight]
    - label: Pass as one who knows
      when: [hostile, wary]
      needs: {gifted: true}
      text: >-
        {name} takes the rest of you by the sleeves and goes through like a leaf blowing. The forewoman, grudgingly,
        signs what lies at the other end.
      effects: [reveal: neighbours]
    - label: Have it out with them
      when: [hostile, wary]
      text: Even now, they do it in whispers.
      effects: [fight: them]

- id: elves-school
  title: An elf school, out walking
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [elf-road, beast-path]
  text: >-
    A teacher has halted her class to look at you. You can see the teacher. She is using you to show what is meant by
    noise, smell and outline, and every so often a bush puts its hand up.
  omen: A row of small toadstools by the path turns out, when you look back, to have gone.
  reactions:
    hostile: The next part of the lesson is where to aim.
    wary: She asks you to do that again, the thing with the feet.
    friendly: The class has made you something, and is too well hidden to give it to you.
  choices:
    - label: Find the children
      check: wisdom
      text: >-
        {name} points out eleven, and a twelfth who is being your own pack. The teacher is grim. As a punishment, he
        must hand over his coat.
      effects: [item: elf-cloak]
      fail:
        text: >-
          {name} says "Got you," to an actual bush. The laughter is perfectly silent, and comes from everywhere,
          including just behind your knees.
        effects: [paranoia: -minor]
    - label: Be the bad example
      cost: [enmity: +slight]
      text: >-
        {name} coughs, snaps a twig and says "Is anybody there?" A thrill of horror runs through the undergrowth. They
        will never forget it, and it may save their lives.
      effects: [standing: +slight]
    - label: Join the infants
      when: [friendly]
      text: >-
        You are put at the back, and learn to stand as if you had always been there. The teacher says that it will wear
        off by tomorrow, but that you tried.
      effects: [hidden: today]
    - label: Charge the teacher
      when: [hostile, wary]
      text: >-
        "Now, this," she says, stepping back among the prefects, "is called a mistake."
      effects: [fight: them, standing: -slight]

- id: elves-sneeze
  title: An elf about to sneeze
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [elf-road]
  text: >-
    Elves are kneeling on one of their number, with a cushion. He has been about to sneeze since yesterday. Their
    village is just through there, and has gone unnoticed for six hundred years. His eyes are streaming. "Ah," he says.
  omen: From somewhere near comes a muffled "Ah," and the sound of several people lunging.
  reactions:
    hostile: You have brought in more pollen. Those with a hand free are drawing knives.
    wary: They look at you over the cushion, quite desperate.
    friendly: One of them mouths, "Do you know anything for it?"
  choices:
    - label: Cure him
      check: intelligence
      text: >-
        {name} leans down and says, "Go on, then. We're all waiting." And of course he can't. They roll off him one by
        one, and the last up remembers her manners.
      effects: [standing: +slight, item: fern-seed]
      fail:
        text: >-
          {name} tries a fright. It goes off like a tree splitting, and every leaf for a mile turns to look.
        effects: [standing: -slight, enmity: +slight]
    - label: Take the blame for it
      cost: [enmity: +minor]
      text: >-
        He lets go, and {name} roars "Pardon me!" and kicks a tree for good measure. The Forest knows just whom to hate.
        A hand takes your sleeve, and a door opens in a trunk.
      effects: [shelter: tonight, standing: +slight]
    - label: Lend a knee
      when: [friendly]
      text: >-
        You take a turn on the cushion, so that one of them can eat. She tells you, between bites, what the scouts have
        seen.
      effects: [clue: +slight]
    - label: Draw on them
      when: [hostile, wary]
      text: They have to get off him to fight. You all hear it, a moment later.
      effects: [fight: them, clock: -slight]

- id: elves-shouting
  title: The elves' shouting hole
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [root-path, elf-road]
  text: >-
    Elves are queuing at a hole between the roots. Each in turn kneels, puts their head in up to the shoulders, and
    shakes for a while. It goes down to where the Forest cannot hear. They come away looking years younger.
  omen: Up through the ground, very faintly, comes a lifetime's bad language.
  reactions:
    hostile: Nobody was ever meant to see this.
    wary: They pretend to be looking for something that they dropped.
    friendly: An old man offers you his place. He can see that you need it more.
  choices:
    - label: Have a good scream
      when: [wary, friendly]
      text: >-
        {name} goes in with nothing particular to say, and is there for ten minutes. It is mostly about the trees, but
        some of it goes back to the age of six.
      effects: [paranoia: +major]
    - label: Listen at the hole
      check: wisdom
      text: >-
        Years of it are still going round down there. Between a mother-in-law and a stubbed toe, {name} hears somebody
        bawling a secret that was too good to keep. The elves dare not ask what you heard.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} gets three centuries of it in one ear, and the queue feels that this is punishment enough.
        effects: [paranoia: -minor, standing: -slight]
    - label: Trade them a shame
      when: [hostile]
      cost: [paranoia: -slight]
      text: >-
        It is only fair. {name} tells them about the thing at the wedding. The bows come down, and one of them pats your
        arm.
    - label: Jump the queue
      when: [hostile, wary]
      text: They had a good deal saved up, and you will do just as well.
      effects: [fight: them]

- id: elves-sweepers
  title: The elves who follow you
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [night]
  text: >-
    An elf sits down on the end of your blanket, with a worn-out broom. She and her cousins have been tidying up after
    you since you came in: every print, every crumb, every bent stalk. She would just like to know if you do it on
    purpose.
  omen: Out in the dark someone is sweeping, with a good deal of feeling.
  reactions:
    hostile: They have worked out that it would be quicker to bury you.
    wary: She has a bag of everything you have dropped, and empties it on your feet.
    friendly: She has grown fond of you, from behind. She knows you all by your heels.
  choices:
    - label: Promise to do better
      check: wisdom
      text: >-
        {name} asks to be shown, and really listens. She unbends so far as to go back and do some that she had been
        leaving for the Forest to find.
      effects: [enmity: -minor]
      fail:
        text: >-
          {name} makes a sweeping gesture of apology, and breaks a fern. She looks at it. She gives you the broom, quite
          hard.
        effects: [hp: -minor]
    - label: Give them supper
      cost: [rations: -slight]
      text: >-
        They eat it over a cloth, and then eat the crumbs, and then fold the cloth. It is the first time that anyone
        they followed has thought of it.
      effects: [standing: +slight]
    - label: Ask who else she follows
      when: [friendly]
      text: >-
        She does the last party's walk for you, with two fingers, and shows you where they turned off and began to
        hurry.
      effects: [clue: +minor]
    - label: Give them salt
      needs: {item: salt}
      cost: [lose-item: salt]
      text: >-
        She wets one finger, and shuts her eyes. Then she goes and talks to the cousins. They will do your whole trail
        again, from the edge, with the small brush.
      effects: [enmity: -minor, standing: +slight]
    - label: Tell her to mind her own
      when: [hostile, wary]
      text: She spreads a sheet first, for the blood.
      effects: [fight: them]

- id: elves-funeral
  title: An elf funeral
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [stream, elf-road]
  text: >-
    Elves are standing about near the water, not together, looking at different things. A bundle of reeds the length of
    a person happens to be drifting by. If the Forest saw them grieve, it would know that someone had lived here.
  omen: A single flower comes down the water, dropped by nobody, on purpose.
  reactions:
    hostile: You have taken off your hats. You are going to give the whole thing away.
    wary: A man examines a leaf. His jaw is jumping.
    friendly: A woman remarks, to a tree, that it would be nice if somebody could make a fuss.
  choices:
    - label: Weep for them
      cost: [enmity: +slight]
      text: >-
        Strangers may howl at anything. {name} does it properly, on both knees, for someone called "my hat". All along
        the bank, people let out their breath.
      effects: [standing: +slight, paranoia: +slight]
    - label: Talk about the fishing
      check: wisdom
      text: >-
        {name} says that there goes a fine old trout, and that the stream will not see another like her. "No," says the
        man with the leaf. "No, it won't." He leaves her cloak where you will find it.
      effects: [item: elf-cloak]
      fail:
        text: >-
          {name} asks who it was. Nobody moves, but an arrow goes through your sleeve, and some of the arm.
        effects: [hp: -minor]
    - label: Say the words unaloud
      when: [friendly]
      needs: {gifted: true}
      text: >-
        {name} knows how it is done: with the breath only, facing away. Afterwards you all happen to walk in the same
        direction, and there happens to be a supper, and beds.
      effects: [shelter: tonight]
    - label: Break up the funeral
      when: [hostile, wary]
      text: Nobody turns round. The arrows merely happen to come your way.
      effects: [fight: them]

- id: elves-decoys
  title: Elves building a decoy
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [elf-road, destroyed-road]
  text: >-
    Elves are stuffing some old clothes with bracken, and posing them round a painted fire with an axe. It gives the
    Forest something to be angry with, away from the village. The likenesses are very good. They have even got your
    nose.
  omen: You come on a heap of bracken in a hat like yours. Something has torn its throat out.
  reactions:
    hostile: It has struck them that the real thing would last longer.
    wary: They look from you to the dummies, and one alters a chin.
    friendly: They are a little embarrassed, and ask if you would like to be someone else.
  choices:
    - label: Improve on them
      check: intelligence
      text: >-
        {name} adds a tinderbox, and a smirk. They are now so much more like you than you are that the Forest transfers
        part of its feelings on the spot.
      effects: [enmity: -minor]
      fail:
        text: >-
          {name} straightens a hat, and is seen by several trees, standing by a fire, with an axe.
        effects: [enmity: +minor]
    - label: Donate something real
      when: [hostile, wary]
      cost: [lose-item: any]
      text: >-
        It wants a thing with your smell on it. They put it in the dummy's lap, and are so taken with the effect that
        they forget about you.
      effects: [standing: +slight]
    - label: Have the faces changed
      when: [friendly]
      text: >-
        They do a tax collector and his family instead, from {name}'s description. While the wood is staring at those,
        you are nobody at all.
      effects: [hidden: today]
    - label: Object to the nose
      when: [hostile, wary]
      text: The artist puts down his brush, and picks up his bow.
      effects: [fight: them]

- id: elves-moving-house
  title: Elves moving house
  faction: elves
  creature: elf-archer
  count: 1d2+1
  settings: [night]
  text: >-
    A village is going through your camp on tiptoe, in pieces. A door passes, then a loom, then a grandmother. They have
    been noticed, and must be somewhere else by dawn. Now the man with the staircase has trodden on you.
  omen: In the night a window goes by, with the curtains drawn.
  reactions:
    hostile: You have seen which way they are going, and the rearguard is sorry about that.
    wary: Everyone stands quite still, holding furniture.
    friendly: The grandmother asks if you are using both those arms.
  choices:
    - label: Take the other end
      when: [wary, friendly]
      text: >-
        You carry a dresser two miles in the dark, backwards, without swearing. At the far end there is a box of things
        that nobody can find a place for.
      effects: [hp-all: -slight, standing: +slight, item: hag-stone]
    - label: Be sound asleep
      check: wisdom
      text: >-
        {name} snores, with restraint, and the rest take it up. The village goes by. In the morning there is something
        on your chest, such as is left for good children.
      effects: [item: hazelnut]
      fail:
        text: >-
          {name} says, "I'm asleep." They make sure of it, with the newel post.
        effects: [hp: -minor]
    - label: Drink what they give you
      when: [hostile]
      cost: [paranoia-all: -slight]
      text: >-
        It tastes of cobwebs. In the morning you all have a feeling that something happened, and a footprint on your
        blanket, and no idea.
    - label: Raise the alarm
      when: [hostile, wary]
      text: They put down the furniture first, without a sound.
      effects: [fight: them, clock: -slight]
