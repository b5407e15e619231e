// Package config turns a config, as people save it, into a checked battle.
//
// Text becomes a tree of values that know their places (syntax.go). The tree is checked against the
// one description of the keys (keys.go), which also fills in the defaults, and flags are laid over
// it (flags.go). What is left is converted to the rules' integers (setup.go, armies.go).
package config

import (
	"slices"

	"metalrain/internal/battle"
)

// Config is a checked config.
type Config struct {
	Source string // for people: a file's path, or "preset thesis-240"
	Setup  *battle.Setup
	Engine battle.Engine
	// Warnings name what is allowed but may be a slip, each as "file:line:column: warning: cause".
	Warnings []string

	json []byte
}

// JSON returns the config with every default and flag written out. Parsing it gives the same battle.
func (c *Config) JSON() []byte { return slices.Clone(c.json) }

// Parse checks a config's text. Its error has a line "name:line:column: cause" for each problem.
func Parse(name string, text []byte) (*Config, error) {
	return parse(name, text, Request{})
}

// With returns the config as the request's flags change it. The request's File and Preset are ignored.
func (c *Config) With(flags Request) (*Config, error) { return parse(c.Source, c.json, flags) }

func parse(name string, text []byte, flags Request) (*Config, error) {
	c, err := newChecker(name, text)
	if err != nil {
		return nil, err
	}
	root, ok := c.readJSON()
	if !ok {
		return nil, c.err()
	}
	keys := describe()
	if keys.check(c, &root); root.form == faulty {
		return nil, c.err()
	}
	c.override(&root, keys, flags)
	c.checkKindNames(&root)
	c.checkReferences(&root)
	// Where tanks stand depends on most keys, so it is only worth asking once they are sound.
	if c.failed() {
		return nil, c.err()
	}
	setup := c.setup(&root)
	if c.failed() {
		return nil, c.err()
	}
	return &Config{
		Source: name, Setup: setup, Engine: engine(&root), Warnings: c.warnings,
		json: root.appendJSON(make([]byte, 0, len(c.text))),
	}, nil
}
