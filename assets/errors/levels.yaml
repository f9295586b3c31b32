fire_in_canopy: "There is nowhere to lay a fire in the canopy. Camp cold, or climb down first."
hide_in_canopy: "There is no hiding in the canopy, with the whole sky looking. Climb down first."
forage_off_floor: "There is nothing fit to eat in the {level}. Tonight you eat rations."
