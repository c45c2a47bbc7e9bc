#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. The operands are register numbers, destination last.
#define SMAX(m, n, d)   WORD $(0x4e606400 | m<<16 | n<<5 | d) // smax vd.8h, vn.8h, vm.8h
#define SMIN(m, n, d)   WORD $(0x4e606c00 | m<<16 | n<<5 | d) // smin vd.8h, vn.8h, vm.8h
#define MUL16(m, n, d)  WORD $(0x4e609c00 | m<<16 | n<<5 | d) // mul vd.8h, vn.8h, vm.8h
#define SMLAL(m, n, d)  WORD $(0x0e608000 | m<<16 | n<<5 | d) // smlal vd.4s, vn.4h, vm.4h
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d) // smlal2 vd.4s, vn.8h, vm.8h
#define SADDLV(n, d)    WORD $(0x4eb03800 | n<<5 | d)         // saddlv dd, vn.4s

// WEIGH adds the clipped squares of 8 sums, times their weights, to the totals in V18 and V19.
#define WEIGH(sums, weights) \
	SMAX(16, sums, sums);          \
	SMIN(17, sums, sums);          \
	MUL16(sums, weights, weights); \
	SMLAL(sums, weights, 18);      \
	SMLAL2(sums, weights, 19)

// func advanceVector(to, from, even, odd, head *int16, lanes int, swaps []Swap) int64
TEXT ·advanceVector(SB), NOSPLIT, $0-80
	MOVD  to+0(FP), R0
	MOVD  from+8(FP), R1
	MOVD  even+16(FP), R2
	MOVD  odd+24(FP), R12
	MOVD  head+32(FP), R3
	MOVD  lanes+40(FP), R4
	MOVD  swaps_base+48(FP), R5
	MOVD  swaps_len+56(FP), R6
	LSL   $1, R4, R7 // bytes in a row
	MOVD  $255, R8   // HiddenOne
	VDUP  R8, V17.H8
	VMOVI $0, V16.B16
	VMOVI $0, V18.B16
	VMOVI $0, V19.B16

block: // 32 lanes stay in registers through all the swaps
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	MOVD   R5, R8
	MOVD   R6, R9
	CBZ    R9, weigh

swap:
	MOVHU.P 2(R8), R10
	MOVHU.P 2(R8), R11
	MADD    R7, R2, R10, R10
	MADD    R7, R2, R11, R11
	VLD1    (R10), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1    (R11), [V20.H8, V21.H8, V22.H8, V23.H8]
	VSUB    V4.H8, V0.H8, V0.H8
	VSUB    V5.H8, V1.H8, V1.H8
	VSUB    V6.H8, V2.H8, V2.H8
	VSUB    V7.H8, V3.H8, V3.H8
	VADD    V20.H8, V0.H8, V0.H8
	VADD    V21.H8, V1.H8, V1.H8
	VADD    V22.H8, V2.H8, V2.H8
	VADD    V23.H8, V3.H8, V3.H8
	SUB     $1, R9
	CBNZ    R9, swap

weigh:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VLD1.P 64(R3), [V4.H8, V5.H8, V6.H8, V7.H8]
	WEIGH(0, 4)
	WEIGH(1, 5)
	WEIGH(2, 6)
	WEIGH(3, 7)
	ADD    $64, R12, R8 // the tables change places
	ADD    $64, R2, R12
	MOVD   R8, R2
	SUB    $32, R4
	CBNZ   R4, block

	// The eight 32-bit totals are added in 64 bits.
	SADDLV(18, 0)
	SADDLV(19, 1)
	VMOV V0.D[0], R0
	VMOV V1.D[0], R1
	ADD  R1, R0
	MOVD R0, ret+72(FP)
	RET

// ROW finds that of the next trait.
#define ROW(row) \
	MOVHU.P 2(R3), row; \
	MADD    R1, R2, row, row

// ADD_ROW adds its next 16 weights to V0 and V1.
#define ADD_ROW(row) \
	VLD1.P 32(row), [V2.H8, V3.H8]; \
	VADD   V2.H8, V0.H8, V0.H8;     \
	VADD   V3.H8, V1.H8, V1.H8

// func rateVector(sums []int16, rows *int16, traits []Traits, outputs []int32)
TEXT ·rateVector(SB), NOSPLIT, $0-80
	MOVD  sums_base+0(FP), R0
	MOVD  sums_len+8(FP), R1
	MOVD  rows+24(FP), R2
	MOVD  traits_base+32(FP), R3
	MOVD  traits_len+40(FP), R4
	MOVD  outputs_base+56(FP), R5
	LSL   $1, R1   // bytes in a row
	ADD   R0, R1, R7 // the end of the sums
	MOVD  $255, R8
	VDUP  R8, V17.H8
	VMOVI $0, V16.B16
	MOVD  R0, R6

square:
	VLD1   (R6), [V0.H8]
	SMAX(16, 0, 0)
	SMIN(17, 0, 0)
	MUL16(0, 0, 0)
	VUSHR  $const_squareShift, V0.H8, V0.H8
	VST1.P [V0.H8], 16(R6)
	CMP    R6, R7
	BNE    square
	CBZ    R4, done

move:
	ROW(R8)
	ROW(R9)
	ROW(R10)
	ROW(R11)
	VMOVI $0, V18.B16
	VMOVI $0, V19.B16
	MOVD  R0, R6

units:
	VLD1.P 32(R8), [V0.H8, V1.H8]
	ADD_ROW(R9)
	ADD_ROW(R10)
	ADD_ROW(R11)
	VLD1.P 32(R6), [V2.H8, V3.H8]
	SMLAL(0, 2, 18)
	SMLAL2(0, 2, 19)
	SMLAL(1, 3, 18)
	SMLAL2(1, 3, 19)
	CMP    R6, R7
	BNE    units

	VADD   V18.S4, V19.S4, V0.S4
	VADDV  V0.S4, V0
	VMOV   V0.S[0], R8
	MOVW.P R8, 4(R5)
	SUB    $1, R4
	CBNZ   R4, move

done:
	RET
