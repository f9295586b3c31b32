- id: great-mole
  name: great mole
  plural: great moles
  hd: 4
  ac: 12
  attack: 3
  damage: 1d8
  morale: 7
  count: "1"
  trick: venom
  trick-text: There is something in its spit that makes {name} feel like keeping.
  defeat: drag-deeper
  defeat-text: You are shoved a long way down the run and walled up with the other worms. It is not a good wall.

- id: pale-folk
  name: pale one
  plural: pale folk
  hd: 1
  ac: 12
  attack: 1
  damage: 1d6
  morale: 7
  count: 1d3+1
  trick: ambush
  trick-text: They have known just where you are since your heart last beat.
  defeat: abandon
  defeat-text: They decide that nothing can be done for you, and lead you off by many turnings to somewhere you will not upset people.

- id: knotted-rat
  name: royal rat
  plural: royal rats
  hd: 1
  ac: 11
  attack: 0
  damage: 1d3
  morale: 6
  count: 1d3+3
  trick: steal
  trick-text: While the front bench bites {name}, the back bench is in the bag.
  defeat: rob
  defeat-text: Your goods are taken into public ownership, and go off down the tunnel in circles.

- id: star-angler
  name: star grub
  plural: star grubs
  hd: 3
  ac: 11
  attack: 2
  damage: 1d6
  morale: 8
  count: "1"
  trick: snare
  trick-text: A string of little lights winds round {name}, very prettily.
  defeat: spare
  defeat-text: You hang among the stars until the glue dries and drops you. It had only wanted the moths in your clothes.

- id: ghoul
  name: ghoul
  plural: ghouls
  hd: 2
  ac: 12
  attack: 2
  damage: 1d4
  morale: 7
  count: 1d2+1
  trick: snare
  trick-text: A cold thumb tests {name} for ripeness, and the limb goes dead.
  defeat: rob
  defeat-text: One taste settles it. You are nowhere near ready. They keep your things as a deposit.
