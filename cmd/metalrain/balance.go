package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"metalrain/internal/content/config"
	"metalrain/internal/play/balance"
)

type balanceCommand struct {
	Kinds   []string `placeholder:"A,B,..." help:"The kinds to measure. By default all that can be bought."`
	Only    string   `placeholder:"duels|prices" enum:",duels,prices" default:"" help:"Take only one of the measures."`
	Battles *int     `placeholder:"N" help:"Battles for each pair or kind (default: 200, or fewer with many kinds)."`
	Budget  int64    `placeholder:"ENERGY" help:"What each army costs, roughly (default: 20 of the dearest kind)."`
	CSV     bool     `help:"Print CSV, and nothing else on standard output: the duels, unless --only says prices."`
}

func (*balanceCommand) Help() string {
	return `Duels play each kind alone against each other kind. Prices come from what a kind adds to a mixed army, so
they also suit kinds that heal or shield others. All battles are on open ground, each in a new formation. --workers is
how many are played at once, and never changes the result; --seed gives other battles.

Examples:

    metalrain balance --preset commander
    metalrain balance --preset arsenal --kinds medic --battles 1000
    metalrain balance --preset arsenal --only prices --csv  > prices.csv`
}

// measure is a balance.Tournament or a balance.Appraisal.
type measure interface {
	Heading() string
	Total() int
	Play(context.Context, balance.Players) error
	WriteTable(io.Writer) error
	WriteCSV(io.Writer) error
}

func (b *balanceCommand) Run(ctx context.Context, con console, request config.Request) error {
	if request.Tanks != "" {
		return errors.New("--tanks does not go with balance, which buys its armies; use --budget")
	}
	c, err := con.load(request)
	if err != nil {
		return err
	}
	measures, err := b.plan(c)
	if err != nil {
		return err
	}
	remarks := con.out
	if b.CSV {
		remarks = con.err
	}
	fmt.Fprintf(remarks, "%s, on open ground, seed %d\n", c.Source, c.Setup.Rules.Seed)
	if _, hasDuels := measures[0].(*balance.Tournament); !hasDuels && b.Only == "" {
		fmt.Fprintf(remarks, "No duels: they take 2 to %d kinds, or more with --only duels.\n",
			balance.MostDuellingKinds)
	}
	for _, m := range measures {
		fmt.Fprintf(remarks, "\n%s\n\n", m.Heading())
		if err := playMeasure(ctx, con, m, c); err != nil {
			return err
		}
		write := m.WriteTable
		if b.CSV {
			write = m.WriteCSV
		}
		if err := write(con.out); err != nil {
			return err
		}
	}
	return nil
}

// plan returns the measures that the flags ask for. The prices come last, where a terminal leaves them in sight.
func (b *balanceCommand) plan(c *config.Config) (measures []measure, err error) {
	request := balance.Request{Kinds: balance.Buyable(c.Setup), Budget: b.Budget, Battles: b.Battles}
	if len(b.Kinds) > 0 {
		if request.Kinds, err = c.KindsNamed("--kinds", b.Kinds); err != nil {
			return nil, err
		}
	}
	onlyDuels := b.Only == "duels" || b.Only == "" && b.CSV
	if onlyDuels || b.Only == "" && request.SuitsDuels() {
		duels, err := balance.Plan(c.Setup.Rules, request)
		if err != nil {
			return nil, err
		}
		measures = append(measures, duels)
	}
	if !onlyDuels {
		prices, err := balance.Appraise(c.Setup, request)
		if err != nil {
			return nil, err
		}
		measures = append(measures, prices)
	}
	return measures, nil
}

func playMeasure(ctx context.Context, con console, m measure, c *config.Config) error {
	bar := progressbar.NewOptions(m.Total(),
		progressbar.OptionSetWriter(ifTerminal(con.err)),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	defer bar.Clear() //nolint:errcheck // a bar that can't be drawn is no reason to stop
	played := 0
	err := m.Play(ctx, balance.Players{Engine: c.Engine, Workers: c.Engine.WorkerCount(), Played: func() {
		played++
		_ = bar.Set(played)
	}})
	if ctx.Err() != nil {
		return fmt.Errorf("%w after %d battles; fewer --battles or --kinds take less time", errInterrupted, played)
	}
	return err
}
