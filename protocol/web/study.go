package web

// These routes change a game's tree at the node that the request names. None of them runs a clock.

func try(c *call) error { return enter(c, c.table.ReadTrial, c.table.Try) }

func writeNote(c *call) error { return sendTable(c.w, c.table, c.table.Annotate(c.Note)) }

func promote(c *call) error { return sendTable(c.w, c.table, c.table.Promote(false)) }

func makeMain(c *call) error { return sendTable(c.w, c.table, c.table.Promote(true)) }

func deleteLine(c *call) error { return sendTable(c.w, c.table, c.table.Delete()) }

func continueGame(c *call) error { return sendTable(c.w, c.table, c.table.Continue(c.Levels)) }

// branch answers with a new game, and leaves the page to keep the old.
func branch(c *call) error {
	game, err := c.table.Branch(c.Levels)
	return sendTable(c.w, game, err)
}
