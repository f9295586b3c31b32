# Wording of the error codes of rules/dice/notation.

roll_decimal_separator: "“{symbol}” has no place in a roll: write whole numbers in digits alone, and one roll at a time."
roll_invalid_symbol: '“{symbol}” has no meaning in a roll, which takes dice such as 2d6 or 4d6kh3, numbers, + - \* \/ and brackets.'
roll_empty: "Say what to roll, such as 1d20 + 5."
roll_leading_operator: "A roll starts with dice or a number, and this one starts with “{symbol}”."
roll_missing_operand: "Dice or a number must come after “{prefix}”."
roll_unclosed_parenthesis: "A bracket in “{prefix}” is never closed."
roll_unopened_parenthesis: "The bracket after “{prefix}” closes one that was never opened."
roll_misplaced_explosion: "“!” cannot follow “{prefix}”: it goes once, straight after the sides, as in 4d6!kh3."
roll_misplaced_keep: "“{symbol}” cannot follow “{prefix}”: dice are written with d, and kept once with kh or kl, as in 4d6kh3."
roll_misplaced_die: "“d” cannot follow “{prefix}”: add dice with +, or drop some by keeping the rest, as in 4d6kh3."
roll_misplaced_percent: "“%” cannot follow “{prefix}”: it is only for the percentile die, d%."
roll_missing_operator: 'One of + - \* \/ is missing between “{prefix}” and “{remainder}”.'
roll_missing_sides: "The number of sides must come after “{prefix}”, as in 2d6."
roll_zero_dice: "“{prefix}” asks for no dice: throw at least one."
roll_zero_sides: "“{prefix}” asks for a die with no sides: it needs at least one."
roll_exploding_d1: "“{prefix}” would explode for ever, since a d1 always shows its highest face."
roll_exploding_d66: "“{prefix}” cannot explode, since a d66 is two dice read as digits."
roll_invalid_keep_count: "“{prefix}” must keep at least one die, and no more than the {count} that it throws."
roll_division_by_zero: 'That roll divides by zero: what follows a \/ came to 0.'
roll_too_long: "A roll can be at most 200 characters long."
roll_too_many_dice: "A roll can throw at most 1,000 dice."
roll_explosion_limit: "A roll can throw at most 1,000 dice, and this one exploded past that."
roll_too_many_sides: "A die can have at most 1,000,000 sides."
roll_too_deep: "Brackets can be nested at most 20 deep."
roll_number_too_large: "The numbers in a roll, and its total, must stay within 1,000,000,000,000,000,000 of zero."
