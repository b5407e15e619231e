package spatial_test

import (
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// walled strews walls among a field's tanks, from slivers to some that are longer than an army. They take no care
// of the tanks, which no answer here depends on.
func walled(newField func(seed uint64, tanks int) *field) func(seed uint64, tanks int) *field {
	return func(seed uint64, tanks int) *field {
		f := newField(seed, tanks)
		radius, arena := f.rules.TankRadius, f.rules.Arena()
		offset := func(radii int64) int64 { return f.random.Int64N(2*radii*radius) - radii*radius }
		for range 1 + f.random.IntN(40) {
			corner := f.anyTank().Position.Vector()
			corner = corner.Plus(rules.Vector{X: offset(9), Y: offset(9)})
			size := rules.Vector{X: offset(2), Y: offset(1 << f.random.IntN(8))}
			if f.random.IntN(2) == 0 {
				size.X, size.Y = size.Y, size.X
			}
			wall := rules.NoBox.With(arena.Nearest(corner)).With(arena.Nearest(corner.Plus(size)))
			f.rules.Walls = append(f.rules.Walls, wall)
		}
		f.index = spatial.New(f.rules, &battle.State{Tanks: f.tanks})
		return f
	}
}

func (f *field) anyWall(from rules.Point, to rules.Vector, margin int32) bool {
	line := rules.NewLine(from, to)
	return slices.ContainsFunc(f.rules.Walls, func(wall rules.Box) bool { return line.Touches(wall.Grown(margin)) })
}

func (f *field) hidden(from, to rules.Point) bool {
	return f.anyWall(from, to.Vector(), rules.SightMargin)
}

func TestBothRadarsKnowOfWalls(t *testing.T) {
	t.Run("standing", func(t *testing.T) { compareRadars(t, 60, walled(newField)) })
	t.Run("moving", func(t *testing.T) { compareRadars(t, 60, walled(newMovingField)) })
}

func TestABulletHitsOnlyWhatIsBeforeTheWall(t *testing.T) {
	var stopped, hit int
	for seed := range uint64(60) {
		f := walled(newField)(seed, 60)
		for range 20 {
			from, at := f.anyTank(), f.anyTank()
			course := f.rules.Aim(from.Position, at.Position, 1)
			if course.Life > 700 || f.rules.InWall(from.Position) {
				continue
			}
			enemy := from.Army.Enemy()
			want, substep := f.firstTouch(&course, enemy)
			if want != spatial.NoSlot && f.anyWall(course.From, course.At(substep), 0) {
				want = spatial.NoSlot
				stopped++
			} else if want != spatial.NoSlot {
				hit++
			}
			strike := spatial.Untraced
			f.index.Shoot(&strike, &course, &rules.Kind{}, enemy, spatial.NoSlot)
			if strike.Victim != want {
				t.Fatalf("seed %d: %+v hits %d, want %d", seed, course, strike.Victim, want)
			}
		}
	}
	if min(stopped, hit) < 50 {
		t.Errorf("%d bullets were stopped and %d hit: too lopsided to prove much", stopped, hit)
	}
}

// firstTouch returns whom a bullet would hit if there were no walls, and in which substep.
func (f *field) firstTouch(course *rules.Course, enemy rules.Army) (spatial.Slot, int64) {
	enemies := f.army(enemy)
	for substep := int64(1); substep <= int64(course.Life)*f.rules.Substeps(); substep++ {
		for _, tank := range enemies {
			if f.rules.Touches(course.At(substep), tank.Position) {
				return f.index.Slot(tank.ID), substep
			}
		}
	}
	return spatial.NoSlot, 0
}
