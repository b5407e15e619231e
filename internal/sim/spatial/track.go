package spatial

import "metalrain/internal/sim/rules"

// MayLose reports whether a beat could cost a tank its target. If not, there is no need to ask Keeps.
// The line of fire matters only to a gun that will be loaded before the next beat.
func MayLose(kind *rules.Kind, gun rules.Reload, now rules.Tick) bool {
	return kind.Range > 0 || kind.MinRange > 0 || gun.Due < now.NextBeat()
}

// Keeps reports whether a tank keeps its living target after a beat. If not, the build must Release it.
func (p *Probe) Keeps(hunter, target Slot, kind *rules.Kind, s *rules.Status, gun rules.Reload, now rules.Tick) bool {
	if gun.Due >= now.NextBeat() {
		return p.index.rules.InRange(kind, s, p.index.Position(hunter).To(p.index.Position(target)))
	}
	return p.Reaches(hunter, target, kind, s)
}

// Reaches reports whether an enemy is in a tank's range, with no friend or wall in the line of fire.
// It is for battles in which tanks move.
func (p *Probe) Reaches(hunter, target Slot, kind *rules.Kind, s *rules.Status) bool {
	x := p.index
	from, to := x.Position(hunter), x.Position(target)
	way := from.To(to)
	switch {
	case !x.rules.InRange(kind, s, way):
		return false
	case kind.Indirect:
		return true
	case x.terrain != nil && x.terrain.Hides(from, to):
		return false
	case longerAxis(way) > gridRadii*x.rules.TankRadius:
		return x.Blocker(hunter, to) == NoSlot
	}
	window := alongLine(from, way, x.rules.TankRadius)
	box := boxAround(from.Vector(), to.Vector(), x.rules.TankRadius)
	p.catch.Clear()
	x.grids[x.armyOf(hunter.leaf())].Gather(&p.catch, box, &window)
	return !p.anyBlocks(from, way)
}
