package kit

import (
	"math"
	"sort"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

type font int

const (
	medium font = iota
	bold
	mono
)

// Style is a way to set text. Text starts at its x unless the style is Centred or Right.
type Style struct {
	font  font
	size  float64 // in points
	tint  sprite.Tint
	align text.Align
}

// Medium returns a style of the ordinary font.
func Medium(size float64, tint sprite.Tint) Style { return Style{font: medium, size: size, tint: tint} }

// Bold returns a style of the bold font.
func Bold(size float64, tint sprite.Tint) Style { return Style{font: bold, size: size, tint: tint} }

// Mono returns a style of the font whose letters are all as wide.
func Mono(size float64, tint sprite.Tint) Style { return Style{font: mono, size: size, tint: tint} }

// Centred returns the style with the text's middle at its x.
func (s Style) Centred() Style {
	s.align = text.AlignCenter
	return s
}

// Right returns the style with the text's end at its x.
func (s Style) Right() Style {
	s.align = text.AlignEnd
	return s
}

func (c Canvas) face(s Style) *text.GoTextFace {
	return &text.GoTextFace{Source: c.fonts[s.font], Size: math.Round(s.size * c.Scale)}
}

// Write sets a line of text whose capitals are centred on the height y.
func (c Canvas) Write(line string, x, y float64, s Style) {
	c.labels = append(c.labels, label{line, flat.V(x, y).Times(c.Scale), c.face(s), s})
}

// Width returns how many points a line of text takes.
func (c Canvas) Width(line string, s Style) float64 {
	return text.AdvanceAt(line, len(line), c.face(s)) / c.Scale
}

// Fit cuts a line short to a width, ending it with an ellipsis if it had to.
func (c Canvas) Fit(line string, s Style, width float64) string {
	if c.Width(line, s) <= width {
		return line
	}
	runes := []rune(line)
	fitting := sort.Search(len(runes), func(n int) bool { return c.Width(string(runes[:n+1])+"…", s) > width })
	return string(runes[:fitting]) + "…"
}

// Heading names a part of a card along the top of r, with a remark at the right.
func (c Canvas) Heading(r flat.Rect, name, remark string) {
	c.Write(name, r.X, r.Y+6, Bold(11, Accent))
	c.Write(remark, r.Right(), r.Y+6, Medium(12, Plain).Right())
}

// label is a line of text that waits to be drawn.
type label struct {
	line  string
	at    flat.Vec // in pixels
	face  *text.GoTextFace
	style Style
}

// draw puts the baseline on a whole pixel, which keeps the letters sharp.
func (l label) draw(onto *ebiten.Image) {
	const halfCapital = 0.36 // of the font's size
	baseline := math.Round(l.at.Y + halfCapital*l.face.Size)
	tint := l.style.tint

	var options text.DrawOptions
	options.PrimaryAlign = l.style.align
	options.GeoM.Translate(math.Round(l.at.X), baseline-l.face.Metrics().HAscent)
	options.ColorScale.Scale(tint.R, tint.G, tint.B, tint.A)
	text.Draw(onto, l.line, l.face, &options)
}
