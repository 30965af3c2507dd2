// The words that cannot be the name of a variable or a label. `await` and `yield` also depend on the function.
#pragma once

#include <string_view>

namespace loopscope::ast::front_end {

bool is_reserved_word(std::u16string_view name);
bool is_reserved_in_strict_code(std::u16string_view name);

}  // namespace loopscope::ast::front_end
