// Package battle is the seam between a config, the builds that play it and the window that shows it.
//
// A Setup is all that decides a battle. Deploy turns it into a State: the battle between two ticks, as plain data.
// A Build is made from a State, steps it, and gives one back through Capture. Deployment, comparing builds and
// switching between them in mid-battle all go through that one seam. Open state.go first, then build.go.
package battle

import "metalrain/internal/sim/rules"

// Setup is a checked config: everything that decides a battle.
type Setup struct {
	Rules  rules.Rules
	Armies [2]ArmySetup
}

// ArmySetup says how one army starts. A commander's starts with no fields.
type ArmySetup struct {
	Fields []Field
}

// Field is a block of tanks that fills column after column.
type Field struct {
	Tanks, Rows  int
	Origin, Step rules.Vector
	Mix          []Share // in ascending order of Kind
}

// Share is a kind's weight in a field.
type Share struct {
	Kind   rules.KindID
	Weight int64
}

// Place returns where tank k of the field stands.
func (f *Field) Place(k int) rules.Point {
	return rules.Point{
		X: int32(f.Origin.X + int64(k/f.Rows)*f.Step.X),
		Y: int32(f.Origin.Y + int64(k%f.Rows)*f.Step.Y),
	}
}

// Bounds returns the box around the field's tank centres.
func (f *Field) Bounds() rules.Box {
	endOfFirstColumn := min(f.Rows, f.Tanks) - 1
	return rules.NoBox.With(f.Place(0)).With(f.Place(endOfFirstColumn)).With(f.Place(f.Tanks - 1))
}

// Tanks returns how many tanks the army starts with.
func (a *ArmySetup) Tanks() int {
	tanks := 0
	for _, field := range a.Fields {
		tanks += field.Tanks
	}
	return tanks
}

// Tanks returns how many tanks the battle starts with.
func (s *Setup) Tanks() int { return s.Armies[rules.Red].Tanks() + s.Armies[rules.Green].Tanks() }

// TanksByKind returns how many tanks of each kind the battle starts with.
func (s *Setup) TanksByKind() []int64 {
	tanks := make([]int64, len(s.Rules.Kinds))
	for _, army := range s.Armies {
		for _, field := range army.Fields {
			for i, count := range field.apportion() {
				tanks[field.Mix[i].Kind] += count
			}
		}
	}
	return tanks
}

// Bounds returns the box around the tank centres of both armies, or the commanders' arena.
func (s *Setup) Bounds() rules.Box {
	if s.Rules.Commander != nil {
		return s.Rules.Arena()
	}
	bounds := rules.NoBox
	for _, army := range s.Armies {
		for _, field := range army.Fields {
			bounds = bounds.Union(field.Bounds())
		}
	}
	return bounds
}
