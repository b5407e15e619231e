package verify

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// difference is one thing as two states have it.
type difference struct{ what, want, got string }

// firstDifference looks at tanks first, since they point nearest to the cause.
func firstDifference(want, got *battle.State) (difference, bool) {
	tankID := func(tank battle.Tank) rules.ID { return tank.ID }
	if d, found := inLists("tank %d", want.Tanks, got.Tanks, tankID); found {
		return d, true
	}
	shooterID := func(bullet battle.Bullet) rules.ID { return bullet.Shooter }
	if d, found := inLists("a bullet of tank %d", want.Bullets, got.Bullets, shooterID); found {
		return d, true
	}
	fallenID := func(fallen battle.Fallen) rules.ID { return fallen.ID }
	if d, found := inLists("fallen tank %d", want.Fallen, got.Fallen, fallenID); found {
		return d, true
	}
	if want.Score != got.Score {
		return inFields("the score", want.Score, got.Score), true
	}
	if wants, gots := want.Ledger(), got.Ledger(); !reflect.DeepEqual(wants, gots) {
		return inFields("the ledger", wants, gots), true
	}
	return difference{}, false
}

// inLists compares two lists whose items each belong to a tank, and names the lowest tank whose items differ.
// The title is a format that takes that tank's ID.
func inLists[T comparable](title string, want, got []T, tank func(T) rules.ID) (difference, bool) {
	same := func(a, b T) bool { return a == b || reflect.DeepEqual(a, b) } // tanks may point to equal things
	if slices.EqualFunc(want, got, same) {
		return difference{}, false
	}
	byTank := func(a, b T) int { return cmp.Compare(tank(a), tank(b)) }
	want = slices.SortedStableFunc(slices.Values(want), byTank)
	got = slices.SortedStableFunc(slices.Values(got), byTank)
	i := 0
	for i < len(want) && i < len(got) && same(want[i], got[i]) {
		i++
	}
	want, got = want[i:], got[i:]
	switch {
	case len(want) == 0 && len(got) == 0:
		return difference{"the list", "in one order", "in another"}, true
	case len(got) == 0 || len(want) > 0 && tank(want[0]) < tank(got[0]):
		return difference{fmt.Sprintf(title, tank(want[0])), "present", "missing"}, true
	case len(want) == 0 || tank(got[0]) < tank(want[0]):
		return difference{fmt.Sprintf(title, tank(got[0])), "missing", "present"}, true
	}
	return inFields(fmt.Sprintf(title, tank(want[0])), want[0], got[0]), true
}

// inFields lists the fields in which two structs differ. By reflection, it misses none that is added later.
func inFields[T any](what string, want, got T) difference {
	var wants, gots []string
	for field, wantValue := range reflect.ValueOf(want).Fields() {
		gotValue := reflect.ValueOf(got).FieldByIndex(field.Index)
		if !reflect.DeepEqual(wantValue.Interface(), gotValue.Interface()) {
			name := strings.ToLower(field.Name)
			wants = append(wants, fmt.Sprintf("%s %+v", name, wantValue))
			gots = append(gots, fmt.Sprintf("%s %+v", name, gotValue))
		}
	}
	return difference{what, strings.Join(wants, " and "), strings.Join(gots, " and ")}
}
