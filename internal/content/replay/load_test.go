package replay_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"metalrain/internal/builds"
	"metalrain/internal/content/replay"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
)

// The sample must play to this for ever. Rules that change it need a new format, and must still play the old one.
const sampleEnd = "red wins at tick 1494 with c850662584eb357b"

func sample(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// play returns how a replay's text ends, or why it doesn't.
func play(text string, mode builds.Mode) string {
	r, err := replay.Parse("r.json", []byte(text))
	if err != nil {
		return err.Error()
	}
	m, err := match.FromScript(r.Config.Setup, &r.Script, builds.Engine{Mode: mode, Workers: 2, Radar: battle.Indexed})
	if err != nil {
		return err.Error()
	}
	defer m.Close()
	for !m.Finished() {
		m.Step(nil)
	}
	if err := m.Err(); err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s wins at tick %d with %s", m.Score().Winner, m.Score().Tick, m.Checksum())
}

func TestAReplayIsWrittenAsItWasRead(t *testing.T) {
	config := regexp.MustCompile(`"config".*`) // which gains the defaults of newer keys
	for _, name := range []string{"format1.json", "format2-orders.json"} {
		r, err := replay.Load("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		text, err := r.Text()
		if err != nil || config.ReplaceAllString(string(text), "") != config.ReplaceAllString(read(t, name), "") {
			t.Errorf("%s: %v\n%s", name, err, text)
		}
	}
}

func TestAReplayAsPeopleSaveIt(t *testing.T) {
	text := sample(t)
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &members); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.MarshalIndent(members, "", "\t")
	oneLine, _ := json.Marshal(members)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{
		"BOM": "\uFEFF" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": utf16,
		"sorted keys": string(sorted), "one line": string(oneLine),
		"comments": strings.Replace(text, "\n  ],", ", // the last order\n  ],", 1),
	} {
		if got := play(saved, builds.OOP); got != sampleEnd {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAnEditedReplaySaysWhereAndWhy(t *testing.T) {
	const move = `"do": "move", "tank": 3, "at": [-12, -4]`
	for _, edit := range []struct{ old, new, want string }{
		{`"format": 1`, `"format": 3, "events": 7`, "r.json: this replay has format 3"},
		{`"format": 1`, `"format": "one"`, `r.json: "format" must be a whole number`},
		{sample(t), "\n", "r.json: the file is empty"},
		{`"format": 1,`, ``, "r.json: this is not a replay"},
		{`"version"`, `"edition"`, `r.json:3: before the first tick: a replay has no key "edition"`},
		{`"energy":20`, `"energy":-1`, `r.json:4:36: "energy" must be`},
		{`"energy":20`, `"energy":10`, `r.json:7: tick 0: red can't buy a "light" tank: not enough energy`},
		{`"seed":1`, `"seed":2`, "the battle's checksum is"},
		{`"hunter", "at": [-20,`, `"hunter", "at": [0,`,
			`r.json:6: tick 0: red can't buy a "hunter" tank: outside your zone`},
		{`"kind": "hunter"`, `"kind": "dragon"`, `r.json:6: tick 0: the replay's config has no kind "dragon"`},
		{`"army": "red"`, `"army": "blue"`, `r.json:6: tick 0: "army" must be "red" or "green"`},
		{move, `"do": "move", "tank": 3, "at": [-12, -5]`, "r.json:22: tick 120: the battle's checksum is"},
		{move, `"do": "move", "tank": 3, "at": [-12, -5]`, "they agreed at tick 60, so the file has been edited"},
		{move, `"do": "move", "tank": 4, "at": [-12, -4]`, "r.json:15: tick 90: red can't move tank 4: no such tank"},
		{move, `"do": "move", "tank": 3, "at": [900, 0]`,
			"r.json:15: tick 90: red can't move tank 3: outside the arena"},
		{move, `"do": "move", "tank": 3, "at": [1e300, 0]`, `r.json:15: tick 90: "at" must be [x, y]`},
		{move, `"do": "move", "tank": 3, "at": [1]`, `r.json:15: after tick 60: "at" must be [x, y]`},
		{move, `"do": "move", "tank": 3`, `r.json:15: tick 90: "move" needs "at": [x, y]`},
		{move, `"do": "attack", "tank": 3`, `r.json:15: tick 90: "attack" needs "target": an enemy tank's id`},
		{move, `"do": "attack", "tank": 3, "target": 3`, "red can't attack tank 3 with tank 3: no such tank in the"},
		{move, `"do": "stop", "tank": 3, "queued": false`, `r.json:15: tick 90: "stop" takes no "queued"`},
		{move, `"do": "rally", "at": [900, 0]`, "red can't set its rally point: outside the arena"},
		{move, move + `, "speed": 0`, `r.json:15: tick 90: "speed" must be a number of units a second`},
		{move, move + `, "speed": 1e300`, `r.json:15: tick 90: "speed" must be a number of units a second`},
		{move, move + `, "queued": 1`, `r.json:15: after tick 60: "queued" must be true or false`},
		{move, `"do": "fly", "tank": 3`, `r.json:15: tick 90: "do" must be`},
		{move, `"do": "stop", "tanks": 3`, `r.json:15: after tick 60: an event has no key "tanks"`},
		{move, `"do": "stop" "tank": 3`, `r.json:15: after tick 60: this is not JSON`},
		{`"tick": 90`, `"tick": 30`, "r.json:15: tick 30: events must be in order"},
		{`"tick": 90`, `"tick": 9e99`, `r.json:15: after tick 60: "tick" must be a whole number`},
		{`"131e44772f9c4bc9"`, `"0000000000000000"`, "r.json:14: tick 60: the battle's checksum is 131e44772f9c4bc9"},
		{`"c850662584eb357b"`, `"c850662584eb357c"`, "r.json:93: tick 1494: the battle's checksum is c850662584eb357b"},
		{`, "checksum": "c850662584eb357b"`, ``, `r.json:93: tick 1494: "checksum" must be`},
		{`"tick": 1494`, `"tick": 1500`,
			"r.json:93: tick 1494: the battle is over, but the replay goes on to tick 1500"},
		{`"tick": 1494`, `"tick": 100`, "r.json:22: tick 120: this comes after the replay's end"},
		{`"tick": 1494`, `"tick": 2000000000`, "the config's time limit ends the battle at tick 7200"},
	} {
		got := play(strings.Replace(sample(t), edit.old, edit.new, 1), builds.OOP)
		if !strings.Contains(got, edit.want) {
			t.Errorf("with %s\ngot  %s\nwant %s", edit.new, got, edit.want)
		}
	}
}

func TestAReplayThatIsCutOffAnywhereSaysSo(t *testing.T) {
	text := strings.TrimSpace(sample(t))
	wholeEvent := regexp.MustCompile(`"tick": (\d+).*\}`)
	for length := 1; length < len(text); length += 7 {
		cut := text[:length]
		when := "before the first tick"
		events, _, _ := strings.Cut(cut, `"end"`)
		if whole := wholeEvent.FindAllStringSubmatch(events, -1); whole != nil {
			when = "after tick " + whole[len(whole)-1][1]
		}
		if got := play(cut, builds.OOP); !strings.HasSuffix(got, when+": the file is cut off") {
			t.Fatalf("cut after %d bytes: %s", length, got)
		}
	}
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), replay.FileName)
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, 128<<20+1); err != nil {
		t.Fatal(err)
	}
	want := path + ": the file is too large; a replay has at most 128 MiB"
	if _, err := replay.Load(filepath.Dir(path)); err == nil || err.Error() != want {
		t.Error(err)
	}
}
