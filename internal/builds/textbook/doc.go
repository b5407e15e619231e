// Package textbook holds the algorithms that the two textbook builds share, so that they differ in layout alone.
// They are the ones that a competent person writes first:
//
//   - Every tank counts down its timers in every tick.
//   - Every bullet moves in every tick, and is tested against a uniform grid (grid.go).
//   - The radar sorts all enemies by distance, and casts a ray at each in turn (radar.go).
//
// Nothing is prefetched, nothing sleeps, and there is no vector code. They play the original's rules, in which tanks
// stand still on open ground and have no abilities.
//
// The builds are in the folders oop and ecs. Their files have the same names, so read them side by side, beginning
// with build.go.
package textbook
