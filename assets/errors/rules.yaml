# The wording of the error codes in rules/error_codes.go.

# Characters
character_not_found: "There is no such character. /party lists them all."
character_inactive: "{name} has left play. /join brings in someone new."
character_name_required: "A character needs a name."
character_kind_unknown: "A character is a mortal, an elf or a druid."
character_name_taken: "{name} is already in the party. Choose another name."
too_many_characters: "A campaign holds at most {max} characters, living or not. Begin another with /forest create."
too_many_living_characters: "A party holds at most {max} living characters. Make room with /character retire."
scores_below_paranoia_lost:
  "{name} has already lost {lost} paranoia, so intelligence and wisdom must add up to more than that."
retire_in_fog: "Nobody retires from inside the Fog. Face it first, or ask the GM."

# Waiting
group_camped: "You have made camp, and rise at dawn. /look shows who is still up."
group_in_fog: "The Fog is all around you, and must be faced first. /look shows how."
halted_by_rulers: "Those who rule here have seen you. Play that out; the GM then taps Continue."
halted_by_wolves: "The Wolves are upon you. Play the fight out; the GM then taps Continue."
party_held: "The GM is holding the party. Play goes on when they tap Continue or use /gm hold again."
already_held: "The party is already held. /gm hold lets it go on."
not_held: "Nobody is being held. /look shows the ways on."

# Travel
travel_while_lost: "You are lost, and there is no path to take. Try to /escape."
no_moves_left: "You have no moves left today. Make /camp."
destination_unknown: "You know of no such place. /look shows the ways on."
already_at_destination: "You are there already. /look shows the ways on."
no_known_route_out: "You know no way out from here. Try the paths that /look shows."
no_known_route: "You know no way to {pith} from here. Try the paths that /look shows."
exit_letter_unknown: "No path here is marked {letter}. /look shows the ways on."
turn_back_outside: "You are out of the Deep already. /look shows the ways in."
already_leaving: "You have already turned back. /travel to the edge, if the Fog lets you."
not_leaving: "Nobody here means to leave. /look shows the ways on."

# Splitting and merging groups
split_while_lost: "The lost keep together. /escape first."
not_in_group: "{name} is not in your group. /party shows who is."
split_side_empty: "A split needs some to go and some to stay. Name those who go."
no_group_to_merge: "No other group is here. /party shows where everyone is."

# Daily actions
camp_kind_required: "Say how you sleep: /camp with a fire, or with none."
camp_unchanged: "You have made camp, and rise at dawn. /look shows what it waits for."
forage_outside: "Nobody counts meals outside. /travel into the Deep first."
no_forager: "Nobody here can forage. Carry rations with /supplies, or name a forager with /character edit."
already_foraged: "Today's food is already gathered. /travel on, or make /camp."
light_already_lit: "{name}'s {light} is already lit. It burns until it is put out with /light."
no_light_lit: "No light is lit. /light kindles a torch or a lantern."
deed_unknown: "The Forest knows no such deed. /deed lists those that it minds."
moss_outside: "The moss out here has nothing to say. /travel into the Deep first."

# Lost groups
already_lost: "You are lost already. Try to /escape."
leave_path_outside: "There is no path to leave out here. /travel into the Deep first."
not_lost: "You are not lost. /look shows the ways on."
escape_already_tried: "You have tried that today, and each escape works once a day. /look shows what is left."
escape_unknown: "That is no way to /escape. Wander, climb, light a fire, ask an animal, or eat the /moss."
animal_unavailable: "Animals help only an elf, a druid or a friend of the Deep, unless the GM calls one with /escape."

# The Fog
no_group_for_fog: "The Fog has them already, or there is nobody to come for. /gm screen can lift it."
no_fog_to_lift: "There is no Fog to lift. /gm fog can call one."
not_in_fog: "There is no Fog here. /look shows the ways on."
fog_path_already_chosen: "The path is chosen, and only the creatures remain. /look shows them."
unaffected_by_fog: "This Fog did not come for {name}, who sits it out."
grip_unknown: "A character either holds on or is loose."
grip_unchanged: "Nothing changes: {name} is that way already. /look shows the Fog."
no_horses: "You have no horses. /supplies counts them."
horses_unchanged: "The horses are that way already. /look shows the Fog."
fog_paths_already_shown: "The paths are before you already. /look shows them."
no_fog_paths: "Nobody is holding on, so there is no path to choose. /look shows the Fog."
not_fighting: "No creature of the Fog is upon {name}. /look shows where things stand."
fight_outcome_unknown: "A fight ends with the creature driven off, or its victim dragged away or slain."

# Dawn and the hunt
dawn_blocked_by_fog: "No dawn comes while the Fog is open. Answer it for them, or lift it with /gm fog."
no_schedule_to_stop: "There is no schedule to stop. Give /forest schedule a time and a zone to start one."
dawn_not_scheduled: "There is no schedule."
no_group_to_hunt: "There is nobody for the Wolves to find: they are outside, or found already."
hunt_already_active: "The Wolves are already hunting. The hunt ends at dawn, or by /gm hunt."
no_hunt_to_end: "There is no hunt to end. /gm hunt can start one."

# GM actions
override_empty: "Say what to set: paranoia, clock, moves, fogs, fate or player."
fate_unknown: "A character is alive, a boleman, slain or retired."
override_needs_alive: "{name} would be out of play, with no clock, moves or Fogs to set. Set **fate** to alive as well."
override_needs_paranoia: "{name} cannot live with no paranoia left. Set **paranoia** as well."
override_needs_lost: "{name} is not lost, and has no clock. /gm move can lose them."
already_together: "They are together already. /party shows every group."
no_group_to_hide: "There is nobody to hide: they are outside, or hidden already. /party shows which."
not_hidden: "They are not hidden. /party shows who is."
house_rule_unknown: "There is no such house rule. /forest house-rules lists them."
house_rule_already_set: "The table already plays by that rule. /forest house-rules shows them all."
pith_unknown: "There is no such pith. /gm atlas shows them all."
pith_occupied: "{group} stands in {pith}. Take them elsewhere first, with /gm move."
pith_not_seen: "The party has not seen {pith}, so there is nothing to hide."
pith_already_seen: "{pith} is on the party's map already."
want_already_met: "The Forest's want has been met. /gm enmity can strike another deal."
too_many_whispers: "At most {max} whispers can wait for a dawn. Let some arrive first."

# Length limits
character_name_too_long: "A name can be at most {max} characters long, and that is {length}. Shorten it."
damage_too_long: "Damage can be at most {max} characters long, and that is {length}. Shorten it."
note_too_long: "A note can be at most {max} characters long, and that is {length}. Shorten it."
question_too_long: "A question can be at most {max} characters long, and that is {length}. Shorten it."
reason_too_long: "A reason can be at most {max} characters long, and that is {length}. Shorten it."
whisper_too_long: "A whisper can be at most {max} characters long, and that is {length}. Shorten it."

# Numeric ranges
attack_out_of_range: "An attack bonus must be from {min} to {max}, and {value} is not."
clock_out_of_range: "The clock must be from {min} to {max}, and {value} is not."
days_out_of_range: "Days must be from {min} to {max}, and {value} is not."
enmity_out_of_range: "Enmity must be from {min} to {max}, and {value} is not."
fog_count_out_of_range: "Fogs must be from {min} to {max}, and {value} is not."
fog_path_out_of_range: "The path must be from {min} to {max}, and {value} is not."
followers_out_of_range: "Followers must be from {min} to {max}, and {value} is not."
hd_out_of_range: "HD must be from {min} to {max}, and {value} is not."
horses_out_of_range: "Horses must be from {min} to {max}, and {value} is not."
intelligence_out_of_range: "Intelligence must be from {min} to {max}, and {value} is not."
moves_out_of_range: "Moves must be from {min} to {max}, and {value} is not."
paranoia_out_of_range: "Their paranoia must be from {min} to {max}, and {value} is not."
rations_out_of_range: "Rations must be from {min} to {max}, and {value} is not."
wisdom_out_of_range: "Wisdom must be from {min} to {max}, and {value} is not."
