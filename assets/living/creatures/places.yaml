# Creatures that only the situations of assets/forest/places.yaml bring.

- id: salamander
  name: salamander
  plural: salamanders
  hd: 4
  ac: 14
  attack: 3
  damage: 1d8
  morale: 9
  count: "1"
  trick: venom
  trick-text: The bite goes on smouldering in {name}'s sleeve.
  defeat: spare
  defeat-text: She rolls you in the ash until you are out, and goes back to counting her eggs. It is a day before you can bear clothes.

- id: manticore
  name: manticore
  plural: manticores
  hd: 5
  ac: 14
  attack: 4
  damage: 2d4
  morale: 8
  count: "1"
  trick: ambush
  trick-text: The quills arrive while it is still saying good afternoon.
  defeat: rob
  defeat-text: It goes through your packs, pricing things, and has you sign for the damage to the cave.

- id: frog-prince
  name: half-cured prince
  plural: half-cured princes
  hd: 5
  ac: 12
  attack: 3
  damage: 1d8
  morale: 8
  count: "1"
  trick: snare
  trick-text: The tongue goes twice round {name}. It has a signet ring on it.
  defeat: spare
  defeat-text: He swallows each of you in turn, finds you common, and brings you up again. You lie on the bank until dark.

- id: trapdoor-spider
  name: trapdoor spider
  plural: trapdoor spiders
  faction: ettercaps
  hd: 5
  ac: 14
  attack: 4
  damage: 1d8
  morale: 8
  count: "1"
  trick: ambush
  trick-text: There is a hole, and then there is no room for anything but legs.
  defeat: drag-deeper
  defeat-text: You are taken out by the back way, and a long way along it, and left in a larder that she forgets.

- id: spider-wasp
  name: spider wasp
  plural: spider wasps
  hd: 4
  ac: 15
  attack: 4
  damage: 1d8
  morale: 8
  count: "1"
  trick: venom
  trick-text: It stings {name} carefully, in the place that keeps meat fresh.
  defeat: abandon
  defeat-text: It flies you a long way off, counts your legs, and drops you in disgust.

- id: giant-shrike
  name: giant shrike
  plural: giant shrikes
  hd: 4
  ac: 13
  attack: 4
  damage: 1d8
  morale: 8
  count: "1"
  trick: snare
  trick-text: It hangs {name} on a thorn, and steps back to judge the effect.
  defeat: rob
  defeat-text: The hen does not care for you, but likes your things. You are dropped off the back of the bush.

- id: giant-bee
  name: giant bee
  plural: giant bees
  hd: 2
  ac: 13
  attack: 2
  damage: 1d6
  morale: 9
  count: 1d2+1
  trick: venom
  trick-text: It costs her everything, and she thinks that {name} is worth it.
  defeat: spare
  defeat-text: They brush you down anyway, roughly, while you swell. You will not fit your boots until tomorrow.
