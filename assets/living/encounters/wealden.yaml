- id: wealden-bounds
  title: The beating of the bounds
  faction: wealden
  creature: wealden-knight
  count: 1d2
  settings: [beast-path, elf-road]
  text: >-
    The Court is walking its border, with banners. At each corner somebody must be bumped on the ground, so that the
    place will be remembered. They have been using the same page all day, and he no longer remembers anything.
  omen: A distant thud is followed by distant, well-bred applause.
  reactions:
    hostile: You are on the wrong side of the line, and this is a very important corner.
    wary: A steward asks if any of you has a good memory.
    friendly: It would be an honour, they say, and there is a cushion.
  choices:
    - label: Be bumped
      cost: [hp: -minor]
      text: >-
        {name} is upended by two knights and rung on a stone. It works. You will never forget this corner, or any of the
        others, which you seem to have seen all at once.
      effects: [reveal: ruled, standing: +slight]
    - label: Dispute the line
      check: intelligence
      text: >-
        {name} observes that the brook has moved, and that the whole Court is therefore abroad, without papers. They
        retire at once, in good order, by several hundred yards.
      effects: [clock: -slight]
      fail:
        text: The line is proved from a charter, which is carved on a plank, which is then applied to {name}.
        effects: [hp: -minor, standing: -slight]
    - label: Carry the page
      when: [friendly]
      text: >-
        He comes round on {name}'s back, and thinks that you are his horse. He gives you what he has been saving for a
        good one.
      effects: [item: giant-apple]
    - label: Cross the line armed
      when: [hostile, wary]
      text: A herald notes the time, for the history of the war.
      effects: [fight: them]

- id: wealden-hounds
  title: Hounds without a hunt
  faction: wealden
  creature: wealden-hound
  count: 1d3+2
  settings: [beast-highway, beast-path]
  text: >-
    White hounds with red ears are casting about in the path. They have outrun the hunt by some years, and have
    forgotten what they were after. The eldest has a horn round her neck, and nobody to blow it.
  omen: Hounds give tongue a long way off, in the tone of a question.
  reactions:
    hostile: It comes back to them. It was something on two legs.
    wary: They sniff you, and confer. You are not ruled out.
    friendly: They sit down all round you, and wait to be told.
  choices:
    - label: Blow them home
      check: intelligence
      text: >-
        {name} knows the call, or near enough. Their heads come up. They go off like a sheet from a line, and leave you
        holding the horn, which has split with the surprise.
      effects: [item: hunting-horn, standing: +slight]
      fail:
        text: >-
          {name} blows the one that means "There he is."
        effects: [fight: them]
    - label: Throw them your dinner
      when: [hostile, wary]
      cost: [rations: -slight]
      text: They break it up with great ceremony, and agree that it must have been that.
    - label: Put them on your quarry
      when: [friendly]
      text: >-
        {name} describes what you came for. They have never hunted a rumour, but it has a strong scent, and they leave a
        track that anyone could follow.
      effects: [clue: +minor]
    - label: Lay a false drag
      when: [hostile, wary]
      needs: {item: aniseed}
      cost: [lose-item: aniseed]
      text: >-
        {name} slings the bag as far as it will go. That was it! That was what they were after! The horn snags on a
        bramble as they go, and stays.
      effects: [item: hunting-horn]
    - label: Turn at bay
      when: [hostile, wary]
      text: Oh, they remember this.
      effects: [fight: them]

- id: wealden-swans
  title: The Court's swan-marker
  faction: wealden
  creature: wealden-knight
  count: "1"
  settings: [stream]
  text: >-
    An otter in a chain of office is going down the stream in a punt, with a knight to pole it. Everything on the water
    belongs to the Court, and must have a notch cut in its beak. He has mislaid his spectacles. You are on the water.
  omen: A duck goes by, with a notch in its bill and a look of outrage.
  reactions:
    hostile: >-
      "Unmarked," says the otter, "and wild. Hold that one's neck."
    wary: >-
      "Cygnets?" says the otter, doubtfully.
    friendly: >-
      "Fine birds," says the otter. "Are they being fed?"
  choices:
    - label: Be marked
      cost: [hp: -slight]
      text: >-
        It is only a nick, on the side of the nose. {name} is now the property of the Crown, and may be served only at
        coronations.
      effects: [standing: +slight]
    - label: Find his spectacles
      when: [hostile, wary]
      check: wisdom
      text: >-
        They are on his tail. He puts them on, looks at you, and screams. Then he looks at the knight, and at some of
        the things he has marked, and asks you to accept this and say nothing.
      effects: [item: salt]
      fail:
        text: >-
          {name} feels about in the punt, and upsets it. There is a special fine for swans who do that, and it is taken
          in feathers.
        effects: [hp: -minor]
    - label: Honk
      when: [friendly]
      text: You are thrown a great deal of bread, some of it quite new.
      effects: [rations: +minor]
    - label: Break his arm
      when: [hostile, wary]
      text: It is well known that they can. The knight ships his pole.
      effects: [fight: them]

- id: wealden-shade-tax
  title: The collector of shade
  faction: wealden
  creature: wealden-knight
  count: 1d2
  settings: [road, destroyed-road]
  text: >-
    A stoat sits at a desk in the road, with a guard of holly. The shade is the Court's, and you have been using it
    since you came in. He has it all written down. There is also the matter of some birdsong.
  omen: A notice on a tree says that by reading it you have agreed.
  reactions:
    hostile: You are in arrears, and the bailiffs are pulling on their gauntlets.
    wary: He is prepared to believe that it was an oversight.
    friendly: It appears that you have overpaid. He has never had one of these, and is quite excited.
  choices:
    - label: Pay in kind
      when: [hostile, wary]
      cost: [rations: -slight]
      text: He stamps a dock leaf, and gives it to you. It covers you until dusk, when the night rate begins.
    - label: Claim for being watched
      check: intelligence
      text: >-
        {name} asks what the Court has been paying to look at you, all day, from every tree. The stoat does the sum, and
        does it again, and unlocks the bottom drawer.
      effects: [item: golden-acorn]
      fail:
        text: There is a fee for asking. It is one good night's sleep, and {name} feels it go.
        effects: [paranoia: -minor]
    - label: Take the refund
      when: [friendly]
      text: It is paid in sunlight. He opens a tin, and you all stand in it, with your eyes shut, for about a minute.
      effects: [paranoia-all: +minor]
    - label: Plead benefit of Court
      needs: {standing: 1}
      text: >-
        {name} drops a name, and the stoat picks it up and dusts it. Persons of quality get their shade free, and are
        given a list of the better houses.
      effects: [reveal: ruled]
    - label: Overturn the desk
      when: [hostile, wary]
      text: >-
        "That's extra," says the stoat, from underneath.
      effects: [fight: them]

- id: wealden-bedchamber
  title: The royal going-to-bed
  faction: wealden
  creature: wealden-knight
  count: 1d2
  settings: [night]
  text: >-
    Glow-worms file in and line your camp. The Dormouse Palatine is retiring for the winter, and by ancient right may do
    so wherever he likes. He has chosen a boot. The whole household is here, to hand him things.
  omen: Somewhere in the dark a tiny voice cries, "His Grace's other sock!"
  reactions:
    hostile: There is a commoner's foot in the royal apartments. The guard has been sent for.
    wary: You may stay, if you can be furniture.
    friendly: One of you may have the honour of holding the acorn cup.
  choices:
    - label: Suggest a better bed
      check: intelligence
      text: >-
        {name} lets fall that the boot faces north, and that an earl has been seen in it. The household removes to a
        hollow tree. In the hurry, some of the lighting is left behind.
      effects: [item: glow-worms]
      fail:
        text: >-
          {name} offers a hat. It is where they put the royal chamber pot, all night, in turns.
        effects: [paranoia: -minor]
    - label: Stand in attendance
      text: >-
        It takes five hours, and you may not lean. At the very end His Grace is found to have been asleep in the cheese
        since the start. Your bearing is commended.
      effects: [hp-all: -slight, standing: +slight]
    - label: Sing him off
      when: [friendly]
      text: >-
        {name} does the one about the treetop. The household drops where it stands, rank by rank, and it is impossible
        to be afraid among so many small snores.
      effects: [paranoia-all: +minor]
    - label: Shake out the boot
      when: [hostile, wary]
      text: There is a squeak, a gasp, and the sound of holly being drawn.
      effects: [fight: them]

- id: wealden-precedence
  title: Two litters, nose to nose
  faction: wealden
  creature: wealden-knight
  count: "2"
  settings: [elf-road, road]
  text: >-
    The Dowager Yew and the Margravine of Mistletoe have met where the way is narrow, and neither can give place. Their
    bearers have taken root. Each has a champion, and each has been waiting for someone unimportant to ask.
  omen: Two voices ahead are saying "After me," very sweetly.
  reactions:
    hostile: They agree on one thing, which is that you pushed.
    wary: Two fans are lowered an inch.
    friendly: Both call you "dear child", and both have something in their laps for you.
  choices:
    - label: Solve it
      check: intelligence
      text: >-
        {name} has the litters turned round, so that each may pass the other backwards, and be seen to be leaving first.
        It is the talk of the season.
      effects: [standing: +slight, clue: +minor]
      fail:
        text: >-
          {name} asks which is the elder. Both champions are needed to hold the ladies back, and they do not quite
          manage.
        effects: [hp: -minor, standing: -slight]
    - label: Find for the Yew
      when: [wary, friendly]
      text: >-
        She gives {name} something that she had from a churchyard. The Margravine says nothing, and that night you will
        find a small green shoot behind your ear.
      effects: [item: iron-nail, paranoia: -slight]
    - label: Crawl under both
      text: >-
        You go through on your stomachs, among the bearers' roots. Each lady takes it as homage to herself, and each
        prods you with a stick.
      effects: [hp-all: -slight]
    - label: Clear the way
      when: [hostile, wary]
      text: There is a short delay while the champions settle which of them hits you first.
      effects: [fight: them]

- id: wealden-oubliette
  title: The Court's gaoler
  faction: wealden
  creature: wealden-knight
  count: "1"
  settings: [root-path]
  text: >-
    A mole with a ring of keys has come up through the path, with a guard behind him. He is one prisoner short. It was a
    man who trod on a primrose, and he seems to have turned into some bones. The inspection is at four.
  omen: Under the roots someone is calling a register, and one name twice.
  reactions:
    hostile: Any of you would fit the chains.
    wary: He asks if one of you could just sit in a cell for a bit, and look sorry.
    friendly: He is at his wits' end. He has put the kettle on, down there, and the cells are very dry.
  choices:
    - label: Stand in for the prisoner
      cost: [moves: -slight]
      text: >-
        {name} rattles, and says that the food is fair. The inspector is satisfied. The last man spent thirty years
        scratching a map on the wall, and it is a good one.
      effects: [reveal: nearby, standing: +slight]
    - label: Say the bones are him
      check: intelligence
      text: >-
        {name} asks where it says that a prisoner must be fat. The mole reads the warrant with his nose. Why, the man
        has never been better behaved! You may have his effects.
      effects: [item: letter-from-home]
      fail:
        text: >-
          {name} says "Habeas corpus," which the guard takes for a spell, and interrupts.
        effects: [hp: -minor]
    - label: Ask for a cell each
      when: [friendly]
      text: >-
        He is touched. There is fresh straw and a stove, and he promises faithfully to remember in the morning that you
        are guests.
      effects: [shelter: tonight]
    - label: Resist arrest
      when: [hostile, wary]
      text: >-
        "That's the spirit," says the mole. "That's ten years, that is."
      effects: [fight: them]

- id: wealden-vigil
  title: A holly knight's vigil
  faction: wealden
  creature: wealden-knight
  count: "1"
  settings: [night]
  text: >-
    A squire of the Court is kneeling at the edge of your camp, in armour that has not yet come into berry. If he stays
    awake until dawn he will be a knight. His head keeps going down, and the prickles keep bringing it up.
  omen: Out in the dark someone says "Ow," at long, regular intervals.
  reactions:
    hostile: He has thought of a way to stay awake, and it is to fight you.
    wary: He asks you, stiffly, not to look so comfortable.
    friendly: He asks if you know any riddles, or anything at all.
  choices:
    - label: Keep him talking
      check: wisdom
      text: >-
        {name} asks if there is anyone special. There is, and she is a larch. He is still going at sunrise, and has kept
        such a watch meanwhile that the rest of you slept like logs.
      effects: [standing: +slight, paranoia-all: +slight]
      fail:
        text: >-
          {name} tells him about your journey so far. He is asleep in a minute, and wakes a squire for ever, and knows
          whose fault it is.
        effects: [standing: -slight]
    - label: Sit up with him
      cost: [hp: -slight]
      text: >-
        You kneel side by side, and when he nods he nods on {name}. At dawn he breaks out in berries, and gives you the
        dressing that he had brought for his knees.
      effects: [item: woundwort]
    - label: Give him his bout
      when: [hostile, wary]
      text: He thanks you, yawns, and lowers his visor.
      effects: [fight: them]
