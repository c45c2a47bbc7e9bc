package api

import "oddboard/protocol/table"

// These routes change a game's tree at the node that the request names. None of them runs a clock.

func try(c *call) error { return enter(c, c.table.ReadTrial, c.table.Try) }

func writeNote(c *call) error { return c.sendTable(c.table, c.table.Annotate(c.Note)) }

func promote(c *call) error {
	return reshape(c, func(t *table.Table) error { return t.Promote(false) })
}

func makeMain(c *call) error {
	return reshape(c, func(t *table.Table) error { return t.Promote(true) })
}

func deleteLine(c *call) error { return reshape(c, (*table.Table).Delete) }

// reshape tells what an edit does to the results, so that the page can ask before it keeps the answer.
func reshape(c *call, edit func(*table.Table) error) error {
	change, err := c.table.ResultChange(edit)
	if err != nil {
		return err
	}
	return update{ResultChange: change}.send(c.Request, c.table, edit(c.table))
}

func continueGame(c *call) error { return c.sendTable(c.table, c.table.Continue(c.Levels)) }

// branch answers with a new game, and leaves the page to keep the old.
func branch(c *call) error {
	game, err := c.table.Branch(c.Levels)
	return c.sendTable(game, err)
}
