package hud

import (
	"fmt"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/wording"
	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// reloadTicks returns the time between a tank's shots, with its buffs.
// It asks the rules by firing a spare gun, so that their arithmetic is not written again here.
func reloadTicks(r *rules.Rules, kind *rules.Kind, status *rules.Status) (ticks rules.Tick, fires bool) {
	var spare rules.Reload
	fires = r.Fire(&spare, 0, kind, status)
	return spare.Countdown(0), fires
}

// cooldowns has a row for the radar, the gun and each ability.
func cooldowns(tank *battle.Tank, r *rules.Rules, now rules.Tick) []fact {
	kind := &r.Kinds[tank.Kind]
	facts := []fact{{name: "COOLDOWNS"}, countdown("Radar", tank.Radar, kind.RadarTicks)}
	if reload, fires := reloadTicks(r, kind, tank.Status); fires {
		facts = append(facts, countdown("Gun", tank.Reload, reload))
	} else if !kind.Unarmed {
		facts = append(facts, fact{name: "Gun", value: "silenced"})
	}
	for i, id := range kind.Abilities {
		a := &r.Abilities[id]
		row := fact{name: words.Name(a.Name), value: wording.Event(a)}
		switch {
		case tank.Status == nil, a.Trigger == rules.Death:
		case tank.Status.Ready[i] == rules.Never:
			row.value = "used"
		case a.Trigger == rules.EnemyInRange, a.Limited():
			row = countdown(row.name, tank.Status.Ready[i]-now, a.CooldownTicks)
		}
		row.note = words.Capital(wording.Ability(r, kind, a))
		facts = append(facts, row)
	}
	return facts
}

func countdown(name string, left, whole rules.Tick) fact {
	if left <= 0 {
		return fact{name: name, value: "ready"}
	}
	return fact{
		name:   name,
		value:  fmt.Sprintf("%.2f s", float64(left)/rules.TicksPerSecond),
		share:  float64(left) / float64(max(whole, 1)),
		colour: kit.Amber,
	}
}

// buffs has a row for each buff, with its stacks and the time until the last of them ends.
func buffs(status *rules.Status, r *rules.Rules, now rules.Tick) []fact {
	if status == nil || len(status.Stacks) == 0 {
		return nil
	}
	stacks := make([]int, len(r.Buffs))
	left := make([]float64, len(r.Buffs)) // in ticks
	for _, stack := range status.Stacks {
		ticks := float64(stack.Due-now) + float64(stack.Left-1)*float64(r.Buffs[stack.Buff].IntervalTicks)
		stacks[stack.Buff]++
		left[stack.Buff] = max(left[stack.Buff], ticks)
	}
	facts := []fact{{name: "BUFFS"}}
	for id, buff := range r.Buffs {
		if stacks[id] == 0 {
			continue
		}
		value := fmt.Sprintf("%.2f s", left[id]/rules.TicksPerSecond)
		if buff.MaxStacks > 1 {
			value = fmt.Sprintf("×%d · %s", stacks[id], value)
		}
		share := left[id] / float64(buff.Ticks) / float64(buff.IntervalTicks)
		facts = append(facts, fact{name: words.Name(buff.Name), value: value, share: share, colour: kit.Violet})
	}
	return facts
}
