package profiling

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestMillionthsAreWrittenAsFmtWould(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10_000 {
		n := random.Int64() >> random.IntN(64)
		if got, want := string(appendMillionths(nil, n)), fmt.Sprintf("%d.%06d", n/1_000_000, n%1_000_000); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}
