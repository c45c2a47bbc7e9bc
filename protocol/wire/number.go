package wire

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"
)

// longest bounds every time, so that no sum or small multiple of times overflows.
const longest = 365 * 24 * time.Hour

// number reads a decimal number. One too large to hold comes back as an infinity.
func number(word string) (float64, error) {
	value, err := strconv.ParseFloat(word, 64)
	switch {
	case word == "":
		return 0, errors.New("a number is missing")
	case errors.Is(err, strconv.ErrRange):
	case err != nil, math.IsNaN(value), math.IsInf(value, 0):
		return 0, fmt.Errorf("%.32q is not a number", word)
	}
	return value, nil
}

// Duration reads a number of units, which may be negative or fractional.
func Duration(word string, unit time.Duration) (time.Duration, error) {
	value, err := number(word)
	return time.Duration(max(-float64(longest), min(value*float64(unit), float64(longest)))), err
}

// Count reads a whole number. One whose size is beyond most comes back as most, with its sign.
func Count(word string, most int64) (int64, error) {
	value, err := number(word)
	if err == nil && value != math.Trunc(value) {
		return 0, fmt.Errorf("%.32q is not a whole number", word)
	}
	return int64(max(-float64(most), min(value, float64(most)))), err
}
