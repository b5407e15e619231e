package hardware

import (
	"slices"
	"testing"
)

func known(value float64) Gauge { return Gauge{value, true} }

func TestPDHSumsProcessesAndTakesTheBusiestEngine(t *testing.T) {
	engines := []instance{
		{"pid_10_luid_0x00000000_0x0000C4B6_phys_0_eng_0_engtype_3D", 20},
		{"pid_11_luid_0x00000000_0x0000c4b6_phys_0_eng_0_engtype_3d", 15},
		{"pid_11_luid_0x00000000_0x0000C4B6_phys_0_eng_1_engtype_Copy", 30},
		{"pid_11_luid_0x00000000_0x0000C4B6_phys_0_eng_2_engtype_Copy", 30}, // same type, another engine
		{"pid_10_luid_0x00000000_0x0000D001_phys_0_eng_0_engtype_3D", 70},
		{"pid_12_luid_0x00000000_0x0000D001_phys_0_eng_0_engtype_3D", 31},
		{"_Total", 99},
	}
	memory := []instance{{"luid_0x00000000_0x0000C4B6_phys_0", 512 << 20}}
	got := pdhGPUs(engines, memory, map[string]string{"0x00000000_0x0000c4b6": "Radeon"})
	want := []GPU{
		{id: "0x00000000_0x0000c4b6", Name: "Radeon", Busy: known(35), Memory: known(512)},
		{id: "0x00000000_0x0000d001", Busy: known(100)},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
