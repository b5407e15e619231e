package opponent_test

import (
	"slices"

	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// habit is a scripted player: what it buys, in turn, where it puts it, and what it then does.
type habit struct {
	kinds  []string
	stand  stand
	hoards bool // keeps no more than 12 tanks for four minutes, and then spends it all
	every  int  // seconds from one act to the next
	orders func(s *scripted)
}

// stand is the way in which a habit fills its zone.
type stand struct {
	rows, spacing int32 // spacing is in units
	back, corner  bool  // from the back edge and not the front; from a corner and not the middle
}

var (
	line   = stand{rows: 26, spacing: 3}
	wall   = stand{rows: 40, spacing: 2, back: true}
	block  = stand{rows: 10, spacing: 2}
	corner = stand{rows: 10, spacing: 2, back: true, corner: true}
)

type scripted struct {
	habit
	*rules.Rules
	army    rules.Army
	seed    int64
	targets [2]int // the point that each of its groups is after

	// The field as it last saw it.
	field        opponent.Field
	score        battle.Score
	own, enemies []battle.Tank
}

func (h habit) entrant(setup *battle.Setup, army rules.Army, seed int64) player {
	return &scripted{habit: h, Rules: &setup.Rules, army: army, seed: seed, targets: [2]int{-1, -1}}
}

func (s *scripted) Play(field opponent.Field) {
	s.field, s.score = field, field.Score()
	if int(s.score.Tick)%(s.every*second) != 0 {
		return
	}
	s.buy()
	if s.orders == nil {
		return
	}
	s.own, s.enemies = nil, nil
	for _, tank := range field.State().Tanks {
		if tank.Army == s.army {
			s.own = append(s.own, tank)
		} else {
			s.enemies = append(s.enemies, tank)
		}
	}
	if len(s.own) > 0 {
		s.orders(s)
	}
}

func (s *scripted) buy() {
	for spot := range int32(260) {
		score := s.field.Score()
		kind := kindNamed(s.Rules, s.kinds[score.Bought[s.army]%len(s.kinds)])
		hoarding := s.hoards && score.Tick < 240*second && score.Strength(s.army) >= 12
		if score.Energy(s.Rules, s.army) < s.Kinds[kind].Cost || hoarding {
			return
		}
		// If the spot is taken, the next one is tried.
		_ = s.field.Command(battle.Command{Army: s.army, Verb: battle.Buy, Kind: kind, At: s.spot(spot)})
	}
}

func (s *scripted) spot(n int32) rules.Point {
	step := s.stand.spacing * rules.Unit
	column, row := n/s.stand.rows*step, n%s.stand.rows
	edge := s.Arena().Max
	at := rules.Point{X: edge.X - int32(s.Commander.ZoneDepth) + column, Y: (row + 1) / 2 * (row%2*2 - 1) * step}
	if s.stand.back {
		at.X = edge.X - column
	}
	if s.stand.corner {
		at.Y = edge.Y - row*step
	}
	if s.army == rules.Red {
		at.X = -at.X
	}
	return at
}

// send orders tanks to a place as the window would: in ranks of seven, at the pace of the slowest.
func (s *scripted) send(tanks []battle.Tank, verb battle.Verb, to rules.Point) {
	const gap = 3 * rules.Unit
	var pace int64 = rules.Unit
	for _, tank := range tanks {
		pace = min(pace, s.Kinds[tank.Kind].Pace)
	}
	rearward := 2*int64(s.army) - 1
	for i, tank := range tanks {
		file := int64(i % 7)
		offset := rules.Vector{X: int64(i/7) * gap * rearward, Y: (file + 1) / 2 * (file%2*2 - 1) * gap}
		post := s.Arena().Nearest(to.Vector().Plus(offset))
		_ = s.field.Command(battle.Command{Army: s.army, Verb: verb, Tank: tank.ID, At: post, Pace: pace})
	}
}

func kindNamed(r *rules.Rules, name string) rules.KindID {
	return rules.KindID(slices.IndexFunc(r.Kinds, func(k rules.Kind) bool { return k.Name == name }))
}
