// Imports and exports, which become the tables of the Program.
#include <unordered_set>
#include <utility>

#include "support/utf.h"
#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

bool is_well_formed(Text text) {
  for (size_t index = 0; index < text.size();) {
    const char32_t character = next_code_point(text, index);
    if (is_lead_surrogate(character) || is_trail_surrogate(character)) return false;
  }
  return true;
}

const Syntax& alias_of(const Syntax& specifier) {
  const Syntax* alias = specifier.find(Field::Alias);
  return alias ? *alias : *specifier.first;
}

}  // namespace

Node* Lowering::lower_module_item(const Syntax& node, Position position) {
  const bool is_import = node.symbol == Symbol::ImportStatement;
  const Range keyword{node.range.start, node.range.start + 6};
  if (goal_ != Goal::Module) return reject(is_import ? problem::kImportInScript : problem::kExportInScript, keyword);
  if (position != Position::TopLevel) return reject(problem::kNestedModuleItem, keyword, source_.text(keyword));
  const Syntax* default_keyword = node.find(Field::Default);
  if (default_keyword && scopes_.find_declared(kDefaultExportName)) {
    return reject(problem::kDuplicateExport, default_keyword->range, u"default");
  }
  if (const Syntax* declaration = node.find(Field::Declaration)) {
    return lower_exported_declaration(*declaration, default_keyword != nullptr);
  }
  if (default_keyword) return lower_default_export(node);
  if (is_import) {
    lower_import(node);
  } else {
    lower_export_list(node);
  }
  return nullptr;
}

uint32_t Lowering::lower_request(const Syntax& statement) {
  const Syntax& source = statement[Field::Source];
  ModuleRequest request{lower_string(source)->value, {}, source.range};
  if (const Syntax* attributes = statement.find(Field::Attributes)) {
    std::unordered_set<Text> keys;
    for (const Syntax& attribute : *attributes) {
      const Symbol key_symbol = attribute.first->symbol;
      if (attribute.symbol != Symbol::Pair || (key_symbol != Symbol::Identifier && key_symbol != Symbol::String) ||
          attribute[Field::Value].symbol != Symbol::String) {
        report(problem::kInvalidAttribute, attribute.range);
        break;
      }
      const Text key = lower_key(*attribute.first).node->as<String>().value;
      if (!keys.insert(key).second) report(problem::kDuplicateAttribute, attribute.range, key);
      const Text value = lower_string(attribute[Field::Value])->value;
      if (key == u"type") request.type = value;
    }
  }
  program_.requests.push_back(request);
  return program_.requests.size() - 1;
}

Text Lowering::lower_export_name(const Syntax& node) {
  const Text name = lower_key(node).node->as<String>().value;
  if (!is_well_formed(name)) report(problem::kMalformedExportName, node.range);
  return name;
}

void Lowering::add_import(const Syntax& local_name, ImportEntry entry) {
  if (local_name.symbol != Symbol::Identifier) {
    report(problem::kUnexpectedToken, local_name.range, text(local_name));
    return;
  }
  // In a cycle, any use may come before the other module has run.
  const Binder binder{.action = Binder::Action::DeclareLexical, .kind = BindingKind::Import, .end = UINT32_MAX};
  entry.binding = bind(local_name, binder)->binding;
  program_.imports.push_back(entry);
}

void Lowering::lower_import(const Syntax& node) {
  const uint32_t request = lower_request(node);
  if (node.first->symbol != Symbol::ImportClause) return;
  for (const Syntax& part : *node.first) {
    if (part.symbol == Symbol::Identifier) {
      add_import(part, {.request = request, .imported_name = u"default", .range = part.range});
    } else if (part.symbol == Symbol::NamespaceImport) {
      add_import(*part.first, {.request = request, .is_namespace = true, .range = part.range});
    } else {
      for (const Syntax& specifier : part) {
        const Text name = lower_export_name(*specifier.first);
        add_import(alias_of(specifier), {.request = request, .imported_name = name, .range = specifier.range});
      }
    }
  }
}

// Until `resolve_exports` finds the binding, `imported_name` holds the local name.
void Lowering::export_local(Text local_name, Text exported_name, Range range) {
  program_.exports.push_back({.exported_name = exported_name, .imported_name = local_name, .range = range});
}

void Lowering::lower_export_list(const Syntax& node) {
  const Syntax& list = *node.first;
  const bool is_local = !node.find(Field::Source);
  const uint32_t request = is_local ? 0 : lower_request(node);
  if (list.symbol == Symbol::NamespaceExport) {
    program_.exports.push_back({.kind = list.first ? ExportKind::Namespace : ExportKind::Star,
                                .exported_name = list.first ? lower_export_name(*list.first) : Text(),
                                .request = request,
                                .range = list.range});
    return;
  }
  for (const Syntax& specifier : list) {
    const Syntax& name = *specifier.first;
    const Text exported_name = lower_export_name(alias_of(specifier));
    if (!is_local) {
      program_.exports.push_back(
          {ExportKind::Indirect, exported_name, nullptr, request, lower_export_name(name), specifier.range});
    } else if (name.symbol == Symbol::String) {
      report(problem::kStringAsLocalExport, name.range);
    } else {
      export_local(lower_identifier(name)->name, exported_name, specifier.range);
    }
  }
}

Node* Lowering::lower_exported_declaration(const Syntax& node, bool is_default) {
  const bool is_class = node.symbol == Symbol::ClassDeclaration;
  if (!is_class && node.symbol != Symbol::FunctionDeclaration) return lower_variables(node, nullptr, true);
  const Syntax* name = node.find(Field::Name);
  const Text local_name = name ? lower_name(*name) : kDefaultExportName;
  export_local(local_name, is_default ? u"default" : local_name, name ? name->range : node.range);
  return is_class ? lower_class_declaration(node, is_default) : lower_function_declaration(node, is_default);
}

Node* Lowering::lower_default_export(const Syntax& node) {
  const Range keyword = node[Field::Default].range;
  auto* statement = make<ExportDefault>(node.range);
  export_local(kDefaultExportName, u"default", keyword);
  statement->binding = scopes_.declare_lexical(kDefaultExportName, keyword, BindingKind::Let, node.range.end);
  statement->value = lower_expression(node[Field::Value]);
  return statement;
}

void Lowering::resolve_exports() {
  std::unordered_set<Text> exported_names;
  for (ExportEntry& entry : program_.exports) {
    if (entry.kind != ExportKind::Star && !exported_names.insert(entry.exported_name).second) {
      report(problem::kDuplicateExport, entry.range, entry.exported_name);
    }
    if (entry.kind != ExportKind::Local) continue;
    const Text local_name = std::exchange(entry.imported_name, {});
    entry.binding = scopes_.find_declared(local_name);
    if (entry.binding) {
      entry.binding->is_captured = true;
    } else {
      report(problem::kUndefinedExport, entry.range, local_name);
    }
  }
}

}  // namespace loopscope::ast::front_end
