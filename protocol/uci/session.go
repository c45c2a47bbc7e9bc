// Package uci speaks the Universal Chess Interface, in Fairy-Stockfish's dialect.
// It serves the oddboard binary.
package uci

import (
	"context"
	"slices"
	"strings"

	"oddboard/engine"
	"oddboard/protocol/wire"
)

// maxWaiting bounds the commands that wait for a job. Past it the session stops reading for a while.
const maxWaiting = 1 << 12

// session is driven by one goroutine. Commands run in the order in which they came, each after the
// job before it has ended; only those that steer a job, or ask if the engine lives, go ahead.
type session struct {
	variant  engine.Variant // as UCI_Variant names it
	chess960 bool

	conn     *wire.Conn
	cfg      wire.Config
	engine   *engine.Engine
	position position
	// gameChosen says that the front end has named a variant, or has gone on without one. Until
	// then an EvalFile for another game is no fault.
	gameChosen      bool
	notice          wire.Notice
	showsParameters bool
	showsChances    bool

	job     *job // nil when idle
	waiting []request
	ending  bool // no further command will be read
}

// request is a command with the signals that came for it before it could start.
type request struct {
	wire.Command
	stop, ponderHit, quit bool
}

// job is work that goes on beside the reading of commands: a search, a perft or a bench.
type job struct {
	done   <-chan struct{}
	cancel func()
	finish func() // prints the result, once done is closed

	search              *engine.Search // nil unless the job is a search
	infinite, pondering bool
	stopped             bool
}

func (j *job) stop() {
	j.stopped = true
	j.cancel()
}

// thinking reports whether the job is a search that has not been told to end.
func (j *job) thinking() bool { return j.search != nil && !j.stopped }

// unbounded reports whether only a further command can end the job.
func (j *job) unbounded() bool { return j.thinking() && (j.infinite || j.pondering) }

// Run answers first and the commands after it, until quit, the end of the input or the end of ctx.
func Run(ctx context.Context, conn *wire.Conn, cfg wire.Config, first wire.Command) {
	s := &session{conn: conn, cfg: cfg, engine: cfg.NewEngine()}
	s.variant = engine.Variants()[0]
	s.position.reset(s.variant)
	s.receive(first)
	for s.advance(ctx); !s.ending || s.job != nil; s.advance(ctx) {
		var commands <-chan wire.Command
		var done <-chan struct{}
		if !s.ending && len(s.waiting) < maxWaiting {
			commands = conn.Commands()
		}
		if s.job != nil {
			done = s.job.done
		}
		select {
		case command, open := <-commands:
			s.ending = !open
			if open {
				s.receive(command)
			}
		case <-done:
			s.job.finish()
			s.job = nil
		case <-ctx.Done():
			if s.job != nil {
				s.job.stop()
				<-s.job.done
				s.job.finish()
			}
			return
		}
	}
}

// receive queues a command, unless it is a signal. A signal reaches every job asked for before
// it, started or not, and none that is asked for later.
func (s *session) receive(command wire.Command) {
	command = s.skipUnknown(command)
	switch command.Name {
	case "stop":
		if s.job != nil {
			s.job.stop()
		}
		s.mark(func(r *request) { r.stop = true })
	case "quit":
		// Scripts end "go perft 5" and "bench" with quit, and expect the figures all the same.
		if s.job != nil && s.job.thinking() {
			s.job.stop()
		}
		s.mark(func(r *request) { r.quit = true })
		s.ending = true
	case "ponderhit":
		if s.job != nil {
			s.job.ponderHit()
		}
		s.mark(func(r *request) { r.ponderHit = true })
	default:
		s.waiting = append(s.waiting, request{Command: command})
	}
}

// skipUnknown drops the words before a line's first command, as UCI asks. A line with no command
// is left whole, to be refused.
func (s *session) skipUnknown(command wire.Command) wire.Command {
	for rest := command; rest.Name != ""; rest = wire.NewCommand(rest.Rest()) {
		if rest == command && slices.Contains(ownCommands, rest.Name) {
			break
		}
		if slices.Contains(standardCommands, rest.Name) {
			if skipped := strings.TrimSuffix(command.Line, rest.Line); skipped != "" {
				s.conn.Say("info string skipped %.32q before %s", strings.TrimSpace(skipped), rest.Name)
			}
			return rest
		}
	}
	return command
}

func (j *job) ponderHit() {
	if j.pondering {
		j.pondering = false
		j.search.PonderHit()
	}
}

func (s *session) mark(signal func(*request)) {
	for i := range s.waiting {
		signal(&s.waiting[i])
	}
}

// advance runs the commands that need wait no longer.
func (s *session) advance(ctx context.Context) {
	for len(s.waiting) > 0 && (s.job == nil || s.job.unbounded() && !needsIdleEngine(s.waiting[0])) {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		if err := s.execute(ctx, next); err != nil {
			s.complain(err)
		}
	}
	if s.job == nil || !s.job.thinking() {
		return
	}
	s.waiting = slices.DeleteFunc(s.waiting, func(r request) bool {
		if r.Name == "isready" {
			s.conn.Say("readyok")
		}
		return r.Name == "isready"
	})
	if s.job.unbounded() && (s.ending || len(s.waiting) >= maxWaiting || slices.ContainsFunc(s.waiting, startsJob)) {
		s.job.stop() // its stop is not coming
	}
}

func startsJob(r request) bool { return r.Name == "go" || r.Name == "bench" }

func needsIdleEngine(r request) bool {
	return startsJob(r) || r.Err != nil || slices.Contains([]string{"position", "setoption", "ucinewgame", "eval"}, r.Name)
}

func (s *session) complain(err error) { s.conn.Say("info string error: %s", wire.OneLine(err)) }
