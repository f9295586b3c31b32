package rules_test

import (
	"fmt"
	"testing"

	"forestdeep/bot/tables"
	"forestdeep/rules"
	"forestdeep/rules/content"
	"forestdeep/rules/dice"
)

// listFightActions returns actions that start, play or end a fight.
func (g actionGenerator) listFightActions() []rules.Action {
	random, library := g.SeededRoller, tables.LoadContent().Library
	applyEffect := func(kind content.EffectKind) rules.Action {
		target := pickOne(random, rules.ListEffectTargets(library, kind)...)
		return rules.ApplyEffect{CharacterID: g.actor, Effect: rules.Effect{Kind: kind, Target: target}}
	}
	itemID := ""
	for _, group := range g.campaign.Groups {
		if len(group.Items) > 0 {
			itemID = pickOne(random, group.Items...).ID
		}
	}
	actorIDs := []rules.CharacterID{g.actor, g.otherID}
	return []rules.Action{
		applyEffect(content.Fight), applyEffect(content.GainItem), rules.UseItem{ActorID: g.actor, ItemID: itemID},
		rules.ChooseTactic{CharacterIDs: actorIDs, Tactic: pickOne(random, rules.Tactics...), Target: g.IntN(3)},
		rules.ChooseTactic{CharacterIDs: actorIDs[:1], Tactic: pickOne(random, rules.Tactics...)},
		rules.FightRound{ActorID: g.actor},
		rules.FightRound{ActorID: g.actor, AutoResolve: true},
		rules.ResolveFight{
			ActorID: g.actor, ByGM: g.generateBool(),
			Result: pickOne(random, rules.Won, rules.Fled, rules.Beaten, rules.Stopped),
		},
		rules.MarkFallen{CharacterID: g.actor},
		rules.SetFoeHP{Group: g.campaign.View().FindGroupID(g.actor), Number: g.IntN(3), HP: g.IntN(3) * 10},
		rules.OverrideCharacter{CharacterID: g.actor, HP: new(g.IntN(4))},
		rules.SetFightRule{Rule: pickOne(random, rules.BotFights, rules.BotFights, rules.TableFights)},
	}
}

func TestFight_PreservesInvariantsInRandomPlay(t *testing.T) {
	for seed := range 4 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			c, random := newLivelyCampaign(t), dice.NewSeededRoller(t.Name())
			for step := range 1500 {
				request := rules.ActionRequest{
					ID: rules.ActionID(fmt.Sprint(step + 1)), Action: generateAction(random, c),
					Confirmed: random.IntN(2) == 0, Approved: true, Player: fmt.Sprint(random.IntN(5)),
				}
				if !c.IsLiving() {
					request.Action = rules.SetMode{Mode: rules.Living}
				} else if len(c.Characters) > 0 && random.IntN(3) == 0 {
					actorID, otherID := pickOne(random, c.Characters...).ID, pickOne(random, c.Characters...).ID
					request.Action = pickOne(random, actionGenerator{random, c, actorID, otherID}.listFightActions()...)
				}
				var err error
				if c, err = applyAndCheck(c, request, random); err != nil {
					t.Fatalf("step %d, %#v: %v", step, request, err)
				}
			}
		})
	}
}
