// How the operators are written.
#pragma once

#include "syntax/ast.h"

namespace loopscope::ast {

// In the order of their enums.
inline constexpr Text kUnaryOperators[] = {u"-", u"+", u"!", u"~", u"typeof", u"void", u"delete"};
inline constexpr Text kBinaryOperators[] = {u"+",  u"-",  u"*",   u"/",          u"%",  u"**",  u"&",   u"|", u"^",
                                            u"<<", u">>", u">>>", u"==",         u"!=", u"===", u"!==", u"<", u"<=",
                                            u">",  u">=", u"in",  u"instanceof", u"&&", u"||",  u"??",  u""};
static_assert(std::size(kBinaryOperators) == static_cast<size_t>(BinaryOperator::None) + 1);

}  // namespace loopscope::ast
