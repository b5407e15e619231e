// Package rules holds the arithmetic of a battle, as docs/rules.md states it.
// Every build calls these functions, so they agree to the bit. Only integers decide.
//
// Open rules.go first, for the numbers that stay the same through a battle. radar.go, gun.go and bullet.go are the
// standing battle. drive.go is the way into movement, wall.go and route.go into walls, and ability.go and
// status.go add abilities.
package rules

import "strconv"

// The scales of time and length.
const (
	TicksPerSecond = 60
	// Unit is one unit of the config's lengths; the rules count in thousandths of it.
	Unit = 1000
	// FieldLimit bounds both coordinates of every tank.
	FieldLimit = 500_000 * Unit
)

// InUnits writes a length in the config's units. It is exact: a length has far fewer digits than a float64 holds, so
// they are the shortest that give its float.
func InUnits[N int32 | int64](length N) string {
	return strconv.FormatFloat(float64(length)/Unit, 'f', -1, 64)
}

// Tick counts the steps of a battle. The deployed state is tick 0.
type Tick int32

// ID names a tank for a whole battle. Ids count from 1, and 0 is no tank.
type ID int32

// Army is Red or Green.
type Army uint8

// The two armies.
const (
	Red Army = iota
	Green
)

// Armies lists both armies, in the order of their ids.
var Armies = [2]Army{Red, Green}

// Enemy returns the other army.
func (a Army) Enemy() Army { return a ^ 1 }

func (a Army) String() string { return [...]string{"red", "green"}[a] }

// KindID is an index into Rules.Kinds.
type KindID uint8

// Kind is what all tanks of one sort have in common.
type Kind struct {
	Name        string
	Health      int32
	Damage      int32 // of each bullet
	ReloadTicks Tick  // from one shot to the next
	RadarTicks  Tick  // from one scan to the next, while it has no target
	Precision   int   // among how many of the first reachable enemies it picks its target
	Range       int64 // how far away it can take a target, in thousandths of a unit; 0 is no limit
	Pace        int64 // how far it drives in one beat (six ticks), in thousandths of a unit
	Mass        int32 // of two tanks that overlap, the lighter gives way more
	Cost        int64 // the energy that a commander pays for it

	Prefer   Preference // which of the reachable enemies come first
	MinRange int64      // how far away a target must be, at the least
	Stride   int64      // how far its bullets fly in one tick; 0 is the battle's Stride
	Indirect bool       // it fires shells, which arc over friends and walls to where the target stood

	Unarmed     bool // it takes targets, but never fires
	NotForSale  bool // no commander can buy it, so only a summons brings it into a match
	Abilities   []AbilityID
	Look        Look
	Description string // the designer's own words for it, if any
}

// Rules are the numbers that stay the same through a battle.
type Rules struct {
	Seed        int64
	TankRadius  int64
	Stride      int64  // how far a bullet flies in one tick, in thousandths of a unit
	BulletTicks Tick   // how long a bullet flies, unless its target is farther
	LimitTicks  Tick   // the tick at which the battle is a draw
	Kinds       []Kind // in ascending byte order of name
	Walls       []Box  // they stop tanks, lines of fire and bullets

	ArmyLimit int     // the size at which an army's summons fail; 0 leaves it to battle.Setup.ArmyLimit
	Advancing [2]bool // by army
	Commander *Commander
	// Format1 makes tanks steer as they did when replays had that format. Only loading such a replay sets it.
	Format1 bool

	Abilities []Ability
	Effects   []Effect
	Buffs     []Buff
	// HasAbilities says whether any tank that can enter the battle has an ability.
	HasAbilities bool
	// HasKnockback says whether any of those abilities can push a tank.
	HasKnockback bool
	Uses         Uses
}

// Uses says which of the rarer rules a battle has a use for, so that every other battle can pass them by.
// It follows from the kinds that can enter the battle: effects.Survey works it out.
type Uses struct {
	Gunnery   bool // a kind has a preference, a least range, a bullet speed of its own, or shells
	Shells    bool
	TopStride int64 // the greatest Stride of a kind whose bullets fly straight, or 0

	RangeScales  bool
	DamageScales bool // of damage that is dealt or taken
	Wounds       bool // an ability has the trigger Damaged
	Taunts       bool
	Summons      bool
}

// Mobile reports whether a tank could ever move or give up a living target.
// Where none can, the builds rely on that.
func (r *Rules) Mobile() bool {
	return r.Advancing != [2]bool{} || r.Commander != nil || r.HasKnockback || r.Uses.Taunts || r.Uses.RangeScales
}

// Arena returns the box that no tank's centre leaves.
func (r *Rules) Arena() Box {
	if r.Commander != nil {
		return r.Commander.Arena
	}
	return Box{Point{-FieldLimit, -FieldLimit}, Point{FieldLimit, FieldLimit}}
}

// RoomFor returns for how many tanks a build should make room where there are so many, since growing a large table
// stalls a tick. Room that is never used is never paged in.
func (r *Rules) RoomFor(tanks int) int {
	if r.Uses.Summons {
		return 2 * tanks
	}
	return tanks
}
