package spatial_test

import (
	"cmp"
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// plainDrive is a tank's step as docs/rules.md words it, and the tanks that it comes to overlap.
func (f *field) plainDrive(bodies []rules.Body, self *rules.Body, m *rules.Motion) (jostled []rules.ID) {
	others := slices.DeleteFunc(slices.Clone(bodies), func(b rules.Body) bool { return b.ID == self.ID })
	near := slices.DeleteFunc(slices.Clone(others), func(b rules.Body) bool {
		return self.At.To(b.At).Square() >= f.rules.Sight()*f.rules.Sight()
	})
	to, _ := f.rules.Drive(self, m, f.rules.TankRadius, near, nil)
	for _, other := range others {
		if f.rules.Overlap(to, other.At) {
			jostled = append(jostled, other.ID)
		}
	}
	return jostled
}

// musterHalfClosing sends every other tank toward another. Some have their neighbours listed before a tenth are
// destroyed.
func (f *field) musterHalfClosing(probe *spatial.Probe) (bodies []rules.Body, motions []rules.Motion) {
	for _, tank := range f.tanks[:len(f.tanks)/4] {
		probe.ListNeighbours(tank.ID, tank.Position)
	}
	for range len(f.tanks) / 10 {
		f.destroyOne()
	}
	motions = make([]rules.Motion, len(f.tanks))
	for i, tank := range f.tanks {
		if i%2 == 0 {
			motions[i].CloseIn(f.anyTank().Position)
		}
		bodies = append(bodies, rules.NewBody(tank.ID, &rules.Kind{Mass: 1}, tank.Position, &motions[i]))
		f.index.Muster(bodies[i])
	}
	return bodies, motions
}

func TestDrivingSeesEveryNeighbourAndRestsOnlyWithNothingToDo(t *testing.T) {
	var rested, jostling int
	for seed := range uint64(120) {
		f := newMovingField(seed, 300)
		probe := f.index.NewProbe()
		bodies, motions := f.musterHalfClosing(probe)
		for i := range min(len(bodies), 100) {
			got, want := motions[i], motions[i]
			plan := probe.Drive(bodies[i].ID, &rules.Kind{Mass: 1}, bodies[i].At, &got, f.rules.TankRadius, false)
			jostled := f.plainDrive(bodies, &bodies[i], &want)
			if want != (rules.Motion{}) && want.Velocity == (rules.Point{}) {
				jostled = nil // it overlapped those before
			}
			if got != want || !slices.Equal(slices.Sorted(slices.Values(plan.Jostled)), jostled) {
				t.Fatalf("seed %d, tank %d: got %+v and %+v, want %+v and %v", seed, i, got, plan, want, jostled)
			}
			if idle := len(jostled) == 0 && want == (rules.Motion{}); plan.MayRest != idle {
				t.Fatalf("seed %d, tank %d: %+v, with %+v", seed, i, plan, want)
			}
			jostling += min(len(jostled), 1)
			if plan.MayRest {
				rested++
			}
		}
	}
	if min(rested, jostling) < 500 {
		t.Errorf("%d tanks rested and %d jostled: too lopsided to prove much", rested, jostling)
	}
}

func TestATankClosesInOnTheNearestEnemy(t *testing.T) {
	for seed := range uint64(120) {
		f := newMovingField(seed, 300)
		scanner := f.index.NewScanner()
		var m rules.Motion // each tank starts from the last one's goal, which is as good a guess as any
		for range min(30, len(f.tanks)-1) {
			tank := f.destroyOne()
			enemies := f.army(tank.Army.Enemy())
			if len(enemies) == 0 {
				continue
			}
			want := slices.MinFunc(enemies, func(a, b battle.Tank) int {
				return cmp.Compare(tank.Position.To(a.Position).Square(), tank.Position.To(b.Position).Square())
			})
			if scanner.CloseIn(&m, tank.Army, tank.Position); m.Goal != want.Position {
				t.Fatalf("seed %d: tank %d heads for %v, not for %v", seed, tank.ID, m.Goal, want.Position)
			}
		}
	}
}
