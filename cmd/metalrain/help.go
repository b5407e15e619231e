package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/measure/lab"
	"metalrain/internal/platform/version"
)

const examples = `Examples:

    metalrain                           open the game; press R, G and Space
    metalrain --preset thesis-1700      the same with 1,700 tanks
    metalrain sim --mode oop --json     play without a window
    metalrain verify --seed 7           show that every build plays the same battle
    metalrain bench                     measure the builds on this PC, in about ten minutes
    metalrain lab --quick               see why layout matters, one effect at a time
    metalrain check my-battle.json      find the mistakes in a config
    metalrain --preset arsenal          watch tanks with abilities`

// description opens the main help. The parser wraps paragraphs anew, and leaves indented lines as they are.
func description() string {
	var text strings.Builder
	text.WriteString("One tank battle in several builds:\n\n")
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, build := range builds.Table {
		fmt.Fprintf(columns, "    %s\t%s\n", build.Mode, build.Description)
	}
	_ = columns.Flush() // a Builder never fails
	return text.String() + "\n" + examples
}

// helpVars gives the parser each ${name} that the flags' tags use. A tag can't span lines,
// so a help text that is too long for one stands below its command, in a variable such as benchHelp.
func helpVars() []kong.Option {
	facts := kong.Vars{
		"builds":      builds.List(builds.Modes()),
		"experiments": strings.Join(lab.Names(), ", "),
		"presets":     strings.Join(config.Presets(), ", "),
		"version":     "metalrain " + version.String(),
	}
	return []kong.Option{
		facts,
		battleHelp, benchHelp, designHelp, labHelp, playHelp, reportHelp, systemsHelp, tablesHelp,
	}
}
