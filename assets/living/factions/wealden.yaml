- id: wealden
  leaders: [the Holly King, the Queen Dowager of May, the Lord Protector of the Mast, the Infant Duke of Brambles]
  rivals: [sidhe, eoten, wolves]
  shelter: You are shown to the Second Best Thicket. A vole has been turned out of it, and will be writing to someone.
  guide:
    text: A herald goes before you, shouting your titles. Everything that lives nearby comes out to be presented.
    effects: [reveal: ruled, clue: +minor]
  goals:
    - id: wealden-enclosure
      aim: enclose a path as a royal chase
      clock: 4
      change: close-path
      sign: Hurdles are stacked here by the hundred, each with a crown burnt on it.
      talk: "{leader} met a commoner on a path, going the other way. Steps are being taken."
      trace: A hedge has been laid across one of the ways, twelve feet high. By order, it has always been there.
    - id: wealden-dukedom
      aim: find a dukedom for a younger son
      clock: 5
      change: claim
      sign: A youth with half-grown antlers is being measured for a coronet, and kicking the furniture.
      talk: "{leader} has a younger son, and would like him to have somewhere of his own, a good way off."
      trace: This is a duchy, as of lately. There is a banner, a gallows, and one subject, who is a newt.
    - id: wealden-old-claim
      aim: press a claim through a great-aunt
      clock: 6
      change: seize
      sign: A family tree is being pruned and grafted here. It is an actual tree.
      talk: It appears that the neighbours' land came to {leader} through a great-aunt. She is being carved now.
      trace: The old holders have been served with a writ, on the end of a lance. Holly is being nailed to everything.
    - id: wealden-assize
      aim: hold the Great Assize
      clock: 5
      change: scar
      scar: {label: gibbets, text: "Wicker cages hang here in all sizes, down to one for a wren."}
      sign: The osiers have all been cut, and every basket-maker is working late.
      talk: "{leader} means to try everybody this year, to be on the safe side."
      trace: The Assize has sat here and risen. A stoat, a puddle and the north wind have been made examples of.
  hostility:
    id: wealden-hostile
    binding: true
    text: A hare unrolls a strip of bark, and reads out that you are vermin, and in season. Behind it somebody is letting go of the hounds, one finger at a time.
    choices:
      - label: Claim benefit of rank
        check: intelligence
        text: "{name} invents a barony. Nobody dares admit to not knowing it."
        fail: {text: "The real baron is present. You are given a count of twenty.", effects: [hp-all: -slight, move: neighbour]}
      - label: Buy a pardon
        cost: [lose-item: any]
        text: They have some ready signed. Yours is for a different crime, but a worse one.
        effects: [standing: +minor]
      - label: Turn at bay
        text: There is a patter of applause from the ladies.
        effects: [fight: wealden-hound]
  demands:
    - id: wealden-homage
      demand: They want homage
      text: A place is pointed out for your knees. The throne expects a gift that was never bought or sold. A chamberlain stands by with a spare title, holding it well away from himself.
      choices:
        - label: Kneel, and give a find
          cost: [lose-item: any]
          text: "{name} rises Warden of the Lesser Puddle. Across the clearing, the Warden of the Greater draws a finger over his throat."
          effects: [standing: +major]
        - label: Kneel, and give a tune
          check: wisdom
          text: It is one that {name}'s mother used to hum. It is the Crown's now, and you are a baronet, and hated by an otter.
          effects: [standing: +minor]
          fail: {text: "The chamberlain has heard it sung for a penny, in a street.", effects: [standing: -minor]}
        - label: Stay on your feet
          text: It is given out that you have no knees, poor things.
    - id: wealden-champion
      demand: They want a champion
      text: A hedgehog stands accused of stealing milk, and has demanded trial by combat. It needs a champion. It has milk on its chin.
      choices:
        - label: Fight for the hedgehog
          text: The Crown's champions are slipped. The hedgehog has gone to sleep.
          effects: [fight: wealden-hound, standing: +major, item: clover]
        - label: Find a flaw in the writ
          check: intelligence
          text: It names an urchin, and the accused answers only to Gerald. The Court loves a quibble better than blood.
          effects: [standing: +minor]
          fail: {text: "There is a flaw, and it is mended by adding {name}'s name.", effects: [standing: -minor]}
        - label: Let justice be done
          text: It is sentenced to be rolled down a hill, and has plainly offended before for that reason.
    - id: wealden-quarry
      demand: They want a quarry for the hunt
      text: A page holds out a pair of antlers, with a chinstrap. There is an hour's start, and any favour you like at sunset. The strap has been let in and out a good many times.
      choices:
        - label: Run, and use your wits
          check: intelligence
          text: "{name} spends the day at the back of the hunt, in a borrowed hat, asking if anyone has seen anything. The favour is granted."
          effects: [standing: +minor, clue: +major]
          fail: {text: "They are very sporting, and call the hounds off nearly at once.", effects: [hp: -major]}
        - label: Run, and just run
          cost: [hp: -minor, moves: -slight]
          text: The sun goes down with {name} up a holly. It is voted the best day since the bishop.
          effects: [standing: +minor, item: hunting-horn]
        - label: Hand back the antlers
          text: The page sighs, and starts to do up the strap under his own chin.
