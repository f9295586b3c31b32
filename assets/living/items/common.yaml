- id: warm-spyglass
  name: a warm spyglass
  use: effects
  effects: [reveal: neighbours, paranoia: -slight]
  text: "{name} looks down each path in turn. At the end of each, something looks up."

- id: silk-rope
  name: a coil of ettercap silk
  use: escape
  text: "{name} throws one end upward, and it sticks. You are all three trees away before anyone thinks to look up."

- id: puffball
  name: a ripe puffball
  use: escape
  text: "{name} stamps on it. By the time the sneezing stops, you are somewhere else."

- id: fern-seed
  name: a pinch of fern seed
  use: effects
  effects: [hidden: today]
  text: "{name} shakes a little into each boot. All round you, the wood's attention slides off and goes looking."

- id: elf-cloak
  name: a cloak of live leaves
  use: end-hunt
  text: "{name} spreads it over you all, and it takes root. Whatever comes by today will find a bush."

- id: aniseed
  name: a bag of aniseed
  use: end-hunt
  text: "{name} ties it to a passing hare. The hare is going to have a remarkable day."

- id: red-thread
  name: a ball of red thread
  use: halve-fog
  text: "{name} lets it roll. There are some paths that it will not go down, and it backs away from them."

- id: hag-stone
  name: a stone with a hole in it
  use: halve-fog
  text: "{name} looks through the hole. Half of the paths are only painted on."

- id: homesick-needle
  name: a homesick needle
  use: effects
  effects: [reveal: entrance]
  text: "{name} floats it in a cupped palm. It swings round, and strains towards a workbox in some far kitchen."

- id: glow-worms
  name: a jar of glow-worms
  use: calm-night
  text: "{name} takes off the lid. They post themselves round the camp, and the Forest sees nothing to object to."

- id: lullaby
  name: a lullaby in a snail shell
  use: calm-night
  text: "{name} picks out the wax. It is somebody's mother, slightly flat, and she keeps it up until morning."

- id: poppy-milk
  name: a thimble of poppy milk
  use: calm-night
  text: "{name} shares it out, a drop each. You will still be watched tonight, but you hope that they enjoy it."

- id: owl-pellet
  name: a wise owl's pellet
  use: pass-check
  text: "{name} picks it apart. Among the mouse bones is the answer to a question that is just about to come up."

- id: hazelnut
  name: a hazelnut from a holy well
  use: pass-check
  text: "{name} eats it, and is about to be right about something. It is insufferable."

- id: clover
  name: a five-leaved clover
  use: pass-check
  text: "{name} pulls off the spare leaf. Somewhere just ahead, a thing that was going to go wrong thinks again."

- id: honeycomb
  name: a slab of black honeycomb
  use: offering
  text: "{name} unwraps it and holds it out. It is hard to keep up a grudge while chewing."

- id: salt
  name: a twist of salt
  use: offering
  text: "{name} opens the paper. Nothing in this wood has tasted the sea, and everything has heard about it."

- id: silver-bell
  name: a silver bridle bell
  use: offering
  text: "{name} rings it once and hands it over. It makes the sound of having been expected."

- id: cream
  name: a crock of cream that never turns
  use: offering
  text: "{name} sets it down and steps back, looking elsewhere, as one should."

- id: iron-nail
  name: a coffin nail
  use: strike
  text: "{name} drives it in. It has kept one thing down already, and knows the work."

- id: elf-shot
  name: a flint elf-bolt
  use: strike
  text: "{name} only has to let go of it. It has been on its way to someone for a thousand years."

- id: thunderstone
  name: a thunderstone
  use: strike
  text: "{name} throws it. The lightning that has been looking for it all these years arrives."

- id: hunting-horn
  name: a cracked hunting horn
  use: rout
  text: "{name} blows. No sound comes out, but a long way off a great many hounds answer."

- id: wolf-tooth
  name: a Wolf's milk tooth
  use: rout
  text: "{name} holds it up. Everyone present thinks about who might come looking for it."

- id: wasp-nest
  name: a corked wasps' nest
  use: rout
  text: "{name} shakes it well, draws the cork and bowls it underarm."

- id: woundwort
  name: a woundwort poultice
  use: effects
  effects: [hp: +major]
  text: "{name} binds it on. It smells like a drain, and can be felt sewing."

- id: heal-all
  name: a pot of heal-all
  use: effects
  effects: [hp-all: +minor]
  text: "{name} goes round with the pot. It stings exactly as much as each of you deserved."

- id: brandy
  name: a flask of plum brandy
  use: effects
  effects: [paranoia-all: +minor]
  text: "{name} passes it round. It tastes of an orchard, where the trees stand in rows and do as they are told."

- id: letter-from-home
  name: somebody's letter from home
  use: effects
  effects: [paranoia: +major]
  text: "{name} reads it twice. The cow is better, and Nan has had the roof done. It does not matter whose Nan."

- id: golden-acorn
  name: a golden acorn
  use: effects
  effects: [enmity: -minor]
  text: "{name} presses it into the earth. Overhead, something that was about to be said is let go."

- id: dowsing-rod
  name: a hazel dowsing rod
  use: effects
  effects: [clue: +minor]
  text: "{name} thinks hard about what you came for. The rod sighs, and points, and drags."

- id: giant-apple
  name: an apple as big as a head
  use: effects
  effects: [rations: +minor, hp-all: +slight]
  text: "{name} carves. There is a slice each now, and plenty to wrap up. The pips are looking at you."

- id: hare-foot
  name: a hare's foot, still running
  use: effects
  effects: [moves: +slight]
  text: "{name} sets it on the path, and you all find that you are keeping up."

- id: snail-house
  name: a snail shell with a front door
  use: effects
  effects: [shelter: tonight]
  text: "{name} knocks, and you are all shown in, round and round. There is a hearth at the very middle, and beds for one night."
