# The dice of each amount, for each kind of effect. Content names only the amounts, so balance is tuned here.
paranoia: {slight: "1", minor: 1d4, major: 1d6}
paranoia-all: {slight: "1", minor: 1d4, major: 1d6}
hp: {slight: "1", minor: 1d4, major: 2d4}
hp-all: {slight: "1", minor: 1d4, major: 2d4}
enmity: {slight: "1", minor: "5", major: "10"}
moves: {slight: "1", minor: "2", major: "4"}
rations: {slight: "1", minor: "3", major: "6"}
followers: {slight: "1", minor: 1d4, major: 2d4}
horses: {slight: "1", minor: "2", major: "4"}
standing: {slight: "1", minor: "1", major: "2"}
clock: {slight: "1", minor: "1", major: "2"}
clue: {slight: "1", minor: "3", major: "6"}
