//go:build !windows

package hardware

import (
	"testing"
	"testing/fstest"
	"testing/synctest"
)

func files(under string, contents map[string]string) fstest.MapFS {
	root := fstest.MapFS{}
	for name, text := range contents {
		root[under+"/"+name] = &fstest.MapFile{Data: []byte(text + "\n")}
	}
	return root
}

func TestAmdgpu(t *testing.T) {
	const dir = "sys/class/drm/card1/device"
	const list = "# device_id,\trevision_id,\tproduct_name\n1.0.0\n73BF,\tC0,\tAMD Radeon RX 6900 XT\n73BF,\tC1,\tAMD Radeon RX 6800 XT\n"
	for name, test := range map[string]struct {
		card map[string]string
		want GPU
	}{
		"named by libdrm": {
			map[string]string{"gpu_busy_percent": "42", "mem_info_vram_used": "536870912", "device": "0x73bf", "revision": "0xc1"},
			GPU{dir, "AMD Radeon RX 6800 XT", known(42), known(512)},
		},
		"named by the driver": {
			map[string]string{"gpu_busy_percent": "0", "product_name": "Instinct MI100"},
			GPU{dir, "Instinct MI100", known(0), Gauge{}},
		},
		"asleep and unlisted": {
			map[string]string{"gpu_busy_percent": "", "device": "0x7fff", "revision": "0x00"},
			GPU{dir, "AMD GPU 7FFF", Gauge{}, Gauge{}},
		},
		"another vendor's": {map[string]string{"device": "0x46a6"}, GPU{}},
	} {
		synctest.Test(t, func(t *testing.T) {
			root := files(dir, test.card)
			root["usr/share/libdrm/amdgpu.ids"] = &fstest.MapFile{Data: []byte(list)}
			w := watch(amdgpuSource(root))
			defer w.Close()
			synctest.Wait()
			if got := w.GPU(); got != test.want {
				t.Errorf("%s: got %+v, want %+v", name, got, test.want)
			}
		})
	}
}
