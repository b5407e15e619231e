package scene

import (
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// When a tank is a few pixels wide, all hulls are the same smudge. So from afar each is a caricature: a heavy one is
// larger and brighter than life, a light one smaller, and a long gun is a white stroke.

// caricature is how a hull is overdrawn from afar.
type caricature struct {
	larger, brighter float64 // the shares by which it is so
	longGun          bool
}

// caricatures are by hull. The others are told apart by the colours of their crests.
var caricatures = map[string]caricature{
	"balanced": {larger: 0.35, brighter: 0.25},
	"brute":    {larger: 0.35, brighter: 0.25},
	"hunter":   {larger: 0.15, longGun: true},
	"light":    {larger: -0.08},
	"shield":   {larger: 0.25, brighter: 0.15},
	"howitzer": {larger: 0.2},
	"carrier":  {larger: 0.3},
	"sniper":   {longGun: true},
	"tesla":    {larger: 0.15, brighter: 0.15},
}

// afar returns how much of the caricatures the frame shows, from 0 to 1. Standing battles and benches show none, since
// they are what gets measured, and their frames must stay comparable with earlier ones.
// Nor does a commanders' match, in which every tank is larger than life already.
func (f *frame) afar() float64 {
	if f.Plain || !f.rules.Mobile() || f.rules.Commander != nil {
		return 0
	}
	return flat.Progress(8, 5, f.radius/f.Density)
}

// overdraw returns the size and tint of a tank's caricature, given the true ones.
func (c caricature) overdraw(f *frame, size float64, tint sprite.Tint) (float64, sprite.Tint) {
	afar := f.afar()
	return size * (1 + c.larger*afar), tint.Plus(tint.Light(c.brighter * afar))
}

// standOut brightens a commander's red tank from afar, where its dark tracks would sink into the deck, and its hull
// into the red zone and pads. Green's tanks are pale already.
func standOut(f *frame, army rules.Army, tint sprite.Tint) sprite.Tint {
	if f.rules.Commander == nil || army != rules.Red {
		return tint
	}
	return tint.Plus(sprite.Tint{R: 0.6, G: 0.8, B: 0.7}.Fade(flat.Progress(14, 7, f.radius/f.Density)))
}

// drawLongGun adds the stroke over the barrel of a hull that has a long gun.
func drawLongGun(f *frame, look *look, at, heading flat.Vec, size float64, tint sprite.Tint) {
	if afar := f.afar(); afar > 0 && look.caricature.longGun {
		muzzle := at.Plus(heading.Times(look.barrel * size))
		f.Line(at.Minus(heading.Times(0.3*size)), muzzle, 1.6*f.Density, tint.Fade(0.9*afar))
	}
}
