package sums

// Strided sums numbers that lie stride apart. Memory comes a cache line at a time, commonly 64 bytes: in a row
// one line brings eight numbers, and ten apart it brings one.
func Strided(count, stride int) *Sum {
	memory := make([]int64, count*stride)
	for i := range count {
		memory[i*stride] = number(i)
	}
	return &Sum{pass: func() int64 { return sumEvery(memory, stride) }}
}

//go:noinline
func sumEvery(memory []int64, stride int) (sum int64) {
	for i := 0; i < len(memory); i += stride {
		sum += memory[i]
	}
	return sum
}
