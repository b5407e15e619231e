package clips

// recipe says how a sound is made.
type recipe struct {
	peak   float64 // its loudest sample, where 1 is the most that a speaker plays
	layers []layer
}

func sound(peak float64, layers ...layer) recipe { return recipe{peak, layers} }

// note is a layer that keeps its pitch.
func note(timbre timbre, pitch, delay, lasts float64) layer {
	return layer{timbre: timbre, from: pitch, to: pitch, level: 1, delay: delay, swell: 0.006, lasts: lasts}
}

var recipes = [Count]recipe{
	// A cannon's thump, with a crack.
	BalancedShot: sound(0.22,
		layer{timbre: tone, from: 240, to: 55, level: 1, lasts: 0.2},
		layer{timbre: rumble, from: 2600, to: 300, level: 0.8, lasts: 0.26},
	),
	// A rail gun's falling whine, over a deep kick.
	HunterShot: sound(0.26,
		layer{timbre: horn, from: 1700, to: 110, level: 0.5, lasts: 0.34},
		layer{timbre: tone, from: 130, to: 40, level: 1, lasts: 0.36},
		layer{timbre: hiss, from: 5000, to: 1200, level: 0.5, lasts: 0.1},
	),
	// A quick, dry pop.
	LightShot: sound(0.14,
		layer{timbre: tone, from: 900, to: 260, level: 0.8, lasts: 0.08},
		layer{timbre: hiss, from: 3600, to: 1600, level: 0.7, lasts: 0.11},
	),
	// A puff of burning gas.
	FlameShot: sound(0.18,
		layer{timbre: rumble, from: 500, to: 1500, level: 1, swell: 0.04, lasts: 0.32},
	),
	// A ping of glass.
	FrostShot: sound(0.13,
		layer{timbre: tone, from: 2300, to: 1700, level: 1, lasts: 0.22},
		layer{timbre: tone, from: 3450, to: 2700, level: 0.5, lasts: 0.16},
		layer{timbre: hiss, from: 6500, to: 5000, level: 0.3, lasts: 0.08},
	),
	// A hollow boom, and the whistle of the shell as it climbs away.
	ShellShot: sound(0.34,
		layer{timbre: tone, from: 110, to: 34, level: 1.2, lasts: 0.55},
		layer{timbre: rumble, from: 1100, to: 90, level: 0.9, lasts: 0.7},
		layer{timbre: tone, from: 1500, to: 850, level: 0.09, delay: 0.1, swell: 0.15, lasts: 0.9},
	),
	// A whip's crack, and its echo.
	SniperShot: sound(0.28,
		layer{timbre: hiss, from: 7500, to: 2500, level: 1.4, lasts: 0.07},
		layer{timbre: tone, from: 420, to: 90, level: 0.6, lasts: 0.1},
		layer{timbre: hiss, from: 2200, to: 700, level: 0.22, delay: 0.16, swell: 0.01, lasts: 0.45},
	),
	// A spark that leaps, with a rising buzz.
	TeslaShot: sound(0.16,
		layer{timbre: horn, from: 180, to: 900, level: 0.7, lasts: 0.16},
		layer{timbre: hiss, from: 5500, to: 7000, level: 0.6, lasts: 0.12},
	),
	// A blaster.
	CustomShot: sound(0.2,
		layer{timbre: horn, from: 620, to: 90, level: 1, lasts: 0.2},
		layer{timbre: rumble, from: 1800, to: 400, level: 0.5, lasts: 0.16},
	),
	// Metal rings at pitches that are no multiples of each other.
	Hit: sound(0.1,
		layer{timbre: hiss, from: 3000, to: 1400, level: 1, lasts: 0.06},
		layer{timbre: tone, from: 830, to: 790, level: 0.5, lasts: 0.13},
		layer{timbre: tone, from: 1370, to: 1310, level: 0.35, lasts: 0.1},
	),
	// A burst, a long rumble and falling debris.
	Explosion: sound(0.45,
		layer{timbre: rumble, from: 3200, to: 250, level: 0.7, lasts: 0.35},
		layer{timbre: rumble, from: 420, to: 60, level: 1, swell: 0.015, lasts: 1.2},
		layer{timbre: tone, from: 95, to: 30, level: 0.9, lasts: 0.6},
		layer{timbre: hiss, from: 2400, to: 900, level: 0.1, delay: 0.12, swell: 0.08, lasts: 0.7},
	),

	Fire: sound(0.3,
		layer{timbre: rumble, from: 300, to: 1900, level: 1, swell: 0.12, lasts: 0.7},
		layer{timbre: hiss, from: 4200, to: 2500, level: 0.2, swell: 0.1, lasts: 0.6},
	),
	Frost: sound(0.2,
		layer{timbre: hiss, from: 7000, to: 3500, level: 0.9, swell: 0.02, lasts: 0.55},
		note(tone, 3136, 0, 0.3),
		note(tone, 2489, 0.06, 0.3),
		note(tone, 1865, 0.12, 0.4),
	),
	// It is faint, since medics heal all the time.
	Heal: sound(0.07,
		layer{timbre: tone, from: 523, to: 554, level: 1, swell: 0.08, lasts: 0.6},
		layer{timbre: tone, from: 784, to: 831, level: 0.7, delay: 0.1, swell: 0.08, lasts: 0.6},
	),
	// Two low horns beat against each other, which buzzes.
	Shock: sound(0.24,
		layer{timbre: horn, from: 150, to: 110, level: 0.6, lasts: 0.35},
		layer{timbre: horn, from: 197, to: 140, level: 0.6, lasts: 0.35},
		layer{timbre: hiss, from: 6000, to: 3000, level: 1, lasts: 0.1},
		layer{timbre: hiss, from: 5000, to: 2500, level: 0.8, delay: 0.09, lasts: 0.14},
	),
	Blast: sound(0.55,
		layer{timbre: rumble, from: 5000, to: 300, level: 0.7, lasts: 0.25},
		layer{timbre: tone, from: 120, to: 28, level: 1.4, lasts: 0.8},
		layer{timbre: rumble, from: 260, to: 45, level: 1, swell: 0.03, lasts: 1.4},
	),
	Slash: sound(0.22,
		layer{timbre: hiss, from: 900, to: 6000, level: 1, swell: 0.07, lasts: 0.24},
		layer{timbre: tone, from: 2100, to: 2000, level: 0.15, delay: 0.08, lasts: 0.2},
	),
	// Three quick crackles, since it may sound at each jump of a chain.
	Zap: sound(0.16,
		layer{timbre: horn, from: 2400, to: 300, level: 0.6, lasts: 0.12},
		layer{timbre: hiss, from: 7000, to: 4000, level: 1, lasts: 0.04},
		layer{timbre: hiss, from: 6000, to: 3500, level: 0.8, delay: 0.05, lasts: 0.04},
		layer{timbre: hiss, from: 5000, to: 3000, level: 0.6, delay: 0.11, lasts: 0.08},
	),
	// A hum that swells and shimmers. It is faint, since shields are renewed all the time.
	Shield: sound(0.09,
		layer{timbre: tone, from: 196, to: 294, level: 1, swell: 0.12, lasts: 0.6},
		layer{timbre: tone, from: 202, to: 302, level: 0.8, swell: 0.12, lasts: 0.6},
		layer{timbre: tone, from: 1175, to: 1760, level: 0.2, swell: 0.15, lasts: 0.5},
	),
	// A catapult's clunk, and rotors that spin up.
	Launch: sound(0.2,
		layer{timbre: tone, from: 150, to: 70, level: 0.8, lasts: 0.1},
		layer{timbre: horn, from: 160, to: 760, level: 0.7, delay: 0.04, swell: 0.2, lasts: 0.65},
		layer{timbre: hiss, from: 700, to: 3800, level: 0.7, swell: 0.18, lasts: 0.55},
	),
	// A war horn, in fifths. It is far below the signals, so that nobody takes it for one.
	Horn: sound(0.22,
		layer{timbre: horn, from: 139, to: 150, level: 1, swell: 0.1, lasts: 0.95},
		layer{timbre: horn, from: 208, to: 225, level: 0.7, swell: 0.14, lasts: 0.9},
	),
	// Two pips of a sight that locks on.
	Mark: sound(0.08, note(tone, 1976, 0, 0.07), note(tone, 1976, 0.09, 0.12)),
	// A motor that runs down.
	Vanish: sound(0.07, layer{timbre: horn, from: 700, to: 120, level: 1, swell: 0.02, lasts: 0.4}),
	// A thud in the ground, and earth that rains down.
	ShellBurst: sound(0.32,
		layer{timbre: tone, from: 85, to: 32, level: 1.2, lasts: 0.4},
		layer{timbre: rumble, from: 1500, to: 120, level: 0.9, lasts: 0.5},
		layer{timbre: hiss, from: 1800, to: 3000, level: 0.1, delay: 0.15, swell: 0.1, lasts: 0.5},
	),

	Move:     sound(0.2, note(tone, 660, 0, 0.09), note(tone, 880, 0.06, 0.14)),
	Attack:   sound(0.22, note(horn, 440, 0, 0.08), note(horn, 440, 0.07, 0.08), note(horn, 587, 0.14, 0.18)),
	Stop:     sound(0.2, note(tone, 660, 0, 0.09), note(tone, 494, 0.06, 0.14)),
	Purchase: sound(0.2, note(tone, 196, 0, 0.12), note(tone, 1175, 0.03, 0.1)),
	// A rising chord, since a wave brings energy.
	Wave: sound(0.4,
		note(horn, 523, 0, 0.4),
		note(horn, 659, 0.12, 0.4),
		note(horn, 784, 0.24, 0.4),
		note(horn, 1047, 0.36, 0.8),
	),
	// A soft chime, which rises by a fifth.
	PointTaken: sound(0.24, note(tone, 784, 0, 0.45), note(tone, 1175, 0.14, 0.8), note(tone, 587, 0.14, 0.7)),
	// A klaxon, which falls by a harsh interval, twice.
	PointLost: sound(0.45,
		note(horn, 622, 0, 0.35),
		note(horn, 440, 0.16, 0.4),
		note(horn, 622, 0.42, 0.35),
		note(horn, 440, 0.58, 0.7),
	),
	// A siren that falls three times.
	LastStand: sound(0.45,
		layer{timbre: horn, from: 880, to: 520, level: 1, swell: 0.02, lasts: 0.6},
		layer{timbre: horn, from: 880, to: 520, level: 1, delay: 0.35, swell: 0.02, lasts: 0.6},
		layer{timbre: horn, from: 880, to: 400, level: 1, delay: 0.7, swell: 0.02, lasts: 0.9},
	),
}
