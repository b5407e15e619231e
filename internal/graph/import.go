package graph

import (
	"math"
	"slices"
	"strings"

	"metalrain/ecs"
)

// lastSync is the sync point that the scheduler adds to a schedule that does not end with one.
const lastSync = "flush"

// Import returns g with a description's systems and types as its read-only ones, in place of those it had.
// Their positions, notes and arrows are kept. What the graph designs itself is not imported, so a program
// may describe its whole schedule, generated systems and all.
func (g *Graph) Import(d *ecs.Description) (*Graph, error) {
	if err := (&Graph{Systems: make([]System, len(d.Systems)), Components: make([]Component, len(d.Components))}).checkLimits(); err != nil {
		return nil, err
	}
	im := importer{old: g, numbers: g.numbers(), ours: map[string]string{}}
	merged := &Graph{Format: format, Components: im.components(d)}
	merged.Systems = im.systems(d)
	return merged, merged.checkLimits()
}

type importer struct {
	old     *Graph
	numbers map[string]int
	ours    map[string]string // the graph's own name for each described type that was generated from it
}

// designs reports whether the graph has a node of this name that was not imported.
func (im *importer) designs(system string) bool {
	i, ok := im.numbers[system]
	return ok && im.old.Systems[i].Imported == nil
}

func (im *importer) components(d *ecs.Description) []Component {
	generated := slices.ContainsFunc(d.Systems, func(s ecs.SystemInfo) bool { return im.designs(s.Name) })
	types, used := im.old.Types(), im.old.Used()
	var imported []Component
	for _, info := range d.Components {
		c := importType(info)
		if i := slices.IndexFunc(im.old.Components, func(own Component) bool {
			return own.Imported == nil && own.GoName() == c.LocalName() && (generated || sameFields(own.Fields, c.Fields))
		}); i >= 0 {
			im.ours[c.Name] = im.old.Components[i].Name
			continue
		}
		if before := types[c.Name]; before != nil {
			c.Description = before.Description
		}
		imported = append(imported, c)
		delete(used, c.Name)
	}
	kept := slices.DeleteFunc(slices.Clone(im.old.Components), func(c Component) bool { return c.Imported != nil && !used[c.Name] })
	return append(kept, imported...)
}

func sameFields(own, described []Field) bool {
	return slices.EqualFunc(own, described, func(a, b Field) bool { return Exported(a.Name) == b.Name })
}

func importType(info ecs.ComponentInfo) Component {
	c := Component{Name: info.Name, Kind: Kind(info.Kind), Imported: &ImportedType{info.Package, info.Size, info.Padding}}
	if c.Kind == "component" {
		c.Kind = Plain
	}
	for _, f := range info.Fields {
		if strings.HasSuffix(f.Type, "ecs.Entity") {
			f.Type = strings.TrimSuffix(f.Type, "ecs.Entity") + entityType
		}
		c.Fields = append(c.Fields, Field{f.Name, f.Type})
	}
	return c
}

// systems keeps the graph's list as far as it can. A system that is new, or has moved, goes behind the one described before it.
func (im *importer) systems(d *ecs.Description) []System {
	infos := d.Systems
	if last := len(infos) - 1; last >= 0 && infos[last].Sync && infos[last].Name == lastSync {
		infos = infos[:last]
	}
	systems := slices.DeleteFunc(slices.Clone(im.old.Systems), func(s System) bool {
		return s.Imported != nil && !slices.ContainsFunc(infos, func(info ecs.SystemInfo) bool { return info.Name == s.Name })
	})
	find := func(name string) int { return slices.IndexFunc(systems, func(s System) bool { return s.Name == name }) }
	lastImported := -1
	for i, info := range infos {
		if im.designs(info.Name) {
			continue
		}
		at := find(info.Name)
		if at <= lastImported {
			if at >= 0 {
				systems, lastImported = slices.Delete(systems, at, at+1), lastImported-1
			}
			if at = lastImported + 1; i > 0 {
				at = max(at, find(infos[i-1].Name)+1)
			}
			systems = slices.Insert(systems, at, System{})
		}
		systems[at], lastImported = im.system(info), at
	}
	im.keepAskedOrder(systems, d)
	return systems
}

// keepAskedOrder draws an arrow for each Before with which a system written by hand names a designed one.
func (im *importer) keepAskedOrder(systems []System, d *ecs.Description) {
	numbers := (&Graph{Systems: systems}).numbers()
	for _, info := range d.Systems {
		if !im.designs(info.Name) {
			continue
		}
		s := &systems[numbers[info.Name]]
		for _, wait := range info.Waits {
			if wait.Asked && !im.designs(wait.For) && !slices.Contains(s.After, wait.For) {
				s.After = append(slices.Clip(s.After), wait.For)
			}
		}
	}
}

func (im *importer) system(info ecs.SystemInfo) System {
	code := &ImportedSystem{
		Read: im.rename(info.Reads), Write: im.rename(info.Writes), Change: im.rename(info.Changes), Despawn: info.Despawns,
		Share: math.Round(info.Share*1e4) / 1e4, MeanMS: math.Round(info.MeanMS*1e6) / 1e6,
	}
	s := System{Name: info.Name, Sync: info.Sync, Imported: code}
	if i, ok := im.numbers[info.Name]; ok {
		before := im.old.Systems[i]
		s.Description, s.At, s.After = before.Description, before.At, before.After
	}
	for _, l := range info.Loops {
		code.Loops = append(code.Loops, ImportedLoop{
			Parallel: l.Parallel, Once: !l.Query && l.Events == "", Events: l.Events, With: im.traits(l.With), Without: im.rename(l.Without),
		})
	}
	for _, traits := range info.Spawns {
		code.Spawn = append(code.Spawn, im.traits(traits))
	}
	for _, wait := range info.Waits {
		switch {
		case slices.Contains(s.After, wait.For): // the graph's own arrow
		case wait.Asked:
			code.Asked = append(code.Asked, wait.For)
		case !im.designs(wait.For):
			code.Waits = append(code.Waits, wait.For)
		}
	}
	return s
}

func (im *importer) traits(traits []ecs.Trait) []string {
	var names []string
	for _, t := range traits {
		names = append(names, t.Component)
	}
	return im.rename(names)
}

func (im *importer) rename(described []string) (names []string) {
	for _, name := range described {
		if own, ok := im.ours[name]; ok {
			name = own
		}
		names = append(names, name)
	}
	return names
}
