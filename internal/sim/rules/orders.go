package rules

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
	To     Point // for Travel and Assault
	Quarry ID    // for Pursue
	Pace   int64 // the most that it drives in a beat, so that a group stays together; 0 is its own pace
}

// MaxOrders is how many orders a tank can have waiting.
const MaxOrders = 32

// Orders is what a tank has yet to do, beginning with what it is doing now.
type Orders struct {
	Queue []Order
}
