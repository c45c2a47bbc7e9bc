// Package protocol speaks UCI or CECP, whichever the other side starts. It serves the oddboard binary.
package protocol

import (
	"context"
	"io"

	"oddboard/protocol/uci"
	"oddboard/protocol/wire"
	"oddboard/protocol/xboard"
)

// Config is what a session needs from the program around it.
type Config = wire.Config

// Serve answers the commands from in until quit, the end of the input or the end of ctx. It speaks
// CECP if the first command is xboard, and otherwise UCI. A bad command is answered on out, so the
// error is that of reading or of ctx. No search outlives the call; a blocked read of in may.
func Serve(ctx context.Context, in io.Reader, out io.Writer, cfg Config) error {
	conn := wire.Open(in, out)
	defer conn.Close()
	select {
	case <-ctx.Done():
	case first, open := <-conn.Commands():
		switch {
		case !open:
		case first.Name == "xboard":
			xboard.Run(ctx, conn, cfg)
		default:
			uci.Run(ctx, conn, cfg, first)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return conn.Err()
}
