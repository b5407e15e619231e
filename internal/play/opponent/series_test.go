package opponent_test

import (
	"flag"
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/match"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

var matchesFlag = flag.Int("matches", 0, "play each series to this many matches on each map, to measure win rates")

func needsSeries(t *testing.T) {
	t.Helper()
	if *matchesFlag == 0 {
		t.Skip("a few matches tell nothing: give -matches")
	}
}

const second = rules.TicksPerSecond

var maps = []string{config.CommanderPreset, "crossing", "downtown"}

type player interface{ Play(opponent.Field) }

// entrant makes a player for one match.
type entrant func(setup *battle.Setup, army rules.Army, seed int64) player

func computer(strength opponent.Strength) entrant {
	return func(setup *battle.Setup, army rules.Army, seed int64) player {
		return opponent.New(setup, army, strength, seed)
	}
}

// inTurn lets several entrants take turns, each for one match on either side.
func inTurn(entrants ...entrant) entrant {
	return func(setup *battle.Setup, army rules.Army, seed int64) player {
		return entrants[int(seed/2)%len(entrants)](setup, army, seed)
	}
}

// tally is how a series went for the first of its two players.
type tally struct {
	matches, wins, draws int
	eliminations         int
	comebacks            int     // matches won by a side that had been a minute behind on ground
	seconds              []int   // ascending
	notWon               []int64 // seeds
	mostCommands         int
}

func (s tally) percent() int { return 100 * s.wins / s.matches }
func (s tally) median() int  { return s.seconds[s.matches/2] }

// series plays seeded matches on a map. The players change sides after each.
func series(t *testing.T, name string, first, rival entrant, matches int) tally {
	t.Helper()
	s := tally{matches: matches}
	for seed := range int64(matches) {
		army := rules.Army(seed % 2)
		setup := preset(t, name)
		setup.Rules.Seed = seed
		var players [2]player // red acts first, so that each gets to see the other's opening army as often
		players[army], players[army.Enemy()] = first(setup, army, seed), rival(setup, army.Enemy(), seed)
		s.count(finish(t, setup, builds.OOP, players[:]...), army)
	}
	slices.Sort(s.seconds)
	t.Logf("won %d and drew %d of %d in %d/%d/%d s (least/median/most); %d eliminations, %d comebacks",
		s.wins, s.draws, matches, s.seconds[0], s.median(), s.seconds[matches-1], s.eliminations, s.comebacks)
	if 0 < len(s.notWon) {
		t.Logf("it didn't win with the seeds %v", s.notWon)
	}
	if s.mostCommands > 30_000 {
		t.Errorf("%d commands make a large replay", s.mostCommands)
	}
	return s
}

func (s *tally) count(played *record, army rules.Army) {
	score := played.Score()
	winner, decided := winnerOf(score)
	if decided && winner == army {
		s.wins++
	} else {
		s.notWon = append(s.notWon, played.Setup().Rules.Seed)
	}
	if !decided {
		s.draws++
	} else if played.mostBehind[winner] >= 60*second {
		s.comebacks++
	}
	if score.Strength(rules.Red) == 0 || score.Strength(rules.Green) == 0 {
		s.eliminations++
	}
	s.seconds = append(s.seconds, int(score.Tick/second))
	s.mostCommands = max(s.mostCommands, len(played.commands))
}

func winnerOf(score battle.Score) (winner rules.Army, decided bool) {
	if score.Winner == battle.GreenWins {
		return rules.Green, true
	}
	return rules.Red, score.Winner == battle.RedWins
}

func preset(tb testing.TB, name string) *battle.Setup {
	tb.Helper()
	c, err := config.Load(config.Request{Preset: name})
	if err != nil {
		tb.Fatal(err)
	}
	return c.Setup
}

// record is a match, and what has happened in it.
type record struct {
	*match.Match
	commands   []battle.Command // those carried out
	firstShot  rules.Tick
	mostBehind [2]rules.Tick // by how much less time each side has at worst been ahead than the other
}

func (r *record) Command(c battle.Command) error {
	err := r.Match.Command(c)
	if err == nil {
		r.commands = append(r.commands, c)
	}
	return err
}

func start(tb testing.TB, setup *battle.Setup, mode builds.Mode) *record {
	tb.Helper()
	m, err := match.New(setup, builds.Engine{Mode: mode, Radar: battle.Indexed})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(m.Close)
	return &record{Match: m}
}

// playUntil plays on to a tick, or to the end if that comes sooner.
func (r *record) playUntil(last rules.Tick, players ...player) {
	for score := r.Score(); !score.Over() && score.Tick < last; score = r.Score() {
		if score.Shots == 0 {
			r.firstShot = score.Tick + 1
		}
		for _, army := range rules.Armies {
			r.mostBehind[army] = max(r.mostBehind[army], score.Ahead[army.Enemy()]-score.Ahead[army])
		}
		for _, p := range players {
			p.Play(r)
		}
		r.Step(nil)
	}
}

// finish plays a battle to its end.
func finish(t *testing.T, setup *battle.Setup, mode builds.Mode, players ...player) *record {
	t.Helper()
	r := start(t, setup, mode)
	r.playUntil(rules.Never, players...)
	return r
}
