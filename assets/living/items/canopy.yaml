- id: pet-breeze
  name: a young breeze in a sock
  use: end-hunt
  text: "{name} shakes it out. It snatches up your scent and runs off with it, the wrong way, shrieking with joy."

- id: cloud-fleece
  name: an armful of cloud fleece
  use: calm-night
  text: "{name} plumps it up. You will lie tonight inside something white and soft, with no eyes in it anywhere."
