package game

import (
	"fmt"
	"os"
	"runtime"
)

// checkDisplay comes before any window. Without X11, Ebitengine would take over the console's framebuffer,
// even from a remote shell.
func checkDisplay() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return fmt.Errorf("%w (DISPLAY is not set)", ErrNoDisplay)
	}
	return nil
}
