package rules

// Commander is the terms of a match in which both armies are bought and ordered about.
type Commander struct {
	Energy int64 // each side's at the start
	// So many waves follow, each releasing more energy.
	Waves      int64
	WaveEnergy int64
	WaveTicks  Tick
	Arena      Box   // no tank's centre leaves it
	ZoneDepth  int64 // how far a side's zone reaches in from its edge of the arena
	// ArrivalTicks is how long a tank that is bought after the start takes to arrive.
	ArrivalTicks Tick

	Points       []CapturePoint
	CaptureTicks Tick // how long a side must stand on a point alone to take it
	VictoryTicks Tick // how long in all a side must hold more points than the other to win; 0 is never
}

// Released returns all the energy that a side has been given up to tick now.
func (c *Commander) Released(now Tick) int64 {
	return c.Energy + min(c.Waves, int64(now/c.WaveTicks))*c.WaveEnergy
}

// NextWave returns the tick of the first wave after tick now, if one is left.
func (c *Commander) NextWave(now Tick) (at Tick, ok bool) {
	past := now / c.WaveTicks
	return (past + 1) * c.WaveTicks, int64(past) < c.Waves
}

// Zone returns where an army may place tanks: red on the left, green on the right.
func (c *Commander) Zone(army Army) Box {
	zone := c.Arena
	if army == Red {
		zone.Max.X = zone.Min.X + int32(c.ZoneDepth)
	} else {
		zone.Min.X = zone.Max.X - int32(c.ZoneDepth)
	}
	return zone
}
