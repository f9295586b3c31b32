# A rumour is public. {hint} is replaced by a landmark's hint, or else by a floor and a canopy hint, never by a name.
# {hint} must end its sentence, after a verb that suits "in", "on", "under", "among" and "where".
# `found` is shown to all players, and must suit any pith.
rumours:
  - text: They say that a queen's ransom, sent and never delivered, lies {hint}.
    found: The chests are here, all twelve, with the royal seals unbroken. On top lies the queen's own letter, asking them not to pay.
  - text: A dying pedlar swore that a cure for any fever is to be had {hint}.
    found: It is a small brown bottle, still cold. There are three doses in it, and the pedlar's thumbprint on the cork.
  - text: The miller's daughter walked into the trees seven years ago. She has been heard singing {hint}.
    found: The song stops, and there she is, not a day older. She asks whether her father is still cross about the flour.
  - text: The old king's crown was not buried with him. His fool says that it waits {hint}.
    found: The crown is here, and a wren has nested in it. It is lighter than you expected, and already the size of your head.
  - text: Children skip to a rhyme about a key that opens any lock. The last verse says to look {hint}.
    found: The key is small, and made of bone. As you lift it, every buckle you are wearing comes undone.
  - text: The last party to go in left their map, and their mapmaker, {hint}.
    found: Here is the mapmaker, sitting against a trunk with the map on her knees. She has been dead a year. The ink is wet.
  - text: A bell that calls back the dead for one hour is said to hang {hint}.
    found: The bell is no bigger than a pear, and its clapper is tied with hair. Close by, a number of people have stopped to listen.
  - text: The abbey will pay its weight in gold for a book that a runaway novice hid {hint}.
    found: The book is wrapped in a novice's habit, and is perfectly dry. It falls open at a list of abbots, with the price of each.
  - text: Everyone in the last village has had the same dream, in which a silver cradle stands {hint}.
    found: The cradle is just as they dreamed it, silver and gently rocking. The blanket has been turned back. It is for somebody.
  - text: A knight who could not be killed put his death in an egg, and hid it {hint}. Now he wants it back.
    found: The egg is grey, and as heavy as an anvil. Something inside it turns over, and asks if it is time.
  - text: The geese tell of one seed that would end a famine. They say that it is kept {hint}.
    found: One grain of wheat lies in a nutshell. Hold it, and you are not hungry, and cannot remember what that was like.
  - text: The true heir was put to sleep for safety, and hidden {hint}. Nobody went back.
    found: A child lies asleep under sixty years of leaves, with a signet ring on a string. The eyelids have begun to move.
  - text: A hanged thief's last words were that it is all still there, {hint}.
    found: It is all still there, down to the spoons. Laid neatly on top is a length of new rope.
  - text: There is a mirror that shows who means you harm. Its last owner looked once, and left it {hint}.
    found: The mirror lies face down. You turn it over, and it shows trees, and trees, and trees, and then it starts on faces.
  - text: A witch has a jar full of names, and one was bought from your family. She keeps the jar {hint}.
    found: The jar hums like a hive. One name comes up to the glass, and you remember who used to sit in the empty chair.
  - text: There is an axe that no tree can feel. Its maker fled, and dropped it {hint}.
    found: The axe lies where it fell, without a spot of rust. Every root nearby has grown around the place, not knowing why.

# A want is shown only to the GM. It states what the Forest wants, why it needs help, and the obstacle.
# The moss may reveal it to a player with no introduction, so it starts with "The Forest wants".
wants:
  - text: The Forest wants revenge. The man who burnt its eldest oak hides at {pith}, inside a ring of salt that no root or Wolf can cross. It wants him put outside the ring. He is old now, and sorry, and has a child with him.
    found: The old man steps over the salt. It is very quick. All through the wood, leaves that have been clenched for years come open.
  - text: The Forest wants a stolen thing back. Its first acorn lies at {pith} in an iron casket that it cannot bear to touch. It wants the acorn planted at the Moss Library. The thief's ghost holds the key, and will trade it for a burial at home.
    found: The acorn goes into the moss like a child into bed. Every tree in the Deep remembers being small.
  - text: The Forest wants an end to pain. An iron spike was driven into a great root at {pith}, and has ached for a century. It wants the spike drawn. That is a night's loud work, and the spike is pinning something down.
    found: The spike comes out, as long as a mast. A groan that you had taken for silence stops.
  - text: The Forest wants its lost child. A Wolf cub is kept at {pith} by a trapper whose charm hides them both. It wants the cub back unharmed. The cub loves the trapper, and will fight for her.
    found: The cub is carried off by the scruff, still looking back. That night the howling has a small, cracked voice in it.
  - text: The Forest wants a stolen memory back. A scholar cut a square of moss from the Library and died at {pith}, where it still lives in her bell jar. It wants the moss put back. Whoever carries it dreams what the Forest did.
    found: The square of moss knits into its gap. The Forest remembers what it did, and for an hour it rains under the trees.
  - text: The Forest wants silence. A chapel bell hangs at {pith} and rings itself each dawn, and every stroke is a law. It wants the bell broken or carried out. The ringing is all that keeps a dozen bolemen asleep.
    found: The bell will not ring again. Morning comes when it likes, and the birds all start at once, in no order.
  - text: The Forest wants a border undone. A king's boundary stone stands at {pith}, and while it stands the Forest is, in law, his. It wants the stone carried out and laid at his door. The stone cries thief all the way.
    found: The stone lies at the king's door, and has nothing more to say. Far behind you the whole wood stretches, and is nobody's.
  - text: The Forest wants a fire put out. A coal from the first campfire ever lit here still smoulders under {pith}. It wants the coal drowned. The coal can talk, and offers warm nights that the Forest will never notice.
    found: The coal is still making promises as the water closes over it. The ground cools. Something very old stops flinching.
  - text: The Forest wants a promise kept. A woman pledged it her firstborn for safe passage, then hid him at {pith} under a borrowed name. He is forty now. It wants him to come to the Moss Library of his own will, and will not say why.
    found: He walks in among the moss, grumbling about his knees. The boughs come down, and measure him, and hold him like a mother.
  - text: The Forest wants to stay unmapped. A surveyor at {pith} is finishing a true map, and whatever she draws can no longer move. It wants the map destroyed and her hand stilled. The map would bring the party safely home.
    found: The last of the map is gone. All around you, with a long creak of relief, things begin to be somewhere else.
  - text: The Forest wants a burial. Its last druid lies at {pith} in a lead coffin, where it cannot reach her. It wants her laid in bare earth. Her killers sealed the lead with a curse, and one of them still keeps watch.
    found: She is laid in bare earth, and the roots come up to meet her. By morning there is a rowan there, with her stoop.
  - text: The Forest wants its voice back. A harp made from the heartwood of its only singing tree is at {pith}, with a minstrel who dares not stop playing. It wants the harp buried. He will give it up only to someone who takes over the tune.
    found: The earth closes over the harp. After a while the tune comes up again, through every trunk, and this time it has an ending.
  - text: The Forest wants a spring set free. A wizard corked the spring in a flask and lost it at {pith}. The flask must be opened there. The things that have nested round it will drown, and they know it.
    found: The cork comes out, and a hundred years of water follow it. You can hear the trees drinking for miles.
  - text: The Forest wants a traitor dead. One tree at {pith} has cut itself off from the rest and thinks its own thoughts. The Forest cannot harm itself, so another must fell it. The tree begs, and knows a great many secrets.
    found: The tree falls, in the middle of a word. The Forest is of one mind again, and it is a little stupider.
