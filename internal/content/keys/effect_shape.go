package keys

import (
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/effects"
)

// EffectShape is a record whose "type" decides which of the keys of [Effect] it takes.
type EffectShape struct{ All Record }

func (e EffectShape) String() string { return e.All.String() }

// KeysOf returns the keys that a type of effect takes.
func (e EffectShape) KeysOf(t *effects.Type) Record {
	return slices.DeleteFunc(slices.Clone(e.All), func(k Key) bool {
		forAll := k.Name == "type" || k.Name == "visual" || k.Name == "sound"
		return !forAll && !slices.Contains(t.Fields, k.Name)
	})
}

// Check implements [Shape].
func (e EffectShape) Check(c *tree.Checker, v *tree.Value) {
	if !expect(c, v, tree.Object, e) {
		return
	}
	t := e.writtenType(v)
	if t == nil {
		e.anyType().Check(c, v)
		return
	}
	keys := e.KeysOf(t)
	v.Children = slices.DeleteFunc(v.Children, func(child tree.Value) bool {
		k := e.All.Find(child.Name)
		if k == nil || keys.Find(k.Name) != nil {
			return false
		}
		c.Report(child.NameAt, "%q does not belong to an effect of type %q, which takes %s; it is for %s",
			k.Name, t.Name, wording.Either(keys[1:].Names()), wording.Either(TypesWith(k.Name)))
		return true
	})
	keys.Check(c, v)
}

// writtenType returns the type that an unchecked effect names, or nil.
func (e EffectShape) writtenType(v *tree.Value) *effects.Type {
	for _, child := range v.Children {
		if k := e.All.Find(child.Name); k != nil && k.Name == "type" {
			return effects.TypeOf(k.Shape.(Choice).Match(child.Text))
		}
	}
	return nil
}

// anyType checks what it can of an effect whose type is missing or wrong.
func (e EffectShape) anyType() Record {
	keys := slices.Clone(e.All)
	for i := range keys {
		keys[i].Required = keys[i].Name == "type"
		keys[i].Default = ""
	}
	return keys
}

// TypesWith returns the types of effect that have a field.
func TypesWith(field string) (types []string) {
	for _, t := range effects.Types {
		if slices.Contains(t.Fields, field) {
			types = append(types, t.Name)
		}
	}
	return types
}
