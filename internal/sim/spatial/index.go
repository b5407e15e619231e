package spatial

import (
	"math/bits"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial/grid"
	"metalrain/internal/sim/terrain"
)

// width is how many children a node has and how many tanks a leaf: one AVX2 register of them.
const width = 8

// lanes is a set of the children of one node, or of the tanks of one leaf.
type lanes uint8

func (l lanes) first() int  { return bits.TrailingZeros8(uint8(l)) % width }
func (l lanes) rest() lanes { return l & (l - 1) }

// firstLanes returns the first n lanes, or all.
func firstLanes(n int) lanes { return lanes(1<<min(n, width) - 1) }

// points holds a point per lane.
type points struct{ x, y [width]int32 }

func (p *points) at(lane int) rules.Point      { return rules.Point{X: p.x[lane], Y: p.y[lane]} }
func (p *points) set(lane int, to rules.Point) { p.x[lane], p.y[lane] = to.X, to.Y }

// Slot is a tank's place in the index: a leaf and a lane in it.
type Slot int32

// NoSlot is no tank.
const NoSlot Slot = -1

func slotAt(leaf int32, lane int) Slot { return Slot(leaf*width + int32(lane)) }
func (s Slot) leaf() int32             { return int32(uint32(s) / width) }
func (s Slot) lane() int               { return int(uint32(s) % width) }

// branch names a node, or a leaf by the complement of its number.
type branch int32

func leafBranch(leaf int32) branch { return branch(^leaf) }
func (b branch) isLeaf() bool      { return b < 0 }
func (b branch) leaf() int32       { return ^int32(b) }

// link is the lane of its parent that a node or leaf hangs from.
type link int32

func linkAt(parent branch, lane int) link { return link(int(parent)*width + lane) }
func (l link) node() branch               { return branch(uint32(l) / width) }
func (l link) lane() int                  { return int(uint32(l) % width) }

// root has each army's tree in that army's lane.
const root branch = 0

// node is four cache lines, of which a search reads the first three.
type node struct {
	low, high points // corners of the box around each child's living tanks
	child     [width]branch
	up        link
	living    lanes
	_         [27]byte
	watch     [width]int32 // no less than the widest watch below each child
	_         [32]byte
}

func (n *node) box(lane int) rules.Box { return rules.Box{Min: n.low.at(lane), Max: n.high.at(lane)} }

func (n *node) setBox(lane int, box rules.Box) {
	n.low.set(lane, box.Min)
	n.high.set(lane, box.Max)
}

// Index is a bounding-box tree over each army's tanks.
// Any number of goroutines may search it at once, while none changes it.
type Index struct {
	rules    *rules.Rules
	substeps int64
	mobile   bool
	nodes    []node

	terrain *terrain.Map      // nil without walls
	chases  [2]*terrain.Chase // of each army that advances among them

	// By leaf.
	places []points
	living []lanes
	up     []link
	watch  [][width]int32 // within what distance the death of a friend concerns each tank; see concerned.go

	ids     []rules.ID // by slot
	slots   []Slot     // by id
	hunters hunters
	census  *census // nil unless an effect's mask names a kind

	redLeaves  int32     // how many of the leaves are red; they come first
	firstNodes [3]branch // of each army, and then the number of nodes
	draft      draft

	// Where tanks stand, but can be summoned.
	sealed    []bool // by id; see sealed.go
	newcomers *Index // of the last batch; see intercept.go

	// Where tanks move.
	grids      [2]grid.Grid    // by army
	gridPlaces []grid.Place    // by slot
	bodies     []rules.Body    // by id; see crowd.go
	neighbours []neighbourList // by id
	refit      []Stage
	sprawl     sprawl
	tidySprawl int64 // what it was when the leaves were grouped
}

func (x *Index) armyOf(leaf int32) rules.Army {
	if leaf < x.redLeaves {
		return rules.Red
	}
	return rules.Green
}

// Slots returns a number above every Slot, to size a table by.
func (x *Index) Slots() int { return len(x.ids) }

// Slot returns a tank's slot, or NoSlot if it is unknown. A dead tank keeps its slot until the next Regroup.
func (x *Index) Slot(id rules.ID) Slot {
	if uint(id) >= uint(len(x.slots)) {
		return NoSlot
	}
	return x.slots[id]
}

// ID returns the id of the tank in a slot, alive or not.
func (x *Index) ID(s Slot) rules.ID { return x.ids[s] }

// Position returns where the tank in a slot stands, or last stood.
func (x *Index) Position(s Slot) rules.Point { return x.places[s.leaf()].at(s.lane()) }

// Alive reports whether a slot holds a living tank.
func (x *Index) Alive(s Slot) bool { return s >= 0 && x.living[s.leaf()]>>s.lane()&1 != 0 }

// Remove takes a destroyed tank out, and shrinks the boxes above it.
func (x *Index) Remove(s Slot) {
	x.living[s.leaf()] &^= 1 << s.lane()
	if !x.mobile || x.living[s.leaf()] == 0 { // a box that is too large does no harm until the next beat redraws it
		x.shrinkAbove(s.leaf())
	}
	if x.mobile {
		x.grids[x.armyOf(s.leaf())].Remove(x.gridPlaces[s])
		x.bodies[x.ids[s]].ID = destroyed
	}
	if x.census != nil {
		x.recountAbove(s.leaf())
	}
}

func (x *Index) shrinkAbove(leaf int32) {
	box := x.leafBox(leaf)
	for up := x.up[leaf]; ; {
		parent := &x.nodes[up.node()]
		if parent.box(up.lane()) == box {
			return
		}
		parent.setBox(up.lane(), box)
		if box.Empty() {
			parent.living &^= 1 << up.lane()
		}
		if up.node() == root {
			return
		}
		box, up = enclose(&parent.low, &parent.high, parent.living), parent.up
	}
}

func (x *Index) leafBox(leaf int32) rules.Box {
	return enclose(&x.places[leaf], &x.places[leaf], x.living[leaf])
}

func enclose(low, high *points, in lanes) rules.Box {
	box := rules.NoBox
	for ; in != 0; in = in.rest() {
		box = box.Union(rules.Box{Min: low.at(in.first()), Max: high.at(in.first())})
	}
	return box
}
