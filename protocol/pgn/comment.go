package pgn

import (
	"iter"
	"regexp"
	"strings"
)

const paragraphBreak = "\n\n"

// tidy makes each paragraph of a text one printable line.
func tidy(text string) string {
	if !strings.Contains(text, "\n") {
		return Printable(text)
	}
	var out strings.Builder
	gap := " "
	for line := range strings.Lines(text) {
		line = Printable(line)
		if line == "" {
			gap = paragraphBreak
			continue
		}
		if out.Len() > 0 {
			out.WriteString(gap)
		}
		out.WriteString(line)
		gap = " "
	}
	return out.String()
}

// join makes one comment of two, either of which may be empty.
func join(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

// mergeComments joins two comments on one move. Of a command that both have, only arrows and rings add up.
func mergeComments(first, second string) string {
	if first == second {
		return first
	}
	for name := range Commands(first) {
		if name != "cal" && name != "csl" {
			second = SetCommand(second, name, "")
		}
	}
	return join(first, second)
}

// prose gathers the comments that stand together in a file.
type prose []string

func (p *prose) add(comment string) {
	comment = tidy(comment)
	if comment != "" {
		*p = append(*p, comment)
	}
}

// take returns them as one, and starts afresh.
func (p *prose) take() string {
	text := strings.Join(*p, " ")
	*p = (*p)[:0]
	return text
}

// A command is data for programs inside a comment, such as "[%clk 0:03:00]".
var commandSyntax = regexp.MustCompile(`\[%(\w+)\s*([^\[\]]*?)\s*\]`)

// Prose returns a comment without its commands.
func Prose(comment string) string { return tidy(commandSyntax.ReplaceAllString(comment, "")) }

// Commands yields the name and value of each command in a comment.
func Commands(comment string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, parts := range commandSyntax.FindAllStringSubmatch(comment, -1) {
			if !yield(parts[1], parts[2]) {
				return
			}
		}
	}
}

// Command returns the value of a comment's command with a name such as "clk", or "" if it has none.
// The values of several are joined by commas, as in one list of arrows.
func Command(comment, name string) string {
	if !strings.Contains(comment, "[%"+name) { // as is usual, and far quicker to find out
		return ""
	}
	var values []string
	for found, value := range Commands(comment) {
		if found == name {
			values = append(values, value)
		}
	}
	return strings.Join(values, ",")
}

// SetCommand returns a comment with a new value for a command, or for "" without the command.
func SetCommand(comment, name, value string) string {
	command := ""
	if value != "" {
		command = "[%" + name + " " + value + "]"
	}
	comment = commandSyntax.ReplaceAllStringFunc(comment, func(old string) string {
		if commandSyntax.FindStringSubmatch(old)[1] == name {
			old, command = command, ""
		}
		return old
	})
	return tidy(join(comment, command))
}
