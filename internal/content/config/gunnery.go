package config

import (
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/rules"
)

// checkRanges holds a kind's "minRange" and "prefer" against its "range". It passes over what is faulty.
func (c *checker) checkRanges(kind *tree.Value) {
	reach, least, prefer := kind.Get("range"), kind.Get("minRange"), kind.Get("prefer")
	if reach == nil || reach.Form != tree.Number {
		return
	}
	unlimited := reach.Length() == 0
	if !unlimited && least.Form == tree.Number && least.Length() >= reach.Length() {
		c.Report(least.At, `the kind %s has a "minRange" of %s, which must be less than its "range" of %s`,
			wording.Quote(kind.Name), least, reach)
	}
	if unlimited && prefer.Form == tree.Text && prefer.Text != rules.Nearest.String() {
		c.Report(prefer.At, `the kind %s prefers the %s enemy, so it must look at all in range; give it a "range"`,
			wording.Quote(kind.Name), prefer.Text)
	}
}
