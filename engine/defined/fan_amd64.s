#include "go_asm.h"
#include "textflag.h"

// Both kernels keep the board in SI and its classes in Z0 and Z1, the fans in R10, and their count of results in DI.
// They go through the pieces of a word in R12, whose first cell is R13.

#define SET_UP \
	MOVQ         t+0(FP), R8;              \
	MOVQ         board+8(FP), SI;          \
	MOVQ         fanTables_fanOf(R8), R9;  \
	MOVQ         fanTables_fans(R8), R10;  \
	MOVQ         fanTables_origins(R8), R8; \
	VMOVDQU8     (SI), Z0;                 \
	VMOVDQU8     64(SI), Z1;               \
	VPERMB       ·classes(SB), Z0, Z0;     \
	VPERMB       ·classes(SB), Z1, Z1;     \
	MOVL         $const_isOccupied, AX;    \
	VPBROADCASTW AX, Z2;                   \
	XORL         R13, R13;                 \
	XORL         DI, DI

// PIECE leaves the cell of the next in AX, the piece in BX, and its entry of fanOf in CX.
#define PIECE \
	TZCNTQ  R12, AX;        \
	ADDL    R13, AX;        \
	MOVBLZX (SI)(AX*1), BX; \
	MOVL    BX, CX;         \
	IMULL   R8, CX;         \
	ADDL    AX, CX;         \
	MOVL    (R9)(CX*4), CX

// NEAR turns the index of a fan in CX into its address. It leaves the fan's cells in Z5 and their classes in Z6, the
// occupied lanes in DX, and the lanes that are reached without a hop in AX.
#define NEAR \
	SHLQ      $8, CX;             \
	ADDQ      R10, CX;            \
	VMOVDQU16 fan_cells(CX), Z5;  \
	VMOVDQA64 Z5, Z6;             \
	VPERMI2B  Z1, Z0, Z6;         \
	VPTESTMW  Z2, Z6, K1;         \
	KMOVD     K1, DX;             \
	MOVL      fan_ends(CX), AX;   \
	ORL       DX, AX;             \
	MOVL      AX, BX;             \
	SUBL      fan_starts(CX), BX; \
	XORL      BX, AX

// FAR follows NEAR. It leaves the lanes that are reached after a hop in BX.
#define FAR \
	ANDNL DX, AX, BX;          \
	ORL   fan_ends(CX), BX;    \
	MOVL  BX, R11;             \
	SUBL  fan_starts(CX), R11; \
	XORL  R11, BX;             \
	ANDNL BX, AX, BX

// STOPS keeps those of some lanes where the piece may stop: the empty ones of the first of a pair of masks, and the occupied ones of the second.
#define STOPS(masks, lanes) \
	ANDNL masks(CX), DX, R11;  \
	MOVL  (masks+4)(CX), R14;  \
	ANDL  DX, R14;             \
	ORL   R14, R11;            \
	ANDL  R11, lanes

// WRITE makes moves of sixteen cells, whose sign stands for a capture.
#define WRITE(cells, at) \
	VPMOVSXWD  cells, Z8;         \
	VPTERNLOGD $0xea, Z7, Z4, Z8; \
	VMOVDQU32  Z8, at(R15)(DI*4)

TEXT ·listVector(SB), NOSPLIT, $0-48
	SET_UP
	MOVQ         list+32(FP), R15
	MOVBLZX      wanted+24(FP), AX
	VPBROADCASTW AX, Z3
	MOVL         $0x010001ff, AX   // rules.Noisy, and a cell
	VPBROADCASTD AX, Z4

word:
	MOVQ pieces+16(FP), AX
	MOVL R13, BX
	SHRL $3, BX
	MOVQ (AX)(BX*1), R12
	MOVQ $0, (AX)(BX*1)
	JMP  test

skip:
	MOVQ  pieces+16(FP), BX
	SHRL  $6, AX
	BLSIQ R12, CX
	ORQ   CX, (BX)(AX*8)
	JMP   done

hop:
	FAR
	STOPS(fan_lands, AX)
	STOPS(fan_hops, BX)
	ORL BX, AX
	JMP reached

piece:
	PIECE
	TESTL        CX, skip+28(FP)
	JNE          skip
	SHLL         $9, BX
	ORL          AX, BX
	SHLL         $9, BX
	VPBROADCASTD BX, Z7
	SHRL         $1, CX

fan:
	NEAR
	CMPQ fan_hops(CX), $0
	JNE  hop
	STOPS(fan_lands, AX)

reached:
	KMOVD         AX, K2
	VPTESTMW      Z3, Z6, K2, K2
	VPSLLW        $14, Z6, Z6
	VPORQ         Z5, Z6, Z6
	VPCOMPRESSW.Z Z6, K2, Z6
	WRITE(Y6, 0)
	KMOVD         K2, AX
	POPCNTL       AX, AX
	CMPL          AX, $16
	JLE           written
	VEXTRACTI64X4 $1, Z6, Y6
	WRITE(Y6, 64)

written:
	ADDQ  AX, DI
	MOVL  fan_next(CX), CX
	TESTL CX, CX
	JNE   fan

done:
	BLSRQ R12, R12

test:
	TESTQ R12, R12
	JNE   piece
	ADDL  $64, R13
	CMPL  R13, R8
	JLT   word
	MOVQ  DI, ret+40(FP)
	VZEROUPPER
	RET

TEXT ·seeVector(SB), NOSPLIT, $0-40
	SET_UP
	MOVQ sights+24(FP), R15

word:
	MOVQ pieces+16(FP), AX
	MOVL R13, BX
	SHRL $3, BX
	MOVQ (AX)(BX*1), R12
	JMP  test

piece:
	PIECE
	MOVW  AX, Sight_Cell(R15)
	MOVB  BX, Sight_Piece(R15)
	SHRL  $1, CX
	KXORQ K3, K3, K3
	KXORQ K4, K4, K4

fan:
	NEAR
	MOVL  (fan_hops+4)(CX), R14
	TESTL R14, R14
	JEQ   near
	FAR
	ANDL  BX, R14

near:
	ANDL         (fan_lands+4)(CX), AX
	ORL          R14, AX
	VPBROADCASTQ AX, Z7
	VPSHUFBITQMB fan_lanes(CX), Z7, K2
	KORQ         K2, K3, K3
	CMPL         R8, $64
	JLE          seen
	VPSHUFBITQMB (fan_lanes+64)(CX), Z7, K2
	KORQ         K2, K4, K4

seen:
	MOVL  fan_next(CX), CX
	TESTL CX, CX
	JNE   fan
	KMOVQ K3, Sight_Attacks(R15)
	KMOVQ K4, (Sight_Attacks+8)(R15)
	ADDQ  $Sight__size, R15
	INCQ  DI
	BLSRQ R12, R12

test:
	TESTQ R12, R12
	JNE   piece
	ADDL  $64, R13
	CMPL  R13, R8
	JLT   word
	MOVQ  DI, ret+32(FP)
	VZEROUPPER
	RET
