package commander_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const arena = `{
	"commander": {"energy": 100, "arena": [200, 100], "zone": 40},
	"kinds": {
		"light": {"cost": 2, "speed": 8, "range": 10}, "balanced": {"cost": 5, "speed": 0, "range": 20},
		"hunter": {"cost": 9, "speed": 3, "range": 30}
	}
}`

// The buy bar's slots.
const light, immobile, hunter = 0, 1, 2

// hand works the controls in the config's units, ten pixels to each.
type hand struct {
	*commander.Controls
	t           testing.TB
	session     *session.Session
	shift, ctrl bool
}

func newHand(t *testing.T) *hand {
	t.Helper()
	return newHandIn(t, arena)
}

func newHandIn(tb testing.TB, text string) *hand {
	tb.Helper()
	loaded, err := config.Parse("arena.json", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	h := &hand{t: tb, session: session.New(session.Options{Config: loaded})}
	tb.Cleanup(func() {
		if err := h.session.Close(); err != nil {
			tb.Error(err)
		}
	})
	h.settle()
	h.Controls = commander.New(h.session)
	return h
}

// settle lets the session catch up. No time passes in the battle.
func (h *hand) settle() {
	area := h.session.Status().Config.Setup.Rules.Arena()
	h.session.Advance(0, area)
	for h.session.Status().Activity != session.Idle || h.session.View().Area != area {
		h.session.Advance(0, area)
	}
}

func (h *hand) point(x, y float64, left, right commander.Button) {
	h.Point(commander.Pointer{
		At: flat.V(10*x, -10*y), Lens: camera.Lens{Scale: 10.0 / rules.Unit}, Density: 1,
		Shift: h.shift, Ctrl: h.ctrl, Left: left, Right: right,
	}, 100*time.Millisecond)
	h.settle()
}

func (h *hand) drag(x, y, toX, toY float64) {
	h.point(x, y, commander.Button{Pressed: true}, commander.Button{})
	h.point(toX, toY, commander.Button{Released: true}, commander.Button{})
}

func (h *hand) click(x, y float64) { h.drag(x, y, x, y) }

func (h *hand) rightClick(x, y float64) {
	h.point(x, y, commander.Button{}, commander.Button{Pressed: true, Released: true})
}

func units(p rules.Point) (x, y float64) { return float64(p.X) / rules.Unit, float64(p.Y) / rules.Unit }

// start begins the match, plays until the computer has bought its army, and returns one of its tanks.
func (h *hand) start() battle.TankView {
	h.session.Do(session.StartOrPause)
	h.settle()
	for area := h.session.View().Area; h.session.Status().Score.Tanks[rules.Green] == 0; {
		h.session.Advance(time.Second/10, area)
	}
	h.settle()
	tanks := h.session.View().Tanks
	return tanks[slices.IndexFunc(tanks, func(tank battle.TankView) bool { return tank.Army == rules.Green })]
}

// buy places a row at x, from y = 0 upward.
func (h *hand) buy(slot int, x float64, tanks int) {
	h.TakeUp(slot)
	h.drag(x, 0, x, 3.5*float64(tanks-1)+0.1)
	h.Shop.PutDown()
}

func (h *hand) expectSelected(want ...rules.ID) {
	h.t.Helper()
	var got []rules.ID
	for _, tank := range h.Selected() {
		got = append(got, tank.ID)
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		h.t.Errorf("selected %v, want %v", got, want)
	}
}

func (h *hand) expectArmy(tanks int, spent int64) {
	h.t.Helper()
	score := h.session.Status().Score
	if score.Tanks[session.Player] != tanks || score.Spent[session.Player] != spent {
		h.t.Errorf("%d tanks for %d energy, want %d for %d",
			score.Tanks[session.Player], score.Spent[session.Player], tanks, spent)
	}
}

func (h *hand) expectNotice(want string) {
	h.t.Helper()
	if got := h.session.Status().Notice.Text; !strings.HasPrefix(got, want) {
		h.t.Errorf("the notice is %q, want %q", got, want)
	}
}

// expectRefusal points a hunter at a place and clicks. The ghost and the notice must both give the reason.
func (h *hand) expectRefusal(x, y float64, why string) {
	h.t.Helper()
	h.TakeUp(hunter)
	h.point(x, y, commander.Button{}, commander.Button{})
	guides, refusal := h.Guides()
	if refusal == nil || session.Reason(refusal) != why || !guides.Ghosts[0].Refused {
		h.t.Errorf("the ghost at %v, %v is refused for %v, want %q", x, y, refusal, why)
	}
	h.click(x, y)
	h.expectNotice(why)
}

func TestARefusedPurchaseSaysWhyAndItsGhostKnew(t *testing.T) {
	h := newHand(t)
	h.buy(hunter, -80, 1)
	h.expectRefusal(-55, 0, "Outside your zone")
	h.expectRefusal(-81, 1, "On another tank")
	h.buy(hunter, -70, 14) // the energy gives out after ten
	h.expectRefusal(-90, 0, "Not enough energy")
	h.expectArmy(11, 99)
}

func TestThePaintedRimOfTheZoneSnapsInward(t *testing.T) {
	h := newHand(t)
	h.TakeUp(light)
	h.drag(-59, 0, -59.5, 7.1) // along the front
	h.expectArmy(3, 6)
	h.click(-101, 51) // the far corner
	h.expectArmy(4, 8)
	h.drag(-59, -43, -59, -70) // and on past a corner, where the row ends
	h.expectArmy(7, 14)
}

func TestStartingEmptiesTheHandButPausingDoesNot(t *testing.T) {
	h := newHand(t)
	expectAfterSpace := func(want bool) {
		t.Helper()
		h.TakeUp(light)
		h.StartOrPause()
		h.settle()
		if _, holding := h.Shop.Hand(); holding != want {
			t.Errorf("%v: holding is %v, want %v", h.session.Status().Phase, holding, want)
		}
	}
	expectAfterSpace(true) // refused, for want of a tank
	h.buy(light, -70, 1)
	expectAfterSpace(false)
	expectAfterSpace(true)
}

func TestClicksBoxesAndShiftSelect(t *testing.T) {
	h := newHand(t)
	h.buy(light, -70, 3)
	h.buy(hunter, -80, 2)
	h.click(-70.5, 3)
	h.expectSelected(2)
	h.drag(-85, -2, -75, 9)
	h.expectSelected(4, 5)
	h.shift = true
	h.click(-70, 0)
	h.click(-80, 0)
	h.expectSelected(1, 5)
	h.shift = false
	h.SaveGroup("4")
	h.click(0, 0)
	h.expectSelected()
	h.click(-70, 7)
	h.click(-70, 7)
	h.expectSelected(1, 2, 3)
	h.RecallGroup("4", false)
	h.expectSelected(1, 5)
}

func TestAMoveFormsRanksWithTheLongGunsBehind(t *testing.T) {
	h := newHand(t)
	h.buy(hunter, -65, 4)
	h.buy(light, -80, 12)
	h.buy(immobile, -90, 1)
	h.SelectAll()
	h.rightClick(0, 0)
	orders := h.session.Status().Orders
	if len(orders) != 16 {
		t.Fatalf("%d tanks are under way, want the 16 that can move", len(orders))
	}
	for id, queue := range orders {
		goal := queue[0].To
		if isHunter, behind := id <= 4, goal.X < 0; behind != isHunter {
			t.Errorf("tank %d goes to %v", id, goal)
		}
	}
	h.Stop()
	h.settle()
	if len(h.session.Status().Orders) != 0 {
		t.Errorf("after a stop: %v", h.session.Status().Orders)
	}
}

func TestAnOrderThatNobodyCanFollowSaysWhy(t *testing.T) {
	h := newHand(t)
	h.buy(immobile, -90, 1)
	h.rightClick(0, 0)
	h.expectNotice("Select tanks first")
	h.SelectAll()
	h.point(0, 0, commander.Button{}, commander.Button{Pressed: true})
	h.point(0, 30, commander.Button{}, commander.Button{})
	if guides, _ := h.Guides(); len(guides.Places) != 0 {
		t.Errorf("places %v for no tank", guides.Places)
	}
	h.point(0, 30, commander.Button{}, commander.Button{Released: true})
	h.expectNotice(session.Reason(battle.ErrImmobile))
}

func TestPurchasesAreTakenBackOnlyBeforeTheStart(t *testing.T) {
	h := newHand(t)
	h.buy(hunter, -80, 2)
	h.buy(light, -70, 3)
	h.Undo()
	h.settle()
	h.expectArmy(2, 18)

	h.click(-80, 3.5)
	h.rightClick(0, 0)
	h.click(-80, 0)
	h.Remove()
	h.settle()
	h.expectArmy(1, 9)
	if _, ordered := h.session.Status().Orders[1]; !ordered {
		t.Error("the tank that is left lost its order with its id")
	}

	h.session.Do(session.StartOrPause)
	h.settle()
	h.Undo()
	h.settle()
	h.expectArmy(1, 9)
	h.expectNotice("Tanks can be taken back only before the start")
}

func TestInspectingAnEnemyKeepsTheSelection(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 2)
	h.SelectAll()
	h.click(units(h.start().Position))
	h.expectSelected(1, 2)
}

func TestSelectingSeveralTanksClosesTheInspector(t *testing.T) {
	h := newHand(t)
	h.buy(light, -80, 2)
	for name, choose := range map[string]func(){"a box": func() { h.drag(-90, -5, -70, 10) }, "a key": h.SelectAll} {
		h.session.Do(session.Inspect(rules.Point{X: -80 * rules.Unit}, rules.Unit))
		h.click(-80, 0)
		if h.session.Status().Inspected == nil {
			t.Fatal("a click on a tank left the inspector closed")
		}
		choose()
		h.settle()
		if h.session.Status().Inspected != nil {
			t.Errorf("after %s the inspector is still open", name)
		}
	}
}
