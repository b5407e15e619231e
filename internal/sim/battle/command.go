package battle

import "metalrain/internal/sim/rules"

// Verb is what a command does.
type Verb string

// The verbs.
const (
	Buy        Verb = "buy"        // a tank of Kind, to stand At
	Move       Verb = "move"       // Tank to At
	AttackMove Verb = "attackMove" // Tank to At, halting for as long as it has a target
	Attack     Verb = "attack"     // Target with Tank, and pursue it
	Hold       Verb = "hold"       // Tank where it is, even against traffic
	Stop       Verb = "stop"       // Tank where it is
	Rally      Verb = "rally"      // the army's new tanks At a point
	NoRally    Verb = "noRally"    // the army's new tanks stay where they arrive
)

// Command is the only way in which a player or the computer changes a battle.
type Command struct {
	Tick rules.Tick // it takes effect between this tick and the next
	Army rules.Army
	Verb Verb
	Kind rules.KindID
	Tank rules.ID
	At   rules.Point

	Target rules.ID
	Pace   int64 // for Move and AttackMove: the most that Tank drives in a beat, or 0 for its own pace
	Queued bool  // the order waits for those that Tank has, where it would otherwise replace them
}

// MaxCommandedTanks is how many tanks a commander may have at once.
const MaxCommandedTanks = 2000

// Obey carries out a command, or changes nothing and says why not.
func Obey(r *rules.Rules, build FullBuild, c Command) error {
	if err := Check(r, build, c); err != nil {
		return err
	}
	switch c.Verb {
	case Buy:
		buy(r, build, c)
	case Rally:
		setRally(build, c.Army, RallyPoint{Set: true, At: c.At})
	case NoRally:
		setRally(build, c.Army, RallyPoint{})
	case Move:
		give(build, c, rules.Order{Task: rules.Travel, To: c.At, Pace: c.Pace})
	case AttackMove:
		give(build, c, rules.Order{Task: rules.Assault, To: c.At, Pace: c.Pace})
	case Attack:
		give(build, c, rules.Order{Task: rules.Pursue, Quarry: c.Target})
	case Hold:
		give(build, c, rules.Order{Task: rules.Guard})
	case Stop:
		changeOrders(build, c.Tank, (*rules.Orders).Cancel)
	}
	return nil
}

func setRally(build FullBuild, army rules.Army, rally RallyPoint) {
	score := build.Score()
	score.Rallies[army] = rally
	build.SetScore(score)
}

// give gives a command's tank an order, after those that it has or in their place.
func give(build FullBuild, c Command, order rules.Order) {
	changeOrders(build, c.Tank, func(orders *rules.Orders, motion *rules.Motion) {
		if c.Queued {
			orders.Append(order, motion)
		} else {
			orders.Replace(order, motion)
		}
	})
}

func changeOrders(build FullBuild, id rules.ID, change func(*rules.Orders, *rules.Motion)) {
	tank, _ := build.Tank(id)
	orders, motion := tank.Orders.Clone(), *tank.Motion
	change(&orders, &motion)
	build.SetOrders(id, orders, motion)
}
