#include "textflag.h"

#define SPREAD(bits, X, Y) MOVL $bits, AX; VMOVD AX, X; VBROADCASTSS X, Y
#define ONE  0x3f800000
#define TINY 0x1c800000

// func gatherAVX2(sums, table []float32, offsets []uint32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), CX
	MOVQ table_base+24(FP), SI
	MOVQ offsets_base+48(FP), R8
	MOVQ offsets_len+56(FP), R9

block:
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	XORL   BX, BX
	JMP    test

row:
	MOVL   (R8)(BX*4), AX
	VADDPS (SI)(AX*4), Y0, Y0
	VADDPS 32(SI)(AX*4), Y1, Y1
	VADDPS 64(SI)(AX*4), Y2, Y2
	VADDPS 96(SI)(AX*4), Y3, Y3
	INCQ   BX

test:
	CMPQ    BX, R9
	JLT     row
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	ADDQ    $128, DI
	ADDQ    $128, SI
	SUBQ    $32, CX
	JGT     block
	VZEROUPPER
	RET

#define ADDTO(offset, values) VADDPS offset(AX), values, Y4; VMOVUPS Y4, offset(AX)

// func scatterAVX2(values, table []float32, offsets []uint32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-72
	MOVQ values_base+0(FP), DI
	MOVQ values_len+8(FP), CX
	MOVQ table_base+24(FP), SI
	MOVQ offsets_base+48(FP), R8
	MOVQ offsets_len+56(FP), R9

block:
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	XORL    BX, BX
	JMP     test

row:
	MOVL (R8)(BX*4), AX
	LEAQ (SI)(AX*4), AX
	ADDTO(0, Y0)
	ADDTO(32, Y1)
	ADDTO(64, Y2)
	ADDTO(96, Y3)
	INCQ BX

test:
	CMPQ BX, R9
	JLT  row
	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $32, CX
	JGT  block
	VZEROUPPER
	RET

// func weighAVX2(sums, head []float32) float32
TEXT ·weighAVX2(SB), NOSPLIT, $0-52
	MOVQ   sums_base+0(FP), DI
	MOVQ   sums_len+8(FP), CX
	MOVQ   head_base+24(FP), SI
	SPREAD(ONE, X9, Y9)
	VXORPS Y8, Y8, Y8
	VXORPS Y0, Y0, Y0
	XORL   BX, BX

lanes:
	VMINPS (DI)(BX*4), Y9, Y1
	VMAXPS Y8, Y1, Y1
	VMULPS Y1, Y1, Y1
	VMULPS (SI)(BX*4), Y1, Y1
	VADDPS Y1, Y0, Y0
	ADDQ   $8, BX
	CMPQ   BX, CX
	JLT    lanes

	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

// func blameAVX2(sums, head, headSlopes []float32, slope float32)
TEXT ·blameAVX2(SB), NOSPLIT, $0-76
	MOVQ         sums_base+0(FP), DI
	MOVQ         sums_len+8(FP), CX
	MOVQ         head_base+24(FP), SI
	MOVQ         headSlopes_base+48(FP), DX
	VBROADCASTSS slope+72(FP), Y10
	SPREAD(ONE, X9, Y9)
	VXORPS       Y8, Y8, Y8
	XORL         BX, BX

lanes:
	VMINPS  (DI)(BX*4), Y9, Y0
	VMAXPS  Y8, Y0, Y0         // the units
	VCMPPS  $1, Y9, Y0, Y3     // which of them are below 1
	VMULPS  Y10, Y0, Y1
	VMULPS  Y0, Y1, Y2
	VADDPS  (DX)(BX*4), Y2, Y2
	VMOVUPS Y2, (DX)(BX*4)
	VMULPS  (SI)(BX*4), Y1, Y1
	VADDPS  Y1, Y1, Y1
	VANDPS  Y3, Y1, Y1
	VMOVUPS Y1, (DI)(BX*4)
	ADDQ    $8, BX
	CMPQ    BX, CX
	JLT     lanes
	VZEROUPPER
	RET

// FADE blends news into an average in memory, and leaves that in news.
#define FADE(average, kept, news, gained) \
	VMULPS  average, kept, Y2;  \
	VMULPS  gained, news, news; \
	VADDPS  Y2, news, news;     \
	VADDPS  Y5, news, news;     \
	VSUBPS  Y5, news, news;     \
	VMOVUPS news, average

// func descendAVX2(weights, slopes, means, squares []float32, s *stride)
TEXT ·descendAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         slopes_base+24(FP), SI
	MOVQ         means_base+48(FP), R8
	MOVQ         squares_base+72(FP), R9
	MOVQ         s+96(FP), DX
	VBROADCASTSS (DX), Y7    // meanKept
	VBROADCASTSS 4(DX), Y8   // meanGained
	VBROADCASTSS 8(DX), Y9   // squareKept
	VBROADCASTSS 12(DX), Y10 // squareGained
	VBROADCASTSS 16(DX), Y11 // floor
	VBROADCASTSS 20(DX), Y12 // rate
	VBROADCASTSS 24(DX), Y13 // weightKept
	SPREAD(TINY, X5, Y5)
	VXORPS       Y6, Y6, Y6
	XORL         BX, BX

lanes:
	VMOVUPS (SI)(BX*4), Y0
	VMOVUPS Y6, (SI)(BX*4)
	VMULPS  Y0, Y0, Y1
	FADE((R8)(BX*4), Y7, Y0, Y8)
	FADE((R9)(BX*4), Y9, Y1, Y10)
	VSQRTPS Y1, Y1
	VADDPS  Y11, Y1, Y1
	VMULPS  Y12, Y0, Y0
	VDIVPS  Y1, Y0, Y0
	VMULPS  (DI)(BX*4), Y13, Y2
	VSUBPS  Y0, Y2, Y2
	VMOVUPS Y2, (DI)(BX*4)
	ADDQ    $8, BX
	CMPQ    BX, CX
	JLT     lanes
	VZEROUPPER
	RET
