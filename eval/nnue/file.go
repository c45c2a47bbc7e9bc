package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"oddboard/engine/odds"
)

// A file is the magic, the version, a header, the variants' names with commas between, the Rows,
// Heads and Biases, and a checksum of all that. Numbers are little-endian. From version 2 the byte after
// the version is the number of rule books, and in version 3 the weights are Relative.
// Version 4 has a label, and then goes on as one of the others does, from its version. Version 5 is 3 with
// a policy head: the number of its rows follows the header, and its Rows and Biases the value's. Version 6 is 5,
// followed by the file of its Duel.
const (
	magic         = "oddboard network\n"
	plainVersion  = 1
	booksVersion  = 2
	kingVersion   = 3
	labelVersion  = 4
	policyVersion = 5
	duelVersion   = 6
	checksumSize  = 4
	maxFileSize   = 32 << 20
)

// label holds what does not change the network's output.
type label struct {
	Rules uint64
	Odds  odds.Model
}

type header struct{ Hidden, Scale, Name, Rows, Heads, Biases uint32 }

var order = binary.LittleEndian

// Encode returns the weights as a file.
func (w *Weights) Encode() []byte {
	file, _ := binary.Append(append([]byte(magic), labelVersion), order, label{w.Rules, w.Odds})
	if file = w.appendTo(file); w.Duel != nil {
		file = append(file, w.Duel.Encode()...)
	}
	return file
}

func (w *Weights) appendTo(file []byte) []byte {
	var policyRows []uint32
	switch {
	case len(w.Policy.Biases) > 0:
		version := byte(policyVersion)
		if w.Duel != nil {
			version = duelVersion
		}
		file, policyRows = append(file, version, byte(w.Books)), []uint32{uint32(len(w.Policy.Biases))}
	case w.Relative:
		file = append(file, kingVersion, byte(w.Books))
	case w.Books > 0:
		file = append(file, booksVersion, byte(w.Books))
	default:
		file = append(file, plainVersion)
	}
	names := strings.Join(w.Variants, ",")
	h := header{uint32(w.Hidden), uint32(w.Scale), uint32(len(names)), uint32(len(w.Rows)), uint32(len(w.Heads)), uint32(len(w.Biases))}
	file = slices.Grow(file, 2*(len(w.Rows)+len(w.Heads)+len(w.Policy.Rows))+4*(len(w.Biases)+len(w.Policy.Biases))+len(names)+2*binary.Size(h))
	for _, part := range []any{h, policyRows, []byte(names), w.Rows, w.Heads, w.Biases, w.Policy.Rows, w.Policy.Biases} {
		file, _ = binary.Append(file, order, part) // only a type of no fixed size fails
	}
	return order.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Checksum serves to name the weights. It is that of their file without a label, so a new fit keeps the name.
func (w *Weights) Checksum() uint32 {
	file := w.appendTo([]byte(magic))
	return order.Uint32(file[len(file)-checksumSize:])
}

// ReadFile is Decode of a file. Its errors do not repeat the path.
func ReadFile(path string) (*Weights, error) {
	// Opening a pipe or a terminal could wait for ever.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("it has %d bytes, and no network has more than %d", info.Size(), maxFileSize)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	return Decode(file)
}

// Decode refuses, with the cause, any file that no release wrote.
func Decode(file []byte) (*Weights, error) {
	rest, ours := bytes.CutPrefix(file, []byte(magic))
	var h header
	var l label
	if size := 1 + binary.Size(l); ours && len(rest) > 0 && rest[0] == labelVersion {
		_, _ = binary.Decode(rest[1:], order, &l) // if it is short, nothing is left for the header
		rest = rest[min(size, len(rest)):]
	}
	w := &Weights{Rules: l.Rules, Odds: l.Odds}
	var policyRows uint32
	hasDuel := len(rest) > 0 && rest[0] == duelVersion
	hasPolicy := hasDuel || len(rest) > 0 && rest[0] == policyVersion
	switch {
	case len(file) == 0:
		return nil, errors.New("it is empty")
	case !ours:
		return nil, errors.New("it does not start like a network of oddboard train; is it another engine's, or was it copied as text?")
	case len(rest) < 2+binary.Size(h)+binary.Size(policyRows):
		return nil, errors.New("it is cut short within its header")
	case rest[0] == plainVersion:
		rest = rest[1:]
	case rest[0] != booksVersion && rest[0] != kingVersion && !hasPolicy:
		return nil, fmt.Errorf("it has format version %d, and this program reads versions %d to %d", rest[0], plainVersion, duelVersion)
	case rest[0] == booksVersion && rest[1] == 0:
		return nil, errors.New("it is damaged: it claims to have no rule book")
	default:
		w.Relative, w.Books, rest = rest[0] != booksVersion, int(rest[1]), rest[2:]
	}
	in := bytes.NewReader(rest)
	_ = binary.Read(in, order, &h) // the length is checked above
	if hasPolicy {
		_ = binary.Read(in, order, &policyRows)
	}
	policySize := int64(policyRows) * (2*int64(min(h.Hidden, MaxHidden)) + 4)
	claimed := int64(len(file)-in.Len()) + policySize + int64(h.Name) + 2*int64(h.Rows) + 2*int64(h.Heads) + 4*int64(h.Biases) + checksumSize
	if hasDuel && claimed <= int64(len(file)) {
		var err error
		if w.Duel, err = decodeDuel(file[claimed:]); err != nil {
			return nil, fmt.Errorf("its part for two players is refused: %w", err)
		}
		file = file[:claimed]
	}
	if claimed != int64(len(file)) {
		return nil, fmt.Errorf("it is cut short or damaged: it has %d bytes, and its header says %d", len(file), claimed)
	}
	if end := len(file) - checksumSize; crc32.ChecksumIEEE(file[:end]) != order.Uint32(file[end:]) {
		return nil, errors.New("it is damaged: its checksum does not match")
	}
	if hasPolicy && policyRows == 0 {
		return nil, errors.New("it is damaged: its policy head has no rows")
	}
	if hasPolicy {
		w.Policy = Policy{make([]int16, policyRows*min(h.Hidden, MaxHidden)), make([]int32, policyRows)}
	}
	return decodeParts(w, h, in)
}

func decodeDuel(file []byte) (*Weights, error) {
	w, err := Decode(file)
	if err == nil && w.Relative {
		return nil, errors.New("it has inputs that two players never use")
	}
	return w, err
}

func decodeParts(w *Weights, h header, in io.Reader) (*Weights, error) {
	name := make([]byte, h.Name)
	w.Hidden, w.Scale = int(h.Hidden), int(h.Scale)
	w.Rows, w.Heads, w.Biases = make([]int16, h.Rows), make([]int16, h.Heads), make([]int32, h.Biases)
	for _, part := range []any{name, w.Rows, w.Heads, w.Biases, w.Policy.Rows, w.Policy.Biases} {
		if err := binary.Read(in, order, part); err != nil {
			return nil, err
		}
	}
	w.Variants = strings.Split(string(name), ",")
	switch {
	case w.Hidden < HiddenStep || w.Hidden > MaxHidden || w.Hidden%HiddenStep != 0:
		return nil, fmt.Errorf("it has %d hidden units, which is not a multiple of %d up to %d", w.Hidden, HiddenStep, MaxHidden)
	case w.Scale < 1 || w.Scale > MaxScale:
		return nil, fmt.Errorf("its scale is %d, which is not from 1 to %d", w.Scale, MaxScale)
	case slices.ContainsFunc(w.Odds[:], func(term float32) bool { return math.IsNaN(float64(term)) || max(term, -term) > odds.MaxTerm }):
		return nil, fmt.Errorf("a term of its odds is beyond ±%d", odds.MaxTerm)
	case slices.ContainsFunc(slices.Concat(w.Heads, w.Policy.Rows), func(weight int16) bool { return weight < -MaxHeadWeight || weight > MaxHeadWeight }):
		return nil, fmt.Errorf("a weight of its heads is beyond ±%d", MaxHeadWeight)
	}
	return w, nil
}
