package config

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"
)

// slip is a common way to get JSON wrong, known by the text around the place where reading stopped.
type slip struct {
	before, after string // patterns
	cause         string
}

// slips lists the most particular first.
func slips() []slip {
	return []slip{
		{``, `^.?\x00`, "this is not UTF-8 text; save the file as UTF-8"},
		{``, `^[“”„‘’«»]`, `this is a typographic quote; use a straight one (")`},
		{``, `^'`, `names take double quotes ("), not single ones`},
		{``, `^#`, "a comment starts with //, not #"},
		{``, `^/\*`, "this comment is never closed with */"},
		{`\d,$`, `^\d`, "a number can't have a comma in it; write 1.5 for 1,5 and 1000 for 1,000"},
		{`\d$`, `^,\d`, "a number can't have a comma in it; write 1.5 for 1,5 and 1000 for 1,000"},
		{`[\d"}\]]\s*$`, `^"[^"\n]*"\s*:|^[{\[]`, "a comma or colon is missing before this"},
		{`[{,]\s*$`, `^[\pL$_]\w*\s*[:=]`, `a key takes double quotes, as in "tanks": 120`},
		{`:\s*$`, `^[,}]`, "a value is missing here"},
		{`:\s*-?$`, `^(?i)(nan|inf)`, "this is not a number that a config can hold; write digits, as in 1.5"},
		{`\d ?$`, `^[\pL\d_.'%]`, "a number is plain digits, with no unit, separator or leading zero, as in 1500 or 0.5"},
		{``, `^[-+−.\d]`, "a number is plain digits, with a digit on both sides of any point, as in -3 or 0.5"},
		{`:\s*$`, `^\pL`, `a name takes double quotes, as in "mode": "ecs"`},
	}
}

// explainSyntax reports why reading stopped at offset, in the user's terms where it can.
func (c *checker) explainSyntax(text []byte, offset int, err error) {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		c.report(placeOf(0), "the file is empty; the shortest config is {}")
	case endedEarly(err):
		c.report(placeOf(len(bytes.TrimRight(text, blanks))), `the file ends too early; a closing }, ] or " is missing`)
	default:
		c.report(placeOf(offset), "%s", syntaxCause(text, offset, err))
	}
}

func syntaxCause(text []byte, offset int, err error) string {
	const reach = 200
	before, after := text[max(0, offset-reach):offset], text[offset:min(len(text), offset+reach)]
	if r, _ := utf8.DecodeRune(after); r > unicode.MaxASCII && !unicode.IsPrint(r) {
		return "this is an invisible character, " + quote(string(r)) + "; delete it or type a plain space"
	}
	for _, s := range slips() {
		if regexp.MustCompile(s.before).Match(before) && regexp.MustCompile(s.after).Match(after) {
			return s.cause
		}
	}
	return err.Error()
}
