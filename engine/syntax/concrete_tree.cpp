#include "syntax/concrete_tree.h"

#include <runtime.h>
#include <scanner.h>
#include <tree_sitter/api.h>

#include <algorithm>
#include <vector>

#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::ast::front_end {
namespace {

#define LOOPSCOPE_GRAMMAR_NAME(name, grammar_name) #grammar_name,
constexpr const char* kSymbolNames[] = {"", LOOPSCOPE_GRAMMAR_SYMBOLS(LOOPSCOPE_GRAMMAR_NAME)};
constexpr const char* kFieldNames[] = {"", LOOPSCOPE_GRAMMAR_FIELDS(LOOPSCOPE_GRAMMAR_NAME)};
#undef LOOPSCOPE_GRAMMAR_NAME

constexpr uint32_t kUnitSize = sizeof(char16_t);

const char* read_text(void* payload, uint32_t byte_index, TSPoint /*position*/, uint32_t* byte_count) {
  const auto& text = *static_cast<const std::u16string_view*>(payload);
  const std::u16string_view rest = text.substr(std::min<size_t>(byte_index / kUnitSize, text.size()));
  *byte_count = rest.size() * kUnitSize;
  return reinterpret_cast<const char*>(rest.data());
}

// The grammar takes any character beyond ASCII for part of a name, and NUL for the end of the text. So NUL, and those
// that no name may hold, reach it as a control character, which is valid only in literals and comments.
uint32_t decode(const uint8_t* bytes, uint32_t byte_count, int32_t* result) {
  constexpr char32_t kControlCharacter = 1;
  const std::u16string_view text(reinterpret_cast<const char16_t*>(bytes), byte_count / kUnitSize);
  size_t length = 1;
  char32_t character = text[0];
  if (character == 0 || character >= 0x80) {
    length = 0;
    character = next_code_point(text, length);
    if (!is_id_continue(character) && !is_space_or_line_terminator(character)) character = kControlCharacter;
  }
  *result = static_cast<int32_t>(character);
  return length * kUnitSize;
}

// Tree-sitter's parser, with the way from its ids to our enums.
class Parser {
 public:
  Parser() {
    const TSLanguage* language = unpack_language(tree_sitter_loopscope());
    ts_parser_set_language(parser_, language);
    symbols_.resize(ts_language_symbol_count(language));
    fields_.resize(ts_language_field_count(language) + 1);
    for (size_t index = 1; index < std::size(kSymbolNames); index++) {
      const std::string_view name = kSymbolNames[index];
      const TSSymbol id = ts_language_symbol_for_name(language, name.data(), name.size(), true);
      if (id < symbols_.size()) symbols_[id] = static_cast<Symbol>(index);
    }
    for (size_t index = 1; index < std::size(kFieldNames); index++) {
      const std::string_view name = kFieldNames[index];
      fields_[ts_language_field_id_for_name(language, name.data(), name.size())] = static_cast<Field>(index);
    }
    comma_ = ts_language_symbol_for_name(language, ",", 1, false);
  }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser() { ts_parser_delete(parser_); }

  const Syntax& parse(std::u16string_view text, Arena& arena) {
    TSTree* tree = ts_parser_parse(parser_, nullptr, {&text, read_text, TSInputEncodingCustom, decode});
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
    Syntax& root = copy_node(ts_tree_root_node(tree), Field::None, arena);
    if (ts_tree_cursor_goto_first_child(&cursor)) copy_descendants(cursor, root, arena);
    ts_tree_cursor_delete(&cursor);
    ts_tree_delete(tree);
    return root;
  }

 private:
  struct Family {
    Syntax* parent;
    Syntax* last_child;
  };

  Symbol symbol_of(TSNode node) const {
    const TSSymbol id = ts_node_symbol(node);
    return id < symbols_.size() ? symbols_[id] : Symbol::Error;
  }

  // The wrapper is there because the token may be hidden, as the end of the text is.
  Symbol symbol_of_wrapped_token(TSNode wrapper) const {
    return ts_node_child_count(wrapper) > 0 ? symbol_of(ts_node_child(wrapper, 0)) : Symbol::Other;
  }

  Syntax& copy_node(TSNode node, Field field, Arena& arena) const {
    Syntax& copy = *arena.make<Syntax>();
    copy.symbol = symbol_of(node);
    copy.field = field;
    copy.range = {ts_node_start_byte(node) / kUnitSize, ts_node_end_byte(node) / kUnitSize};
    return copy;
  }

  // A loop, as nothing has limited the depth yet.
  void copy_descendants(TSTreeCursor& cursor, Syntax& root, Arena& arena) const {
    const bool is_error = root.symbol == Symbol::Error;
    std::vector<Family> path{{&root, nullptr}};
    for (;;) {
      const TSNode node = ts_tree_cursor_current_node(&cursor);
      const Field field = fields_[ts_tree_cursor_current_field_id(&cursor)];
      auto& [parent, last_child] = path.back();
      if (is_error || field != Field::None || ts_node_is_named(node)) {
        Syntax& copy = copy_node(node, field, arena);
        (last_child ? last_child->next : parent->first) = &copy;
        last_child = &copy;
        if (copy.symbol == Symbol::Error) copy.symbol = symbol_of_wrapped_token(node);
        if (!is_error && ts_tree_cursor_goto_first_child(&cursor)) {
          path.push_back({&copy, nullptr});
          continue;
        }
      } else if (last_child && ts_node_symbol(node) == comma_) {
        last_child->precedes_comma = true;
      }
      while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
        path.pop_back();
        if (path.empty()) return;
        ts_tree_cursor_goto_parent(&cursor);
      }
    }
  }

  TSParser* parser_ = ts_parser_new();
  std::vector<Symbol> symbols_;
  std::vector<Field> fields_;
  TSSymbol comma_ = 0;
};

}  // namespace

const Syntax* Syntax::find(Field wanted) const {
  const Syntax* child = first;
  while (child && child->field != wanted) child = child->next;
  return child;
}

const Syntax* Syntax::find(Symbol wanted) const {
  const Syntax* child = first;
  while (child && child->symbol != wanted) child = child->next;
  return child;
}

const Syntax& parse_concrete_tree(std::u16string_view text, bool is_module, Arena& arena) {
  static Parser parser;
  tree_sitter_loopscope_set_module(is_module);
  return parser.parse(text, arena);
}

}  // namespace loopscope::ast::front_end
