#include "textflag.h"
#include "kernel_amd64.h"

#define V0  Y0
#define V1  Y1
#define V2  Y2
#define V3  Y3
#define V4  Y4
#define V5  Y5
#define V6  Y6
#define V7  Y7
#define V8  Y8
#define V9  Y9
#define V10 Y10
#define V11 Y11
#define V12 Y12
#define V13 Y13

#define EACH(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)

// UNLESS_ONE clears the numbers whose unit, in V4, is 1.
#define UNLESS_ONE(V) VCMPPS $1, Y9, Y4, Y4; VANDPS Y4, V, V

TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	GATHER
	RET

TEXT ·scatterAVX2(SB), NOSPLIT, $0-72
	SCATTER
	RET

TEXT ·weighAVX2(SB), NOSPLIT, $0-52
	WEIGH
	VADDPS Y2, Y0, Y0
	VADDPS Y3, Y1, Y1
	VADDPS Y1, Y0, Y0
	TOTAL
	MOVSS X0, ret+48(FP)
	RET

TEXT ·blameAVX2(SB), NOSPLIT, $0-76
	BLAME
	RET

TEXT ·descendAVX2(SB), NOSPLIT, $0-104
	DESCEND
	RET
