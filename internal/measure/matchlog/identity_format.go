package matchlog

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// These types are the JSON text of which battle.id is a digest. Reports match runs from different PCs and releases by
// that id, so the text for a given battle must never change: not a key, not their order, not null for an empty list.
// That is why it is spelt out here, and not taken from battle.Setup, whose fields may be renamed and regrouped freely.
//
// A new rule gets a new key, tagged omitzero so that a battle without the rule keeps its id.
// What only changes a battle's looks is left out.
type (
	setupText struct {
		Rules  rulesText   `json:"Rules"`
		Armies [2]armyText `json:"Armies"`
	}
	rulesText struct {
		Seed        int64          `json:"Seed"`
		TankRadius  int64          `json:"TankRadius"`
		Stride      int64          `json:"Stride"`
		BulletTicks rules.Tick     `json:"BulletTicks"`
		LimitTicks  rules.Tick     `json:"LimitTicks"`
		Kinds       []kindText     `json:"Kinds"`
		Advancing   [2]bool        `json:"Advancing,omitzero"`
		Commander   *commanderText `json:"Commander,omitzero"`
		Abilities   []abilityText  `json:"Abilities,omitempty"`
		Effects     []effectText   `json:"Effects,omitempty"`
		Buffs       []buffText     `json:"Buffs,omitempty"`
		Steering    int            `json:"Steering,omitzero"`
		Walls       []boxText      `json:"Walls,omitempty"`
		ArmyLimit   int            `json:"ArmyLimit,omitzero"`
	}
	kindText struct {
		Name        string            `json:"Name"`
		Health      int32             `json:"Health"`
		Damage      int32             `json:"Damage"`
		ReloadTicks rules.Tick        `json:"ReloadTicks"`
		RadarTicks  rules.Tick        `json:"RadarTicks"`
		Precision   int               `json:"Precision"`
		Range       int64             `json:"Range"`
		Pace        int64             `json:"Pace"`
		Mass        int32             `json:"Mass"`
		Cost        int64             `json:"Cost"`
		Unarmed     bool              `json:"Unarmed,omitzero"`
		Abilities   []rules.AbilityID `json:"Abilities,omitempty"`
		Prefer      rules.Preference  `json:"Prefer,omitzero"`
		MinRange    int64             `json:"MinRange,omitzero"`
		Stride      int64             `json:"Stride,omitzero"`
		Indirect    bool              `json:"Indirect,omitzero"`
		NotForSale  bool              `json:"NotForSale,omitzero"`
	}
	commanderText struct {
		Energy     int64      `json:"Energy"`
		Waves      int64      `json:"Waves"`
		WaveEnergy int64      `json:"WaveEnergy"`
		WaveTicks  rules.Tick `json:"WaveTicks"`
		Arena      boxText    `json:"Arena"`
		ZoneDepth  int64      `json:"ZoneDepth"`

		ArrivalTicks rules.Tick   `json:"ArrivalTicks,omitzero"`
		Capture      *captureText `json:"Capture,omitzero"`
	}
	captureText struct {
		Points       []capturePointText `json:"Points"`
		CaptureTicks rules.Tick         `json:"CaptureTicks"`
		VictoryTicks rules.Tick         `json:"VictoryTicks"`
	}
	capturePointText struct {
		At     pairText `json:"At"`
		Radius int64    `json:"Radius"`
		Income int64    `json:"Income"`
	}
	abilityText struct {
		Name          string           `json:"Name"`
		Trigger       rules.Trigger    `json:"Trigger"`
		Range         int64            `json:"Range"`
		CooldownTicks rules.Tick       `json:"CooldownTicks"`
		SingleUse     bool             `json:"SingleUse"`
		Effects       []rules.EffectID `json:"Effects"`
	}
	effectText struct {
		Name       string       `json:"Name"`
		Type       string       `json:"Type"`
		Range      int64        `json:"Range"`
		Arc        int          `json:"Arc"`
		MaxResults int          `json:"MaxResults"`
		Mask       maskText     `json:"Mask"`
		Amount     int32        `json:"Amount"`
		Force      int64        `json:"Force"`
		Buff       rules.BuffID `json:"Buff"`
		Tags       []string     `json:"Tags"`

		Prefer    rules.Preference `json:"Prefer,omitzero"`
		Jumps     int              `json:"Jumps,omitzero"`
		Kind      rules.KindID     `json:"Kind,omitzero"`
		Count     int              `json:"Count,omitzero"`
		LifeTicks rules.Tick       `json:"LifeTicks,omitzero"`
	}
	maskText struct {
		Enemies bool           `json:"Enemies"`
		Friends bool           `json:"Friends"`
		Kinds   []rules.KindID `json:"Kinds"` // bytes, which JSON has in base64
	}
	buffText struct {
		Name          string           `json:"Name"`
		Ticks         int32            `json:"Ticks"`
		IntervalTicks rules.Tick       `json:"IntervalTicks"`
		MaxStacks     int              `json:"MaxStacks"`
		Tags          []string         `json:"Tags"`
		OnApply       []rules.EffectID `json:"OnApply"`
		OnTick        []rules.EffectID `json:"OnTick"`
		OnExpire      []rules.EffectID `json:"OnExpire"`
		SpeedScale    int64            `json:"SpeedScale"`
		FireScale     int64            `json:"FireScale"`

		// Each of these is its scale less rules.Unscaled, so that one that changes nothing is left out.
		RangeGain       int64 `json:"RangeGain,omitzero"`
		DamageGain      int64 `json:"DamageGain,omitzero"`
		DamageTakenGain int64 `json:"DamageTakenGain,omitzero"`
	}
	armyText struct {
		Fields []fieldText `json:"Fields"`
	}
	fieldText struct {
		Tanks  int         `json:"Tanks"`
		Rows   int         `json:"Rows"`
		Origin pairText    `json:"Origin"`
		Step   pairText    `json:"Step"`
		Mix    []shareText `json:"Mix"`
	}
	shareText struct {
		Kind   rules.KindID `json:"Kind"`
		Weight int64        `json:"Weight"`
	}
	boxText struct {
		Min pairText `json:"Min"`
		Max pairText `json:"Max"`
	}
	pairText struct {
		X int64 `json:"X"`
		Y int64 `json:"Y"`
	}
)

func spellSetup(setup *battle.Setup) setupText {
	text := setupText{Rules: spellRules(&setup.Rules)}
	for army := range setup.Armies {
		text.Armies[army].Fields = spellEach(setup.Armies[army].Fields, spellField)
	}
	return text
}

func spellRules(r *rules.Rules) rulesText {
	return rulesText{
		Seed: r.Seed, TankRadius: r.TankRadius, Stride: r.Stride, BulletTicks: r.BulletTicks, LimitTicks: r.LimitTicks,
		Kinds:     spellEach(r.Kinds, spellKind),
		Advancing: r.Advancing,
		Commander: spellCommander(r.Commander),
		Abilities: spellEach(r.Abilities, spellAbility),
		Effects:   spellEach(r.Effects, spellEffect),
		Buffs:     spellEach(r.Buffs, spellBuff),
		Steering:  spellSteering(r),
		Walls:     spellEach(r.Walls, spellBox),
		ArmyLimit: r.ArmyLimit,
	}
}

// spellSteering returns the format of replays in which the battle's steering first came. It is left out for the first,
// and where nobody can move, since those battles are the ones that they always were.
func spellSteering(r *rules.Rules) int {
	if r.Format1 || !r.Mobile() {
		return 0
	}
	return 2
}

func spellKind(k rules.Kind) kindText {
	return kindText{
		Name: k.Name, Health: k.Health, Damage: k.Damage,
		ReloadTicks: k.ReloadTicks, RadarTicks: k.RadarTicks, Precision: k.Precision, Range: k.Range,
		Pace: k.Pace, Mass: k.Mass, Cost: k.Cost, Unarmed: k.Unarmed, Abilities: k.Abilities,
		Prefer: k.Prefer, MinRange: k.MinRange, Stride: k.Stride, Indirect: k.Indirect, NotForSale: k.NotForSale,
	}
}

func spellCommander(c *rules.Commander) *commanderText {
	if c == nil {
		return nil
	}
	return &commanderText{
		Energy: c.Energy, Waves: c.Waves, WaveEnergy: c.WaveEnergy, WaveTicks: c.WaveTicks,
		Arena:        spellBox(c.Arena),
		ZoneDepth:    c.ZoneDepth,
		ArrivalTicks: c.ArrivalTicks,
		Capture:      spellCapture(c),
	}
}

// spellCapture leaves out the times of a match with no points, in which they decide nothing.
func spellCapture(c *rules.Commander) *captureText {
	if len(c.Points) == 0 {
		return nil
	}
	return &captureText{
		Points: spellEach(c.Points, spellCapturePoint), CaptureTicks: c.CaptureTicks, VictoryTicks: c.VictoryTicks,
	}
}

func spellCapturePoint(p rules.CapturePoint) capturePointText {
	return capturePointText{At: spellPair(p.At.Vector()), Radius: p.Radius, Income: p.Income}
}

func spellAbility(a rules.Ability) abilityText {
	return abilityText{
		Name: a.Name, Trigger: a.Trigger, Range: a.Range,
		CooldownTicks: a.CooldownTicks, SingleUse: a.SingleUse, Effects: a.Effects,
	}
}

func spellEffect(e rules.Effect) effectText {
	return effectText{
		Name: e.Name, Type: e.Type, Range: e.Range, Arc: e.Arc, MaxResults: e.MaxResults,
		Mask:   maskText{Enemies: e.Mask.Enemies, Friends: e.Mask.Friends, Kinds: e.Mask.Kinds},
		Amount: e.Amount, Force: e.Force, Buff: e.Buff, Tags: e.Tags,
		Prefer: e.Prefer, Jumps: e.Jumps, Kind: e.Kind, Count: e.Count, LifeTicks: e.LifeTicks,
	}
}

func spellBuff(b rules.Buff) buffText {
	return buffText{
		Name: b.Name, Ticks: b.Ticks, IntervalTicks: b.IntervalTicks, MaxStacks: b.MaxStacks, Tags: b.Tags,
		OnApply: b.OnApply, OnTick: b.OnTick, OnExpire: b.OnExpire,
		SpeedScale: b.SpeedScale, FireScale: b.FireScale,
		RangeGain:       b.RangeScale - rules.Unscaled,
		DamageGain:      b.DamageScale - rules.Unscaled,
		DamageTakenGain: b.DamageTakenScale - rules.Unscaled,
	}
}

func spellField(f battle.Field) fieldText {
	return fieldText{
		Tanks: f.Tanks, Rows: f.Rows, Origin: spellPair(f.Origin), Step: spellPair(f.Step),
		Mix: spellEach(f.Mix, func(s battle.Share) shareText { return shareText{Kind: s.Kind, Weight: s.Weight} }),
	}
}

func spellBox(b rules.Box) boxText {
	return boxText{spellPair(b.Min.Vector()), spellPair(b.Max.Vector())}
}

func spellPair(v rules.Vector) pairText { return pairText{X: v.X, Y: v.Y} }

func spellEach[T, Text any](list []T, spell func(T) Text) (texts []Text) {
	for _, item := range list {
		texts = append(texts, spell(item))
	}
	return texts
}
