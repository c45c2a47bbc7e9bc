package train

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		supported = append(supported, kernels{gatherAVX2, scatterAVX2, weighAVX2, blameAVX2, descendAVX2})
	}
	if cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VBMI2 { // the processors before VBMI2 slow their clocks for it
		supported = append(supported, kernels{gatherAVX512, scatterAVX512, weighAVX512, blameAVX512, descendAVX512})
	}
	fastest = supported[len(supported)-1]
}

func gatherAVX2(sums, table []float32, offsets []uint32)
func scatterAVX2(values, table []float32, offsets []uint32)
func weighAVX2(sums, head []float32) float32
func blameAVX2(sums, head, headSlopes []float32, slope float32)
func descendAVX2(weights, slopes, means, squares []float32, s *stride)

func gatherAVX512(sums, table []float32, offsets []uint32)
func scatterAVX512(values, table []float32, offsets []uint32)
func weighAVX512(sums, head []float32) float32
func blameAVX512(sums, head, headSlopes []float32, slope float32)
func descendAVX512(weights, slopes, means, squares []float32, s *stride)
