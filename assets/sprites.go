// Package assets holds what is built into the program: the art and the presets.
package assets

import "embed"

//go:generate go run ./internal/paint sprites

// Sprites holds the game's art as sprites/NAME.png. Each picture faces right and turns about its centre.
//
//go:embed sprites/*.png
var Sprites embed.FS
