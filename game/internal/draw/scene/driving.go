package scene

import (
	"math"

	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// hullTurnRate is in radians a second.
const hullTurnRate = 5

// motion is what the scene remembers about a tank that can move.
type motion struct {
	at         rules.Point
	stride     rules.Point // how far it has lately moved in a tick
	tick       rules.Tick  // when it was at that place
	frame      int32       // the number of the last frame that listed it, or 0 if none has
	turn, goal float32     // of the hull, from the way that its army faces
	arrived    float32     // on the real clock, when it was bought or summoned
	driving    bool
}

// motions turns hulls the way that their tanks drive. Where nobody can move it holds nothing.
type motions struct {
	byID   []motion
	frames int32
}

// follow notes where the frame's tanks are, and turns their hulls.
func (all *motions) follow(f *frame) {
	if !f.rules.Mobile() {
		return
	}
	all.frames++
	for i := range f.View.Tanks {
		tank := &f.View.Tanks[i]
		if missing := int(tank.ID) + 1 - len(all.byID); missing > 0 {
			all.byID = append(all.byID, make([]motion, missing)...)
		}
		all.step(f, tank, &all.byID[tank.ID])
	}
}

func (all *motions) step(f *frame, tank *battle.TankView, m *motion) {
	way := m.at.To(tank.Position)
	ticks := int64(f.Tick - m.tick)
	fresh := m.frame == 0 || m.frame != all.frames-1 // the last frame didn't list it, so its way is unknown
	if fresh {
		m.stride = rules.Point{}
	}
	if fresh && (f.rules.Commander != nil || f.rules.Uses.Summons && tank.ID > f.lastID) {
		*m = motion{arrived: float32(f.realNow)}
		if f.jumped { // it has not just come, so it doesn't land
			m.arrived -= landingTime
		}
	}
	if !fresh && ticks > 0 {
		m.stride = rules.Point{X: int32(way.X / ticks), Y: int32(way.Y / ticks)}
		// A nudge from a neighbour is slower than driving, and turns nobody.
		pace := f.rules.Kinds[tank.Kind].Pace
		m.driving = pace > 0 && 2*way.Length()*rules.BeatTicks > pace*ticks
		if m.driving {
			m.goal = float32(onScreen(way).Angle() - f.looks[tank.Army][tank.Kind].facing.Angle())
		}
	}
	m.at = tank.Position
	m.tick = f.Tick
	m.frame = all.frames
	m.turn = float32(turnToward(float64(m.turn), float64(m.goal), hullTurnRate*f.step))
}

// of returns a tank's motion, which for one that never moved is the zero motion.
func (all *motions) of(id rules.ID) motion {
	if int(id) < len(all.byID) {
		return all.byID[id]
	}
	return motion{}
}

// place returns the pixel at which a tank is seen.
// Like a bullet it lags by part of a tick, which keeps slow motion smooth.
func (f *frame) place(tank *battle.TankView) flat.Vec {
	lag := onScreen(f.motions.of(tank.ID).stride.Vector()).Times(f.Behind * f.Lens.Scale)
	return f.Lens.Project(tank.Position).Minus(lag)
}

// heading returns the way that a tank's hull points, or pointed when it fell.
func (f *frame) heading(id rules.ID, look *look) flat.Vec {
	if turn := f.motions.of(id).turn; turn != 0 {
		return flat.Heading(look.facing.Angle() + float64(turn))
	}
	return look.facing
}

// exhaust is the glow behind a tank that drives.
func (t *tanks) exhaust(f *frame, tank *battle.TankView, at, heading flat.Vec) {
	if f.Plain || f.Over || !f.motions.of(tank.ID).driving {
		return
	}
	flicker := 0.4 + 0.08*math.Sin(30*f.now+float64(tank.ID))
	tint := Colour(tank.Army).Light(flicker)
	f.Stretch(t.glow, at.Minus(heading.Times(1.2*f.radius)), heading, 1.7*f.radius, 0.8*f.radius, tint)
}
