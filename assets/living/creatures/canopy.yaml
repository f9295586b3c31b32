- id: crag-eagle
  name: great eagle
  plural: great eagles
  hd: 4
  ac: 13
  attack: 3
  damage: 1d8
  morale: 7
  count: "1"
  trick: charge
  trick-text: She steps off the bough, and comes back at {name} from a mile up.
  defeat: drag-deeper
  defeat-text: You are flown a long way in and offered to a chick, which will not try anything new.

- id: harpy
  name: harpy
  plural: harpies
  hd: 2
  ac: 12
  attack: 2
  damage: 1d4
  morale: 7
  count: 1d2+1
  trick: dread
  trick-text: She says, as the claws go in, that {name} was always the disappointing one.
  defeat: rob
  defeat-text: They go through your things, holding each one up, and keep it all for your own good.

- id: feral-weathercock
  name: feral weathercock
  plural: feral weathercocks
  hd: 1
  ac: 15
  attack: 1
  damage: 1d4
  morale: 7
  count: 1d3+1
  trick: pack
  trick-text: They come at {name} from the north, the east and the south-west.
  defeat: spare
  defeat-text: They stand on you and crow, rustily, until it is too late to go anywhere.
