- id: eoten
  leaders: [Speaker Hoarbeam, the Member for the North Slope, Alderman Alder, Old Point-of-Order]
  rivals: [ants, bolemen, sidhe]
  shelter: Three of them lean together over you. It is moved that it should not rain here, and carried.
  guide:
    text: One of them picks you up, takes eleven steps, and points out everything that it can see.
    effects: [reveal: neighbours, moves: +slight]
  goals:
    - id: eoten-sit
      aim: adjourn to the middle of a path, and take root
      clock: 5
      change: close-path
      sign: The heap of boulders for is one higher than the heap against.
      talk: "{leader} has moved that the Moot do now sit. It remains only to settle on what."
      trace: Nine great trees stand where the path was, shoulder to shoulder. They are in session.
    - id: eoten-procession
      aim: walk in a body to view a disputed sapling
      clock: 6
      change: open-path
      path: root path
      sign: All round you, roots are being drawn out of the ground and flexed.
      talk: There is to be a visit of inspection. {leader} began standing up for it in the spring.
      trace: Something has gone through here like a slow landslide, and left a way that you could drive a cart down.
    - id: eoten-sentence
      aim: carry out a sentence passed two centuries ago
      clock: 6
      change: scar
      scar: {label: trampled, text: "Every made thing here has been trodden flat, once, with great care."}
      sign: One of them is wearing a black cap of crows.
      talk: The verdict on the woodcutter is in. {leader} has been told that he is long dead, and calls that contempt.
      trace: Justice has been done here, to the spot where somebody once stood. It is about four feet deep.
    - id: eoten-wardship
      aim: take an orphaned grove into wardship
      clock: 4
      change: claim
      sign: Small trees are being stood against a big one, and their heights marked.
      talk: There are saplings growing up anyhow, with nobody to tell them which way is up. {leader} has views.
      trace: The young trees here have all been straightened, and say good morning. Something tall is minding them.
  hostility:
    id: eoten-hostile
    binding: true
    text: You have been tried in your absence. The sentence began some time ago, and is that foot, up there, coming down.
    choices:
      - label: Lodge an appeal
        check: intelligence
        text: "{name} cites a precedent. The foot stops. It will have to stay there until the autumn sitting."
        effects: [standing: +minor]
        fail: {text: "It is the wrong form.", effects: [hp-all: -minor]}
      - label: Run
        text: It lands behind you, and the ground throws you the rest of the way.
        effects: [hp-all: -slight, move: neighbour]
      - label: Resist the bailiffs
        text: The ushers are only forty years old, and keen.
        effects: [fight: eoten-sapling]
  demands:
    - id: eoten-defence
      demand: They want a witness
      text: Humankind is on trial for the axe. The prosecution closed sixty years ago, and ever since they have been waiting for somebody to say a word on the other side.
      choices:
        - label: Speak until dawn
          cost: [moves: -slight, paranoia: -slight]
          text: "{name} gets through cradles, fiddles and orchards, and is reduced to spoons. The spoons go down well. The rest of you may sleep in the gallery."
          effects: [standing: +minor, shelter: tonight]
        - label: Plead guilty, briefly
          check: wisdom
          text: "'We were cold,' says {name}. There is a long creak. Nobody had thought of that."
          effects: [standing: +minor, enmity: -minor]
          fail: {text: "It is over before they have noticed it begin, and is minuted as a cough.", effects: [clock: +minor]}
        - label: Reserve your defence
          text: That is quite usual. You are put down for a date in your grandchildren's time.
    - id: eoten-seedling
      demand: They want a seedling carried
      text: A seedling is lowered to you in a clod. She is to be planted on ploughed land, beyond the edge. She is somebody's daughter, and has four leaves, and all of them are watching.
      choices:
        - label: Give her your water
          cost: [rations: -minor]
          text: She rides in {name}'s hood, and drinks like a carter. Her first report home is favourable.
          effects: [standing: +minor, reveal: entrance]
        - label: Ask what she likes
          check: wisdom
          text: Morning sun, no singing, and to be carried facing forwards. Her father has to look away.
          effects: [standing: +minor]
          fail: {text: "{name} picks her up by the stem. She is taken back.", effects: [standing: -minor]}
        - label: Say that she is too young
          text: Her mother has been saying so all along.
    - id: eoten-tinderbox
      demand: They want every axe and tinderbox
      text: A hollow opens in a trunk, for your axes and tinderboxes. They will be returned when the Moot has ruled. Some of those inside are made of flint.
      choices:
        - label: Hand in the spares
          cost: [paranoia-all: -slight]
          text: You are given a receipt, which will be ready in the autumn. The dark seems nearer with only one flint between you.
          effects: [standing: +minor, enmity: -minor]
        - label: Call it a paperweight
          check: intelligence
          text: The question of what an axe is goes to a committee. They are grateful, for they were running short of business.
          effects: [standing: +minor, clock: -minor]
          fail: {text: "They ask what paper is, and {name} tells them.", effects: [standing: -minor, enmity: +slight]}
        - label: Keep them
          text: They begin to object. You will be well away before the verb.
