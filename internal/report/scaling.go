package report

import (
	"slices"
	"strconv"

	"metalrain/internal/report/chart"
)

// scalingFigures are those that reach across battles.
func (r *Report) scalingFigures() []figure {
	var byWorkers, byTanks []*chart.Lines
	for _, pc := range r.pcs {
		own := slices.DeleteFunc(r.trials(), func(t *trial) bool { return t.PC != pc })
		byWorkers = append(byWorkers, speedupByWorkers(pc, own))
		for _, radar := range []string{"exhaustive", "indexed"} {
			byTanks = append(byTanks, tickTimeByTanks(pc, radar, own))
		}
	}
	return withPanels([]figure{
		{
			"workers", "Speed-up against workers",
			"Tick time of ecs ÷ that of parallel, with 95% intervals.", chart.OnOneScale(byWorkers),
		},
		{"tanks", "Tick time against tanks", "Each mark is a battle, over the ticks that it was played for.", chart.OnOneScale(byTanks)},
	})
}

func speedupByWorkers(p *pc, trials []*trial) *chart.Lines {
	lines := &chart.Lines{Title: p.Label, X: chart.Axis{Label: "workers", Log: true}, Y: chart.Axis{Label: "speed-up", Log: true}}
	for _, t := range trials {
		series := chart.Series{Name: t.Battle.Title, Look: chart.Parallel + chart.Look(len(lines.Series)), Form: chart.MarkedLine}
		if len(t.Threads) > 0 && t.Threads[0].To.Workers > 1 {
			series.Points = []chart.Point{{X: 1, Y: 1}} // ecs itself
		}
		for _, s := range t.Threads {
			workers := float64(s.To.Workers)
			series.Points = append(series.Points, chart.Point{X: workers, Y: s.Tick.Times})
			if s.Tick.Low > 0 && workers > 0 {
				series.Ranges = append(series.Ranges, chart.Range{X: workers, Low: s.Tick.Low, High: s.Tick.High})
			}
		}
		lines.Add(series)
	}
	if most := lines.X.Max; most > 0 {
		lines.Add(chart.Series{Name: "perfect", Look: chart.Guide, Points: []chart.Point{{X: 1, Y: 1}, {X: most, Y: most}}})
		for workers := int(most); workers >= 1; workers = previousMark(workers) {
			lines.X.Marks = append(lines.X.Marks, chart.Mark{At: float64(workers), Label: strconv.Itoa(workers)})
		}
	}
	return lines
}

// previousMark is the largest power of two that leaves room for both labels, or 0.
func previousMark(workers int) int {
	mark := 0
	for power := 1; power <= workers*3/4; power *= 2 {
		mark = power
	}
	return mark
}

func tickTimeByTanks(p *pc, radar string, trials []*trial) *chart.Lines {
	lines := &chart.Lines{
		Title: p.Label + ", " + radar + " radar",
		X:     chart.Axis{Label: "tanks", Log: true}, Y: chart.Axis{Label: "ms per tick", Log: true},
	}
	for look, mode := range []string{oop, ecs, parallel} {
		series := chart.Series{Name: mode, Look: chart.Look(look), Form: chart.MarkedLine}
		for _, t := range trials {
			if b := t.Best(mode); b != nil && b.comparable() && t.Battle.Radar == radar {
				series.Points = append(series.Points, chart.Point{X: float64(t.Battle.Tanks), Y: b.TickMS})
			}
		}
		lines.Add(series)
	}
	if lines.X.Min == lines.X.Max { // one size shows no trend
		lines.Series, lines.Y = nil, chart.Axis{}
	}
	return lines
}
