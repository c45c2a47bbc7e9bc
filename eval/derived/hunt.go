package derived

// A King is hunted once its army is so far behind, and the other has so many times its phase.
const (
	winningLead = 300
	outnumbered = 4
)

// hunt is the mop-up evaluation, for the side to move, which leads by so much. The stronger army
// drives the enemy King to a corner and brings up its pieces, since the mate lies beyond the horizon.
func (e *evaluator) hunt(lead int, phases [2]int32) int {
	f := e.pos.Board()
	hunter, direction := f.Turn(), 1
	if lead < 0 {
		hunter, direction = hunter.Other(), -1
	}
	prey, hasKing := f.King(hunter.Other())
	if direction*lead < winningLead || phases[hunter&1] <= outnumbered*phases[hunter.Other()&1] || !hasKing || !e.hunts {
		return 0
	}
	// Each part is small on average, so that starting the hunt is worth no sacrifice.
	file, rank, span := int(prey)%e.files, int(prey)/e.files, e.files+e.ranks
	value := e.cornering * (span/4 - min(file, e.files-1-file) - min(rank, e.ranks-1-rank))
	king, _ := f.King(hunter)
	for piece, place := range e.pos.Pieces {
		onBoard, isOfficer := int(place) < e.files*e.ranks, e.of(piece, place).phases[hunter&1] > 0
		if onBoard && (isOfficer || place == king) {
			value += e.closing * (span/2 - apart(int(place)%e.files, file) - apart(int(place)/e.files, rank))
		}
	}
	return direction * value
}

func apart(a, b int) int { return max(a-b, b-a) }
