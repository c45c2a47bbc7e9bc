package nnue

import "unsafe"

// quad is four lanes in an ordinary word (SWAR). The portable kernels use it, and spell their steps out, because
// in WebAssembly Go has no vectors and each turn of a loop is dear.
type quad uint64

const (
	eachLane quad = 0x0001_0001_0001_0001
	signs         = eachLane << 15
)

// part is HiddenStep lanes.
type part [HiddenStep / 4]quad

func partAt(first *int16, lane int) *part { return (*part)(unsafe.Add(unsafe.Pointer(first), 2*lane)) }

func (p *part) words() (a, b, c, d, e, f, g, h quad) {
	return p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]
}

// swap subtracts and adds. The signs are worked out apart, so that no lane carries into the next.
func (q quad) swap(off, on quad) quad {
	sum := q&^signs + on&^signs
	return ((sum | signs) - off&^signs) ^ (sum^q^on^^off)&signs
}

// clip keeps each lane from zero to HiddenOne.
func (q quad) clip() quad {
	q &^= (q >> 15 & eachLane) * 0xffff
	above := (q + (0x7fff-HiddenOne)*eachLane) >> 15 & eachLane
	return (q | above*HiddenOne) & (HiddenOne * eachLane)
}

// weigh sums the squares of clipped lanes, each times its weight: SCReLU.
func (q quad) weigh(w quad) int64 {
	a, b, c, d := int64(q&0xff), int64(q>>16&0xff), int64(q>>32&0xff), int64(q>>48)
	return a*a*int64(int16(w)) + b*b*int64(int16(w>>16)) + c*c*int64(int16(w>>32)) + d*d*(int64(w)>>48)
}

// dot sums the products of lanes that are not negative with their weights.
func (q quad) dot(w quad) int64 {
	return int64(q&0xffff)*int64(int16(w)) + int64(q>>16&0xffff)*int64(int16(w>>16)) + int64(q>>32&0xffff)*int64(int16(w>>32)) + int64(q>>48)*(int64(w)>>48)
}
