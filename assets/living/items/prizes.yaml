# One prize for each rumour in assets/forest/objectives.yaml. A prize can be used once a day and is never consumed.

- id: queens-ransom
  name: the queen's ransom
  rumour: They say that a queen's ransom
  use: offering
  text: "{name} breaks a seal and counts out a handful. It was meant to soften a hard heart, and it has been waiting for the chance."

- id: fever-cure
  name: the pedlar's cure
  rumour: A dying pedlar swore
  use: effects
  effects: [hp-all: +minor]
  text: "{name} wets the cork and touches it to each tongue. The heat goes out of every wound, and there are still three doses."

- id: millers-daughter
  name: the miller's daughter
  rumour: The miller's daughter walked
  use: calm-night
  text: "{name} asks her for a song. She has had seven years to learn what the wood likes, and tonight it shuts its eyes to listen."

- id: old-crown
  name: the old king's crown
  rumour: The old king's crown
  use: rout
  text: "{name} puts it on, wren and all, and says \"Kneel.\" Every knee in the place considers it."

- id: bone-key
  name: the bone key
  rumour: Children skip to a rhyme
  use: pass-check
  text: "{name} turns it in the air. Whatever is next in your way, lock or riddle or stubborn heart, goes click."

- id: mapmakers-map
  name: the mapmaker's map
  rumour: The last party to go in
  use: effects
  effects: [reveal: nearby]
  text: "{name} unrolls it. Wet ink is running out along the paths from a small blot, and the blot is you."

- id: dead-bell
  name: the bell that calls the dead
  rumour: A bell that calls back
  use: effects
  effects: [clue: +minor, reveal: neighbours, paranoia: -slight]
  text: "{name} rings it. For an hour the dead of this place stand about and give directions. They do not want to go back."

- id: abbey-book
  name: the novice's book
  rumour: The abbey will pay
  use: offering
  text: "{name} runs a finger down the page. Everyone is in here, with their price, and it is often only a kind word about their mother."

- id: silver-cradle
  name: the silver cradle
  rumour: Everyone in the last village
  use: calm-night
  text: "{name} sets it rocking. Tonight you will all have the village's dream, in which somebody very large is glad of you."

- id: knights-egg
  name: the egg with a death in it
  rumour: A knight who could not
  use: strike
  text: "{name} points the narrow end and says \"Nearly.\" A very little of the death gets out."

- id: famine-seed
  name: the one seed
  rumour: The geese tell of one seed
  use: effects
  effects: [rations: +minor]
  text: "{name} leaves the grain a moment in the empty bag. The bag is full of warm bread, and the grain is on top."

- id: true-heir
  name: the true heir
  rumour: The true heir was put
  use: effects
  effects: [paranoia-all: +slight, hp-all: +slight]
  text: "{name} lifts the child, who touches each of you without waking. It is true what they say about the hands of kings."

- id: thiefs-hoard
  name: the hanged thief's hoard
  rumour: A hanged thief's last words
  use: escape
  text: "{name} flings a fistful of spoons one way, and you all go the other. Later the spoons are back in the sack. It is all still there."

- id: harm-mirror
  name: the mirror of ill will
  rumour: There is a mirror that shows
  use: end-hunt
  text: "{name} looks, and sees who means you harm today, and which way they are coming. You arrange to be elsewhere."

- id: name-jar
  name: the witch's jar of names
  rumour: A witch has a jar
  use: rout
  text: "{name} lifts the lid a crack, and listens, and calls your enemies what their mothers called them."

- id: unfelt-axe
  name: the axe that no tree can feel
  rumour: There is an axe
  use: effects
  effects: [moves: +slight]
  text: "{name} cuts straight through where the path goes round. The trees fall without noticing, and go on with what they were thinking."
