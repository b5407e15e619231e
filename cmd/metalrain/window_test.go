//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"metalrain/profiling"
)

// TestPlayingInARealWindow drives the program as a player would, and checks the picture and the log.
// It waits for what it expects to see, and asserts no speed.
func TestPlayingInARealWindow(t *testing.T) {
	logs := t.TempDir()
	d := newDesktop(t)
	game := d.launch("metalrain", "play", "--preset", "thesis-240", "--size", "800x500", "--log", logs, "--machine", "desk")
	d.awaitTitle("parallel, deploying")
	d.run("xdotool", "mousemove", "400", "250") // without a window manager, keys go where the pointer is

	const army = 2500 // pixels, well above what holograms and the overlay have
	d.awaitPicture("the title, and no army", func(p paint) bool { return p.white > 500 && p.red < army/2 })
	d.press("space", "r")
	d.awaitPicture("only the red army", func(p paint) bool { return p.red > army && p.green < army })
	d.awaitTitle("deploying")
	d.press("g")
	d.awaitPicture("both armies", func(p paint) bool { return p.red > army && p.green > army })

	// A quarter of the speed leaves minutes for the next steps, however busy the machine.
	d.press("minus", "minus", "space")
	awaitFrames := func(mode string) {
		d.await("frames of "+mode+" in the log", func() bool {
			files, _ := filepath.Glob(filepath.Join(logs, "*", "frames.csv")) // the pattern is well formed
			return slices.ContainsFunc(files, func(file string) bool {
				text, _ := os.ReadFile(file) // one that can't be read yet is tried again
				return bytes.Contains(text, []byte(","+mode+","))
			})
		})
	}
	awaitFrames("parallel")
	d.press("space")
	d.awaitTitle("parallel, paused")
	d.press("1", "space")
	awaitFrames("oop")
	d.await("the battle's end", func() bool {
		d.press("plus")
		return strings.HasSuffix(d.title(), "oop, over")
	})
	d.awaitPicture("green's banner over the wrecks", func(p paint) bool { return p.green > 2*army && p.red < army/2 })

	if err := game.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := game.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
	checkPlayedLog(t, logs)
}

func checkPlayedLog(t *testing.T, logs string) {
	t.Helper()
	folders, err := filepath.Glob(filepath.Join(logs, "*desk*"))
	if err != nil || len(folders) != 1 {
		t.Fatalf("run folders %q, want one (%v)", folders, err)
	}
	read := func(name string) []byte {
		text, err := os.ReadFile(filepath.Join(folders[0], name))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}

	var run profiling.Run
	if err := json.Unmarshal(read("run.json"), &run); err != nil || run.Result == nil {
		t.Fatalf("run.json has no result (%v)", err)
	}
	_, simulated, _ := runHere(t.Context(), "sim", "--preset", "thesis-240", "--json")
	if !run.Result.Complete || len(run.Result.Checksum) != 16 || !strings.Contains(simulated, run.Result.Checksum) {
		t.Errorf("the window gave %+v, and sim %s", run.Result, simulated)
	}
	if run.Window != (profiling.Size{Width: 800, Height: 500}) || len(run.Segments) != 2 {
		t.Errorf("window %v, and %d segments", run.Window, len(run.Segments))
	}
	for file, column := range map[string]string{"samples.csv": "cpu0_pct", "frames.csv": "frame_ms"} {
		rows, err := csv.NewReader(bytes.NewReader(read(file))).ReadAll()
		if err != nil || len(rows) < 3 || !slices.Contains(rows[0], column) {
			t.Errorf("%s has %d rows, or lacks %s (%v)", file, len(rows), column, err)
		}
	}
}

// desktop is an X server of the test's own.
type desktop struct {
	t       *testing.T
	display string
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool", "import"} {
		if _, err := exec.LookPath(program); err != nil {
			if os.Getenv("CI") == "true" {
				t.Fatal(err)
			}
			t.Skipf("needs Xvfb, xdotool and ImageMagick: %v", err)
		}
	}
	announced, announce, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer announced.Close() //nolint:errcheck // only read
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "800x500x24", "-nolisten", "tcp", "-noreset")
	server.ExtraFiles = []*os.File{announce}
	d := &desktop{t: t}
	d.start(server)
	if err := announce.Close(); err != nil {
		t.Fatal(err)
	}
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.display)
	return command
}

// start runs a program until the test's end at the latest.
func (d *desktop) start(command *exec.Cmd) {
	command.Stderr, command.WaitDelay = d.t.Output(), time.Second
	if err := command.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = command.Wait()
	})
}

func (d *desktop) launch(program string, args ...string) *exec.Cmd {
	command := d.command(program, args...)
	d.start(command)
	return command
}

func (d *desktop) run(program string, args ...string) []byte {
	d.t.Helper()
	output, err := d.command(program, args...).Output()
	if err != nil {
		d.t.Fatalf("%s %q: %v", program, args, err)
	}
	return output
}

func (d *desktop) press(keys ...string) {
	d.t.Helper()
	d.run("xdotool", append([]string{"key", "--delay", "100"}, keys...)...)
}

func (d *desktop) await(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the title is %q, and the picture has %+v", what, d.title(), d.look())
		}
	}
}

// title is empty until the window opens.
func (d *desktop) title() string {
	name, _ := d.command("xdotool", "search", "--name", "^Metal Rain", "getwindowname").Output()
	return strings.TrimSpace(string(name))
}

func (d *desktop) awaitTitle(end string) {
	d.t.Helper()
	d.await(end, func() bool { return strings.HasSuffix(d.title(), end) })
}

func (d *desktop) awaitPicture(what string, shows func(paint) bool) {
	d.t.Helper()
	d.await(what, func() bool { return shows(d.look()) })
}

// paint counts a picture's strongly coloured pixels.
type paint struct{ red, green, white int }

func (d *desktop) look() paint {
	d.t.Helper()
	picture, err := png.Decode(bytes.NewReader(d.run("import", "-silent", "-window", "root", "png:-")))
	if err != nil {
		d.t.Fatal(err)
	}
	return countPaint(picture)
}

func countPaint(picture image.Image) paint {
	const strong = 0x9000
	var p paint
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			switch r, g, b, _ := picture.At(x, y).RGBA(); {
			case r > strong && r > 2*g:
				p.red++
			case g > strong && g > b && 3*g > 4*r:
				p.green++
			case min(r, g, b) > strong:
				p.white++
			}
		}
	}
	return p
}
