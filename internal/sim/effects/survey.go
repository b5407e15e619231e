package effects

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// Survey works out which rules a battle uses, given the kinds that are deployed or can be bought, and sets
// HasAbilities, HasKnockback and Uses. Whoever changes a battle's kinds, or which of them it has, must call it again.
func Survey(r *rules.Rules, deployed []rules.KindID) {
	r.HasAbilities, r.HasKnockback, r.Uses = false, false, rules.Uses{}
	found := follow(r, deployed)
	for _, id := range found.kinds {
		surveyKind(r, id)
	}
	for id, used := range found.effects {
		if used {
			surveyEffect(r, &r.Effects[id])
		}
	}
}

func surveyKind(r *rules.Rules, id rules.KindID) {
	kind, uses := &r.Kinds[id], &r.Uses
	r.HasAbilities = r.HasAbilities || len(kind.Abilities) > 0
	uses.Wounds = uses.Wounds || r.Has(id, rules.Damaged)
	uses.Shells = uses.Shells || kind.Indirect
	uses.Gunnery = uses.Gunnery || kind.Indirect || kind.Prefer != rules.Nearest || kind.MinRange > 0 || kind.Stride > 0
	if !kind.Indirect {
		uses.TopStride = max(uses.TopStride, kind.Stride)
	}
}

func surveyEffect(r *rules.Rules, effect *rules.Effect) {
	r.HasKnockback = r.HasKnockback || TypeOf(effect.Type).Pushes
	switch uses := &r.Uses; effect.Type {
	case spawn.Name:
		uses.Summons = true
	case taunt.Name:
		uses.Taunts = true
	case applyBuff.Name:
		buff := &r.Buffs[effect.Buff]
		scalesDamage := buff.DamageScale != rules.Unscaled || buff.DamageTakenScale != rules.Unscaled
		uses.DamageScales = uses.DamageScales || scalesDamage
		uses.RangeScales = uses.RangeScales || buff.RangeScale != rules.Unscaled
	}
}

// Summoned returns the kinds that some kinds can summon, themselves or by way of those that they summon.
func Summoned(r *rules.Rules, summoners []rules.KindID) (kinds []rules.KindID) {
	for id, used := range follow(r, summoners).effects {
		if effect := &r.Effects[id]; used && effect.Type == spawn.Name {
			kinds = append(kinds, effect.Kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// trail is all that some kinds lead to, through their abilities, buffs and summons.
type trail struct {
	rules   *rules.Rules
	kinds   []rules.KindID
	effects []bool // by id
}

func follow(r *rules.Rules, kinds []rules.KindID) *trail {
	t := &trail{rules: r, effects: make([]bool, len(r.Effects))}
	for _, kind := range kinds {
		t.addKind(kind)
	}
	return t
}

func (t *trail) addKind(kind rules.KindID) {
	if slices.Contains(t.kinds, kind) {
		return
	}
	t.kinds = append(t.kinds, kind)
	for _, id := range t.rules.Kinds[kind].Abilities {
		t.addEffects(t.rules.Abilities[id].Effects)
	}
}

func (t *trail) addEffects(effects []rules.EffectID) {
	for _, id := range effects {
		if t.effects[id] {
			continue
		}
		t.effects[id] = true
		switch effect := &t.rules.Effects[id]; effect.Type {
		case spawn.Name:
			t.addKind(effect.Kind)
		case applyBuff.Name:
			buff := &t.rules.Buffs[effect.Buff]
			t.addEffects(slices.Concat(buff.OnApply, buff.OnTick, buff.OnExpire))
		}
	}
}
