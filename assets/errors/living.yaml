living_only: "This campaign is classic, and that belongs to the living forest. Its GM can change the mode with /forest house-rules."
