package battle

import "metalrain/internal/sim/rules"

// View is what the window draws. Every build fills the same one, so drawing costs the same for all.
type View struct {
	Area    rules.Box // only what lies in it is listed
	Tanks   []TankView
	Bullets []BulletView
}

// TankView is a tank as it is seen.
type TankView struct {
	ID       rules.ID
	Army     rules.Army
	Kind     rules.KindID
	Aiming   bool
	Aura     rules.Aura
	Position rules.Point // of a moving tank, smoothed between beats
	Target   rules.Point // where the target stands, when Aiming
	Health   int32
}

// BulletView is a bullet as it is seen.
type BulletView struct {
	Army     rules.Army
	Kind     rules.KindID
	Position rules.Point
	Stride   rules.Point // how far it flies in one tick
	Age      rules.Tick  // ticks flown, so that a tracer doesn't reach behind the gun

	// Only for a shell, which is Age/Flight of the way along its arc. Position is the ground beneath it.
	Flight  rules.Tick // how many ticks it flies in all; 0 for a bullet that flies straight
	Landing rules.Point
}

// Reset empties the view and keeps its memory.
func (v *View) Reset(area rules.Box) {
	v.Area = area
	v.Tanks = v.Tanks[:0]
	v.Bullets = v.Bullets[:0]
}

// AddTank lists a tank, if it is in the area.
func (v *View) AddTank(tank TankView) {
	if v.Area.Contains(tank.Position) {
		v.Tanks = append(v.Tanks, tank)
	}
}

// AddBullet lists a bullet as it stands after tick now, if it is in the area.
func (v *View) AddBullet(army rules.Army, kind rules.KindID, course *rules.Course, now rules.Tick, substeps int64) {
	age := course.Age(now)
	at, area := course.At(int64(age)*substeps), v.Area
	if at.X < int64(area.Min.X) || at.X > int64(area.Max.X) || at.Y < int64(area.Min.Y) || at.Y > int64(area.Max.Y) {
		return
	}
	v.Bullets = append(v.Bullets, BulletView{
		Army:     army,
		Kind:     kind,
		Position: rules.Point{X: int32(at.X), Y: int32(at.Y)},
		Stride: rules.Point{
			X: int32(course.Velocity.X * substeps >> rules.FineBits),
			Y: int32(course.Velocity.Y * substeps >> rules.FineBits),
		},
		Age: age,
	})
}

// AddShell is AddBullet for a shell.
func (v *View) AddShell(army rules.Army, kind rules.KindID, course *rules.Course, now rules.Tick, substeps int64) {
	listed := len(v.Bullets)
	v.AddBullet(army, kind, course, now, substeps)
	if len(v.Bullets) > listed {
		shell := &v.Bullets[listed]
		shell.Flight = course.Life
		shell.Landing = course.Landing(substeps)
	}
}

// Impact is a bullet's hit on a tank, or an ability's damage to it.
type Impact struct {
	Victim   rules.ID
	Army     rules.Army   // the victim's
	Kind     rules.KindID // the victim's
	Position rules.Point  // the victim's
	Fatal    bool
}

// Flash is what is seen and heard of an effect. It has a Visual, a Sound or both.
type Flash struct {
	Visual string
	Sound  string
	At     rules.Point
	Range  int64        // 0 for a flash on one tank
	Arc    int          // in degrees; 0 unless it is a cone
	Facing rules.Vector // of a cone

	Jump bool        // it is one jump of a chain, from At
	To   rules.Point // where that ends
}

// Impacts collects hits for flashes and explosions. It has no say in the battle.
type Impacts struct {
	Area    rules.Box // hits outside it are dropped
	List    []Impact  // filled up to its capacity, never grown
	Flashes []Flash   // also filled only up to its capacity
}

// Note records an impact if it is wanted and there is room.
func (i *Impacts) Note(impact Impact) {
	if len(i.List) < cap(i.List) && i.Area.Contains(impact.Position) {
		i.List = append(i.List, impact)
	}
}

// Show records a flash if it is wanted and there is room.
func (i *Impacts) Show(flash Flash) {
	inView := i.Area.Nearest(flash.At.Vector()).To(flash.At).Length() <= flash.Range
	if len(i.Flashes) < cap(i.Flashes) && (inView || flash.Jump && i.Area.Contains(flash.To)) {
		i.Flashes = append(i.Flashes, flash)
	}
}
