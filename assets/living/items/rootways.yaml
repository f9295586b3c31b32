- id: old-sunlight
  name: a lump of homesick coal
  use: effects
  effects: [paranoia-all: +major, enmity: +slight]
  text: "{name} sets it alight. Out comes an afternoon from before there were people, hot and green and not about you."

- id: spare-face
  name: a beautiful face, rolled up
  use: offering
  text: "{name} smooths it on. It lasts about a minute, and nobody could refuse it anything."

- id: eager-axe
  name: an axe with a grudge
  use: strike
  text: "{name} points out that the enemy is, in a way, a tree. The axe does not need telling twice."
