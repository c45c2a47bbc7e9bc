package pgn

import (
	"fmt"
	"regexp"
	"strings"
)

const tagHead = `\[[\s\pZ]*([\w+#=:-]+)[\s\pZ]*["“]`

var (
	// A value ends at the first quote before a bracket, since many programs escape none inside it.
	// At the end of a line the bracket may be missing, or still to come.
	tagSyntax = regexp.MustCompile(`^` + tagHead + `((?:\\.|.)*?)["”][\s\pZ]*(?:\]|$)`)
	// tagStart is as much of a tag as may come before a line break.
	tagStart = regexp.MustCompile(`^(?:\[[\s\pZ]*\w*[\s\pZ]*|` + tagHead + `[^\]]*)$`)
	unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// maxTagLines bounds how much a tag with no closing quote can swallow.
const maxTagLines = 8

func (s *scanner) tag(t token) {
	text := s.take(len(s.rest))
	first := text
	for range maxTagLines {
		if parts := tagSyntax.FindStringSubmatch(text); parts != nil {
			t.name, s.rest = parts[1], text[len(parts[0]):]
			s.emit(t, tagToken, strings.TrimSpace(unescape.Replace(parts[2])))
			return
		}
		if !tagStart.MatchString(text) || !s.skipBlanks() || s.rest[0] == '[' {
			break
		}
		text = strings.TrimSpace(text) + " " + s.take(len(s.rest))
	}
	s.reject(t, fmt.Errorf(`%w %.60q: write it like [White "name"]`, errBadTag, first))
}
