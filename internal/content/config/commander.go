package config

import (
	"cmp"
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// CommanderPreset is the ready-made match between commanders.
const CommanderPreset = "commander"

func (c *checker) commander(v *tree.Value) *rules.Commander {
	size := vector(v.Get("arena"))
	zone := v.Get("zone")
	if 2*zone.Length() > size.X {
		c.Report(tree.Blame(zone, v.Get("arena")),
			`the two zones overlap: "zone" is %s, and may be at most half the arena's width of %s`,
			rules.InUnits(zone.Length()), rules.InUnits(size.X))
	}
	corner := rules.Point{X: int32(size.X / 2), Y: int32(size.Y / 2)}
	arena := rules.Box{Min: rules.Point{X: -corner.X, Y: -corner.Y}, Max: corner}
	return &rules.Commander{
		Energy:     v.Get("energy").Whole(),
		Waves:      v.Get("waves").Whole(),
		WaveEnergy: v.Get("waveEnergy").Whole(),
		WaveTicks:  ticks(v.Get("waveSeconds").Float() * rules.TicksPerSecond),
		Arena:      arena,
		ZoneDepth:  zone.Length(),

		ArrivalTicks: ticksOrNone(v.Get("arrivalSeconds").Float() * rules.TicksPerSecond),
		Points:       c.capturePoints(v.Get("points"), arena),
		CaptureTicks: ticks(v.Get("captureSeconds").Float() * rules.TicksPerSecond),
		VictoryTicks: ticks(v.Get("victorySeconds").Float() * rules.TicksPerSecond),
	}
}

// checkOpening reports a match that a side would lose in its first tick, for want of energy or room for one tank.
func (c *checker) checkOpening(root *tree.Value, r *rules.Rules) {
	terms := root.Get("commander")
	forSale := slices.DeleteFunc(slices.Clone(r.Kinds), func(kind rules.Kind) bool { return kind.NotForSale })
	if len(forSale) == 0 {
		c.Report(root.Get("kinds").NameAt, `no kind is "forSale", so the commanders can buy nothing`)
		return
	}
	cheapest := slices.MinFunc(forSale, func(a, b rules.Kind) int { return cmp.Compare(a.Cost, b.Cost) })
	if cheapest.Cost > r.Commander.Energy {
		c.Report(tree.Blame(terms.Get("energy"), root.Get("kinds").Entry(cheapest.Name).Get("cost")),
			`an "energy" of %s buys no tank to start with; the cheapest kind, %s, costs %s`,
			wording.Grouped(r.Commander.Energy), wording.Quote(cheapest.Name), wording.Grouped(cheapest.Cost))
	}
	if room := r.Arena().Min.To(r.Arena().Max).X - r.Commander.ZoneDepth; room < 2*r.TankRadius && !c.Failed() {
		c.Report(tree.Blame(root.Get("tankRadius"), terms.Get("arena")),
			`one tank of "tankRadius" %s could leave the enemy no room; widen the "arena"`,
			rules.InUnits(r.TankRadius))
	}
}

// warnOfPrices names the kinds that no commander can ever pay for.
func (c *checker) warnOfPrices(root *tree.Value, r *rules.Rules) {
	if r.Commander == nil {
		return
	}
	last := r.LimitTicks - 1
	earned := mostEarned(r.Commander, last)
	energy := r.Commander.Released(last) + earned
	var proviso string
	if earned > 0 {
		proviso = ", even if it holds every point from the start"
	}
	summoned := effects.Summoned(r, kindIDs(root, deployedKinds(root)))
	for id, kind := range r.Kinds {
		if kind.Cost > energy && !kind.NotForSale && !slices.Contains(summoned, rules.KindID(id)) {
			c.Warn(tree.Blame(root.Get("kinds").Entry(kind.Name).Get("cost"), root.Get("commander").Get("energy")),
				"the kind %s is never deployed: it costs %s, and a side gets %s energy in all%s",
				wording.Quote(kind.Name), wording.Grouped(kind.Cost), wording.Grouped(energy), proviso)
		}
	}
}
