#include "compiler/source_names.h"

#include "support/format.h"
#include "support/utf.h"
#include "syntax/operators.h"

namespace loopscope {
namespace {

using ast::Kind;

constexpr std::string_view kIntermediate = "(intermediate value)";

class Namer {
 public:
  std::string text;

  void add(const ast::Node* node) {
    // Each call in a chain is named, so without a bound a long chain would take quadratic time.
    if (node == nullptr || --budget_ < 0) {
      text += kIntermediate;
      return;
    }
    switch (node->kind) {
      case Kind::Identifier: return append_text(text, node->as<ast::Identifier>().name);
      case Kind::PrivateName: return append_text(text, node->as<ast::PrivateName>().name);
      case Kind::This: return append_text(text, "this");
      case Kind::Null: return append_text(text, "null");
      case Kind::Boolean: return append_text(text, node->as<ast::Boolean>().value ? "true" : "false");
      case Kind::Number: return append_number(text, node->as<ast::Number>().value);
      case Kind::String: return append_text(text, format_text("\"{}\"", node->as<ast::String>().value));
      case Kind::RegExp:
        return append_text(text, format_text("/{}/{}", node->as<ast::RegExp>().pattern, node->as<ast::RegExp>().flags));
      case Kind::Template: return add_template(node->as<ast::Template>());
      case Kind::Array: return add_list("[", node->as<ast::Array>().elements, ",", "]");
      case Kind::Sequence: return add_list("(", node->as<ast::Sequence>().expressions, " , ", ")");
      case Kind::Object: return add_intermediates("{", node->as<ast::Object>().properties.size(), "}");
      case Kind::Conditional: return add_intermediates("", 3, "");
      case Kind::Member: return add_member(node->as<ast::Member>());
      case Kind::Call: return add_around("", node->as<ast::Call>().callee, "(...)");
      case Kind::TaggedTemplate: return add_around("", node->as<ast::TaggedTemplate>().tag, "(...)");
      case Kind::Assignment: return add(node->as<ast::Assignment>().target);
      case Kind::Spread: return add_around("(...", node->as<ast::Spread>().argument, ")");
      case Kind::Unary: return add_unary(node->as<ast::Unary>());
      case Kind::Update: return add_update(node->as<ast::Update>());
      case Kind::Binary: return add_binary(node->as<ast::Binary>());
      case Kind::Logical: return add_binary(node->as<ast::Logical>());
      default: return append_text(text, kIntermediate);
    }
  }

 private:
  void add_around(std::string_view before, const ast::Node* node, std::string_view after) {
    text += before;
    add(node);
    text += after;
  }

  void add_list(std::string_view open, ast::Nodes nodes, std::string_view separator, std::string_view close) {
    text += open;
    for (size_t index = 0; index < nodes.size() && budget_ > 0; ++index)
      add_around(index > 0 ? separator : "", nodes[index], "");
    text += close;
  }

  void add_intermediates(std::string_view open, size_t count, std::string_view close) {
    text += open;
    for (; count > 0 && --budget_ > 0; --count) text += kIntermediate;
    text += close;
  }

  void add_template(const ast::Template& node) {
    if (node.expressions.empty()) text += format_text("\"{}\"", node.parts[0].cooked);
    add_list("", node.expressions, "", "");
  }

  void add_member(const ast::Member& node) {
    add(node.object);
    if (const ast::Node* key = node.property.node; key->is<ast::String>()) {
      text += format_text(node.is_optional ? "?.{}" : ".{}", key->as<ast::String>().value);
    } else if (node.property.is_computed || key->is<ast::PrivateName>()) {
      add_around(node.is_optional ? "?.[" : "[", key, "]");
    } else {
      add_around(node.is_optional ? "?." : ".", key, "");
    }
  }

  void add_unary(const ast::Unary& node) {
    const bool is_literal = node.op == ast::UnaryOperator::Minus && node.operand->is<ast::Number>();
    if (!is_literal) text += '(';
    append_text(text, ast::kUnaryOperators[static_cast<size_t>(node.op)]);
    add_around(node.op >= ast::UnaryOperator::Typeof ? " " : "", node.operand, is_literal ? "" : ")");
  }

  void add_update(const ast::Update& node) {
    const std::string sign = node.is_increment ? "++" : "--";
    add_around(node.is_prefix ? "(" + sign : "(", node.target, node.is_prefix ? ")" : sign + ")");
  }

  template <class Operation>
  void add_binary(const Operation& node) {
    add_around("(", node.left, format_text(" {} ", ast::kBinaryOperators[static_cast<size_t>(node.op)]));
    add_around("", node.right, ")");
  }

  int budget_ = 64;
};

}  // namespace

std::string name_in_message(const ast::Node& node) {
  Namer namer;
  namer.add(&node);
  return std::move(namer.text);
}

std::string name_inferred_from(const ast::Node& target) {
  std::string name;
  const auto prepend = [&](ast::Text part) { name = to_utf8(part) + (name.empty() ? "" : ".") + name; };
  const ast::Node* node = &target;
  for (; node->is<ast::Member>(); node = node->as<ast::Member>().object) {
    const ast::Node* key = node->as<ast::Member>().property.node;
    const ast::Text part = key->is<ast::String>() ? key->as<ast::String>().value : u"<computed>";
    if (part != u"prototype") prepend(part);
  }
  if (node->is<ast::Identifier>()) prepend(node->as<ast::Identifier>().name);
  return name;
}

}  // namespace loopscope
