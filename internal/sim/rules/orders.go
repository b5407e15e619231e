package rules

import "slices"

// Task is what an order asks of a tank.
type Task uint8

// The tasks.
const (
	Travel  Task = iota // drive to a point, and fire on the way
	Assault             // drive to a point, but halt for as long as it has a target
	Pursue              // fire at one enemy, and follow it while it is out of reach
	Guard               // stand firm: neither advance nor make way for traffic
)

// Order is one thing that a commander has told a tank to do.
type Order struct {
	Task   Task
	To     Point // for Travel and Assault; for Pursue, where the tank last set off for
	Quarry ID    // for Pursue
	Pace   int64 // the most that it drives in a beat, so that a group stays together; 0 is its own pace
}

// MaxOrders is how many orders a tank can have waiting.
const MaxOrders = 32

// Orders is what a tank has yet to do, beginning with what it is doing now.
// The methods that only read it take nil for a tank without a commander.
type Orders struct {
	Queue []Order
	// Halted says that the current order has the tank stand. Without it, a tank that has stopped to fire would look
	// like one that has arrived.
	Halted  bool
	Headway Headway // among walls
}

// Clone returns a copy that shares no memory.
func (o *Orders) Clone() Orders { return Orders{append([]Order(nil), o.Queue...), o.Halted, o.Headway} }

// Busy reports whether the tank has an order. If so it doesn't advance, whatever its army does.
func (o *Orders) Busy() bool { return o != nil && len(o.Queue) > 0 }

// Firm reports whether the tank holds its place against traffic.
func (o *Orders) Firm() bool { return o.Busy() && o.Queue[0].Task == Guard }

// Limit returns a tank's pace as its current order caps it.
func (o *Orders) Limit(pace int64) int64 {
	if o.Busy() && o.Queue[0].Pace > 0 {
		return min(pace, o.Queue[0].Pace)
	}
	return pace
}

// Destination returns where the tank is driving under orders, if it is.
// Among walls its Motion has only the next corner.
func (o *Orders) Destination(m *Motion) (to Point, driving bool) {
	if !o.Busy() || !m.Errand.Obeys() {
		return Point{}, false
	}
	return o.Queue[0].To, true
}

// Replace drops the tank's orders, and starts it on another.
func (o *Orders) Replace(order Order, m *Motion) {
	o.Queue = []Order{order}
	o.begin(m)
}

// Append gives the tank an order for when it has done the others.
// A Guard never ends, so one at the end of the queue gives up its place.
func (o *Orders) Append(order Order, m *Motion) {
	o.Queue = slices.DeleteFunc(o.Queue, func(earlier Order) bool { return earlier.Task == Guard })
	o.Queue = append(o.Queue, order)
	if len(o.Queue) == 1 {
		o.begin(m)
	}
}

// Cancel drops the tank's orders, and halts it.
func (o *Orders) Cancel(m *Motion) {
	*o = Orders{}
	m.Halt()
}

// begin starts the first order. A pursuer stands until CarryOut has seen where its quarry is.
func (o *Orders) begin(m *Motion) {
	if task := o.Queue[0].Task; task == Travel || task == Assault {
		o.setOff(m)
	} else {
		o.halt(m)
	}
}

func (o *Orders) setOff(m *Motion) {
	o.Halted, o.Headway = false, Headway{}
	m.Order(o.Queue[0].To)
}

// aimAfresh is setOff for a pursuer. One that is stuck must stay so, or a quarry that moves would never let it force
// its way.
func (o *Orders) aimAfresh(m *Motion) {
	headway, underWay := o.Headway, !o.Halted
	o.setOff(m)
	if underWay {
		o.Headway = headway
	}
}

func (o *Orders) halt(m *Motion) {
	o.Halted = true
	m.Halt()
}
