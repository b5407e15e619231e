package effects

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/spatial"
)

// Record takes a tick's sorted intents, and enters those that change no tank in the ledger.
// It returns the others, for the build to Apply.
func Record(intents []Intent, ledger *battle.Ledger, score *battle.Score, index *spatial.Index) []Intent {
	waiting := len(ledger.Summons)
	for ; len(intents) > 0 && intents[len(intents)-1].verb >= wounding; intents = intents[:len(intents)-1] {
		i := &intents[len(intents)-1]
		if i.verb == wounding {
			ledger.Wounds = append(ledger.Wounds, battle.Wound{Victim: index.ID(i.Target), Attacker: i.Caster})
			continue
		}
		summons := battle.Summons{Caster: i.Caster, Army: i.army, Effect: i.effect, Count: i.amount, At: i.point}
		ledger.Summons = append(ledger.Summons, summons)
		score.Calls[i.army]++
	}
	slices.SortFunc(ledger.Wounds, compareWounds)
	slices.SortFunc(ledger.Summons[waiting:], compareSummons)
	return intents
}

func compareWounds(a, b battle.Wound) int {
	return cmp.Or(cmp.Compare(a.Victim, b.Victim), cmp.Compare(a.Attacker, b.Attacker))
}

// compareSummons looks at every field, so that the order in which the casts ran can't show.
func compareSummons(a, b battle.Summons) int {
	return cmp.Or(
		cmp.Compare(a.Caster, b.Caster), cmp.Compare(a.Effect, b.Effect), cmp.Compare(a.Army, b.Army),
		cmp.Compare(a.Count, b.Count), cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y),
	)
}
