// Package simulation plays whole expeditions through package rules, with policies that see only a rules.View.
package simulation

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"forestdeep/rules"
	"forestdeep/rules/forest"
)

// A Config determines a Report completely.
type Config struct {
	Size       forest.Size
	Mode       rules.Mode
	Policy     PolicyName
	Party      []rules.Sheet // a score of 0 is rolled on 3d6 for each expedition
	HouseRules []rules.HouseRule
	Count      int
	Seed       string // of the first forest; the others have Seed-2, Seed-3 and so on
}

const fightRulePrefix = "fights:"

// ListHouseRules returns the valid elements of Config.HouseRules: rules.HouseRules, and each rules.FightRule.
func ListHouseRules() []rules.HouseRule {
	houseRules := slices.Clone(rules.HouseRules)
	for _, rule := range rules.FightRules {
		houseRules = append(houseRules, rules.HouseRule(fightRulePrefix+rule))
	}
	return houseRules
}

// Run plays config.Count expeditions on all cores. It calls onProgress after each, never concurrently.
// It returns an error if a policy reaches a state in which it has no valid action.
func Run(ctx context.Context, config Config, data rules.Content, onProgress func()) (Report, error) {
	if !slices.Contains(PolicyNames, config.Policy) {
		return Report{}, fmt.Errorf("policy is %q, expected one of %q", config.Policy, PolicyNames)
	}
	var (
		lastNumber atomic.Int64
		mu         sync.Mutex
		sum        totals
	)
	workers, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			for ctx.Err() == nil {
				number := int(lastNumber.Add(1))
				if number > config.Count {
					return nil
				}
				seed := formatSeed(config.Seed, number)
				result, err := playExpedition(config, data, seed)
				if err != nil {
					return fmt.Errorf("expedition with seed %q: %w", seed, err)
				}
				mu.Lock()
				sum.add(result)
				onProgress()
				mu.Unlock()
			}
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return Report{}, err
	}
	return sum.buildReport(), nil
}

func formatSeed(seed string, number int) string {
	if number == 1 {
		return seed
	}
	return fmt.Sprintf("%s-%d", seed, number)
}
