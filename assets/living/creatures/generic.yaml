- id: tailor-owl
  name: great owl
  plural: great owls
  hd: 3
  ac: 13
  attack: 3
  damage: 1d8
  morale: 7
  count: "1"
  trick: ambush
  trick-text: There is no sound at all, and then there are talons.
  defeat: spare
  defeat-text: It tries each of you, and cannot get you down whole. You lie under the oak until dark, among the other leavings.

- id: ettercap-shepherd
  name: belled ettercap
  plural: belled ettercaps
  faction: ettercaps
  hd: 4
  ac: 13
  attack: 3
  damage: 1d6
  morale: 7
  count: "1"
  trick: snare
  trick-text: It has {name} round the ankle with a crook, and over, as if for shearing.
  defeat: rob
  defeat-text: You are hung up and stripped of your goods. While it is off doing the sheep's tea, you wriggle down.

- id: ettercap-landlord
  name: ettercap landlord
  plural: ettercap landlords
  faction: ettercaps
  hd: 4
  ac: 14
  attack: 3
  damage: 1d6
  morale: 7
  count: "1"
  trick: steal
  trick-text: A spare hand goes into {name}'s bag for the deposit.
  defeat: rob
  defeat-text: He takes all you have against the arrears, and puts the rent up, since the place is now so popular.

- id: mother-wolf
  name: mother Wolf
  plural: mother Wolves
  faction: wolves
  wolf: true
  hd: 5
  ac: 13
  attack: 4
  damage: 2d4
  morale: 11
  count: "1"
  trick: charge
  trick-text: She goes through {name} to get between you and the cub.
  defeat: drive-out
  defeat-text: She drags you all the way to the fields, one at a time, and goes back for none of your things. She has a feed to give.
