package main

import (
	"errors"
	"fmt"
	"strings"

	"metalrain/internal/content/config"
	"metalrain/internal/sim/rules"
)

type checkCommand struct {
	File string `arg:"" optional:"" help:"The config. By default the one that the other commands would use."`
}

func (*checkCommand) Help() string {
	return `Each problem is printed with its line and column, or its sheet and cell, and makes the exit code 1.
Warnings leave it 0.

Examples:

    metalrain check my-battle.json
    metalrain check --tanks 200000 --radar indexed`
}

func (c *checkCommand) Run(con console, request config.Request) error {
	if c.File != "" {
		if request.File != "" || request.Preset != "" {
			return errors.New("check takes one config: FILE, --config or --preset")
		}
		request.File = c.File
	}
	checked, err := con.load(request)
	if err != nil {
		return err
	}
	fmt.Fprintln(con.out, "ok:", describe(checked)+describeGround(&checked.Setup.Rules))
	return nil
}

// describeGround returns a clause about the walls and the capture points, or "" if there are none.
func describeGround(r *rules.Rules) string {
	var parts []string
	if len(r.Walls) > 0 {
		parts = append(parts, counted(len(r.Walls), "wall"))
	}
	if r.Commander != nil && len(r.Commander.Points) > 0 {
		parts = append(parts, counted(len(r.Commander.Points), "capture point"))
	}
	if len(parts) == 0 {
		return ""
	}
	return "; " + strings.Join(parts, " and ")
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
