package graph

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// quote shows what the user typed, cut short.
func quote(typed string) string { return fmt.Sprintf("%.*q", maxName, typed) }

// list returns "a, b and c", with the given last word.
func list(items []string, word string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}

// likely returns the name that was probably meant, whatever the case, or "" if none is near.
func likely(typed string, names []string) (best string) {
	typed = strings.ToLower(typed)
	fewest := max(1, len(typed)*2/5) + 1
	for _, name := range names {
		if len(name) > maxName || max(len(name)-len(typed), len(typed)-len(name)) >= fewest {
			continue
		}
		if edits := levenshtein.ComputeDistance(typed, strings.ToLower(name)); edits < fewest {
			best, fewest = name, edits
		}
	}
	return best
}

// suggest offers the name that was probably meant, or else all of them.
func suggest(typed string, names []string) string {
	return suggestOr(typed, names, "use "+list(names, "or"))
}

func suggestOr(typed string, names []string, advice string) string {
	if best := likely(typed, names); best != "" {
		return "did you mean " + quote(best) + "?"
	}
	return advice
}
