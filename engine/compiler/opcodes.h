// The instruction set. An instruction is 16-bit units: its opcode, then its operands, with the destination first.
//
//   r  a register, as its offset in bytes (1 unit)     n  a small number (1 unit)     i  a 32-bit number (2 units)
//   j  a jump   k  a constant   c  a PropertyCache: each as its distance in bytes from the instruction (2 units)
//
// The last column is the instruction's work: about its time in nanoseconds, leaving out what it allocates or calls.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// clang-format off
#define LOOPSCOPE_ARITHMETIC(X, Name, work) X(Name, "rrr", work) X(Name##Constant, "rrk", work)
#define LOOPSCOPE_BRANCH(X, Name) \
  X(JumpIf##Name, "rrj", 1) X(JumpIf##Name##Constant, "rkj", 1) \
  X(JumpUnless##Name, "rrj", 1) X(JumpUnless##Name##Constant, "rkj", 1)

#define LOOPSCOPE_OPCODES(X) \
  /* Variables */ \
  X(Move, "rr", 1) \
  X(LoadConstant, "rk", 1) \
  X(LoadNewTarget, "r", 1) \
  X(CoerceThis, "r", 1) \
  X(CheckInitialized, "r", 1) \
  X(NewBox, "rr", 2) \
  X(CloneBox, "r", 2) \
  X(GetBox, "rr", 1) \
  X(SetBox, "rr", 1) \
  X(GetCapture, "rn", 1) \
  X(SetCapture, "nr", 1) \
  X(BindThis, "rr", 1)                /* this's box or register, value */ \
  X(LoadCaptureBox, "rn", 1) \
  X(GetGlobal, "rc", 2) \
  X(GetGlobalOrUndefined, "rc", 5) \
  X(SetGlobal, "rc", 2) \
  X(DeleteGlobal, "rk", 20) \
  X(DeclareGlobal, "rkn", 20)         /* value or box, name, GlobalDeclaration */ \
  /* Operators, in the order of ast::BinaryOperator */ \
  LOOPSCOPE_ARITHMETIC(X, Add, 1) \
  LOOPSCOPE_ARITHMETIC(X, Subtract, 1) \
  LOOPSCOPE_ARITHMETIC(X, Multiply, 1) \
  LOOPSCOPE_ARITHMETIC(X, Divide, 2) \
  LOOPSCOPE_ARITHMETIC(X, Remainder, 3) \
  LOOPSCOPE_ARITHMETIC(X, Power, 15) \
  LOOPSCOPE_ARITHMETIC(X, BitAnd, 1) \
  LOOPSCOPE_ARITHMETIC(X, BitOr, 1) \
  LOOPSCOPE_ARITHMETIC(X, BitXor, 1) \
  LOOPSCOPE_ARITHMETIC(X, ShiftLeft, 1) \
  LOOPSCOPE_ARITHMETIC(X, ShiftRight, 1) \
  LOOPSCOPE_ARITHMETIC(X, ShiftRightUnsigned, 1) \
  X(Compare, "rrrn", 3)               /* the rest of ast::BinaryOperator, up to `instanceof` */ \
  X(Increment, "rr", 1) \
  X(Decrement, "rr", 1) \
  X(Negate, "rr", 1) \
  X(BitNot, "rr", 1) \
  X(Not, "rr", 1) \
  X(Typeof, "rr", 2) \
  X(ToNumber, "rr", 1) \
  X(ToNumeric, "rr", 1) \
  X(ToString, "rr", 5) \
  X(ToPropertyKey, "rr", 2) \
  X(Concatenate, "rrn", 10)           /* result, first string, count */ \
  /* Control */ \
  X(Jump, "j", 1) \
  X(JumpIfTruthy, "rj", 1) \
  X(JumpUnlessTruthy, "rj", 1) \
  X(JumpIfNullish, "rj", 1) \
  X(JumpUnlessNullish, "rj", 1) \
  LOOPSCOPE_BRANCH(X, StrictEqual) \
  LOOPSCOPE_BRANCH(X, Less) \
  LOOPSCOPE_BRANCH(X, LessEqual) \
  LOOPSCOPE_BRANCH(X, Greater) \
  LOOPSCOPE_BRANCH(X, GreaterEqual) \
  X(Loop, "jni", 1)                   /* back edge, the work of a turn, turns so far */ \
  X(LoopIfLess, "jnirr", 1) \
  X(LoopIfLessConstant, "jnirk", 1) \
  X(LoopIfLessEqual, "jnirr", 1) \
  X(LoopIfLessEqualConstant, "jnirk", 1) \
  X(Throw, "r", 50) \
  X(Rethrow, "r", 20) \
  X(ThrowError, "nk", 1)              /* ErrorType, message */ \
  X(Refuse, "k", 1) \
  X(RefuseIfEval, "r", 1) \
  /* Properties */ \
  X(GetField, "rrc", 2) \
  X(GetMethod, "rrc", 2)              /* also puts the object after the result, as `this` */ \
  X(GetLength, "rrc", 1) \
  X(SetField, "rrc", 2) \
  X(DefineField, "rrc", 2) \
  X(GetElement, "rrr", 2) \
  X(SetElement, "rrr", 2) \
  X(DefineProperty, "rrrn", 20)       /* object, key, value, Definition */ \
  X(DeleteProperty, "rrr", 30) \
  X(GetPrivate, "rrrc", 2) \
  X(SetPrivate, "rrrc", 2) \
  X(HasPrivate, "rrr", 5) \
  X(NewPrivateName, "rk", 5) \
  X(LoadSuperBase, "rr", 2)           /* result, function */ \
  X(GetSuper, "rr", 10)               /* result, [base, this, key] */ \
  X(SetSuper, "rr", 20)               /* [base, this, key], value */ \
  /* Literals */ \
  X(NewObject, "rrk", 4)              /* result, first value, shape */ \
  X(NewArray, "rrn", 4) \
  X(AppendElement, "rr", 2) \
  X(AppendSpread, "rrn", 10)          /* array, iterable, whether it is for a call */ \
  X(CopyProperties, "rrrn", 10)       /* target, source, first excluded key, count */ \
  X(SetPrototype, "rr", 30) \
  X(NewRegExp, "rk", 20)              /* [pattern, flags, compiled] */ \
  X(NewClosure, "rk", 4) \
  X(SetFunctionName, "rrn", 30)       /* function, key, Definition */ \
  X(SetHomeObject, "rr", 1) \
  X(SetUpClass, "rrr", 150)           /* prototype, constructor, heritage or empty */ \
  X(SetInitializer, "rr", 1) \
  X(LoadInitializer, "rr", 1) \
  X(LoadSuperConstructor, "rr", 1) \
  /* Calls. The window is [callee, this or new.target, arguments…] */ \
  X(Call, "rrn", 8) \
  X(CallWithoutThis, "rrn", 8) \
  X(CallWithArray, "rr", 15) \
  X(Construct, "rrn", 15) \
  X(ConstructWithArray, "rr", 20) \
  X(Return, "r", 2) \
  X(CheckDerivedResult, "r", 1) \
  X(CollectArguments, "rn", 15)       /* [arguments object, rest array], which of the two as bits */ \
  X(MapArgument, "rrn", 5) \
  X(ImportMeta, "rk", 2) \
  X(ImportCall, "rrr", 100) \
  /* Iteration. An iterator is two registers: see IteratorRecord */ \
  X(GetIterator, "rr", 10) \
  X(GetAsyncIterator, "rr", 30) \
  X(GetRealIterator, "rr", 30)        /* an object even for a plain array */ \
  X(IteratorNext, "rrj", 3)           /* skips the IteratorValue after it if it needs no call */ \
  X(IteratorValue, "rj", 1) \
  X(DestructureNext, "rr", 3) \
  X(DestructureRest, "rr", 10) \
  X(IteratorClose, "r", 2) \
  X(IteratorAbort, "rr", 20)          /* iterator, the exception to throw again */ \
  X(RequireObject, "r", 1) \
  X(RequireDestructurable, "r", 1) \
  X(ForInBegin, "rr", 20)             /* [object, keys, index] */ \
  X(ForInNext, "rrj", 8) \
  /* Coroutines. Those that suspend take the coroutine, a value and the count of live registers */ \
  X(BeginAsync, "r", 10) \
  X(BeginGenerator, "rn", 20) \
  X(Await, "rrn", 10) \
  X(Yield, "rrn", 10) \
  X(YieldResult, "rrn", 10)           /* passes on an inner iterator's result as it is */ \
  X(AsyncYield, "rrn", 20) \
  X(Resume, "rrj", 2)                 /* value, coroutine, where a `return` goes */ \
  X(ResumeWithMode, "rrr", 2) \
  X(Finish, "rrn", 10)                /* coroutine, value, whether it was thrown; then returns */ \
  /* Only in a traced run. The number indexes the positions */ \
  X(TraceStatement, "i", 0) \
  X(TraceCall, "i", 0) \
  X(TraceReturn, "ir", 0) \
  X(TraceDeadZone, "r", 0)            /* empties a variable that no code reads too early */ \
  X(TraceName, "r", 0)                /* a promise is named after the variable that it goes in */
// clang-format on

namespace loopscope {

enum class Op : uint8_t {
#define LOOPSCOPE_ROW(name, operands, work) name,
  LOOPSCOPE_OPCODES(LOOPSCOPE_ROW)
#undef LOOPSCOPE_ROW
};

struct OpInfo {
  const char* operands;
  uint8_t work;
};

inline constexpr std::array kOpInfo{
#define LOOPSCOPE_ROW(name, operands, work) OpInfo{operands, work},
    LOOPSCOPE_OPCODES(LOOPSCOPE_ROW)
#undef LOOPSCOPE_ROW
};

constexpr const OpInfo& info_of(Op op) { return kOpInfo[static_cast<size_t>(op)]; }
constexpr uint32_t width_of(char operand) { return operand == 'r' || operand == 'n' ? 1 : 2; }

// In units. With an operand's index, where that operand starts.
constexpr uint32_t length_of(Op op, size_t operand_count = SIZE_MAX) {
  uint32_t length = 1;
  for (const char operand : std::string_view(info_of(op).operands).substr(0, operand_count))
    length += width_of(operand);
  return length;
}

constexpr Op operator+(Op op, int offset) { return static_cast<Op>(static_cast<int>(op) + offset); }

enum class GlobalDeclaration : uint8_t {
  CheckLexical,
  CheckVar,
  CheckFunction,
  Var,
  Function,
  Let,
  Const,
  PresetLet,
  PresetConst
};
enum class ErrorType : uint8_t { Type, Reference };
enum class ResumeMode : uint8_t { Next, Throw, Return };

// How DefineProperty defines.
struct Definition {
  static constexpr uint16_t kGetter = 1, kSetter = 2, kEnumerable = 4, kMethod = 8;

  // Of the function's name.
  static constexpr std::string_view prefix(uint16_t definition) {
    return std::array{"", "get ", "set "}[definition & (kGetter | kSetter)];
  }
};

// What CollectArguments makes.
constexpr uint16_t kCollectsArguments = 1, kCollectsRest = 2;

}  // namespace loopscope
