// Package opponent is the computer's commander. It sees what a player sees and acts through the same commands.
// Its choices follow from the battle and a seed alone, so a match against it can be played again.
//
// Every so many ticks it takes a turn:
//
//  1. It sorts both armies into squads (squad.go), and weighs them by their kinds' data (force.go, abilities.go).
//  2. It shares its tanks out among the places worth having (goals.go, plan.go), and spends its energy (buy.go).
//  3. Each squad then marches, stands guard, fights or falls back, as the enemies near it allow (lead.go).
//
// Start with Play, in opponent.go. What sets the strengths apart is in strength.go.
package opponent

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Field is the match, as far as a commander may touch it.
type Field interface {
	Score() battle.Score
	State() *battle.State
	Command(battle.Command) error
}

// Opponent commands one army through one match.
type Opponent struct {
	skills
	*ground
	seed     int64
	profiles []force        // one tank of each kind
	wares    []rules.KindID // the kinds that it buys
	sites    []site
	nextLook rules.Tick
	duties   map[rules.ID]duty // as of the last turn
	outbox   []battle.Command  // orders that are decided, but not yet given
}

// New returns a commander for one army of a setup that has commanders. An unknown strength plays as Normal.
func New(setup *battle.Setup, army rules.Army, strength Strength, seed int64) *Opponent {
	skills, known := skillsOf[strength]
	if !known {
		skills = skillsOf[Normal]
	}
	g := survey(&setup.Rules, army)
	return &Opponent{
		skills: skills, ground: g, seed: seed,
		profiles: g.profileKinds(), wares: g.findWares(), sites: g.findSites(),
	}
}

// Play gives this tick's commands, if any. Call it before every Step, from tick 0 on.
func (o *Opponent) Play(field Field) {
	score := field.Score()
	if score.Over() {
		return
	}
	if score.Tick >= o.nextLook && len(o.outbox) == 0 {
		o.nextLook = score.Tick + o.lookTicks
		o.look(field).take()
	}
	o.giveOrders(field)
}

// turn is one look at the field, and what the opponent does about it.
type turn struct {
	*Opponent
	field        Field
	score        battle.Score
	now          rules.Tick
	own, enemies []*battle.Tank
	foes         []*squad // the enemy's
	squads       []*squad // its own
	goals        []*goal  // one for each site
}

func (o *Opponent) look(field Field) *turn {
	state := field.State()
	t := &turn{Opponent: o, field: field, score: state.Score, now: state.Score.Tick}
	for i := range state.Tanks {
		if tank := &state.Tanks[i]; tank.Army == o.army {
			t.own = append(t.own, tank)
		} else {
			t.enemies = append(t.enemies, tank)
		}
	}
	return t
}

func (t *turn) take() {
	t.routesLeft = routesPerTurn
	t.foes = t.formSquads(t.enemies)
	t.goals = t.weighSites()
	t.buy(t.shareOut())
	t.squads = t.formSquads(t.own)
	t.noteAims()
	for _, s := range t.squads {
		t.lead(s)
		for _, tank := range s.tanks {
			t.duties[tank.ID] = s.duty
		}
	}
}

// choice names what a random number is for, so that two choices on one occasion don't get the same number.
type choice int64

const (
	kindChoice choice = iota
	placeChoice
	goalChoice
	flankChoice
	sideChoice
)

// roll returns a number from 0 to n-1, the same for the same choice and occasion.
func (o *Opponent) roll(n int64, what choice, occasion int64) int64 {
	return int64(rules.Hash(o.seed, int64(o.army), int64(what), occasion) % uint64(n))
}

// rollSide returns 1 or -1, for left or right.
func (o *Opponent) rollSide(occasion int64) int64 { return 2*o.roll(2, sideChoice, occasion) - 1 }
