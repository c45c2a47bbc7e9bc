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

block: // 64 lanes stay in registers through all the swaps
	VMOVDQU (SI)(BX*1), Y0
	VMOVDQU 32(SI)(BX*1), Y1
	VMOVDQU 64(SI)(BX*1), Y2
	VMOVDQU 96(SI)(BX*1), Y3
	MOVQ    R10, R12
	CMPQ    R12, R11
	JEQ     weigh

swap:
	MOVWLZX (R12), AX
	MOVWLZX 2(R12), CX
	IMULQ   R9, AX
	IMULQ   R9, CX
	VPSUBW  (R8)(AX*1), Y0, Y0
	VPSUBW  32(R8)(AX*1), Y1, Y1
	VPSUBW  64(R13)(AX*1), Y2, Y2
	VPSUBW  96(R13)(AX*1), Y3, Y3
	VPADDW  (R8)(CX*1), Y0, Y0
	VPADDW  32(R8)(CX*1), Y1, Y1
	VPADDW  64(R13)(CX*1), Y2, Y2
	VPADDW  96(R13)(CX*1), Y3, Y3
	ADDQ    $4, R12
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

	// The search waits for this sum, and up to 256 lanes it fits 32 bits, which is quicker.
	VEXTRACTI128 $1, Y10, X1
	CMPQ         R9, $512
	JGT          wide
	VPADDD       X1, X10, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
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
