// Town writes the preset siege: a walled town of a thousand walls, with 100,000 tanks in its squares and at its gates.
// Green holds the inner town, and red has broken into the outer.
package main

import (
	"cmp"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

// The town is a grid of lots, each a square or a few houses, with streets between them. Lengths are in units.
const (
	columns, rows = 30, 20
	lotSide       = 60
	street        = 14
	walls         = 1000
	army          = 50_000
	spacing       = 3
	companySide   = 16 // tanks in each row and column of the company that fills a square
)

type box struct{ x0, y0, x1, y1 int }

// company is a field of tanks.
type company struct{ x, y, tanks int }

type town struct {
	random  *rand.Rand
	walls   []box
	squares []box
	outside []box // where red camps in front of the curtain wall: along both ends, and at the two main gates
}

func main() {
	t := town{random: rand.New(rand.NewPCG(1, 1))}
	t.buildCurtain()
	t.buildLots()
	slices.SortStableFunc(t.squares, func(a, b box) int { return cmp.Compare(fromCentre(a), fromCentre(b)) })
	green, left := muster(t.squares)
	red, _ := muster(append(left, t.outside...))
	if err := os.WriteFile(os.Args[1], []byte(config(red, green, t.walls)), 0o644); err != nil {
		log.Fatal(err)
	}
}

// lot returns the ground of a lot, without its share of the streets. It may lie outside the town.
func lot(column, row int) box {
	x, y := (column-columns/2)*lotSide+street/2, (row-rows/2)*lotSide+street/2
	return box{x, y, x + lotSide - street, y + lotSide - street}
}

// fromCentre orders lots in ellipses of the town's shape.
func fromCentre(b box) int {
	x, y := (b.x0+b.x1)*rows, (b.y0+b.y1)*columns
	return x*x + y*y
}

// buildCurtain walls the town in, with a gate after every second lot.
func (t *town) buildCurtain() {
	const thickness, halfGate, moat = 6, 14, 14
	east, north := columns*lotSide/2+moat, rows*lotSide/2+moat
	for _, side := range []int{-1, 1} {
		inner, outer := side*north, side*(north+thickness)
		for x := -columns * lotSide / 2; x < east-moat; x += 2 * lotSide {
			t.walls = append(t.walls, box{x + halfGate, inner, x + 2*lotSide - halfGate, outer})
		}
		inner, outer = side*east, side*(east+thickness)
		for y := -rows * lotSide / 2; y < north-moat; y += 2 * lotSide {
			t.walls = append(t.walls, box{inner, y + halfGate, outer, y + 2*lotSide - halfGate})
		}
	}
	for row := range rows {
		t.outside = append(t.outside, lot(-2, row), lot(columns+1, row))
	}
	for _, column := range []int{columns/2 - 1, columns / 2} {
		t.outside = append(t.outside, lot(column, -2), lot(column, rows+1))
	}
}

// buildLots builds on lots by chance until the walls are used up. The rest are squares.
func (t *town) buildLots() {
	for _, i := range t.random.Perm(columns * rows) {
		ground := lot(i/rows, i%rows)
		if left := walls - len(t.walls); left > 0 {
			houses := t.houses(ground)
			t.walls = append(t.walls, houses[:min(left, len(houses))]...)
		} else {
			t.squares = append(t.squares, ground)
		}
	}
}

// houses returns what stands on a lot: a house in each corner with alleys between, or a yard that is open on one side.
func (t *town) houses(g box) []box {
	if t.random.IntN(4) == 0 {
		const wing = 9
		wings := []box{
			{g.x0, g.y0, g.x1, g.y0 + wing}, {g.x0, g.y1 - wing, g.x1, g.y1},
			{g.x0, g.y0, g.x0 + wing, g.y1}, {g.x1 - wing, g.y0, g.x1, g.y1},
		}
		open := t.random.IntN(len(wings))
		return slices.Delete(wings, open, open+1)
	}
	side := func() int { return 12 + t.random.IntN(9) }
	return []box{
		{g.x0, g.y0, g.x0 + side(), g.y0 + side()}, {g.x1 - side(), g.y0, g.x1, g.y0 + side()},
		{g.x0, g.y1 - side(), g.x0 + side(), g.y1}, {g.x1 - side(), g.y1 - side(), g.x1, g.y1},
	}
}

// muster fills the first of some places with an army, and returns the others.
func muster(places []box) (companies []company, left []box) {
	for tanks := army; tanks > 0; tanks -= companySide * companySide {
		companies = append(companies, company{places[0].x0, places[0].y0, min(tanks, companySide*companySide)})
		places = places[1:]
	}
	return companies, places
}

func config(red, green []company, walls []box) string {
	field := func(c company) string {
		return fmt.Sprintf(`{"tanks": %d, "rows": %d, "origin": [%d, %d], "step": [%d, %d]}`,
			c.tanks, companySide, c.x, c.y, spacing, spacing)
	}
	wall := func(b box) string { return fmt.Sprintf(`{"from": [%d, %d], "to": [%d, %d]}`, b.x0, b.y0, b.x1, b.y1) }
	return fmt.Sprintf(form, lines(red, field), lines(green, field), lines(walls, wall))
}

func lines[T any](items []T, write func(T) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return strings.Join(written, ",\n    ")
}

const form = `{
  "bulletSpeed": 40,
  "bulletSeconds": 1,
  "kinds": {
    "balanced": { "speed": 4, "range": 24, "radarSeconds": 0.25 },
    "hunter": { "speed": 2.5, "range": 39, "radarSeconds": 2 },
    "light": { "speed": 8, "range": 16, "radarSeconds": 0.5 }
  },
  "red": { "stance": "advance", "fields": [
    %s
  ] },
  "green": { "stance": "advance", "fields": [
    %s
  ] },
  "walls": [
    %s
  ]
}
`
