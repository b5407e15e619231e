package terrain

// queue is a binary heap of corners: the shortest route first, and on a tie the lower corner.
// container/heap would allocate for every entry, and an advancing army floods ten times a second.
type queue []entry

type entry struct {
	length int64
	corner cornerID
}

func (e entry) before(other entry) bool {
	return e.length < other.length || e.length == other.length && e.corner < other.corner
}

func (q *queue) push(e entry) {
	*q = append(*q, e)
	heap := *q
	gap := len(heap) - 1
	for ; gap > 0 && e.before(heap[(gap-1)/2]); gap = (gap - 1) / 2 {
		heap[gap] = heap[(gap-1)/2]
	}
	heap[gap] = e
}

func (q *queue) pop() entry {
	heap := *q
	first, last := heap[0], heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	gap := 0
	for child := 1; child < len(*q); child = 2*gap + 1 {
		if child+1 < len(*q) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[gap], gap = heap[child], child
	}
	heap[gap] = last
	return first
}
