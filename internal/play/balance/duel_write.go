package balance

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"metalrain/internal/files/csvfile"
)

// Heading says what the table is of.
func (t *Tournament) Heading() string {
	return fmt.Sprintf("Duels: %d battles for each pair, with armies for about %d energy.\n"+
		"Each kind fights alone, so one that helps others loses here whatever it is worth. Its price tells that.",
		t.Battles, t.Budget)
}

// WriteTable writes a line for each pair, the stronger kind first, and then ranks the kinds.
func (t *Tournament) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "kind\tagainst\ttanks\tcost\twon\tdrawn\tlost\twin rate\t95% interval\tleft\tverdict")
	for _, p := range t.Pairs {
		if p.Sides[0].Wins < p.Sides[1].Wins {
			p = p.Swapped()
		}
		own, other := p.Sides[0], p.Sides[1]
		rate := p.tally().winRate()
		left := "-"
		if percent, ok := own.percentLeft(); ok {
			left = fmt.Sprintf("%.0f%%", percent)
		}
		fmt.Fprintf(table, "%s\t%s\t%d v %d\t%d v %d\t%d\t%d\t%d\t%.1f%%\t%.1f-%.1f%%\t%s\t%s\n",
			printable(own.Name), printable(other.Name), own.Tanks, other.Tanks, own.Cost, other.Cost,
			own.Wins, p.Draws, other.Wins, rate.value, rate.low, rate.high, left, p.verdict())
	}
	if len(t.Pairs) > 1 {
		fmt.Fprintln(table, "\nkind\twon\tdrawn\tlost\twin rate\t95% interval\tbeats")
		for _, s := range t.standings() {
			rate := s.total.winRate()
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%.1f%%\t%.1f-%.1f%%\t%d of %d\n", printable(s.name),
				s.total.Won, s.total.Drawn, s.total.Lost,
				rate.value, rate.low, rate.high, s.beats, s.rivals)
		}
	}
	return table.Flush()
}

func (p Pair) verdict() string {
	verdict := "too close to call"
	switch {
	case p.tally().mostlyDrawn():
		verdict = "mostly drawn"
	case p.tally().winsClearly():
		verdict = printable(p.Sides[0].Name) + " is stronger"
	}
	// Below this, a few seeds decide more than the spare energy does.
	const fairPercent = 2
	a, b := p.Sides[0].Cost, p.Sides[1].Cost
	if 100*distance(a, b) > fairPercent*min(a, b) {
		percent := 100 * float64(distance(a, b)) / float64(min(a, b))
		verdict += fmt.Sprintf(", but the costs differ by %.0f%%: raise --budget", percent)
	}
	return verdict
}

// printable keeps a name's tabs and escape codes from the terminal.
func printable(name string) string {
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

// fromBothSides returns every pair twice, in the order of the kinds.
func (t *Tournament) fromBothSides() []Pair {
	var both []Pair
	for _, p := range t.Pairs {
		both = append(both, p, p.Swapped())
	}
	slices.SortStableFunc(both, func(a, b Pair) int { return cmp.Compare(a.Sides[0].Kind, b.Sides[0].Kind) })
	return both
}

// standing is one kind against all the others.
type standing struct {
	name          string
	total         Tally
	beats, rivals int
}

func (t *Tournament) standings() []standing {
	var all []standing
	for _, p := range t.fromBothSides() {
		if len(all) == 0 || all[len(all)-1].name != p.Sides[0].Name {
			all = append(all, standing{name: p.Sides[0].Name})
		}
		s := &all[len(all)-1]
		s.total.Won += p.Sides[0].Wins
		s.total.Lost += p.Sides[1].Wins
		s.total.Drawn += p.Draws
		s.rivals++
		if p.tally().winsClearly() && !p.tally().mostlyDrawn() {
			s.beats++
		}
	}
	mostWinsFirst := func(a, b standing) int { return cmp.Compare(b.total.Won, a.total.Won) }
	slices.SortStableFunc(all, mostWinsFirst)
	return all
}

// WriteCSV writes each pair from both sides, which is what a pivot table needs.
func (t *Tournament) WriteCSV(out io.Writer) error {
	rows := [][]string{{
		"kind", "against", "tanks", "against_tanks", "cost", "against_cost",
		"battles", "won", "drawn", "lost", "win_percent", "win_low_percent", "win_high_percent", "left_percent",
	}}
	for _, p := range t.fromBothSides() {
		own, other := p.Sides[0], p.Sides[1]
		rate := p.tally().winRate()
		row := []string{csvfile.AsText(own.Name), csvfile.AsText(other.Name)}
		counts := []int{
			own.Tanks, other.Tanks, int(own.Cost), int(other.Cost),
			p.tally().battles(), own.Wins, p.Draws, other.Wins,
		}
		for _, n := range counts {
			row = append(row, strconv.Itoa(n))
		}
		left := ""
		if share, ok := own.percentLeft(); ok {
			left = decimal(share)
		}
		row = append(row, decimal(rate.value), decimal(rate.low), decimal(rate.high), left)
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// decimal writes a number for a CSV file.
func decimal(f float64) string { return strconv.FormatFloat(f, 'f', 2, 64) }
