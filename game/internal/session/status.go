package session

import (
	"time"

	"metalrain/game/internal/view/overview"
	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/content/replay"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Phase is how far a battle has come.
type Phase string

// The phases, in order.
const (
	Deploying Phase = "deploying"
	Running   Phase = "running"
	Paused    Phase = "paused"
	Over      Phase = "over"
)

// Role is the player's part in a battle.
type Role int

// The roles.
const (
	Watching   Role = iota // the armies come from the config, and fight by themselves
	Commanding             // the player buys and moves one army, and the computer the other
	Replaying              // a recorded battle is being shown
)

// Status is all that the window says about a session.
type Status struct {
	Config   *config.Config // a new one with every round
	Engine   builds.Engine
	Phase    Phase
	Activity Activity
	Deployed [2]bool // by army
	Score    battle.Score
	Checksum string // once the battle is over
	Speed    Speed
	Round    int       // goes up each time that a battle is loaded, even the same one again
	FromSave bool      // whether this round began because the config was saved
	Ground   rules.Box // a box around everywhere that tanks have been

	Overview *overview.Overview // nil until KeepOverview has asked for one and it is done

	Role     Role
	Strength opponent.Strength          // the opponent's strength in the next match to start
	Faced    opponent.Strength          // the opponent's strength in this match, once it has started
	Orders   map[rules.ID][]rules.Order // of each of the player's tanks that has any
	Replay   *replay.Replay             // nil unless the role is Replaying
	Fault    error                      // why the replay broke off
	Seeking  *rules.Tick                // where a seek is going, or nil
	Jumps    int                        // goes up whenever a seek has moved the battle to another tick

	// These are of a match between commanders.
	Arrivals []battle.Arrival
	Ranges   map[rules.ID]int64 // of the tanks whose buffs have changed theirs
	Worth    WorthHistory
	Summary  Summary // once there is a Checksum

	TickTime time.Duration   // the mean of the latest ticks in the current build, or 0 before there are any
	Timings  []battle.Timing // the mean time of each part of a tick, in the current build
	Achieved float64         // how fast the battle really runs, as a multiple of real time
	Slowed   bool            // whether that is short of Speed
	LastTick Timeline

	Inspected  *Inspection // nil while the inspector is closed
	Comparison *Comparison // nil unless one is under way or on the screen
	Picker     *Picker     // nil while it is closed

	Notice        Notice
	Problem       string // why the last load failed; it stays until one works, or it is dismissed
	ReloadsOnSave bool   // whether the config has a file that is being watched
	StandIn       bool   // whether Config only stands in for one that has never loaded
	Log           LogStatus
}

// Workers returns how many goroutines compute a tick.
func (s *Status) Workers() int { return s.Engine.Goroutines() }

// Headroom returns how many times real time the build could run if nothing were drawn.
func (s *Status) Headroom() float64 { return 1 / (rules.TicksPerSecond * s.TickTime.Seconds()) }

// Timeline is what each worker did in one tick.
type Timeline struct {
	Tick   rules.Tick
	Engine builds.Engine // that computed it
	Spans  []battle.Span // good until the next Advance
}

// Workers returns how many goroutines computed the tick.
func (t *Timeline) Workers() int { return t.Engine.Goroutines() }

// Notice is a short message to the player, which is shown until it is too old.
type Notice struct {
	Text string
	Age  time.Duration
}

// LogStatus says where the log goes.
type LogStatus struct {
	Parent string // "" is no log
	Dir    string // this battle's folder, once it has started
	Ended  bool   // whether a seek has left it behind, so that nothing more is written
	Err    error
}

func (s *Session) say(text string) { s.status.Notice = Notice{Text: text} }
