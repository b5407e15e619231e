package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// dome is a shield that swells to its reach. It is faint, since the bubbles that it leaves tell who is covered.
func (v *visuals) dome(s *show) {
	colour := sprite.RGB(shieldColour)
	s.wave(s.spread, 0.25, colour.Light(0.2*s.left))
	s.wave(s.spread, 0.02, colour.Light(0.6*s.left))
	if s.onTank {
		s.Put(v.bubble, s.Centre, s.spread*s.reach, colour.Light(s.left))
	}
}

// portal is a pool of light, with sparks that spiral into it.
func (v *visuals) portal(s *show) {
	colour := sprite.RGB(summonColour)
	s.Put(v.glow, s.Centre, 1.3*s.reach, colour.Light(0.6*s.left/s.crowding))
	s.wave(1.3-0.5*s.spread, 0.2, colour.Light(0.8*s.left))
	for p := range s.pieces(1.5) {
		p.way = flat.Heading(p.way.Angle() + 2*s.spread)
		s.Put(v.flare, s.out(p, 1.5-s.spread), 0.6*s.grain, colour.Light(1.4*s.left))
	}
}

// vanish is a tank that shrinks to a point of light, and leaves motes that drift up.
func (v *visuals) vanish(s *show) {
	colour := sprite.RGB(summonColour)
	s.Put(v.glow, s.Centre, s.reach*s.left, colour.Light(0.9*s.left))
	s.wave(0.8*(1-s.spread), 0.3, colour.Light(s.left))
	for p := range s.pieces(1.5) {
		rise := flat.V(0, -s.grain*(1-s.left)*(0.8+1.5*p.luck))
		s.Put(v.flare, s.out(p, 0.5*p.luck).Plus(rise), 0.5*s.grain, colour.Light(1.5*s.left))
	}
}

// taunt is a shout: three ripples over an area, or an exclamation mark that jumps up from a tank.
func (v *visuals) taunt(s *show) {
	colour := sprite.RGB(hostileColour)
	if s.onTank {
		above := s.Centre.Minus(flat.V(0, s.grain*(1+1.2*s.spread)))
		s.Put(v.alarm, above, s.size(6)*s.spread, colour.Fade(min(1, 3*s.left)))
		return
	}
	for ripple := range 3 {
		come := flat.Progress(0, 0.7, 1-s.left-0.15*float64(ripple))
		s.wave(come, 0.04, colour.Light(0.45*math.Sin(math.Pi*come)))
	}
}

// lockOn is a reticle that turns as it closes in on a tank, or a sweep that closes in over an area.
func (v *visuals) lockOn(s *show) {
	colour := sprite.RGB(markColour)
	if s.onTank {
		s.Turn(v.reticle, s.Centre, flat.Heading(1.5*s.spread), s.reach*(2.2-1.2*s.spread), colour.Light(1.5*s.left))
		return
	}
	s.wave(1-0.4*s.spread, 0.1, colour.Light(0.6*s.left))
}

// beam joins the show's centre to the tank that a chain has jumped from. Lightning kinks anew a few times.
func (s *show) beam(from flat.Vec, look style) {
	const mostJoints, forks = 16, 5
	way := s.Centre.Minus(from)
	joints := 1
	if look.jagged {
		joints = min(2+int(way.Length()/(0.9*s.grain)), mostJoints)
	}
	aside := flat.Heading(way.Angle() + math.Pi/2).Times(1.5 * s.grain)
	last := from
	for joint := 1; joint < joints; joint++ {
		kink := random(s.seed, joint+mostJoints*int(forks*s.left)) - 0.5
		next := from.Plus(way.Times(float64(joint) / float64(joints))).Plus(aside.Times(kink))
		s.ray(last, next, sprite.RGB(look.beam))
		last = next
	}
	s.ray(last, s.Centre, sprite.RGB(look.beam))
}

// ray is a white-hot line in a halo.
func (s *show) ray(from, to flat.Vec, colour sprite.Tint) {
	s.Line(from, to, 0.4*s.grain, colour.Light(0.7*s.left))
	s.Line(from, to, max(0.1*s.grain, s.Density), sprite.Plain().Light(1.5*s.left))
}
