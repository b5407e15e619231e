package keys

import (
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
)

// Shape is what a key accepts.
type Shape interface {
	// Check reports what is wrong with v, and leaves it in its clean form: names spelt as
	// described, whole numbers in plain digits, defaults filled in.
	Check(c *tree.Checker, v *tree.Value)
	// String says what is allowed, in words that can follow "must be".
	String() string
}

// expect refuses a value that is not of the form that its shape needs.
func expect(c *tree.Checker, v *tree.Value, wanted tree.Form, s Shape) bool {
	if v.Form != wanted {
		mismatch(c, v, s)
	}
	return v.Form == wanted
}

func mismatch(c *tree.Checker, v *tree.Value, s Shape) {
	if c.Full() {
		v.Form = tree.Faulty
		return
	}
	c.Refuse(v, "%s must be %s, not %s", v.Title(), s, v)
}

func reportTwice(c *tree.Checker, first, again *tree.Value) {
	if !c.Full() {
		c.Report(again.NameAt, "duplicate key %s; it is already set at %s", again.Title(), c.Locate(first.NameAt))
	}
}

// List has items of one shape.
type List struct {
	Of      string // what its items are
	Item    Shape
	Most    int // 0 is no limit
	OrEmpty bool
}

func (l List) String() string {
	if l.Most > 0 {
		return "a list of up to " + wording.Grouped(l.Most) + " " + l.Of + " in [ ]"
	}
	return "a list of " + l.Of + " in [ ]"
}

// Check implements [Shape].
func (l List) Check(c *tree.Checker, v *tree.Value) {
	if !expect(c, v, tree.List, l) {
		return
	}
	if len(v.Children) == 0 && !l.OrEmpty {
		c.Refuse(v, "%s is empty; it needs at least one", v.Title())
	}
	if l.Most > 0 && len(v.Children) > l.Most {
		c.Refuse(v, "%s comes to %s %s; at most %s are allowed",
			v.Title(), wording.Grouped(len(v.Children)), l.Of, wording.Grouped(l.Most))
		return
	}
	for i := range v.Children {
		l.Item.Check(c, &v.Children[i])
	}
}

// Pair is [x, y].
type Pair struct{ Each Shape }

func (p Pair) String() string { return "[x, y], each " + p.Each.String() }

// Check implements [Shape].
func (p Pair) Check(c *tree.Checker, v *tree.Value) {
	switch {
	case !expect(c, v, tree.List, p):
	case len(v.Children) > 2:
		c.Refuse(v, "%s must be two numbers, [x, y], not %d; a decimal takes a point, as in 1.5",
			v.Title(), len(v.Children))
	case len(v.Children) < 2:
		c.Refuse(v, "%s must be two numbers, [x, y], not %d", v.Title(), len(v.Children))
	default:
		for i := range v.Children {
			v.Children[i].Name = v.Name
			p.Each.Check(c, &v.Children[i])
		}
	}
}
