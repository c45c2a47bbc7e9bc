package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"oddboard/protocol/room"
	"oddboard/protocol/table"
	"oddboard/protocol/web/api"
)

const (
	maxAct = 64 << 10 // bytes
	// heartbeat is how often a quiet room sends something, so that both ends and any proxy know the connection to be alive.
	heartbeat = 10 * time.Second
)

// rooms has their routes. A token travels only in a body, so that no log has it.
type rooms struct {
	hall   *room.Hall
	origin *url.URL
}

// act is a request from a seat. Each route reads the fields that it needs.
type act struct {
	Room      string    `json:"room"`
	Token     string    `json:"token"`
	At        string    `json:"at"`
	Move      string    `json:"move"`
	Confirmed bool      `json:"confirmed"`
	Wish      room.Wish `json:"wish"`
	Offer     int       `json:"offer"`
	Agrees    bool      `json:"agrees"`
	Name      string    `json:"name"`
	answer    any
}

func (rs rooms) register(mux *http.ServeMux) {
	mux.Handle("POST /api/room/new", overHTTP(api.Route{MaxBody: api.MaxRequest, Answer: rs.create}))
	mux.HandleFunc("GET /api/room/follow", rs.follow)
	for name, do := range map[string]func(room.Seat, *act) error{
		"move":   moveInRoom,
		"resign": func(s room.Seat, _ *act) error { return s.Resign() },
		"offer":  func(s room.Seat, a *act) error { return s.Offer(a.Wish) },
		"answer": func(s room.Seat, a *act) error { return s.Answer(a.Offer, a.Agrees) },
		"name":   func(s room.Seat, a *act) error { return s.Rename(a.Name) },
	} {
		mux.Handle("POST /api/room/"+name, overHTTP(api.Route{MaxBody: maxAct, Answer: func(r *api.Request) error {
			a := &act{answer: struct{}{}}
			if err := r.ReadJSON(a); err != nil {
				return err
			}
			if err := rs.hall.Act(a.Room, a.Token, func(s room.Seat) error { return do(s, a) }); err != nil {
				return withStatus(err)
			}
			r.Send(a.answer)
			return nil
		}}))
	}
}

func moveInRoom(s room.Seat, a *act) error {
	entry, err := s.Move(a.At, a.Move, a.Confirmed)
	if err == nil && entry.Waits(a.Confirmed) {
		a.answer = api.ViewEntry(entry)
	}
	return err
}

func withStatus(err error) error {
	for kind, status := range map[error]int{
		room.ErrNoRoom: http.StatusNotFound, room.ErrNoSeat: http.StatusForbidden,
		room.ErrLimit: http.StatusTooManyRequests, room.ErrStorage: http.StatusInternalServerError,
	} {
		if errors.Is(err, kind) {
			return api.Refuse(status, err)
		}
	}
	return err
}

func (rs rooms) create(r *api.Request) error {
	t, err := api.NewTable(r)
	if err != nil {
		return err
	}
	var made struct {
		Room   string   `json:"room"`
		Tokens []string `json:"tokens"`
	}
	if made.Room, made.Tokens, err = rs.hall.Create(t); err != nil {
		return withStatus(err)
	}
	r.Send(made)
	return nil
}

// news is one message to a page that follows a room.
type news struct {
	api.Tail
	Room   room.State `json:"room"`
	Origin string     `json:"origin,omitempty"` // for links, if it is not the page's own
}

// follow waits to be told a room and any token, and then sends the room whenever it changes.
func (rs rooms) follow(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // guard has checked the origin
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	visit, err := rs.join(r.Context(), conn)
	if err != nil {
		status, fault := api.Explain(withStatus(err))
		_ = withinHeartbeat(r.Context(), func(ctx context.Context) error { // the page may have gone
			return wsjson.Write(ctx, conn, map[string]any{"error": fault.Error, "status": status})
		})
		return
	}
	defer visit.Leave()
	ctx, beats := conn.CloseRead(r.Context()), time.Tick(heartbeat)
	var follower api.Follower
	for {
		var message news
		if rs.origin != nil {
			message.Origin = rs.origin.String()
		}
		changed := visit.Look(func(t *table.Table, saved string, state room.State) {
			message.Tail, message.Room = follower.Look(t, saved), state
		})
		if withinHeartbeat(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, message) }) != nil {
			return
		}
		select {
		case <-changed:
		case <-beats:
			go func() { // so that no move waits for the answer
				if withinHeartbeat(ctx, conn.Ping) != nil {
					_ = conn.CloseNow()
				}
			}()
		case <-ctx.Done():
			return
		}
	}
}

func (rs rooms) join(ctx context.Context, conn *websocket.Conn) (*room.Visit, error) {
	var a act
	if err := withinHeartbeat(ctx, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &a) }); err != nil {
		return nil, err
	}
	return rs.hall.Join(a.Room, a.Token)
}

func withinHeartbeat(ctx context.Context, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	return do(ctx)
}
