package balance

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"text/tabwriter"

	"metalrain/internal/files/csvfile"
)

// verdict is what a trial says of its kind's cost.
type verdict string

const (
	fair        verdict = "fair"
	tooCheap    verdict = "too cheap"
	tooDear     verdict = "too dear"
	addsNothing verdict = "adds nothing measurable"
	unsure      verdict = "unsure: raise --battles"

	// With these there is no price.
	mostlyDrawn verdict = "mostly drawn"
	beyondReach verdict = "far too cheap: beats 4 times the energy"
	harmful     verdict = "harms its army"
)

const (
	// A cost within this part of the fair price is fair, even if many battles can tell the two apart.
	closeEnough = 0.1
	// An interval that reaches farther than this part of the cost is too wide to call the cost fair.
	wideInterval = 0.25
)

func (t *Trial) verdict() verdict {
	price, cost := t.fairPrice(), float64(t.Cost)
	limited := slices.ContainsFunc(t.searches, func(s search) bool { return s.limited })
	switch {
	case t.Even.mostlyDrawn():
		return mostlyDrawn
	case limited && price.value > cost:
		return beyondReach
	case limited || price.high < 0:
		return harmful
	case price.low > cost && price.value > cost*(1+closeEnough):
		return tooCheap
	case price.high < cost && price.low <= 0:
		return addsNothing
	case price.high < cost && price.value < cost*(1-closeEnough):
		return tooDear
	case price.high-price.value > cost*wideInterval:
		return unsure
	}
	return fair
}

func (v verdict) hasPrice() bool { return v != mostlyDrawn && v != beyondReach && v != harmful }

// Heading says what the table is of.
func (a *Appraisal) Heading() string {
	return fmt.Sprintf(
		"Prices: a mixed army of %d energy spends a fifth on the kind, against the same mix without it.\n"+
			"%d battles for each kind are at equal cost, and %d more find the price at which it wins half.",
		a.Budget, a.Battles, a.Total()/len(a.Trials)-a.Battles)
}

// WriteTable writes a line for each kind.
func (a *Appraisal) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table,
		"kind\ttanks\twon\tdrawn\tlost\twin rate\t95% interval\tcost\tfair price\t95% interval\tverdict")
	for _, t := range a.Trials {
		rate, verdict := t.Even.winRate(), t.verdict()
		price := "-\t-"
		if verdict.hasPrice() {
			p := t.fairPrice()
			price = fmt.Sprintf("%.1f\t%.1f-%.1f", max(0, p.value), max(0, p.low), p.high)
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%.1f%%\t%.1f-%.1f%%\t%d\t%s\t%s\n",
			printable(t.Name), t.Tanks, t.Even.Won, t.Even.Drawn, t.Even.Lost,
			rate.value, rate.low, rate.high, t.Cost, price, verdict)
	}
	return table.Flush()
}

// WriteCSV writes a row for each kind.
func (a *Appraisal) WriteCSV(out io.Writer) error {
	rows := [][]string{{
		"kind", "tanks", "cost", "battles", "won", "drawn", "lost",
		"win_percent", "win_low_percent", "win_high_percent",
		"fair_price", "fair_price_low", "fair_price_high", "verdict",
	}}
	for _, t := range a.Trials {
		rate, verdict := t.Even.winRate(), t.verdict()
		row := []string{csvfile.AsText(t.Name)}
		for _, n := range []int{t.Tanks, int(t.Cost), t.Even.battles(), t.Even.Won, t.Even.Drawn, t.Even.Lost} {
			row = append(row, strconv.Itoa(n))
		}
		row = append(row, decimal(rate.value), decimal(rate.low), decimal(rate.high))
		price := make([]string, 3)
		if verdict.hasPrice() {
			p := t.fairPrice()
			price = []string{decimal(p.value), decimal(p.low), decimal(p.high)}
		}
		rows = append(rows, append(append(row, price...), string(verdict)))
	}
	return csv.NewWriter(out).WriteAll(rows)
}
