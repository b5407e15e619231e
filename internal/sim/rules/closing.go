package rules

// closeIn returns the step that a closing tank takes by itself: straight on, round the tank in its way, or none.
// No step leads away from the goal, which is why a jam doesn't shake. A tank that heads for a corner queues instead.
func (r *Rules) closeIn(self *Body, m *Motion, pace int64, near []Body, walls Berths) Vector {
	if pace == 0 {
		return Vector{}
	}
	way := self.At.To(m.Goal)
	distance := way.Length()
	if distance == 0 {
		m.Halt()
		return Vector{}
	}
	pace = min(pace, distance)
	ahead := way.scaled(pace, distance)
	if walls.bar(self.At, ahead.scaled(1, 2)) {
		m.Halt() // it has been pushed off its line, and so it looks for its way again in the next beat
		return ahead
	}
	if m.Errand.skirts() {
		return r.queue(self, m, ahead, near, walls)
	}
	obstacle := r.obstacle(self, ahead, near, nil, true)
	if obstacle == nil {
		return ahead
	}
	if r.Overlap(obstacle.At, m.Goal) {
		m.Halt() // even at a tank that moves, or two enemies would circle each other for ever
		return r.edgeUp(self, obstacle.At, pace, near)
	}
	aside := sidestep(self.At.To(obstacle.At), way, pace)
	if r.obstacle(self, aside, near, obstacle, true) == nil && !walls.bar(self.At, aside) {
		return aside
	}
	if obstacle.errand.stands() && r.isInAlley(self, walls) {
		return ahead // there is no way round it, and it may never move by itself
	}
	if leads(self, obstacle, m.Goal) {
		return r.edgeUp(self, m.Goal, pace, near)
	}
	return Vector{}
}

// sidestep returns a step at a right angle to an obstacle, on the side to which the way leads.
func sidestep(toward, way Vector, pace int64) Vector {
	if toward.Cross(way) < 0 {
		return toward.left().Scaled(-pace)
	}
	return toward.left().Scaled(pace)
}

// edgeUp returns a step toward touching the tank at a point, so that even the shortest range comes to bear.
// It takes half the gap, since the other may be doing the same. Tanks that ring an enemy wedge each other,
// so the one that leads all its neighbours presses past them. The others wait.
func (r *Rules) edgeUp(self *Body, to Point, pace int64, near []Body) Vector {
	toward := self.At.To(to)
	if toward.Square() <= 4*r.TankRadius*r.TankRadius {
		return Vector{}
	}
	step := toward.Scaled(min(pace, max(1, (toward.Length()-2*r.TankRadius)/2)))
	var blocked, led bool
	for i := range near {
		if other := &near[i]; other.At != to {
			way := self.At.To(other.At)
			blocked = blocked || way.Dot(step) > 0 && r.runsInto(way.Minus(step), other, true)
			led = led || !leads(self, other, to)
		}
	}
	if blocked && led {
		return Vector{}
	}
	return step
}

// leads reports whether a tank is nearer to a point than another is. On a tie the lower id leads.
func leads(self, other *Body, to Point) bool {
	own := self.At.To(to).Square()
	others := other.At.To(to).Square()
	return own < others || own == others && self.ID < other.ID
}

// obstacle returns the nearest neighbour that is in the way of a step, or nil.
func (r *Rules) obstacle(self *Body, step Vector, near []Body, except *Body, wary bool) *Body {
	var first *Body
	var least int64
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		if toward.Dot(step) <= 0 || other == except || !r.runsInto(toward.Minus(step), other, wary) {
			continue
		}
		if square := toward.Square(); first == nil || square < least || square == least && other.ID < first.ID {
			first, least = other, square
		}
	}
	return first
}

// runsInto reports whether a step that leaves this way to a neighbour ends on it, if the neighbour keeps its course.
// A wary tank also keeps clear of where the neighbour is now: if it followed one that is only being shoved about,
// a jam would shake for ever.
func (r *Rules) runsInto(left Vector, other *Body, wary bool) bool {
	return wary && r.tooShort(left) || r.tooShort(left.Plus(other.velocity()))
}
