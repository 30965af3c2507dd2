// Parses the programs on standard input, and prints a line of JSON for each: its AST, or its error.
//
// The input is UTF-16LE. Each program is a unit for its Goal, two units for its length (low first), and its text.
// A node is [kind, start, end, ...parts], with the kinds of ast.h by number.
#include <bit>
#include <cstdio>
#include <string>

#include "support/utf.h"
#include "syntax/parse.h"

namespace loopscope::ast {
namespace {

std::string hexadecimal(uint64_t number, int width) {
  char digits[17];
  std::snprintf(digits, sizeof digits, "%0*llx", width, static_cast<unsigned long long>(number));
  return digits;
}

// Writes values each with a comma after it; closing a list takes back the last one.
class Dump {
 public:
  template <class... Parts>
  void list(const Parts&... parts) {
    json_ += '[';
    (write(parts), ...);
    close();
  }

  std::string line() const { return json_.substr(0, json_.size() - 1) + '\n'; }

 private:
  void close() {
    if (json_.back() == ',') json_.pop_back();
    json_ += "],";
  }

  void write(bool flag) { json_ += flag ? "true," : "false,"; }
  void write(uint32_t number) { json_ += std::to_string(number) + ','; }
  void write(const std::string& text) { write(Text(to_utf16(text))); }

  void write(Text text) {
    json_ += '"';
    for (const char16_t unit : text) {
      const bool is_plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
      json_ += is_plain ? std::string(1, static_cast<char>(unit)) : "\\u" + hexadecimal(unit, 4);
    }
    json_ += "\",";
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void write(Enum value) {
    write(static_cast<uint32_t>(value));
  }

  template <class T>
  void write(std::span<T> items) {
    json_ += '[';
    for (const T& item : items) write(item);
    close();
  }

  void write(const Key& key) { list(key.node, key.is_computed); }
  void write(const TemplatePart& part) {
    list(part.has_bad_escape ? Text() : part.cooked, part.raw, part.has_bad_escape);
  }
  void write(const Property& property) { list(property.kind, property.key, property.value); }
  void write(const PatternProperty& property) { list(property.key, property.target); }
  void write(const ClassMember& member) { list(member.kind, member.is_static, member.key, member.value); }
  void write(const Declarator& declarator) { list(declarator.target, declarator.value); }
  void write(const SwitchCase& clause) { list(clause.test, clause.body); }
  void write(const ModuleRequest& request) { list(request.specifier, request.type); }
  void write(const ImportEntry& entry) {
    list(entry.request, entry.imported_name, entry.is_namespace, entry.binding->name);
  }
  void write(const ExportEntry& entry) {
    list(entry.kind, entry.exported_name, entry.binding ? entry.binding->name : entry.imported_name, entry.request);
  }

  template <class T, class... Members>
  void node_with(const Node& node, Members... members) {
    list(node.kind, node.range.start, node.range.end, node.as<T>().*members...);
  }

  void write(const Node* node) {
    if (!node) {
      json_ += "null,";
    } else if (node->kind < Kind::Empty) {
      write_expression(*node);
    } else {
      write_statement(*node);
    }
  }

  void write(double number) { write(hexadecimal(std::bit_cast<uint64_t>(number), 16)); }

#define PARTS(Type, ...)                    \
  case Kind::Type: {                        \
    using T = Type;                         \
    return node_with<T>(node, __VA_ARGS__); \
  }

  void write_expression(const Node& node) {
    switch (node.kind) {
      PARTS(Identifier, &T::name)
      PARTS(PrivateName, &T::name)
      PARTS(Boolean, &T::value)
      PARTS(Number, &T::value)
      PARTS(BigInt, &T::digits)
      PARTS(String, &T::value)
      PARTS(RegExp, &T::pattern, &T::flags)
      PARTS(Template, &T::parts, &T::expressions)
      PARTS(TaggedTemplate, &T::tag, &T::literal)
      PARTS(Array, &T::elements)
      PARTS(Object, &T::properties)
      PARTS(Function, &T::is_async, &T::is_generator, &T::name, &T::parameters, &T::rest, &T::body)
      PARTS(Class, &T::name, &T::heritage, &T::constructor, &T::members)
      PARTS(Unary, &T::op, &T::operand)
      PARTS(Update, &T::is_increment, &T::is_prefix, &T::target)
      PARTS(Binary, &T::op, &T::left, &T::right)
      PARTS(Logical, &T::op, &T::left, &T::right)
      PARTS(Conditional, &T::test, &T::consequent, &T::alternate)
      PARTS(Assignment, &T::op, &T::target, &T::value)
      PARTS(Sequence, &T::expressions)
      PARTS(Member, &T::object, &T::property, &T::is_optional)
      PARTS(Call, &T::callee, &T::arguments, &T::is_optional)
      PARTS(New, &T::callee, &T::arguments)
      PARTS(OptionalChain, &T::expression)
      PARTS(Spread, &T::argument)
      PARTS(Yield, &T::argument, &T::delegates)
      PARTS(Await, &T::argument)
      PARTS(ImportCall, &T::specifier, &T::options)
      PARTS(ArrayPattern, &T::elements, &T::rest)
      PARTS(ObjectPattern, &T::properties, &T::rest)
      PARTS(DefaultPattern, &T::target, &T::value)
      default: list(node.kind, node.range.start, node.range.end);
    }
  }

  void write_statement(const Node& node) {
    switch (node.kind) {
      PARTS(ExpressionStatement, &T::expression)
      PARTS(Block, &T::body)
      PARTS(VariableDeclaration, &T::declaration_kind, &T::declarators)
      PARTS(FunctionDeclaration, &T::function)
      PARTS(ClassDeclaration, &T::definition)
      PARTS(If, &T::test, &T::consequent, &T::alternate)
      PARTS(For, &T::initializer, &T::test, &T::update, &T::body)
      PARTS(ForEach, &T::iteration, &T::target, &T::subject, &T::body)
      PARTS(While, &T::test, &T::body)
      PARTS(DoWhile, &T::body, &T::test)
      PARTS(Switch, &T::discriminant, &T::cases)
      PARTS(Break, &T::label)
      PARTS(Continue, &T::label)
      PARTS(Return, &T::argument)
      PARTS(Throw, &T::argument)
      PARTS(Try, &T::block, &T::parameter, &T::handler, &T::finalizer)
      PARTS(Labelled, &T::label, &T::body)
      PARTS(With, &T::object, &T::body)
      PARTS(ExportDefault, &T::value)
      default: list(node.kind, node.range.start, node.range.end);
    }
  }

  std::string json_;
};

bool read_units(char16_t* units, size_t count) { return std::fread(units, sizeof(char16_t), count, stdin) == count; }

int dump_programs() {
  char16_t header[3];
  while (read_units(header, std::size(header))) {
    std::u16string text(header[1] + (size_t{header[2]} << 16), u' ');
    if (!read_units(text.data(), text.size())) return 1;
    const Source source("main.js", std::move(text));
    const auto [program, error] = parse(source, static_cast<Goal>(header[0]));
    Dump dump;
    if (error) {
      dump.list(false, error->failure, error->message, error->hint, error->range.start, error->range.end);
    } else {
      dump.list(true, program->top_level->body, std::span(program->requests), std::span(program->imports),
                std::span(program->exports));
    }
    std::fputs(dump.line().c_str(), stdout);
    std::fflush(stdout);  // After a crash, the count of lines tells which program caused it.
  }
  return 0;
}

}  // namespace
}  // namespace loopscope::ast

int main() { return loopscope::ast::dump_programs(); }
