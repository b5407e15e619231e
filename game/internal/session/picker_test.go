package session_test

import (
	"slices"
	"strings"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/content/config"
)

// listed opens the picker, and returns the names in it.
func (p *player) listed() []string {
	p.press(session.TogglePicker)
	var names []string
	for _, choice := range p.Status().Picker.Choices {
		names = append(names, choice.Name)
	}
	return names
}

// pick opens the picker, and chooses a battle by its name.
func (p *player) pick(name string) { p.press(session.Choose(slices.Index(p.listed(), name))) }

func TestThePickerListsThePlayersBattleAndThePresets(t *testing.T) {
	p := newPlayer(t, skirmish)
	want := append([]string{"battle.json"}, config.Presets()...)
	if got := p.listed(); !slices.Equal(got, want) {
		t.Errorf("listed %v, want %v", got, want)
	}
	p.press(session.TogglePicker, session.ChooseMarked, session.Choose(1), session.MoveMark(1))
	if status := p.Status(); status.Picker != nil || status.Config.Source != p.file {
		t.Errorf("after closing, the picker is %v and the battle %s", status.Picker, status.Config.Source)
	}
}

func TestThePresetThatStandsForAMissingConfigIsListedOnce(t *testing.T) {
	p := &player{t: t}
	p.open(session.Options{})
	got := slices.Sorted(slices.Values(p.listed()))
	if want := slices.Sorted(slices.Values(config.Presets())); !slices.Equal(got, want) {
		t.Errorf("listed %v, want %v", got, want)
	}
}

func TestTheMarkStopsAtTheEndsAndStartsOnTheBattleInPlay(t *testing.T) {
	p := newPlayer(t, skirmish)
	names := p.listed()
	p.press(session.MoveMark(100))
	if marked := p.Status().Picker.Marked; marked != len(names)-1 {
		t.Errorf("the mark went on to %d of %d", marked, len(names))
	}
	p.press(session.MoveMark(-100), session.MoveMark(2), session.ChooseMarked)
	if status := p.Status(); status.Picker != nil || status.Config.Source != "preset "+names[2] {
		t.Errorf("the picker is %v and the battle %s, want %s", status.Picker, status.Config.Source, names[2])
	}
	p.press(session.TogglePicker)
	if marked := p.Status().Picker.Marked; marked != 2 {
		t.Errorf("the mark starts on %d", marked)
	}
}

func TestChoosingABrokenConfigShowsItsProblem(t *testing.T) {
	p := newPlayer(t, skirmish)
	p.pick("arsenal")
	p.save(`{"sead": 2}`)
	p.pick("your config")
	status := p.Status()
	if status.Config.Source != "preset arsenal" || !strings.Contains(status.Problem, "battle.json:1:2") {
		t.Errorf("the battle is %s, and the problem %q", status.Config.Source, status.Problem)
	}
}

func TestAMatchThatStartsBehindThePickerIsNotGivenUp(t *testing.T) {
	p := newPlayer(t, duel)
	p.press(buyOne(), session.TogglePicker, session.StartOrPause, session.Choose(1))
	if status := p.Status(); status.Role != session.Commanding || status.Phase != session.Running {
		t.Errorf("%s is %s", status.Config.Source, status.Phase)
	}
}

func TestASaveKeepsThePickerOpenAndUpToDate(t *testing.T) {
	d := newDesigner(t)
	d.write("config.json", inJSON(100))
	d.launch(config.Request{File: d.file})
	d.press(session.TogglePicker, session.MoveMark(2))

	d.write("config.json", inJSON(55))
	d.awaitHealth(55)
	picker := d.Status().Picker
	if picker == nil {
		t.Fatal("the save closed the picker")
	}
	if health := picker.Choices[0].Config.Setup.Rules.Kinds[0].Health; health != 55 || picker.Marked != 2 {
		t.Errorf("the card has a health of %d, and the mark is on %d", health, picker.Marked)
	}

	d.write("config.json", `{"sead": 2}`)
	d.awaitProblem("sead")
	if d.Status().Picker.Choices[0].Config != nil {
		t.Error("the card still shows a battle that can't be loaded")
	}
}

func TestDuringAReplayOnlyItsOwnBattleIsMarked(t *testing.T) {
	p, _ := newViewer(t)
	p.press(session.TogglePicker)
	if marked := p.Status().Picker.Marked; marked != 0 {
		t.Errorf("the mark is on %d, and not on the file that the match was played from", marked)
	}
	p.save(skirmish)
	p.press(session.ClosePicker, session.TogglePicker, session.ChooseMarked)
	if picker := p.Status().Picker; picker == nil || picker.Marked >= 0 {
		t.Fatalf("no choice gives the replay's battle, and the picker is %+v", picker)
	}
	p.press(session.MoveMark(1), session.ChooseMarked)
	if status := p.Status(); status.Role != session.Watching || status.Config.Source != p.file {
		t.Errorf("an arrow and Enter led to %s", status.Config.Source)
	}
}
