package search

// Parameters holds every number of the search that matches can choose. Each game has values of its
// own, in eval/GAME/search.txt. A field's tags give its default, its range, and the games that use
// it if not all do. Margins are in the evaluation's units, depths in plies, and LMR in 1024ths of a ply.
type Parameters struct {
	// MovesLeft is how many moves the clock is shared among. It grows to 24 as a game outlasts it.
	MovesLeft int `default:"24" range:"4..160" for:"clock"`
	// TargetPercent scales the time after which no iteration starts. It is less in a game whose best move is seldom clear.
	TargetPercent int `default:"100" range:"20..200" for:"clock"`
	// TensionPower, in sixteenths, is how closely a move's time follows the recent swings of the score.
	TensionPower int `default:"0" range:"0..32" for:"clock"`

	// AspirationWindow is half the width of the first window around the last iteration's score.
	AspirationWindow int `default:"16" range:"5..200"`

	// A move that causes a cutoff gains HistoryBonus for each ply of depth, less HistoryOffset, up to HistoryMax.
	HistoryBonus  int `default:"160" range:"40..400"`
	HistoryOffset int `default:"80" range:"0..200"`
	HistoryMax    int `default:"1400" range:"400..3000"`
	// In sixteenths: what the history by origin counts, and the part of the bonus for a move that left the opponent nothing.
	OriginWeight int `default:"8" range:"0..32"`
	FailLowBonus int `default:"8" range:"0..32" for:"duel"`
	// VictimWeight is how much a capture's gain counts beside its history, in ordering.
	VictimWeight int `default:"32" range:"4..64"`

	// Correction history: the most that each part of a position, and the last two moves, can change its evaluation, and how fast they learn.
	CorrectionByPart  int `default:"64" range:"0..256" for:"duel"`
	CorrectionByMoves int `default:"48" range:"0..256" for:"duel"`
	CorrectionRate    int `default:"16" range:"2..64" for:"duel"`

	// Lazy evaluation: an estimate will do if it is LazyMargin outside the window, and LazySlope more for each ply.
	LazyMargin int `default:"150" range:"40..800" for:"lazy"`
	LazySlope  int `default:"60" range:"0..300" for:"lazy"`

	// Reverse futility pruning (RFP), up to RFPDepth. RFPMargin is how far one quiet ply may move the score.
	RFPDepth  int `default:"7" range:"2..12"`
	RFPMargin int `default:"80" range:"15..250"`
	// RFPOwnMargin is added for the searching player, whose pieces several armies may be attacking.
	RFPOwnMargin int `default:"100" range:"0..400" for:"melee"`

	// Razoring, up to RazorDepth, with a margin for each ply.
	RazorDepth  int `default:"3" range:"0..6" for:"duel"`
	RazorMargin int `default:"300" range:"60..800" for:"duel"`

	// Null-move pruning, from NullDepth. It reduces by NullReduction, by a ply more for each NullDivisor
	// of depth, and by one for each NullMargin above beta.
	NullDepth       int `default:"3" range:"2..8"`
	NullReduction   int `default:"4" range:"2..7"`
	NullDivisor     int `default:"4" range:"2..8"`
	NullMargin      int `default:"200" range:"50..500" for:"duel"`
	NullVerifyDepth int `default:"10" range:"5..16" for:"duel"`

	// ProbCut, from ProbCutDepth.
	ProbCutDepth  int `default:"5" range:"3..12" for:"duel"`
	ProbCutMargin int `default:"200" range:"50..600" for:"duel"`

	// IIRDepth is the least depth for internal iterative reduction.
	IIRDepth int `default:"4" range:"2..10" for:"duel"`

	// Late-move pruning (LMP) keeps LMPBase moves, and LMPSlope sixteenths of the depth squared.
	LMPBase  int `default:"4" range:"2..16"`
	LMPSlope int `default:"16" range:"4..64"`

	// Futility pruning of quiet moves. FutilityDepth is low because a sacrifice is followed by just such a move.
	FutilityDepth  int `default:"4" range:"1..10" for:"duel"`
	FutilityBase   int `default:"100" range:"0..400"`
	FutilityMargin int `default:"100" range:"15..300"`

	// History pruning skips a move whose history is below minus HistoryPruneMargin for each ply.
	HistoryPruneDepth  int `default:"4" range:"1..8" for:"duel"`
	HistoryPruneMargin int `default:"2500" range:"500..6000" for:"duel"`

	// Pruning by static exchange evaluation (SEE): what a move may lose, for each ply of depth. Between
	// two players a quiet move's allowance goes by the square of the depth, from SEEQuietBase.
	SEEDepth         int `default:"7" range:"2..12" for:"duel"`
	SEECaptureMargin int `default:"100" range:"20..250"`
	SEEQuietMargin   int `default:"25" range:"5..80"`
	SEEQuietBase     int `default:"20" range:"0..120" for:"duel"`

	// Singular extensions, from SingularDepth. The other moves must fall short by SingularMargin sixteenths for each ply.
	SingularDepth  int `default:"7" range:"4..12" for:"duel"`
	SingularMargin int `default:"32" range:"8..96" for:"duel"`
	DoubleMargin   int `default:"25" range:"0..200" for:"duel"`
	// CheckExtensionDepth is the most depth left at which a check is extended.
	CheckExtensionDepth int `default:"3" range:"0..10" for:"duel"`
	// AllChecksDepth is the depth from which no check is pruned unseen.
	AllChecksDepth int `default:"5" range:"2..12" for:"melee"`

	// Late-move reductions (LMR): LMRBase, plus 4 * LMRSlope * log2(depth) * log2(moves),
	// less the move's history over LMRHistory.
	LMRBase    int `default:"768" range:"0..2048"`
	LMRSlope   int `default:"56" range:"16..128"`
	LMRHistory int `default:"6" range:"2..24"`
	// These reduce more.
	LMRCutNode       int `default:"1024" range:"0..2560" for:"duel"`
	LMRNotImproving  int `default:"512" range:"0..2048" for:"duel"`
	LMRNoisyHashMove int `default:"512" range:"0..2048" for:"duel"`
	// These reduce less.
	LMRWasPV  int `default:"384" range:"0..2048" for:"duel"`
	LMRPV     int `default:"1024" range:"0..2048"`
	LMRCheck  int `default:"1024" range:"0..2048"`
	LMRNoisy  int `default:"1024" range:"0..2048"`
	LMRKiller int `default:"512" range:"0..2048" for:"duel"`
	// A reduced move that beats alpha is searched again: a ply deeper if by DeeperMargin, and a ply less if not by ShallowerMargin.
	DeeperMargin    int `default:"60" range:"10..300" for:"duel"`
	ShallowerMargin int `default:"8" range:"0..60" for:"duel"`

	// DeltaMargin is the most that a capture in quiescence is expected to win beyond its victim.
	DeltaMargin int `default:"150" range:"20..500"`

	// A node tries ProspectBase promising drops, and ProspectSlope more for each ply. Checks always count as
	// promising, other attacks from ProspectThreatDepth, and defences from ProspectGuardDepth.
	ProspectBase        int `default:"2" range:"0..10" for:"drops"`
	ProspectSlope       int `default:"2" range:"0..6" for:"drops"`
	ProspectGuardDepth  int `default:"2" range:"1..12" for:"drops"`
	ProspectThreatDepth int `default:"3" range:"1..8" for:"drops"`

	// DrawMarkdown is the percentage by which a player marks down its share of a draw. Front ends send Contempt in other engines' units.
	DrawMarkdown int `default:"25" range:"0..100" for:"crowd"`
	// Exploration is PUCT's constant.
	Exploration int `default:"90" range:"20..600" for:"crowd"`
	// First-play urgency: an untried move counts as FirstPlayBonus better than its parent's mean, and at the root as
	// RootPlayBonus more. So moves are tried, likeliest first, until one stands out.
	FirstPlayBonus int `default:"70" range:"-100..200" for:"crowd"`
	RootPlayBonus  int `default:"50" range:"0..300" for:"crowd"`
	// The temperatures of the priors' softmax, in hundredths.
	PolicyTemperature int `default:"160" range:"50..400" for:"crowd"`
	RootTemperature   int `default:"320" range:"50..500" for:"crowd"`
	// PriorSpread is how much of a static score, or of a bounty, makes a logit of the prior.
	PriorSpread int `default:"65" range:"10..300" for:"crowd"`
}
