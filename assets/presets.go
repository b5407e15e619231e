package assets

import "embed"

//go:embed presets/*.json
var presets embed.FS

// Presets returns the ready-made battles, each a config in presets/NAME.json.
func Presets() embed.FS { return presets }
