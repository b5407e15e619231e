package config

import (
	"fmt"
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// farPastTheBound is how many times effects.WorkBound a battle may be able to ask for. The estimate is of the worst
// case, so a battle between the two may well play at a good speed.
const farPastTheBound = 25

var workRemedies = map[string]string{
	"kinds":     `the radar of the kind %s; give it more "radarSeconds", or a shorter "range" or "minRange"`,
	"abilities": `the ability %s; give it more "cooldownSeconds", or its effects a lower "maxResults" or "range"`,
	"buffs":     `the buff %s; have it run less often, or give its effects a lower "maxResults" or "range"`,
}

// checkWork warns of a battle whose abilities can pass the bound on a tick's work, and refuses one whose front ranks
// alone can pass it by far. A recorded battle has been played already, so it is never refused.
func (c *checker) checkWork(root *tree.Value, setup *battle.Setup) {
	steps, heaviest := effects.Work(setup, effects.AllTanks)
	if steps <= effects.WorkBound {
		return
	}
	atTheFront, _ := effects.Work(setup, effects.FrontRanks)
	at := root.Get(heaviest.Section).Entry(heaviest.Name).NameAt
	const million = 1_000_000
	cause := fmt.Sprintf(
		"at their worst, abilities and radars handle %s million tanks in a tick, where the bound is %d million",
		wording.Grouped(int64(steps/million)+1), effects.WorkBound/million)
	remedy := fmt.Sprintf(workRemedies[heaviest.Section], wording.Quote(heaviest.Name))
	if atTheFront > farPastTheBound*effects.WorkBound && !c.Recorded {
		c.Report(at, "%s, so this battle can't be played. The most is for %s", cause, remedy)
	} else {
		c.Warn(at, "%s, so this battle may be slow. The most is for %s", cause, remedy)
	}
}

// warnOfBreeding names the kinds that summon more of themselves, which only the limit on an army stops.
func (c *checker) warnOfBreeding(root *tree.Value, setup *battle.Setup) {
	if !setup.Rules.Uses.Summons {
		return
	}
	kinds := deployableKinds(root)
	for i, id := range kindIDs(root, kinds) {
		if slices.Contains(effects.Summoned(&setup.Rules, []rules.KindID{id}), id) {
			c.Warn(kinds[i].NameAt, `the kind %s summons more of itself; summons stop at the "armyLimit" of %s tanks`,
				wording.Quote(kinds[i].Name), wording.Grouped(setup.ArmyLimit()))
		}
	}
}
