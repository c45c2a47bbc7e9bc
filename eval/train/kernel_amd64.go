package train

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 {
		fastest = kernels{gatherAVX2, scatterAVX2, weighAVX2, blameAVX2, descendAVX2}
	}
}

func gatherAVX2(sums, table []float32, offsets []uint32)
func scatterAVX2(values, table []float32, offsets []uint32)
func weighAVX2(sums, head []float32) float32
func blameAVX2(sums, head, headSlopes []float32, slope float32)
func descendAVX2(weights, slopes, means, squares []float32, s *stride)
