- id: bolemen
  leaders: [the One with the Hat, Sergeant Somebody, the One Who Was a Mother, What Is Left of Tom]
  rivals: [elves, wolves, eoten]
  shelter: They stand round you all night, facing outwards. For once, somebody else is doing the being afraid.
  guide:
    text: One of them still remembers the way that it was going. It takes you to where it stopped, and points.
    effects: [reveal: entrance, clue: +slight]
  goals:
    - id: bolemen-barricade
      aim: block the path that It comes by
      clock: 4
      change: close-path
      sign: They are all facing the same way today, and none of them will say what is there.
      talk: "{leader} has worked out which way It comes. Nobody has ever seen It. That is how they know."
      trace: One path is stopped with bodies, standing, arms linked, rooted. They whisper that you are safe now.
    - id: bolemen-go-home
      aim: set out for home, all together
      clock: 6
      change: abandon
      sign: They have been packing. One has a kettle with no bottom, and one has a boot.
      talk: "{leader} says that they are going home on Thursday. Does anybody know when that is?"
      trace: They have gone, leaving rows of holes. The tracks set off bravely, and begin almost at once to curve.
    - id: bolemen-village
      aim: build a village, from memory
      clock: 5
      change: claim
      sign: A door has been stood up by itself. They take turns going through it.
      talk: There was a thing with a well in the middle, and people said good evening. {leader} thinks that it could be done.
      trace: There is a street here now, of doors without houses. Behind each one somebody stands, being in.
    - id: bolemen-search
      aim: send out a search party for themselves
      clock: 5
      change: open-path
      path: destroyed road
      sign: They are calling names into the trees, and flinching in case anything answers.
      talk: Some people were lost near here, {leader} says. It is dreadful. Somebody ought to look for them.
      trace: A way has been worn through the thicket by dragging feet. Rags are tied along it, so that they can be found.
  hostility:
    id: bolemen-hostile
    binding: true
    text: It was you. They see that now. All this time, the thing that was watching them was you. They come on with their eyes shut.
    choices:
      - label: Stand still, be a tree
        cost: [paranoia-all: -minor]
        text: Fingers go over your faces, and move on. It was horribly easy.
      - label: Say that you are scared
        check: wisdom
        text: "{name}'s voice cracks on it. They stop. One of them pats the air, near your shoulder."
        effects: [standing: +minor]
        fail: {text: That is just what It would say., effects: [fight: boleman]}
      - label: Break through
        text: They are only wood, on the outside.
        effects: [fight: boleman]
  demands:
    - id: bolemen-names
      demand: They want to be told their names
      text: They hold out letters, lockets, a collar tag. They cannot read any more. They have formed a queue.
      choices:
        - label: Make out the writing
          check: intelligence
          text: "'Dear Wat,' reads {name}, and the third in line makes a noise like a gate. Sap runs down it. It lifts an arm, and points the way out."
          effects: [standing: +minor, reveal: entrance]
          fail: {text: "The rain has had all of it but 'come home'. {name} reads that out, and wishes not to have.", effects: [paranoia: -minor]}
        - label: Make names up
          cost: [paranoia: -minor]
          text: They are so pleased. The last one gets {name}'s own, there being no others left in mind.
          effects: [standing: +minor]
        - label: Say that you cannot read
          text: They nod. That is how it starts.
    - id: bolemen-stay
      demand: They want the party to stay
      text: It is not safe out there. They have cleared you a patch of good deep soil. One has a gentle hold of your sleeve, and another is walking off with a boot.
      choices:
        - label: Stay a while
          cost: [moves: -slight, paranoia-all: -slight]
          text: You stand with them. It is restful. When you shift your feet there is a very small tearing sound.
          effects: [standing: +minor, hidden: today]
        - label: Promise to fetch help
          check: wisdom
          text: The fingers open one by one. That is what the last one said, they tell {name}, and he is over there.
          effects: [standing: +minor]
          fail: {text: "They hold tighter, for your own good, until something cracks.", effects: [hp: -minor]}
        - label: Pull free
          text: You keep the sleeve and the hand. It lets go about noon.
    - id: bolemen-watch
      demand: They want someone to keep watch
      text: None of them has slept since it happened. If somebody would only keep watch, just the once, and swear not to nod.
      choices:
        - label: Keep the watch
          check: wisdom
          text: One by one the knots close. It is the quietest thing that {name} has ever heard, and some of it is catching.
          effects: [standing: +minor, paranoia-all: +minor]
          fail: {text: "It is only for a moment. They wake all at once, and they do not need to stop for breath.", effects: [paranoia-all: -minor]}
        - label: Watch, on a thorn
          cost: [hp: -minor]
          text: "{name} leans on it whenever the trees begin to swim. One of them snores, and has a bud on it afterwards."
          effects: [standing: +minor]
        - label: You are too tired
          text: They know. They can see it from there.
