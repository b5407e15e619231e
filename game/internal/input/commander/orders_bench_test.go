package commander_test

import (
	"fmt"
	"strings"
	"testing"

	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
)

// town returns a large arena with so many houses in the half that is away from the player.
func town(houses int) string {
	walls := make([]string, houses)
	for i := range walls {
		x, y := 12*(i/32), 12*(i%32)-190
		walls[i] = fmt.Sprintf(`{"from": [%d, %d], "to": [%d, %d]}`, x, y, x+5, y+5)
	}
	return fmt.Sprintf(`{"walls": [%s], "commander": {"energy": 100000, "arena": [800, 400], "zone": 200}}`,
		strings.Join(walls, ","))
}

// BenchmarkOrder times a right-click with the largest army selected: its formation, who goes where, and the commands.
// The match's own work on those is left out.
func BenchmarkOrder(b *testing.B) {
	for _, houses := range []int{0, 1000} {
		b.Run(fmt.Sprintf("walls=%d", houses), func(b *testing.B) {
			h := newHandIn(b, town(houses))
			for i := range battle.MaxCommandedTanks {
				place := at(int32(i/100*4-390), int32(i%100*3-150))
				h.session.Do(session.Give(battle.Command{Verb: battle.Buy, Kind: h.Shop.Shelf()[i%3], At: place}))
			}
			h.settle()
			h.SelectAll()
			click := commander.Button{Pressed: true, Released: true}
			for b.Loop() {
				h.Point(commander.Pointer{OnMinimap: new(at(200, 0)), Right: click}, 0)
			}
			b.ReportMetric(float64(len(h.Selected())), "tanks")
		})
	}
}
