package config

import (
	"metalrain/internal/content/tree"
	"metalrain/internal/sim/rules"
)

// walls converts the walls, and reports those that are lines and not boxes.
func (c *checker) walls(list *tree.Value) (walls []rules.Box) {
	for i, v := range list.All() {
		wall := rules.NoBox.With(point(v.Get("from"))).With(point(v.Get("to")))
		if wall.Min.X == wall.Max.X || wall.Min.Y == wall.Max.Y {
			c.Report(v.At, `wall %d has no thickness: "from" and "to" are opposite corners, `+
				`and must be at least 0.001 apart in both x and y`, i+1)
		}
		walls = append(walls, wall)
	}
	return walls
}

// warnOfOutlyingWalls names the walls that are too far from the arena for any tank to touch.
func (g groundChecker) warnOfOutlyingWalls() {
	r := &g.setup.Rules
	arena := r.Arena()
	for i, wall := range r.Walls {
		if !r.Berth(wall).Meets(arena) {
			g.Warn(g.root.Get("walls").Children[i].At, "wall %d is outside the arena, which reaches from %s to %s",
				i+1, spellPoint(arena.Min), spellPoint(arena.Max))
		}
	}
}
