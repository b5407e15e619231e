package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const quarryColour, holdColour, rallyColour = 0xff5a4a, 0xf2f6ff, 0xffe27a

// taskColour tells a route's legs apart.
func taskColour(task rules.Task) sprite.Tint {
	switch task {
	case rules.Assault:
		return sprite.RGB(hostileColour)
	case rules.Pursue:
		return sprite.RGB(quarryColour)
	case rules.Guard:
		return sprite.RGB(holdColour)
	default:
		return sprite.RGB(guideColour)
	}
}

// drawRoutes draws the whole route of each selected tank, and faintly the present leg of every other.
func drawRoutes(f *frame) {
	routes := f.Guides.Routes
	if len(routes) == 0 {
		return
	}
	all := newSample(f, len(routes))
	for i := range f.View.Tanks {
		if tank := &f.View.Tanks[i]; len(routes[tank.ID]) > 0 && all.has(tank) {
			drawRoute(f, tank, routes[tank.ID][:1], 0.3)
		}
	}
	legs := 0
	for _, tank := range f.Guides.Selected {
		legs += len(routes[tank.ID])
	}
	selected := newSample(f, legs)
	strength := 0.7 - 0.3*flat.Progress(10, 50, float64(legs)) // many routes at full strength would hide the fight
	for i := range f.Guides.Selected {
		if tank := &f.Guides.Selected[i]; selected.has(tank) {
			drawRoute(f, tank, routes[tank.ID], strength)
		}
	}
}

// sample is one in so many of a crowd. The routes of all would only paint the field over.
// It goes by id, so that the same tanks are in it from frame to frame.
type sample rules.ID

// newSample returns the sample that thins out so many legs to a number that can be read.
// Among walls they are fewer, since each takes a search, and they merge at the corners anyway.
func newSample(f *frame, legs int) sample {
	most := 500
	if !f.sight.Open() {
		most = 100
	}
	return sample(legs/most + 1)
}

func (s sample) has(tank *battle.TankView) bool { return tank.ID%rules.ID(s) == 0 }

// drawRoute draws a line for each leg, and a ring at each waypoint.
func drawRoute(f *frame, tank *battle.TankView, route []guides.Leg, strength float64) {
	from := tank.Position
	for i, leg := range route {
		to := f.Lens.Project(leg.To)
		tint := taskColour(leg.Task).Fade(strength) // as light, the legs that a group shares would add up to white
		switch leg.Task {
		case rules.Travel, rules.Assault:
			drawWay(f, from, leg.To, tint.Fade(0.5))
			f.Circle(to, 0.55*f.size(4), 1.2*f.Density, tint.Fade(1.3))
		case rules.Pursue:
			drawWay(f, from, leg.To, tint.Fade(0.7))
		case rules.Guard:
			if i > 0 { // a tank that holds already has its mark from drawHolds
				drawHold(f, to, tint)
			}
		}
		from = leg.To
	}
}

// drawWay draws the line that a tank drives along, which bends round walls.
func drawWay(f *frame, from, to rules.Point, tint sprite.Tint) {
	var room [8]rules.Point
	for _, next := range append(f.sight.AppendCorners(room[:0], from, to), to) {
		f.Line(f.Lens.Project(from), f.Lens.Project(next), f.Density, tint)
		from = next
	}
}

// drawHolds marks every tank that holds its position, selected or not.
func drawHolds(f *frame) {
	if len(f.Guides.Routes) == 0 {
		return
	}
	for i := range f.View.Tanks {
		tank := &f.View.Tanks[i]
		if route := f.Guides.Routes[tank.ID]; len(route) > 0 && route[0].Task == rules.Guard {
			drawHold(f, f.place(tank), taskColour(rules.Guard).Fade(0.8))
		}
	}
}

func drawHold(f *frame, at flat.Vec, tint sprite.Tint) {
	side := 2.5 * f.size(3)
	f.Brackets(flat.Around(at, side, side).Snap(), math.Round(side/4), math.Round(f.Density), tint)
}

// drawQuarries puts slowly turning crosshairs on each enemy that a selected tank is to attack.
func drawQuarries(f *frame) {
	quarries := map[rules.Point]bool{}
	for _, tank := range f.Guides.Selected {
		for _, leg := range f.Guides.Routes[tank.ID] {
			if leg.Task == rules.Pursue && !quarries[leg.To] {
				quarries[leg.To] = true
				drawCrosshairs(f, f.Lens.Project(leg.To))
			}
		}
	}
}

func drawCrosshairs(f *frame, at flat.Vec) {
	colour := taskColour(rules.Pursue)
	ring := 1.7 * f.size(5)
	f.Circle(at, ring, 1.5*f.Density, colour)
	for quarter := range 4 {
		out := flat.Heading(f.realNow + float64(quarter)*math.Pi/2).Times(ring)
		f.Line(at.Plus(out.Times(0.7)), at.Plus(out.Times(1.45)), 1.5*f.Density, colour)
	}
}
