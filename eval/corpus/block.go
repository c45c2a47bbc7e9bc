// Package corpus is the format of self-play data: a header, then a checksummed block for each game.
// It serves the oddboard binary.
package corpus

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// A block is its length, the checksum of that, its content, and the checksum of that. The length
// has a checksum of its own so that damage to it cannot pass for a file that was cut short.
const (
	wordSize     = 4
	maxBlockSize = 1 << 20
)

var (
	// ErrTorn marks a file that ends inside a block, as after a crash. All before that block is sound.
	ErrTorn = errors.New("cut short")
	// errDamaged marks a block that is not as it was written.
	errDamaged = errors.New("damaged")

	order = binary.LittleEndian
)

func appendChecked(to, content []byte) []byte {
	return order.AppendUint32(append(to, content...), crc32.ChecksumIEEE(content))
}

func appendBlock(to, content []byte) []byte {
	return appendChecked(appendChecked(to, order.AppendUint32(nil, uint32(len(content)))), content)
}

type blockReader struct {
	in     *bufio.Reader
	offset int64 // of the end of the last whole block
	buffer []byte
}

// next returns a block's content, which is good until the next call, or io.EOF after the last.
func (r *blockReader) next() ([]byte, error) {
	if _, err := r.in.Peek(1); err != nil {
		return nil, err
	}
	length, err := r.checked(wordSize)
	if err != nil {
		return nil, err
	}
	size := order.Uint32(length)
	if size > maxBlockSize {
		return nil, fmt.Errorf("%w: it claims %d bytes, and the limit is %d", errDamaged, size, maxBlockSize)
	}
	content, err := r.checked(int(size))
	if err == nil {
		r.offset += int64(size) + 3*wordSize
	}
	return content, err
}

// checked reads what appendChecked wrote.
func (r *blockReader) checked(size int) ([]byte, error) {
	r.buffer = slices.Grow(r.buffer[:0], size+wordSize)[:size+wordSize]
	_, err := io.ReadFull(r.in, r.buffer)
	switch content := r.buffer[:size]; {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrTorn
	case err != nil:
		return nil, err
	case crc32.ChecksumIEEE(content) == order.Uint32(r.buffer[size:]):
		return content, nil
	case r.buffer[len(r.buffer)-1] == 0 && r.onlyZerosLeft():
		return nil, ErrTorn // a power cut can leave zeros in place of what was written last
	}
	return nil, fmt.Errorf("%w: its checksum does not match", errDamaged)
}

func (r *blockReader) onlyZerosLeft() bool {
	for {
		if b, err := r.in.ReadByte(); err != nil || b != 0 {
			return errors.Is(err, io.EOF)
		}
	}
}
