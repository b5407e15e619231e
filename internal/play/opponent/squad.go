package opponent

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// squad is tanks of one army that are near each other, in sight of each other and on one duty.
// The opponent thinks in squads, so a turn costs little more for thousands of tanks than for dozens.
type squad struct {
	tanks []*battle.Tank
	duty
	at      rules.Point // where the tank nearest to its middle stands
	radius  int64
	force   force
	longest int64    // range
	slowest int64    // pace, among those that can move
	moving  bool     // most of its tanks are
	shells  bool     // it has guns that fire over walls
	aims    []*squad // for an enemy squad, those that it is firing at
}

// duty is what the opponent remembers of one of its tanks from turn to turn.
type duty struct {
	site     int // an index into the sites, and into a turn's goals
	fighting bool
	flanking bool
	via      rules.Point // while it is flanking, the place by which it goes
}

// mostSquads is the number from which an army's further tanks join the nearest squad, however far away that is.
const mostSquads = 32

// formSquads sorts tanks into squads afresh. Each joins the first whose founder is near enough, or founds its own.
func (t *turn) formSquads(tanks []*battle.Tank) (squads []*squad) {
	for _, tank := range tanks {
		s := t.squadFor(tank, squads)
		if s == nil {
			s = &squad{at: tank.Position, duty: t.duties[tank.ID]}
			squads = append(squads, s)
		}
		s.tanks = append(s.tanks, tank)
	}
	for _, s := range squads {
		t.measure(s)
	}
	return squads
}

func (t *turn) squadFor(tank *battle.Tank, squads []*squad) *squad {
	site := t.duties[tank.ID].site
	near := rules.Reach(4 * t.spacing())
	var closest *squad
	var shortest int64
	for _, s := range squads {
		if s.site != site {
			continue
		}
		square := s.at.To(tank.Position).Square()
		if square <= near && !t.walls.Hides(s.at, tank.Position) {
			return s
		}
		if closest == nil || square < shortest {
			closest, shortest = s, square
		}
	}
	if len(squads) < mostSquads {
		return nil
	}
	return closest
}

func (t *turn) measure(s *squad) {
	var sum rules.Vector
	moving := 0
	for _, tank := range s.tanks {
		sum = sum.Plus(tank.Position.Vector())
		if tank.Motion.Velocity != (rules.Point{}) {
			moving++
		}
		s.shells = s.shells || t.Kinds[tank.Kind].Indirect
		s.longest = max(s.longest, t.rangeOf(tank.Kind))
		if pace := t.Kinds[tank.Kind].Pace; pace > 0 && (s.slowest == 0 || pace < s.slowest) {
			s.slowest = pace
		}
	}
	s.moving = 2*moving >= len(s.tanks)
	count := int64(len(s.tanks))
	s.at = nearest(rules.Point{X: int32(sum.X / count), Y: int32(sum.Y / count)}, s.tanks).Position
	for _, tank := range s.tanks {
		s.radius = max(s.radius, distance(s.at, tank.Position))
	}
	s.force = t.forceOf(s.tanks...)
}

// drives returns how far the squad's average tank drives in so many seconds.
func (s *squad) drives(seconds int64) int64 { return seconds * s.force.speed / s.force.tanks }

func total(squads []*squad) (sum force) {
	for _, s := range squads {
		sum = sum.plus(s.force)
	}
	return sum
}
