package hud

import (
	"slices"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// worthGraph shows what each army's living tanks were worth, from the start of a match to its end.
type worthGraph struct {
	entries []session.Worth // a session.WorthInterval apart, except the last, which is the end's
	end     rules.Tick
	most    int64 // at the top of the graph
}

func newWorthGraph(status *session.Status) worthGraph {
	g := worthGraph{entries: status.Worth, end: max(status.Score.Tick, 1), most: 1}
	if status.Checksum != "" {
		g.entries = append(slices.Clip(g.entries), status.Summary.Worth)
	}
	for _, worth := range g.entries {
		g.most = max(g.most, worth[rules.Red], worth[rules.Green])
	}
	return g
}

// place returns where an army's entry lies on a plot.
func (g worthGraph) place(plot flat.Rect, entry int, army rules.Army) flat.Vec {
	along := flat.Progress(0, float64(g.end), float64(entry)*session.WorthInterval)
	return flat.V(plot.X+along*plot.W, plot.Bottom()-plot.H*float64(g.entries[entry][army])/float64(g.most))
}

func (g worthGraph) draw(c kit.Canvas, r flat.Rect) {
	const head, foot = 22, 16
	figure := kit.Medium(11, kit.Dim)
	c.Heading(r, "ARMY WORTH", "the cost of its living tanks")
	gutter := c.Width(words.Count(g.most), figure) + 6
	plot := flat.R(r.X+gutter, r.Y+head, r.W-gutter, r.H-head-foot)
	c.Fill(plot, kit.Groove.Fade(0.35))
	for _, share := range []float64{0, 0.5, 1} {
		c.Rule(plot.X, plot.Y+share*plot.H, plot.W, kit.Divider)
	}
	c.Write(words.Count(g.most), plot.X-6, plot.Y+3, figure.Right())
	c.Write("0", plot.X-6, plot.Bottom()-3, figure.Right())
	c.Write(words.Clock(0), plot.X, r.Bottom()-5, figure)
	c.Write(words.Clock(g.end/2), plot.Centre().X, r.Bottom()-5, figure.Centred())
	c.Write(words.Clock(g.end), plot.Right(), r.Bottom()-5, figure.Right())
	for _, army := range rules.Armies {
		g.drawCurve(c, c.Pixels(plot), army)
	}
}

// drawCurve draws an army's line over a plot in pixels, with a faint light below it.
func (g worthGraph) drawCurve(c kit.Canvas, plot flat.Rect, army rules.Army) {
	batch, _ := c.Sprites()
	colour := scene.Colour(army)
	last := len(g.entries) - 1
	every := 1 + len(g.entries)/int(max(plot.W, 1)) // a long match has more entries than the plot has pixels
	for entry := 0; entry < last; entry += every {
		from, to := g.place(plot, entry, army), g.place(plot, min(entry+every, last), army)
		batch.Under(from, to, plot.Bottom(), colour.Light(0.1))
		batch.Line(from, to, 1.7*c.Scale, colour)
	}
}
