// The kernels, for either width of vector. The file that includes this one defines the registers V0 to V13,
// UNLESS_ONE, and EACH, which applies a step to each vector of a block of 32 numbers: to its offset, and a register from V0 on.

#define SPREAD(bits, V) MOVL $bits, AX; VMOVD AX, X14; VBROADCASTSS X14, V
#define ONE  0x3f800000
#define TINY 0x1c800000

// BLOCKS runs a body for each block of CX numbers, with BX as its offset.
#define BLOCKS(body) \
	XORL  BX, BX;  \
	SHLQ  $2, CX;  \
	JMP   more;    \
block:             \
	body;          \
	ADDQ  $128, BX; \
more:              \
	CMPQ  BX, CX;  \
	JLT   block

// ROWS runs a step on the block of each row of the table SI, at AX. R9 offsets are at R8.
#define ROWS(step) \
	LEAQ (SI)(BX*1), R10; \
	XORL DX, DX;          \
	JMP  test;            \
row:                      \
	MOVL (R8)(DX*4), AX;  \
	LEAQ (R10)(AX*4), AX; \
	EACH(step);           \
	INCQ DX;              \
test:                     \
	CMPQ DX, R9;          \
	JLT  row

#define LOAD(at, V)     VMOVUPS at(DI)(BX*1), V
#define STORE(at, V)    VMOVUPS V, at(DI)(BX*1)
#define ADD_FROM(at, V) VADDPS at(AX), V, V
#define ADD_TO(at, V)   VADDPS at(AX), V, V4; VMOVUPS V4, at(AX)

#define TABLE_ARGUMENTS \
	MOVQ table_base+24(FP), SI;   \
	MOVQ offsets_base+48(FP), R8; \
	MOVQ offsets_len+56(FP), R9

#define GATHER_BLOCK EACH(LOAD); ROWS(ADD_FROM); EACH(STORE)
#define GATHER \
	MOVQ sums_base+0(FP), DI; \
	MOVQ sums_len+8(FP), CX;  \
	TABLE_ARGUMENTS;          \
	BLOCKS(GATHER_BLOCK);     \
	VZEROUPPER

#define SCATTER_BLOCK EACH(LOAD); ROWS(ADD_TO)
#define SCATTER \
	MOVQ values_base+0(FP), DI; \
	MOVQ values_len+8(FP), CX;  \
	TABLE_ARGUMENTS;            \
	BLOCKS(SCATTER_BLOCK);      \
	VZEROUPPER

#define UNIT_ARGUMENTS \
	MOVQ sums_base+0(FP), DI;  \
	MOVQ sums_len+8(FP), CX;   \
	MOVQ head_base+24(FP), SI; \
	SPREAD(ONE, V9);           \
	ZERO(0, V8)

// CLIP leaves some units in V4.
#define CLIP(at) VMINPS at(DI)(BX*1), V9, V4; VMAXPS V8, V4, V4

#define WEIGH_STEP(at, V) \
	CLIP(at);                    \
	VMULPS V4, V4, V4;           \
	VMULPS at(SI)(BX*1), V4, V4; \
	VADDPS V4, V, V

// WEIGH leaves a total for each number of a block.
#define WEIGH UNIT_ARGUMENTS; EACH(ZERO); BLOCKS(EACH(WEIGH_STEP))

// TOTAL adds up Y0 by halves, into X0.
#define TOTAL \
	VEXTRACTF128 $1, Y0, X1;   \
	VADDPS       X1, X0, X0;   \
	VMOVHLPS     X0, X0, X1;   \
	VADDPS       X1, X0, X0;   \
	VHADDPS      X0, X0, X0;   \
	VZEROUPPER

#define BLAME_STEP(at, V) \
	CLIP(at);                     \
	VMULPS  V10, V4, V;           \
	VMULPS  V4, V, V5;            \
	VADDPS  at(DX)(BX*1), V5, V5; \
	VMOVUPS V5, at(DX)(BX*1);     \
	VMULPS  at(SI)(BX*1), V, V;   \
	VADDPS  V, V, V;              \
	UNLESS_ONE(V);                \
	STORE(at, V)

#define BLAME \
	UNIT_ARGUMENTS;                          \
	MOVQ         headSlopes_base+48(FP), DX; \
	VBROADCASTSS slope+72(FP), V10;          \
	BLOCKS(EACH(BLAME_STEP));                \
	VZEROUPPER

// FADE blends news into an average in memory, and leaves that in news.
#define FADE(average, kept, news, gained) \
	VMULPS  average, kept, V2;  \
	VMULPS  gained, news, news; \
	VADDPS  V2, news, news;     \
	VADDPS  V5, news, news;     \
	VSUBPS  V5, news, news;     \
	VMOVUPS news, average

#define DESCEND_STEP(at, unused) \
	VMOVUPS at(SI)(BX*1), V0;         \
	VMOVUPS V6, at(SI)(BX*1);         \
	VMULPS  V0, V0, V1;               \
	FADE(at(R8)(BX*1), V7, V0, V8);   \
	FADE(at(R9)(BX*1), V9, V1, V10);  \
	VSQRTPS V1, V1;                   \
	VADDPS  V11, V1, V1;              \
	VMULPS  V12, V0, V0;              \
	VDIVPS  V1, V0, V0;               \
	VMULPS  at(DI)(BX*1), V13, V2;    \
	VSUBPS  V0, V2, V2;               \
	STORE(at, V2)

// The stride's fields go to V7 and on, in their order.
#define DESCEND \
	MOVQ         weights_base+0(FP), DI;  \
	MOVQ         weights_len+8(FP), CX;   \
	MOVQ         slopes_base+24(FP), SI;  \
	MOVQ         means_base+48(FP), R8;   \
	MOVQ         squares_base+72(FP), R9; \
	MOVQ         s+96(FP), DX;            \
	VBROADCASTSS (DX), V7;                \
	VBROADCASTSS 4(DX), V8;               \
	VBROADCASTSS 8(DX), V9;               \
	VBROADCASTSS 12(DX), V10;             \
	VBROADCASTSS 16(DX), V11;             \
	VBROADCASTSS 20(DX), V12;             \
	VBROADCASTSS 24(DX), V13;             \
	SPREAD(TINY, V5);                     \
	ZERO(0, V6);                          \
	BLOCKS(EACH(DESCEND_STEP));           \
	VZEROUPPER

#define ZERO(at, V) VXORPS V, V, V
