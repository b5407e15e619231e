//go:build linux

package main

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/replay"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/profiling/record"
)

// TestCommandingInARealWindow plays a whole match with mouse and keys, and replays it in every tuned build.
func TestCommandingInARealWindow(t *testing.T) {
	logs := t.TempDir()
	p := player{newDesktop(t)}
	game := p.launch("play", "--commander", "--size", "800x500", "--log", logs)
	p.awaitTitle("0 against 0, parallel, deploying")
	p.point(image.Pt(400, 250)) // without a window manager, keys go where the pointer is
	p.press("d")                // hard, which comes for a player who waits

	p.press("t")
	p.click(image.Pt(400, 250), left) // outside the zone
	p.click(image.Pt(165, 200), left)
	p.click(image.Pt(165, 200), left) // on that tank
	p.click(image.Pt(165, 240), left)
	p.click(image.Pt(165, 280), left)
	p.press("Escape")
	p.await("three tanks", func() bool { return strings.Contains(p.title(), "3 against 0") })

	// Orders are given in a pause, so that the match waits however busy the machine is.
	p.press("minus", "minus", "space")
	p.await("some ticks in the replay", func() bool {
		saved, err := replay.Load(onlyFolder(logs))
		return err == nil && saved.LastTick > 0
	})
	p.press("space")
	p.awaitTitle("paused")
	p.drag(image.Pt(130, 170), image.Pt(200, 260)) // the upper two
	p.click(image.Pt(300, 150), right)
	p.press("g")
	p.click(image.Pt(400, 250), left)
	p.press("c")
	p.click(image.Pt(340, 140), left)
	p.press("q")
	p.click(image.Pt(165, 330), left)
	p.press("space")
	p.playToTheEnd()
	p.quit(game)

	folder := onlyFolder(logs)
	checkOrders(t, folder)
	played := resultIn(t, folder)
	if !played.Complete || played.Winner == string(battle.Undecided) || played.Hits == 0 {
		t.Fatalf("the match ended with %+v", played)
	}
	for _, mode := range []builds.Mode{builds.OOP, builds.ECS, builds.Parallel, builds.OOPParallel} {
		code, out, remarks := runHere(t.Context(), "sim", "--replay", folder, "--mode", string(mode), "--json")
		if code != exitOK || !strings.Contains(out, strconv.Quote(played.Checksum)) {
			t.Errorf("%s gave %s%s, want checksum %s", mode, out, remarks, played.Checksum)
		}
	}

	again := t.TempDir()
	game = p.launch("play", "--replay", folder, "--size", "800x500", "--log", again)
	p.awaitTitle("running")
	p.playToTheEnd()
	p.quit(game)
	if watched := resultIn(t, onlyFolder(again)); watched != played {
		t.Errorf("the window replayed it to %+v, want %+v", watched, played)
	}
}

// checkOrders compares the player's commands in a replay with what the test did.
func checkOrders(t *testing.T, folder string) {
	t.Helper()
	recording, err := replay.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range recording.Events {
		if e.Checksum != nil || e.Army != rules.Red {
			continue
		}
		what := strconv.Itoa(int(e.Tank))
		switch e.Verb {
		case battle.Buy:
			what = recording.Config.Setup.Rules.Kinds[e.Kind].Name
		case battle.Rally:
			what = "point"
		}
		if e.Tick > 0 {
			what += " later"
		}
		got = append(got, string(e.Verb)+" "+what)
	}
	slices.Sort(got)
	want := []string{
		"attackMove 1 later", "attackMove 2 later",
		"buy hunter", "buy hunter", "buy hunter", "buy light later",
		"move 1 later", "move 2 later",
		"rally point later",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the replay has %q, want %q", got, want)
	}
}

// onlyFolder returns the one run folder, or a name that no file has.
func onlyFolder(logs string) string {
	if folders, _ := filepath.Glob(filepath.Join(logs, "*")); len(folders) == 1 { // the pattern is well formed
		return folders[0]
	}
	return filepath.Join(logs, "exactly one run folder")
}

func resultIn(t *testing.T, folder string) record.Result {
	t.Helper()
	var run record.Run
	text, err := os.ReadFile(filepath.Join(folder, "run.json"))
	if err == nil {
		err = json.Unmarshal(text, &run)
	}
	if err != nil || run.Result == nil {
		t.Fatalf("run.json has no result (%v)", err)
	}
	return *run.Result
}

// player uses the mouse, and lets the game see each step before the next.
type player struct{ *desktop }

const left, right = "1", "3"

// settle returns once the game has taken all the input so far: it switches builds, and waits for the title to say so.
func (p player) settle() {
	p.t.Helper()
	key, mode := "2", ", ecs, "
	if strings.Contains(p.title(), mode) {
		key, mode = "1", ", oop, "
	}
	p.press(key)
	p.await("the title to name"+mode, func() bool { return strings.Contains(p.title(), mode) })
}

func (p player) mouse(args ...string) {
	p.t.Helper()
	p.run("xdotool", args...)
	p.settle()
}

func (p player) point(at image.Point) {
	p.t.Helper()
	p.mouse("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

func (p player) click(at image.Point, button string) {
	p.t.Helper()
	p.point(at)
	p.mouse("click", button)
}

func (p player) drag(from, to image.Point) {
	p.t.Helper()
	p.point(from)
	p.mouse("mousedown", left)
	p.point(to)
	p.mouse("mouseup", left)
}
