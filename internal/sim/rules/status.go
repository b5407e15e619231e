package rules

import "slices"

// Status is a tank's cooldowns and buffs. Tanks have one only in a battle with abilities; a nil Status has no buffs.
type Status struct {
	Ready  []Tick  // for each of its kind's abilities, the first tick in which it can be used
	Stacks []Stack // in the order in which they were first applied
}

// Stack is one application of a buff, with its own count.
type Stack struct {
	Buff  BuffID
	Army  Army   // of the tank that applied it, which says who its enemies are
	Kind  KindID // of that tank, which gives the default damage
	Fresh bool   // OnApply is yet to run
	Left  int32  // times that OnTick is yet to run
	Due   Tick   // when it next does
}

// Clone returns a copy that shares no memory.
func (s *Status) Clone() Status {
	return Status{append([]Tick(nil), s.Ready...), append([]Stack(nil), s.Stacks...)}
}

// ApplyBuff applies a buff so many times in tick now. At MaxStacks, the stack with the least left starts its count
// afresh. It keeps its rhythm, or a buff that is applied often enough would never tick.
func (r *Rules) ApplyBuff(s *Status, from Stack, times int, now Tick) {
	buff := &r.Buffs[from.Buff]
	from.Fresh = true
	from.Left = buff.Ticks
	from.Due = now + buff.IntervalTicks
	for range times {
		count, lowest := s.stacksOf(from.Buff)
		if count < buff.MaxStacks {
			s.Stacks = append(s.Stacks, from)
			continue
		}
		renewed := from
		if !buff.isPlainTimer() {
			renewed.Due = lowest.Due
		}
		if *lowest == renewed {
			return // this changes nothing, and nor would any further time
		}
		*lowest = renewed
	}
}

// isPlainTimer reports whether a buff has no rhythm to keep, so that renewing it starts its time afresh. A shield would
// otherwise lapse, however often it was renewed. Buffs without one of these scales are left out, since stored battles
// rest on their keeping it.
func (b *Buff) isPlainTimer() bool {
	scales := b.DamageScale != Unscaled || b.DamageTakenScale != Unscaled || b.RangeScale != Unscaled
	return scales && b.Ticks == 1 && len(b.OnTick) == 0
}

func (s *Status) stacksOf(buff BuffID) (count int, lowest *Stack) {
	for i := range s.Stacks {
		if stack := &s.Stacks[i]; stack.Buff == buff {
			count++
			if lowest == nil || stack.Left < lowest.Left {
				lowest = stack
			}
		}
	}
	return count, lowest
}

// RemoveBuffs ends the buffs that have one of these tags, without their OnExpire.
func (r *Rules) RemoveBuffs(s *Status, tags []string) {
	listed := func(tag string) bool { return slices.Contains(tags, tag) }
	s.Stacks = slices.DeleteFunc(s.Stacks, func(stack Stack) bool {
		return slices.ContainsFunc(r.Buffs[stack.Buff].Tags, listed)
	})
}

// Aura returns how a tank's buffs look.
func (r *Rules) Aura(s *Status) Aura {
	var aura Aura
	for _, stack := range s.Stacks {
		aura |= r.Buffs[stack.Buff].Aura
	}
	return aura
}
