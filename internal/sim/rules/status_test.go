package rules_test

import (
	"testing"

	"metalrain/internal/sim/rules"
)

func TestRenewingAShieldStartsItsTimeAfreshButASlowKeepsItsRhythm(t *testing.T) {
	plain := rules.Buff{
		Ticks: 1, IntervalTicks: 180, MaxStacks: 1,
		DamageScale: rules.Unscaled, DamageTakenScale: rules.Unscaled, RangeScale: rules.Unscaled,
	}
	shield, slow := plain, plain
	shield.DamageTakenScale, slow.SpeedScale = 500, 500
	r := rules.Rules{Buffs: []rules.Buff{shield, slow}}
	var status rules.Status
	for _, now := range []rules.Tick{0, 120} {
		r.ApplyBuff(&status, rules.Stack{Buff: 0}, 1, now)
		r.ApplyBuff(&status, rules.Stack{Buff: 1}, 1, now)
	}
	if got := [2]rules.Tick{status.Stacks[0].Due, status.Stacks[1].Due}; got != [2]rules.Tick{300, 180} {
		t.Errorf("they end in ticks %v", got)
	}
}
