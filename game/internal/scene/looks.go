package scene

import (
	"hash/crc32"
	"math"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// Colour returns an army's colour. Green is much the lighter, so they differ in grey too.
func Colour(army rules.Army) sprite.Tint {
	return sprite.RGB([2]uint32{0xff5140, 0x4df2ac}[army])
}

// look is how one army's tanks of one kind are drawn.
type look struct {
	hull, turret, wreck, tracer *sprite.Sprite
	facing                      flat.Vec    // of the hull
	barrel                      float64     // its length, in radii
	punch                       float64     // how large the gun's flash is
	beacon                      sprite.Tint // on the turret of a kind that has no art of its own
	fullHealth                  float64
}

// looks are indexed by army, then kind.
type looks [2][]look

func newLooks(atlas *sprite.Atlas, setup *battle.Setup) looks {
	var all looks
	for _, army := range rules.Armies {
		for _, kind := range setup.Rules.Kinds {
			l := newLook(atlas, army, kind)
			l.facing = facing(setup, army)
			all[army] = append(all[army], l)
		}
	}
	return all
}

func newLook(atlas *sprite.Atlas, army rules.Army, kind rules.Kind) look {
	l := look{fullHealth: float64(kind.Health)}
	model := kind.Name
	switch model {
	case "balanced":
		l.barrel, l.punch = 1.45, 1.3
	case "hunter":
		l.barrel, l.punch = 1.8, 2.1
	case "light":
		l.barrel, l.punch = 1.05, 0.75
	default:
		model, l.barrel, l.punch, l.beacon = "custom", 1.15, 1.4, beacon(kind.Name)
	}
	part := func(name string) *sprite.Sprite { return atlas.Sprite(army.String() + "-" + model + "-" + name) }
	l.hull, l.turret, l.wreck, l.tracer = part("hull"), part("turret"), part("wreck"), part("tracer")
	return l
}

// Portrait adds a kind's tank facing right, as in a legend.
func Portrait(batch *sprite.Batch, atlas *sprite.Atlas, army rules.Army, kind rules.Kind, at flat.Vec, radius float64) {
	l := newLook(atlas, army, kind)
	batch.Put(l.hull, at, radius, sprite.Plain())
	batch.Put(l.turret, at, radius, sprite.Plain())
	batch.Put(atlas.Sprite("glow"), at, beaconSize*radius, l.beacon.Light(1.6))
}

// beaconSize is the reach of a beacon's light, in radii.
const beaconSize = 0.55

// beacon returns a bright colour that depends only on the name, so a kind keeps it from config to config.
func beacon(name string) sprite.Tint {
	hue := float64(crc32.ChecksumIEEE([]byte(name)) % 360)
	channel := func(peak float64) float32 { return float32(0.6 + 0.4*math.Cos((hue-peak)*math.Pi/180)) }
	return sprite.Tint{R: channel(0), G: channel(120), B: channel(240), A: 1}
}

// facing returns the way along the grid in which an army's enemy mostly lies.
func facing(setup *battle.Setup, army rules.Army) flat.Vec {
	way := middle(ground(setup, army)).To(middle(ground(setup, army.Enemy())))
	switch {
	case way.Y*way.Y > way.X*way.X:
		return flat.V(0, math.Copysign(1, float64(-way.Y)))
	case way.X < 0, way.X == 0 && army == rules.Green:
		return flat.V(-1, 0)
	}
	return flat.V(1, 0)
}

// ground returns the box around an army's tank centres at the start, or its commander's zone.
func ground(setup *battle.Setup, army rules.Army) rules.Box {
	if terms := setup.Rules.Commander; terms != nil {
		return terms.Zone(army)
	}
	box := rules.NoBox
	for _, field := range setup.Armies[army].Fields {
		box = box.Union(field.Bounds())
	}
	return box
}

func middle(box rules.Box) rules.Point {
	return rules.Point{X: (box.Min.X + box.Max.X) / 2, Y: (box.Min.Y + box.Max.Y) / 2}
}

// onScreen returns a way on the field as it points on the screen.
func onScreen(way rules.Vector) flat.Vec { return flat.V(float64(way.X), float64(-way.Y)) }
