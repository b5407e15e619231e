package rules

import (
	"cmp"
	"math/bits"
)

// FineBits is how many more bits of position a bullet keeps than a tank.
const FineBits = 16

// Fine returns a point with FineBits more bits.
func (p Point) Fine() Vector { return Vector{int64(p.X) << FineBits, int64(p.Y) << FineBits} }

// Coarse takes those bits off again, rounding down.
func (v Vector) Coarse() Vector { return Vector{v.X >> FineBits, v.Y >> FineBits} }

// Course is a bullet's whole flight. Its place at any tick follows from it, so nothing has to move it.
type Course struct {
	From     Point
	Velocity Vector // per substep, with FineBits more bits
	Fired    Tick   // its first tick of flight
	Life     Tick   // how many ticks it flies if it hits nothing
}

// FastestStride returns how far the fastest bullet that can hit a tank on its way flies in a tick.
func (r *Rules) FastestStride() int64 { return max(r.Stride, r.Uses.TopStride) }

// Substeps returns how many steps every bullet takes in a tick: enough that none leaps over a tank.
func (r *Rules) Substeps() int64 { return (r.FastestStride() + r.TankRadius - 1) / r.TankRadius }

// Shot returns the course of the bullet or shell that a kind fires in tick now.
func (r *Rules) Shot(kind *Kind, from, target Point, now Tick) Course {
	stride := cmp.Or(kind.Stride, r.Stride)
	if kind.Indirect {
		return r.lob(from, target, stride, now)
	}
	return r.aim(from, target, stride, now)
}

// Aim is Shot for a kind whose bullets fly straight, at the battle's speed.
func (r *Rules) Aim(from, target Point, now Tick) Course { return r.aim(from, target, r.Stride, now) }

func (r *Rules) aim(from, target Point, stride int64, now Tick) Course {
	way := from.To(target)
	if from == target { // tanks that move can meet on one spot
		way.X = 1
	}
	length := way.Length()
	divisor := length * r.Substeps()
	return Course{
		From:     from,
		Velocity: Vector{(way.X * stride << FineBits) / divisor, (way.Y * stride << FineBits) / divisor},
		Fired:    now,
		Life:     max(r.BulletTicks, Tick(length/stride+1)),
	}
}

// Age returns how many ticks the bullet has flown after tick now.
func (c *Course) Age(now Tick) Tick { return now - c.Fired + 1 }

// Heading returns the bullet's direction, short enough to be multiplied by a length.
func (c *Course) Heading() Vector {
	spare := max(0, bits.Len64(uint64(max(c.Velocity.X, -c.Velocity.X, c.Velocity.Y, -c.Velocity.Y)))-24)
	return Vector{c.Velocity.X / (1 << spare), c.Velocity.Y / (1 << spare)}
}

// Fine returns the bullet's position after so many substeps, with FineBits more bits.
func (c *Course) Fine(substeps int64) Vector {
	return c.From.Fine().Plus(Vector{c.Velocity.X * substeps, c.Velocity.Y * substeps})
}

// At returns the bullet's position after so many substeps. A bullet can fly farther than a Point reaches.
func (c *Course) At(substeps int64) Vector {
	return c.Fine(substeps).Coarse()
}

// Touches reports whether a bullet at this position hits the tank with this centre.
func (r *Rules) Touches(bullet Vector, centre Point) bool {
	return Vector{int64(centre.X) - bullet.X, int64(centre.Y) - bullet.Y}.Square() < r.TankRadius*r.TankRadius
}
