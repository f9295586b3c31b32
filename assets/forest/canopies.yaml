# Canopy text for densities 1 to 6. Each line is one sentence that must hold at any hour, with or without a torch.

- hint: the sky stands open
  lines:
    - Great rags of sky hang between the treetops.
    - The crowns stand well apart, and the weather gets in.
    - There is so much sky that you feel undressed.
    - Wide holes overhead let in sun and stars by turns.
    - The branches have drawn back from the sky, as if scalded.
    - Whatever crosses the broad gaps above hurries on.
    - Overhead the wood is torn wide open.
    - Anything with wings could see you here.

- hint: the sky shows only in scraps
  lines:
    - A few scraps of sky are caught in the branches.
    - The canopy has a few holes, like a worn blanket.
    - One gap overhead stares down like an eye.
    - You must hunt about to find a piece of sky.
    - The boughs are mending their last few gaps.
    - Three or four holes let in the sky and the rain.
    - The sky is down to a handful of puddles.
    - Now and then the branches part on a sliver of sky.

- hint: a sunbeam is a rare thing
  lines:
    - By day a stray sunbeam feels its way down.
    - The shade is seldom pricked by sun or moon.
    - The leaves admit sunbeams one at a time.
    - On fine days a few coins of light are dropped here.
    - What light gets through comes thin as wire.
    - The boughs ration the sun to a ray or two.
    - A sunbeam sometimes slips in, and is soon put out.
    - Shade lies over all, with a rare stitch of light.

- hint: the days are green and skyless
  lines:
    - Leaves hide the sky, and by day turn every face green.
    - Daylight comes here strained through leaves.
    - The roof of leaves is whole, and thin as an eyelid.
    - By day it is like standing inside a green bottle.
    - There is no sky, though the day soaks through.
    - The leaves close overhead, and glow when the sun is up.
    - Days pass here in a clear shade, without shadows.
    - An unbroken awning of leaf softens every noon.

- hint: noon is as dim as night
  lines:
    - Under these boughs, noon passes for midnight.
    - The leaves let in just enough light to make shapes.
    - Day is only a greyer kind of night here.
    - The branches are so thick that owls keep no hours.
    - A dusk lives under this roof that no dawn shifts.
    - So little light falls that colours are forgotten.
    - The best of the day is a stain on the black leaves.
    - Layer on layer of leaf presses the gloom down.

- hint: no daylight has ever come
  lines:
    - No daylight has ever reached this place.
    - The boughs are shut as tight as a coffin.
    - You get no light here but what you bring.
    - The dark is so old that it has a smell.
    - Neither sun nor rain finds a way through the roof.
    - Blackness sits on your shoulders like wet wool.
    - The branches sealed out the sky long ago.
    - Without a flame, you learn this place by touch.
