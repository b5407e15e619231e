package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

const shockColour, shieldColour, summonColour, markColour = 0x9a78ff, 0x6cc4ff, 0xcfe8ff, 0xff5ce1

// level says whether a visual is drawn over the tanks, or under them because it would hide them.
type level int

const (
	overTanks level = iota
	underTanks
)

// style is how one of rules.Visuals is drawn.
type style struct {
	seconds float64
	draw    func(*visuals, *show)
	level   level

	// Along a chain it plays on each tank, and a beam of this colour joins them.
	beam   uint32
	jagged bool // the beam is lightning
}

var styles = map[string]style{
	"fire":   {seconds: 0.65, draw: (*visuals).wildfire, beam: 0xff8020, level: underTanks},
	"frost":  {seconds: 0.6, draw: (*visuals).frost, beam: 0x8cc8ff},
	"heal":   {seconds: 0.9, draw: (*visuals).heal, beam: 0xfff0b0},
	"shock":  {seconds: 0.35, draw: (*visuals).shock, beam: shockColour, jagged: true},
	"blast":  {seconds: 0.8, draw: (*visuals).blast, beam: 0xffc470},
	"slash":  {seconds: 0.35, draw: (*visuals).slash, beam: 0xa8c4ff},
	"shield": {seconds: 0.7, draw: (*visuals).dome, beam: shieldColour},
	"summon": {seconds: 0.7, draw: (*visuals).portal, beam: summonColour, level: underTanks},
	"taunt":  {seconds: 0.9, draw: (*visuals).taunt, beam: hostileColour},
	"mark":   {seconds: 0.5, draw: (*visuals).lockOn, beam: markColour},

	rules.Vanish: {seconds: 0.6, draw: (*visuals).vanish},
}

// wildfire is a wall of flames that rolls outward.
func (v *visuals) wildfire(s *show) {
	s.wave(s.spread, 0.45, sprite.RGB(0xff3c08).Light(0.35*s.left*s.left))
	s.wave(s.spread, 0.07, sprite.RGB(0xff8020).Light(0.7*s.left))
	cooling := sprite.Tint{R: 1, G: 0.55, B: 0.3}.Toward(sprite.Plain(), s.left)
	for p := range s.pieces(1.3) { // they die by shrinking, since a dim flame looks brown
		size := s.grain * (0.9 + 0.9*p.luck) * (0.3 + 0.7*s.spread) * math.Sqrt(s.left)
		s.Turn(v.flame, s.out(p, s.spread*(0.99-0.08*p.luck)), p.way.Times(-1), size, cooling.Light(min(1, 4*s.left)))
	}
}

// frost throws shards of ice.
func (v *visuals) frost(s *show) {
	s.wave(s.spread, 0.6, sprite.RGB(0x3c8cff).Light(0.35*s.left))
	s.wave(s.spread, 0.06, sprite.RGB(0xc8ecff).Light(0.6*s.left))
	for p := range s.pieces(2) {
		at := s.out(p, s.spread*(0.5+0.4*p.luck))
		s.Turn(v.shard, at, p.way, s.grain*(0.4+0.4*p.luck), sprite.Plain().Fade(min(1, 2*s.left)))
	}
}

// heal lets crosses rise. They are pale gold, since green is an army's.
func (v *visuals) heal(s *show) {
	colour := sprite.RGB(0xfff0b0)
	swell := math.Sin(math.Pi * math.Sqrt(1-s.left))
	s.wave(0.6+0.4*s.spread, 0.3, colour.Light(0.3*s.left*s.left))
	for p := range s.pieces(12) {
		rise := flat.V(0, -s.grain*(1-s.left)*(1.2+p.luck))
		s.Put(v.cross, s.out(p, 0.25+0.6*p.luck).Plus(rise), s.grain*(0.35+0.2*p.luck)*swell, colour)
	}
}

// shock is lightning, which forks anew a few times.
func (v *visuals) shock(s *show) {
	const joints, forks = 6, 5
	colour := sprite.RGB(shockColour)
	s.wave(1, 0.25, colour.Light(0.3*s.left))
	s.Put(v.flare, s.Centre, 2*s.grain, sprite.Plain().Light(s.left))
	if s.chained { // forks would hide the way that the chain has gone
		return
	}
	for p := range s.pieces(6) {
		from := s.Centre
		aside := flat.V(-p.way.Y, p.way.X).Times(0.25 * s.reach * min(s.Arc, 1))
		for joint := 1; joint <= joints; joint++ {
			kink := random(s.seed+int64(1e6*p.luck), joint+joints*int(forks*s.left)) - 0.5
			to := s.out(p, float64(joint)/joints).Plus(aside.Times(kink))
			s.ray(from, to, colour)
			from = to
		}
	}
}

// blast is a shock wave, with fireballs and smoke behind it.
func (v *visuals) blast(s *show) {
	cooling := sprite.Tint{R: 1, G: 0.3, B: 0.15}.Toward(sprite.Plain(), s.left)
	size := min(s.reach*min(s.Arc/2, 1)/2.6, 6*s.grain) * (0.5 + 0.5*s.spread)
	for p := range s.pieces(6) {
		s.Turn(v.smoke, s.out(p, 0.7*s.spread), p.way, 1.1*size, sprite.RGB(0x3c3a46).Fade(0.6*s.left))
	}
	for p := range s.pieces(6) {
		s.Turn(v.fire, s.out(p, s.spread*(0.2+0.4*p.luck)), p.way, size, cooling.Light(1.1*s.left*s.left))
	}
	s.wave(min(1, 1.15*s.spread), 0.2, sprite.RGB(0xffe2b0).Light(0.9*s.left*s.left*s.left))
	for p := range s.pieces(2.5) {
		at := s.out(p, s.spread*(0.6+0.5*p.luck))
		s.Stretch(v.glow, at, p.way, s.grain*(0.3+s.left), max(0.1*s.grain, 1), sprite.RGB(0xffc470).Light(2*s.left))
	}
}

// slash is a blade's sweep from one edge to the other.
func (v *visuals) slash(s *show) {
	blade := 1.15 * s.spread
	wake := func(along float64) float64 {
		trail := flat.Progress(blade-1.1, blade, along)
		front := flat.Progress(blade, blade-0.08, along)
		edges := flat.Progress(0.5, 0.4, math.Abs(along-0.5))
		return trail * front * edges
	}
	s.Wave(s.Fan, s.reach, 0.55*s.reach, sprite.RGB(0xa8c4ff).Light(0.45*s.left), wake)
	s.Wave(s.Fan, s.reach, 0.09*s.reach, sprite.Plain().Light(1.3*s.left), wake)
}
