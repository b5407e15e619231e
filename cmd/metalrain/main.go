// Metalrain plays one tank battle in several builds, and logs what each of them costs.
//
// This package turns flags into calls, and errors into exit codes; the work is done under internal and in game.
// Each command is a struct in a file of its name. The parser, kong, reads the flags and their help from the struct's
// tags, and then calls its Run method. Start with commandLine in main.go, and then read sim.go.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"metalrain/game"
)

// Exit codes.
const (
	exitOK          = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

var errInterrupted = errors.New("interrupted")

// commandLine is all that can be typed.
type commandLine struct {
	Battle  battleFlags      `embed:"" group:"The battle (flags beat the config):"`
	Version kong.VersionFlag `help:"Print the version."`

	Play   playCommand   `cmd:"" default:"withargs" help:"Open the game. This is the default."`
	Sim    simCommand    `cmd:"" help:"Play a battle flat out, without a window."`
	Verify verifyCommand `cmd:"" help:"Play every build and radar side by side, and compare them on every tick."`
	Check  checkCommand  `cmd:"" help:"Check a config without playing it."`
	Bench  benchCommand  `cmd:"" help:"Measure the builds against each other, and leave a report and a zip."`
	Lab    labCommand    `cmd:"" help:"Rerun the classic data-layout experiments, beside their published results."`
	Report reportCommand `cmd:"" help:"Compare the logs of any runs and PCs on one page."`

	Compare compareCommand `cmd:"" help:"Say whether a change made the program faster, from two benches."`

	Schema  schemaCommand  `cmd:"" help:"Print a JSON Schema, with which editors complete and check a config."`
	Tables  tablesCommand  `cmd:"" help:"Keep kinds, abilities, effects and buffs in a spreadsheet."`
	Balance balanceCommand `cmd:"" help:"Play kinds of tank against each other, and find a fair price for each."`

	Systems  systemsCommand  `cmd:"" help:"Print the battle's schedule: what each system uses, waits for and costs."`
	Design   designCommand   `cmd:"" help:"Open a node editor for ECS systems in the browser."`
	Generate generateCommand `cmd:"" help:"Turn a graph of systems into Go."`

	BenchRun benchRunCommand `cmd:"" hidden:""`
}

// console is where a command writes: results to out, remarks to err.
type console struct{ out, err io.Writer }

func main() {
	args := os.Args[1:]
	start := run
	if startedByClick(args) {
		start = runClicked
	}
	var code int
	game.Main(func() {
		code = start(untilInterrupted(), args, console{os.Stdout, os.Stderr})
	})
	os.Exit(code)
}

func run(ctx context.Context, args []string, con console) int {
	var typed commandLine
	command, err := newParser(&typed, con).Parse(args)
	if err != nil {
		fmt.Fprintf(con.err, "metalrain: %v\nRun \"metalrain --help\" for the commands and flags.\n", err)
		return exitUsage
	}
	command.BindTo(ctx, (*context.Context)(nil))
	return con.exitCode(command.Run(con, typed.Battle.request()))
}

func newParser(typed *commandLine, con console) *kong.Kong {
	options := []kong.Option{
		kong.Name("metalrain"),
		kong.Description(description()),
		kong.Writers(con.out, con.err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.WithHyphenPrefixedParameters(true), // for --seed -3
	}
	options = append(options, helpVars()...)
	options = append(options, typed.Bench.collectLists(&typed.Battle)...)
	return kong.Must(typed, options...)
}

// exitCode reports a command's error. It adds no prefix, so editors can follow file:line:column.
func (con console) exitCode(err error) int {
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(con.err, err)
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	return exitFailed
}
