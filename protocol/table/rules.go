package table

import (
	"fmt"

	"oddboard/docs"
	"oddboard/engine"
)

// RulesPage returns the rules of a family of games in Markdown: its page of the manual, or what its definition says.
func RulesPage(family string) ([]byte, error) {
	page, err := docs.Rules(family)
	v, unknown := engine.FindVariant(family)
	if err == nil || unknown != nil || v.Guide().Rules == nil {
		return page, err
	}
	page = fmt.Appendf(nil, "# %s\n\n%s: %s.\n\n", v.Title(), v.Title(), v.Summary())
	for _, rule := range v.Guide().Rules {
		page = fmt.Appendf(page, "- %s\n", rule)
	}
	page = append(page, "\n## The pieces\n\n"...)
	for _, piece := range v.Guide().Pieces {
		page = fmt.Appendf(page, "- **%s** (%s). %s\n", piece.Name, piece.Letter, piece.Moves)
	}
	return []byte(v.Speech().Reword(string(page))), nil
}
