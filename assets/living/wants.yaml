# One situation for each of the Forest's wants. Explore opens it at the want's pith, once a day until it is met.

- id: want-salt-ring
  want: The Forest wants revenge
  glimpse: a white ring on the ground, and an old man inside it, teaching a child to whistle
  text: Roots stand round a ring of salt like dogs round a table. Inside it an old man is cutting up a child's dinner. He burnt the eldest oak, he says, and he knows what you have come for.
  choices:
    - label: Talk him over the line
      check: wisdom
      text: "{name} promises to see the child home. He thinks, and washes his face, and tells her to count to a hundred."
      effects: [followers: +slight, want: met]
      fail: {text: "He gets as far as the edge. Then the child asks where he is going.", effects: [paranoia: -minor]}
    - label: Put him out by force
      cost: [paranoia-all: -major]
      text: He weighs nothing, and at the last he takes the step himself. The child watches you, to be sure of knowing you again.
      effects: [want: met]
    - label: Mend the ring
      text: There was a thin place on the north side. He gives you what he can spare.
      effects: [item: salt, enmity: +minor]

- id: want-first-acorn
  want: The Forest wants a stolen thing back
  glimpse: an iron box in a bald patch of earth, and something inside it, rolling over
  text: Nothing grows within a yard of the iron casket. The Forest's first acorn is in it, and belongs at the Moss Library. A ghost sits on the lid with the key. All he asks is to be buried at home.
  choices:
    - label: Take up his bones
      cost: [paranoia: -major]
      text: They go into {name}'s pack, and he talks about his village from in there, all night, every night. The key turns.
      effects: [want: library]
    - label: Pick the lock
      check: intelligence
      text: He tells {name} that it is being done all wrong, and in the end, as one thief to another, how.
      effects: [want: library]
      fail: {text: He has had a long time to think what he would do to a rival., effects: [fight: ghost]}
    - label: Leave it shut
      text: He says that he will be here.

- id: want-iron-spike
  want: The Forest wants an end to pain
  glimpse: a root as thick as a church, and the black head of a nail
  text: An iron spike stands in a root as thick as a church, and the wood round it is hot. The Forest would give anything to have it out. From far below, something taps on the other end.
  choices:
    - label: Draw it, come what may
      cost: [moves: -slight]
      text: It takes hours, and screams all the way. What it was pinning comes up close behind.
      effects: [fight: root-worm, want: met]
    - label: Pin the thing first
      check: intelligence
      text: "{name} works out where its neck must be, and you drive a stake of yew there before you start to pull."
      effects: [want: met]
      fail: {text: That was not its neck., effects: [hp-all: -minor]}
    - label: Leave it in
      text: The tapping follows you a little way, underfoot.

- id: want-lost-cub
  want: The Forest wants its lost child
  glimpse: a cub in a knitted collar, asleep on somebody's boots
  text: You nearly walk into a hut that was not there. A trapper wears the charm that hides it, and on her feet lies the cub that the whole Forest is calling for. It bares its milk teeth at you.
  choices:
    - label: Ask her how big it gets
      check: wisdom
      text: She has been not thinking about that. She takes off the charm, and throws a stick as far as she can, and shuts the door.
      effects: [want: met]
      fail: {text: "She says that she will build a bigger hut. The cub sees {name} off.", effects: [hp: -minor]}
    - label: Snatch the charm
      cost: [hp: -major]
      text: The cub hangs from {name}'s arm by its teeth, defending her, and nobody may hit it. Then the Wolves are there.
      effects: [paranoia-all: -minor, want: met]
    - label: You saw nothing
      text: When you look back, it is true.

- id: want-bell-jar
  want: The Forest wants a stolen memory back
  glimpse: a square of green under glass, and a dead hand keeping the place
  text: A dead scholar has her arm round a bell jar. The square of moss inside is pressed against the glass, on the side towards the Library. Her last note reads, do not sleep near it.
  choices:
    - label: Carry it, and dream
      cost: [paranoia: -major]
      text: "{name} only blinks, and there was a city here, and it had a great many children."
      effects: [want: library]
    - label: Study her notes first
      check: intelligence
      text: Wrapped in a wet stocking, it only mutters. She had got that far by the last page.
      effects: [want: library]
      fail: {text: "She wrote down the dream. {name} has read it before seeing what it is.", effects: [paranoia: -major]}
    - label: Let it stay forgotten
      text: The Forest goes on feeling that there was something.

- id: want-chapel-bell
  want: The Forest wants silence
  glimpse: a bell with no rope, drawing breath, over twelve sleepers
  text: A chapel bell hangs in the boughs. It rings itself at dawn, and every stroke is a law, and the trees are bent away from it. Underneath, a dozen bolemen lie asleep with their hands folded.
  choices:
    - label: Break it
      text: It cracks on a flat note. Some of the sleepers only weep. The rest get up.
      effects: [fight: boleman, want: met]
    - label: Muffle it and carry it
      check: intelligence
      text: "{name} binds the clapper so that it still hums, and you are well away before they stir. It must go right out of the Deep."
      effects: [want: outside]
      fail: {text: "It goes off in {name}'s arms. Thou shalt not, it says, and for some time nobody can.", effects: [moves: -minor, paranoia: -minor]}
    - label: Let them sleep
      text: One of them is smiling. You had not known that they could.

- id: want-boundary-stone
  want: The Forest wants a border undone
  glimpse: a squat grey stone with a crown on it, looking pleased with itself
  text: A stone with a crown cut on it informs you that all this is the king's. The trees strain at it like a dog on a chain. It would have to be carried out, to his door. It clears its throat.
  choices:
    - label: Shoulder it
      cost: [paranoia-all: -minor]
      text: THIEF, it says. THIEF. THIEF. It does not need to breathe.
      effects: [want: outside]
    - label: Say the king sent for it
      check: intelligence
      text: It has always expected a summons. It cries thief all the same, but only to clear the road.
      effects: [want: outside]
      fail: {text: "It asks which king, and {name} guesses. It falls on {name}'s foot.", effects: [hp: -major]}
    - label: Leave it standing
      text: It tells you to keep off the grass.

- id: want-first-coal
  want: The Forest wants a fire put out
  glimpse: one red spark under the ground, and it winks
  text: The ground is warm, and the roots have drawn back from it. In a crack lies a coal of the first fire ever lit here. It says that you look perished, and that the Forest need never know.
  choices:
    - label: Drown it, and don't listen
      check: wisdom
      text: It does the voice of every hearth that {name} has ever sat at. {name} goes on pouring.
      effects: [want: met]
      fail: {text: "{name} comes to with the bucket empty, somewhere else, and both hands held out to the glow.", effects: [hp: -minor]}
    - label: Dig it out bare-handed
      cost: [hp: -major]
      text: It is forty steps to the nearest water, and it bargains for every one.
      effects: [want: met]
    - label: Take one warm night
      text: It is as good as its word. Only, it is a little bigger afterwards.
      effects: [shelter: tonight]

- id: want-firstborn
  want: The Forest wants a promise kept
  glimpse: a stout man hoeing beans, and every leaf for a mile turned towards him
  text: A man of forty is hoeing beans under a name that does not fit him. His mother promised him to the Forest. It wants him at the Moss Library, of his own will. He asks what for, and you do not know.
  choices:
    - label: Tell him the truth
      check: wisdom
      text: "{name} says that it has waited forty years and never once sent the Wolves. He leans on the hoe. Then he goes in for his other boots."
      effects: [want: library]
      fail: {text: "{name} uses the word 'owed'. He has beans to see to.", effects: [paranoia: -slight]}
    - label: Get his beans in first
      cost: [moves: -minor, hp: -slight]
      text: With the last row done he can think of no other reason. He has always wondered, he says, who it was that left the strawberries.
      effects: [want: library]
    - label: Call him by the false name
      text: He answers to it a moment late, as he always has.

- id: want-true-map
  want: The Forest wants to stay unmapped
  glimpse: a pen moving, and a stream stopping dead behind it
  text: Nothing stirs here, not a leaf. A surveyor has drawn it all, and what she draws stays put. She has one corner left to do. Her map shows your way home, and the Forest is holding its breath.
  choices:
    - label: Show her the last corner
      check: intelligence
      text: "{name} points out that she is standing in it. She looks at the pen for a long time, and then starts tearing."
      effects: [want: met]
      fail: {text: "She takes it for criticism, and sketches in {name}'s legs.", effects: [moves: -minor]}
    - label: Spoil the map and the hand
      cost: [paranoia-all: -major]
      text: It was nineteen years' work, and two fingers. She does not scream until the map.
      effects: [want: met]
    - label: Copy the way home
      text: It is perfectly accurate. The paths lie there like pinned moths.
      effects: [reveal: entrance, reveal: nearby, enmity: +minor]

- id: want-lead-coffin
  want: The Forest wants a burial
  glimpse: roots stroking a long grey box, over and over
  text: Roots have worn the lead coffin bright with trying. The last druid is inside, and should be in the earth. A curse is scratched along the seam, and one of her killers still stands guard, long dead.
  choices:
    - label: Go through the guard
      text: He has been hoping for years that somebody would.
      effects: [fight: wight, want: met]
    - label: Read the curse backwards
      check: intelligence
      text: It was spelt wrong to begin with. The lead opens like a pod, and the guard sits down with a sigh, in pieces.
      effects: [want: met]
      fail: {text: "{name} reads it forwards.", effects: [hp: -minor, paranoia: -minor]}
    - label: Relieve the watch
      needs: {gifted: true}
      check: wisdom
      text: "{name} tells him that she forgave them before she hit the ground. He breaks the seal himself."
      effects: [want: met]
      fail: {text: He knows. That is what he cannot stand., effects: [paranoia: -minor]}
    - label: Leave her
      text: The roots begin again at the top left corner.

- id: want-heartwood-harp
  want: The Forest wants its voice back
  glimpse: ten fingers worn to the quick, and a tune going round like a mill horse
  text: A minstrel is playing a harp cut from the Forest's only singing tree. It wants burying. He has not dared stop for eleven years, and will give it only to somebody who takes over the tune.
  choices:
    - label: Take over the tune
      check: wisdom
      text: "{name} slides in under his hands, and plays it down into the hole, and keeps playing until the soil takes the strings."
      effects: [want: met]
      fail: {text: "{name} drops one note. Everything in the wood turns round. He snatches it back.", effects: [paranoia-all: -minor]}
    - label: Play until you bleed
      cost: [hp: -major]
      text: It is not music, but it does not stop. The others dig. The minstrel is asleep before he has lowered his arms.
      effects: [want: met]
    - label: Put a coin in his hat
      text: He looks at you with real hatred, in time.

- id: want-corked-spring
  want: The Forest wants a spring set free
  glimpse: a small flask in a dry hollow, shaking with rage
  text: At the bottom of a dry hollow lies a flask with a whole spring corked in it. The trees round the rim are dying of thirst. The hollow is full of nests, and their owners know what a cork is.
  choices:
    - label: Wade in and pull it
      text: They have been dreading this for generations, and are ready.
      effects: [fight: stirge, scar: flooded, want: met]
    - label: Move the nests first
      cost: [moves: -slight]
      check: wisdom
      text: "{name} carries up the first egg, very slowly, in full view. After that they help."
      effects: [scar: flooded, want: met]
      fail: {text: "It was a very thin shell.", effects: [hp-all: -slight]}
    - label: Leave it corked
      text: A hundred small eyes see you to the rim.

- id: want-traitor-tree
  want: The Forest wants a traitor dead
  glimpse: one tree standing apart, with its leaves blowing the other way
  text: One tree has cut its roots from the rest, and says 'I'. The Forest wants it felled, and cannot do that to itself. It has seen your axe. It says please, and that it knows things.
  choices:
    - label: Fell it
      cost: [paranoia-all: -major]
      text: It tells you secrets the whole time, faster and faster, and then just things that it has liked.
      effects: [scar: felled, want: met]
    - label: Hear it out, then fell it
      check: wisdom
      text: It tells {name} everything, and knows from your face that it has made no difference. It asks you to start on the north side.
      effects: [clue: +major, scar: felled, want: met]
      fail: {text: "It tells {name} one about {name}. The axe will not come up after that.", effects: [paranoia: -major]}
    - label: Spare it for a secret
      text: It whispers, so that the others shall not hear. They hear.
      effects: [reveal: nearby, enmity: +minor]
