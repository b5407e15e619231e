// Paint draws the game's sprites into a folder. Run it with `go generate ./assets`.
//
// A shape (shape.go) is a function that gives the distance from a point to its edge, and a canvas (canvas.go) paints
// shapes as metal, lamps or flat colour. The other files are the pictures themselves. The function sprites, in
// main.go, lists them all.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: paint FOLDER")
	}
	for name, paint := range sprites() {
		if err := save(filepath.Join(os.Args[1], name+".png"), paint()); err != nil {
			log.Fatal(err)
		}
	}
}

// sprites returns the painter of every sprite, by name.
func sprites() map[string]func() *canvas {
	all := map[string]func() *canvas{
		"disc": disc, "glow": glow, "ring": ring, "flare": flare, "muzzle": muzzle,
		"fire": fire, "smoke": smoke, "scorch": scorch, "nebula": nebula, "energy": energy,
		"flame": flame, "shard": shard, "ice": ice, "cross": cross,
		"bubble": bubble, "reticle": reticle, "chevron": chevron, "alarm": alarm,
		"wall-plate": wallPlate, "wall-vent": wallVent, "wall-lamp": wallLamp,
		"title":          func() *canvas { return lettering("METAL RAIN", silver) },
		"banner-draw":    func() *canvas { return lettering("DRAW", silver) },
		"banner-end":     func() *canvas { return lettering("END", silver) },
		"banner-victory": func() *canvas { return lettering("VICTORY", gold) },
		"banner-defeat":  func() *canvas { return lettering("DEFEAT", silver) },
	}
	for _, l := range liveries() {
		all["banner-"+l.army] = func() *canvas { return lettering(l.victory, l.banner) }
		for _, m := range models() {
			name := l.army + "-" + m.name
			all[name+"-hull"] = func() *canvas { return l.paint(m.hull) }
			all[name+"-turret"] = func() *canvas { return l.paint(m.turret) }
			all[name+"-wreck"] = func() *canvas { return burn(l.paint(m.hull)) }
		}
		for name, tracer := range tracers() {
			all[l.army+"-"+name+"-tracer"] = func() *canvas { return tracer(l.tracer) }
		}
	}
	for _, m := range models() {
		all[m.name+"-crest"] = func() *canvas { return livery{}.paint(m.crest) }
	}
	return all
}

func save(path string, c *canvas) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, c.image()); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
