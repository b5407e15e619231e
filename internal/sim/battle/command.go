package battle

import (
	"errors"
	"fmt"

	"metalrain/internal/sim/rules"
)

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

// The reasons for which a command is refused.
var (
	ErrNoCommander  = errors.New("this battle has no commanders")
	ErrOver         = errors.New("the battle is over")
	ErrNoEnergy     = errors.New("not enough energy")
	ErrOutsideZone  = errors.New("outside your zone")
	ErrOccupied     = errors.New("on another tank")
	ErrInWall       = errors.New("in a wall")
	ErrArmyFull     = fmt.Errorf("an army has at most %d tanks", MaxCommandedTanks)
	ErrNoSuchTank   = errors.New("no such tank in this army")
	ErrImmobile     = errors.New("this kind of tank can't move")
	ErrOutsideArena = errors.New("outside the arena")
)

// Situation is what Check needs to know of a battle. A FullBuild has it, and so has a window that
// looks ahead.
type Situation interface {
	Score() Score
	Tank(id rules.ID) (Tank, bool)
	Occupied(at rules.Point) bool
}

// Check returns why a command can't be carried out in the battle as it stands, or nil. It ignores the command's Tick.
func Check(r *rules.Rules, build Situation, c Command) error {
	switch {
	case r.Commander == nil:
		return ErrNoCommander
	case build.Score().Over():
		return ErrOver
	case c.Army != rules.Red && c.Army != rules.Green:
		return fmt.Errorf("there is no army number %d", c.Army)
	case c.Verb == Buy:
		return checkPurchase(r, build, c)
	case c.Verb != Move && c.Verb != Stop:
		return fmt.Errorf("there is no command %q", c.Verb)
	}
	tank, alive := build.Tank(c.Tank)
	switch {
	case !alive || tank.Army != c.Army:
		return ErrNoSuchTank
	case c.Verb == Stop:
	case r.Kinds[tank.Kind].Pace == 0:
		return ErrImmobile
	case !r.Arena().Contains(c.At):
		return ErrOutsideArena
	}
	return nil
}

func checkPurchase(r *rules.Rules, build Situation, c Command) error {
	switch score := build.Score(); {
	case int(c.Kind) >= len(r.Kinds):
		return fmt.Errorf("there is no kind number %d", c.Kind)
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

// Obey carries out a command, or changes nothing and says why not.
func Obey(r *rules.Rules, build FullBuild, c Command) error {
	if err := Check(r, build, c); err != nil {
		return err
	}
	if c.Verb == Buy {
		buy(r, build, c)
		return nil
	}
	tank, _ := build.Tank(c.Tank)
	motion := *tank.Motion
	if c.Verb == Move {
		motion.Order(c.At)
	} else {
		motion.Halt()
	}
	build.SetMotion(c.Tank, motion)
	return nil
}
