# Floor text for densities 1 to 6. Each line is one sentence that can precede or follow any canopy line, after any
# description variant.

- hint: the ground is bare
  lines:
    - Not one blade has dared come up through the stony ground.
    - Underfoot there is only rock, and a rind of moss.
    - The earth is as bare as if it had been swept.
    - Flat stones show through the soil like ribs.
    - Cold, naked clay takes the print of every step.
    - The ground has been licked clean, down to the grit.
    - The ground is as bald as a skull.
    - Your heels ring on bare rock.

- hint: the grass is short
  lines:
    - Thin grass shivers between low bushes.
    - The grass is short, as if something grazed it.
    - Bilberry and soft grass brush your ankles.
    - Little bushes crouch about in the turf.
    - The grass is slow to rise where you have trodden.
    - Small ferns curl up as your boots go by.
    - Tufts of grass lie combed all one way.
    - Knee-high shrubs dot the grass like sheep.

- hint: the undergrowth is deep
  lines:
    - Tall grass and bushes close behind you.
    - You wade through bracken up to the chest.
    - The brush is thick enough to hide a horse.
    - Long grass parts a little ahead of you.
    - Nettles and dogwood crowd up to your chin.
    - Thickets pluck at your sleeves and pack.
    - Rank grass hides everything below your belt.
    - Something has been lying in the deep undergrowth.

- hint: roots run through the bushes
  lines:
    - Roots hump up between the bushes, like backs.
    - Under each bush a root waits for your foot.
    - Brambles and roots share the ground, grudgingly.
    - Roots slide in and out of the scrub like eels.
    - The ground is half briar and half root.
    - You step from root to root through the brush.
    - Shrubs sprout from a net of knuckled roots.
    - What the bushes do not snag, the roots trip.

- hint: roots are strangling the bushes
  lines:
    - Roots have the last bushes by the throat.
    - A few starved shrubs poke between the roots.
    - Fat roots lie coiled round dying brush.
    - The roots are slowly pulling the bushes under.
    - Crushed twigs stick out from among the roots.
    - You clamber over roots and the ruins of a thicket.
    - Each thin bush wears a noose of root.
    - The roots have all but finished with the ferns.

- hint: there is nothing underfoot but roots
  lines:
    - Roots lie upon roots, a long way down.
    - You climb across roots as thick as oxen.
    - Roots knot so tightly that no weed finds room.
    - The floor is a nest of roots, and it flexes.
    - A dropped coin rattles off among the roots, and is kept.
    - Roots have eaten the very soil.
    - Bare roots lie heaped like sleepers' limbs.
    - Your feet never touch earth, only root.
