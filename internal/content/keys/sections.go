package keys

// Section is one of the tables in which a config defines things by name. In a spreadsheet each is a sheet, with a row
// for each entry and a column for each of its keys.
type Section struct {
	Name string // its key in the config
	Noun string // for one of its entries
	Keys Record // of an entry
}

// Sections returns them all. The kinds come first, and lead to the others through their links.
func Sections() []Section {
	return []Section{
		{"kinds", "kind", Kind()},
		{"abilities", "ability", Ability()},
		{"effects", "effect", Effect()},
		{"buffs", "buff", Buff()},
	}
}

// Link is a key by which the entries of one section name those of another.
type Link struct {
	From string // the section whose entries have the key
	Key  string
	To   string // the section that defines the names
	Noun string // for an entry of that section
}

// Links lists them all.
var Links = []Link{
	{"kinds", "abilities", "abilities", "ability"},
	{"abilities", "effects", "effects", "effect"},
	{"effects", "buff", "buffs", "buff"},
	{"effects", "kind", "kinds", "kind"},
	{"buffs", "onApply", "effects", "effect"},
	{"buffs", "onTick", "effects", "effect"},
	{"buffs", "onExpire", "effects", "effect"},
}
