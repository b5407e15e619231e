// Package spatial answers the battle's questions about space, for the tuned builds: whom a tank can reach, what a
// bullet will hit, and whom a death concerns. docs/architecture.md has a picture.
//
// Open index.go first. An Index is a tree of boxes over each army. A leaf holds up to eight tanks and a node up to
// eight children, so one AVX2 instruction looks at all of them; each of the eight is called a lane. kernels.go has the
// loops that do so. validate.go states everything that must hold of the tree.
//
// The questions each have a file:
//
//   - indexed.go is the indexed radar. It meets enemies nearest first, and keeps a horizon (horizon.go) of the
//     directions in which friends are in the way, so that it can drop whole boxes of enemies unseen.
//   - exhaustive.go is the exhaustive radar, which sorts all enemies and tests them in turn.
//   - trace.go works out a bullet's whole flight when it is fired.
//   - concerned.go remembers who hunts each tank and who is boxed in by it, so that a death can tell them.
//     sealed.go and intercept.go say which sleepers and bullets a batch of summoned tanks concerns.
//   - nearest.go finds the nearest tanks, for abilities, and prefer.go the weakest, strongest or farthest.
//   - artillery.go lands shells, and plots.go finds free ground for summoned tanks.
//
// # Where tanks move
//
// A crowd that changes ten times a second is better served by a grid, so each army also has one, from package grid.
// The tree then answers only what reaches far or asks for a kind.
//
//   - refit.go brings both up to date on every beat, and regroup.go builds the tree again once it is untidy.
//   - walk.go is the indexed radar, which walks outward along the slits (slit.go) between the friends' shadows.
//   - crowd.go plans a tank's step among its neighbours (neighbours.go), and closing.go finds the enemy to head for.
//   - track.go checks that a target is still in the line of fire.
//   - stretch.go traces bullets from one beat to the next.
//
// # Among walls
//
// Package terrain has the walls. screens.go and wall_shadows.go let them speed up a search, and routes.go leads tanks
// round them.
//
// Floats appear only in culling, and always err toward keeping a tank. The rules' integer tests decide,
// so the answers are the same on every processor.
package spatial
