package scene

import (
	"cmp"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Colour returns an army's colour. Green is much the lighter, so they differ in grey too.
func Colour(army rules.Army) sprite.Tint {
	return sprite.RGB([2]uint32{0xff5140, 0x4df2ac}[army])
}

// look is how one army's tanks of one kind are drawn.
type look struct {
	hull, turret, crest, wreck, tracer *sprite.Sprite
	gunnery
	caricature caricature
	facing     flat.Vec    // of the hull
	colour     sprite.Tint // of the crest, which is left off without one. The hull always has the army's.
	fullHealth float64
	splash     float64 // how far its shells are felt, in the rules' lengths
}

// looks are indexed by army, then kind.
type looks [2][]look

func newLooks(atlas *sprite.Atlas, setup *battle.Setup) looks {
	var all looks
	for _, army := range rules.Armies {
		for _, kind := range setup.Rules.Kinds {
			l := newLook(atlas, army, kind)
			l.facing = facing(setup, army)
			l.splash = float64(splash(&setup.Rules, &kind))
			all[army] = append(all[army], l)
		}
	}
	return all
}

// stock is the hull and the bullet of a kind that chooses none, and whose name suggests none.
const stock = "custom"

// gunnery is what goes with a hull.
type gunnery struct {
	barrel float64 // its length, in radii
	punch  float64 // how large the gun's flash is
	bullet string  // unless the kind chooses
}

var gunneries = map[string]gunnery{
	"balanced": {1.45, 1.3, "balanced"},
	"hunter":   {1.8, 2.1, "hunter"},
	"light":    {1.05, 0.75, "light"},
	"brute":    {0.9, 1.5, "balanced"},
	"medic":    {0.95, 0.6, "light"},
	"bomb":     {0.8, 0.9, stock},
	"crystal":  {1.15, 1, "frost"},
	"shield":   {0.8, 0.7, "light"},
	"howitzer": {1.6, 2.8, "shell"},
	"carrier":  {0.6, 0.6, "light"},
	"drone":    {0.6, 0.5, "light"},
	"sniper":   {2.5, 1.5, "sniper"},
	"tesla":    {0.6, 1, "tesla"},
	stock:      {1.15, 1.4, stock},
}

func newLook(atlas *sprite.Atlas, army rules.Army, kind rules.Kind) look {
	hull := cmp.Or(kind.Look.Hull, kind.Name)
	if !slices.Contains(rules.Hulls, hull) {
		hull = stock
	}
	part := func(model, name string) *sprite.Sprite { return atlas.Sprite(army.String() + "-" + model + "-" + name) }
	l := look{
		hull:       part(hull, "hull"),
		turret:     part(hull, "turret"),
		wreck:      part(hull, "wreck"),
		crest:      atlas.Sprite(hull + "-crest"),
		gunnery:    gunneries[hull],
		caricature: caricatures[hull],
		colour:     kindColour(kind),
		fullHealth: float64(kind.Health),
	}
	if kind.Indirect {
		l.bullet = "shell"
	}
	l.tracer = part(cmp.Or(kind.Look.Bullet, l.bullet), "tracer")
	return l
}

// Portrait adds a kind's tank facing right, as in a legend.
func Portrait(batch *sprite.Batch, atlas *sprite.Atlas, army rules.Army, kind rules.Kind, at flat.Vec, radius float64) {
	l := newLook(atlas, army, kind)
	const longestBarrel = 1.8 // that the panels leave room for
	at.X -= 0.7 * radius * max(0, l.barrel-longestBarrel)
	batch.Put(l.hull, at, radius, sprite.Plain())
	l.top(batch, at, flat.V(1, 0), radius, sprite.Plain())
}

// top adds the turret and its crest.
func (l *look) top(batch *sprite.Batch, at, heading flat.Vec, radius float64, tint sprite.Tint) {
	batch.Turn(l.turret, at, heading, radius, tint)
	if l.colour.A > 0 {
		batch.Turn(l.crest, at, heading, radius, l.colour.Times(tint))
	}
}

// kindColour returns the colour that a kind chooses. Failing that, the built-in kinds have none, and any other
// has a bright one that depends only on its name, so that it keeps it from config to config.
func kindColour(kind rules.Kind) sprite.Tint {
	if hex, err := strconv.ParseUint(strings.TrimPrefix(kind.Look.Colour, "#"), 16, 24); err == nil {
		return sprite.RGB(uint32(hex))
	}
	if kind.Look.Hull == "" && slices.Contains([]string{"balanced", "hunter", "light"}, kind.Name) {
		return sprite.Tint{}
	}
	return NameColour(kind.Name)
}

// NameColour returns a bright colour that depends only on a name.
func NameColour(name string) sprite.Tint {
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
