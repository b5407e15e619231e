package effects

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Cast is one run of a list of effects.
type Cast struct {
	effects  []rules.EffectID
	id       rules.ID     // of the tank with the ability, or the one that carries the buff
	self     spatial.Slot // that tank, which may be dead
	target   spatial.Slot // what the effects act on, until one of them chooses other targets
	times    int32        // how many stacks of a buff run as this one cast
	origin   rules.Point  // from where ranges are measured
	heading  rules.Vector // the way that cones face; zero is toward the nearest enemy
	army     rules.Army
	kind     rules.KindID
	boost    rules.Boost // to its damage
	byBuff   bool        // a buff runs it, and no ability
	inAnswer bool        // damage has set it off
}

// attacker returns the tank that deals the cast's damage. A buff doesn't remember who applied it, so it has none.
func (c *Cast) attacker() rules.ID {
	if c.byBuff {
		return 0
	}
	return c.id
}

// Tanks looks living tanks up in a build's own storage.
type Tanks interface {
	Kind(tank spatial.Slot) rules.KindID
	Health(tank spatial.Slot) rules.Health
	Status(tank spatial.Slot) *rules.Status
}

// Runner is one goroutine's working memory for triggers and casts. It reads the battle and changes nothing in it.
type Runner struct {
	// What the casts since the last Reset have come to.
	Intents []Intent
	Flashes []battle.Flash

	rules   *rules.Rules
	index   *spatial.Index
	scanner *spatial.Scanner
	tanks   Tanks
	types   []*Type // by effect
	mobile  bool

	cast    Cast
	effect  rules.EffectID
	targets []spatial.Slot
}

// NewRunner returns a Runner.
func NewRunner(r *rules.Rules, index *spatial.Index, tanks Tanks) *Runner {
	runner := &Runner{rules: r, index: index, scanner: index.NewScanner(), tanks: tanks, mobile: r.Mobile()}
	runner.scanner.HealthOf = tanks.Health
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
		if watched && (effect.Visual != "" || effect.Sound != "") {
			r.show(effect)
		}
	}
}

// show makes one flash for an effect with an area, and otherwise one on each target,
// unless its type has a way of its own.
func (r *Runner) show(e *rules.Effect) {
	flash := battle.Flash{Visual: e.Visual, Sound: e.Sound, At: r.cast.origin}
	if show := r.types[r.effect].show; show != nil {
		show(r, flash)
		return
	}
	flash.Range, flash.Arc = e.Range, e.Arc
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
