package battle

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
)

// State is a battle between two ticks: all that decides its future, and no cache.
type State struct {
	Score   Score
	Tanks   []Tank // in ascending order of ID
	Bullets []Bullet
	Fallen  []Fallen // in ascending order of ID

	// In a match between commanders.
	Arrivals []Arrival // in the order in which they were bought
	Dealt    Dealt

	// In a battle with the abilities that need them. Ledger gives their order.
	Wounds  []Wound
	Summons []Summons
	Leases  []Lease
}

// Tank is a living tank.
type Tank struct {
	ID            rules.ID
	Army          rules.Army
	Kind          rules.KindID
	Position      rules.Point
	Health        int32
	Target        rules.ID
	Radar, Reload rules.Tick // ticks left

	Motion *rules.Motion // nil in a battle in which nobody can move
	Status *rules.Status // nil in a battle without abilities
	Orders *rules.Orders // nil in a battle without commanders
}

// detach gives the tank its own copy of what it points to.
func (t *Tank) detach() {
	if t.Motion != nil {
		t.Motion = new(*t.Motion)
	}
	if t.Status != nil {
		t.Status = new(t.Status.Clone())
	}
	if t.Orders != nil {
		t.Orders = new(t.Orders.Clone())
	}
}

// Fallen is a tank that was destroyed in the last tick, and whose death sets off an ability in the next.
type Fallen struct {
	ID       rules.ID
	Army     rules.Army
	Kind     rules.KindID
	Position rules.Point
}

// Bullet is a bullet in flight.
type Bullet struct {
	Shooter rules.ID
	Army    rules.Army
	Kind    rules.KindID // the shooter's, which gives the damage
	Boost   rules.Boost
	Course  rules.Course
}

// Capture copies a build's battle. Equal battles give equal States, whichever build played them.
func Capture(build Build) *State {
	score := build.Score()
	state := &State{
		Score:   score,
		Tanks:   slices.AppendSeq(make([]Tank, 0, score.Tanks[rules.Red]+score.Tanks[rules.Green]), build.Tanks()),
		Bullets: slices.AppendSeq(make([]Bullet, 0, score.Bullets), build.Bullets()),
		Fallen:  append([]Fallen(nil), fallenOf(build)...),
	}
	if full, ok := build.(FullBuild); ok {
		ledger := full.Ledger()
		state.Arrivals = append([]Arrival(nil), ledger.Arrivals...)
		state.Dealt = ledger.Dealt.Clone()
		state.Wounds = append([]Wound(nil), ledger.Wounds...)
		state.Summons = append([]Summons(nil), ledger.Summons...)
		state.Leases = append([]Lease(nil), ledger.Leases...)
	}
	for i := range state.Tanks {
		state.Tanks[i].detach()
	}
	slices.SortFunc(state.Tanks, func(a, b Tank) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(state.Bullets, compareBullets)
	slices.SortFunc(state.Fallen, func(a, b Fallen) int { return cmp.Compare(a.ID, b.ID) })
	return state
}

// compareBullets is a total order, since a tank fires at most once in a tick.
func compareBullets(a, b Bullet) int {
	return cmp.Or(cmp.Compare(a.Course.Fired, b.Course.Fired), cmp.Compare(a.Shooter, b.Shooter))
}
