package oop

import (
	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// staff keeps the tanks' orders in a match between commanders, and has them followed.
// They are not in the tanks, since one more word there would make every tank of every battle 16 bytes larger.
type staff struct {
	orders     []*rules.Orders // by id
	followLoop *threads.Loop
}

func newStaff(f *battlefield) *staff { return &staff{followLoop: f.loopOverTanks((*worker).follow)} }

// file keeps a copy of a new tank's orders.
func (s *staff) file(id rules.ID, orders *rules.Orders) {
	for int(id) >= len(s.orders) {
		s.orders = append(s.orders, nil)
	}
	s.orders[id] = new(orders.Clone())
}

// ordersOf returns nil in a battle without commanders, which has no staff.
func (s *staff) ordersOf(t *tank) *rules.Orders {
	if s == nil {
		return nil
	}
	return s.orders[t.id]
}

// aim is a target that a tank is to take in place of its own.
type aim struct{ hunter, target *tank }

// update is the orders phase. Targets change afterwards, in no parallel loop, since two hunters may share one.
func (s *staff) update(f *battlefield) {
	s.followLoop.Run(f.tankCount())
	for _, w := range f.workers {
		for _, aim := range w.aims {
			aim.hunter.retarget(f.index, aim.target)
		}
		w.aims = w.aims[:0]
	}
}

func (w *worker) follow(tanks []*tank) {
	for _, t := range tanks {
		orders := w.staff.ordersOf(t)
		if !orders.Busy() {
			continue
		}
		self := rules.Follower{
			ID: t.id, Kind: t.kind, At: t.position, HasTarget: t.target != nil, Motion: t.motion, Orders: orders,
		}
		target, changed := w.scanner.Follow(&self, t.status(), w.score.Tick)
		if changed {
			t.resting = false
		}
		if target != spatial.NoSlot && w.bySlot[target] != t.target {
			w.aims = append(w.aims, aim{hunter: t, target: w.bySlot[target]})
		}
	}
}
