- id: wolves
  leaders: [Old Frost-on-the-Muzzle, She Who Counts the Cubs, the Lame Prince, Grandmother Long-Night]
  rivals: [elves, ettercaps, bolemen]
  shelter: They lie down round you in a ring, nose to tail, and somebody washes your ear.
  guide:
    text: A yearling is told off to walk ahead of you. It keeps looking back, astonished at how slow you are.
    effects: [clue: +minor, moves: +slight]
  goals:
    - id: wolves-nursery
      aim: find a safe den for the spring litter
      clock: 4
      change: claim
      sign: Every hollow here has been tried by something heavy, turned round in three times, and left.
      talk: "{leader} has looked at eleven dens for the new litter, and found a draught in each."
      trace: The ground has been dug and lined with belly fur. Something very small growls at you, and falls over.
    - id: wolves-close-wound
      aim: shut a path that too many boots have used
      clock: 5
      change: close-path
      sign: Bramble seedlings are laid out in rows, their roots wet from being carried in the mouth.
      talk: A path is a cut that is not allowed to heal, says {leader}. One of them is going to be allowed.
      trace: There was a path here. It has been planted over, thorn by thorn, and patted down with paws.
    - id: wolves-royal-road
      aim: run a new highway, so that the hunt comes sooner
      clock: 6
      change: open-path
      path: beast highway
      sign: They go by in single file, all day, in the same footprints. It is the same twelve, going round.
      talk: "{leader} was late to a fire once. There is to be a shorter way."
      trace: A new way has been trodden through the thicket, wide enough for four abreast. It is still warm.
    - id: wolves-funeral
      aim: sing a dying oak to its end
      clock: 5
      change: scar
      scar: {label: a dead oak, text: "A great oak stands dead here, and the grass is worn in a ring around it."}
      sign: The howling is all on one note, and they take it in turns so that it never stops.
      talk: An oak is dying that knew {leader} as a cub. Nobody is to eat until it is over.
      trace: The singing has been here and finished. Every leaf came down in one night, and was left where it fell.
  hostility:
    id: wolves-hostile
    binding: true
    text: Nobody growls. They have simply arranged themselves, the old ones in front, and left you one gap.
    choices:
      - label: Take the gap
        text: They see you off at a walk, a nose at the back of every knee.
        effects: [move: outward]
      - label: Offer your throat
        check: wisdom
        text: The teeth close on {name} exactly as far as the skin, and stay there for a count of ten.
        effects: [standing: +minor]
        fail: {text: "{name} swallows. It is taken for an argument.", effects: [hp: -major]}
      - label: Stand your ground
        text: The old ones sigh, and let the young ones through.
        effects: [fight: wolf]
  demands:
    - id: wolves-account
      demand: They want an account of every fire
      text: They sit, and one puts down a charred twig in front of you. You are to tell them every fire and every hurt tree. It is plain that they have the list.
      choices:
        - label: Tell all of it
          cost: [paranoia: -minor]
          text: "{name} gets as far as a nettle, beheaded at the age of six. The eldest nods. That was the one that they were waiting for."
          effects: [standing: +minor, enmity: -minor]
        - label: Tell it in a good light
          check: intelligence
          text: Nothing that {name} says is false. They confer, and allow it, as one allows a cub to win.
          effects: [standing: +minor]
          fail: {text: "A second twig is put down beside the first. Then a third.", effects: [standing: -minor, enmity: +slight]}
        - label: Say nothing
          text: The twig is picked up again, and kept.
    - id: wolves-trap
      demand: They want the use of a pair of hands
      text: A yearling lies with its foot in an iron trap. The pack has worn a circle round it, and cannot go nearer. They are all looking at your hands. The yearling is showing every tooth.
      choices:
        - label: Open it and be bitten
          cost: [hp: -minor]
          text: It goes through to the bone, and {name} holds still. Afterwards the mother licks both wounds, the stranger's first.
          effects: [standing: +minor, item: wolf-tooth]
        - label: Gentle it first
          check: wisdom
          text: "{name} talks nonsense until its ears come up. The spring gives. It is too surprised to bite."
          effects: [standing: +minor]
          fail: {text: "It bites, and {name} cuffs it without thinking. The whole wood saw.", effects: [hp: -slight, standing: -minor]}
        - label: Keep your fingers
          text: You can hear it for a long way.
          effects: [paranoia-all: -slight]
    - id: wolves-leave
      demand: They want the party to leave
      text: They would like you to go home. They are ready to walk you there now. They have thought hard about why anyone would go on, and can only suppose a debt, or a cub.
      choices:
        - label: Be walked a little way
          text: They are so relieved that they bring you a hare. At the next pith they trust you to manage the rest.
          effects: [standing: +minor, rations: +slight, move: outward]
        - label: Explain it as a debt
          check: intelligence
          text: "{name} explains what is owed, and to whom. The ears go down in sympathy. They had no idea that you lived like that."
          effects: [standing: +minor]
          fail: {text: "{name} mentions money. They ask what it tastes of, and the talk goes badly from there.", effects: [standing: -minor]}
        - label: Go on regardless
          text: They watch you as you would watch somebody walk into a pond.
