package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"metalrain/internal/rules"
)

// override lays the flags over a checked tree. Each is held to the limits of the key that it replaces.
func (c *checker) override(root *value, keys record, flags Request) {
	for _, flag := range []struct{ name, typed string }{
		{"mode", flags.Mode}, {"workers", flags.Workers}, {"radar", flags.Radar}, {"seed", flags.Seed},
	} {
		if flag.typed != "" {
			c.set(root, keys.find(flag.name), flag.typed, c.label("--"+flag.name))
		}
	}
	if flags.Tanks != "" {
		c.overrideTanks(root, flags.Tanks)
	}
}

func (c *checker) set(object *value, k *key, typed string, at place) {
	v := value{name: k.name, text: strings.TrimSpace(typed), at: at, nameAt: at, form: textForm}
	if isNumber(v.text) {
		v.form = numberForm
	}
	k.shape.check(c, &v)
	if old := object.get(k.name); old != nil {
		*old = v
	}
}

func (c *checker) overrideTanks(root *value, typed string) {
	at := c.label("--tanks")
	if terms := root.get("commander"); terms != nil {
		c.report(at, "%s makes this a match between commanders, who buy their own tanks; leave the flag out", c.locate(terms.nameAt))
		return
	}
	counts, ok := splitTanks(typed)
	if !ok {
		c.report(at, "give the battle's total, from 2 to %s, or RED,GREEN, in plain digits as in 1700 or 1000,700; not %s",
			grouped(2*maxArmyTanks), quote(typed))
		return
	}
	if red, green := counts[rules.Red], counts[rules.Green]; strings.Contains(typed, ",") && len(red) <= 2 && len(green) == 3 {
		c.warn(at, "%s is %s against %s; for a total, write %s", typed, red, green, red+green)
	}
	for _, side := range rules.Armies {
		army := root.get(side.String())
		if fields := army.get("fields"); fields != nil {
			c.report(at, "%s is placed by the fields at %s, which have their own sizes; change those, or leave the flag out",
				side, c.locate(fields.nameAt))
			continue
		}
		c.set(army, armyKeys().find("tanks"), counts[side], at)
	}
}

// splitTanks returns each army's size. Red gets the odd tank of a total.
func splitTanks(typed string) (counts [2]string, ok bool) {
	if red, green, both := strings.Cut(typed, ","); both {
		// JSON has no leading zeros, so 10,000 is not taken for two armies.
		return [2]string{red, green}, isNumber(red) && isNumber(green)
	}
	total, ok := parseWhole(strings.TrimSpace(typed))
	if !ok || strings.HasSuffix(typed, ".000") || total < 2 || total > 2*maxArmyTanks {
		return counts, false
	}
	return [2]string{strconv.FormatInt(total-total/2, 10), strconv.FormatInt(total/2, 10)}, true
}

// KindsNamed returns the kinds that a flag names, or all of them if it names none.
func (c *Config) KindsNamed(flag string, typed []string) (kinds []rules.KindID, err error) {
	var known []string
	for _, kind := range c.Setup.Rules.Kinds {
		known = append(known, kind.Name)
	}
	if len(typed) == 0 {
		typed = known
	}
	for _, name := range typed {
		id := slices.Index(known, name)
		if id < 0 {
			id = slices.Index(known, strings.TrimSpace(name))
		}
		if id < 0 {
			return nil, fmt.Errorf("%s: unknown kind %s; %s", flag, quote(name), suggest(name, known))
		}
		kinds = append(kinds, rules.KindID(id))
	}
	return kinds, nil
}
