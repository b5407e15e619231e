package words

import (
	"strings"
	"testing"
)

func TestIdentifiersReadAsNames(t *testing.T) {
	for identifier, want := range map[string]string{
		"coldSnap":              "Cold snap",
		"cold_snap":             "Cold snap",
		"Cold-Snap":             "Cold snap",
		"EMPBlast":              "EMP blast",
		"bigEMP":                "Big EMP",
		"mark2":                 "Mark 2",
		"T34":                   "T34",
		"éclairÉpais":           "Éclair épais",
		"戦車":                    "戦車",
		"__":                    "__",
		"":                      "",
		"two\nlines":            "Two lines",
		strings.Repeat("a", 99): "A" + strings.Repeat("a", longestName-1) + "…",
	} {
		if got := Name(identifier); got != want {
			t.Errorf("%q reads as %q, want %q", identifier, got, want)
		}
	}
}

func TestAnyTextBecomesOneParagraph(t *testing.T) {
	for text, want := range map[string]string{
		"\n one\r\n\ttwo\x00three\u2028": "one two three",
		"100% <b>%s</b> \u202eright":     "100% <b>%s</b> right",
		"\xff":                           "\ufffd",
		strings.Repeat("é", 1e6):         strings.Repeat("é", longestText) + "…",
	} {
		if got := Prose(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
