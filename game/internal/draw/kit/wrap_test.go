package kit

import (
	"slices"
	"strings"
	"testing"
)

func TestLinesBreakBetweenWords(t *testing.T) {
	c, style := newCanvas(t), Mono(10, Plain)
	width := c.Width("1234567", style)
	for text, want := range map[string][]string{
		"one two three":        {"one two", "three"},
		"a bcdefghijk":         {"a", "bcdefgh", "ijk"},
		"one two six ten pens": {"one two", "six ten", "pens"},
		"abcd efgh ijkl mnop":  {"abcd", "efgh", "ijkl m…"},
		"for 1.5 s":            {"for", "1.5 s"},
		"":                     nil,
	} {
		if got := c.Wrap(text, style, width, 3); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnyTipKeepsToItsRoom(t *testing.T) {
	c := newCanvas(t)
	for _, piece := range []string{"W", "word ", "戦車", "👩‍👩‍👧", "שלום abc ", "e\u0301\u0302\u0303"} {
		c.tip = tip{lines: slices.Repeat([]string{strings.Repeat(piece, 16)}, 4)}
		for _, most := range []int{3, 9} {
			lines := c.wrapTip(120, most)
			if len(lines) > most {
				t.Errorf("%q takes %d lines of %d", piece, len(lines), most)
			}
			for i, line := range lines {
				if width := c.Width(line, c.tip.style(i)); width > 120 {
					t.Errorf("%q is %.0f wide", line, width)
				}
			}
		}
	}
}
