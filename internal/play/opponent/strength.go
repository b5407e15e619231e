package opponent

import "metalrain/internal/sim/rules"

// Strength is how well the computer plays.
type Strength string

// The strengths.
const (
	Easy   Strength = "easy"
	Normal Strength = "normal"
	Hard   Strength = "hard"
)

// Strengths lists the strengths, the weakest first.
var Strengths = []Strength{Easy, Normal, Hard}

// skills are all that sets the strengths apart.
type skills struct {
	lookTicks rules.Tick // from one look at the field to the next
	caution   int64      // the odds at which it starts a fight, where 100 is even
	pickiness int        // how strongly it prefers the kinds that do best against the enemy's
	spends    int64      // how much of its energy it gets round to spending, in per cent

	// modest has it go only for the nearest points, and no more of them than it needs to win.
	modest bool
	// plods has every tank march at the pace of the slowest kind, as if the whole army were one group.
	plods bool
	// kites has its tanks back away from those that they outrange, and run in close to those that outrange them.
	kites bool
	// usesCover has it shelter from longer guns, wait behind corners, and think twice before it comes round one.
	usesCover bool
	// flanks has it go round an enemy who bars the way.
	flanks bool
	// weaves has its tanks drive across the line of fire, so that bullets miss.
	weaves bool
}

const second = rules.TicksPerSecond

var skillsOf = map[Strength]skills{
	Easy: {
		lookTicks: 4 * second, caution: 60, pickiness: 0, spends: 75,
		modest: true, plods: true,
	},
	Normal: {
		lookTicks: 3 * second / 2, caution: 95, pickiness: 10, spends: 100,
		kites: true, usesCover: true, flanks: true,
	},
	Hard: {
		lookTicks: second / 2, caution: 85, pickiness: 14, spends: 100,
		kites: true, usesCover: true, flanks: true, weaves: true,
	},
}
