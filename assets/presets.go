package assets

import "embed"

//go:generate go run ./internal/town presets/siege.json

//go:embed presets/*.json
var presets embed.FS

// Presets returns the ready-made battles, each a config in presets/NAME.json.
func Presets() embed.FS { return presets }
