package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most characters that are shown of what a config's author wrote. No panel has room for more.
const longestName, longestText = 40, 600

// Name writes a config's identifier as a heading: coldSnap and cold_snap are "Cold snap".
func Name(identifier string) string { return Capital(Noun(identifier)) }

// Noun is like Name, for the middle of a sentence: "cold snap". A word in capitals, such as EMP, keeps them.
func Noun(identifier string) string {
	parts := split([]rune(oneLine(identifier, longestName)))
	if len(parts) == 0 {
		return oneLine(identifier, longestName)
	}
	for i, part := range parts {
		if part != strings.ToUpper(part) {
			parts[i] = strings.ToLower(part)
		}
	}
	return strings.Join(parts, " ")
}

// split returns the words of an identifier.
func split(letters []rune) []string {
	var spaced strings.Builder
	for i, letter := range letters {
		if i > 0 && startsWord(letters[i-1], letters[i:]) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(letter)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return r == ' ' || r == '_' || r == '-' })
}

// startsWord reports whether the rest of an identifier begins with a new word, as at the B of fireBall and EMPBlast,
// or the 2 of mark2.
func startsWord(before rune, rest []rune) bool {
	if unicode.IsLower(before) {
		return unicode.IsUpper(rest[0]) || unicode.IsDigit(rest[0])
	}
	return unicode.IsUpper(rest[0]) && len(rest) > 1 && unicode.IsLower(rest[1])
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// Prose makes any text fit to be set: one paragraph of bounded length.
func Prose(text string) string { return oneLine(text, longestText) }

// oneLine turns each run of blanks and control characters into one space, and cuts a long text short. It drops the
// marks that change the direction of writing, which would reorder the words that follow the text.
func oneLine(text string, most int) string {
	var kept []rune
	for _, r := range text {
		if len(kept) == most {
			kept = append(kept, '…')
			break
		}
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
		case !unicode.IsSpace(r) && !unicode.IsControl(r):
			kept = append(kept, r)
		case len(kept) > 0 && kept[len(kept)-1] != ' ':
			kept = append(kept, ' ')
		}
	}
	return strings.TrimSpace(string(kept))
}

// List joins items as a sentence does: "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
