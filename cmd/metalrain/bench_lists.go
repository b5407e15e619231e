package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// collectLists has the parser keep every value of the shared flags that bench takes several of.
// The other commands go on seeing the last.
func (c *benchCommand) collectLists(flags *battleFlags) []kong.Option {
	// A path may hold a comma, and in --tanks one parts the armies.
	whole := func(text string) []string { return []string{text} }
	commas := func(text string) []string { return strings.Split(text, ",") }
	return []kong.Option{
		collect(&flags.Preset, &c.selection.Presets, commas),
		collect(&flags.Config, &c.selection.Files, whole),
		collect(&flags.Tanks, &c.selection.Tanks, whole),
		collect(&flags.Mode, &c.selection.Modes, commas),
		collect(&flags.Workers, &c.selection.Workers, commas),
	}
}

func collect(flag *string, list *[]string, split func(string) []string) kong.Option {
	return kong.ValueMapper(flag, kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		var text string
		if err := ctx.Scan.PopValueInto("string", &text); err != nil {
			return err
		}
		target.SetString(text)
		if text == "" {
			return nil // as good as left out
		}
		items := split(text)
		if slices.Contains(items, "") {
			return fmt.Errorf("%q has a comma too many, or a space after one", text)
		}
		*list = append(*list, items...)
		return nil
	}))
}
