package networks

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// packing says how Pack has rewritten a file: from an offset on as 16-bit numbers, each less the one a stride before.
type packing struct{ Offset, Stride uint32 }

// Pack rewrites a network's file so that it compresses better. The rows of one King's bucket are much like those of another.
func Pack(file []byte) []byte {
	const step, samples = 32, 1000 // every row is a multiple of the step
	best, least := packing{}, 17*samples
	for offset := range 2 {
		numbers := numbersOf(file[offset:])
		for stride := 0; stride < len(numbers)/2; stride += step {
			cost := 0
			for i := range samples {
				cost += bits.Len16(residual(numbers, int(int64(i)*int64(len(numbers))/samples), stride))
			}
			if cost < least {
				best, least = packing{uint32(offset), uint32(stride)}, cost
			}
		}
	}
	packed, _ := binary.Append(nil, binary.LittleEndian, best) // its size is fixed
	packed = append(packed, file...)
	numbers, planes := numbersOf(file[best.Offset:]), packed[binary.Size(best)+int(best.Offset):]
	for i := range numbers {
		r := residual(numbers, i, int(best.Stride))
		planes[i], planes[len(numbers)+i] = byte(r), byte(r>>8)
	}
	return packed
}

func numbersOf(content []byte) []int16 {
	numbers := make([]int16, len(content)/2)
	_, _ = binary.Decode(content, binary.LittleEndian, numbers) // there are enough
	return numbers
}

func forecast(numbers []int16, i, stride int) int16 {
	if stride == 0 || i < stride {
		return 0
	}
	return numbers[i-stride]
}

// residual has its sign in the lowest bit, so that a small one has no high bits.
func residual(numbers []int16, i, stride int) uint16 {
	r := numbers[i] - forecast(numbers, i, stride)
	return uint16(r<<1 ^ r>>15)
}

// Unpack undoes Pack. It is for the file's own checksum to find damage.
func Unpack(packed []byte) ([]byte, error) {
	var p packing
	size, err := binary.Decode(packed, binary.LittleEndian, &p)
	if err != nil || p.Offset > 1 || len(packed) == size {
		return nil, errors.New("it is not a packed network")
	}
	planes := packed[size+int(p.Offset):]
	numbers := make([]int16, len(planes)/2)
	for i := range numbers {
		r := uint16(planes[i]) | uint16(planes[len(numbers)+i])<<8
		numbers[i] = int16(r>>1^-(r&1)) + forecast(numbers, i, int(p.Stride))
	}
	file := append([]byte{}, packed[size:]...)
	_, err = binary.Encode(file[p.Offset:], binary.LittleEndian, numbers)
	return file, err
}
