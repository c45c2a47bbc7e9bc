package player

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddboard/engine"
)

// This file reads what a CECP engine prints, in the older forms too that the protocol's last section lists.

var (
	// complaintSyntax captures the command that is refused, where that is named.
	complaintSyntax = regexp.MustCompile(`(?i)^(?:illegal move\s*(?:\(.*\))?|error\s*\(.*\))\s*:?\s*(\S*)`)
	// dispensable are the commands that an engine need not know.
	dispensable = strings.Fields("xboard protover accepted rejected easy post time otim result")
)

// isComplaint reports whether a line refuses a move, a position or a setting that the match needs.
func (c *cecp) isComplaint(line string) bool {
	parts := complaintSyntax.FindStringSubmatch(line)
	if parts == nil {
		return strings.HasPrefix(line, "tellusererror")
	}
	command := parts[1]
	_, err := strconv.Atoi(command)
	isArgument := err == nil // old engines take each word for a command
	return !isArgument && !slices.Contains(dispensable, command) && (command != "sd" || c.spec.Limits.Depth > 0)
}

// complaint is the error for a complaint during a game.
func (c *cecp) complaint(line string) error {
	if c.isComplaint(line) {
		return fmt.Errorf("%w: %.200q", errDispute, line)
	}
	return nil
}

// refusal is the error for a complaint before the first game, when it can only be of the settings.
func (c *cecp) refusal(line string) error {
	if c.isComplaint(line) {
		return unfit(strings.TrimPrefix(line, "tellusererror"))
	}
	return nil
}

var (
	resignations = []string{"resign", "tellics resign", "computer resigns", "opponent mates"}
	defeats      = [2][]string{{"0-1", "White resigns", "Black mates"}, {"1-0", "Black resigns", "White mates"}} // by side
	claimSyntax  = regexp.MustCompile(`^(1-0|0-1|1/2-1/2|(White|Black|Draw)($| )|computer mates|game is a draw|checkmate)`)
)

// claim returns the error for a line with which the engine that plays a side ends the game. The
// referee has not, so all but a resignation is a dispute.
func claim(line string, side int) error {
	starts := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	switch {
	case slices.ContainsFunc(resignations, starts) || slices.ContainsFunc(defeats[side], starts):
		return ErrResigned
	case claimSyntax.MatchString(line):
		return fmt.Errorf("%w: it claims %.200q", errDispute, line)
	}
	return nil
}

// moveIn returns the move of "move e2e4" or of "1. ... e2e4", and otherwise nothing.
func moveIn(words []string) engine.Move {
	switch {
	case len(words) > 1 && words[0] == "move":
		return engine.Move(words[1])
	case len(words) > 2 && words[1] == "..." && strings.Trim(words[0], "0123456789.") == "":
		return engine.Move(words[2])
	}
	return ""
}

func endsSearch(line string) bool { return moveIn(strings.Fields(line)) != "" || claim(line, 0) != nil }

// cecpMate is added to the number of moves to a mate.
const cecpMate = 100_000

// hearCECP takes in a line printed during a search, and reports whether it was the move.
func (r *Reply) hearCECP(line string) (done bool) {
	words := strings.Fields(line)
	r.Move = moveIn(words)
	if r.Move != "" || len(words) < 4 {
		return r.Move != ""
	}
	depth, depthErr := strconv.Atoi(strings.TrimRight(words[0], ".&+-"))
	score, scoreErr := strconv.Atoi(words[1])
	if depthErr != nil || scoreErr != nil {
		return false
	}
	r.Depth, r.Score = depth, &engine.Score{Centipawns: score}
	switch {
	case score >= cecpMate:
		r.Score = &engine.Score{Mate: score - cecpMate, IsMate: true}
	case score <= -cecpMate:
		r.Score = &engine.Score{Mate: score + cecpMate, IsMate: true}
	}
	return false
}
