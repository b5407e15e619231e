package session

import (
	"metalrain/game/internal/view/pick"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Inspection is a tank that the player has clicked, as it now stands.
type Inspection struct {
	Tank    battle.Tank  // one that has fallen is as it was last seen, with no health
	Target  *battle.Tank // nil if it has none
	Expires rules.Tick   // when a summoned tank's time is up; 0 is never
}

// Inspect chooses the tank nearest to a point, or none if none is within reach.
func Inspect(at rules.Point, reach int64) Action {
	return func(s *Session) {
		if s.status.Fault != nil { // a replay may fail before it has a match
			return
		}
		s.assign(Inspecting, inspectJob{at: at, reach: reach})
	}
}

// inspectJob finds the tank that was clicked. It asks the match, and not the session's view, since from afar that lists
// only a part of what is on the screen.
type inspectJob struct {
	at    rules.Point
	reach int64
}

func (j inspectJob) run(r *runner) result {
	setup := r.match.Setup()
	arena := setup.Rules.Arena()
	margin := j.reach + 10*setup.Rules.TankRadius // a moving tank is seen behind where it stands
	x, y := int64(j.at.X), int64(j.at.Y)
	r.view.Reset(rules.Box{
		Min: arena.Nearest(rules.Vector{X: x - margin, Y: y - margin}),
		Max: arena.Nearest(rules.Vector{X: x + margin, Y: y + margin}),
	})
	r.match.Fill(&r.view)

	r.inspected = 0
	if tank := pick.At(&r.view, j.at, j.reach); tank != nil {
		r.inspected = tank.ID
	}
	return inspectResult{inspected: r.inspect(nil)}
}

// CloseInspector stops following the tank.
func CloseInspector(s *Session) { s.assign(Inspecting, closeInspectorJob{}) }

// closeInspectorJob is quick, but has to be a job because it changes the runner.
type closeInspectorJob struct{}

func (closeInspectorJob) run(r *runner) result {
	r.inspected = 0
	return inspectResult{}
}

type inspectResult struct {
	inspected *Inspection // nil closes the inspector
}

func (res inspectResult) apply(s *Session) { s.status.Inspected = res.inspected }

// inspect returns the chosen tank anew, given how it was last seen. An Inspection is never changed once made.
func (r *runner) inspect(last *Inspection) *Inspection {
	if r.inspected == 0 {
		return nil
	}
	if tank := r.copyOf(r.inspected); tank != nil {
		return &Inspection{Tank: *tank, Target: r.copyOf(tank.Target), Expires: r.leases.due[tank.ID]}
	}
	if last == nil {
		return nil
	}
	fallen := &Inspection{Tank: last.Tank}
	fallen.Tank.Health = 0
	fallen.Tank.Status = nil
	return fallen
}

// counterpart returns the tank with the same place in the same army of another battle, or 0.
// Green's ids follow red's, so they shift with red's size.
func counterpart(id rules.ID, from, to *battle.Setup) rules.ID {
	if id == 0 || from.Rules.Commander != nil || to.Rules.Commander != nil {
		return 0
	}
	place := int(id) // counted from the start of the army in hand
	earlier := 0     // how many tanks the armies before it have in the other battle
	for _, army := range rules.Armies {
		oldSize, newSize := from.Armies[army].Tanks(), to.Armies[army].Tanks()
		if place <= min(oldSize, newSize) {
			return rules.ID(earlier + place)
		}
		if place <= oldSize {
			break // the tank was in this army, which has shrunk
		}
		place -= oldSize
		earlier += newSize
	}
	return 0
}

// copyOf returns a living tank, at the place where it is drawn, in memory of its own. Otherwise it returns nil.
func (r *runner) copyOf(id rules.ID) *battle.Tank {
	tank, alive := r.match.Tank(id)
	if !alive {
		return nil
	}
	if tank.Motion != nil {
		tank.Position = tank.Motion.Between(tank.Position, r.match.Score().Tick)
		tank.Motion = nil
	}
	if tank.Status != nil {
		tank.Status = new(tank.Status.Clone())
	}
	return &tank
}
