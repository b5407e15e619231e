package oop

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

type bullet struct {
	due     rules.Tick // it lands no sooner
	place   int32      // in battlefield.bullets
	shooter rules.ID
	army    rules.Army
	kind    rules.KindID
	boost   rules.Boost
	strike  spatial.Strike
	course  rules.Course
}

// updateBullets has the bullets that are due traced again if need be, a batch at a time, and lands them.
func (w *worker) updateBullets(start, end int) {
	now := w.score.Tick
	moved := w.traffic != nil && now.IsBeat()
	due := w.dueBullets[:0]
	for _, b := range w.bullets[start:end] {
		if moved && w.index.Near(&b.course, b.army.Enemy(), now) != 0 {
			b.strike = spatial.Untraced
		} else if b.due > now {
			continue
		}
		if due = append(due, b); len(due) == len(w.dueBullets) {
			w.land(due, now)
			due = due[:0]
		}
	}
	w.land(due, now)
}

func (w *worker) land(due []*bullet, now rules.Tick) {
	stale := w.flights[:0]
	for _, b := range due {
		if w.index.Stale(b.strike) {
			flight := spatial.Flight{Course: &b.course, Enemy: b.army.Enemy(), Kind: b.kind, Strike: &b.strike}
			stale = append(stale, flight)
		}
	}
	w.scanner.Trace(stale, now)
	for _, b := range due {
		b.update(w, now)
	}
}

// update lands the bullet, unless it has been traced again and flies on.
func (b *bullet) update(w *worker, now rules.Tick) {
	b.due = b.course.Fired + b.strike.After
	if b.due > now {
		return
	}
	w.landed = append(w.landed, b)
	victim, damage := b.strike.Victim, w.rules.Kinds[b.kind].Damage
	if victim != spatial.NoSlot {
		if w.rules.Uses.DamageScales {
			damage = w.rules.Harm(damage, b.boost, w.bySlot[victim].status())
		}
		w.hits = append(w.hits, hit{victim: w.bySlot[victim], damage: damage, by: b.kind})
	}
	if w.armoury != nil && effects.Heeds(w.rules, b.kind, victim) {
		w.abilityHits = append(w.abilityHits, effects.Hit{Bullet: b.state(), Victim: victim, Damage: damage})
	}
}

func (b *bullet) state() battle.Bullet {
	return battle.Bullet{Shooter: b.shooter, Army: b.army, Kind: b.kind, Boost: b.boost, Course: b.course}
}

// launch puts a copy of a shot into the air, in a spare object if there is one.
func (f *battlefield) launch(shot *bullet) {
	var b *bullet
	if last := len(f.spareBullets) - 1; last >= 0 {
		b = f.spareBullets[last]
		f.spareBullets = f.spareBullets[:last]
	} else {
		b = new(bullet)
	}
	*b = *shot
	b.place = int32(len(f.bullets))
	f.bullets = append(f.bullets, b)
}

// retire moves the last bullet into the gap, and keeps the object as a spare.
func (f *battlefield) retire(b *bullet) {
	last := f.bullets[len(f.bullets)-1]
	f.bullets[b.place] = last
	last.place = b.place
	f.bullets = f.bullets[:len(f.bullets)-1]
	f.spareBullets = append(f.spareBullets, b)
}
