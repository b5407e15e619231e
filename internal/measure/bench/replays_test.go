package bench

import (
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/replay"
)

func TestARunOfAnOldReplayLogsItInItsOwnFormat(t *testing.T) {
	old, err := replay.Load("../../content/replay/testdata/format1-advancing.json")
	if err != nil {
		t.Fatal(err)
	}
	options := quickOptions(t, "none")
	options.Repeats = 1
	options.Replays = Replays{}
	battle, err := Selection{Modes: []string{"oop"}}.AddReplay(t.Context(), options.Replays, *old)
	if err != nil {
		t.Fatal(err)
	}
	b := New(options)
	if err := b.Compare(t.Context(), []Battle{battle}); err != nil {
		t.Fatal(err)
	}
	saved, err := replay.Load(b.Folders()[0])
	if err != nil {
		t.Fatal(err)
	}
	if !saved.Config.Setup.Rules.Format1 {
		t.Error("the log's replay would be played by other rules than its checksum was taken by")
	}
	if got := saved.Config.Engine.Mode; got != builds.OOP {
		t.Errorf("the run was logged as one of the %s build", got)
	}
}
