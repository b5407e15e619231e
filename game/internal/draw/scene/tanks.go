package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const (
	turnRate = 7 // of a turret, in radians a second
	// Seconds for a hit's flash to fade, for one tank to land, and for the wave of landings to cross an army.
	flashTime, landingTime, waveTime = 0.16, 0.28, 0.45
)

// pose is what the scene remembers about a tank.
type pose struct {
	turn    float32 // of the turret, from the way that its army faces
	flashed float32 // the time at which the last hit's flash ends
}

// tanks draws the armies, and holograms of those not yet deployed.
type tanks struct {
	glow  *sprite.Sprite
	poses []pose // by id
}

func newTanks(atlas *sprite.Atlas) *tanks { return &tanks{glow: atlas.Sprite("glow")} }

func (t *tanks) pose(id rules.ID) *pose {
	if missing := int(id) + 1 - len(t.poses); missing > 0 {
		t.poses = append(t.poses, make([]pose, missing)...)
	}
	return &t.poses[id]
}

func (t *tanks) draw(f *frame) {
	if f.radius < dotRadius {
		return
	}
	for _, impact := range f.Impacts {
		t.pose(impact.Victim).flashed = float32(f.now + flashTime)
	}
	// All hulls go first, so that none covers a neighbour's barrel.
	for i := range f.View.Tanks {
		t.hull(f, &f.View.Tanks[i])
	}
	for i := range f.View.Tanks {
		t.turret(f, &f.View.Tanks[i])
	}
}

// sizeAndTint returns a tank's size and tint: a hologram, then landing, then solid and flashing when hit.
func (t *tanks) sizeAndTint(f *frame, tank *battle.TankView, at flat.Vec) (float64, sprite.Tint) {
	delay := waveTime * flat.Progress(0, f.screen.H, at.Y)
	landed := flat.Progress(0, landingTime, f.standing[tank.Army]-delay)
	if arrived := f.motions.of(tank.ID).arrived; f.rules.Commander != nil || arrived != 0 {
		landed = flat.Progress(-0.01, landingTime, f.realNow-float64(arrived)) // as it is bought or summoned
	}
	if landed == 0 {
		sweep := math.Pow(0.5+0.5*math.Sin(2.2*f.now-7*at.Y/f.screen.H), 6)
		return f.radius, Colour(tank.Army).Light(0.22 + 0.25*sweep)
	}
	flash := max(1-landed, flat.Progress(0, flashTime, float64(t.pose(tank.ID).flashed)-f.now))
	if tank.Aura != 0 { // or each tick of a fire would bleach its flames
		flash /= 3
	}
	size := f.radius * (1 + 0.6*(1-landed)*(1-landed))
	tint := sprite.Plain().Plus(sprite.Tint{R: 1.1, G: 1.4, B: 1.3}.Fade(flash))
	tint = standOut(f, tank.Army, tint)
	return f.looks[tank.Army][tank.Kind].caricature.overdraw(f, size, tint)
}

func (t *tanks) hull(f *frame, tank *battle.TankView) {
	look := &f.looks[tank.Army][tank.Kind]
	at := f.place(tank)
	size, tint := t.sizeAndTint(f, tank, at)
	heading := f.heading(tank.ID, look)
	t.exhaust(f, tank, at, heading)
	f.Turn(look.hull, at, heading, size, tint)
}

func (t *tanks) turret(f *frame, tank *battle.TankView) {
	look := &f.looks[tank.Army][tank.Kind]
	at := f.place(tank)
	pose := t.pose(tank.ID)
	ahead := look.facing.Angle()
	if tank.Aiming {
		aim := onScreen(tank.Position.To(tank.Target)).Angle()
		pose.turn = float32(turnToward(float64(pose.turn), aim-ahead, turnRate*f.step))
	} else if motion := f.motions.of(tank.ID); motion.driving {
		pose.turn = float32(turnToward(float64(pose.turn), float64(motion.turn), turnRate*f.step))
	}
	size, tint := t.sizeAndTint(f, tank, at)
	heading := flat.Heading(ahead + float64(pose.turn))
	look.top(f.Batch, at, heading, size, tint)
	drawLongGun(f, look, at, heading, size, tint)
}

// turnToward returns an angle moved the short way round toward a goal, by no more than most.
func turnToward(angle, goal, most float64) float64 {
	return angle + min(max(math.Remainder(goal-angle, 2*math.Pi), -most), most)
}

// healthBars draws a bar over each damaged tank.
type healthBars struct{}

func (healthBars) draw(f *frame) {
	if f.radius < dotRadius {
		return
	}
	height := max(1, math.Round(0.15*f.radius), math.Floor(min(f.radius/4, 2)))
	for _, tank := range f.View.Tanks {
		share := float64(tank.Health) / f.looks[tank.Army][tank.Kind].fullHealth
		if share >= 1 {
			continue
		}
		at := f.place(&tank)
		bar := flat.R(at.X-0.9*f.radius, at.Y-1.15*f.radius-height, 1.8*f.radius, height).Snap()
		f.Fill(bar.Inset(-1), sprite.RGB(0x03060c).Fade(0.85))
		f.Fill(bar, sprite.RGB(0x2b3448))
		bar.W = max(1, bar.W*share)
		f.Fill(bar, sprite.RGB(0xffa01e).Toward(sprite.RGB(0xe8f6ff), flat.Progress(0.25, 0.8, share)))
	}
}
