- id: ants
  leaders: [the Ninth Queen, the Dowager of the Lower Galleries, Forewoman Six Thousand and Four, the Queen in Waiting]
  rivals: [ettercaps, eoten, wealden]
  shelter: You are carried to a dry cell, labelled, and turned every two hours like the eggs.
  guide:
    text: A worker is assigned to you. She takes the shortest line, and does not see why a pond should alter it.
    effects: [reveal: nearby]
  goals:
    - id: ants-daughter-colony
      aim: found a daughter colony
      clock: 4
      change: claim
      sign: Shed wings lie in drifts, each as long as an oar.
      talk: There are more Ants than there is room, by a figure that {leader} has checked twice.
      trace: Everything here has been counted since anyone last looked. The stones have numbers, in smell.
    - id: ants-trunk-road
      aim: cut a dead straight supply road
      clock: 5
      change: open-path
      path: road
      sign: Pegs have been driven in a line. One has been driven through a toad.
      talk: The present route wastes forty paces a load. {leader} has not slept since hearing it.
      trace: A new road leaves here, straight as a rule. Where a tree was in the way there is half a tree.
    - id: ants-harvest
      aim: strip a pith bare for the fungus beds
      clock: 5
      change: scar
      scar: {label: stripped, text: "There is not a leaf left here. The stalks are all cut at the same angle."}
      sign: The columns go out empty, and they go out six deep.
      talk: The fungus is hungry. {leader} has looked at the map, and put a foot on somewhere green.
      trace: It is winter here, and only here. The last leaf is just leaving, upright, at a brisk walk.
    - id: ants-war
      aim: take a rival's pith by weight of numbers
      clock: 6
      change: seize
      sign: The new brood have heads too big to feed themselves. They are being stacked.
      talk: "{leader} has worked out what the war will cost, in daughters, and has laid them."
      trace: There has been a battle, and it has been tidied away. The dead of both sides are sorted by size.
  hostility:
    id: ants-hostile
    binding: true
    text: A sentry taps you once and does not trouble to finish. You have been moved to a different list. Porters are coming, with the jaws for jointing.
    choices:
      - label: Drop food and walk
        cost: [rations: -minor]
        text: It is weighed against you, and the entry is amended.
        effects: [standing: +minor]
      - label: Smell like a dead ant
        check: intelligence
        text: "{name} finds one and shares it round. You are carried to the rubbish heap, with every courtesy."
        fail: {text: "It was not dead, and it files a complaint.", effects: [hp-all: -slight, move: neighbour]}
      - label: Dispute the entry
        text: There is a procedure for that, and it has six legs.
        effects: [fight: worker-ant]
  demands:
    - id: ants-hauling
      demand: They want a day's hauling
      text: A forewoman measures your backs. There is a dead stag to go up a hill, and everyone who is not food is helping.
      choices:
        - label: Haul
          cost: [moves: -slight]
          text: At the top she dabs each of you behind the ear. You smell of vinegar and belonging.
          effects: [standing: +minor, rations: +minor]
        - label: Show them rollers
          check: intelligence
          text: "{name} lays three logs. All work stops. Far underground, somebody is being woken and told."
          effects: [standing: +minor, clock: +minor]
          fail: {text: "The stag goes down the hill much faster than it came up, through the nursery.", effects: [standing: -minor, clock: -minor]}
        - label: Decline
          text: She is not offended. She asks only whether you keep better hung or buried.
          effects: [paranoia: -slight]
    - id: ants-sugar
      demand: They want all the sugar
      text: Scales have been set up. In one pan is a lump of gold from the spoil heap. Four hundred feelers are pointing at your packs, and trembling.
      choices:
        - label: Hand over the sweet things
          cost: [rations: -minor]
          text: They pay to the grain, and apologise for having nothing better than gold.
          effects: [standing: +minor, item: golden-acorn]
        - label: Give them the honeycomb
          cost: [lose-item: honeycomb]
          text: It is borne away overhead like a saint. One of the soldiers has to sit down.
          effects: [standing: +major]
        - label: Find them a bee tree
          check: wisdom
          text: "{name} follows one bee for an hour, with an army tiptoeing behind."
          effects: [standing: +minor]
          fail: {text: It was a wasp., effects: [hp: -minor]}
        - label: Say that you have none
          text: They take a crumb from your collar, pay for it, and let you feel ashamed.
    - id: ants-two-queens
      demand: They want a judge from outside
      text: Two queens have hatched, alike to the last hair. The whole nest is walking in a circle. Somebody who is able to think it must choose one, and carry the other away.
      choices:
        - label: Point, and carry
          cost: [paranoia: -minor]
          text: The loser rides out in {name}'s arms. She asks, quite politely, what it was about her.
          effects: [standing: +minor]
        - label: Look for a difference
          check: intelligence
          text: One of them keeps glancing at the horizon. {name} sets her down a mile off, and she has begun digging before she lands.
          effects: [standing: +minor, clock: +major]
          fail: {text: "{name} chooses, turns round, and can no longer tell which it was.", effects: [paranoia: -slight, clock: -minor]}
        - label: It is not your place
          text: The circle goes on. It is already ankle deep.
