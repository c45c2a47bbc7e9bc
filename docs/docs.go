// Package docs holds the pages of the manual that the oddboard binary shows to players.
package docs

import (
	"embed"
	"fmt"
)

//go:embed rules/*.md
var pages embed.FS

// Rules returns the rules of a family of games, in Markdown.
func Rules(family string) ([]byte, error) {
	page, err := pages.ReadFile("rules/" + family + ".md")
	if err != nil {
		return nil, fmt.Errorf("there are no rules of %.32q", family)
	}
	return page, nil
}
