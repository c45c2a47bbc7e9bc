package nnue

import (
	"errors"
	"fmt"
	"slices"
)

// Convert returns weights of any version in the one form that plays, with the layout that they need.
// It changes no score, and refuses weights that do not fit the game's layout.
func (w *Weights) Convert(l *Layout) (*Weights, *Layout, error) {
	if err := w.Fit(l); err != nil {
		return nil, nil, err
	}
	if !w.Relative {
		// Such weights were not trained on mirrored views, so they get only the first Perspective. They know no threats.
		unbucketed := *l
		unbucketed.KingBucket, unbucketed.PolicyRows = nil, 0
		l = &unbucketed
	}
	return w.ForEveryBook(l).InEveryBucket(l), l, nil
}

// Fit says why the weights are not for a layout, if they are not.
func (w *Weights) Fit(l *Layout) error {
	w = w.ForEveryBook(l)
	if w.Relative && !l.IsRelative() {
		return errors.New("its inputs are relative to the King, and those of its game are not")
	}
	if !w.Relative {
		l = l.Absolute()
	}
	heads := l.Phases * l.Armies * w.Hidden
	if len(w.Rows) != l.Rows()*w.Hidden || len(w.Heads) != heads || len(w.Biases) != l.Phases {
		return fmt.Errorf("it has %d inputs and %d heads of %d weights in all, but its game needs %d, %d and %d",
			len(w.Rows)/w.Hidden, len(w.Biases), len(w.Heads), l.Rows(), l.Phases, heads)
	}
	if len(w.Policy.Biases) != l.PolicyRows {
		return fmt.Errorf("its policy head has %d rows, but its game needs %d", len(w.Policy.Biases), l.PolicyRows)
	}
	if w.Books != l.Books {
		return fmt.Errorf("it has heads for %d rule books, but its game needs %d", w.Books, l.Books)
	}
	return nil
}

// ForEveryBook returns the weights with heads for each of a game's rule books.
func (w *Weights) ForEveryBook(l *Layout) *Weights {
	if w.Books > 0 || l.Books == 0 {
		return w
	}
	repeated := *w
	repeated.Books = l.Books
	repeated.Heads, repeated.Biases = slices.Repeat(w.Heads, l.Books), slices.Repeat(w.Biases, l.Books)
	return &repeated
}

// Absolute returns the layout of the weights that are not Relative.
func (l *Layout) Absolute() *Layout {
	plain := *l
	plain.KingBucket, plain.Places, plain.Relations, plain.PolicyRows = nil, l.Places-l.Relations, 0, 0
	return &plain
}

// InEveryBucket returns weights with all the rows of a layout. If they were not Relative,
// its buckets are alike and its Relations have no say.
func (w *Weights) InEveryBucket(l *Layout) *Weights {
	if w.Relative || !l.IsRelative() {
		return w
	}
	spread, plain := *w, l.Absolute()
	spread.Relative, spread.Rows = true, make([]int16, l.Rows()*w.Hidden)
	copy(spread.Rows, w.Rows[:w.Hidden])
	for bucket := range l.Buckets() {
		for piece := range l.Pieces() {
			from, to := int(plain.Input(0, piece, 0)), l.Row(bucket, l.Input(0, piece, 0))
			copy(spread.Rows[to*w.Hidden:], w.Rows[from*w.Hidden:][:plain.Places*w.Hidden])
		}
	}
	return &spread
}
