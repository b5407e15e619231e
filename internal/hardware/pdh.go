package hardware

import (
	"maps"
	"slices"
	"strings"
)

// instance is a value of a Windows performance counter. The GPU counters name theirs like this:
//
//	GPU Engine:         pid_1234_luid_0x00000000_0x0000C4B6_phys_0_eng_0_engtype_3D
//	GPU Adapter Memory: luid_0x00000000_0x0000C4B6_phys_0
type instance struct {
	name  string
	value float64
}

// parse returns the adapter's LUID and what follows it, which names the engine.
func (i instance) parse() (adapter, engine string, ok bool) {
	_, rest, _ := strings.Cut(strings.ToLower(i.name), "luid_")
	adapter, engine, ok = strings.Cut(rest, "_phys_")
	engine, _, _ = strings.Cut(engine, "_engtype")
	return adapter, engine, ok
}

// pdhGPUs works out each adapter's load as Task Manager does: the sum over processes on its busiest engine.
// names holds the adapters' names by LUID.
func pdhGPUs(engines, memory []instance, names map[string]string) []GPU {
	busy, used := map[string]Gauge{}, map[string]Gauge{}
	sums := map[[2]string]float64{}
	for _, instance := range engines {
		if adapter, engine, ok := instance.parse(); ok {
			key := [2]string{adapter, engine}
			sums[key] += instance.value
			busy[adapter] = Gauge{max(busy[adapter].Value, min(sums[key], 100)), true}
		}
	}
	for _, instance := range memory {
		if adapter, _, ok := instance.parse(); ok {
			used[adapter] = Gauge{used[adapter].Value + instance.value/mebibyte, true}
		}
	}
	var gpus []GPU
	for _, adapter := range slices.Sorted(maps.Keys(busy)) {
		gpus = append(gpus, GPU{id: adapter, Name: names[adapter], Busy: busy[adapter], Memory: used[adapter]})
	}
	return gpus
}
