package match

import (
	"fmt"
	"io"
)

// vitalWriter stops a match at a write that fails, for those who write without looking.
type vitalWriter struct {
	io.Writer
	what string
	stop func(cause error)
}

func (w vitalWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if err != nil {
		w.stop(fmt.Errorf("writing %s: %w", w.what, err))
	}
	return n, err
}
