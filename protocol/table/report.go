package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// reportSyntax matches how match runners and XBoard begin a comment: the mover's score and depth, and any time, as in
// "+0.25/12 0.123s" or "-M3/9 1:02".
var reportSyntax = regexp.MustCompile(`^([-+]?(?:M\d+|\d+\.\d\d))/(\d+)(?: (\d+(?:[.:]\d+)?)s?)?(?:,?\s+|$)`)

// splitReport parts an engine's report from the words that follow it.
func splitReport(prose string) (report, words string) {
	report = reportSyntax.FindString(prose)
	return strings.TrimRight(report, ", \n"), prose[len(report):]
}

func readReport(report string) []Fact {
	const matePawns = 1000 // XBoard adds the moves to a mate to this, in hundredths
	parts := reportSyntax.FindStringSubmatch(report)
	if parts == nil {
		return nil
	}
	score := strings.NewReplacer("+M", "#", "-M", "#-", "M", "#").Replace(parts[1])
	if pawns, err := strconv.ParseFloat(score, 64); err == nil && math.Abs(pawns) > matePawns {
		score = "#" + strconv.Itoa(int(math.Round(100*(pawns-math.Copysign(matePawns, pawns)))))
	}
	facts := []Fact{{"Mover's score", scoreInWords(score + "," + parts[2])}}
	if taken := parts[3]; strings.Contains(taken, ":") {
		facts = append(facts, Fact{"Time taken", taken})
	} else if taken != "" {
		facts = append(facts, Fact{"Time taken", taken + " s"})
	}
	return facts
}
