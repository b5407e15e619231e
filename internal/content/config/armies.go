package config

import (
	"fmt"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// checkSizes reports an army with more tanks than the rules allow, and a battle too large for its radar.
func (c *checker) checkSizes(root *tree.Value, setup *battle.Setup) {
	for _, side := range rules.Armies {
		if tanks := setup.Armies[side].Tanks(); tanks > keys.MaxArmyTanks {
			c.Report(root.Get(side.String()).Get("fields").NameAt, "%s's fields come to %s tanks; an army has 1 to %s",
				side, wording.Grouped(tanks), wording.Grouped(keys.MaxArmyTanks))
		}
	}
	tanks := setup.Tanks()
	tooManyToScan := engine(root).Radar == battle.Exhaustive && tanks > battle.MaxExhaustiveTanks
	if tooManyToScan && !c.Failed() {
		c.Report(tree.Blame(root.Get("radar"), root.Get("red").Get("tanks")),
			`the exhaustive radar takes at most %s tanks, and this battle has %s; `+
				`use --radar indexed, or "radar": "indexed"`,
			wording.Grouped(battle.MaxExhaustiveTanks), wording.Grouped(tanks))
	}
	if err := engine(root).Check(setup); err != nil && !c.Failed() { // its summons may be too many
		c.Report(tree.Blame(root.Get("radar")), "%v", err)
	}
}

// fieldRef names one field of a setup.
type fieldRef struct {
	side  rules.Army
	index int32
}

// flaw is what is wrong with the tanks of one field, in words that can follow "the tanks of the field".
type flaw struct {
	at    tree.Place
	cause string // "" if nothing is wrong
}

// placeChecker checks where the tanks of a setup stand, and traces what it finds back to the config.
type placeChecker struct {
	*tree.Checker
	root     *tree.Value
	diameter int64
}

// checkPlaces reports tanks that stand off the field or overlap: first within each field, then between fields.
func (c *checker) checkPlaces(root *tree.Value, setup *battle.Setup) {
	s := placeChecker{Checker: c.Checker, root: root, diameter: 2 * setup.Rules.TankRadius}
	red := setup.Armies[rules.Red].Fields
	green := setup.Armies[rules.Green].Fields
	// Armies given by their sizes share their settings, so one mistake there should make one message.
	inRed := s.flawOf(fieldRef{side: rules.Red}, &red[0])
	inGreen := s.flawOf(fieldRef{side: rules.Green}, &green[0])
	if inRed == inGreen && inRed.cause != "" {
		c.Report(inRed.at, "the tanks of both armies %s", inRed.cause)
		return
	}
	blocks := make([]block, 0, len(red)+len(green))
	for _, side := range rules.Armies {
		for i, field := range setup.Armies[side].Fields {
			ref := fieldRef{side, int32(i)}
			if flaw := s.flawOf(ref, &field); flaw.cause != "" {
				c.Report(flaw.at, "the tanks of %s %s", s.title(ref), flaw.cause)
				if s.listed(ref) == nil {
					break // its other stripes would say the same
				}
			} else {
				blocks = appendBlocks(blocks, ref, &field)
			}
			if c.Full() {
				return
			}
		}
	}
	if found, ok := findOverlap(blocks, s.diameter); ok {
		s.reportOverlap(found)
	}
}

// flawOf returns what is wrong with the tanks of one field by themselves, if anything.
func (s placeChecker) flawOf(ref fieldRef, f *battle.Field) flaw {
	rows := int64(min(f.Rows, f.Tanks))
	columns := int64((f.Tanks + f.Rows - 1) / f.Rows)
	last := rules.Vector{X: f.Origin.X + (columns-1)*f.Step.X, Y: f.Origin.Y + (rows-1)*f.Step.Y}
	if max(abs(f.Origin.X), abs(f.Origin.Y), abs(last.X), abs(last.Y)) > rules.FieldLimit {
		cause := "reach past the edge; they must stand within ±" + wording.Grouped(keys.FieldEdge) + " units"
		return flaw{s.source(ref, "spacing", "gap"), cause}
	}
	// A step that is never taken, as in a field of one row or one column, may be anything.
	apart := s.diameter
	if columns > 1 {
		apart = min(apart, abs(f.Step.X))
	}
	if rows > 1 {
		apart = min(apart, abs(f.Step.Y))
	}
	if apart == s.diameter {
		return flaw{}
	}
	setting := "step"
	if s.listed(ref) == nil {
		setting = "spacing"
	}
	cause := fmt.Sprintf(`overlap: %q puts them %s apart, and they need %s (twice "tankRadius")`,
		setting, rules.InUnits(apart), rules.InUnits(s.diameter))
	return flaw{s.source(ref, "spacing", "tankRadius"), cause}
}

// reportOverlap points at the field that was written last, and names the other.
func (s placeChecker) reportOverlap(o overlap) {
	earlier, later := o[0], o[1]
	isListed := func(t placedTank) bool { return s.listed(t.field) != nil }
	if !isListed(later) || isListed(earlier) && s.source(earlier.field) > s.source(later.field) {
		earlier, later = later, earlier
	}
	other := s.describe(earlier)
	var remedy string
	if isListed(earlier) {
		other += " (" + s.Locate(s.source(earlier.field)) + ")"
	} else if !isListed(later) {
		remedy = `; widen "gap"`
	}
	s.Report(s.source(later.field, "gap", "tankRadius"),
		`the tank %s overlaps the one %s; centres must be at least %s apart (twice "tankRadius")%s`,
		s.describe(later), other, rules.InUnits(s.diameter), remedy)
}

// describe says where a tank stands: "at [3, 4] in the red army".
func (s placeChecker) describe(t placedTank) string {
	return fmt.Sprintf("at %s in %s", spellPoint(t.at), s.title(t.field))
}

// listed returns a field's entry in "fields", or nil for an army given by its size.
func (s placeChecker) listed(ref fieldRef) *tree.Value {
	if fields := s.root.Get(ref.side.String()).Get("fields"); fields != nil {
		return &fields.Children[ref.index]
	}
	return nil
}

// source returns where a field is written or, for an army given by its size, the first of these keys that is.
func (s placeChecker) source(ref fieldRef, keys ...string) tree.Place {
	if field := s.listed(ref); field != nil {
		return field.At
	}
	for _, name := range keys {
		if v := s.root.Get(name); v.IsWritten() {
			return v.At
		}
	}
	return s.root.Get(ref.side.String()).Get("tanks").At
}

func (s placeChecker) title(ref fieldRef) string {
	if s.listed(ref) == nil {
		return "the " + ref.side.String() + " army"
	}
	return fmt.Sprintf("%s's field %d", ref.side, ref.index+1)
}

func abs(n int64) int64 { return max(n, -n) }
