#include <cstring>

#include "compiler/compile.h"
#include "compiler/opcodes.h"

namespace loopscope {
namespace {

constexpr std::array kOpNames{
#define LOOPSCOPE_ROW(name, operands, work) #name,
    LOOPSCOPE_OPCODES(LOOPSCOPE_ROW)
#undef LOOPSCOPE_ROW
};

std::string operand_text(const Code& code, const uint16_t* instruction, const uint16_t* unit, char kind) {
  if (kind == 'r') return format_text("r{}", *unit / sizeof(Value));
  if (kind == 'n') return format_text("{}", *unit);
  int32_t number = 0;
  std::memcpy(&number, unit, sizeof number);
  if (kind == 'i') return format_text("{}", number);
  const uint16_t* target = instruction + (number / 2);
  if (kind == 'j') return format_text("@{}", target - code.entry);
  if (kind == 'c') return format_text(".{}", reinterpret_cast<const PropertyCache*>(target)->key);
  const Value constant = *reinterpret_cast<const Value*>(target);
  if (constant.is_empty()) return "<empty>";
  return constant.is_internal() ? "<cell>" : preview_of(constant);
}

}  // namespace

std::string disassemble(const Code& code) {
  std::string text =
      format_text("function {} (line {}, {} registers)\n", code.display_name(), code.place.line(), code.register_count);
  for (const uint16_t* unit = code.entry; unit != code.entry + code.bytecode.size();) {
    const uint16_t* instruction = unit++;
    text += format_text("  {}\t{}", instruction - code.entry, kOpNames[*instruction]);
    for (const char* kind = info_of(static_cast<Op>(*instruction)).operands; *kind != 0; unit += width_of(*kind++)) {
      text += " " + operand_text(code, instruction, unit, *kind);
    }
    text += '\n';
  }
  for (const Handler& handler : code.handlers)
    text += format_text("  from @{} to @{} catch at @{}\n", handler.start, handler.end, handler.target);
  for (const Value constant : code.constants) {
    if (const Code* inner = constant.try_as<Code>()) text += "\n" + disassemble(*inner);
  }
  return text;
}

}  // namespace loopscope
