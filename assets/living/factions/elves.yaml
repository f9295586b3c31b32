- id: elves
  leaders: [Nobody's Aunt, the Third Voice, Ilvane Soft-of-Foot, one who is called Later]
  rivals: [wolves, sidhe, ettercaps]
  shelter: A ladder comes down. You are given felt slippers, and supper that does not crunch.
  guide:
    text: You never see your guide. But a twig is bent at each turning, and your tracks are gone when you look back.
    effects: [clue: +minor, hidden: today]
  goals:
    - id: elves-flit
      aim: empty a village that the Forest has noticed
      clock: 4
      change: abandon
      sign: Bundles are going from bough to bough overhead. One of them hiccups, and is hushed.
      talk: A jay looked twice at one of the villages. {leader} does not wait for a third time.
      trace: Nobody has ever lived here. It has been done very thoroughly, and one swing is still moving.
    - id: elves-weave
      aim: weave a road that the Forest cannot see
      clock: 5
      change: open-path
      path: elf road
      sign: Living withies are being plaited here, a finger's length a day, so that they do not notice.
      talk: "{leader} has a sister two miles off, and has not been able to visit for ninety years. That is being seen to."
      trace: If you look at it sidelong there is a road here, where there was none. Looked at straight, it is a hedge.
    - id: elves-blind
      aim: put out the Forest's eyes in one place
      clock: 6
      change: scar
      scar: {label: blinded, text: "Every knothole here is stopped with wax. The trees lean about, feeling for you."}
      sign: A great deal of beeswax is being softened, in armpits, for want of a fire.
      talk: "{leader} would like to sneeze, once, aloud. A place is being prepared."
      trace: The feeling of being watched stops here, like a noise stopping. You had forgotten that it could.
    - id: elves-refuge
      aim: settle a new refuge
      clock: 5
      change: claim
      sign: Somebody has been sitting in each of these trees in turn, to hear whether it talks.
      talk: There are two babies coming, and no quiet left to put them in. {leader} has sent out scouts.
      trace: Nothing has changed here, except that the birdsong is now in shifts.
  hostility:
    id: elves-hostile
    binding: true
    text: An arrow pins your hood to a tree, and a second splits a leaf beside your eye. You are loud, a whisper says, and you know where they live.
    choices:
      - label: Go, blindfolded
        text: You are turned round nine times, and led a long way by the sleeve.
        effects: [move: neighbour, paranoia-all: -slight]
      - label: Beg pardon in silence
        check: wisdom
        text: "{name} does it with eyebrows alone. After a time, somebody comes and takes the arrows back."
        effects: [standing: +minor]
        fail: {text: "{name}'s stomach rumbles.", effects: [hp: -major]}
      - label: Rush the trees
        text: It is the noise that they will never forgive.
        effects: [fight: elf-archer]
  demands:
    - id: elves-oath
      demand: They want silence, no flame
      text: A voice just behind your ear asks for three things. No noise, no flame, and your oath never to say where this is. You had not known that it was anywhere.
      choices:
        - label: Swear, and mean it
          check: wisdom
          text: Two cold fingers rest on {name}'s pulse throughout. Then the trees are full of washing lines and children.
          effects: [standing: +minor, hidden: today]
          fail: {text: "The fingers lift. 'You would tell, if you were hurt enough.' It is said without blame.", effects: [paranoia: -slight]}
        - label: Swear in blood
          cost: [hp: -minor]
          text: They take it from the tongue, so that {name} will be reminded.
          effects: [standing: +minor]
        - label: Swear nothing
          text: From here on there is one more footfall than you have feet.
          effects: [paranoia-all: -slight]
    - id: elves-diversion
      demand: They want a diversion
      text: They must move the children tomorrow night. It would help if the Forest were looking the other way, and furious. They have noticed that you have a talent.
      choices:
        - label: Make a spectacle
          cost: [enmity: +minor]
          text: "{name} goes off a good way and insults an oak, with gestures. Later you find a very small drawing of it in your pack."
          effects: [standing: +major, clock: +minor]
        - label: Rig one to go off later
          check: intelligence
          text: A bent sapling, a slow drip and a saucepan. You are a mile away when every crow in the wood goes to see.
          effects: [standing: +minor]
          fail: {text: "It goes off while {name} is still holding the saucepan.", effects: [enmity: +minor, standing: +minor]}
        - label: You have troubles enough
          text: They agree that you have. Somebody's grandfather gets up, and says that he will do it.
    - id: elves-salt
      demand: They want salt, needles and news
      text: A basket comes down on a string. They would like salt, needles and news. First they would like to know whether anything is following you.
      choices:
        - label: Put in the salt
          cost: [lose-item: salt]
          text: There is a silence, and then the sound of forty people licking one finger. A ladder follows.
          effects: [standing: +major, hidden: today, shelter: tonight]
        - label: Put in what you can spare
          cost: [rations: -minor]
          text: The basket goes up, and a grey blanket comes down over the lot of you.
          effects: [standing: +minor, hidden: today]
        - label: Tell them the news
          check: intelligence
          text: "{name} has to go back three kings to find one that they know. They are sorry to hear about him."
          effects: [standing: +minor]
          fail: {text: "{name} gets excited, and does the voices. The string is cut from above."}
        - label: Send it up empty
          text: It comes down once more, in case you had misunderstood.
