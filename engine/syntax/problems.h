// The wording of the errors that lowering finds: V8's message, and a hint where a beginner needs one.
#pragma once

#include <optional>
#include <string_view>

#include "syntax/parse.h"

namespace loopscope::ast::front_end {

// In both texts, `%` stands for the subject of the report.
struct Problem {
  const char* message;
  const char* hint = "";
  bool suggests_module = false;
  ParseFailure failure = ParseFailure::Syntax;
};

ParseError make_error(const Problem& problem, Range range, std::u16string_view subject = {});

// Keeps the first report. Lowering goes on after it with stand-in nodes, so that it needs no way to unwind.
class FirstError {
 public:
  void report(const Problem& problem, Range range, std::u16string_view subject = {}) {
    if (!error_) error_ = make_error(problem, range, subject);
  }
  const std::optional<ParseError>& get() const { return error_; }

 private:
  std::optional<ParseError> error_;
};

namespace problem {

// Limits

inline constexpr Problem kTooLarge{"The source is too large", "Loopscope reads up to 1 MB of code.", false,
                                   ParseFailure::Limit};
inline constexpr Problem kTooDeep{"The code is nested too deeply",
                                  "Loopscope follows up to 500 levels of nesting, and chains of up to 10,000 links.",
                                  false, ParseFailure::Limit};

// Tokens

inline constexpr Problem kAsGiven{"%"};
inline constexpr Problem kInvalidToken{"Invalid or unexpected token"};
inline constexpr Problem kUnexpectedToken{"Unexpected token '%'"};
inline constexpr Problem kUnexpectedIdentifier{"Unexpected identifier '%'"};
inline constexpr Problem kNameAfterNumber{"Invalid or unexpected token",
                                          "This is not a valid number, and a name cannot start with a digit."};
inline constexpr Problem kHtmlCommentInModule{"HTML comments are not allowed in modules"};
inline constexpr Problem kInvalidHexEscape{"Invalid hexadecimal escape sequence",
                                           "For a backslash itself, write two: `\\\\`."};
inline constexpr Problem kInvalidUnicodeEscape{"Invalid Unicode escape sequence", kInvalidHexEscape.hint};
inline constexpr Problem kUndefinedCodePoint{"Undefined Unicode code-point"};
inline constexpr Problem kStrictOctalEscape{"Octal escape sequences are not allowed in strict mode."};
inline constexpr Problem kStrictDecimalEscape{"\\8 and \\9 are not allowed in strict mode."};
inline constexpr Problem kTemplateOctalEscape{"Octal escape sequences are not allowed in template strings."};
inline constexpr Problem kTemplateDecimalEscape{"\\8 and \\9 are not allowed in template strings."};
inline constexpr Problem kStrictOctal{"Octal literals are not allowed in strict mode.",
                                      "Leave out the leading zero, or start an octal number with `0o`."};
inline constexpr Problem kStrictLeadingZero{"Decimals with leading zeros are not allowed in strict mode."};

// Names

inline constexpr Problem kKeywordAsName{"Unexpected token '%'", "`%` is a reserved word, so it cannot be a name."};
inline constexpr Problem kReservedWord{"Unexpected reserved word", "`%` is reserved here, so it cannot be a name."};
inline constexpr Problem kStrictReservedWord{
    "Unexpected strict mode reserved word",
    "`%` cannot be a name in strict code, which includes every class and module."};
inline constexpr Problem kEscapedKeyword{"Keyword must not contain escaped characters"};
inline constexpr Problem kStrictEvalOrArguments{"Unexpected eval or arguments in strict mode"};
inline constexpr Problem kArgumentsInInitializer{
    "'arguments' is not allowed in class field initializer or static initialization block"};
inline constexpr Problem kLetAsLexicalName{"let is disallowed as a lexically bound name"};
inline constexpr Problem kRedeclared{"Identifier '%' has already been declared",
                                     "Choose another name, or assign to `%` without declaring it again."};
inline constexpr Problem kRedeclaredCommonJsVariable{kRedeclared.message, "Node declares `%` in every CommonJS module.",
                                                     true};
inline constexpr Problem kUndeclaredPrivateName{"Private field '%' must be declared in an enclosing class",
                                                "Only code inside the class that declares `%` can use it."};

// Expressions and patterns

inline constexpr Problem kInvalidAssignmentTarget{
    "Invalid left-hand side in assignment", "Only a variable or a property can be assigned. To compare, use `===`."};
inline constexpr Problem kInvalidPrefixTarget{"Invalid left-hand side expression in prefix operation"};
inline constexpr Problem kInvalidPostfixTarget{"Invalid left-hand side expression in postfix operation"};
inline constexpr Problem kInvalidLoopTarget{"Invalid left-hand side in for-loop"};
inline constexpr Problem kInvalidDestructuringTarget{"Invalid destructuring assignment target"};
inline constexpr Problem kInvalidParameter{"Invalid destructuring assignment target",
                                           "A parameter is a name or a pattern, with or without a default value."};
inline constexpr Problem kRestNotLast{"Rest element must be last element"};
inline constexpr Problem kRestParameterNotLast{"Rest parameter must be last formal parameter"};
inline constexpr Problem kRestParameterDefault{"Rest parameter may not have a default initializer"};
inline constexpr Problem kInvalidObjectRest{"`...` must be followed by an assignable reference in assignment contexts"};
inline constexpr Problem kInvalidObjectRestBinding{"`...` must be followed by an identifier in declaration contexts"};
inline constexpr Problem kShorthandInitializer{"Invalid shorthand property initializer",
                                               "In an object, write `%: value`, with a colon."};
inline constexpr Problem kDuplicatePrototype{"Duplicate __proto__ fields are not allowed in object literals"};
inline constexpr Problem kUnaryBeforePower{
    "Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate "
    "operator precedence"};
inline constexpr Problem kMixedCoalesce{"Unexpected token '%'",
                                        "`??` cannot be mixed with `||` or `&&` without parentheses."};
inline constexpr Problem kStrictDelete{"Delete of an unqualified identifier in strict mode."};
inline constexpr Problem kDeletePrivate{"Private fields can not be deleted"};
inline constexpr Problem kTemplateOnOptionalChain{"Invalid tagged template on optional chain"};
inline constexpr Problem kNewOnOptionalChain{"Invalid optional chain from new expression"};
inline constexpr Problem kNewImport{"Cannot use new with import"};
inline constexpr Problem kImportArguments{"import() requires a specifier"};
inline constexpr Problem kUnexpectedSuper{
    "'super' keyword unexpected here",
    "`super()` belongs in the constructor of a class that has `extends`, and `super.name` in a method."};
inline constexpr Problem kUnexpectedPrivateName{"Unexpected private field"};
inline constexpr Problem kUnexpectedNewTarget{"new.target expression is not allowed here"};
inline constexpr Problem kAwaitInParameters{"Illegal await-expression in formal parameters of an async function"};
inline constexpr Problem kYieldInParameters{"Yield expression not allowed in formal parameter"};

// Functions and classes

inline constexpr Problem kAnonymousFunctionStatement{
    "Function statements require a function name", "Name the function, or put it in parentheses to use it as a value."};
inline constexpr Problem kAnonymousClassStatement{"Unexpected token '%'", "A class declaration needs a name."};
inline constexpr Problem kDuplicateParameter{"Duplicate parameter name not allowed in this context"};
inline constexpr Problem kStrictWithComplexParameters{
    "Illegal 'use strict' directive in function with non-simple parameter list"};
inline constexpr Problem kLoneAsyncParameter{"Malformed arrow function parameter list",
                                             "After `async` comes `function` or an arrow function."};
inline constexpr Problem kLineBreakBeforeArrow{"Unexpected token '=>'", "`=>` must be on the line of its parameters."};
inline constexpr Problem kGetterParameters{"Getter must not have any formal parameters."};
inline constexpr Problem kSetterParameters{"Setter must have exactly one formal parameter."};
inline constexpr Problem kSetterRest{"Setter function argument must not be a rest parameter"};
inline constexpr Problem kDuplicateConstructor{"A class may only have one constructor"};
inline constexpr Problem kSpecialConstructor{"Class constructor may not be %"};
inline constexpr Problem kConstructorField{"Classes may not have a field named 'constructor'"};
inline constexpr Problem kStaticPrototype{"Classes may not have a static property named 'prototype'"};

// Statements

inline constexpr Problem kMissingInitializer{"Missing initializer in % declaration",
                                             "A % declaration needs a value at once: add `=` and the value."};
inline constexpr Problem kLexicalAsBody{"Lexical declaration cannot appear in a single-statement context",
                                        "Put the declaration in braces."};
inline constexpr Problem kStrictFunctionAsBody{
    "In strict mode code, functions can only be declared at top level or inside a block."};
inline constexpr Problem kSloppyFunctionAsBody{
    "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an if "
    "statement."};
inline constexpr Problem kSpecialFunctionAsBody{"% can only be declared at the top level or inside a block."};
inline constexpr Problem kLoopInitializer{"% loop variable declaration may not have an initializer."};
inline constexpr Problem kLoopBindings{"Invalid left-hand side in % loop: Must have a single binding."};
inline constexpr Problem kForOfName{"The left-hand side of a for-of loop may not be '%'."};
inline constexpr Problem kDuplicateDefault{"More than one default clause in switch statement"};
inline constexpr Problem kIllegalBreak{
    "Illegal break statement",
    "`break` leaves a loop or a `switch` of its own function. A callback can only `return`."};
inline constexpr Problem kIllegalContinue{"Illegal continue statement: no surrounding iteration statement",
                                          "`continue` needs a loop in its own function. A callback can only `return`."};
inline constexpr Problem kContinueToNonLoop{"Illegal continue statement: '%' does not denote an iteration statement"};
inline constexpr Problem kUndefinedLabel{"Undefined label '%'"};
inline constexpr Problem kDuplicateLabel{"Label '%' has already been declared"};
inline constexpr Problem kIllegalReturn{"Illegal return statement", "`return` works only inside a function."};
inline constexpr Problem kLineBreakAfterThrow{"Illegal newline after throw"};
inline constexpr Problem kMissingCatch{"Missing catch or finally after try"};
inline constexpr Problem kStrictWith{"Strict mode code may not include a with statement"};

// Modules

inline constexpr Problem kImportInScript{"Cannot use import statement outside a module", "Run the code as a module.",
                                         true};
inline constexpr Problem kExportInScript{"Unexpected token 'export'", kImportInScript.hint, true};
inline constexpr Problem kImportMetaInScript{"Cannot use 'import.meta' outside a module", kImportInScript.hint, true};
inline constexpr Problem kNestedModuleItem{"Unexpected token '%'", "`%` belongs at the top level of a module."};
inline constexpr Problem kDuplicateExport{"Duplicate export of '%'"};
inline constexpr Problem kUndefinedExport{"Export '%' is not defined in module"};
inline constexpr Problem kStringAsLocalExport{"Invalid module export name without 'from' clause"};
inline constexpr Problem kMalformedExportName{"Invalid module export name: contains unpaired surrogate"};
inline constexpr Problem kInvalidAttribute{"Unexpected token", "An import attribute is written `type: \"json\"`."};
inline constexpr Problem kDuplicateAttribute{"Import attribute has duplicate key '%'"};

}  // namespace problem
}  // namespace loopscope::ast::front_end
