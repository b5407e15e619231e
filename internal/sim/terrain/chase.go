package terrain

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// Chase is the one field that a whole advancing army shares. It leads to whichever enemy is nearest by the way round
// the walls. Heading for the enemy who is nearest as the crow flies would not do: on the way round a long wall another
// becomes the nearest, and the way to that one may lead back.
type Chase struct {
	flood        *flood
	seeds, spare []seed
}

type seed struct {
	corner cornerID
	enemy  rules.Point
}

// Finder returns where the enemy in a box stands who is nearest to a point.
type Finder func(within rules.Box, to rules.Point) (enemy rules.Point, found bool)

// smallRoomRadii is the longest side of a room in which one enemy stands for all, in tank radii.
const smallRoomRadii = 64

// NewChase returns a Chase that leads nowhere yet.
func (m *Map) NewChase() *Chase { return &Chase{flood: m.newFlood()} }

// Chart makes the field lead to where the enemies stand now. Nobody may ask for the Next waypoint meanwhile.
func (c *Chase) Chart(find Finder) {
	c.seeds, c.spare = c.spare[:0], c.seeds
	for i := range c.flood.rooms {
		c.addSeeds(&c.flood.rooms[i], find)
	}
	if slices.Equal(c.seeds, c.spare) {
		return
	}
	c.flood.reset()
	for _, s := range c.seeds {
		c.flood.seed(s.corner, s.enemy)
	}
	c.flood.run(len(c.flood.corners))
}

// addSeeds gives each corner of a room an enemy in that room, if there is any.
func (c *Chase) addSeeds(room *room, find Finder) {
	middle := rules.Point{X: (room.Min.X + room.Max.X) / 2, Y: (room.Min.Y + room.Max.Y) / 2}
	enemy, found := find(room.Box, middle)
	if !found {
		return
	}
	for _, id := range room.corners {
		if c.isLarge(room) {
			enemy, _ = find(room.Box, c.flood.corners[id].at)
		}
		c.seeds = append(c.seeds, seed{id, enemy})
	}
}

func (c *Chase) isLarge(room *room) bool {
	size := room.Min.To(room.Max)
	return max(size.X, size.Y) > smallRoomRadii*c.flood.rules.TankRadius
}

// Advice is how far a tank can trust the waypoint that a Chase gives it.
type Advice uint8

// The sorts of advice.
const (
	Follow Advice = iota
	// LookFirst is for the last leg, and for a large room. A Chase knows only a few enemies in each room, so there a
	// tank does better to head for its nearest enemy, if the way is clear.
	LookFirst
	NoWay // it can reach no enemy
)

// Next returns where a tank heads next. heading is where it has been heading.
func (c *Chase) Next(from, heading rules.Point) (next rules.Waypoint, advice Advice) {
	m := c.flood.Map
	in := m.roomAt(from)
	if in == noRoom {
		return next, NoWay
	}
	switch next, found := m.follow(&field{legs: c.flood.legs}, in, from, heading); {
	case !found:
		return next, NoWay
	case next.Last || c.isLarge(&m.rooms[in]):
		return next, LookFirst
	default:
		return next, Follow
	}
}
