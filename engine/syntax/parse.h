// The front end's one door: source text in, a checked and resolved program or its first syntax error out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/arena.h"
#include "support/source.h"
#include "syntax/ast.h"
#include "syntax/scope.h"

namespace loopscope {

namespace ast {

struct ModuleRequest {
  Text specifier;
  Text type;  // From `with { type: "json" }`; else empty.
  Range range;
};

struct ImportEntry {
  uint32_t request = 0;
  Text imported_name;
  bool is_namespace = false;
  Binding* binding = nullptr;
  Range range;
};

enum class ExportKind : uint8_t {
  Local,      // export { binding as exported_name }, also where the binding is an import
  Indirect,   // export { imported_name as exported_name } from request
  Namespace,  // export * as exported_name from request
  Star,       // export * from request
};

struct ExportEntry {
  ExportKind kind{};
  Text exported_name;
  Binding* binding = nullptr;
  uint32_t request = 0;
  Text imported_name;
  Range range;
};

// Its texts may point into the Source, which must outlive it.
struct Program {
  Arena arena;
  Function* top_level = nullptr;
  uint32_t binding_count = 0;
  std::vector<ModuleRequest> requests;  // In source order.
  std::vector<ImportEntry> imports;
  std::vector<ExportEntry> exports;
};

}  // namespace ast

// Past these limits a program is refused.
constexpr size_t kMaxSourceLength = size_t{1} << 20;
// Statements, expressions and patterns inside one another, not counting the links of chains.
constexpr uint32_t kMaxNesting = 500;
// The links on any one path from the root: the left side of a Binary or a Logical, the object of a Member, the callee
// of a Call, the tag of a TaggedTemplate, and an If in the `else` of another. A pass must loop along these.
constexpr uint32_t kMaxChainLinks = 10000;

enum class Goal : uint8_t { Script, Eval, CommonJs, Module };

enum class ParseFailure : uint8_t {
  Syntax,       // V8 rejects the program too.
  Unsupported,  // Valid, but outside the subset.
  Limit,        // Too large or too deeply nested.
};

struct ParseError {
  ParseFailure failure = ParseFailure::Syntax;
  std::string message;  // The cause, without "SyntaxError: ".
  std::string hint;     // The way out, as whole sentences for a beginner. May be empty.
  Range range;
  // It stems from `import`, `export`, `import.meta`, a top-level `await` or a redeclared CommonJS variable, so Node
  // would try the text again as a module.
  bool suggests_module = false;
};

struct ParseResult {
  std::unique_ptr<ast::Program> program;  // Null if there is an error.
  std::optional<ParseError> error;
};

ParseResult parse(const Source& source, Goal goal);

}  // namespace loopscope
