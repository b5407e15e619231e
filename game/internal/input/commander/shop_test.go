package commander

import (
	"slices"
	"testing"

	"metalrain/internal/sim/rules"
)

func TestTheShopOffersOnlyWhatIsForSale(t *testing.T) {
	kinds := []rules.Kind{{Cost: 1, NotForSale: true}, {Cost: 9}, {Cost: 5}}
	shop := newShop(&rules.Rules{Kinds: kinds})
	if got, want := shop.Shelf(), []rules.KindID{2, 1}; !slices.Equal(got, want) {
		t.Errorf("it offers %v, want %v", got, want)
	}
	bare := newShop(&rules.Rules{Kinds: kinds[:1]})
	bare.NextPage()
	if got := bare.Shelf(); len(got) > 0 {
		t.Errorf("with nothing for sale it offers %v", got)
	}
}
