package dialect

import "strings"

// teamPictures keeps clear of XBoard's Pawn and Lance, which capture en passant by orthodox rules,
// and of its King, which castles and may not be left attacked.
var teamPictures = gallery{
	spear: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", lion: "K", chancellor: "M", swords: "C", hawk: "A",
	ferz: "S", zebra: "H", mitre: "E", tower: "T", coronet: "L", helmet: "G", star: "O", turban: "W", wolf: "Z",
}

var teamLooks = crossSpelling{firstLook, firstLook, secondLook, secondLook}

// teams returns the Fivequarters games that XBoard can follow move by move: it cannot take an army
// off the board, so they must end at the first mate. White is Red and Green, and Black is Orange and Blue.
func teams() []Dialect {
	// XBoard uses these only to write SAN, so they may allow more than the rules do.
	const southNorth, eastWest = "vmWcFvmnD", "smWcFsmnD"
	var pieces []string
	for i, betza := range []string{southNorth, "N", "B", "R", "Q", "K", "RN", "BN", "QN"} {
		for _, letter := range []string{firstLook[i], secondLook[i]} {
			if betza == southNorth {
				pieces = append(pieces, letter+" "+southNorth, strings.ToLower(letter)+" "+eastWest)
			} else {
				pieces = append(pieces, letter+"& "+betza)
			}
		}
	}
	return crosses(Dialect{pieces: pieces, spelling: teamLooks}, teamPictures, "+teams", "+rivers+teams")
}
