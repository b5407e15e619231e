package main

func (l StockLoop) run() {
	for i, loaf := range l.Loaf {
		l.Larder.Slices += loaf.Slices
		l.Despawn(i)
	}
}
