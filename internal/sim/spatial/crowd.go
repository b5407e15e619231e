package spatial

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// All tanks plan their steps from one picture of where everybody stands, so their order can't matter. That picture is
// the grids, and a rules.Body for each tank. A build must Muster a tank whenever its Body changes, but not while
// others Drive.
//
// Most tanks of a large battle stand and fire. One with nothing in its Motion and nobody overlapping it has nothing
// to plan, so a build lets it rest. The build must end that rest when its Motion changes, or when Drive says that
// another tank is about to run into it.

// Muster puts a tank into the picture. Different tanks may call it at once.
func (x *Index) Muster(body rules.Body) { x.bodies[body.ID] = body }

// Plan is what came of a tank's driving, beside the step in its Motion.
type Plan struct {
	UnderWay bool       // it is making way on an errand
	Changes  bool       // it must take a Step on the beat, since it moves or its Body has changed
	MayRest  bool       // driving would do nothing until its rest is ended
	Jostled  []rules.ID // the tanks that its step will overlap; the next Drive reuses the slice
}

// Drive plans a tank's step. A tank that is firm doesn't make way for traffic.
func (p *Probe) Drive(id rules.ID, kind *rules.Kind, at rules.Point, m *rules.Motion, pace int64, firm bool) Plan {
	x := p.index
	self := rules.NewBody(id, kind, at, m)
	around := p.takeNeighbours(id, at)
	near := p.inSight(&self, around)
	if firm {
		near = rules.StandFirm(near)
	}
	if x.terrain != nil {
		p.berths = x.terrain.AppendBerths(p.berths[:0], at)
	}
	to, underWay := x.rules.Drive(&self, m, pace, near, p.berths)
	idle := *m == rules.Motion{}

	p.jostled = p.jostled[:0]
	// A tank that stays where it is can overlap only tanks that are restless already.
	if to != at || idle {
		for _, neighbour := range around {
			if other := &x.bodies[neighbour]; x.rules.Overlap(to, other.At) && other.ID != destroyed {
				p.jostled = append(p.jostled, neighbour)
			}
		}
	}
	return Plan{
		UnderWay: underWay,
		Changes:  to != at || x.bodies[id] != rules.NewBody(id, kind, to, m),
		MayRest:  idle && len(p.jostled) == 0,
		Jostled:  p.jostled,
	}
}

// destroyed is the ID in the Body of a tank that has been removed.
const destroyed = 0

// inSight returns the bodies of those tanks that are a tank's neighbours.
func (p *Probe) inSight(self *rules.Body, around []rules.ID) []rules.Body {
	x := p.index
	sight := x.rules.Sight()
	near := p.near[:0]
	for _, id := range around {
		if other := &x.bodies[id]; self.At.To(other.At).Square() < sight*sight && other.ID != destroyed {
			near = append(near, *other)
		}
	}
	p.near = near
	return near
}

func (x *Index) muster(tanks []battle.Tank) {
	for i := range tanks {
		if tank := &tanks[i]; tank.Motion != nil {
			x.Muster(rules.NewBody(tank.ID, &x.rules.Kinds[tank.Kind], tank.Position, tank.Motion))
		}
	}
}
