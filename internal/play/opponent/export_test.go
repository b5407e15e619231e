package opponent

import "metalrain/internal/sim/rules"

// BuyingOnly keeps the opponent from buying any kinds but these, so that a test can measure what they are worth.
func (o *Opponent) BuyingOnly(sold func(kind string) bool) *Opponent {
	o.wares = those(o.wares, func(kind rules.KindID) bool { return sold(o.Kinds[kind].Name) })
	return o
}
