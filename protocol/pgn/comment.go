package pgn

import (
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
		if line = Printable(line); line == "" {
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

// prose gathers the comments that stand together in a file.
type prose []string

func (p *prose) add(comment string) {
	if comment = tidy(comment); comment != "" {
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

// Command returns the value of a comment's command with a name such as "clk", or "" if it has none.
// The values of several are joined by commas, as in one list of arrows.
func Command(comment, name string) string {
	var values []string
	for _, parts := range commandSyntax.FindAllStringSubmatch(comment, -1) {
		if parts[1] == name {
			values = append(values, parts[2])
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
