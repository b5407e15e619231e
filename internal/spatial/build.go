package spatial

import (
	"slices"

	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// item is a tank, leaf or node on its way into a parent.
type item struct {
	centre [2]int32
	name   int32 // an ID or a branch
}

// New indexes the tanks of a battle.
func New(r *rules.Rules, state *battle.State) *Index {
	var armies [2][]item
	for army, tanks := range state.Score.Tanks {
		armies[army] = make([]item, 0, tanks)
	}
	var lastID rules.ID
	for _, tank := range state.Tanks {
		armies[tank.Army] = append(armies[tank.Army], item{[2]int32{tank.Position.X, tank.Position.Y}, int32(tank.ID)})
		lastID = max(lastID, tank.ID)
	}

	x := &Index{rules: r, substeps: r.Substeps(), slots: slices.Repeat([]Slot{NoSlot}, int(lastID)+1)}
	groups := [2][][]item{cluster(armies[rules.Red], nil), cluster(armies[rules.Green], nil)}
	x.reserve(len(groups[rules.Red]) + len(groups[rules.Green]))
	for _, army := range rules.Armies {
		x.plant(army, groups[army])
	}
	x.watch = make([][width]int32, len(x.places))
	x.hunters = newHunters(x.Slots())
	return x
}

func (x *Index) reserve(leaves int) {
	x.places, x.living, x.up = make([]points, 0, leaves), make([]lanes, 0, leaves), make([]link, leaves)
	x.ids = make([]rules.ID, leaves*width)
	x.nodes = make([]node, 1, leaves/3+1)
}

// plant builds an army's tree from the leaves up, so that every level is well filled.
func (x *Index) plant(army rules.Army, groups [][]item) {
	level := make([]item, len(groups))
	for i, tanks := range groups {
		level[i] = x.itemFor(x.addLeaf(tanks))
	}
	for len(level) > 1 {
		groups = cluster(level, groups[:0])
		level = make([]item, len(groups))
		for i, children := range groups {
			level[i] = x.itemFor(x.addNode(children))
		}
	}
	if len(level) == 1 {
		x.hang(branch(level[0].name), root, int(army))
	}
}

func (x *Index) addLeaf(tanks []item) branch {
	leaf := int32(len(x.places))
	x.places, x.living = append(x.places, points{}), append(x.living, lanes(1<<len(tanks)-1))
	for lane, tank := range tanks {
		x.places[leaf].set(lane, rules.Point{X: tank.centre[0], Y: tank.centre[1]})
		x.ids[slotAt(leaf, lane)], x.slots[tank.name] = rules.ID(tank.name), slotAt(leaf, lane)
	}
	return leafBranch(leaf)
}

func (x *Index) addNode(children []item) branch {
	parent := branch(len(x.nodes))
	x.nodes = append(x.nodes, node{})
	for lane, child := range children {
		x.hang(branch(child.name), parent, lane)
	}
	return parent
}

func (x *Index) hang(child, parent branch, lane int) {
	n := &x.nodes[parent]
	n.child[lane] = child
	n.living |= 1 << lane
	n.setBox(lane, x.boxOf(child))
	if child.isLeaf() {
		x.up[child.leaf()] = linkAt(parent, lane)
	} else {
		x.nodes[child].up = linkAt(parent, lane)
	}
}

func (x *Index) boxOf(b branch) rules.Box {
	if b.isLeaf() {
		return x.leafBox(b.leaf())
	}
	n := &x.nodes[b]
	return enclose(&n.low, &n.high, n.living)
}

func (x *Index) itemFor(b branch) item {
	box := x.boxOf(b)
	return item{[2]int32{(box.Min.X + box.Max.X) / 2, (box.Min.Y + box.Max.Y) / 2}, int32(b)}
}

// cluster reorders items and appends them to groups, as neighbours of at most width each.
// It halves space, not the count, so that a group seldom straddles the gap between two formations.
func cluster(items []item, groups [][]item) [][]item {
	if len(items) == 0 {
		return groups
	}
	if len(items) <= width {
		return append(groups, items)
	}
	half := bisect(items)
	if half == len(items) { // all in one place
		half /= 2
	}
	return cluster(items[half:], cluster(items[:half], groups))
}

// bisect moves the items in the lower half of their longer extent to the front, and counts them.
func bisect(items []item) int {
	low, high := items[0].centre, items[0].centre
	for i := range items {
		c := items[i].centre
		low[0], low[1], high[0], high[1] = min(low[0], c[0]), min(low[1], c[1]), max(high[0], c[0]), max(high[1], c[1])
	}
	axis := 0
	if high[1]-low[1] > high[0]-low[0] {
		axis = 1
	}
	middle, below := low[axis]+(high[axis]-low[axis])/2, 0
	for i := range items {
		isBelow := items[i].centre[axis] <= middle
		items[i], items[below] = items[below], items[i]
		if isBelow {
			below++
		}
	}
	return below
}
