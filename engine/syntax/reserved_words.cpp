#include "syntax/reserved_words.h"

#include <algorithm>

namespace loopscope::ast::front_end {
namespace {

// Both are sorted.
constexpr std::u16string_view kReserved[] = {
    u"break", u"case",   u"catch", u"class",      u"const",   u"continue", u"debugger", u"default", u"delete",
    u"do",    u"else",   u"enum",  u"export",     u"extends", u"false",    u"finally",  u"for",     u"function",
    u"if",    u"import", u"in",    u"instanceof", u"new",     u"null",     u"return",   u"super",   u"switch",
    u"this",  u"throw",  u"true",  u"try",        u"typeof",  u"var",      u"void",     u"while",   u"with"};
constexpr std::u16string_view kReservedInStrictCode[] = {u"implements", u"interface", u"let",    u"package", u"private",
                                                         u"protected",  u"public",    u"static", u"yield"};

}  // namespace

bool is_reserved_word(std::u16string_view name) { return std::ranges::binary_search(kReserved, name); }

bool is_reserved_in_strict_code(std::u16string_view name) {
  return std::ranges::binary_search(kReservedInStrictCode, name);
}

}  // namespace loopscope::ast::front_end
