package rules

// The names that a Look and an Effect's Visual may have. The window draws each of them.
var (
	Hulls = []string{
		"balanced", "hunter", "light", "brute", "medic", "bomb", "crystal",
		"shield", "howitzer", "carrier", "drone", "sniper", "tesla",
	}
	Bullets = []string{"balanced", "hunter", "light", "flame", "frost", "shell", "sniper", "tesla"}
	Visuals = []string{"fire", "frost", "heal", "shock", "blast", "slash", "shield", "summon", "taunt", "mark"}
)

// Vanish is the visual of a summoned tank whose time is up. No config can name it.
const Vanish = "vanish"

// Sounds lists the names that an Effect's Sound may have. The window plays each of them.
var Sounds = []string{
	"fire", "frost", "heal", "shock", "blast", "slash", "explosion", "zap", "shield", "launch", "horn",
}

// The auras that go by a buff's scales.
const (
	Shielded   Aura = Glowing << (1 + iota) // it takes less damage
	Marked                                  // it takes more
	Enraged                                 // it deals more
	Farsighted                              // it reaches farther
)

// ScaledAura returns a buff's Aura with what its scales add. Those take the place of the plain glow. They take that of
// ice too, unless a tag may have asked for it: a tank that digs in to shoot farther is not frozen.
func (b *Buff) ScaledAura() Aura {
	var scaled Aura
	if b.DamageTakenScale < Unscaled {
		scaled |= Shielded
	}
	if b.DamageTakenScale > Unscaled {
		scaled |= Marked
	}
	if b.DamageScale > Unscaled {
		scaled |= Enraged
	}
	if b.RangeScale > Unscaled {
		scaled |= Farsighted
	}
	switch {
	case scaled == 0:
		return b.Aura
	case len(b.Tags) == 0:
		return b.Aura&^(Glowing|Frozen) | scaled
	}
	return b.Aura&^Glowing | scaled
}
