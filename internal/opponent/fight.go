package opponent

import (
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

const (
	legTicks   = 4 * second // how far ahead an order in a fight reaches
	weaveTicks = 8 * second // from one turn of a weave to the next
)

// fight has each tank take on the nearest of some enemies. Tanks choose their own targets, so all tactics are driving.
func (t *turn) fight(tanks, enemies []battle.Tank) {
	for _, tank := range tanks {
		if t.Kinds[tank.Kind].Pace == 0 {
			continue
		}
		enemy, distance := nearest(tank.Position, enemies)
		if distance == 0 {
			continue // they part by themselves
		}
		ahead, aside := t.tactic(tank, enemy, distance)
		toward := tank.Position.To(enemy.Position)
		across := rules.Vector{X: -toward.Y, Y: toward.X}
		goal := tank.Position.Vector().Plus(toward.Scaled(ahead)).Plus(across.Scaled(aside))
		t.steer(tank, t.Arena().Nearest(goal))
	}
}

// tactic returns how far a tank should drive toward an enemy, and how far to the left of it.
func (t *turn) tactic(tank battle.Tank, enemy *battle.Tank, distance int64) (ahead, aside int64) {
	reach, threat, leg := t.reach(tank.Kind), t.reach(enemy.Kind), t.way(tank.Kind, legTicks)
	gap := distance - reach*9/10
	// Only a tank that is out of the way by the time a bullet arrives gains by weaving.
	weave := t.weaves && distance < t.longestThreat()+t.spacing() &&
		t.way(tank.Kind, rules.Tick(min(distance, reach)/t.Stride)) > t.TankRadius*3/4
	switch {
	case weave && distance > reach:
		return leg, t.side() * leg / 2
	case weave:
		return max(gap, -leg), t.side() * leg
	case distance > reach:
		return gap, 0
	case t.kites && reach > threat && distance < (reach+threat)/2:
		return -leg, 0
	case tank.Target == 0 && tank.Motion.Errand != rules.Ordered: // a friend is in the way
		return t.TankRadius, (2*t.roll(2, sideChoice, int64(tank.ID)) - 1) * t.spacing()
	}
	return 0, 0
}

// side is the way that all tanks weave just now, so that they don't run into each other.
func (t *turn) side() int64 { return int64(t.now/weaveTicks)%2*2 - 1 }

func (t *turn) longestThreat() int64 {
	var longest int64
	for _, enemy := range t.enemies {
		longest = max(longest, t.reach(enemy.Kind))
	}
	return longest
}

// Every command is saved in the replay, so steer and station give none that would change little.

// steer heads a tank for a goal, unless it will keep roughly that course until the next look.
func (t *turn) steer(tank battle.Tank, goal rules.Point) {
	driving := tank.Motion.Errand == rules.Ordered
	wanted, course := tank.Position.To(goal), tank.Position.To(tank.Motion.Goal)
	switch {
	case wanted == rules.Vector{}:
		if driving && tank.Target != 0 && course.Length() > t.spacing() {
			t.command(battle.Command{Verb: battle.Stop, Tank: tank.ID})
		}
	case driving && 3*max(course.Cross(wanted), wanted.Cross(course)) < 2*course.Dot(wanted) &&
		course.Length() > min(wanted.Length()/2, t.way(tank.Kind, t.glance)):
	default:
		t.command(battle.Command{Verb: battle.Move, Tank: tank.ID, At: goal})
	}
}

// station sends a tank to a post, unless it has been sent near there.
func (t *turn) station(tank battle.Tank, post rules.Point) {
	bound := tank.Position
	if tank.Motion.Errand != rules.Idle {
		bound = tank.Motion.Goal
	}
	slack := max(t.spacing(), tank.Position.To(post).Length()/3)
	if t.Kinds[tank.Kind].Pace > 0 && bound.To(post).Length() > slack {
		t.command(battle.Command{Verb: battle.Move, Tank: tank.ID, At: post})
	}
}
