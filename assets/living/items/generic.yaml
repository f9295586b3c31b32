- id: ninth-birch
  name: the ninth birch
  use: escape
  text: >-
    {name} cries out, and a birch is suddenly in the way. It takes the blow with its eyes shut, and is still standing
    there when you look back from a safe distance.

- id: thorn-coat
  name: a coat that turns thorns
  use: effects
  effects: [moves: +slight]
  text: >-
    {name} walks straight at the thicket, and it parts like a crowd. You save miles. The coat comes out in ribbons,
    with every seam intact.

- id: ghosts-purse
  name: a ghost's purse
  use: offering
  text: >-
    {name} tips it out. Every coin has a dead king on it, and they all look glad of the air.

- id: elm-leaf
  name: an elm's get-well leaf
  use: effects
  effects: [paranoia: +slight]
  text: >-
    {name} lays it on the forehead. There, there, it seems to say. Not just yet.

- id: amber-key
  name: a key in amber
  use: pass-check
  text: >-
    {name} cracks the resin. It turns out to be the key to the very next difficulty, as a wren could have told you.

- id: lodging-knocker
  name: a knocker, lodging in your gear
  use: end-hunt
  text: >-
    Three knocks, urgently. {name} gets everyone off the path, and the ambush waits all day for nobody. The lodger
    leaves soon after, for a funeral.

- id: scouts-knife
  name: an elf scout's knife
  use: strike
  text: >-
    {name} throws it badly, and it corrects the throw. Afterwards it is nowhere to be found. It does that.

- id: promised-sword
  name: a sword with a job to finish
  use: strike
  text: >-
    The sword drags {name}'s arm round, strikes once, and goes to rust with a sigh. Apparently that was the job.

- id: yew-key
  name: a key to a lock not yet made
  use: pass-check
  text: >-
    {name} holds it ready. Whatever is about to be shut against you has just been finished, and this is its key.

- id: snakeskin-rope
  name: a rope that climbs by itself
  use: escape
  text: >-
    {name} lets go of one end, and it pours up a tree with all of you attached. Then it slides off home, to tell.

- id: wats-ring
  name: a boleman's wedding ring
  use: offering
  text: >-
    {name} holds it out. It says FOR EVER inside, and is hardly worn.

- id: pinched-flame
  name: a flame with good manners
  use: calm-night
  text: >-
    {name} sets it on a twig. It burns until morning without eating anything, and the trees lean in to warm their
    hands.

- id: small-hand
  name: a small cold hand to hold
  use: end-hunt
  text: >-
    The hand lets go. {name} stops dead, and you all lie low while something goes by on the path ahead. She does not
    come back.

- id: wire-crown
  name: a crown of wire
  use: rout
  text: >-
    {name} puts it on, and there is a hum. Whoever wore it last was king of a great many bees, and your enemies can
    hear them coming.

- id: princes-seal
  name: a runaway prince's seal
  use: offering
  text: >-
    {name} hands it over, tooth marks and all, and mentions the size of the reward.

- id: bottled-lightning
  name: a bottle of lightning
  use: strike
  text: >-
    {name} points the neck away and thumbs out the cork. It has had a long time to think about what it would do.

- id: fog-kitten
  name: a kitten of the Fog
  use: halve-fog
  text: >-
    It pours out of {name}'s pocket, runs to its mother, and sprawls across one wrong path after another, wanting to
    be admired.

- id: turned-coat
  name: a coat turned inside out
  use: halve-fog
  text: >-
    {name} buttons it from within. It will not hear of half these paths, and {name} gets it off again just before it
    works too well.

- id: angels-message
  name: an angel's message
  use: effects
  effects: [enmity: -major]
  text: >-
    {name} opens wide, and the word gets out. You do not catch it. The Forest is quiet for a long time, and then it
    rains a little.

- id: toadstone
  name: a toadstone
  use: effects
  effects: [hp: +major, paranoia: +slight]
  text: >-
    {name} holds it to the hurt. It sweats, and swallows, and is only a pebble.

- id: birch-sheet
  name: a thirsty sheet of birch bark
  use: effects
  effects: [hp: -slight, reveal: neighbours]
  text: >-
    {name} pricks a thumb and presses it to the middle. The red runs out along every path from here, and stops where
    they do.

- id: picked-ear
  name: a picked ear, still listening
  use: effects
  effects: [hidden: today]
  text: >-
    {name} whispers goodnight to it, and leaves it in a hole with a snoring dormouse. The Forest thinks that you are
    having a lie-in.

- id: bat-fruit
  name: a leathery fruit with ears
  use: end-hunt
  text: >-
    It screams in {name}'s collar, well before there is anything to see, and flaps off. You go the way that it went.

- id: toothache-nail
  name: a nail with a toothache in it
  use: strike
  text: >-
    {name} points it and shouts. It goes like an arrow, and a farmer's whole bad winter goes in with it.

- id: wolfs-favour
  name: a Wolf's favour, owed
  use: end-hunt
  text: >-
    {name} says "Now, please," to the air. Far off, an old voice tells the pack that it has your scent, and leads them
    firmly the wrong way.

- id: one-eared-rabbit
  name: a cloth rabbit with one ear
  use: effects
  effects: [paranoia: +minor]
  text: >-
    {name} makes sure that nobody is looking. It still smells the same.

- id: ticking-parcel
  name: a parcel that ticks and purrs
  use: rout
  text: >-
    {name} spits on it and throws. You never do see what comes out, but your enemies are facing that way.
