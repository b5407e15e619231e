package spatial

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial/grid"
)

// item is a tank, leaf or node on its way into a parent.
type item struct {
	centre rules.Point
	name   int32 // an ID or a branch
}

// draft is what a tree is built from. Where tanks move or join it is kept, so that regrouping allocates nothing.
type draft struct {
	armies [2][]item
	lastID rules.ID

	groups      [2][][]item
	oldIDs      []rules.ID
	oldWatch    [][width]int32
	renumbering Renumbering
}

func (d *draft) reset() { d.armies = [2][]item{d.armies[rules.Red][:0], d.armies[rules.Green][:0]} }

func (d *draft) add(army rules.Army, id rules.ID, at rules.Point) {
	d.armies[army] = append(d.armies[army], item{centre: at, name: int32(id)})
	d.lastID = max(d.lastID, id)
}

// New indexes the tanks of a battle.
func New(r *rules.Rules, state *battle.State) *Index {
	x := &Index{rules: r, substeps: r.Substeps(), mobile: r.Mobile(), census: newCensus(r)}
	for army, tanks := range state.Score.Tanks {
		x.grids[army] = grid.New(r.TankRadius, x.stretchReach())
		x.draft.armies[army] = make([]item, 0, r.RoomFor(tanks))
	}
	for i := range state.Tanks {
		x.admit(&state.Tanks[i])
	}
	x.raiseWalls()
	x.refit = x.refitStages()
	x.build()
	x.muster(state.Tanks)
	if !x.mobile && !x.expectsNewcomers() {
		x.draft = draft{}
	}
	return x
}

// admit puts a tank that the index has not seen before into the next tree that is built.
func (x *Index) admit(tank *battle.Tank) {
	x.draft.add(tank.Army, tank.ID, tank.Position)
	if x.census != nil {
		x.census.register(tank.ID, tank.Kind)
	}
}

func (x *Index) build() {
	d := &x.draft
	for army, tanks := range d.armies {
		d.groups[army] = cluster(tanks, d.groups[army][:0])
	}
	leaves := len(d.groups[rules.Red]) + len(d.groups[rules.Green])
	x.redLeaves = int32(len(d.groups[rules.Red]))
	x.places = slices.Grow(x.places[:0], leaves)
	x.living = slices.Grow(x.living[:0], leaves)
	x.nodes = append(slices.Grow(x.nodes[:0], leaves/3+1), node{})
	x.up = filled(x.up, leaves, 0)
	x.watch = filled(x.watch, leaves, [width]int32{})
	x.ids = filled(x.ids, leaves*width, 0)
	x.slots = filled(x.slots, int(d.lastID)+1, NoSlot)
	x.hunters.next = filled(x.hunters.next, x.Slots(), NoSlot)
	x.hunters.first = filled(x.hunters.first, x.Slots(), int32(NoSlot))
	for _, army := range rules.Armies {
		x.firstNodes[army] = branch(len(x.nodes))
		x.plant(army, d.armies[army], d.groups[army])
	}
	x.firstNodes[len(rules.Armies)] = branch(len(x.nodes))
	if x.census != nil {
		x.takeCensus()
	}
	if x.expectsNewcomers() {
		x.sealed = append(x.sealed, make([]bool, len(x.slots)-len(x.sealed))...)
	}
	if x.mobile {
		x.bodies = slices.Grow(x.bodies, len(x.slots)-len(x.bodies))[:len(x.slots)]
		x.hunters.previous = filled(x.hunters.previous, x.Slots(), NoSlot)
		x.neighbours = filled(x.neighbours, len(x.slots), neighbourList{})
		x.gridPlaces = filled(x.gridPlaces, x.Slots(), 0)
		for _, stage := range x.Refit() {
			stage.Do(0, stage.Items())
		}
		x.tidySprawl = x.sprawl.total()
	}
}

// filled returns n times a value, in a slice's memory if there is room.
func filled[T any](s []T, n int, value T) []T {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = value
	}
	return s
}

// plant builds an army's tree from the leaves up, so that every level is well filled.
// The groups are parts of level, and each parent takes the place of a child that is done with.
func (x *Index) plant(army rules.Army, level []item, groups [][]item) {
	level = level[:0]
	for _, tanks := range groups {
		level = append(level, x.itemFor(x.addLeaf(tanks)))
	}
	for len(level) > 1 {
		groups = cluster(level, groups[:0])
		level = level[:0]
		for _, children := range groups {
			level = append(level, x.itemFor(x.addNode(children)))
		}
	}
	if len(level) == 1 {
		x.hang(branch(level[0].name), root, int(army))
	}
}

func (x *Index) addLeaf(tanks []item) branch {
	leaf := int32(len(x.places))
	x.places = append(x.places, points{})
	x.living = append(x.living, firstLanes(len(tanks)))
	for lane, tank := range tanks {
		x.places[leaf].set(lane, tank.centre)
		x.ids[slotAt(leaf, lane)] = rules.ID(tank.name)
		x.slots[tank.name] = slotAt(leaf, lane)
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
	return item{rules.Point{X: (box.Min.X + box.Max.X) / 2, Y: (box.Min.Y + box.Max.Y) / 2}, int32(b)}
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
	box := rules.NoBox
	for i := range items {
		box = box.With(items[i].centre)
	}
	// The lower half reaches up to this corner, whichever axis is cut.
	limit := box.Max
	if size := box.Min.To(box.Max); size.Y > size.X {
		limit.Y = box.Min.Y + int32(size.Y/2)
	} else {
		limit.X = box.Min.X + int32(size.X/2)
	}
	isBelow := func(i int) bool { return items[i].centre.X <= limit.X && items[i].centre.Y <= limit.Y }
	// Items mostly come in the order of the last tree, so only those on the wrong side are moved.
	below, end := 0, len(items)
	for below < end {
		switch {
		case isBelow(below):
			below++
		case !isBelow(end - 1):
			end--
		default:
			items[below], items[end-1] = items[end-1], items[below]
		}
	}
	return below
}
