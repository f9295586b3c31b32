# A name is any prefix followed by any suffix.

forests: # each is followed by "Deep"
  prefixes: [Harrow, Gallow, Mourn, Raven, Wither, Sorrow, Hush, Grim, Elder, Wend, Murk, Yarrow, Bramble, Dwale, Carrow, Shroud, Hallow, Tangle, Wanhope, Nether]
  suffixes: [mere, weald, holt, shaw, hurst, den, combe, march, fell, garth, mark, wold]

fallbacks: # for a pith whose description variant has no unused name
  prefixes: [Adder, Badger, Crow, Dusk, Ferret, Gall, Hob, Marten, Newt, Pike, Rue, Shrew, Sloe, Stoat, Teasel, Vole]
  suffixes: [" Bottom", " Corner", " Dell", " Dingle", " End", " Hanger", " Lurk", " Nook", " Reach", " Slade", " Stand", " Turn"]
