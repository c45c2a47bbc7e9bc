#include "textflag.h"

// BELOW loads four ranks, with zero in place of those that are not below the limit in Y0.
#define BELOW(address, ranks) \
	VCMPPD $0x1e, address, Y0, ranks; \
	VANDPD address, ranks, ranks

// AVX2 has no maximum of 64-bit integers, so the ranks are compared as floats.
// func bestBelowVector(list []ranked, limit ranked) ranked
TEXT ·bestBelowVector(SB), NOSPLIT, $0-40
	MOVQ         list_base+0(FP), SI
	MOVQ         list_len+8(FP), CX
	VBROADCASTSD limit+24(FP), Y0
	LEAQ         -32(SI)(CX*8), DI // the last four, which may overlap those before
	BELOW((DI), Y1)

four:
	BELOW((SI), Y2)
	VMAXPD Y2, Y1, Y1
	ADDQ   $32, SI
	CMPQ   SI, DI
	JCS    four

	VEXTRACTF128 $1, Y1, X2
	VMAXPD       X2, X1, X1
	VUNPCKHPD    X1, X1, X2
	VMAXSD       X2, X1, X1
	VMOVQ        X1, ret+32(FP)
	VZEROUPPER
	RET
