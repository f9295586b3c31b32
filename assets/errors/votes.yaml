vote_unchanged: "That is your vote already. Tap another choice to change it."
orders_unknown: "Standing orders can ask for a fire, for none, or for the camp of the night before."
not_a_voter: "{name} has no say in this. It is for those still on their feet."
