package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"oddboard/protocol/web/api"
)

// maxStall is how long a body may take to arrive, or a line of an answer to leave.
const maxStall = time.Minute

func overHTTP(route api.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := readBody(w, r, route.MaxBody)
		if err == nil {
			err = route.Answer(&api.Request{Context: r.Context(), Query: r.URL.Query(), Body: body, Send: func(value any) { send(w, value) }})
		}
		if err != nil && r.Context().Err() == nil {
			refuse(w, err)
		}
	}
}

// readBody reads to the end, after which the server notices a page that has gone.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	controller := http.NewResponseController(w)
	// A writer without deadlines has no connection to be slow.
	_ = controller.SetReadDeadline(time.Now().Add(maxStall))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	_ = controller.SetReadDeadline(time.Time{})
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, api.TooLarge(limit)
	}
	return body, err
}

func refuse(w http.ResponseWriter, err error) {
	status, fault := api.Explain(err)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	send(w, fault)
}

// send writes a value as one line of JSON, at once.
func send(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds an analysis back
	controller := http.NewResponseController(w)
	// These fail only if the page has gone or stopped reading, which ends the request's context too.
	_ = controller.SetWriteDeadline(time.Now().Add(maxStall))
	_ = json.NewEncoder(w).Encode(value)
	_ = controller.Flush()
}
