package kit

import (
	"regexp"
	"sort"
	"strings"
)

// wrapping is all that decides how a paragraph is broken.
type wrapping struct {
	paragraph    string
	style        Style
	scale, width float64
	most         int
}

// mostWrappings is how many wrapped paragraphs a canvas remembers, before it starts afresh.
const mostWrappings = 1000

// Wrap breaks a paragraph into at most so many lines of a width, between words where it can. If those are too few,
// the last ends with an ellipsis.
// Finding the breaks takes many measurings, so the lines are remembered: don't change them.
func (c Canvas) Wrap(paragraph string, s Style, width float64, most int) []string {
	key := wrapping{paragraph, s, c.Scale, width, most}
	lines, known := c.wrapped[key]
	if !known {
		if len(c.wrapped) == mostWrappings {
			clear(c.wrapped)
		}
		lines = c.breakLines(paragraph, s, width, most)
		c.wrapped[key] = lines
	}
	return lines
}

func (c Canvas) breakLines(paragraph string, s Style, width float64, most int) []string {
	var lines []string
	for paragraph != "" && len(lines) < most {
		line := c.firstLine(paragraph, s, width)
		if len(lines) == most-1 && line != paragraph {
			return append(lines, c.Fit(paragraph, s, width))
		}
		lines = append(lines, line)
		paragraph = strings.TrimLeft(paragraph[len(line):], " ")
	}
	return lines
}

// firstLine returns the start of a paragraph that fits a width, and at least one character.
func (c Canvas) firstLine(paragraph string, s Style, width float64) string {
	var starts []int // of each character
	for start := range paragraph {
		starts = append(starts, start)
	}
	if c.Width(paragraph, s) <= width || len(starts) == 1 {
		return paragraph
	}
	fitting := sort.Search(len(starts), func(n int) bool { return c.Width(paragraph[:starts[n]], s) > width }) - 1
	end := starts[max(fitting, 1)]
	for space := end; space > 0; space-- {
		if paragraph[space] == ' ' && !unitOfTime.MatchString(paragraph[space-1:]) {
			return paragraph[:space]
		}
	}
	return paragraph[:end]
}

// unitOfTime matches the end of "1.5 s", which stays on one line.
var unitOfTime = regexp.MustCompile(`^\d s\b`)
