package rules

// Preference says which of the tanks in range come first. Of two that it ranks alike the nearer comes first, and then
// the lower id.
type Preference uint8

// The preferences.
const (
	Nearest Preference = iota
	Farthest
	Weakest // it has the least health left
	Strongest
)

// Preferences lists their names, in the order of their values.
var Preferences = []string{"nearest", "farthest", "weakest", "strongest"}

func (p Preference) String() string { return Preferences[p] }

// Rank returns a number that is lower for a tank that comes sooner, given its squared distance and its health.
func (p Preference) Rank(square int64, health Health) int64 {
	switch p {
	case Farthest:
		return -square
	case Weakest:
		return int64(health)
	case Strongest:
		return -int64(health)
	}
	return square
}
