- id: sidhe
  leaders: [the Lady of Last Tuesday, Himself, the Gentleman in Green Gloves, Her Grace the Morning After]
  rivals: [wealden, elves, ants]
  shelter: A door is opened in a bank. You are promised that it will be only one night, and made to notice the promise.
  guide:
    text: You are lent a light that bobs ahead. It cannot lie, and is sulking about it.
    effects: [clue: +minor, reveal: neighbours]
  goals:
    - id: sidhe-borrow-road
      aim: borrow a path, and not give it back
      clock: 4
      change: close-path
      sign: A long, narrow room is being cleared, about a mile long.
      talk: "{leader} saw a path the other day and admired it aloud, and nobody had the manners to offer."
      trace: A path has been taken up like a stair carpet. In its place is a saucer of dead leaves, in full payment.
    - id: sidhe-ball
      aim: give a ball that will never quite end
      clock: 5
      change: scar
      scar: {label: a dance ring, text: "A ring is danced into the ground here, knee deep. Your feet keep time with something."}
      sign: Invitations are coming up among the toadstools. Yours has been accepted for you.
      talk: "{leader} is short of a fiddler for the ball. The last one wore through."
      trace: You have missed the ball by a moment, or a century. The grass is full of shoes, danced to lace.
    - id: sidhe-wager
      aim: win a rival's home at riddles
      clock: 6
      change: seize
      sign: Answers lie about in the grass, with their questions pulled off.
      talk: "{leader} has got the neighbours to say 'you are welcome to try'. Only the first three words were written down."
      trace: The place has changed hands on a point of grammar. It is exactly as it was, but left for right.
    - id: sidhe-boredom
      aim: tire of one of their halls, and leave it
      clock: 4
      change: abandon
      sign: The music keeps stopping in the middle, and somebody yawns.
      talk: "{leader} has noticed that one of the halls is the same every day, and has not forgiven it."
      trace: The Good People have gone, and taken the glamour with them. It was a ditch. It was always a ditch.
  hostility:
    id: sidhe-hostile
    binding: true
    text: They are delighted to see you. They say so, smiling, from every side. Nobody has ever been so polite to you, and your nose has begun to bleed.
    choices:
      - label: Turn your coats
        check: wisdom
        text: Inside out, you are nobody that they have been introduced to. They are obliged to look through you.
        fail: {text: "{name} forgets the hat. They ask you to take a short walk with them.", effects: [move: lost]}
      - label: Apologise in verse
        cost: [paranoia: -major]
        text: They keep the verse, and the part of {name} that it came from.
        effects: [standing: +minor]
      - label: Show them iron
        text: The smiles stay exactly where they are, and the swords come out from behind them.
        effects: [fight: sidhe-knight]
  demands:
    - id: sidhe-name
      demand: They want to borrow a name
      text: One of them has an engagement that she would rather attend as somebody else. Might she borrow a name? Only until the new moon. You would hardly miss it.
      choices:
        - label: Lend your own
          cost: [paranoia: -major]
          text: The others look at {name} with friendly blankness. So does the Forest. It will come back smelling of wine, and owing a horse.
          effects: [standing: +minor, hidden: today]
        - label: Lend a nickname
          check: intelligence
          text: She tries it on, and turns about. Nobody has called {name} that since school, and it suits her dreadfully.
          effects: [standing: +minor]
          fail: {text: "She pulls, and the real one comes up with it, like a root. She drops both, offended.", effects: [paranoia: -minor, standing: -minor]}
        - label: Say that it is in use
          text: She quite understands. She will ask again when you have finished with it.
    - id: sidhe-dance
      demand: They want a guest for one dance
      text: A hand is held out. It is only one dance, and it ends at dawn. To refuse would be an insult. So would thanking them.
      choices:
        - label: Dance
          cost: [moves: -slight]
          check: wisdom
          text: "{name} says 'that was well danced', and bites down on the rest. The others have been given beds."
          effects: [standing: +minor, shelter: tonight]
          fail: {text: "It is the best night of {name}'s life, and two small words slip out.", effects: [standing: -minor, hp: -minor]}
        - label: Plead a vow
          check: intelligence
          text: "{name} has sworn not to dance until a certain hill is flat. They adore a vow, and offer to see about the hill."
          effects: [standing: +minor]
          fail: {text: "They ask to whom it was sworn, and she turns out to be present.", effects: [standing: -minor]}
        - label: Refuse outright
          text: The hand stays out, empty, for as long as you can see it.
          effects: [standing: -minor]
    - id: sidhe-iron
      demand: They want all iron left
      text: A cloth is spread at the border for your iron. On a second cloth lies the same iron already, down to the nicks, and shining a little more than yours.
      choices:
        - label: Make the exchange
          cost: [paranoia-all: -slight]
          text: The new blades are lighter, and smell of autumn. You resolve not to need them.
          effects: [standing: +minor, item: cream]
        - label: Give up the nail
          cost: [lose-item: iron-nail]
          text: They carry it off with tongs, at arm's length, and are too shaken to ask about the rest.
          effects: [standing: +major]
        - label: Keep one knife back
          check: intelligence
          text: It goes through in a loaf. They complain all afternoon of a draught.
          effects: [standing: +minor]
          fail: {text: "The grass dies in the shape of {name}'s left boot.", effects: [standing: -minor]}
        - label: Keep your iron
          text: The second cloth blows away, being leaves.
