package battle

import (
	"iter"
	"time"

	"metalrain/internal/sim/rules"
)

// Build is one way of computing a battle. It is made from a State, and Capture gives one back.
// It is not safe for use from several goroutines at once.
type Build interface {
	// Step computes the next tick, and notes its hits in impacts unless that is nil.
	Step(impacts *Impacts)
	Score() Score
	// Tanks and Bullets yield the battle as it stands, in no particular order.
	// What a tank points to is good until the battle changes.
	Tanks() iter.Seq[Tank]
	Bullets() iter.Seq[Bullet]
	// Fill adds what lies in the view's area to the view.
	Fill(view *View)
	// Timings says where the last tick's time went. The next call reuses the slice.
	Timings() []Timing
	// Timeline appends what each worker did in the last tick, worker by worker.
	Timeline(spans []Span) []Span
	// Close stops the build's workers.
	Close()
}

// FullBuild is a Build that plays more than the original's rules: it also has abilities, and takes commands.
type FullBuild interface {
	Build
	// Fallen lists the deaths that are yet to set off their abilities, in no particular order.
	Fallen() []Fallen
	// Validate checks what the build has cached against the battle as it stands. It is slow, and meant for tests.
	Validate() error

	// Commands reach a build through the rest, between ticks and by way of Obey.

	// Tank returns a tank, if it is alive.
	Tank(id rules.ID) (Tank, bool)
	// Occupied reports whether a tank at this point would overlap another, or the place of one that is on its way.
	Occupied(at rules.Point) bool
	// Ledger returns the build's own, for reading and changing.
	Ledger() *Ledger
	// SetScore replaces the battle's totals. The counts of tanks and bullets on the field must stay as they are.
	SetScore(score Score)
	// Enlist adds new tanks, which may overlap others, and counts them in Score.Tanks. Nothing in the battle
	// may have their ids. The index is built again for each call, so give it all of a tick's tanks at once.
	Enlist(tanks []Tank)
	// SetOrders replaces a living tank's orders, which the build keeps, and the motion that goes with them.
	SetOrders(id rules.ID, orders rules.Orders, motion rules.Motion)
}

func fallenOf(build Build) []Fallen {
	if full, ok := build.(FullBuild); ok {
		return full.Fallen()
	}
	return nil
}

// Options say how a build is to compute its battle. None of them changes the battle.
type Options struct {
	Radar   Radar
	Workers int // at least 1
	Clock   Clock
}

// Timing is the time that one system or phase took.
type Timing struct {
	Name string
	Took time.Duration
}

// Span is a stretch of time that one worker spent on one system or phase.
type Span struct {
	Name       string
	Worker     int
	Start, End time.Duration // from the start of the tick
}

// Clock returns the time since some fixed moment. Builds use it only to fill in Timings and to share out work.
type Clock func() time.Duration
