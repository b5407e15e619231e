package mixer

import (
	"testing"

	"metalrain/game/internal/sound/clips"
)

// flood returns a thousand cues for each sound of the field, on each side.
func flood() []Cue {
	var cues []Cue
	for id := clips.ID(0); !id.Signal(); id++ {
		for range 1000 {
			cues = append(cues, Cue{Sound: id, Pan: -0.5, Power: 1}, Cue{Sound: id, Pan: 0.5, Power: 1})
		}
	}
	return cues
}

// play renders so many blocks, and drops them.
func (m *Mixer) play(blocks int) {
	buffer := make([]byte, blockFrames*FrameBytes)
	for range blocks {
		_, _ = m.Read(buffer) // it never fails
	}
}

func TestVoicesAreBounded(t *testing.T) {
	const most = 20 * int(clips.Move) // for each sound of the field
	m := New()
	cues := flood()
	for range 120 {
		m.Play(cues, 1)
		m.play(6)
		if voices := len(m.field.voices); voices > most {
			t.Fatalf("%d voices, want at most %d", voices, most)
		}
	}
}

// BenchmarkASecondAtItsBusiest mixes a second in which every queue of the field is always full.
func BenchmarkASecondAtItsBusiest(b *testing.B) {
	m := New()
	cues := flood()
	for b.Loop() {
		for range 15 {
			m.Play(cues, 1)
			m.play(clips.Rate / blockFrames / 15)
		}
	}
}
