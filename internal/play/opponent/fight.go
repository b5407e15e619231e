package opponent

import (
	"cmp"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// orderTicks is how long a tank would take to carry out an order in a fight. Most are replaced sooner.
const orderTicks = 4 * second

// fight has each tank take on the nearest of some enemies: by driving, if it has a tactic, and otherwise by attacking.
func (t *turn) fight(tanks, enemies []*battle.Tank) {
	for _, tank := range tanks {
		if t.Kinds[tank.Kind].Pace == 0 {
			continue
		}
		enemy := nearest(tank.Position, enemies)
		if goal, drives := t.manoeuvre(tank, enemy); drives {
			t.steer(tank, goal)
		} else {
			t.attack(tank, victim(tank, enemy, enemies))
		}
	}
}

// victim returns the enemy that a tank has as its target already, or else the nearest.
func victim(tank, closest *battle.Tank, enemies []*battle.Tank) *battle.Tank {
	for _, enemy := range enemies {
		if enemy.ID == tank.Target {
			return enemy
		}
	}
	return closest
}

// manoeuvre returns where a tank should drive as it fires, if it gains by that and no wall is in the way.
func (t *turn) manoeuvre(tank, enemy *battle.Tank) (goal rules.Point, drives bool) {
	kind := &t.Kinds[tank.Kind]
	tooNear := distance(tank.Position, enemy.Position) < kind.MinRange
	if !tooNear && (!t.kites || kind.Unarmed || t.walls.Hides(tank.Position, enemy.Position)) {
		return goal, false
	}
	ahead, aside := t.tactic(tank, enemy)
	if ahead == 0 && aside == 0 {
		return goal, false
	}
	whole := offset(tank.Position, tank.Position.To(enemy.Position), ahead, aside).Minus(tank.Position.Vector())
	for _, step := range []rules.Vector{whole, whole.Within(t.driveDistance(tank.Kind, 2*t.lookTicks))} {
		goal = t.Arena().Nearest(tank.Position.Vector().Plus(step))
		if t.walls.Clear(tank.Position, goal) {
			return goal, true
		}
	}
	return goal, false
}

// tactic returns how far a tank should drive toward an enemy, and how far to the left of it.
// Negative lengths are away from the enemy, and to the right.
func (t *turn) tactic(tank, enemy *battle.Tank) (ahead, aside int64) {
	apart := distance(tank.Position, enemy.Position)
	ownRange, enemyRange := t.rangeOf(tank.Kind), t.rangeOf(enemy.Kind)
	fullDrive := t.driveDistance(tank.Kind, orderTicks)

	wantedDistance := ownRange * 9 / 10
	runsIn := 5*ownRange < 4*enemyRange
	if runsIn {
		wantedDistance = (t.Kinds[tank.Kind].MinRange + ownRange) / 2 // too near to be dodged or backed away from
	}
	gap := apart - wantedDistance
	stillRunningIn := runsIn && gap > t.spacing()

	if (t.weaves || stillRunningIn) && t.gainsByWeaving(tank, enemy, apart) {
		aside = t.weavingSide(tank, enemy) * fullDrive
	}
	weaving := aside != 0
	switch {
	case apart < t.Kinds[tank.Kind].MinRange:
		return -fullDrive, 0
	case weaving && stillRunningIn:
		return fullDrive, aside / 3
	case weaving && apart > ownRange:
		return fullDrive, aside / 2
	case weaving:
		return max(gap, -fullDrive), aside
	case stillRunningIn:
		return gap, 0
	case 4*ownRange > 5*enemyRange && apart < (ownRange+enemyRange)/2:
		return -fullDrive, 0
	}
	return 0, 0
}

// gainsByWeaving reports whether a tank is under fire, and fast enough to be gone by the time a bullet arrives.
// Two tanks that both weave hardly ever hit each other, so weaving stops when it must have a decision soon.
func (t *turn) gainsByWeaving(tank, enemy *battle.Tank, apart int64) bool {
	underFire := !t.Kinds[enemy.Kind].Unarmed && apart < t.rangeOf(enemy.Kind)+3*t.spacing()
	if !underFire || t.now >= t.LimitTicks/4*3 {
		return false
	}
	flightTicks := rules.Tick(min(apart, t.rangeOf(tank.Kind)) / cmp.Or(t.Kinds[enemy.Kind].Stride, t.Stride))
	return t.driveDistance(tank.Kind, flightTicks) > t.TankRadius*3/4
}

// weavingSide returns 1 if a tank should weave to the left of an enemy, and -1 if to the right. A tank that turns
// round meets the bullets that it has just dodged, so it keeps its direction until it comes to a wall or would lose
// sight of the enemy.
func (t *turn) weavingSide(tank, enemy *battle.Tank) int64 {
	toward := tank.Position.To(enemy.Position)
	side := int64(cmp.Compare(toward.Cross(tank.Motion.Velocity.Vector()), 0))
	if side == 0 {
		side = t.rollSide(int64(t.now / orderTicks)) // the same for all that set off together
	}
	ahead := offset(tank.Position, toward, 0, side*t.driveDistance(tank.Kind, 2*t.lookTicks))
	next := t.Arena().Nearest(ahead)
	if next.Vector() != ahead || !t.walls.Clear(tank.Position, next) || t.walls.Hides(next, enemy.Position) {
		return -side
	}
	return side
}
