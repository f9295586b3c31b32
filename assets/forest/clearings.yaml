# Canopy text of every clearing, built-in or custom, for densities 1 to 6. The sky is always open, so the density
# describes only the trees at the edge.

hint: the trees stand back from the sky
canopies:
  - Above you there is nothing but sky.
  - A few long boughs reach out, and leave the sky alone.
  - A fringe of leaves frames a wide piece of sky.
  - The treetops make a green shore round a pool of sky.
  - Heavy boughs crowd to the very edge, and there the sky begins.
  - The wood stands round like the wall of a well, with clear sky at the top.
