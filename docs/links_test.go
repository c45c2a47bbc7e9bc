package docs

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// unanchored is what GitHub leaves out of a heading's anchor.
var unanchored = regexp.MustCompile(`[^\pL\pN _-]`)

// outline returns the anchors of a page's headings, and the targets of its links and pictures.
func outline(page []byte) (anchors, links []string) {
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(page))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // which fails only if this does
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			title := unanchored.ReplaceAllString(strings.ToLower(string(node.Lines().Value(page))), "")
			anchors = append(anchors, strings.ReplaceAll(title, " ", "-"))
		case *ast.Link:
			links = append(links, string(node.Destination))
		case *ast.Image:
			links = append(links, string(node.Destination))
		}
		return ast.WalkContinue, nil
	})
	return anchors, links
}

func TestEveryRelativeLinkResolves(t *testing.T) {
	project := os.DirFS("..")
	anchors, links := map[string][]string{}, map[string][]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		names, err := fs.Glob(project, pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("no page is like %s: %v", pattern, err)
		}
		for _, name := range names {
			page, err := fs.ReadFile(project, name)
			if err != nil {
				t.Fatal(err)
			}
			anchors[name], links[name] = outline(page)
		}
	}
	for name, targets := range links {
		for _, link := range targets {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, link)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s links to %s, which is no heading", name, link)
			}
		}
	}
}
