package config

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const (
	inRangeTrigger = string(rules.EnemyInRange)
	noLimit        = math.MaxInt64
)

// warnOfReach names the kinds that enter a valid battle, but will never touch an enemy.
func (c *checker) warnOfReach(root *tree.Value, setup *battle.Setup) {
	r := &setup.Rules
	standoff := standoffs(setup)
	for _, entry := range deployableKinds(root) {
		id, _ := root.Get("kinds").Index(entry.Name)
		kind := &r.Kinds[id]
		reach, peaceful := reachOf(kind, r, root, entry)
		var why string
		switch {
		case kind.Unarmed && r.Has(rules.KindID(id), rules.Hit):
			c.Warn(entry.NameAt, `the kind %s has no gun, so its ability with the trigger "hit" is never set off`,
				wording.Quote(kind.Name))
		case kind.Unarmed && len(kind.Abilities) == 0:
			why = "it has no gun and no abilities"
		case peaceful:
		case reach < 2*r.TankRadius:
			why = fmt.Sprintf(`it reaches %s units, centre to centre, and tanks that touch are %s apart`,
				rules.InUnits(reach), rules.InUnits(2*r.TankRadius))
		case reach < standoff[id].distance:
			why = fmt.Sprintf(`it reaches %s units, the enemy is at least %s away, and neither moves; %s`,
				rules.InUnits(reach), rules.InUnits(standoff[id].distance), standoff[id].remedy)
		case kind.Unarmed && standoff[id].advances && reach < cmp.Or(kind.Range, noLimit):
			c.Warn(entry.NameAt,
				`the kind %s stops before it can reach an enemy: it halts when one is within its "range" of %s, `+
					`and its abilities reach %s units; set "range" to at most that`,
				wording.Quote(kind.Name), rangeInWords(kind), rules.InUnits(reach))
		}
		if why != "" {
			c.Warn(entry.NameAt, "the kind %s can never reach an enemy: %s", wording.Quote(kind.Name), why)
		}
	}
}

// warnOfSpeed names the speeds that were written in vain, since no step is longer than a radius.
func (c *checker) warnOfSpeed(root *tree.Value, r *rules.Rules) {
	if r.Advancing == [2]bool{} && r.Commander == nil {
		return
	}
	for _, entry := range deployableKinds(root) {
		id, _ := root.Get("kinds").Index(entry.Name)
		if speed := entry.Get("speed"); r.Kinds[id].Pace > r.TankRadius && speed.IsWritten() {
			c.Warn(speed.At, `the kind %s drives at %s, not %s: no tank is faster than %d times "tankRadius"`,
				wording.Quote(entry.Name), rules.InUnits(r.TankRadius*rules.BeatsPerSecond),
				speed, rules.BeatsPerSecond)
		}
	}
}

func rangeInWords(kind *rules.Kind) string {
	if kind.Range == 0 {
		return "0, which is no limit"
	}
	return rules.InUnits(kind.Range)
}

// reachOf returns how far off a kind can touch an enemy. A peaceful kind, such as a medic with no gun, isn't meant to.
func reachOf(kind *rules.Kind, r *rules.Rules, root, entry *tree.Value) (reach int64, peaceful bool) {
	var byGun, byTrigger, byEffect int64
	if !kind.Unarmed {
		byGun = cmp.Or(kind.Range, noLimit)
	}
	if !kind.Unarmed && r.Uses.RangeScales && kind.Range > 0 {
		byGun *= rules.MaxScale / rules.Unscaled // any tank may be handed the buff
	}
	for _, id := range kind.Abilities {
		switch ability := &r.Abilities[id]; ability.Trigger {
		case rules.EnemyInRange:
			byTrigger = max(byTrigger, cmp.Or(ability.Range, kind.Range, noLimit))
		case rules.Start, rules.Death, rules.Damaged:
			byTrigger = noLimit
		}
	}
	used := reachable(root, "kinds", entry)
	if slices.ContainsFunc(pointers(root.Get("kinds").All()), func(other *tree.Value) bool { return used[other] }) {
		return noLimit, true // those that it summons fight for it
	}
	for id, effect := range pointers(root.Get("effects").All()) {
		if used[effect] && r.Effects[id].Mask.Enemies {
			byEffect = max(byEffect, r.Effects[id].Range)
		}
	}
	return max(byGun, min(byTrigger, byEffect)), kind.Unarmed && byEffect == 0
}

// standoff is how far a kind stays from the enemy, at the least. It is 0 if either may move.
type standoff struct {
	distance int64
	remedy   string
	advances bool
}

// standoffs returns the standoff of each kind, by its id. Where a kind stands in several fields, the nearest counts.
func standoffs(setup *battle.Setup) []standoff {
	r := &setup.Rules
	all := make([]standoff, len(r.Kinds))
	seen := make([]bool, len(r.Kinds))
	for _, side := range rules.Armies {
		enemyMoves := r.HasKnockback || r.Uses.Summons || moves(setup, side.Enemy())
		enemy := groundOf(setup.Armies[side.Enemy()].Fields)
		for _, field := range setup.Armies[side].Fields {
			found := standoff{
				distance: distanceTo(field.Bounds(), enemy),
				remedy:   fmt.Sprintf(`give %s "stance": "advance"`, side),
			}
			if r.Advancing[side] {
				found.remedy = `give it a "speed"`
			}
			for _, share := range field.Mix {
				own := found
				own.advances = r.Advancing[side] && r.Kinds[share.Kind].Pace > 0
				if own.advances || enemyMoves {
					own.distance = 0
				}
				if share.Weight > 0 && (!seen[share.Kind] || own.advances || own.distance < all[share.Kind].distance) {
					all[share.Kind] = own
					seen[share.Kind] = true
				}
			}
		}
	}
	return all
}

// moves reports whether any of an army's tanks will drive.
func moves(setup *battle.Setup, side rules.Army) bool {
	drives := func(share battle.Share) bool { return share.Weight > 0 && setup.Rules.Kinds[share.Kind].Pace > 0 }
	hasDrivers := func(f battle.Field) bool { return slices.ContainsFunc(f.Mix, drives) }
	return setup.Rules.Advancing[side] && slices.ContainsFunc(setup.Armies[side].Fields, hasDrivers)
}

// groundOf returns boxes that cover the fields. Very many fields share boxes, which only makes them seem nearer.
func groundOf(fields []battle.Field) []rules.Box {
	const mostBoxes = 256
	boxes := slices.Repeat([]rules.Box{rules.NoBox}, min(len(fields), mostBoxes))
	for i := range fields {
		box := &boxes[i*len(boxes)/len(fields)]
		*box = box.Union(fields[i].Bounds())
	}
	return boxes
}

func distanceTo(from rules.Box, boxes []rules.Box) int64 {
	var least int64 = noLimit
	for _, box := range boxes {
		there := box.Nearest(from.Min.Vector())
		least = min(least, from.Nearest(there.Vector()).To(there).Square())
	}
	return rules.Isqrt(least)
}
