// Tree-sitter's JavaScript grammar, narrowed from what an editor tolerates to what an engine runs.
//
// It has no conflicts, so the parser never forks and the first token that it cannot take is the error. Two things make
// that so. Patterns and parameters are read as expressions, as in the specification's cover grammars, and lowering
// reads them again. And src/scanner.c makes each choice that needs a line break, a second token or the kind of the
// enclosing function.
import JavaScript from 'tree-sitter-javascript/grammar.js';

const SPACES = '\\t\\n\\v\\f\\r \\u00A0\\u1680\\u2000-\\u200A\\u2028\\u2029\\u202F\\u205F\\u3000\\uFEFF';
const LINE_BREAKS = '\\n\\r\\u2028\\u2029';

// The engine has the Unicode tables, and tells which of the characters beyond ASCII can be in a name.
const NAME_START = `[a-zA-Z_$]|[^\\x00-\\x7F${SPACES}]|\\\\u[0-9a-fA-F]{4}|\\\\u\\{[0-9a-fA-F]+\\}`;
const NAME = `(${NAME_START})(${NAME_START}|[0-9])*`;

const Precedence = { unary: 20, postfix: 21, bareNew: 22, call: 23, new: 24, member: 25 };

/** Operators that always parse alike share a token, which keeps the table small. */
const oneOf = (...texts) => token(choice(...texts));
const operator = ($, rule) => field('operator', alias(rule, $.operator));
const commaSeparated = (rule) => seq(rule, repeat(seq(',', rule)));
const listOf = (rule) => optional(seq(commaSeparated(rule), optional(',')));
const anyName = ($) => reserved('properties', $.identifier);

/** From the loosest to the tightest. */
const binaryOperators = ($) => [
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  oneOf('==', '!=', '===', '!=='),
  choice(oneOf('<', '<=', '>', '>='), 'in', 'instanceof'),
  oneOf('<<', '>>', '>>>'),
  $._sign,
  choice('*', oneOf('/', '%')),
  '**',
];

/** The four kinds of function. Each tells the scanner what `await` and `yield` are inside it. */
function functionOf($, async, keyword, name) {
  const star = field('star', '*');
  return choice(
    seq(keyword, name, '(', $._enter_plain, $._function_rest),
    seq(keyword, star, name, '(', $._enter_generator, $._function_rest),
    seq(field('async', async), keyword, name, '(', $._enter_async, $._function_rest),
    seq(field('async', async), keyword, star, name, '(', $._enter_async_generator, $._function_rest),
  );
}

const optionalName = ($) => optional(field('name', $.identifier));
const classOf = ($, keyword) =>
  seq(
    keyword,
    optionalName($),
    optional(seq('extends', field('heritage', $._primary_expression))),
    field('body', $.class_body),
  );

export default grammar(JavaScript, {
  name: 'loopscope',

  // In the order of `enum Token` in src/scanner.c.
  externals: ($) => [
    $._automatic_semicolon,
    $._comments,
    $.hashbang,
    $.template_characters,
    $.optional_dot,
    $._arrow,
    $._enter_plain,
    $._enter_async,
    $._enter_generator,
    $._enter_async_generator,
    $._leave,
    $._block_start,
    $._function_start,
    $._class_start,
    $.let_keyword,
    $.await_keyword,
    $._yield_keyword,
    $.async_keyword,
    $.async_callee,
    $.async_modifier,
    $.static_modifier,
    $.accessor_modifier,
    $.in_keyword,
    $._from_keyword,
    $._with_keyword,
    '(',
    '||',
    $._error_recovery,
  ],

  extras: ($) => [$._comments, new RegExp(`[${SPACES}]`)],
  // A supertype gets a node each time. The parser skips most nodes of a rule that is only hidden.
  supertypes: () => [],
  conflicts: () => [],
  precedences: () => [],
  inline: ($) => [
    $.statement,
    $.expression,
    $.declaration,
    $._statement_list_item,
    $._semicolon,
    $._expressions,
    $._destructuring_pattern,
    $._element,
    $._module_export_name,
  ],

  rules: {
    program: ($) => seq(optional($.hashbang), optional($._statements)),

    // Modules

    import_statement: ($) =>
      seq('import', optional(seq($.import_clause, $._from_keyword)), $._module_request, $._semicolon),

    export_statement: ($) =>
      seq(
        'export',
        choice(
          seq(choice($.namespace_export, $.export_clause), $._from_keyword, $._module_request, $._semicolon),
          seq($.export_clause, $._semicolon),
          field('declaration', choice($.declaration, $.lexical_declaration)),
          seq(
            field('default', 'default'),
            choice(
              field('declaration', choice($.function_declaration, $.class_declaration)),
              seq(field('value', $.expression), $._semicolon),
            ),
          ),
        ),
      ),

    _module_request: ($) =>
      seq(field('source', $.string), optional(seq($._with_keyword, field('attributes', $.object)))),
    _module_export_name: ($) => choice(anyName($), $.string),
    namespace_export: ($) => seq('*', optional(seq('as', $._module_export_name))),
    export_clause: ($) => seq('{', listOf($.export_specifier), '}'),
    named_imports: ($) => seq('{', listOf(alias($.export_specifier, $.import_specifier)), '}'),

    // Statements

    statement: ($) => $._statement,
    _statement: () => JavaScript.grammar.rules.statement,

    // `let` is a name in the body of an `if` or a loop, and may start a declaration only in a list.
    _statement_list_item: ($) => choice($.statement, $.lexical_declaration),
    _statements: ($) => repeat1($._statement_list_item),
    declaration: ($) => choice($.function_declaration, $.class_declaration, $.variable_declaration),

    variable_declaration: ($) => seq(field('kind', choice('var', 'const')), $._declarators, $._semicolon),
    lexical_declaration: ($) => seq(field('kind', $.let_keyword), $._declarators, $._semicolon),
    loop_declaration: ($) => seq(field('kind', choice('var', 'const', $.let_keyword)), $._declarators),
    _declarators: ($) => commaSeparated($.variable_declarator),
    variable_declarator: ($) =>
      seq(field('name', choice($.identifier, $._destructuring_pattern)), optional($._initializer)),
    _destructuring_pattern: ($) => choice($.object, $.array),

    statement_block: ($) => seq(alias($._block_start, '{'), optional($._statements), '}'),
    switch_case: ($) => seq('case', field('value', $._expressions), ':', optional($._statements)),
    switch_default: ($) => seq('default', ':', optional($._statements)),
    labeled_statement: ($) => seq(field('label', $.identifier), ':', field('body', $.statement)),

    for_statement: ($) =>
      seq(
        'for',
        '(',
        optional(field('initializer', choice($.loop_declaration, $._expressions))),
        ';',
        optional(field('condition', $._expressions)),
        ';',
        optional(field('increment', $._expressions)),
        ')',
        field('body', $.statement),
      ),

    for_in_statement: ($) =>
      seq(
        'for',
        optional(field('async', $.await_keyword)),
        '(',
        field('left', choice($.loop_declaration, $.expression)),
        choice(seq($.in_keyword, field('right', $._expressions)), seq('of', field('right', $.expression))),
        ')',
        field('body', $.statement),
      ),

    // Its semicolon may be left out even within a line.
    do_statement: ($) =>
      prec.right(
        seq('do', field('body', $.statement), 'while', field('condition', $.parenthesized_expression), optional(';')),
      ),

    // Functions and classes

    // With `_leave` outside them, the inner rules have the same states wherever the function stands.
    function_declaration: ($) => seq($._function_declaration, $._leave),
    _function_declaration: ($) => functionOf($, $.async_keyword, alias($._function_start, 'function'), optionalName($)),
    function_expression: ($) => seq($._function_expression, $._leave),
    _function_expression: ($) => functionOf($, $.async_keyword, 'function', optionalName($)),
    _function_rest: ($) =>
      seq(optional(field('parameters', $.formal_parameters)), ')', field('body', $.statement_block)),
    formal_parameters: ($) => $._elements,

    arrow_function: ($) =>
      choice(
        seq(
          field('parameters', choice($.identifier, $.parenthesized_expression)),
          operator($, $._arrow),
          $._enter_plain,
          $._arrow_body,
        ),
        seq(
          choice(
            seq(field('async', $.async_keyword), field('parameters', $.identifier)),
            seq(field('async', $.async_callee), field('parameters', $.arguments)),
          ),
          operator($, $._arrow),
          $._enter_async,
          $._arrow_body,
        ),
      ),
    // Always an error. Being able to end here, it lets the scanner see what may follow the arrow, as any other head does.
    lone_async_parameter: ($) => seq($.async_keyword, $.identifier),
    _arrow_body: ($) => seq(field('body', choice($.expression, $.statement_block)), $._leave),

    class_declaration: ($) => classOf($, alias($._class_start, 'class')),
    class: ($) => classOf($, 'class'),
    class_body: ($) => seq('{', repeat(choice($.class_member, ';')), '}'),
    class_member: ($) =>
      choice(
        seq(optional($.static_modifier), choice($.method_definition, seq($.field_definition, $._semicolon))),
        seq($.static_modifier, $.statement_block),
      ),
    field_definition: ($) =>
      seq(field('name', $._property_name), optional(seq('=', $._enter_plain, field('value', $.expression), $._leave))),

    method_definition: ($) => seq($._method_definition, $._leave),
    _method_definition: ($) =>
      choice(
        functionOf($, $.async_modifier, blank(), field('name', $._property_name)),
        seq(field('kind', $.accessor_modifier), field('name', $._property_name), '(', $._enter_plain, $._function_rest),
      ),

    // Expressions

    expression: ($) => $._expression,
    _expression: ($) =>
      choice(
        $._operand,
        $.assignment_expression,
        $.ternary_expression,
        $.arrow_function,
        $.yield_expression,
        $.lone_async_parameter,
      ),

    _operand: ($) =>
      choice($._primary_expression, $.unary_expression, $.await_expression, $.update_expression, $.binary_expression),

    _primary_expression: ($) =>
      choice(
        $.identifier,
        $.private_property_identifier,
        $.this,
        $.super,
        $.true,
        $.false,
        $.null,
        $.number,
        $.string,
        $.regex,
        $.template_string,
        $.object,
        $.array,
        $.function_expression,
        $.class,
        $.parenthesized_expression,
        $.meta_property,
        $.import_call,
        $.member_expression,
        $.subscript_expression,
        $.call_expression,
        $.new_expression,
      ),

    sequence_expression: ($) => seq($.expression, repeat1(seq(',', $.expression))),

    assignment_expression: ($) =>
      seq(
        field('left', $._operand),
        operator(
          $,
          choice(
            '=',
            oneOf('+=', '-=', '*=', '/=', '%=', '**=', '^=', '&=', '|=', '<<=', '>>=', '>>>=', '&&=', '||=', '??='),
          ),
        ),
        field('right', $.expression),
      ),

    ternary_expression: ($) =>
      seq(
        field('condition', $._operand),
        '?',
        field('consequence', $.expression),
        ':',
        field('alternative', $.expression),
      ),

    yield_expression: ($) =>
      seq($._yield_keyword, optional(seq(optional(field('star', '*')), field('argument', $.expression)))),

    binary_expression: ($) =>
      choice(
        ...binaryOperators($).map((rule, index) =>
          (rule === '**' ? prec.right : prec.left)(
            index + 1,
            seq(field('left', $._operand), operator($, rule), field('right', $._operand)),
          ),
        ),
      ),

    unary_expression: ($) =>
      prec(
        Precedence.unary,
        seq(operator($, choice($._sign, oneOf('!', '~'), 'typeof', 'void', 'delete')), field('argument', $._operand)),
      ),
    await_expression: ($) => prec(Precedence.unary, seq($.await_keyword, field('argument', $._operand))),
    update_expression: ($) =>
      choice(
        prec(Precedence.unary, seq(operator($, $._step), field('argument', $._operand))),
        prec(Precedence.postfix, seq(field('argument', $._operand), operator($, $._step))),
      ),
    _sign: () => oneOf('+', '-'),
    _step: () => oneOf('++', '--'),

    member_expression: ($) =>
      prec(
        Precedence.member,
        seq(
          field('object', $._primary_expression),
          choice('.', $.optional_dot),
          field('property', choice($.private_property_identifier, anyName($))),
        ),
      ),

    subscript_expression: ($) =>
      prec(
        Precedence.member,
        seq(
          field('object', $._primary_expression),
          optional($.optional_dot),
          '[',
          field('property', $._expressions),
          ']',
        ),
      ),

    call_expression: ($) =>
      choice(
        prec(
          Precedence.call,
          seq(field('object', choice($._primary_expression, $.async_callee)), field('arguments', $.arguments)),
        ),
        prec(
          Precedence.member,
          seq(
            field('object', $._primary_expression),
            choice(seq($.optional_dot, field('arguments', $.arguments)), field('arguments', $.template_string)),
          ),
        ),
      ),

    new_expression: ($) =>
      choice(
        prec(Precedence.bareNew, seq('new', field('constructor', $._primary_expression))),
        prec(Precedence.new, seq('new', field('constructor', $._primary_expression), field('arguments', $.arguments))),
      ),

    import_call: ($) => seq('import', $.arguments),

    // It covers the parameters of an arrow, so it may be empty, spread or end in a comma.
    parenthesized_expression: ($) => seq('(', optional($._elements), ')'),
    arguments: ($) => seq('(', optional($._elements), ')'),
    _elements: ($) => seq(commaSeparated($._element), optional(',')),
    _element: ($) => choice($.expression, $.spread_element),

    array: ($) => seq('[', repeat(choice(seq($._element, ','), alias(',', $.elision))), optional($._element), ']'),
    object: ($) => seq('{', listOf(choice($.pair, $.shorthand_property, $.spread_element, $.method_definition)), '}'),
    pair: ($) => seq(field('name', $._property_name), ':', field('value', $.expression)),
    shorthand_property: ($) => seq(field('name', anyName($)), optional($._initializer)),
    _property_name: ($) =>
      choice(anyName($), $.private_property_identifier, $.string, $.number, $.computed_property_name),

    template_string: ($) =>
      seq('`', $.template_characters, repeat(seq('${', $._expressions, '}', $.template_characters)), '`'),

    // Tokens. Lowering checks their escapes.

    identifier: () => new RegExp(NAME),
    private_property_identifier: () => new RegExp(`#${NAME}`),

    string: () =>
      oneOf(...['"', "'"].map((quote) => new RegExp(`${quote}([^${quote}\\\\\\n\\r]|\\\\(.|\\r?\\n))*${quote}`))),

    regex: () => {
      const escape = `\\\\[^${LINE_BREAKS}]`;
      const characterClass = `\\[([^\\]\\\\${LINE_BREAKS}]|${escape})*\\]`;
      const atomExcept = (excluded) => `([^${excluded}/\\[\\\\${LINE_BREAKS}]|${escape}|${characterClass})`;
      return new RegExp(`/${atomExcept('*')}${atomExcept('')}*/[a-zA-Z0-9_$]*`);
    },

    number: () => {
      const digits = /\d(_?\d)*/;
      const integer = /0|[1-9](_?\d)*/;
      const exponent = optional(seq(/[eE][+-]?/, digits));
      const prefixed = choice(/0[xX][\da-fA-F](_?[\da-fA-F])*/, /0[oO][0-7](_?[0-7])*/, /0[bB][01](_?[01])*/);
      const legacyOctal = /0[0-7]+/;
      const legacyDecimal = /0\d*[89]\d*/;
      return oneOf(
        seq(choice(integer, legacyDecimal), optional(seq('.', optional(digits))), exponent),
        seq('.', digits, exponent),
        seq(prefixed, optional('n')),
        seq(integer, 'n'),
        legacyOctal,
      );
    },
  },
});
