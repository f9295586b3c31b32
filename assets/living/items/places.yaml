# Items that only the situations of assets/forest/places.yaml give.

- id: salamander-egg
  name: a salamander's egg
  use: calm-night
  text: "{name} sets it on a stone, and it burns until morning without a stick of wood. Towards the end it kicks."

- id: bridal-silver
  name: a drowned bride's spoons
  use: offering
  text: "{name} unrolls the baize. They have never been used, and they are still wet."

- id: moss-bane
  name: a flask of moss-bane
  use: strike
  text: "{name} throws it. It was meant to kill something much older than this."

- id: diamond-thimble
  name: a thimble of diamonds
  use: offering
  text: "{name} holds out the treasure of a nation, and tries not to breathe on it."

- id: spys-password
  name: a dead spy's password
  use: pass-check
  text: "{name} murmurs that the heron is late this year. It is astonishing who turns out to have been in on it."

- id: grave-silver
  name: a stocking of old silver
  use: offering
  text: "{name} shakes it out. Nobody has heard of the king, but he has an honest face."

- id: small-miracle
  name: a god's last miracle
  use: effects
  effects: [hp-all: +major, paranoia-all: +minor]
  text: "{name} opens a hand. There is a smell of barley, and nothing hurts. Somewhere an old man puts down his trowel."

- id: beech-bane
  name: the sword that hurt the beech
  use: strike
  text: "{name} lets it do what it has been pointing at for ninety years. It goes in to the hilt, and stays."

- id: red-comb
  name: a slab of red comb
  use: effects
  effects: [hp-all: +major, paranoia-all: -slight]
  text: "{name} breaks it up. Your wounds close, and you all miss the same stranger's wife."

- id: devoted-stirge
  name: a devoted stirge
  use: strike
  text: "It has seen somebody raise a hand to {name}. It leaves the collar like a crossbow bolt, and dies happy."

- id: frog-pearls
  name: the frogs' pearls
  use: offering
  text: "{name} pours them out. One or two have a dark speck in the middle, with a tail."

- id: ants-gold
  name: a sack of gold
  use: offering
  text: "{name} puts it down, with relief. There is nothing to buy here, but everyone likes to be asked."

- id: knights-purse
  name: a fat purse
  use: offering
  text: "{name} tosses it up and catches it, and then, after a meaning look, does not catch it."

- id: ant-scent
  name: a rag that smells of Ant
  use: end-hunt
  text: "{name} wipes everyone's boots. Whatever is following comes upon the trail of a regiment, and thinks again."

- id: flask-of-sea
  name: a flask of homesick sea
  use: escape
  text: "You are going under, and it knows. {name} draws the cork, and one green wave carries you off through the trees."

- id: jar-of-fear
  name: a jar of your own fear
  use: rout
  text: "{name} smashes it at their feet. Now they know about the thing on the landing."

- id: unseen-flame
  name: a flame that the Forest cannot see
  use: effects
  effects: [shelter: tonight, hp-all: -minor]
  text: "{name} tips it out, and it makes a hearth that no tree notices. She was wrong about which night it gets out."

- id: tamed-flame
  name: an unseen flame, corrected
  use: effects
  effects: [shelter: tonight]
  text: "{name} tips it out. You sit round a warm patch of nothing, and the trees wonder what you are so cheerful about."

- id: spare-answer
  name: an answer without a question
  use: pass-check
  text: "\"The left one,\" says {name}, and waits for it to come up."

- id: lead-box
  name: a small lead box
  use: effects
  effects: [hidden: today, hp: -minor]
  text: "{name} holds it up, and every root and Wolf finds somewhere else to look. It takes a tooth, and sinks into the ground."

- id: lich-word
  name: a word in a lich's handwriting
  use: rout
  text: "{name} reads it out. Everyone who hears it learns the date of their death, and that it could be brought forward."

- id: wolf-ribbon
  name: a thin grey ribbon
  use: end-hunt
  text: "{name} ties a bow, and thinks. A long way off, a howl stops in the middle."

- id: meek-lantern
  name: a lantern that gives no offence
  use: effects
  effects: [shelter: tonight, paranoia-all: +minor]
  text: "{name} hangs it up, and it is like being indoors. It burns for one night. The wick has a fingernail."

- id: stags-message
  name: a message for the Wolves
  use: effects
  effects: [standing: +major wolves, hp: +major]
  text: "{name} says it to the dark, and the dark says, \"At last.\" It was about a change of meeting place. Old cuts begin to close."

- id: silver-arrowhead
  name: a silver arrowhead
  use: effects
  effects: [hp: +major, hp: +major]
  text: "{name} presses it over the heart, which had been thinking of stopping, and is not allowed to."

- id: kings-tine
  name: a tine of the king's antlers
  use: offering
  text: "{name} holds it up. It would buy a barony outside, and in here it makes things take their hats off."

- id: humming-shard
  name: a humming shard
  use: calm-night
  text: "{name} stands it in the ground, and it shines all night and offends nobody. By morning it has rooted."
