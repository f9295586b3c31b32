- id: ettercaps
  leaders: [Auntie Slipknot, Mister Dangle, the Widow Twice, Little Nan Longfingers]
  rivals: [ants, wolves, elves]
  shelter: You are each given a hammock. They promise that it opens from the inside, and giggle, and it does.
  guide:
    text: A thread is tied to your finger. It tugs when you go wrong, and sometimes just for fun.
    effects: [clue: +major]
  goals:
    - id: ettercaps-curtain
      aim: web a path shut, to send travellers the long way
      clock: 4
      change: close-path
      sign: Every spider in the place is thin and exhausted, and the bobbins are full.
      talk: People have too many ways to go, says {leader}. It only makes them unhappy.
      trace: One way out is grey from ground to sky, and a yard thick. A card hangs on it, saying SORRY, with a bow.
    - id: ettercaps-short-cut
      aim: open an inviting short cut
      clock: 5
      change: open-path
      path: beast path
      sign: Somebody has been practising signposts. All of them say SAFE.
      talk: "{leader} is making a present for travellers, and wants to know if you would trust primroses."
      trace: There is a new path, edged with primroses. It really does go somewhere. They are playing a long game.
    - id: ettercaps-larder
      aim: hang a winter larder
      clock: 5
      change: scar
      scar: {label: a larder, text: "Long parcels hang from every bough here, turning slowly, by date."}
      sign: Hooks are being carved, in small, medium and you.
      talk: It will be a hard winter, {leader} says, looking at your legs.
      trace: The boughs have been hung with parcels since anyone passed. One of them asks what day it is.
    - id: ettercaps-move-in
      aim: wrap up the neighbours and move in
      clock: 6
      change: seize
      sign: A model of somebody else's home has been knitted here, with little figures, asleep.
      talk: "{leader} has been sending the neighbours a scarf every week. They are very long scarves."
      trace: The old owners are still here, in a sense, up near the top. New curtains have been hung.
  hostility:
    id: ettercaps-hostile
    binding: true
    text: Something plucks a string, and you feel it in your ankle. They have been expecting you for days, and have made something specially.
    choices:
      - label: Find the end and unpick
        check: intelligence
        text: It all comes down in one long ladder. Overhead, somebody bursts into tears.
        fail: {text: "That was the end that they left for you to find.", effects: [hp-all: -slight, moves: -slight]}
      - label: Buy yourselves back
        cost: [lose-item: any]
        text: They say that it is an insult, and take it, and ask you to come again.
        effects: [standing: +minor]
      - label: Cut your way out
        text: That was a month's work, and they come down to say so.
        effects: [fight: ettercap]
  demands:
    - id: ettercaps-warm-weight
      demand: They want one of the party
      text: They ask for just one of you. Or a horse, or anything warm of that weight. They are in no hurry, and two at the back are very busy with their hands.
      choices:
        - label: Give them a horse
          cost: [horses: -slight]
          text: It goes up without a sound. They throw down the shoes, and something for your trouble.
          effects: [standing: +major, item: silk-rope]
        - label: Haggle
          check: intelligence
          text: "{name} beats them down from a person to a leg, and from a leg to a haircut. They have not had such a day in years."
          effects: [standing: +minor]
          fail: {text: "{name} is doing very well, until it turns out that nobody's feet will move.", effects: [moves: -slight, hp: -minor]}
        - label: Back away now
          text: The way behind is only half spun. They call lower and lower offers after you.
    - id: ettercaps-bait
      demand: They want bait
      text: All that one of you need do is sit on this stump for an hour and cry for help. There is a cushion. You would get a tenth of whatever comes.
      choices:
        - label: Cry for help
          cost: [paranoia: -minor]
          text: What comes is a pedlar, running, with his stick raised to save you. Your tenth is in his left pocket.
          effects: [standing: +minor, item: brandy]
        - label: Cry unconvincingly
          check: wisdom
          text: Nothing comes but a pig, out of curiosity. They say that {name} has a gift, and carve.
          effects: [standing: +minor, rations: +minor]
          fail: {text: "Something hears, and it is too big for the web. Your partners have gone.", effects: [fight: bear]}
        - label: Refuse
          text: One of them sits on the stump and does it instead, in your voice.
    - id: ettercaps-knot
      demand: They want to be taught a knot
      text: They hand you a length of silk and gather close, like children. They know nine hundred knots. They want another, and they will try it on the teacher.
      choices:
        - label: Teach one that slips
          check: intelligence
          text: They truss {name} up in it, and {name} strolls out. A knot that lets go! They think it the filthiest thing they ever saw.
          effects: [standing: +minor, item: silk-rope]
          fail: {text: "They see what is wrong with it, and put that right.", effects: [hp: -minor]}
        - label: Teach your best
          cost: [hp: -minor]
          text: It holds beautifully. They leave {name} up for an hour, so that the aunts can see.
          effects: [standing: +minor, item: silk-rope, clock: +minor]
        - label: Plead clumsiness
          text: They look at your bootlaces, and believe you.
