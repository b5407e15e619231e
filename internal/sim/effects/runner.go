package effects

import (
	"math"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Cast is one run of a list of effects.
type Cast struct {
	effects []rules.EffectID
	id      rules.ID     // of the tank with the ability, or the one that carries the buff
	self    spatial.Slot // that tank, which may be dead
	target  spatial.Slot // what the effects act on, until one of them chooses other targets
	times   int32        // how many stacks of a buff run as this one cast
	origin  rules.Point  // from where ranges are measured
	heading rules.Vector // the way that cones face; zero is toward the nearest enemy
	army    rules.Army
	kind    rules.KindID
}

// Runner is one goroutine's working memory for triggers and casts. It reads the battle and changes nothing in it.
type Runner struct {
	// What the casts since the last Reset have come to.
	Intents []Intent
	Flashes []battle.Flash

	rules   *rules.Rules
	index   *spatial.Index
	scanner *spatial.Scanner
	kindOf  func(spatial.Slot) rules.KindID
	types   []*Type // by effect
	mobile  bool

	cast    Cast
	effect  rules.EffectID
	targets []spatial.Slot
}

// NewRunner returns a Runner. kindOf looks a living tank up in the build's own storage.
func NewRunner(r *rules.Rules, index *spatial.Index, kindOf func(spatial.Slot) rules.KindID) *Runner {
	runner := &Runner{rules: r, index: index, scanner: index.NewScanner(), kindOf: kindOf, mobile: r.Mobile()}
	for _, effect := range r.Effects {
		runner.types = append(runner.types, TypeOf(effect.Type))
	}
	return runner
}

// Reset forgets the intents and flashes so far.
func (r *Runner) Reset() { r.Intents, r.Flashes = r.Intents[:0], r.Flashes[:0] }

// Run runs a cast's effects. Their flashes are kept only if somebody is watching.
func (r *Runner) Run(cast *Cast, watched bool) {
	r.cast = *cast
	r.chooseOnly(cast.target)
	for _, id := range cast.effects {
		r.effect = id
		effect := &r.rules.Effects[id]
		r.types[id].run(r, effect)
		if watched && effect.Visual != "" {
			r.show(effect)
		}
	}
}

// show makes one flash for an effect with an area, and otherwise one on each target.
func (r *Runner) show(e *rules.Effect) {
	flash := battle.Flash{Visual: e.Visual, At: r.cast.origin, Range: e.Range, Arc: e.Arc}
	if e.Arc > 0 {
		flash.Facing = r.facing()
	}
	if e.Range > 0 {
		r.Flashes = append(r.Flashes, flash)
		return
	}
	for _, target := range r.targets {
		flash.At = r.index.Position(target)
		r.Flashes = append(r.Flashes, flash)
	}
}

func (r *Runner) chooseOnly(tank spatial.Slot) {
	r.targets = r.targets[:0]
	if r.index.Alive(tank) {
		r.targets = append(r.targets, tank)
	}
}

// choose makes the targets the nearest tanks that pass an effect's mask and lie in a cone from the origin.
// A nil cone is all directions.
func (r *Runner) choose(e *rules.Effect, cone *rules.Cone) {
	search := spatial.Search{
		From: r.cast.origin, RangeSquared: e.Range * e.Range, Most: e.MaxResults,
		Kinds: e.Mask.Kinds, Cone: cone, InSight: true,
	}
	search.Armies[r.cast.army] = e.Mask.Friends
	search.Armies[r.cast.army.Enemy()] = e.Mask.Enemies
	r.targets = r.scanner.Nearest(r.targets[:0], search, func(tank spatial.Slot) bool { return tank != r.cast.self })
}

// facing returns the cast's direction, which is never zero.
func (r *Runner) facing() rules.Vector {
	c := &r.cast
	if c.heading == (rules.Vector{}) {
		search := spatial.Search{From: c.origin, RangeSquared: math.MaxInt64, Most: 1, InSight: true}
		search.Armies[c.army.Enemy()] = true
		c.heading = rules.Vector{X: 1}
		elsewhere := func(tank spatial.Slot) bool { return r.index.Position(tank) != c.origin }
		var buffer [1]spatial.Slot
		for _, enemy := range r.scanner.Nearest(buffer[:0], search, elsewhere) {
			c.heading = c.origin.To(r.index.Position(enemy))
		}
	}
	return c.heading
}

// amount returns how much an effect damages or heals.
func (r *Runner) amount(e *rules.Effect) int32 {
	each := e.Amount
	if each == 0 {
		each = r.rules.Kinds[r.cast.kind].Damage
	}
	return int32(min(int64(each)*int64(r.cast.times), rules.MaxHealth))
}

// intend means to do the same to each target.
func (r *Runner) intend(intent Intent) {
	for _, target := range r.targets {
		intent.Target = target
		r.Intents = append(r.Intents, intent)
	}
}
