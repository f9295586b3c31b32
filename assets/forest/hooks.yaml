# Fallback secrets for a place that has none, such as a custom place. Each must suit any place.

- Someone is hiding here, the last of an earlier party. She knows one path onward, and will not go near a flame.
- The Forest grew this from a traveller's memory, and got one thing wrong. Whoever points it out is asked, by a voice in the leaves, how it should go.
- A pack is hidden here, with six rations and a note that says back by dark. Its owner is a boleman now, and still checks on it.
- Whatever is said here is repeated at the next pith, in the same voice, to whoever is there.
- A Wolf comes here alone to grieve, and would be ashamed to be seen. Those who look away are owed a favour, which it pays even to an enemy.
- The elves leave messages here, in knots. The newest describes the party, and ends with a question.
- Anything left here overnight is mended by morning, and something of equal worth is missing.
- One of the party has been here before, as a very small child. Ask who, and what they left behind.
- An ettercap has rented this place to a family of sprites, and is coming for the rent. They ask the party to be out when it calls, or else to be very much in.
- A voice offers to swap one true answer for one warm coat. It is honest, and the nights will be cold.
- The Forest cannot see one corner of this place, the size of a bed. Something already sleeps there.
- A dying pedlar lies here with a parcel for the next pith. It ticks, then purrs, and must not get wet.
