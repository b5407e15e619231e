//go:build !windows

package hardware

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// amdgpuSource reads the files of Linux's amdgpu driver.
func amdgpuSource(root fs.FS) source {
	return func(ctx context.Context, w *Watcher) {
		cards := amdgpuCards(root)
		if len(cards) == 0 {
			return
		}
		every(ctx, cheapInterval, func() {
			for _, card := range cards {
				card.Busy = parseGauge(readText(root, card.id, "gpu_busy_percent"), 1)
				card.Memory = parseGauge(readText(root, card.id, "mem_info_vram_used"), mebibyte)
				w.report(card)
			}
		})
	}
}

// amdgpuCards returns the cards with their names, and their folders as ids.
func amdgpuCards(root fs.FS) []GPU {
	var cards []GPU
	files, _ := fs.Glob(root, "sys/class/drm/card*/device/gpu_busy_percent")
	for _, file := range files {
		dir := path.Dir(file)
		cards = append(cards, GPU{id: dir, Name: cmp.Or(readText(root, dir, "product_name"), libdrmName(root, dir))})
	}
	return cards
}

// libdrmName looks a card up in the list that Mesa names it by; the driver itself names only some cards.
func libdrmName(root fs.FS, dir string) string {
	hex := func(file string) string { return strings.ToUpper(strings.TrimPrefix(readText(root, dir, file), "0x")) }
	device, revision := hex("device"), hex("revision")
	key := fmt.Sprintf("%s,\t%s,\t", device, revision)
	for line := range strings.Lines(readText(root, "usr/share/libdrm", "amdgpu.ids")) {
		if name, found := strings.CutPrefix(line, key); found {
			return strings.TrimSpace(name)
		}
	}
	return strings.TrimSpace("AMD GPU " + device)
}
