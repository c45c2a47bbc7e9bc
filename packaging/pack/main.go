// Command pack writes what the static site needs from the binary: the networks, packed, into one folder, and the
// pages of rules into another.
package main

import (
	"log"
	"os"
	"path/filepath"

	"oddboard/engine"
	"oddboard/eval/networks"
	"oddboard/protocol/web"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pack NETWORKS RULES")
	}
	for _, name := range networks.Names {
		write(filepath.Join(os.Args[1], name), networks.Pack(must(networks.Read(name))))
	}
	for _, family := range engine.Families() {
		if family.Guide().Rules == nil {
			write(filepath.Join(os.Args[2], family.Name()), must(web.Rules(family.Name())))
		}
	}
}

func must(content []byte, err error) []byte {
	if err != nil {
		log.Fatal(err)
	}
	return content
}

func write(name string, content []byte) { must(nil, os.WriteFile(name, content, 0o666)) }
