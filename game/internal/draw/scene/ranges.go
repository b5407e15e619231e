package scene

import (
	"cmp"
	"math"
	"slices"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/sight"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// gun is the middle of a range ring, and its range.
type gun struct {
	at    flat.Vec
	reach int64 // with its tank's buffs; 0 is no limit
	kind  *rules.Kind
}

// gunOf returns a tank's gun. A ghost is a tank with no id.
func (f *frame) gunOf(tank *battle.TankView) gun {
	kind := &f.rules.Kinds[tank.Kind]
	return gun{at: f.place(tank), reach: cmp.Or(f.Ranges[tank.ID], kind.Range), kind: kind}
}

// sees reports whether no wall keeps the gun from firing at a pixel. None stops a shell.
func (g gun) sees(f *frame, p flat.Vec) bool {
	return f.sight.Open() || g.kind.Indirect || !f.sight.Hides(f.Lens.Unproject(g.at), f.Lens.Unproject(p))
}

// rangeRings draws one outline around the rings of each range, since a ring apiece would hide the battle.
// It has a gap where walls keep the guns from firing that far. A dashed one shows what is too near.
func rangeRings(f *frame, guns []gun, tint sprite.Tint) {
	const most = 80 // more would hardly change the outline
	every := len(guns)/most + 1
	deck := f.Lens.Frame(f.deck)
	for i := 0; i < len(guns); i += every {
		own := guns[i]
		outermost := func(p flat.Vec) bool {
			for j := 0; j < len(guns); j += every {
				if j != i && guns[j].like(own) && p.Minus(guns[j].at).Length() < p.Minus(own.at).Length() {
					return false
				}
			}
			return deck.Contains(p)
		}
		f.Arcs(own.at, float64(own.reach)*f.Lens.Scale, 1.1*f.Density, tint, func(p flat.Vec) bool {
			return outermost(p) && own.sees(f, p)
		})
		if least := own.kind.MinRange; least > 0 {
			f.Arcs(own.at, float64(least)*f.Lens.Scale, 1.3*f.Density, tint, func(p flat.Vec) bool {
				const dashes = 12
				return math.Sin(dashes*p.Minus(own.at).Angle()) > 0 && outermost(p)
			})
		}
	}
}

// like reports whether two guns reach the same ground from the same place.
func (g gun) like(other gun) bool {
	return g.reach == other.reach && g.kind.MinRange == other.kind.MinRange && g.kind.Indirect == other.kind.Indirect
}

// countRanges returns how many outlines rangeRings draws for some guns.
func countRanges(guns []gun) int {
	var unlike []gun
	for _, g := range guns {
		if !slices.ContainsFunc(unlike, g.like) {
			unlike = append(unlike, g)
		}
	}
	return len(unlike)
}

// fieldOfFire draws one gun's range. Among walls it also lights the ground that the gun can hit, so that their shadows
// show where there is cover. It does so too for a gun that has a least range, to show the hole.
func fieldOfFire(f *frame, g gun, tint sprite.Tint) {
	rangeRings(f, []gun{g}, tint)
	if f.sight.Open() && g.kind.MinRange == 0 {
		return
	}
	const rays = 720
	lastNear, lastFar := g.ray(f, 0)
	for ray := 1; ray <= rays; ray++ {
		near, far := g.ray(f, 2*math.Pi*float64(ray)/rays)
		f.Triangle(lastNear, lastFar, far, tint.Fade(0.2))
		f.Triangle(lastNear, far, near, tint.Fade(0.2))
		lastNear, lastFar = near, far
	}
}

// ray returns the pixels between which the gun can hit, at an angle. They are the same if it can't.
func (g gun) ray(f *frame, angle float64) (near, far flat.Vec) {
	walls := f.sight
	if g.kind.Indirect {
		walls = sight.Sight{}
	}
	way := flat.Heading(angle).Times(float64(cmp.Or(g.reach, f.deck.Min.To(f.deck.Max).Length())))
	pixel := max(1, int64(1/f.Lens.Scale))
	end := walls.Farthest(f.Lens.Unproject(g.at), rules.Vector{X: int64(way.X), Y: int64(way.Y)}, f.deck, pixel)
	far = f.Lens.Project(end)

	seen, least := far.Minus(g.at), float64(g.kind.MinRange)*f.Lens.Scale
	if seen.Length() <= least {
		return far, far
	}
	return g.at.Plus(seen.Times(least / seen.Length())), far
}
