package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Point is a place on a chart.
type Point = plotter.XY

// Series is one line.
type Series struct {
	Name   string // "" keeps it out of the key
	Look   Look
	Points []Point
	Marked bool    // each point was measured on its own
	Faint  bool    // a thin line behind the others
	Ranges []Range // drawn as whiskers
}

// Range is an interval of Y at some X.
type Range struct{ X, Low, High float64 }

// Lines is a line chart.
type Lines struct {
	Title  string
	X, Y   Axis
	Series []Series
}

// Heading implements [Panel].
func (l *Lines) Heading() string { return l.Title }

// Add adds a series, less the points that a log axis can't show, and makes room for it.
func (l *Lines) Add(series Series) {
	series.Points = slices.DeleteFunc(slices.Clone(series.Points), func(p Point) bool { return l.X.Log && p.X <= 0 || l.Y.Log && p.Y <= 0 })
	if len(series.Points) == 0 {
		return
	}
	for _, point := range series.Points {
		l.X.Cover(point.X)
		l.Y.Cover(point.Y)
	}
	l.Series = append(l.Series, series)
}

// OnOneScale gives the charts that have data the same Y axis, and returns them.
func OnOneScale(charts []*Lines) []Panel {
	var shared Axis
	for _, chart := range charts {
		shared.Cover(chart.Y.Min)
		shared.Cover(chart.Y.Max)
	}
	var panels []Panel
	for _, chart := range charts {
		if len(chart.Series) > 0 {
			chart.Y.Min, chart.Y.Max = shared.Min, shared.Max
			panels = append(panels, chart)
		}
	}
	return panels
}

func (l *Lines) draw(c draw.Canvas) {
	p := newPlot(l.X, l.Y)
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: rgb(rule), Width: 0.6}})
	var key []keyEntry
	for _, series := range l.Series {
		p.Add(series)
		if series.Name != "" {
			key = append(key, keyEntry{series.Name, series.drawSign})
		}
	}
	l.X.applyTo(&p.X)
	l.Y.applyTo(&p.Y)
	p.Draw(drawHead(c, l.Title, key))
}

// Plot implements plot.Plotter.
func (s Series) Plot(c draw.Canvas, p *plot.Plot) {
	style := s.Look.line()
	if s.Faint {
		paint := s.Look.color()
		paint.A = 0x60
		style = draw.LineStyle{Color: paint, Width: 0.5}
	}
	(&plotter.Line{XYs: s.Points, LineStyle: style}).Plot(c, p)
	x, y := p.Transforms(&c)
	for _, r := range s.Ranges {
		whisker := []vg.Point{{X: x(r.X), Y: y(r.Low)}, {X: x(r.X), Y: y(r.High)}}
		c.StrokeLines(draw.LineStyle{Color: style.Color, Width: 0.8}, c.ClipLinesY(whisker)...)
	}
	if s.Marked || len(s.Points) == 1 {
		for _, point := range s.Points {
			c.DrawGlyphNoClip(s.Look.mark(), vg.Point{X: x(point.X), Y: y(point.Y)})
		}
	}
}

func (s Series) drawSign(c draw.Canvas) {
	middle := c.Center()
	c.StrokeLine2(s.Look.line(), c.Min.X, middle.Y, c.Max.X, middle.Y)
	if s.Marked {
		c.DrawGlyph(s.Look.mark(), middle)
	}
}
