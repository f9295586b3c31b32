# What follows an expedition.

# A lead introduces the next rumour. One is drawn from those whose cause holds. {faction} is the ally or the enemy.
leads:
  - {cause: always, text: "You have not got your boots off before somebody sits down at your table."}
  - {cause: always, text: "Now that you have been in and come out, people tell you things."}
  - {cause: ally, text: "Word comes from {faction}, who would not tell just anyone."}
  - {cause: ally, text: "Something has been left on your windowsill by {faction}. It takes a day to work out that it is a hint."}
  - {cause: enemy, text: "A tale is going round, and you can guess that {faction} started it. That does not make it false."}
  - {cause: casualty, text: "You dream of the one who did not come out. They have been asking around in there, and have heard something."}
  - {cause: steading, text: "A tinker has slept at your steading, and pays for the night with a story."}
  - {cause: pact-kept, text: "It has got about that you keep your word. A thrush has been at the window since dawn, with another matter."}
  - {cause: pact-broken, text: "The Forest has not forgotten what you promised. It lets you overhear something, to bring you back."}
  - {cause: scar, text: "What you did in there has shifted things, and something long covered is showing."}

# What the dragged see, once the Forest's want is met or if it has no situation. Each follows "glimpses".
glimpses:
  - a door in the ground with the bolts on this side, and all of them drawn
  - a small figure a long way in, with its back turned, counting
  - a table laid for exactly as many as you are
  - something under the moss, as long as a valley, lifting one finger to be noticed
