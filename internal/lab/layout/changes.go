package layout

import (
	"math"
	"math/rand/v2"
)

// oneRisesIn is how rare the second behaviour is: a tenth of the objects rise, and the others fall.
const oneRisesIn = 10

// Changes says how often objects change between falling and rising.
type Changes struct {
	Share float64 // of all objects, up to a fifth
	Every int     // updates
}

// Changing makes a scene in which they do.
type Changing func(objects int, changes Changes) Scene

// changingScene lets objects take turns at rising, in a shuffled order. Those in a window of that order rise.
// When the window moves on, as many stop as start.
type changingScene struct {
	Scene
	Changes
	setRising func(id int, rising bool)
	order     []int
	first     int // the start of the window
	updates   int
}

func withChanges(scene Scene, objects int, changes Changes, setRising func(id int, rising bool)) Scene {
	order := rand.New(rand.NewPCG(1, 1)).Perm(objects)
	for _, id := range order[:objects/oneRisesIn] {
		setRising(id, true)
	}
	return &changingScene{Scene: scene, Changes: changes, setRising: setRising, order: order}
}

func (s *changingScene) Update() {
	if s.updates++; s.updates%s.Every == 0 {
		objects := len(s.order)
		for range int(math.Round(s.Share * float64(objects) / 2)) {
			s.setRising(s.order[s.first%objects], false)
			s.setRising(s.order[(s.first+objects/oneRisesIn)%objects], true)
			s.first++
		}
	}
	s.Scene.Update()
}
