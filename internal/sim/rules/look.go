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

// Sounds lists the names that an Effect's Sound may have. The window plays each of them.
var Sounds = []string{
	"fire", "frost", "heal", "shock", "blast", "slash", "explosion", "zap", "shield", "launch", "horn",
}
