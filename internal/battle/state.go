package battle

import (
	"cmp"
	"slices"

	"metalrain/internal/rules"
)

// State is a battle between two ticks: all that decides its future, and no cache.
type State struct {
	Score   Score
	Tanks   []Tank // in ascending order of ID
	Bullets []Bullet
}

// Tank is a living tank.
type Tank struct {
	ID            rules.ID
	Army          rules.Army
	Kind          rules.KindID
	Position      rules.Point
	Health        int32
	Target        rules.ID
	Radar, Reload rules.Tick // ticks left
}

// Bullet is a bullet in flight.
type Bullet struct {
	Shooter  rules.ID
	Army     rules.Army
	Kind     rules.KindID // the shooter's, which gives the damage
	Position rules.Vector // with 16 more bits
	Velocity rules.Vector // per substep, with 16 more bits
	Life     rules.Tick
	Age      rules.Tick // ticks flown; only the window uses it
}

// Capture copies a build's battle. Equal battles give equal States, whichever build played them.
func Capture(build Build) *State {
	score := build.Score()
	state := &State{
		Score:   score,
		Tanks:   slices.AppendSeq(make([]Tank, 0, score.Tanks[rules.Red]+score.Tanks[rules.Green]), build.Tanks()),
		Bullets: slices.AppendSeq(make([]Bullet, 0, score.Bullets), build.Bullets()),
	}
	slices.SortFunc(state.Tanks, func(a, b Tank) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(state.Bullets, compareBullets)
	return state
}

func compareBullets(a, b Bullet) int {
	if a.Shooter != b.Shooter {
		return cmp.Compare(a.Shooter, b.Shooter)
	}
	return cmp.Or(
		cmp.Compare(a.Life, b.Life),
		cmp.Compare(a.Position.X, b.Position.X), cmp.Compare(a.Position.Y, b.Position.Y),
		cmp.Compare(a.Velocity.X, b.Velocity.X), cmp.Compare(a.Velocity.Y, b.Velocity.Y),
	)
}
