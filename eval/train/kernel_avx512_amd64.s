#include "textflag.h"
#include "kernel_amd64.h"

#define V0  Z0
#define V1  Z1
#define V2  Z2
#define V3  Z3
#define V4  Z4
#define V5  Z5
#define V6  Z6
#define V7  Z7
#define V8  Z8
#define V9  Z9
#define V10 Z10
#define V11 Z11
#define V12 Z12
#define V13 Z13

#define EACH(step) step(0, Z0); step(64, Z1)

// UNLESS_ONE clears the numbers whose unit, in V4, is 1.
#define UNLESS_ONE(V) VCMPPS $1, Z9, Z4, K1; VMOVAPS.Z V, K1, V

TEXT ·gatherAVX512(SB), NOSPLIT, $0-72
	GATHER
	RET

TEXT ·scatterAVX512(SB), NOSPLIT, $0-72
	SCATTER
	RET

TEXT ·weighAVX512(SB), NOSPLIT, $0-52
	WEIGH
	VADDPS        Z1, Z0, Z0
	VEXTRACTF32X8 $1, Z0, Y1
	VADDPS        Y1, Y0, Y0
	TOTAL
	MOVSS X0, ret+48(FP)
	RET

TEXT ·blameAVX512(SB), NOSPLIT, $0-76
	BLAME
	RET

TEXT ·descendAVX512(SB), NOSPLIT, $0-104
	DESCEND
	RET
