package battle

import (
	"errors"
	"fmt"

	"metalrain/internal/sim/rules"
)

// MaxPace is the greatest Pace of a Command, which is more than any tank has.
const MaxPace = rules.FieldLimit

// The reasons for which a command is refused.
var (
	ErrNoCommander  = errors.New("this battle has no commanders")
	ErrOver         = errors.New("the battle is over")
	ErrNoEnergy     = errors.New("not enough energy")
	ErrNotForSale   = errors.New("this kind of tank is not for sale")
	ErrOutsideZone  = errors.New("outside your zone")
	ErrOccupied     = errors.New("on another tank")
	ErrInWall       = errors.New("in a wall")
	ErrArmyFull     = fmt.Errorf("an army has at most %d tanks", MaxCommandedTanks)
	ErrNoSuchTank   = errors.New("no such tank in this army")
	ErrNoSuchTarget = errors.New("no such tank in the enemy's army")
	ErrImmobile     = errors.New("this kind of tank can't move")
	ErrOutsideArena = errors.New("outside the arena")
	ErrBadPace      = errors.New("no tank has such a speed")
	ErrQueueFull    = fmt.Errorf("a tank takes at most %d orders at a time", rules.MaxOrders)
)

// Situation is what Check needs to know of a battle. A FullBuild has it, and so has a window that
// looks ahead.
type Situation interface {
	Score() Score
	Tank(id rules.ID) (Tank, bool)
	Occupied(at rules.Point) bool
}

// Check returns why a command can't be carried out in the battle as it stands, or nil.
// It ignores the command's Tick, and whatever else its verb has no use for.
func Check(r *rules.Rules, build Situation, c Command) error {
	switch {
	case r.Commander == nil:
		return ErrNoCommander
	case build.Score().Over():
		return ErrOver
	case c.Army != rules.Red && c.Army != rules.Green:
		return fmt.Errorf("there is no army number %d", c.Army)
	}
	switch c.Verb {
	case Buy:
		return checkPurchase(r, build, c)
	case Move, AttackMove, Attack, Hold, Stop:
		return checkOrder(r, build, c)
	case Rally:
		return checkPlace(r, c.At)
	case NoRally:
		return nil
	}
	return fmt.Errorf("there is no command %q", c.Verb)
}

func checkPurchase(r *rules.Rules, build Situation, c Command) error {
	switch score := build.Score(); {
	case int(c.Kind) >= len(r.Kinds):
		return fmt.Errorf("there is no kind number %d", c.Kind)
	case r.Kinds[c.Kind].NotForSale:
		return ErrNotForSale
	case r.Kinds[c.Kind].Cost > score.Energy(r, c.Army):
		return ErrNoEnergy
	case !r.Commander.Zone(c.Army).Contains(c.At):
		return ErrOutsideZone
	case r.InWall(c.At):
		return ErrInWall
	case score.Strength(c.Army) >= MaxCommandedTanks:
		return ErrArmyFull
	case build.Occupied(c.At):
		return ErrOccupied
	}
	return nil
}

func checkOrder(r *rules.Rules, build Situation, c Command) error {
	tank, alive := build.Tank(c.Tank)
	switch {
	case !alive || tank.Army != c.Army:
		return ErrNoSuchTank
	case c.Verb == Stop:
		return nil
	case c.Queued && len(tank.Orders.Queue) >= rules.MaxOrders:
		return ErrQueueFull
	case c.Verb == Hold:
		return nil
	case c.Verb == Attack:
		return checkTarget(build, c)
	case r.Kinds[tank.Kind].Pace == 0:
		return ErrImmobile
	case c.Pace < 0 || c.Pace > MaxPace:
		return ErrBadPace
	}
	return checkPlace(r, c.At)
}

func checkTarget(build Situation, c Command) error {
	if target, alive := build.Tank(c.Target); !alive || target.Army == c.Army {
		return ErrNoSuchTarget
	}
	return nil
}

// checkPlace allows a place in a wall, since a tank goes as near to it as it can.
func checkPlace(r *rules.Rules, at rules.Point) error {
	if !r.Arena().Contains(at) {
		return ErrOutsideArena
	}
	return nil
}
