#include "go_asm.h"
#include "textflag.h"

// WEIGH stores 16 sums, and adds their clipped squares times the head's weights to total.
// A unit times a weight fits 16 bits, so one multiply-add does the rest.
#define WEIGH(offset, sums, total) \
	VMOVDQU  sums, offset(DI)(BX*1);   \
	VPMAXSW  Y8, sums, sums;           \
	VPMINSW  Y9, sums, sums;           \
	VPMULLW  offset(DX)(BX*1), sums, Y4; \
	VPMADDWD Y4, sums, sums;           \
	VPADDD   sums, total, total

// SWAP changes 64 sums in two of AVX-512's registers, by the rows at AX and CX.
#define SWAP(offset, first, second) \
	VPSUBW offset(R8)(AX*1), first, first;         \
	VPSUBW (offset+64)(R13)(AX*1), second, second; \
	VPADDW offset(R8)(CX*1), first, first;         \
	VPADDW (offset+64)(R13)(CX*1), second, second

// NEXT_SWAP finds those rows.
#define NEXT_SWAP \
	MOVWLZX (R12), AX;  \
	MOVWLZX 2(R12), CX; \
	IMULQ   R9, AX;     \
	IMULQ   R9, CX;     \
	ADDQ    $4, R12

#define WEIGH512(offset, sums) \
	VMOVDQU16 sums, offset(DI)(BX*1);     \
	VPMAXSW   Z8, sums, sums;             \
	VPMINSW   Z9, sums, sums;             \
	VPMULLW   offset(DX)(BX*1), sums, Z11; \
	VPMADDWD  Z11, sums, sums;            \
	VPADDD    sums, Z10, Z10

// SUM adds up eight 32-bit totals, four in each half.
#define SUM(high, low, sum) \
	VPADDD  high, low, X0; \
	VPSHUFD $0x4e, X0, X1; \
	VPADDD  X1, X0, X0;    \
	VPSHUFD $0xb1, X0, X1; \
	VPADDD  X1, X0, X0;    \
	VMOVD   X0, sum

// func advanceVector(to, from, even, odd, head *int16, lanes int, swaps []Swap) int64
TEXT ·advanceVector(SB), NOSPLIT, $0-80
	MOVQ     to+0(FP), DI
	MOVQ     from+8(FP), SI
	MOVQ     even+16(FP), R8
	MOVQ     odd+24(FP), R13
	MOVQ     head+32(FP), DX
	MOVQ     lanes+40(FP), R9
	MOVQ     swaps_base+48(FP), R10
	MOVQ     swaps_len+56(FP), R11
	ADDQ     R9, R9              // bytes in a row
	LEAQ     (R10)(R11*4), R11   // the end of the swaps
	XORL     BX, BX              // bytes done
	VPXOR    Y8, Y8, Y8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $8, Y9, Y9          // HiddenOne
	VPXOR    Y10, Y10, Y10
	CMPB     ·avx512(SB), $0
	JEQ      block
	VPBROADCASTW X9, Z9
	TESTQ    $511, R9
	JNE      narrow

broad: // 256 lanes stay in registers through all the swaps
	VMOVDQU16 (SI)(BX*1), Z0
	VMOVDQU16 64(SI)(BX*1), Z1
	VMOVDQU16 128(SI)(BX*1), Z2
	VMOVDQU16 192(SI)(BX*1), Z3
	VMOVDQU16 256(SI)(BX*1), Z4
	VMOVDQU16 320(SI)(BX*1), Z5
	VMOVDQU16 384(SI)(BX*1), Z6
	VMOVDQU16 448(SI)(BX*1), Z7
	MOVQ      R10, R12
	CMPQ      R12, R11
	JEQ       weighBroad

swapBroad:
	NEXT_SWAP
	SWAP(0, Z0, Z1)
	SWAP(128, Z2, Z3)
	SWAP(256, Z4, Z5)
	SWAP(384, Z6, Z7)
	CMPQ R12, R11
	JNE  swapBroad

weighBroad:
	WEIGH512(0, Z0)
	WEIGH512(64, Z1)
	WEIGH512(128, Z2)
	WEIGH512(192, Z3)
	WEIGH512(256, Z4)
	WEIGH512(320, Z5)
	WEIGH512(384, Z6)
	WEIGH512(448, Z7)
	ADDQ $512, R8
	ADDQ $512, R13
	ADDQ $512, BX
	CMPQ BX, R9
	JNE  broad
	JMP  fold

narrow: // 64 lanes, where 256 do not divide a row
	VMOVDQU16 (SI)(BX*1), Z0
	VMOVDQU16 64(SI)(BX*1), Z1
	MOVQ      R10, R12
	CMPQ      R12, R11
	JEQ       weighNarrow

swapNarrow:
	NEXT_SWAP
	SWAP(0, Z0, Z1)
	CMPQ R12, R11
	JNE  swapNarrow

weighNarrow:
	WEIGH512(0, Z0)
	WEIGH512(64, Z1)
	ADDQ $128, R8
	ADDQ $128, R13
	ADDQ $128, BX
	CMPQ BX, R9
	JNE  narrow

fold:
	VEXTRACTI64X4 $1, Z10, Y1
	VPADDD        Y1, Y10, Y10
	JMP           total

block: // with AVX2, 64 lanes
	VMOVDQU (SI)(BX*1), Y0
	VMOVDQU 32(SI)(BX*1), Y1
	VMOVDQU 64(SI)(BX*1), Y2
	VMOVDQU 96(SI)(BX*1), Y3
	MOVQ    R10, R12
	CMPQ    R12, R11
	JEQ     weigh

swap:
	NEXT_SWAP
	VPSUBW  (R8)(AX*1), Y0, Y0
	VPSUBW  32(R8)(AX*1), Y1, Y1
	VPSUBW  64(R13)(AX*1), Y2, Y2
	VPSUBW  96(R13)(AX*1), Y3, Y3
	VPADDW  (R8)(CX*1), Y0, Y0
	VPADDW  32(R8)(CX*1), Y1, Y1
	VPADDW  64(R13)(CX*1), Y2, Y2
	VPADDW  96(R13)(CX*1), Y3, Y3
	CMPQ    R12, R11
	JNE     swap

weigh:
	WEIGH(0, Y0, Y10)
	WEIGH(32, Y1, Y10)
	WEIGH(64, Y2, Y10)
	WEIGH(96, Y3, Y10)
	ADDQ $128, R8
	ADDQ $128, R13
	ADDQ $128, BX
	CMPQ BX, R9
	JNE  block

total: // the search waits for this sum, and up to 256 lanes it fits 32 bits, which is quicker
	VEXTRACTI128 $1, Y10, X1
	CMPQ         R9, $512
	JGT          wide
	SUM(X1, X10, AX)
	MOVLQSX      AX, AX
	MOVQ         AX, ret+72(FP)
	VZEROUPPER
	RET

wide:
	VPMOVSXDQ    X10, Y0
	VPMOVSXDQ    X1, Y1
	VPADDQ       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, ret+72(FP)
	VZEROUPPER
	RET

// func rateVector(sums []int16, rows *int16, traits []Traits, outputs []int32)
TEXT ·rateVector(SB), NOSPLIT, $0-80
	MOVQ     sums_base+0(FP), SI
	MOVQ     sums_len+8(FP), R9
	MOVQ     rows+24(FP), R8
	MOVQ     traits_base+32(FP), R10
	MOVQ     traits_len+40(FP), R11
	MOVQ     outputs_base+56(FP), DI
	ADDQ     R9, R9 // bytes in a row
	VPXOR    Y8, Y8, Y8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $8, Y9, Y9
	XORL     BX, BX

square:
	VPMAXSW (SI)(BX*1), Y8, Y0
	VPMINSW Y9, Y0, Y0
	VPMULLW Y0, Y0, Y0
	VPSRLW  $const_squareShift, Y0, Y0
	VMOVDQU Y0, (SI)(BX*1)
	ADDQ    $32, BX
	CMPQ    BX, R9
	JNE     square
	JMP     next

#define ROW(offset, row) \
	MOVWLZX offset(R10), row; \
	IMULQ   R9, row;          \
	ADDQ    R8, row

move:
	ROW(0, AX)
	ROW(2, CX)
	ROW(4, DX)
	ROW(6, R12)
	VPXOR Y10, Y10, Y10
	XORL  BX, BX

units:
	VMOVDQU  (AX)(BX*1), Y0
	VMOVDQU  32(AX)(BX*1), Y1
	VPADDW   (CX)(BX*1), Y0, Y0
	VPADDW   32(CX)(BX*1), Y1, Y1
	VPADDW   (DX)(BX*1), Y0, Y0
	VPADDW   32(DX)(BX*1), Y1, Y1
	VPADDW   (R12)(BX*1), Y0, Y0
	VPADDW   32(R12)(BX*1), Y1, Y1
	VPMADDWD (SI)(BX*1), Y0, Y0
	VPMADDWD 32(SI)(BX*1), Y1, Y1
	VPADDD   Y0, Y1, Y1
	VPADDD   Y1, Y10, Y10
	ADDQ     $64, BX
	CMPQ     BX, R9
	JNE      units

	VEXTRACTI128 $1, Y10, X1
	SUM(X1, X10, (DI))
	ADDQ         $8, R10
	ADDQ         $4, DI

next:
	DECQ R11
	JGE  move
	VZEROUPPER
	RET
