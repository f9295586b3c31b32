# The oracle adds one of verbs and one of nouns to each answer. Any pair must be readable.
verbs: [
  barter, beckon, bind, bloom, borrow, burrow, bury, coax, count, covet, cradle, crown, devour, drown, echo, entangle,
  fell, follow, forget, forgive, gather, gnaw, graft, guard, hatch, hoard, hollow, hunt, hush, inherit, kindle, lend,
  listen, lull, lure, mend, mimic, moult, mourn, name, outgrow, owe, prune, remember, repay, ripen, rot, shelter,
  smother, snare, sow, spare, stray, swap, thaw, trespass, uproot, wake, weave, wither,
]
nouns: [
  acorn, antler, ash, axe, bark, bell, bone, bramble, bread, candle, child, crow, debt, den, door, dusk, egg, feast,
  fog, footprint, grave, grudge, guest, hearth, honey, hunger, iron, key, kin, lantern, lullaby, mask, milk, moon, moss,
  moth, nest, oath, owl, path, queen, rain, ring, root, salt, sap, seed, shadow, smoke, spring, stone, stranger, thorn,
  thread, toll, tooth, twin, web, winter, wolf,
]
