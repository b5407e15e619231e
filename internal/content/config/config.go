// Package config turns a config, as people save it, into a checked battle. Start with parse, in config.go.
//
// A config goes through these steps:
//  1. Load finds the file or the preset (load.go).
//  2. Package tree reads its text into values that know where they were written.
//  3. Package sheets adds the rows of its spreadsheet, if it names one.
//  4. Package keys checks each value against its description, and fills in the defaults.
//  5. The command line's flags are laid over it (flags.go).
//  6. The names by which its parts refer to each other are checked (mixes.go, references.go).
//  7. The values become the rules' integers (setup.go), and no two tanks may overlap (armies.go).
//  8. No tank and no capture point may stand in a wall (ground.go).
//  9. Its abilities may not ask far too much of a tick (work.go).
//
// Last come the warnings, about what is allowed but was probably not meant (unused.go, reach.go, parting.go).
package config

import (
	"fmt"
	"slices"

	"metalrain/internal/builds"
	"metalrain/internal/content/keys"
	"metalrain/internal/content/sheets"
	"metalrain/internal/content/tables"
	"metalrain/internal/content/tree"
	"metalrain/internal/sim/battle"
)

// Config is a checked config.
type Config struct {
	Source string // for people: a file's path, or "preset thesis-240"
	Setup  *battle.Setup
	Engine builds.Engine
	// Warnings name what is allowed but may be a mistake, each as "file:line:column: warning: cause".
	Warnings []string

	root  *tree.Value
	files []string
}

// JSON returns the config with every default, flag and row of its tables written out. Parsing it gives the same battle.
func (c *Config) JSON() []byte { return c.root.JSON() }

// Tables returns the kinds, abilities, effects and buffs as sheets, with each column's meaning.
func (c *Config) Tables() ([]tables.Table, error) {
	exported, err := sheets.Export(c.root)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Source, err)
	}
	return exported, nil
}

// Rest returns a config with what the sheets don't hold, and their path. The two together give the same battle.
func (c *Config) Rest(tablesPath string) []byte { return sheets.Rest(c.root, tablesPath) }

// Parse checks a config that was recorded with its battle, as in a replay. Its error has a line
// "name:line:column: cause" for each problem. It reads no files, so the text can't have "tables".
//
// Unlike Load, it takes the whole number 1.000 for 1. The battle was played with that reading, and its
// checksums hold for no other.
func Parse(name string, text []byte) (*Config, error) {
	return parse(origin{name: name, recorded: true}, text, Request{})
}

// With returns the config as the request's flags change it. The request's File and Preset are ignored.
func (c *Config) With(flags Request) (*Config, error) {
	changed, err := parse(origin{name: c.Source, files: c.Files()}, c.JSON(), flags)
	if err != nil {
		return nil, err
	}
	changed.Setup.Rules.Format1 = c.Setup.Rules.Format1 // it comes from a replay, and no key holds it
	return changed, nil
}

// origin is where a config's text comes from.
type origin struct {
	name     string
	folder   string // where its "tables" are looked for; "" if it may have none
	files    []string
	recorded bool // see Parse
}

// checker has the checks that concern several keys at once, and so can't be part of a key's description.
type checker struct {
	*tree.Checker
	files []string // that were read or tried
}

func parse(from origin, text []byte, flags Request) (*Config, error) {
	problems, err := tree.NewChecker(from.name, text)
	if err != nil {
		return nil, &loadError{err, from.files}
	}
	problems.Recorded = from.recorded
	c := &checker{Checker: problems, files: from.files}
	root := c.checkedTree(from.folder, flags)
	// Where tanks stand depends on most keys, so it is only worth asking once they are valid.
	var setup *battle.Setup
	if !c.Failed() {
		setup = c.setup(root)
	}
	if !c.Failed() {
		c.checkGround(root, setup)
		c.checkWork(root, setup)
	}
	if c.Failed() {
		return nil, &loadError{c.Err(), c.files}
	}
	c.warnOfUnused(root)
	c.warnOfPrices(root, &setup.Rules)
	c.warnOfBreeding(root, setup)
	c.warnOfReach(root, setup)
	c.warnOfSpeed(root, &setup.Rules)
	// Both are paths, which mean nothing in a log or a replay, and may hold a user's name.
	root.Children = slices.DeleteFunc(root.Children, func(v tree.Value) bool {
		return v.Name == keys.TablesKey || v.Name == keys.SchemaKey
	})
	return &Config{
		Source:   from.name,
		Setup:    setup,
		Engine:   engine(root),
		Warnings: c.Warnings(),
		root:     root,
		files:    c.files,
	}, nil
}

func (c *checker) checkedTree(folder string, flags Request) *tree.Value {
	root, ok := c.ReadJSON()
	if !ok {
		return nil
	}
	sheetFiles, complete := sheets.Import(c.Checker, &root, folder)
	c.files = append(c.files, sheetFiles...)
	keys.Battle().Check(c.Checker, &root)
	if root.Form == tree.Faulty {
		return nil
	}
	c.override(&root, flags)
	if complete {
		c.checkKindNames(&root)
		c.checkReferences(&root)
	}
	return &root
}
