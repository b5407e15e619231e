// Package clips makes the game's sounds by code, from tones and noise. They are the same in every run.
//
// A sound is a few layers that are added together. recipes.go lists the layers of each, and layer.go renders one.
package clips

import (
	"math"
	"math/rand/v2"
)

// Rate is how many samples make a second.
const Rate = 48_000

// ID names a sound.
type ID int

// The sounds of the field, and then the signals.
const (
	BalancedShot ID = iota
	HunterShot
	LightShot
	FlameShot
	FrostShot
	ShellShot
	SniperShot
	TeslaShot
	CustomShot
	Hit
	Explosion
	Fire
	Frost
	Heal
	Shock
	Blast
	Slash
	Zap
	Shield
	Launch
	Horn
	Mark
	Vanish
	ShellBurst

	Move
	Attack
	Stop
	Purchase
	Wave
	PointTaken
	PointLost
	LastStand

	Count // how many sounds there are
)

// Signal reports whether the sound speaks to the player, and so comes from no place on the field.
func (id ID) Signal() bool { return id >= Move }

// Render returns the sound's samples, in one channel.
func (id ID) Render() []float32 {
	recipe := recipes[id]
	var length int
	for _, l := range recipe.layers {
		length = max(length, l.start()+l.length())
	}
	sum := make([]float64, length)
	random := rand.New(rand.NewPCG(uint64(id), 0))
	for _, l := range recipe.layers {
		l.addTo(sum, random)
	}
	return scaled(sum, recipe.peak)
}

// scaled returns the samples at the volume that gives them this peak.
func scaled(samples []float64, peak float64) []float32 {
	var loudest float64
	for _, sample := range samples {
		loudest = max(loudest, math.Abs(sample))
	}
	result := make([]float32, len(samples))
	for i, sample := range samples {
		result[i] = float32(sample * peak / loudest)
	}
	return result
}
