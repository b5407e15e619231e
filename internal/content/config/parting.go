package config

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// warnOfParting says so if walls keep the armies apart. Where tanks drive, that is when no way leads from one army to
// the other. Where none does, ways don't matter, and it is when no tank sees an enemy.
func (g groundChecker) warnOfParting(starts footholds) {
	at := g.root.Get("walls").NameAt
	drives := g.setup.Rules.Commander != nil || moves(g.setup, rules.Red) || moves(g.setup, rules.Green)
	switch {
	case drives && !starts.meet():
		g.Warn(at, "the armies can never meet: walls leave a tank no way between them (a door must be %s units wide), "+
			"so they can at most fight from a distance", rules.InUnits(2*g.setup.Rules.TankRadius))
	case !drives && hidden(g.setup, g.ground):
		g.Warn(at, "the armies can never meet: walls block every line of fire between them, and neither drives")
	}
}

// meet reports whether both armies start in some region.
func (f footholds) meet() bool {
	return slices.ContainsFunc(f[rules.Red], func(region terrain.Region) bool {
		_, shared := slices.BinarySearch(f[rules.Green], region)
		return shared
	})
}

// mostLines bounds the lines of fire that hidden tries. It is enough for all those of two armies of 200 tanks, and
// for armies of any size that stand behind a few long walls.
const mostLines = 100_000

// hidden reports whether it can show that walls hide every red tank from every green one, as they are deployed.
func hidden(setup *battle.Setup, ground *terrain.Map) bool {
	var blocks [2][]block
	for _, side := range rules.Armies {
		for _, field := range setup.Armies[side].Fields {
			blocks[side] = appendBlocks(blocks[side], fieldRef{side: side}, &field)
		}
	}
	search := sightSearch{ground: ground, linesLeft: mostLines}
	for _, red := range blocks[rules.Red] {
		for _, green := range blocks[rules.Green] {
			if !search.hides(red, green) {
				return false
			}
		}
	}
	return true
}

// sightSearch looks for a line of fire between two blocks, by halving them until one wall hides each pair of parts.
type sightSearch struct {
	ground    *terrain.Map
	linesLeft int
}

// hides reports whether walls hide all of one block from all of another. Once out of lines it says that they don't.
func (s *sightSearch) hides(a, b block) bool {
	s.linesLeft--
	screen, found := s.ground.Screen(a.corners()[0], b.corners()[0])
	if !found || s.linesLeft < 0 {
		return false
	}
	if screens(screen, a, b) {
		return true
	}
	if a.span() < b.span() {
		a, b = b, a
	}
	low, high := a.halves()
	return s.hides(low, b) && s.hides(high, b)
}

// screens reports whether one wall is in every line between two blocks. A box's shadow has no dents, so it is enough
// to try the lines between their corners.
func screens(wall rules.Box, a, b block) bool {
	for _, from := range a.corners() {
		for _, to := range b.corners() {
			if line := rules.NewLine(from, to.Vector()); !line.Touches(wall) {
				return false
			}
		}
	}
	return true
}
