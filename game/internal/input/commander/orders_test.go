package commander_test

import (
	"slices"
	"testing"

	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// walled has a wall through the player's zone, and purchases that take a while to arrive.
const walled = `{
	"walls": [{"from": [-90, 5], "to": [-70, 9]}],
	"commander": {"energy": 100, "arena": [200, 100], "zone": 40, "arrivalSeconds": 5},
	"kinds": {"light": {"cost": 2}, "balanced": {"cost": 5}, "hunter": {"cost": 9}}
}`

func (h *hand) orders(tank rules.ID) []rules.Order {
	h.settle()
	return h.session.Status().Orders[tank]
}

func (h *hand) expectTasks(tank rules.ID, want ...rules.Task) {
	h.t.Helper()
	var got []rules.Task
	for _, order := range h.orders(tank) {
		got = append(got, order.Task)
	}
	if !slices.Equal(got, want) {
		h.t.Errorf("tank %d has the tasks %v, want %v", tank, got, want)
	}
}

func (h *hand) expectArmed(want commander.Armed) {
	h.t.Helper()
	if got := h.Armed(); got != want {
		h.t.Errorf("order %d is armed, want %d", got, want)
	}
}

func (h *hand) expectRally(want battle.RallyPoint) {
	h.t.Helper()
	h.settle()
	if got := h.session.Status().Score.Rallies[session.Player]; got != want {
		h.t.Errorf("the rally point is %+v, want %+v", got, want)
	}
}

func at(x, y int32) rules.Point { return rules.Point{X: x * rules.Unit, Y: y * rules.Unit} }

func TestShiftQueuesEveryOrderAndAPlainOneReplacesThem(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 2)
	enemy := h.start()
	h.SelectAll()
	h.rightClick(-50, 0)
	h.shift = true
	h.ArmAttackMove()
	h.click(-30, 20)
	h.click(-10, 20) // it is still armed, since Shift is down
	h.rightClick(0, 0)
	h.rightClick(units(enemy.Position))
	h.Hold(true)
	h.expectTasks(1, rules.Travel, rules.Assault, rules.Assault, rules.Pursue, rules.Guard)
	if shown, _ := h.Guides(); shown.Routes[2][3].To != enemy.Position || h.orders(2)[3].Quarry != enemy.ID {
		t.Errorf("the route %v misses tank %d at %v", shown.Routes[2], enemy.ID, enemy.Position)
	}

	h.shift = false
	h.rightClick(-60, 0)
	h.expectTasks(1, rules.Travel)
	h.Hold(false)
	h.expectTasks(1, rules.Guard)
	h.Stop()
	h.expectTasks(1)
}

func TestAnEnemyIsAttackedIfItWasUnderThePressThoughItHasDrivenOn(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 1)
	enemy := h.start()
	h.SelectAll()
	x, y := units(enemy.Position)
	h.point(x, y, commander.Button{}, commander.Button{Pressed: true})
	if !h.Aiming() {
		t.Error("no crosshairs on an enemy")
	}
	tanks := h.session.View().Tanks
	tanks[slices.Index(tanks, enemy)].Position = at(0, 0)
	h.point(x, y, commander.Button{}, commander.Button{Released: true})
	if orders := h.orders(1); len(orders) != 1 || orders[0].Quarry != enemy.ID {
		t.Errorf("the orders are %v", orders)
	}
}

func TestAnArmedOrderIsGivenOnceOrCancelledAndKeepsTheSelection(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 3)
	h.ArmAttackMove()
	h.settle()
	h.expectNotice("Select tanks first")
	h.expectArmed(commander.Unarmed)

	h.SelectAll()
	for _, cancel := range []func(){
		func() { h.Cancel() },
		func() { h.rightClick(0, 0) },
		func() { h.TakeUp(light); h.Shop.PutDown() },
	} {
		h.ArmAttackMove()
		h.expectArmed(commander.AttackMove)
		cancel()
		h.expectArmed(commander.Unarmed)
		h.expectTasks(1)
	}
	h.ArmAttackMove()
	h.drag(0, -20, 0, 20)
	h.expectArmed(commander.Unarmed)
	h.expectSelected(1, 2, 3)
	if got, want := h.orders(3), (rules.Order{Task: rules.Assault, To: at(0, 20)}); len(got) != 1 || got[0] != want {
		t.Errorf("the last tank's orders are %v, want %v", got, want)
	}

	h.shift = true
	h.ArmAttackMove()
	h.click(20, 0)
	h.shift = false
	h.point(20, 0, commander.Button{}, commander.Button{})
	h.expectArmed(commander.Unarmed)
}

func TestAGroupKeepsItsSlowestPaceUnlessCtrlIsHeld(t *testing.T) {
	h := newHand(t)
	h.buy(light, -70, 1)
	h.buy(hunter, -80, 1)
	h.buy(immobile, -90, 1)
	h.SelectAll()
	slowest := h.session.Status().Config.Setup.Rules.Kinds[h.Shop.Shelf()[hunter]].Pace
	for ctrl, want := range map[bool]int64{false: slowest, true: 0} {
		h.ctrl = ctrl
		h.rightClick(0, 0)
		if got := h.orders(1)[0].Pace; got != want {
			t.Errorf("with Ctrl %v the pace is %d, want %d", ctrl, got, want)
		}
	}
}

func TestAGroupNoLongerWaitsForATankThatIsTakenBack(t *testing.T) {
	h := newHand(t)
	h.buy(light, -70, 1)
	h.buy(hunter, -80, 1)
	h.SelectAll()
	h.rightClick(0, 0)
	h.Undo()
	own := h.session.Status().Config.Setup.Rules.Kinds[h.Shop.Shelf()[light]].Pace
	if got := h.orders(1)[0].Pace; got != own {
		t.Errorf("the pace is %d, want its own %d", got, own)
	}
}

func TestAQueuedFormationSetsOutFromWhereTheLastOneEnds(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 2)
	h.click(-80, 0)
	h.rightClick(-40, 30) // the lower tank goes up
	h.click(-80, 3.5)
	h.rightClick(-40, -30)
	h.SelectAll()
	h.shift = true
	h.rightClick(0, 0)
	if upper, lower := h.orders(1)[1].To, h.orders(2)[1].To; upper.Y < lower.Y {
		t.Errorf("the second legs cross, to %v and %v", upper, lower)
	}
}

func TestTheMinimapTakesOrders(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 1)
	h.SelectAll()
	click := commander.Button{Pressed: true, Released: true}
	h.Point(commander.Pointer{OnPanel: true, OnMinimap: new(at(10, 20)), Right: click}, 0)
	h.ArmAttackMove()
	h.Point(commander.Pointer{OnPanel: true, OnMinimap: new(at(30, 40)), Left: click, Shift: true}, 0)
	want := []rules.Order{{Task: rules.Travel, To: at(10, 20)}, {Task: rules.Assault, To: at(30, 40)}}
	if got := h.orders(1); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOrdersAndTheRallyPointOutlastATakingBack(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 3)
	h.click(-80, 7)
	h.ArmAttackMove()
	h.click(0, 0)
	h.Hold(true)
	h.ArmRally()
	h.click(-20, 10)
	h.click(-80, 0)
	h.Remove()
	h.expectTasks(1)
	h.expectTasks(2, rules.Assault, rules.Guard)
	h.expectRally(battle.RallyPoint{Set: true, At: at(-20, 10)})

	h.ArmRally()
	h.ArmRally()
	h.expectArmed(commander.Unarmed)
	h.expectRally(battle.RallyPoint{})
	h.Undo()
	h.expectRally(battle.RallyPoint{})
}

func TestARowSkipsWallsAndTanksOnTheirWayTakeRoomAndEnergy(t *testing.T) {
	h := newHandIn(t, walled)
	h.expectRefusal(-80, 7, "In a wall")
	h.buy(light, -80, 5) // at y = 0, 3.5, 7, 10.5 and 14
	h.expectArmy(4, 8)

	h.start()
	h.session.Do(session.StartOrPause)
	h.buy(hunter, -65, 1)
	h.expectArmy(4, 17)
	h.expectRefusal(-65, 1, "On another tank")
	h.buy(hunter, -95, 12) // the energy gives out after nine
	h.expectArmy(4, 98)
	h.expectRefusal(-62, -20, "Not enough energy")
}
