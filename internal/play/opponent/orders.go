package opponent

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Every command is saved in the replay, so the functions in this file give none that would change little.

// ordersPerTick spreads a large army's orders over several ticks. Each makes a tank look for its way.
const ordersPerTick = 64

func (t *turn) order(tank *battle.Tank, c battle.Command) {
	c.Tank = tank.ID
	t.outbox = append(t.outbox, c)
}

func (o *Opponent) giveOrders(field Field) {
	count := min(len(o.outbox), ordersPerTick)
	for _, c := range o.outbox[:count] {
		o.command(field, c) // it is refused if a tank has been destroyed meanwhile, which does no harm
	}
	o.outbox = o.outbox[count:]
}

// command gives a command at once, and reports whether it was carried out. One that is refused changes nothing.
func (o *Opponent) command(field Field, c battle.Command) bool {
	c.Tick = field.Score().Tick
	c.Army = o.army
	return field.Command(c) == nil
}

// current returns the order that a tank is carrying out, if it is one for this task.
func current(tank *battle.Tank, task rules.Task) (rules.Order, bool) {
	if !tank.Orders.Busy() || tank.Orders.Queue[0].Task != task {
		return rules.Order{}, false
	}
	return tank.Orders.Queue[0], true
}

// attack has a tank fire at an enemy, and drive round whatever is in the way.
func (t *turn) attack(tank, enemy *battle.Tank) {
	if order, pursuing := current(tank, rules.Pursue); !pursuing || order.Quarry != enemy.ID {
		t.order(tank, battle.Command{Verb: battle.Attack, Target: enemy.ID})
	}
}

// steer heads a tank for a goal, unless it will keep roughly that course until the next look.
func (t *turn) steer(tank *battle.Tank, goal rules.Point) {
	order, driving := current(tank, rules.Travel)
	wanted, course := tank.Position.To(goal), tank.Position.To(order.To)
	longEnough := course.Length() > min(wanted.Length()/2, t.driveDistance(tank.Kind, t.lookTicks))
	if !driving || order.Pace > 0 || !longEnough || !roughlyAligned(course, wanted) {
		t.order(tank, battle.Command{Verb: battle.Move, At: goal})
	}
}

// roughlyAligned reports whether the angle between two vectors has a tangent below 2/3, which is about 34 degrees.
func roughlyAligned(a, b rules.Vector) bool {
	across := max(a.Cross(b), b.Cross(a))
	return 3*across < 2*a.Dot(b)
}

// gait is how tanks drive to their posts.
type gait struct {
	pace        int64 // 0 is each tank's own
	haltsToFire bool
}

var hurry = gait{}

// sendToPost sends a tank to its post, unless it stands near there or is on its way.
func (t *turn) sendToPost(tank *battle.Tank, post rules.Point, how gait) {
	if t.Kinds[tank.Kind].Pace == 0 || tank.Motion.Errand == rules.Parking {
		return // a tank that parks has found its post taken, and where it will stand is not yet known
	}
	destination := tank.Position
	tolerance := max(2*t.spacing(), distance(tank.Position, post)/3)
	verb, task := battle.Move, rules.Travel
	if how.haltsToFire {
		verb, task = battle.AttackMove, rules.Assault
	}
	order, driving := current(tank, task)
	if driving {
		destination = order.To
	}
	otherwiseBusy := tank.Orders.Busy() && (!driving || (order.Pace > 0) != (how.pace > 0))
	if otherwiseBusy || distance(destination, post) > tolerance {
		t.order(tank, battle.Command{Verb: verb, At: post, Pace: how.pace})
	}
}
