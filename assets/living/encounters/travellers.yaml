- id: traveller-robbers
  title: Robbers, a long way in
  kind: traveller
  creature: outlaw
  count: 1d3+3
  settings: [road, destroyed-road]
  text: >-
    "Stand and deliver," says a man in a hat made of bark. They took to the greenwood eight years ago, to rob the rich,
    and you are the first people who have come. Some of them are crying. One has forgotten to bring his cudgel.
  omen: Someone behind a tree is whispering, "No, you say it."
  reactions:
    hostile: They have rehearsed this too often to be put off.
    wary: They are not sure, now it comes to it, that you look rich.
    friendly: They get as far as "Stand," and then ask if there is any news.
  choices:
    - label: Deliver
      when: [hostile, wary]
      cost: [lose-item: any]
      text: >-
        They pass it from hand to hand. Then they remember the rest of the scheme, and look about for the poor, and go
        off into the trees to find some.
    - label: Claim to be the poor
      check: intelligence
      text: >-
        {name} shows them your boots. The chief is shaken, but a principle is a principle. They have a whip-round.
      effects: [rations: +slight, item: aniseed]
      fail:
        text: >-
          {name} says "One is quite destitute," and they fall on you with a glad cry.
        effects: [fight: them]
    - label: Tell them the news
      when: [friendly]
      text: >-
        The king they were outlawed by is dead, and there was a pardon. They take it quietly. They will not be needing
        the cave tonight, they say, and the stew is on.
      effects: [shelter: tonight]
    - label: Decline
      when: [hostile, wary]
      text: >-
        "They never said no in practice," says one.
      effects: [fight: them, item: aniseed]

- id: traveller-knight
  title: A knight, rusted
  kind: traveller
  creature: errant-knight
  count: "1"
  settings: [road, destroyed-road, stream]
  text: >-
    A knight stands with one foot forward and his sword half out. It came on to rain. A voice inside asks whether you
    have seen a dragon, and whether you have any goose grease, and says that he asks in that order only from habit.
  omen: There is a squeak ahead, and a long time afterwards another.
  reactions:
    hostile: He takes you for enchanters. Rage has freed one arm, and the rest is coming.
    wary: He warns you that he is more dangerous than he looks.
    friendly: He says that there is a robin in his helmet, and not to disturb her.
  choices:
    - label: Grease him
      cost: [rations: -slight]
      text: >-
        You do him with bacon, joint by joint. He completes the stride, and the oath that he was in the middle of. He
        has had a long time to watch the way, and tells you what went down it.
      effects: [clue: +minor]
    - label: Say the dragon is dead
      check: wisdom
      text: >-
        {name} says that it died of hearing he was coming. There is a long, echoing sigh. He will not be wanting his
        salve now, and it is in the left saddlebag, under the horse's ribs.
      effects: [item: heal-all]
      fail:
        text: He asks what colour it was. {name} guesses, and learns that he can still fall on people.
        effects: [hp: -minor]
    - label: Scratch his nose
      when: [friendly]
      text: >-
        {name} puts a straw through the visor. The noise that he makes is the happiest that you will hear in this wood,
        and it stays with you.
      effects: [paranoia-all: +minor]
    - label: Have at him
      when: [hostile, wary]
      text: With a shriek of hinges, he turns out to be very good.
      effects: [fight: them, item: heal-all]

- id: traveller-woodcutters
  title: Woodcutters, afraid to stop
  kind: traveller
  creature: woodcutter
  count: 1d2+1
  settings: [destroyed-road, road]
  text: >-
    Woodcutters are standing round a half-cut oak. They have noticed that nothing has happened to them yet, and think
    that it is waiting until they finish. So they take off one shaving a day. There is about a week left.
  omen: You hear a single, very gentle, blow of an axe.
  reactions:
    hostile: If somebody else struck the last blow, it would be somebody else's fault. They hold out the axe.
    wary: They ask you not to lean on anything.
    friendly: They ask if you have any ideas. They have families.
  choices:
    - label: Graft the cut shut
      check: intelligence
      text: >-
        {name} packs it with clay and their own shavings, in order. The oak takes hold. The men back away down the road,
        bowing, and leave you everything but their trousers.
      effects: [enmity: -minor, rations: +slight]
      fail:
        text: >-
          {name} gives the wedge a tap, to see how firm it is. The men are out of sight before it lands.
        effects: [enmity: +minor, scar: felled]
    - label: Fell it for them
      cost: [enmity: +minor]
      text: >-
        It takes one stroke, and every leaf in the wood writes down {name}'s face. The men empty their pockets into your
        hands, and run.
      effects: [item: brandy, item: iron-nail, scar: felled]
    - label: Tell them to just go
      when: [friendly]
      text: >-
        It had not occurred to them. They shoulder the axes, and take a step, and another. The last one calls back the
        way to the edge, and that you should take it too.
      effects: [reveal: entrance]
    - label: Take their axes away
      when: [hostile, wary]
      text: The hands will not open. They have not been able to put them down since spring.
      effects: [fight: them, enmity: -slight]

- id: traveller-pedlar
  title: A pedlar of sundries
  kind: traveller
  count: "1"
  settings: [road, elf-road]
  text: >-
    A small woman is resting a large pack on a stump. She has walked the Deep for thirty years, and it has never noticed
    her, because she has never once been interested in it. She thinks it is all a lot of fuss about some trees.
  omen: The mud holds a neat line of footprints, going along as if this were anywhere.
  reactions:
    hostile: You are being looked at, she says, and it is bad for trade. You can buy something or be shouted about.
    wary: She does not give credit, not to people with your prospects.
    friendly: She has the kettle out, and says you look peaky.
  choices:
    - label: Buy something for the Fog
      cost: [rations: -minor]
      text: >-
        She bites your biscuit, to see if it is good, and measures you off a ball of red. "Don't thank it," she says.
        "It gets above itself."
      effects: [item: red-thread]
    - label: Swap for something to heal
      when: [wary, friendly]
      cost: [lose-item: any]
      text: She has been looking for one of those for a man in Aberdeen. You get a pot with no label.
      effects: [item: heal-all]
    - label: Learn not to be interested
      check: wisdom
      text: >-
        She has {name} look at a thousand-year-old oak, and think about getting the sheets dry. The rest of you pick it
        up. The wood goes flat, like scenery, and loses you.
      effects: [hidden: today]
      fail:
        text: >-
          {name} tries so hard not to notice the eyes that several more are found.
        effects: [paranoia: -minor]
    - label: Have a cup of tea
      when: [friendly]
      text: It is cold, and stewed, and she tells you about her sister's leg. Nothing uncanny could survive it.
      effects: [paranoia-all: +minor]
    - label: Say you are only looking
      when: [hostile, wary]
      text: >-
        "ONLY LOOKING," she tells the trees. "AT YOU, I EXPECT." She shoulders her pack, and is not there to be blamed.
      effects: [enmity: +minor]

- id: traveller-postman
  title: A letter carrier
  kind: traveller
  count: "1"
  settings: [road, destroyed-road, beast-highway]
  text: >-
    A man in the rags of a uniform is going from tree to tree, reading the bark. He has a letter for The Occupier, The
    Forest, and it has to be signed for. He has been told by several parts of it that they are not the person he wants.
  omen: A card is stuck in a cleft trunk. It says that somebody called while it was out.
  reactions:
    hostile: You are in the forest, so you are occupying it. He has you by the sleeve, and a pencil.
    wary: He asks if you live here, or know who does.
    friendly: He has one or two others that he has given up on, if you would like something to read.
  choices:
    - label: Sign for it
      cost: [enmity: +minor]
      text: >-
        It is a bill from the king, for nine hundred years' ground rent. The trees read it over {name}'s shoulder. The
        carrier, a free man, gives you his whole round, with the short cuts.
      effects: [reveal: nearby, reveal: entrance]
    - label: Mark it Gone Away
      check: intelligence
      text: >-
        {name} writes it in the proper corner, with initials. He looks at the trees, and at the words, and the words
        win. Behind him the wood shakes slightly, and you think that it is laughing.
      effects: [enmity: -minor]
      fail:
        text: >-
          He says that is defacing the mails, and reads {name} the regulation. It has a curse in it, from the old days.
        effects: [paranoia: -minor]
    - label: Take a dead letter
      when: [friendly]
      text: He picks you out a fat one, with a jam stain.
      effects: [item: letter-from-home]

- id: traveller-pilgrims
  title: Pilgrims, roped together
  kind: traveller
  count: 2d4
  settings: [road, destroyed-road, stream]
  text: >-
    A string of pilgrims goes by, blindfolded, singing. They have found that if you cannot see the wood it is quite a
    nice walk. The rope is meant to be tied to their guide. It is tied to a goat.
  omen: You hear a hymn, wandering from side to side, and stopping wherever there are thistles.
  reactions:
    hostile: The goat does not want this looked into, and has begun to walk them round you, tighter and tighter.
    wary: The goat gives you a level look.
    friendly: They call out to ask if Brother Anselm is not a marvel.
  choices:
    - label: Tell them about the goat
      when: [wary, friendly]
      text: >-
        There is a silence. One lifts his blindfold, and sees the goat, and then the trees. You have to take him with
        you; the rest say that they prefer Brother Anselm.
      effects: [followers: +slight, paranoia-all: -slight]
    - label: Confer with the goat
      check: wisdom
      text: >-
        {name} addresses him as Brother, and asks no questions. He has got them this far without losing one. He
        indicates, by eating it, the start of the path you want.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} turns to say something amusing to the others, and presents a target.
        effects: [hp: -minor]
    - label: Take hold and shut eyes
      cost: [moves: -slight]
      text: >-
        You go round with them for a few hymns. It is true: there is birdsong, and a smell of leaves. You had forgotten
        that it is also a wood.
      effects: [paranoia-all: +minor]

- id: traveller-naturalist
  title: A natural philosopher
  kind: traveller
  count: "1"
  settings: [beast-path, stream, root-path]
  text: >-
    A gentleman on all fours is measuring a footprint, which is filling with water. He has proved that the Forest is not
    alive in any special sense. A creeper has been round his ankle since breakfast, and is taking up the slack.
  omen: A label is tied to a fern. Under the Latin, in another hand, is the word NO.
  reactions:
    hostile: You have trodden on his evidence. He seizes your coat, just as the creeper starts to pull.
    wary: He asks you to keep your superstitions on that side of the path.
    friendly: He is delighted to meet someone he can explain it to.
  choices:
    - label: Cut the creeper
      cost: [enmity: +slight]
      text: >-
        He says that was a perfectly ordinary tropism, and that his leg is always that colour. But his hands shake, and
        he makes you a present of his specimens.
      effects: [item: glow-worms]
    - label: Beat him in argument
      check: intelligence
      text: >-
        {name} takes him through it step by step, until he says, "Then it is listening now." The creeper lets go, and
        pats him. It only ever wanted to be acknowledged.
      effects: [enmity: -minor]
      fail:
        text: >-
          He is very good. By the end {name} is sure that it is all imagination, and that therefore one is going mad.
        effects: [paranoia: -minor]
    - label: Hold his notebook
      when: [wary, friendly]
      text: >-
        "Thank you," he says, and goes up into the leaves, remarking on the wind. The notes are excellent, apart from
        the conclusions.
      effects: [reveal: nearby, paranoia-all: -slight]

- id: traveller-child
  title: A child with a basket
  kind: traveller
  count: "1"
  settings: [beast-path, elf-road, beast-highway]
  text: >-
    A little girl is coming along the path with a cloth over her basket. She is going to her grandmother's. She has been
    told not to talk to strangers, and her cloak is a rather good grey fur, and there is a hatchet under the cloth.
  omen: Someone is skipping, up ahead, and everything else has gone very quiet.
  reactions:
    hostile: She remarks what big packs you have.
    wary: She looks at your ears, your eyes and your teeth, in that order.
    friendly: She thinks that you should not be out on your own.
  choices:
    - label: Show her your teeth
      check: wisdom
      text: >-
        {name} keeps both hands in view, and does not ask where Grandmother lives. She nods, and gives you something off
        her necklace. She has plenty.
      effects: [item: wolf-tooth]
      fail:
        text: >-
          {name} smiles, and asks where she is off to, all alone. It is over very quickly, and she says that was a
          warning.
        effects: [hp: -minor, paranoia: -slight]
    - label: Add to her basket
      when: [hostile, wary]
      cost: [rations: -slight]
      text: She lifts the cloth just enough. You are glad not to have seen more.
    - label: Ask her to see you along
      when: [friendly]
      text: >-
        She takes {name} by the hand. Things get off the path well ahead of you, and some of them climb trees. You have
        never made such time.
      effects: [moves: +slight, paranoia-all: +slight]
    - label: Get off the path
      when: [hostile, wary]
      text: >-
        You stand in the nettles with your hats off until she has skipped by. There is a bear in there too, doing the
        same.
      effects: [hp-all: -slight]

- id: traveller-deserter
  title: Someone who wants to share
  kind: traveller
  creature: outlaw
  count: "1"
  settings: [night]
  text: >-
    A man has come to the edge of your camp, and asks if he may sit. He was with a party of six. He tells you how the
    others went, one each night, always the one who sat up with him. He is very well fed, for someone so unlucky.
  omen: Somebody out in the dark is picking his teeth.
  reactions:
    hostile: He has already sat down, and is between you and your weapons.
    wary: He offers to take the middle watch.
    friendly: He offers round some dried meat, and seems hurt when nobody is hungry.
  choices:
    - label: Sit up with him
      check: wisdom
      text: >-
        {name} sits knee to knee with him, and does not blink. Towards dawn he starts to cry, and tells you where the
        six of them had got to, and goes away without his bag.
      effects: [clue: +minor]
      fail:
        text: >-
          {name} only nods for a second, and wakes to find him tasting a wrist.
        effects: [hp: -minor, paranoia: -slight]
    - label: Feed him, a long way off
      cost: [rations: -slight]
      text: You throw it as far as you can. He looks at it, and at you, like a man offered salad. But he goes.
    - label: Ask what is in the bag
      when: [friendly]
      text: He is glad to be rid of it. It was the cook's, and he says that he has come to prefer things without.
      effects: [item: salt, paranoia: -slight]
    - label: See him off
      when: [hostile, wary]
      text: He sighs, and takes out a knife and a fork.
      effects: [fight: them, item: salt]

- id: traveller-bride
  title: A bride, running
  kind: traveller
  count: "1"
  settings: [stream, elf-road, destroyed-road]
  text: >-
    A woman in a wedding dress is going along at a steady trot, with her shoes round her neck. She was promised to the
    river, for the sake of the mill. Some way behind her, a long tongue of water is coming up the path, with a flower in
    it.
  omen: A wet veil hangs on a thorn, and a puddle is sitting under it, sighing.
  reactions:
    hostile: She ducks behind you, and tells the water that you are her family and will fight it.
    wary: She asks, without stopping, if you know of anywhere high.
    friendly: She says that he is not bad, really, only he does go on.
  choices:
    - label: Talk to the groom
      check: wisdom
      text: >-
        {name} squats down and asks whether he has thought about the sea, who is more his own age. The water lies still,
        and then turns round. The bride gives you her something blue.
      effects: [item: clover]
      fail:
        text: >-
          {name} says that there are plenty more fish. He knows that. He rises to about the chin.
        effects: [hp-all: -slight, rations: -slight]
    - label: Dig a ditch
      cost: [moves: -slight]
      text: >-
        He cannot help himself, and goes into it, and round, and off down a badger's hole. She has nowhere in particular
        to be now, and can gut a fish, and comes along.
      effects: [followers: +slight]
    - label: Stand aside, and point
      when: [hostile, wary]
      text: >-
        She gives you one look. The water goes by, and wets your boots in gratitude, and afterwards every brook is glad
        to tell you the way.
      effects: [reveal: neighbours, paranoia: -minor]

- id: traveller-leavers
  title: People on their way out
  kind: traveller
  count: 1d3+1
  settings: [night]
  text: >-
    Some people stumble into your camp, tied together at the wrist, with white wisps in their hair. They decided to go
    home eleven days ago. They beg you not to say that word, or think it. The last loop on their rope is empty, and they
    keep talking to it.
  omen: A rag of mist goes through the camp, low down, like a dog on a scent.
  reactions:
    hostile: They have met you before, in the Fog, and you had knives. They have picked up stones.
    wary: They want each of you to say something that they could not have made up.
    friendly: They only want to sit near somebody whom they have never seen before.
  choices:
    - label: Prove you are strangers
      check: intelligence
      text: >-
        {name} tells them a long story about a drain, of no interest to anyone. The Fog would never have thought of it.
        They put down what they were holding, and give you the one thing that helped.
      effects: [item: hag-stone]
      fail:
        text: >-
          {name} says "Don't worry, it's only me," which is what it always says.
        effects: [hp-all: -slight, paranoia-all: -slight]
    - label: Say goodnight to the loop
      cost: [paranoia: -slight]
      text: >-
        {name} does, and makes room for it. They are so grateful that they tell you where they had been, before they
        turned round. In the night the loop tightens, and turns over.
      effects: [clue: +minor]
    - label: Take their watch for them
      when: [friendly]
      cost: [hp: -slight]
      text: >-
        They sleep in a knot, and {name} sits up. At dawn they go off, saying loudly that they are just going for a
        stroll, and leave you the spare rope.
      effects: [item: silk-rope]
    - label: Tie on some red thread
      when: [hostile, wary]
      needs: {item: red-thread}
      cost: [lose-item: red-thread]
      text: >-
        The Fog cannot do red. They hold it up to their eyes, and believe in you, and tell you everything that they saw
        on the way in.
      effects: [clue: +major]
