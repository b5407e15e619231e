package oop

import (
	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// traffic moves the tanks of a battle in which they can.
type traffic struct {
	neighbourLoop, advanceLoop, driveLoop *threads.Loop
	chartLoop, moveLoop, trackLoop        *threads.Loop

	refit      []spatial.Stage
	refitLoops []*threads.Loop // one for each stage
}

func newTraffic(f *battlefield) *traffic {
	tr := &traffic{
		neighbourLoop: f.loopOverTanks((*worker).listNeighbours),
		chartLoop:     f.loop((*worker).chart),
		advanceLoop:   f.loopOverTanks((*worker).advance),
		driveLoop:     f.loopOverTanks((*worker).drive),
		moveLoop:      f.loopOverTanks((*worker).move),
		trackLoop:     f.loopOverTanks((*worker).track),
		refit:         f.index.Refit(),
	}
	for _, stage := range tr.refit {
		tr.refitLoops = append(tr.refitLoops, f.Loop(func(_, from, to int) { stage.Do(from, to) }))
	}
	return tr
}

// update does a tick's share of moving. It reports whether any tank is making way on an errand.
func (tr *traffic) update(f *battlefield) (anyUnderWay bool) {
	now := f.score.Tick
	if f.index.Scattered(now) {
		f.regroup()
	}
	if spatial.ListsNeighbours(now) {
		tr.neighbourLoop.Run(f.tankCount())
	}
	if f.rules.ChoosesGoals(now) {
		if f.staff != nil {
			f.staff.update(f)
		}
		if spatial.Charts(f.rules) {
			tr.chartLoop.Run(len(rules.Armies))
		}
		tr.advanceLoop.Run(f.tankCount())
	}
	if f.rules.PlansSteps(now) {
		anyUnderWay = tr.plan(f)
	}
	if now.IsBeat() {
		tr.move(f)
	}
	return anyUnderWay
}

// plan leaves each tank's next step in its motion.
func (tr *traffic) plan(f *battlefield) (anyUnderWay bool) {
	tr.driveLoop.Run(f.tankCount())
	for _, w := range f.workers {
		anyUnderWay = anyUnderWay || w.anyUnderWay
		w.anyUnderWay = false
		for _, id := range w.jostled {
			f.bySlot[f.index.Slot(id)].resting = false
		}
		w.jostled = w.jostled[:0]
	}
	return anyUnderWay
}

// move takes the steps that have been planned.
func (tr *traffic) move(f *battlefield) {
	tr.moveLoop.Run(f.tankCount())
	for i, stage := range tr.refit {
		tr.refitLoops[i].Run(stage.Items())
	}
	tr.trackLoop.Run(f.tankCount())
	for _, w := range f.workers {
		for _, t := range w.alerted {
			f.index.Release(t.slot, t.target.slot)
			t.alert()
		}
		w.alerted = w.alerted[:0]
	}
}

func (t *tank) body() rules.Body { return rules.NewBody(t.id, t.kind, t.position, t.motion) }

// listNeighbours lists the neighbours of the tanks that will have a step to plan.
func (w *worker) listNeighbours(tanks []*tank) {
	for _, t := range tanks {
		if !t.resting {
			w.scanner.ListNeighbours(t.id, t.position)
		}
	}
}

// chart works out each advancing army's ways round the walls to the enemy.
func (w *worker) chart(start, end int) {
	for _, army := range rules.Armies[start:end] {
		w.scanner.Chart(army)
	}
}

// advance sends the advancing tanks that have no target toward the nearest enemy.
func (w *worker) advance(tanks []*tank) {
	for _, t := range tanks {
		if !w.rules.Advancing[t.army.side] || t.resting && t.target != nil || w.staff.ordersOf(t).Busy() {
			continue
		}
		t.resting = false
		before := t.motion.Intention()
		if w.rules.Advance(t.motion, t.id, t.kind, t.position, t.target != nil, w.score.Tick) {
			w.scanner.Approach(t.motion, t.army.side, t.position, t.kind, t.status())
		}
		if t.motion.Intention() != before && w.rules.SeesNewGoals() {
			w.index.Muster(t.body())
		}
	}
}

func (w *worker) drive(tanks []*tank) {
	for _, t := range tanks {
		if t.resting {
			continue
		}
		orders := w.staff.ordersOf(t)
		pace := orders.Limit(w.rules.Pace(t.kind, t.status()))
		plan := w.scanner.Drive(t.id, t.kind, t.position, t.motion, pace, orders.Firm())
		t.resting, t.settled = plan.MayRest, !plan.Changes
		w.anyUnderWay = w.anyUnderWay || plan.UnderWay
		w.jostled = append(w.jostled, plan.Jostled...)
	}
}

func (w *worker) move(tanks []*tank) {
	for _, t := range tanks {
		if !t.settled {
			t.position = t.motion.Moved(t.position)
			w.index.Step(t.body())
			t.settled = true
		}
	}
}

// track lists the tanks whose targets have left their range or gone behind a friend.
func (w *worker) track(tanks []*tank) {
	now := w.score.Tick
	for _, t := range tanks {
		if t.target == nil || !spatial.MayLose(t.kind, t.gun.reload, now) {
			continue
		}
		if !w.scanner.Keeps(t.slot, t.target.slot, t.kind, t.status(), t.gun.reload, now) {
			w.alerted = append(w.alerted, t)
		}
	}
}
