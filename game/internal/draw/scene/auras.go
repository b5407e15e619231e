package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// richAuras is how many tanks in a view can burn with all their flames. More get one each.
const richAuras = 600

// auras draws what buffs do to a tank's looks. None covers the hull, which tells the army.
type auras struct{ glow, ring, flame, ice, flare, bubble, reticle, chevron *sprite.Sprite }

func newAuras(atlas *sprite.Atlas) *auras {
	return &auras{
		glow: atlas.Sprite("glow"), ring: atlas.Sprite("ring"), flame: atlas.Sprite("flame"),
		ice: atlas.Sprite("ice"), flare: atlas.Sprite("flare"), bubble: atlas.Sprite("bubble"),
		reticle: atlas.Sprite("reticle"), chevron: atlas.Sprite("chevron"),
	}
}

func (a *auras) draw(f *frame) {
	if f.Plain || f.radius < dotRadius || !f.rules.HasAbilities {
		return
	}
	wearers := 0
	for i := range f.View.Tanks {
		if f.View.Tanks[i].Aura != 0 {
			wearers++
		}
	}
	rich := wearers <= richAuras
	for i := range f.View.Tanks {
		tank := &f.View.Tanks[i]
		if tank.Aura&rules.Glowing != 0 {
			a.halo(f, tank)
		}
		if tank.Aura&rules.Frozen != 0 {
			a.freeze(f, tank, rich)
		}
		if tank.Aura&rules.Burning != 0 {
			a.burn(f, tank, rich)
		}
		if tank.Aura&rules.Shielded != 0 {
			a.shield(f, tank)
		}
		if tank.Aura&rules.Marked != 0 {
			a.mark(f, tank)
		}
		if tank.Aura&rules.Enraged != 0 {
			a.rage(f, tank, rich)
		}
		if tank.Aura&rules.Farsighted != 0 {
			a.farSight(f, tank)
		}
	}
}

func (a *auras) halo(f *frame, tank *battle.TankView) {
	breath := math.Sin(5*f.now + float64(tank.ID))
	f.Put(a.ring, f.place(tank), f.radius*(1.55+0.07*breath), sprite.RGB(0xc8a0ff).Light(0.8+0.2*breath))
}

func (a *auras) freeze(f *frame, tank *battle.TankView, rich bool) {
	at := f.place(tank)
	seed := int64(tank.ID)
	f.Turn(a.ice, at, flat.Heading(7*random(seed, 0)), f.radius, sprite.Plain().Fade(0.9))
	if rich {
		round, age := math.Modf(1.3*f.now + random(seed, 1))
		glint := at.Plus(flat.Heading(7 * random(seed, int(round))).Times(1.1 * f.radius))
		f.Put(a.flare, glint, 0.8*f.radius, sprite.RGB(0xd0ecff).Light(math.Sin(math.Pi*age)))
	}
}

func (a *auras) burn(f *frame, tank *battle.TankView, rich bool) {
	at := f.place(tank)
	seed := int64(tank.ID)
	flames := 1
	if rich {
		flames = 4
		f.Put(a.glow, at, 2.2*f.radius, sprite.RGB(0xff6a14).Light(0.2))
	}
	for i := range flames {
		// Each flame rises, dies, and starts again somewhere else on the hull.
		round, age := math.Modf(1.7*f.now + random(seed, 0) + float64(i)/float64(flames))
		luck := 8*int(round) + 2*i
		root := flat.V(1.3*(random(seed, luck)-0.5), 0.5*random(seed, luck+1)-0.2-0.6*age)
		size := math.Sqrt(math.Sin(math.Pi * age))
		up := flat.Heading(-math.Pi/2 + 0.25*math.Sin(9*f.now+float64(luck)))
		tint := sprite.Tint{R: 1, G: 1, B: 1, A: 0.55}.Fade(size)
		f.Turn(a.flame, at.Plus(root.Times(f.radius)), up, 0.8*f.radius*size, tint)
	}
}
